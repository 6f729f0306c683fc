//! What a match does next when nobody sends it anything: bots, clocks, timers and giving up.

use std::time::Duration;

use rondel_engine::{Fault, Input, Seat};
use rondel_store::{Author, Millis, Status};
use uuid::Uuid;

use super::live::Live;
use super::roster::{has_stand_in, holder, is_played_by_bot};
use crate::Timing;
use crate::errors::for_the_log;

/// How long a node leaves the bots and clocks of a match to the node that wrote to it last.
pub(super) const GRACE_MS: Millis = 2000;

/// Of two things that are due together, the earlier variant goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    /// Players who will never come are taken from a table that has not started.
    ClearTable,
    /// A seat of a rated match has made all the entries that it may.
    Forfeit(u8),
    /// The bots with optional asks may answer them.
    BotsLook,
    Bot(u8),
    Timeout(u8),
    Timer,
    Abandon,
}

impl Live {
    pub(super) fn next_due(&self, timing: &Timing) -> Option<(Millis, Due)> {
        let progress = &self.stored.progress;
        let last_sign_of_life =
            progress.paused_at.max(progress.resumed_at).unwrap_or(0).max(self.last_entry_at);
        let after =
            |wait: Duration, since| self.clocks.wait_ends(wait.as_millis() as Millis, since);
        let abandon = |wait| (after(wait, last_sign_of_life), Due::Abandon);
        match self.status() {
            Status::Waiting if self.waits_for_the_gone() => return Some((0, Due::ClearTable)),
            Status::Waiting => return Some(abandon(timing.unfilled)),
            Status::Playing if self.is_paused() => return Some(abandon(timing.deserted)),
            Status::Playing => {}
            _ => return None,
        }
        let pace = Millis::from(self.stored.header.bot_pace_ms);
        let seats = (0..).zip(&self.stored.seats).filter_map(|(seat, row)| {
            Some(
                if !row.out && self.forfeits.as_ref().is_some_and(|it| it.has_used_its_share(seat))
                {
                    (self.last_entry_at, Due::Forfeit(seat))
                } else if is_played_by_bot(row) {
                    (self.clocks.wait_ends(pace, self.clocks.asked_since(seat)?), Due::Bot(seat))
                } else if self.is_deserted(row) {
                    (self.clocks.asked_since(seat)?, Due::Timeout(seat))
                } else {
                    (self.clocks.runs_out(seat)?, Due::Timeout(seat))
                },
            )
        });
        let look = self.bots_look_at.filter(|_| self.onlooking_bots().next().is_some());
        let mut people =
            self.stored.seats.iter().filter(|row| row.bot.is_none() && !row.out).peekable();
        let all_away = people.peek().is_some() && people.all(has_stand_in);
        let last_seen = self.people_last_seen_at.max(progress.resumed_at.unwrap_or(0));
        let others = [
            (look, Due::BotsLook),
            (self.clocks.timer_ends(), Due::Timer),
            (all_away.then(|| after(timing.left_to_stand_ins, last_seen)), Due::Abandon),
        ];
        let others = others.into_iter().filter_map(|(at, due)| Some((at?, due)));
        seats.chain(others).min().or(Some(abandon(timing.deserted)))
    }

    pub(super) fn due_at(&self, timing: &Timing) -> Option<Millis> {
        self.next_due(timing).map(|(at, _)| at)
    }

    /// When `node` acts on what is due at that time.
    pub(super) fn turn_of(&self, node: i64, due_at: Millis) -> Millis {
        match self.stored.progress.node == node {
            true => due_at,
            false => due_at.max(self.last_entry_at).saturating_add(GRACE_MS),
        }
    }

    /// The seat's player, if the match is rated and they have not acted in it.
    pub(super) fn newcomer(&self, seat: u8) -> Option<Uuid> {
        self.forfeits.as_ref().filter(|forfeits| !forfeits.has_acted(seat))?;
        holder(&self.stored.seats[usize::from(seat)])
    }

    /// Whether it takes a bot that must think away from the I/O threads.
    pub(super) fn is_slow(&self, due: Due) -> bool {
        let is_slow = |seat| self.rules.bot_is_slow(self.bot_of(seat).0);
        match due {
            Due::Bot(seat) => is_slow(seat),
            Due::BotsLook => self.onlooking_bots().any(is_slow),
            _ => false,
        }
    }

    /// The input that is due, if it comes to one.
    pub(super) fn due_input(&mut self, due: Due) -> Result<Option<(Input<String>, Author)>, Fault> {
        let answer = |seat, command| Input::Answer(Seat::new(seat), command);
        let (seat, command, author) = match due {
            Due::Timer => return Ok(Some((Input::Timer, Author::Clock))),
            Due::Abandon | Due::ClearTable => return Ok(None),
            Due::Forfeit(seat) => return Ok(Some((Input::Leave(Seat::new(seat)), Author::Clock))),
            Due::BotsLook => {
                self.bots_look_at = None;
                return Ok(self.onlooking_bots().find_map(|seat| {
                    Some((answer(seat, self.consult_bot(seat)?), self.bot_of(seat).1))
                }));
            }
            Due::Bot(seat) => (seat, self.consult_bot(seat), self.bot_of(seat).1),
            Due::Timeout(seat)
                if self.forfeits.as_ref().is_some_and(|it| it.next_timeout_resigns(seat)) =>
            {
                return Ok(Some((Input::Leave(Seat::new(seat)), Author::Clock)));
            }
            Due::Timeout(seat) => (seat, None, Author::Clock),
        };
        let command = match (command, &self.game) {
            (None, Some(game)) => game.default_command(Seat::new(seat))?,
            (command, _) => command,
        };
        Ok(command.map(|command| (answer(seat, command), author)))
    }

    /// The seats that bots play and that have an optional ask.
    fn onlooking_bots(&self) -> impl Iterator<Item = u8> {
        let is_optional = |seat| {
            let ask = self.game.as_ref().and_then(|game| game.ask(Seat::new(seat)));
            ask.is_some_and(|ask| ask.optional)
        };
        let bots = (0..).zip(&self.stored.seats).filter(|(_, row)| is_played_by_bot(row));
        bots.map(|(seat, _)| seat).filter(move |seat| is_optional(*seat))
    }

    /// A bot's mistake costs it its say, and does not fail the match.
    fn consult_bot(&self, seat: u8) -> Option<String> {
        let (bot, _) = self.bot_of(seat);
        self.game.as_ref()?.bot_command(bot, Seat::new(seat)).unwrap_or_else(|cause| {
            let (id, (cause, traceback)) = (self.stored.header.id, for_the_log(&cause));
            tracing::warn!(r#match = %id, seat, bot, cause, traceback, "a bot went wrong");
            None
        })
    }

    fn bot_of(&self, seat: u8) -> (&str, Author) {
        match &self.stored.seats[usize::from(seat)].bot {
            Some(name) => (name, Author::Bot),
            None => (self.rules.bot_names()[0], Author::StandIn),
        }
    }
}
