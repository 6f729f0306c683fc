//! A game's own tests: a position and dice, some moves, and what must come of them.

mod expect;
mod read;
mod scene;
mod write;

use std::sync::Arc;

use rondel_engine::erased::contain;
use rondel_engine::parts::shift_seats;
use rondel_engine::{Input, Match, Practice, Rejected, Seat, Seats, Terms};
use serde_json::Value as Json;

use crate::{LoadError, LuaGame};
use expect::Expectation;
use read::{Step, Test};
pub use scene::{Move, Scene, WrittenSeed};
pub use write::{Added, NewTest, add};

pub struct Verdict {
    pub name: String,
    /// The first in its file that has the name.
    pub line: usize,
    /// What went wrong, for the game's author.
    pub failure: Option<String>,
    /// What was played, up to the end or the failure.
    pub scene: Scene,
}

impl LuaGame {
    /// The same game, whose matches start from a test's `position`, such as `{ stones = 3 }`.
    pub fn at_position(&self, text: &str) -> Result<Self, String> {
        Ok(Self { position: Some(read::position(self, text)?), ..self.clone() })
    }
}

/// Reads a file of tests for its mistakes, and runs none.
pub fn proofread(game: &LuaGame, name: &str, text: &str) -> Result<(), LoadError> {
    read::tests(game, name, text).map(drop)
}

/// Runs the tests that the Lua `text` of the file `name` returns, if their names are wanted.
pub fn run(
    game: &LuaGame,
    name: &str,
    text: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Verdict>, LoadError> {
    let judge = |test: Test| {
        let (name, line, mut scene) = (test.name.clone(), test.line, Scene::of(game, &test));
        let played = contain(|| play(game, test, &mut scene));
        Verdict { name, line, failure: played.unwrap_or_else(|it| Err(it.cause)).err(), scene }
    };
    Ok(read::tests(game, name, text)?
        .into_iter()
        .filter(|it| is_wanted(&it.name))
        .map(judge)
        .collect())
}

fn play(game: &LuaGame, test: Test, scene: &mut Scene) -> Result<(), String> {
    let terms = Terms::<()>::new(scene.seats, test.seed.seed()).options(test.options);
    let game = Arc::new(LuaGame { position: test.position, ..game.clone() });
    let started = Match::start(game, terms.practice(Practice::new(None, test.dice)));
    let live = started.map_err(|it| format!("the match does not start: {}", explain(it)))?;
    let mut run = Run { live, events: Vec::new(), moves: &mut scene.moves, dice: None };
    run.settle().map_err(|cause| format!("at the start: {cause}"))?;
    for (number, step) in (1..).zip(test.steps) {
        run.take(step).map_err(|cause| format!("step {number}: {cause}"))?;
    }
    test.expect.map_or(Ok(()), |it| run.check(&it)).map_err(|cause| format!("at the end: {cause}"))
}

fn explain(rejected: Rejected) -> String {
    if let Rejected::Failed(fault) = rejected { fault.cause } else { rejected.to_string() }
}

struct Run<'a> {
    live: Match<LuaGame>,
    /// What anybody has been told since the last expectation.
    events: Vec<Json>,
    moves: &'a mut Vec<Move>,
    /// Those that have been set since the last move.
    dice: Option<Vec<u32>>,
}

impl Run<'_> {
    /// A move that breaks the rules is noted too.
    fn apply(&mut self, input: Input<Arc<Json>>) -> Result<u32, Rejected> {
        let plain = input.map(|command| Json::clone(command));
        let applied = self.live.apply(input);
        if let Ok(_) | Err(Rejected::Failed(_)) = applied {
            self.moves.push(Move { dice: self.dice.take(), input: plain });
        }
        applied
    }

    fn take(&mut self, step: Step) -> Result<(), String> {
        if let Some(dice) = &step.dice {
            self.live.set_dice(dice).map_err(|refusal| refusal.to_string())?;
            self.dice = Some(dice.clone());
        }
        if let Some(input) = step.input(self.live.seat_count())? {
            let what = describe(&input);
            let refusal = match self.apply(input) {
                Ok(_) => self.settle().map(|()| None)?,
                Err(Rejected::Failed(fault)) => return Err(fault.cause),
                Err(Rejected::NotAsked) => {
                    Some(format!("the match is waiting for seats {}", expect::waiting(&self.live)))
                }
                Err(rejected) => Some(rejected.to_string()),
            };
            match (refusal, &step.refused) {
                (None, None) => {}
                (Some(reason), Some(words)) if reason.contains(words) => {}
                (Some(reason), Some(words)) => {
                    return Err(format!(
                        "{what} is refused with {reason:?}, which lacks {words:?}"
                    ));
                }
                (Some(reason), None) => return Err(format!("{what} is refused: {reason}")),
                (None, Some(_)) => {
                    return Err(format!("{what} is accepted, but should be refused"));
                }
            }
        }
        step.expect.map_or(Ok(()), |expectation| self.check(&expectation))
    }

    /// Notes what an entry has led to, and lets each `sleep` pass.
    fn settle(&mut self) -> Result<(), String> {
        loop {
            self.events.extend(self.live.all_events().cloned());
            self.live.fingerprint();
            self.live.state().check_invariants()?;
            let is_asked = |seat: Seat| self.live.ask(seat).is_some();
            if self.live.timer().is_none()
                || Seats::all(self.live.seat_count()).iter().any(is_asked)
            {
                return Ok(());
            }
            self.apply(Input::Timer).map_err(explain)?;
        }
    }

    fn check(&mut self, expectation: &Expectation) -> Result<(), String> {
        expectation.check(&self.live, std::mem::take(&mut self.events))
    }
}

fn describe(input: &Input<Arc<Json>>) -> String {
    let seat = |seat: &Seat| crate::host::number(*seat);
    match input {
        Input::Answer(by, command) => {
            format!("seat {}'s {}", seat(by), from_1(Json::clone(command)))
        }
        Input::Leave(by) => format!("seat {}'s resignation", seat(by)),
        Input::Takeback(by) => format!("seat {}'s takeback", seat(by)),
        _ => "the end of the timer".to_owned(),
    }
}

/// JSON from the wire, with its seats as the author counts them.
fn from_1(mut json: Json) -> Json {
    shift_seats(&mut json, 1);
    json
}
