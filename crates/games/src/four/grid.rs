//! The grid, as one bitboard for each seat.

use rondel_engine::Seat;
use smallvec::SmallVec;

pub(super) const COLUMNS: u8 = 7;
pub(super) const ROWS: u8 = 6;
/// A spare bit on top of each column keeps lines from wrapping into the next.
pub(super) const STRIDE: u8 = ROWS + 1;
/// From a cell to the next in each direction.
pub(super) const STEPS: [u8; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// Its discs, bottom first.
pub type Column = SmallVec<[Seat; ROWS as usize]>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) discs: [u64; 2],
}

impl Grid {
    #[inline]
    pub(super) fn has_room(&self, column: u8) -> bool {
        (self.discs[0] | self.discs[1]) >> (column * STRIDE + ROWS - 1) & 1 == 0
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        !(0..COLUMNS).any(|column| self.has_room(column))
    }

    /// Returns the row where the disc comes to rest.
    #[inline]
    pub(super) fn drop_disc(&mut self, seat: Seat, column: u8) -> u8 {
        let row = self.height(column);
        self.discs[seat.index()] |= 1 << (column * STRIDE + row);
        row
    }

    #[inline]
    pub(super) fn has_four(&self, seat: Seat) -> bool {
        STEPS.into_iter().fold(0, |starts, step| starts | self.starts(seat, step)) != 0
    }

    /// The column and row of every disc that is one of four in a row.
    pub(super) fn winning_cells(&self) -> Vec<[u8; 2]> {
        let cells = self.fours(Seat::new(0)) | self.fours(Seat::new(1));
        let bits =
            (0..(u64::BITS - cells.leading_zeros()) as u8).filter(|bit| cells >> bit & 1 == 1);
        bits.map(|bit| [bit / STRIDE, bit % STRIDE]).collect()
    }

    pub(super) fn column(&self, column: u8) -> Column {
        let owner = |row| Seat::new((self.discs[1] >> (column * STRIDE + row) & 1) as u8);
        (0..self.height(column)).map(owner).collect()
    }

    #[inline]
    fn height(&self, column: u8) -> u8 {
        ((self.discs[0] | self.discs[1]) >> (column * STRIDE)).trailing_ones() as u8
    }

    fn fours(&self, seat: Seat) -> u64 {
        STEPS.into_iter().fold(0, |cells, step| {
            let starts = self.starts(seat, step);
            cells | starts | starts << step | starts << (2 * step) | starts << (3 * step)
        })
    }

    /// The first cell of each four in that direction.
    #[inline]
    fn starts(&self, seat: Seat, step: u8) -> u64 {
        let discs = self.discs[seat.index()];
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    }
}
