//! What one viewer is told of journal entries: their events, and who caused them.

use rondel_engine::erased::AnyMatch;
use rondel_engine::{Fault, Seat};
use rondel_protocol::{Move, MoveCause};
use rondel_store::{Author, Entry, EntryKind};
use serde::de::IgnoredAny;

/// Who made an entry.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    seat: u8,
    cause: MoveCause,
}

impl Mover {
    /// None for a timer's entry, and for that of a bot in its own seat.
    pub(super) fn of(entry: &Entry) -> Option<Self> {
        let cause = match (entry.kind, entry.author) {
            (EntryKind::Leave, Author::Clock) => MoveCause::Forfeit,
            (EntryKind::Leave, _) => MoveCause::Resignation,
            (_, Author::Player) => MoveCause::Player,
            (_, Author::Clock) => MoveCause::Clock,
            (_, Author::StandIn) => MoveCause::StandIn,
            (_, Author::Bot) => return None,
        };
        Some(Self { seat: entry.seat?, cause })
    }

    /// What `viewer` is told of the entry, which showed them `events`; see [`count`].
    ///
    /// That a rival has answered an optional ask may be a secret. So another player's own move is
    /// never told, and a stand-in's only if it showed the viewer something.
    pub(super) fn told_to(self, viewer: Option<u8>, events: &[u8]) -> Option<Move> {
        let Self { seat, cause } = self;
        let is_hidden =
            cause == MoveCause::Player || (cause == MoveCause::StandIn && events.is_empty());
        (viewer == Some(seat) || !is_hidden).then(|| Move {
            seat,
            cause,
            from: 0,
            to: count(events),
        })
    }
}

/// The events and moves of several entries, gathered for one frame.
#[derive(Clone, Default)]
pub(super) struct Backlog {
    /// With commas between them, and no brackets.
    pub events: Vec<u8>,
    pub moves: Vec<Move>,
    count: u32,
}

impl Backlog {
    /// Adds what `viewer` is told of the game's last entry. The opening has no `entry`.
    pub(super) fn add_entry(
        &mut self,
        game: &dyn AnyMatch,
        entry: Option<&Entry>,
        viewer: Option<u8>,
    ) -> Result<(), Fault> {
        let events = game.events(viewer.map(Seat::new))?;
        let events = Vec::from_iter(events.iter().map(|it| it.get())).join(",").into_bytes();
        let told = entry.and_then(Mover::of).and_then(|it| it.told_to(viewer, &events));
        self.add(&events, told.as_slice());
        Ok(())
    }

    /// The places in `moves` count from the first of `events`.
    pub(super) fn add(&mut self, events: &[u8], moves: &[Move]) {
        let before = self.count;
        let shifted = |it: &Move| Move { from: before + it.from, to: before + it.to, ..*it };
        self.moves.extend(moves.iter().map(shifted));
        if !self.events.is_empty() && !events.is_empty() {
            self.events.push(b',');
        }
        self.events.extend_from_slice(events);
        self.count += count(events);
    }
}

/// `events` are JSON values with commas between them.
fn count(events: &[u8]) -> u32 {
    let list = serde_json::from_slice::<Vec<IgnoredAny>>(&[b"[", events, b"]"].concat());
    list.expect("a game's events are written as JSON").len() as u32
}
