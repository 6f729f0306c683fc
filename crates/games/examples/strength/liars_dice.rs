//! Liar's Dice's `strong` against bots that reckon the odds, of which two read bids too.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::Bot;
use rondel_games::liars_dice::{LiarsDice, Steady, Strong};

use crate::contest::Contest;
use crate::dice_rivals::{Counter, READER};
use crate::measure::measure;

const TARGET: f64 = 55.0;

/// Whether it wins `target` percent against a table of each.
fn against_each(seats: u8, target: f64, seeds: Range<u64>) -> bool {
    let rivals: [&dyn Bot<LiarsDice>; 3] = [&READER, &Counter, &Steady];
    let shares = rivals.map(|others| {
        let contest = Contest { game: Arc::new(LiarsDice), seats, challenger: &Strong, others };
        let title = format!("strong against {} {}", seats - 1, others.name());
        measure(&title, contest, seeds.clone(), |_, _| {})
    });
    shares.iter().all(|share| *share >= target)
}

pub(crate) fn two_seats(seeds: Range<u64>) -> bool {
    against_each(2, TARGET, seeds)
}

/// The target is its fair share.
pub(crate) fn four_seats(seeds: Range<u64>) -> bool {
    against_each(4, 25.0, seeds)
}
