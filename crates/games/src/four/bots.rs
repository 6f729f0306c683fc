//! The three levels.

use rondel_engine::{Bot, Decision};

use super::grid::{COLUMNS, STEPS, STRIDE};
use super::lookahead::{Limits, best_column};
use super::position::{Position, column, completions};
use super::{Command, Four};

/// Takes a win and blocks a three, but overlooks half of the diagonal ones. Otherwise it plays
/// next to its own discs, with no thought for the reply.
#[derive(Clone, Copy, Debug)]
pub struct Beginner;

impl Bot<Four> for Beginner {
    fn name(&self) -> &str {
        "beginner"
    }

    fn decide(&self, decision: &mut Decision<'_, Four>) -> Option<Command> {
        let position = Position::of(&decision.view());
        let Position { own, theirs } = position;
        let straight = completions(theirs, 1) | completions(theirs, STRIDE);
        let is_alert = decision.dice().below(2) == 0;
        let noticed = if is_alert { position.threats(theirs) } else { straight };
        let neighbours = STEPS.into_iter().fold(0, |cells, step| cells | own << step | own >> step);
        let middle = column(2) | column(3) | column(4);
        let wishes = [position.threats(own), noticed, neighbours, middle, u64::MAX];
        let cells = wishes.into_iter().map(|it| it & position.playable()).find(|it| *it != 0)?;
        let columns: Vec<u8> = (0..COLUMNS).filter(|it| cells & column(*it) != 0).collect();
        decision.dice().pick(&columns).map(|&column| Command::Drop { column })
    }
}

/// Looks a move of each side ahead, and follows what is forced from there.
#[derive(Clone, Copy, Debug)]
pub struct Steady;

impl Bot<Four> for Steady {
    fn name(&self) -> &str {
        "steady"
    }

    fn decide(&self, decision: &mut Decision<'_, Four>) -> Option<Command> {
        look_ahead(decision, Limits { depth: 2, positions: 1000 }, 16)
    }
}

/// Looks as far ahead as a fixed number of positions takes it, so the same dice give the same move.
#[derive(Clone, Copy, Debug)]
pub struct Strong {
    /// How many it visits for a move.
    pub positions: u32,
}

impl Default for Strong {
    fn default() -> Self {
        Self { positions: 1_000_000 }
    }
}

impl Bot<Four> for Strong {
    fn name(&self) -> &str {
        "strong"
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, decision: &mut Decision<'_, Four>) -> Option<Command> {
        look_ahead(decision, Limits { depth: u8::MAX, positions: self.positions }, 3)
    }
}

/// Each column gets a bonus of less than `whim` by the dice, so that a line that won once does not always win.
fn look_ahead(decision: &mut Decision<'_, Four>, limits: Limits, whim: u32) -> Option<Command> {
    let whims = std::array::from_fn(|_| decision.dice().below(whim) as i32);
    let position = Position::of(&decision.view());
    let column = best_column(position, limits, whims, &|| decision.is_cancelled())?;
    Some(Command::Drop { column })
}
