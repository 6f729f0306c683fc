//! `beginner`, who has learnt to buy land and to go shopping, and little else.

use rondel_engine::{Bot, Decision};

use super::Steady;
use crate::isle::{Command, Isle};

/// Buys and pays as `steady` does. It takes any road, and three times in four forgets its
/// cards, its tools and the chance to build.
pub(in crate::isle) struct Beginner(pub Steady);

impl Bot<Isle> for Beginner {
    fn name(&self) -> &str {
        "beginner"
    }

    fn decide(&self, decision: &mut Decision<'_, Isle>) -> Option<Command> {
        let is_alert = decision.dice().below(4) == 0;
        match decision.ask().kind() {
            "fork" => {
                let roads = decision.ask().choices();
                decision.dice().pick(&roads).cloned()
            }
            "turn" | "react" | "improve" if !is_alert => None,
            _ => self.0.decide(decision),
        }
    }
}
