//! A bot that never bluffs, and goes by a rule of thumb in place of the odds.

use rondel_engine::{Bot, Decision};

use super::{Command, LiarsDice};

/// Makes the lowest bid on the face that it has most of. It calls when it doubts that bid, even
/// if the bid that it calls is likely.
pub struct Beginner;

impl Bot<LiarsDice> for Beginner {
    fn name(&self) -> &str {
        "beginner"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        let view = decision.view();
        let own = view.dice.as_deref().unwrap_or_default();
        let unseen = view.counts.values().sum::<u8>() - own.len() as u8;
        let hoped = (unseen + decision.dice().below(4) as u8) / 4;
        let believed = decision.ask().choices().into_iter().filter_map(|command| {
            let Command::Bid { count, face } = command else { return None };
            let held = view.options.count(face, own);
            (count <= held + hoped).then_some((held, command))
        });
        let raise = believed.rev().max_by_key(|it| it.0).map(|it| it.1);
        raise.or_else(|| view.bids.last().map(|_| Command::Call {}))
    }
}
