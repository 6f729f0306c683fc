//! The grid from the side of the seat that is to move, with what the bots ask of it.

use super::View;
use super::grid::{COLUMNS, ROWS, STEPS, STRIDE};

pub(super) const CELLS: u32 = (COLUMNS * ROWS) as u32;
const BOTTOM: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const GRID: u64 = BOTTOM * ((1 << ROWS) - 1);
/// The first, third and fifth rows. If the grid fills up in pairs of discs, the first player gets them.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const EVEN_ROWS: u64 = GRID & !ODD_ROWS;

/// What [`Position::promise`] counts for a cell of the middle column, a line that has two discs of
/// four, a threat, a threat on the rows that will fall to its owner, and a won ending.
const MIDDLE: i32 = 4;
const PAIR: i32 = 2;
const THREAT: i32 = 6;
const TIMELY_THREAT: i32 = 8;
const ENDING: i32 = 40;

/// Sets of cells are laid out as in [`super::Grid`].
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub own: u64,
    pub theirs: u64,
}

/// The best that the first player can do against one who always answers in the same column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ceiling {
    Draw,
    Loss,
}

impl Position {
    pub(super) fn of(view: &View) -> Self {
        let mut discs = [0u64; 2];
        for (column, stack) in (0..).zip(&view.columns) {
            for (row, seat) in (0..).zip(stack) {
                discs[seat.index()] |= 1 << (column * STRIDE + row);
            }
        }
        let mover = (discs[0] | discs[1]).count_ones() as usize % 2;
        Self { own: discs[mover], theirs: discs[1 - mover] }
    }

    pub(super) fn after(self, cell: u64) -> Self {
        Self { own: self.theirs, theirs: self.own | cell }
    }

    /// No two positions share one, and none has 0.
    pub(super) fn key(self) -> u64 {
        self.own + (self.own | self.theirs) + BOTTOM
    }

    pub(super) fn discs(self) -> u32 {
        (self.own | self.theirs).count_ones()
    }

    fn empty(self) -> u64 {
        GRID & !(self.own | self.theirs)
    }

    /// The lowest empty cell of each column.
    pub(super) fn playable(self) -> u64 {
        ((self.own | self.theirs) + BOTTOM) & GRID
    }

    /// The empty cells that would make four of `discs`.
    pub(super) fn threats(self, discs: u64) -> u64 {
        STEPS.into_iter().fold(0, |cells, step| cells | completions(discs, step)) & self.empty()
    }

    /// The moves after which the other seat cannot win at once.
    pub(super) fn safe_moves(self) -> u64 {
        let (playable, threats) = (self.playable(), self.threats(self.theirs));
        let moves = match playable & threats {
            0 => playable,
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        moves & !(threats >> 1)
    }

    /// While every column has an even number of discs, the second player can take all even rows.
    pub(super) fn ceiling(self) -> Option<Ceiling> {
        if self.playable() & EVEN_ROWS != 0 || has_four(self.own | self.empty() & ODD_ROWS) {
            return None;
        }
        let is_lost = has_four(self.theirs | self.empty() & EVEN_ROWS);
        Some(if is_lost { Ceiling::Loss } else { Ceiling::Draw })
    }

    /// A guess at how well the mover stands, where 0 is level.
    pub(super) fn promise(self) -> i32 {
        let is_first = self.discs().is_multiple_of(2);
        let (first, second) =
            if is_first { (self.own, self.theirs) } else { (self.theirs, self.own) };
        let (of_first, of_second) = (self.threats(first), self.threats(second));
        // A threat just above one of the other's never comes into play.
        let (of_first, of_second) = (of_first & !(of_second << 1), of_second & !(of_first << 1));
        let lead = MIDDLE * (count(first & column(3)) - count(second & column(3)))
            + PAIR * (pairs(first, second) - pairs(second, first))
            + THREAT * (count(of_first) - count(of_second))
            + TIMELY_THREAT * (count(of_first & ODD_ROWS) - count(of_second & EVEN_ROWS))
            + ENDING * ending(of_first, of_second);
        if is_first { lead } else { -lead }
    }
}

pub(super) fn column(number: u8) -> u64 {
    ((1 << ROWS) - 1) << (number * STRIDE)
}

/// The cells, empty or not, that make four of `discs` in the direction of `step`.
pub(super) fn completions(discs: u64, step: u8) -> u64 {
    let (before, after) = (discs << step, discs >> step);
    let (two_before, two_after) = (before & before << step, after & after >> step);
    two_before & (after | discs << (3 * step)) | two_after & (before | discs >> (3 * step))
}

fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

fn has_four(discs: u64) -> bool {
    STEPS.into_iter().any(|step| completions(discs, step) & discs != 0)
}

/// How many lines that are not upright have two or more of `discs`, and none of `others`.
fn pairs(discs: u64, others: u64) -> i32 {
    let free = GRID & !others;
    let in_direction = |step: u8| {
        let halves = free & free >> step;
        let (both, either) = (discs & discs >> step, discs | discs >> step);
        let two = both | both >> (2 * step) | either & either >> (2 * step);
        count(halves & halves >> (2 * step) & two)
    };
    STEPS[1..].iter().copied().map(in_direction).sum()
}

/// Who wins by these threats once the other cells are full and somebody must play under one:
/// 1 for the first player, -1 for the second, and 0 for neither.
fn ending(of_first: u64, of_second: u64) -> i32 {
    let above = |cells: u64| {
        let even = cells & EVEN_ROWS;
        (even << 1 | (even & BOTTOM << 1) << 3) & GRID
    };
    let first = of_first & ODD_ROWS & !above(of_second);
    let second = of_second & ODD_ROWS & !above(of_first);
    if first | second == 0 {
        return -i32::from(of_second & EVEN_ROWS != 0);
    }
    let columns = |odd: u64| count((odd | odd >> 2 | odd >> 4) & BOTTOM);
    let (lead, shared) =
        (columns(first & !second) - columns(second & !first), columns(first & second));
    match (lead, shared) {
        (1.., _) => 1,
        (0, 0) | (-1, 0) => 0,
        (0, _) if shared % 2 == 1 => 1,
        _ => -1,
    }
}
