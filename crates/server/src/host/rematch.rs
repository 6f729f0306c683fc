//! The match after a match. There is one at a time, however many ask for it at once.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, Summary};
use rondel_store::{Header, Player, SeatRow, Status, StoredMatch};
use serde_json::Value;
use uuid::Uuid;

use super::create::Plan;
use super::journal::terms;
use super::options::still_allowed;
use super::roster::{clock, seat_of};
use super::terms::fit_seats;
use super::{Host, Request};
use crate::errors::{Result, not_seated, rules_broke, unconfirmed};

impl Host {
    /// Creates the rematch, or seats the player in the one that there is.
    pub(crate) async fn rematch(self: &Arc<Self>, id: Uuid, player: Player) -> Result<Summary> {
        let last = self.find(id).await?;
        seat_of(&last, player.id).ok_or_else(not_seated)?;
        if !matches!(last.progress.status, Status::Finished | Status::Abandoned) {
            return Err(Code::MatchNotOver.because("a rematch has to wait for the match's end"));
        }
        if last.rematch.is_none()
            && let rules = self.on_same_board(&last).await?
            && let plan = plan(&last, &player, &*rules)?
            && let Some(created) = self.add(&player, plan, rules).await?
        {
            self.invite_bots(&created, &player);
            return Ok(created);
        }
        let next = self.find(id).await?.rematch.ok_or_else(unconfirmed)?;
        // If it has started without them, its summary says so.
        match self.call(next, |reply| Request::Join { player, code: None, reply }).await {
            Err(error) if matches!(error.code, Code::Unavailable | Code::RateLimited) => Err(error),
            _ => self.summary(next).await,
        }
    }
}

/// The same terms, with the other people's seats kept for them if they can come. The seats move on
/// by one, unless a practice position depends on them. Options, bots and seats that the rules no
/// longer take are made to fit.
fn plan(last: &StoredMatch, creator: &Player, rules: &dyn AnyGame) -> Result<Plan> {
    let Header { game, bot_pace_ms, listed, rated, join_code, .. } = Header::clone(&last.header);
    let terms = terms(last).map_err(|fault| rules_broke(&game, &fault))?;
    let again = |seat: &SeatRow| {
        let person = seat.player.clone().or(seat.kept_for.clone());
        if person.as_ref().is_some_and(|person| last.gone.contains(&person.id)) {
            return SeatRow::default();
        }
        let (player, kept_for) = match person {
            Some(person) if person.id == creator.id => (Some(person), None),
            person => (None, person),
        };
        SeatRow {
            player,
            kept_for,
            bot: seat.bot.clone(),
            label: seat.label.clone(),
            ..SeatRow::default()
        }
    };
    let mut seats: Vec<_> = last.seats.iter().map(again).collect();
    if terms.practice.is_none() {
        seats.rotate_left(1);
    }
    Ok(Plan {
        game,
        seats: fit_seats(seats, rules),
        // A rated match has the default options, whatever those now are.
        options: if rated { Value::Null } else { still_allowed(terms.options, rules) },
        practice: terms.practice,
        clock: clock(&last.header),
        bot_pace_ms,
        listed,
        rated,
        join_code,
        request: None,
        rematch_of: Some(last.header.id),
    })
}
