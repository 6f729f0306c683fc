//! The contests of `search`.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::{Game, RandomBot, SearchBot};
use rondel_games::four::Four;
use rondel_games::liars_dice::LiarsDice;
use rondel_games::tycoon::Tycoon;

use crate::contest::Contest;
use crate::measure::measure;

fn against_random<G: Game>(game: G, seeds: Range<u64>) -> f64 {
    let (game, challenger) = (Arc::new(game), &SearchBot::default());
    let contest = Contest { game, seats: 2, challenger, others: &RandomBot };
    measure("search against random", contest, seeds, |_, _| {})
}

pub(crate) fn four(seeds: Range<u64>) -> bool {
    against_random(Four, seeds) >= 98.0
}

pub(crate) fn liars_dice(seeds: Range<u64>) -> bool {
    against_random(LiarsDice, seeds) >= 80.0
}

/// It is only timed, and has no target.
pub(crate) fn tycoon(seeds: Range<u64>) -> bool {
    against_random(Tycoon::classic(), seeds);
    true
}
