//! What deeds are worth to `steady`. Every figure comes from the board, so any board will do.

use crate::tycoon::board::{HOTEL, Kind};
use crate::tycoon::square::Squares;
use crate::tycoon::{Board, Money, Square};

/// What `deeds` are worth together beyond their prices.
pub(super) fn synergy(board: &Board, deeds: Squares) -> Money {
    let of_group = |square: Square| {
        let group = board.title(square).group;
        let held = group.among(deeds).len();
        let rise = |tiers: &[Money]| (tiers[held - 1] - tiers[0]) * held as Money * 2 / 3;
        match board.kind(square) {
            Kind::Railway { .. } => rise(&board.rules.railway_rent),
            Kind::Utility { .. } => rise(&board.rules.utility_multiplier) * 7,
            _ if held == group.len() => prize(board, group),
            _ if held > 1 => prize(board, group) / 6,
            _ => 0,
        }
    };
    let mut left = deeds;
    let leaders = std::iter::from_fn(|| {
        left.first().inspect(|square| left = left.without(board.title(*square).group))
    });
    leaders.map(of_group).sum()
}

/// The right to build on a colour: its hotel rents, less what cannot be got back of their cost.
fn prize(board: &Board, colour: Squares) -> Money {
    let of_street = |square| match board.kind(square) {
        Kind::Street { rent, house_cost, .. } => {
            let sunk = (house_cost - board.title(square).house_sale) * Money::from(HOTEL);
            (rent[usize::from(HOTEL)] - sunk).max(0) / 2
        }
        _ => 0,
    };
    colour.iter().map(of_street).sum()
}
