//! How often a token comes to rest on each square, from the board alone.

use crate::tycoon::board::{Effect, Kind};
use crate::tycoon::{Board, Square};

/// Enough throws for the odds to settle, from an even spread.
const THROWS: usize = 200;

/// By square, the share of throws that end there. Prisoners leave at once, and count as visitors.
pub(crate) fn landing_odds(board: &Board) -> &[f64] {
    board.landing_odds.get_or_init(|| {
        let count = board.squares.len();
        // The chance that a throw is the last of a run of doubles that leads to jail.
        let run = 6f64.powi(board.rules.doubles_to_jail.into());
        let speeding = 5.0 / (6.0 * (run - 1.0).max(5.0));
        let mut ends = vec![Vec::new(); count];
        board.all().for_each(|square| follow(board, square, &mut ends));
        (0..THROWS).fold(vec![1.0 / count as f64; count], |before, _| {
            let mut arrivals = vec![0.0; count];
            for (from, pips) in board.all().flat_map(|from| (2..=12).map(move |it| (from, it))) {
                let ways = f64::from(6 - i32::abs(pips - 7));
                arrivals[board.step(from, pips).index()] += before[from.index()] * ways / 36.0;
            }
            let mut after = vec![0.0; count];
            after[board.jail.index()] = speeding;
            for (arriving, ends) in arrivals.iter().zip(&ends) {
                add_scaled(&mut after, ends, arriving * (1.0 - speeding));
            }
            after
        })
    })
}

/// Fills in `ends[at]`: by square, the chance that a token which lands on `at` comes to rest there.
/// A sound board's cards lead round no circle, so this ends.
fn follow(board: &Board, at: Square, ends: &mut [Vec<f64>]) {
    if !ends[at.index()].is_empty() {
        return;
    }
    let (exits, mut own) = (exits(board, at), vec![0.0; ends.len()]);
    let chance = 1.0 / exits.len() as f64;
    for exit in exits {
        match exit {
            Exit::Rest(square) => own[square.index()] += chance,
            Exit::Land(square) => {
                follow(board, square, ends);
                add_scaled(&mut own, &ends[square.index()], chance);
            }
        }
    }
    ends[at.index()] = own;
}

fn add_scaled(sums: &mut [f64], shares: &[f64], factor: f64) {
    sums.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share * factor);
}

enum Exit {
    Rest(Square),
    Land(Square),
}

/// What can become of a token that lands on `at`, all equally likely.
fn exits(board: &Board, at: Square) -> Vec<Exit> {
    let of_card = |effect| match effect {
        Effect::AdvanceTo { square } => Exit::Land(square),
        Effect::MoveBack { squares } => Exit::Land(board.step(at, -i32::from(squares))),
        Effect::AdvanceToRailway { .. } => {
            Exit::Rest(board.next(at, |kind| matches!(kind, Kind::Railway { .. })))
        }
        Effect::AdvanceToUtility { .. } => {
            Exit::Rest(board.next(at, |kind| matches!(kind, Kind::Utility { .. })))
        }
        Effect::GoToJail => Exit::Rest(board.jail),
        _ => Exit::Rest(at),
    };
    match board.kind(at) {
        Kind::GoToJail => vec![Exit::Rest(board.jail)],
        Kind::Card { deck } => {
            let cards = board.decks.iter().filter(|it| it.id == *deck).flat_map(|it| &it.cards);
            cards.map(|card| of_card(card.effect)).collect()
        }
        _ => vec![Exit::Rest(at)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tycoon::Tycoon;

    #[test]
    fn they_match_the_published_odds_of_every_deed() {
        let published = include_str!("../../tests/tycoon/landing-odds.json");
        let published: serde_json::Value = serde_json::from_str(published).unwrap();
        let board = Tycoon::classic().board;
        for square in board.ownable.iter() {
            let expected = published["leave_jail_at_once"][square.index()].as_f64().unwrap();
            let found = 100.0 * landing_odds(&board)[square.index()];
            assert!((found - expected).abs() < 0.03, "{square}: {found}, not {expected}");
        }
    }
}
