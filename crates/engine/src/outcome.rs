//! How a match ended.

use crate::{Seat, Seats};

/// The final standings. Make one with [`Table::won_by`](crate::Table::won_by),
/// [`Table::drawn`](crate::Table::drawn) or [`Table::ranked_by`](crate::Table::ranked_by).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    ranks: Vec<u8>,
}

impl Outcome {
    /// Ranks seats by their scores, highest first.
    pub(crate) fn from_scores<Score: Ord>(scores: &[Score]) -> Self {
        let rank = |own| 1 + scores.iter().filter(|other| *other > own).count() as u8;
        Self { ranks: scores.iter().map(rank).collect() }
    }

    /// Each seat's rank, from 1. Ties share a rank, and the next is skipped: 1, 1, 3.
    pub fn ranks(&self) -> &[u8] {
        &self.ranks
    }

    /// The seats ranked first.
    pub fn winners(&self) -> Seats {
        (0..).zip(&self.ranks).filter(|(_, rank)| **rank == 1).map(|(n, _)| Seat::new(n)).collect()
    }
}
