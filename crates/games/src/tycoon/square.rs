//! Places on the board, and sets of them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place on the board, counted from the start.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Square(pub u8);

impl Square {
    pub const START: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Square> for i64 {
    fn from(square: Square) -> Self {
        square.0.into()
    }
}

/// A set of squares that are on the board. It iterates in board order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u64);

impl Squares {
    pub const MAX: usize = 64;

    pub fn set(&mut self, square: Square, is_in: bool) {
        if is_in { self.insert(square) } else { self.remove(square) }
    }

    pub fn insert(&mut self, square: Square) {
        self.0 |= 1 << square.0;
    }

    pub fn remove(&mut self, square: Square) {
        self.0 &= !(1 << square.0);
    }

    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn without(self, fewer: Self) -> Self {
        Self(self.0 & !fewer.0)
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || self.first().inspect(|square| self.remove(*square)))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}
