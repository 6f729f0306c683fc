//! A bot that reads bids and bluffs. A small network, trained against itself by the example
//! `train_dice`, gives each move a chance, and the bot draws one.

mod features;
mod network;

use std::sync::LazyLock;

use rondel_engine::{Bot, Decision, Dice, Seat};

use super::{Command, LiarsDice, View};
pub use features::{Candidate, Position};
pub use network::{Layers, Network, OUTPUTS, VALUE};

/// Training keeps every move in use. In play, one that is this much rarer than the likeliest is dropped.
const RAREST: f32 = 0.08;

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| include_str!("weights.txt").parse().expect("the weights fit the network"));

pub struct Strong;

impl Strong {
    /// The moves that it may make in `seat`, each with its chance.
    pub fn chances(view: &View, seat: Seat) -> Vec<(Command, f32)> {
        TRAINED.play(view, seat)
    }
}

impl Bot<LiarsDice> for Strong {
    fn name(&self) -> &str {
        "strong"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        let moves = Self::chances(&decision.view(), decision.seat());
        Some(moves[draw(moves.iter().map(|(_, chance)| *chance), decision.dice())].0)
    }
}

impl Network {
    /// What [`Strong::chances`] would give with these weights.
    pub fn play(&self, view: &View, seat: Seat) -> Vec<(Command, f32)> {
        let position = Position::new(view, seat);
        let chances = position.chances(&position.faces.map(|inputs| self.run(inputs)));
        let least = RAREST * chances.iter().copied().fold(0.0, f32::max);
        let total: f32 = chances.iter().filter(|chance| **chance >= least).sum();
        let moves = position.candidates.iter().zip(chances).filter(|(_, chance)| *chance >= least);
        moves.map(|(candidate, chance)| (candidate.command, chance / total)).collect()
    }
}

/// The place of one of `chances`, which add up to 1.
pub fn draw(chances: impl ExactSizeIterator<Item = f32>, dice: &mut Dice) -> usize {
    let (last, mut left) = (chances.len() - 1, dice.below(1 << 24) as f32 / (1 << 24) as f32);
    let is_drawn = |chance| {
        left -= chance;
        left < 0.0
    };
    chances.into_iter().position(is_drawn).unwrap_or(last)
}
