//! Four in a row's `strong` against a depth-7 alpha-beta.

use std::ops::Range;
use std::sync::Arc;

use rondel_games::four::{Four, Strong};

use crate::alpha_beta::{AlphaBeta, RandomOpening};
use crate::contest::Contest;
use crate::measure::measure;

const TARGET: f64 = 70.0;

/// Half of the matches are from each seat, and each half has to meet the target.
pub(crate) fn against_alpha_beta(seeds: Range<u64>) -> bool {
    let (strong, rival) = (Strong::default(), AlphaBeta { depth: 7 });
    let (challenger, others) = (&RandomOpening(&strong), &RandomOpening(&rival));
    let shares = [(0, "first"), (1, "second")].map(|(seat, place)| {
        let contest = Contest { game: Arc::new(Four), seats: 2, challenger, others };
        let seeds = seeds.clone().filter(|seed| seed % 2 == seat);
        let title = format!("strong, moving {place}, against alpha-beta");
        measure(&title, contest, seeds, |_, _| {})
    });
    shares.iter().all(|share| *share >= TARGET)
}
