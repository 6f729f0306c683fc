//! The bot that stands in for absent players.

use rondel_engine::{Bot, Decision};

use crate::{Command, Scrump};

/// Draws a tree, with odds in proportion to its worth. Two bots that always took the best tree
/// would chase each other off it for the whole match.
pub struct Greedy;

impl Bot<Scrump> for Greedy {
    fn name(&self) -> &str {
        "greedy"
    }

    fn decide(&self, decision: &mut Decision<Scrump>) -> Option<Command> {
        let mut lots = Vec::new();
        for tree in decision.view().board {
            lots.extend((0..tree.worth_to_you?).map(|_| Command::Climb { tree: tree.fruit }));
        }
        decision.dice().pick(&lots).copied()
    }
}
