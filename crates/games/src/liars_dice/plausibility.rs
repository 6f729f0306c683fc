//! For `search`: how well a guess at the others' dice fits their bids.
//!
//! A seat is taken to prefer the moves that its own dice make likely to be right.

use rondel_engine::Seat;

use super::{Bid, FACES, State};

/// A move's appeal is its chance of being right, to this power.
const CARE: i32 = 4;
/// The share of bids that have nothing to do with the bidder's dice.
const BLUFFS: f64 = 0.1;

/// The chance of the other seats' bids, or nothing if none has bid.
pub(super) fn of_the_bids(state: &State, viewer: Seat) -> Option<f64> {
    let before = std::iter::once(None).chain(state.bids.iter().map(Some));
    let theirs = state.bids.iter().zip(before).filter(|(bid, _)| bid.seat != viewer);
    theirs.map(|(bid, before)| chance_of(state, bid, before)).reduce(|all, chance| all * chance)
}

fn chance_of(state: &State, bid: &Bid, before: Option<&Bid>) -> f64 {
    let hand = &state.hands[bid.seat];
    let unseen = state.dice_in_play() - hand.len() as u8;
    let odds = |count: u8, face| {
        let hit = f64::from(state.options.count(face, &[1, 2, 3, 4, 5, 6])) / f64::from(FACES);
        at_least(count.saturating_sub(state.options.count(face, hand)), unseen, hit)
    };
    let appeal = |odds: f64| odds.powi(CARE);
    // It is taken to have weighed the call, and the raises within one die of its bid.
    let counts = (bid.count - 1).max(1)..=bid.count + 1;
    let raises = counts.flat_map(|count| (1..=FACES).map(move |face| (count, face)));
    let raises = raises.filter(|raise| before.is_none_or(|it| *raise > (it.count, it.face)));
    let call = before.map_or(0.0, |it| appeal(1.0 - odds(it.count, it.face)));
    let all = call + raises.map(|(count, face)| appeal(odds(count, face))).sum::<f64>();
    let considered = appeal(odds(bid.count, bid.face)) / all.max(f64::MIN_POSITIVE);
    BLUFFS / f64::from(FACES) + (1.0 - BLUFFS) * considered
}

/// The chance that at least `needed` of so many dice count, if each does with the chance `hit`.
fn at_least(needed: u8, dice: u8, hit: f64) -> f64 {
    let (mut rest, mut exactly) = (1.0, (1.0 - hit).powi(dice.into()));
    for hits in 0..needed.min(dice + 1) {
        rest -= exactly;
        exactly *= f64::from(dice - hits) / f64::from(hits + 1) * hit / (1.0 - hit);
    }
    f64::max(rest, 0.0)
}
