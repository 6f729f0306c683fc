//! A host's change of game, board, options or clock. The table keeps its id, and so its link.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_model::{Header, SeatRow, StoredMatch};
use rondel_protocol::{Code, TermsChange};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Reseating, check_host, check_waiting, opened};
use crate::errors::{Result, refused};
use crate::roster::{clock, occupant};
use crate::{NewRules, check_clock, play_on};

pub fn check_terms_may_change(stored: &StoredMatch, player: Uuid) -> Result<()> {
    check_host(stored, player)?;
    check_waiting(stored)?;
    if stored.header.rated {
        let message = "a rated match keeps the terms that its players sat down to";
        return Err(Code::IllegalCommand.because(message).keyed("rated_terms"));
    }
    Ok(())
}

pub(crate) fn change_terms(
    stored: &StoredMatch,
    host: Uuid,
    change: &TermsChange,
    old: &Arc<dyn AnyGame>,
    new: Option<&NewRules>,
) -> Result<Reseating> {
    check_terms_may_change(stored, host)?;
    if play_on::played_on_from(&stored.header).is_some()
        && (new.is_some() || change.options != Value::Null)
    {
        return Err(play_on::fixed("play_on_terms", "its game, board and options"));
    }
    let (mut header, mut seats) = (Header::clone(&stored.header), stored.seats.clone());
    let clock = change.clock.unwrap_or(clock(&header));
    check_clock(clock)?;
    header.ask_seconds = clock.map(|clock| clock.ask_seconds);
    header.bank_seconds = clock.map_or(0, |clock| clock.bank_seconds);

    let rules = new.map_or(old, |new| &new.rules).clone();
    let is_other_game = rules.about().id != header.game;
    if is_other_game {
        (header.game, header.practice) = (rules.about().id.clone(), None);
        // A program sat down to play one game, and may know no other.
        let is_program = |row: &SeatRow| {
            row.player.iter().chain(&row.kept_for).any(|it| it.bot && it.id != host)
        };
        seats = opened(&seats, is_program);
    }
    if let Some(NewRules { board, .. }) = new {
        (header.version, header.source) = (rules.about().version, rules.source_sha256());
        header.board = board.as_ref().map(|board| json!(board).to_string());
    }
    if is_other_game || change.options != Value::Null {
        let options = rules.full_options(&change.options);
        header.options = options.map_err(|it| refused(Code::BadRequest, &it))?.to_string();
    }
    let seats = fit_seats(seats, &*rules);
    Ok(Reseating { terms: Some((Arc::new(header), rules)), ..seats.into() })
}

/// As many seats as the game takes, with bots that it has. Nobody loses a seat, so there may still
/// be too many. The last seat that is open to all goes after the bots, since the match starts
/// without it.
pub fn fit_seats(mut seats: Vec<SeatRow>, rules: &dyn AnyGame) -> Vec<SeatRow> {
    let (range, bots) = (&rules.about().seats, rules.bot_names());
    while seats.len() > usize::from(*range.end()) {
        let is_free = |row: &SeatRow| row.bot.is_none() && occupant(row).is_none();
        let free = seats.iter().rposition(is_free);
        let spare = free.filter(|_| seats.iter().filter(|row| is_free(row)).count() > 1);
        let bot = seats.iter().rposition(|row| row.bot.is_some());
        let Some(seat) = spare.or(bot).or(free) else { break };
        seats.remove(seat);
    }
    seats.resize(seats.len().max(usize::from(*range.start())), SeatRow::default());
    for bot in seats.iter_mut().flat_map(|row| &mut row.bot) {
        if !bots.contains(&bot.as_str()) {
            bots[0].clone_into(bot);
        }
    }
    seats
}
