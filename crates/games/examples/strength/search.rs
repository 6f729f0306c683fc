//! The contests of `search`.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::{Bot, Game, RandomBot, SearchBot};
use rondel_games::four::Four;
use rondel_games::liars_dice::{LiarsDice, Steady};
use rondel_games::tycoon::Tycoon;

use crate::alpha_beta::{AlphaBeta, RandomOpening};
use crate::contest::Contest;
use crate::measure::measure;

fn share<G: Game>(game: G, search: &dyn Bot<G>, others: &dyn Bot<G>, seeds: Range<u64>) -> f64 {
    let contest = Contest { game: Arc::new(game), seats: 2, challenger: search, others };
    measure(&format!("search against {}", others.name()), contest, seeds, |_, _| {})
}

pub(crate) fn four(seeds: Range<u64>) -> bool {
    let (search, rival) = (SearchBot::default(), AlphaBeta { depth: 7 });
    share(Four, &RandomOpening(&search), &RandomOpening(&rival), seeds) >= 50.0
}

pub(crate) fn liars_dice(seeds: Range<u64>) -> bool {
    share(LiarsDice, &SearchBot::default(), &Steady, seeds) >= 50.0
}

/// It is only timed, and has no target.
pub(crate) fn tycoon(seeds: Range<u64>) -> bool {
    share(Tycoon::classic(), &SearchBot::default(), &RandomBot, seeds);
    true
}
