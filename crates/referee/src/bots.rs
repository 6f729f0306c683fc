//! Server bots and stand-ins. A quick one decides on the match itself. A slow one thinks on a copy,
//! while the match goes on answering.

use rondel_engine::erased::{AnyMatch, Snapshot};
use rondel_engine::{Seat, pacing};
use rondel_model::{Author, Millis, Status};
use uuid::Uuid;

use crate::errors::for_the_log;
use crate::roster::is_played_by_bot;
use crate::state::{Move, State};
use crate::{Due, FollowUp, schedule};

/// The decision that a match is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Thinking {
    seq: u32,
    due: Due,
    /// A bit for each seat whose bot is asked.
    seats: u32,
}

/// A slow decision, which can be made on any thread.
pub struct BotTask {
    match_id: Uuid,
    thinking: Thinking,
    snapshot: Snapshot,
    /// Each seat with its bot's name.
    bots: Vec<(u8, String)>,
}

pub struct BotMove {
    thinking: Thinking,
    /// The first of the seats whose bot had a command.
    answer: Option<(u8, String)>,
}

impl BotTask {
    /// What is played if the task cannot be run: the default.
    pub fn fallback(&self) -> BotMove {
        BotMove { thinking: self.thinking, answer: None }
    }

    pub fn run(self) -> BotMove {
        let Self { match_id, thinking, snapshot, bots } = self;
        let copy = snapshot().inspect_err(|fault| warn(match_id, &bots[0], &fault.cause));
        BotMove { thinking, answer: copy.ok().and_then(|it| first_answer(match_id, &*it, &bots)) }
    }
}

/// The seats that bots play and that have an optional ask.
pub(crate) fn onlookers(state: &State) -> impl Iterator<Item = u8> {
    let is_optional = |seat| {
        let ask = state.game.as_ref().and_then(|game| game.ask(Seat::new(seat)));
        ask.is_some_and(|ask| ask.optional)
    };
    let bots = (0..).zip(&state.stored.seats).filter(|(_, row)| is_played_by_bot(row));
    bots.map(|(seat, _)| seat).filter(move |seat| is_optional(*seat))
}

/// Acts on [`Due::Bot`] or [`Due::BotsLook`].
pub(crate) fn consult(state: &mut State, due: Due, now: Millis) {
    let seats = if let Due::Bot(seat) = due { vec![seat] } else { onlookers(state).collect() };
    let bots = Vec::from_iter(seats.iter().map(|seat| (*seat, bot_of(state, *seat).0.to_owned())));
    let (Some(game), match_id) = (&state.game, state.stored.header.id) else { return };
    if !bots.iter().any(|(_, name)| state.rules.bot_is_slow(name)) {
        let answer = first_answer(match_id, &**game, &bots);
        return play(state, due, answer, now);
    }
    match game.snapshot() {
        Ok(snapshot) => {
            let seats = seats.iter().map(|seat| 1 << seat).sum();
            let thinking = Thinking { seq: game.seq(), due, seats };
            let task = BotTask { match_id, thinking, snapshot, bots };
            state.thinking = Some(thinking);
            state.unsaved.follow_up = Some(FollowUp::Think(Box::new(task)));
        }
        Err(fault) => state.fail(&fault),
    }
}

/// A decision that is no longer wanted is dropped.
pub(crate) fn play_decided(state: &mut State, decided: BotMove, now: Millis) {
    if let Some(thinking) = state.thinking.take_if(|it| *it == decided.thinking) {
        play(state, thinking.due, decided.answer, now);
    }
}

pub(crate) fn forget_if_outdated(state: &mut State) {
    let Some(Thinking { seq, seats, .. }) = state.thinking else { return };
    let mut asked = (0..).zip(&state.stored.seats).filter(|(seat, _)| seats >> seat & 1 == 1);
    let is_running = state.status() == Status::Playing && !state.is_paused();
    if !is_running || seq != state.seq() || !asked.all(|(_, row)| is_played_by_bot(row)) {
        state.thinking = None;
    }
}

fn play(state: &mut State, due: Due, answer: Option<(u8, String)>, now: Millis) {
    if due == Due::BotsLook {
        state.bots_look_at = None;
    }
    match (answer, due) {
        (Some((seat, command)), _) => {
            schedule::play(state, Move::answer(seat, &command, bot_of(state, seat).1), (now, now));
        }
        (None, Due::Bot(seat)) => {
            schedule::play_default(state, seat, bot_of(state, seat).1, (now, now))
        }
        (None, _) => {}
    }
}

/// A bot's mistake costs it its say, and does not fail the match.
fn first_answer(id: Uuid, game: &dyn AnyMatch, bots: &[(u8, String)]) -> Option<(u8, String)> {
    bots.iter().find_map(|bot @ (seat, name)| {
        let command = game.bot_command(name, Seat::new(*seat));
        Some((*seat, command.inspect_err(|cause| warn(id, bot, cause)).ok()??))
    })
}

fn warn(id: Uuid, (seat, bot): &(u8, String), cause: &str) {
    if !pacing::is_cancelled() {
        let (cause, traceback) = for_the_log(cause);
        tracing::warn!(r#match = %id, seat, bot, cause, traceback, "a bot went wrong");
    }
}

fn bot_of(state: &State, seat: u8) -> (&str, Author) {
    match &state.stored.seats[usize::from(seat)].bot {
        Some(name) => (name, Author::Bot),
        None => (state.rules.bot_names()[0], Author::StandIn),
    }
}
