//! Server bots and stand-ins. A quick one decides on the match itself. A slow one thinks on a copy,
//! while the match goes on answering.

use std::rc::Rc;

use rondel_engine::erased::{AnyMatch, BotJob};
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
    /// Each with its seat and its bot's name.
    jobs: Vec<(u8, String, BotJob)>,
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

    /// Once it `is_late`, `search` answers with the best that it has. Other bots have no deadline.
    pub fn run(self, is_late: Rc<dyn Fn() -> bool>) -> BotMove {
        let Self { match_id, thinking, jobs } = self;
        let answer = jobs.into_iter().find_map(|(seat, bot, job)| {
            let decide = || job().inspect_err(|cause| warn(match_id, seat, &bot, cause)).ok()?;
            let command = if bot == "search" {
                pacing::with_deadline(is_late.clone(), decide)
            } else {
                decide()
            };
            Some((seat, command?))
        });
        BotMove { thinking, answer }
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
    let (Some(game), match_id) = (&state.game, state.stored.header.id) else { return };
    if !seats.iter().any(|seat| state.rules.bot_is_slow(bot_of(state, *seat).0)) {
        let answer = seats.iter().find_map(|seat| Some((*seat, decide(state, &**game, *seat)?)));
        return play(state, due, answer, now);
    }
    let job = |seat: &u8| {
        let (name, author) = bot_of(state, *seat);
        let job = game.bot_job((author == Author::Bot).then_some(name), Seat::new(*seat));
        (*seat, name.to_owned(), job)
    };
    let jobs = seats.iter().map(job).collect();
    let thinking = Thinking { seq: game.seq(), due, seats: seats.iter().map(|it| 1 << it).sum() };
    state.thinking = Some(thinking);
    state.unsaved.follow_up = Some(FollowUp::Think(Box::new(BotTask { match_id, thinking, jobs })));
}

/// A decision that is no longer wanted is dropped.
pub(crate) fn play_decided(state: &mut State, decided: BotMove, now: Millis) {
    let Some(thinking) = state.thinking.take_if(|it| *it == decided.thinking) else { return };
    let answer = decided.answer.filter(|(seat, command)| {
        let refusal = state.game.as_ref().and_then(|it| it.check(Seat::new(*seat), command).err());
        let (id, bot) = (state.stored.header.id, bot_of(state, *seat).0);
        refusal.inspect(|cause| warn(id, *seat, bot, cause)).is_none()
    });
    play(state, thinking.due, answer, now);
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
fn decide(state: &State, game: &dyn AnyMatch, seat: u8) -> Option<String> {
    let (name, author) = bot_of(state, seat);
    let command = match author {
        Author::StandIn => game.stand_in_command(Seat::new(seat)),
        _ => game.bot_command(name, Seat::new(seat)),
    };
    command.inspect_err(|cause| warn(state.stored.header.id, seat, name, cause)).ok()?
}

fn warn(id: Uuid, seat: u8, bot: &str, cause: &str) {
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
