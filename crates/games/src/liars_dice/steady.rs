//! A bot that reckons the odds from its own dice, and reads nothing into the others' bids.

use rondel_engine::{Bot, Decision};

use super::{Command, FACES, LiarsDice, View};

/// Odds are in thousandths.
const CERTAIN: u32 = 1000;
/// A bid this likely is one that the next seat would be wrong to call.
const SAFE: u32 = 700;
/// It picks among this many of the highest safe bids, so that a bid does not spell out its hand.
const VARIETY: usize = 3;

pub struct Steady;

impl Bot<LiarsDice> for Steady {
    fn name(&self) -> &str {
        "steady"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        let view = decision.view();
        let rate = |command| match command {
            Command::Bid { count, face } => Some((odds(&view, count, face), command)),
            Command::Call {} => None,
        };
        let raises: Vec<_> = decision.ask().choices().into_iter().filter_map(rate).collect();
        let likeliest = raises.iter().max_by_key(|(odds, _)| *odds);
        let doubt = view.bids.last().map(|bid| CERTAIN - odds(&view, bid.count, bid.face));
        if doubt > likeliest.map(|(odds, _)| *odds) {
            return Some(Command::Call {});
        }
        let safe = raises.iter().rev().filter(|(odds, _)| *odds >= SAFE);
        let boldest: Vec<_> = safe.take(VARIETY).collect();
        decision.dice().pick(&boldest).copied().or(likeliest).map(|(_, command)| *command)
    }
}

/// The chance that a bid is true for all that the viewer knows, in thousandths, rounded down.
pub fn odds(view: &View, count: u8, face: u8) -> u32 {
    let own = view.dice.as_deref().unwrap_or_default();
    let unseen = u32::from(view.counts.values().sum::<u8>()) - own.len() as u32;
    let needed = u32::from(count.saturating_sub(view.options.count(face, own)));
    let hits = u128::from(view.options.count(face, &[1, 2, 3, 4, 5, 6]));
    let misses = u128::from(FACES) - hits;

    // A binomial tail. The 36 dice of the largest table fall in fewer than 2^94 ways.
    let (mut ways, mut arrangements) = (0, 1);
    for matching in 0..=unseen {
        if matching >= needed {
            ways += arrangements * hits.pow(matching) * misses.pow(unseen - matching);
        }
        arrangements = arrangements * u128::from(unseen - matching) / u128::from(matching + 1);
    }
    (ways * u128::from(CERTAIN) / u128::from(FACES).pow(unseen)) as u32
}
