//! One game of a tournament, and what it scores.

use std::cmp::Ordering;

/// Scores are counted in whole fractions of a point, so that equal ones compare equal. Half of
/// this divides by every number of opponents up to 16.
pub(crate) const POINT: u64 = 1_441_440;

pub(crate) fn as_points(score: u64) -> f64 {
    score as f64 / POINT as f64
}

/// The better place is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Lower is better, and equal is a tie.
    Rank(u32),
    Forfeit,
}

/// `round`, `number` and `game` each count from 1, and together name one table of a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub round: u32,
    /// The games of one pairing share a number.
    pub number: u32,
    pub game: u32,
    /// The entrant in each seat. A table of one is a bye, and has its place from the start.
    pub seats: Vec<usize>,
    /// By seat, once the game is over.
    pub places: Option<Vec<Place>>,
}

impl Table {
    pub fn is_bye(&self) -> bool {
        self.seats.len() == 1
    }

    /// For each seat, the share of the others that it beat, a tie counting half. A bye has 0 here,
    /// since its worth depends on the format.
    pub fn points(&self) -> Option<Vec<f64>> {
        self.places.as_ref()?;
        Some((0..self.seats.len()).map(|seat| as_points(self.score(seat))).collect())
    }

    pub(crate) fn place(&self, seat: usize) -> Option<Place> {
        self.places.as_ref()?.get(seat).copied()
    }

    pub(crate) fn score(&self, seat: usize) -> u64 {
        self.takings(seat).map(|(_, taken)| taken).sum()
    }

    /// Each opponent of that seat, with the score that the seat took from it.
    pub(crate) fn takings(&self, seat: usize) -> impl Iterator<Item = (usize, u64)> {
        let others = (0..self.seats.len()).filter(move |other| *other != seat);
        others.filter_map(move |other| {
            let (mine, theirs) = (self.place(seat)?, self.place(other)?);
            let stake = POINT / (self.seats.len() as u64 - 1);
            let taken = match mine.cmp(&theirs) {
                Ordering::Less => stake,
                Ordering::Equal if mine != Place::Forfeit => stake / 2,
                _ => 0,
            };
            Some((self.seats[other], taken))
        })
    }
}
