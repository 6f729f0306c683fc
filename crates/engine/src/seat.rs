//! Seats, sets of them, and values kept for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most seats that any game can have.
pub const MAX_SEATS: u8 = 32;

/// A place at the table, counted from 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The seat with this number.
    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// This seat's number.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// This seat's number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A command may name any number as a seat, and one past [`MAX_SEATS`] is in no set.
    #[inline]
    fn bit(self) -> u32 {
        1u32.checked_shl(self.0.into()).unwrap_or(0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Seat> for i64 {
    #[inline]
    fn from(seat: Seat) -> Self {
        seat.0.into()
    }
}

/// A set of seats. It iterates in seat order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Seats(u32);

impl Seats {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Every seat at a table of `count`.
    #[inline]
    pub fn all(count: u8) -> Self {
        Self(!u32::MAX.checked_shl(count.into()).unwrap_or(0))
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 & seat.bit() != 0
    }

    /// This set and `more`.
    #[must_use]
    #[inline]
    pub fn with(self, more: impl Into<Self>) -> Self {
        Self(self.0 | more.into().0)
    }

    /// This set less `fewer`.
    #[must_use]
    #[inline]
    pub fn without(self, fewer: impl Into<Self>) -> Self {
        Self(self.0 & !fewer.into().0)
    }

    /// The seats that are in both sets.
    #[must_use]
    #[inline]
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// How many seats there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats in order.
    #[inline]
    pub fn iter(self) -> SeatsIter {
        SeatsIter(self.0)
    }

    /// The seats once round the table, from the one after `seat`, which itself comes last.
    #[inline]
    pub fn after(self, seat: Seat) -> impl Iterator<Item = Seat> {
        let later = self.among(Self(u32::MAX.checked_shl(u32::from(seat.0) + 1).unwrap_or(0)));
        later.iter().chain(self.without(later))
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Seat::number)).finish()
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(seat.bit())
    }
}

impl From<Option<Seat>> for Seats {
    #[inline]
    fn from(seat: Option<Seat>) -> Self {
        seat.into_iter().collect()
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    #[inline]
    fn into_iter(self) -> SeatsIter {
        self.iter()
    }
}

/// The iterator over [`Seats`].
#[derive(Clone, Debug)]
pub struct SeatsIter(u32);

impl Iterator for SeatsIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let lowest = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// One value for each seat. On the wire it is a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct BySeat<T>(Vec<T>);

impl<T> BySeat<T> {
    /// Calls `make` for each of `count` seats, in order.
    pub fn from_fn(count: u8, make: impl FnMut(Seat) -> T) -> Self {
        Self((0..count).map(Seat).map(make).collect())
    }

    /// The value of a seat that may not exist, such as one named in a command.
    #[inline]
    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }

    /// Each seat with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        self.0.iter().enumerate().map(|(index, value)| (Seat(index as u8), value))
    }

    /// The values in seat order.
    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    /// The values in seat order, to change.
    #[inline]
    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    /// Another value for each seat.
    pub fn map<U>(&self, mut make: impl FnMut(Seat, &T) -> U) -> BySeat<U> {
        BySeat(self.iter().map(|(seat, value)| make(seat, value)).collect())
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
