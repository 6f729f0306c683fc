//! For `search`: how well a guess at the others' dice fits their bids.

use rondel_engine::Seat;

use super::{FACES, State};

/// Each die that counts for a face makes a seat this many times as likely to bid on it.
const PULL: f64 = 3.0;
/// The share of bids that have nothing to do with the bidder's dice.
const BLUFFS: f64 = 0.2;

/// The chance of the faces that each other seat has named, or nothing if none has bid.
pub(super) fn of_the_bids(state: &State, viewer: Seat) -> Option<f64> {
    let chances =
        state.hands.iter().filter(|(seat, _)| *seat != viewer).filter_map(|(seat, hand)| {
            let bids = state.bids.iter().filter(|bid| bid.seat == seat);
            let named = bids.map(|bid| 1_u8 << bid.face).reduce(|all, face| all | face)?;
            let pulls: [f64; FACES as usize] =
                std::array::from_fn(|it| PULL.powi(state.options.count(it as u8 + 1, hand).into()));
            let total: f64 = pulls.iter().sum();
            let pulls = (1..).zip(pulls).filter(|(face, _)| named >> face & 1 == 1);
            let chance = |pull: f64| BLUFFS / f64::from(FACES) + (1.0 - BLUFFS) * (pull / total);
            Some(pulls.map(|(_, pull)| chance(pull)).product::<f64>())
        });
    chances.reduce(|all, chance| all * chance)
}
