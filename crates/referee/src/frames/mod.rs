//! What viewers are sent. Only a view, and events with an audience, get into a frame.

mod backlog;
mod cache;
mod moment;
mod text;

use smallvec::SmallVec;

pub(crate) use backlog::Mover;
pub use backlog::{Backlog, Missed};
pub(crate) use cache::ViewCache;
pub(crate) use moment::Moment;
pub use text::FrameText;

/// A set of seats, and perhaps the spectators, who are `None`.
#[derive(Clone, Copy, Default)]
pub struct Viewpoints(u64);

impl Viewpoints {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those among the seats that have a bit in `seats`.
    pub(crate) fn only(self, seats: u32) -> Self {
        Self(self.0 & u64::from(seats) << 1)
    }

    fn bit(seat: Option<u8>) -> u64 {
        seat.map_or(1, |seat| 2u64.unbounded_shl(seat.into()))
    }

    /// Those that a match of so many seats has.
    pub(crate) fn among(self, seats: u8) -> impl Iterator<Item = Option<u8>> {
        let all = [None].into_iter().chain((0..seats).map(Some));
        all.filter(move |seat| self.0 & Self::bit(*seat) != 0)
    }
}

impl FromIterator<Option<u8>> for Viewpoints {
    fn from_iter<Seats: IntoIterator<Item = Option<u8>>>(seats: Seats) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::bit(seat)))
    }
}

/// One moment of a match, from each viewpoint that is watched.
pub struct Frames {
    pub(crate) list: SmallVec<[FrameText; 2]>,
    /// The seats or the status have changed, so each frame lists the seats.
    pub with_seats: bool,
    /// Only some seats have news, and the other watchers are to be sent nothing.
    pub is_private: bool,
}

impl Frames {
    pub fn of(&self, seat: Option<u8>) -> Option<&FrameText> {
        self.list.iter().find(|frame| frame.seat == seat)
    }
}
