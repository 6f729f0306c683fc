//! Giving a table new seats, which starts the match if none is left open.

use std::sync::Arc;

use rondel_engine::erased::{self, AnyGame};
use rondel_model::{Header, Millis, SeatRow};
use rondel_protocol::Code;
use uuid::Uuid;

use super::seat_notices;
use crate::errors::{Result, match_failed, rules_broke};
use crate::roster::{has_only_bots_standing, is_open};
use crate::state::State;
use crate::{journal, limits, opening, play_on, rated};

pub(crate) struct Reseating {
    pub seats: Vec<SeatRow>,
    /// They give up hosting too.
    pub leavers: Vec<Uuid>,
    /// The host has removed this player, who may not come back.
    pub barred: Option<Uuid>,
    /// New terms to go with the seats, and the rules that those name.
    pub terms: Option<(Arc<Header>, Arc<dyn AnyGame>)>,
}

impl From<Vec<SeatRow>> for Reseating {
    fn from(seats: Vec<SeatRow>) -> Self {
        Self { seats, leavers: Vec::new(), barred: None, terms: None }
    }
}

impl Reseating {
    /// It is refused unless the game takes that many seats. A table of only bots needs `room`.
    pub(crate) fn apply(self, state: &mut State, room: &Result<()>, now: Millis) -> Result<()> {
        let (before, mut stored) = (&state.stored.seats, state.stored.clone());
        if stored.header.rated {
            rated::check_seats(&self.seats, before)?;
        }
        play_on::check_seats(&stored, &self.seats)?;
        stored.seats = self.seats;
        let (has_new_terms, mut rules) = (self.terms.is_some(), state.rules.clone());
        if let Some(terms) = self.terms {
            (stored.header, rules) = terms;
        }
        if has_new_terms || stored.seats.len() != before.len() {
            let terms =
                journal::terms(&stored).map_err(|it| rules_broke(&stored.header.game, &it))?;
            stored.progress.opening = opening(&rules, terms, Code::IllegalCommand)?.1;
        }
        if has_only_bots_standing(&stored) {
            room.clone()?;
        }
        let removed = &mut stored.progress.removed;
        removed.extend(self.barred);
        removed.drain(..removed.len().saturating_sub(limits::REMOVED_GUESTS));
        follow_seats(&mut stored.progress.host_queue, &stored.seats, &self.leavers);

        let notices = seat_notices(stored.header.id, before, &stored.seats);
        let outages = state.clocks.outages.clone();
        *state = State::dormant(state.config.clone(), stored, rules);
        state.clocks.outages = outages;
        let unsaved = &mut state.unsaved;
        (unsaved.roster, unsaved.terms, unsaved.notices) = (true, has_new_terms, notices);
        if state.stored.seats.iter().any(is_open) { Ok(()) } else { start(state, now) }
    }
}

fn start(state: &mut State, now: Millis) -> Result<()> {
    let (rules, opening) = (state.rules.clone(), state.stored.progress.opening);
    match journal::terms(&state.stored).and_then(|terms| erased::reopen(rules, terms, opening)) {
        Ok(game) => state.start(game, now),
        Err(fault) => {
            // So that another build tries it again.
            state.stored.progress.started_at = Some(now);
            state.fail(&fault);
            return Err(match_failed(fault.entry));
        }
    }
    Ok(())
}

/// The host stays first until they leave, with or without a seat. After them come the people who
/// are seated, in the order in which they sat down. A program would not manage a table.
fn follow_seats(queue: &mut Vec<Uuid>, seats: &[SeatRow], leavers: &[Uuid]) {
    let host = queue.first().copied();
    let people = || seats.iter().flat_map(|row| &row.player).filter(|it| !it.bot).map(|it| it.id);
    let stays = |id: &Uuid| host == Some(*id) || people().any(|seated| seated == *id);
    queue.retain(|id| stays(id) && !leavers.contains(id));
    for person in people() {
        if !queue.contains(&person) {
            queue.push(person);
        }
    }
}
