//! What one viewer is told of journal entries: their events, and who caused them.

use rondel_engine::erased::{AnyMatch, Shown};
use rondel_engine::{Fault, Seat};
use rondel_model::{Author, Entry, EntryKind};
use rondel_protocol::{Move, MoveCause};

use super::FrameText;

/// Who made an entry.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    seat: u8,
    cause: MoveCause,
}

impl Mover {
    /// None for a timer's entry, and for that of a bot in its own seat.
    pub(crate) fn of(entry: &Entry) -> Option<Self> {
        let cause = match (entry.kind, entry.author) {
            (EntryKind::Leave, Author::Clock) => MoveCause::Forfeit,
            (EntryKind::Leave, _) => MoveCause::Resignation,
            (_, Author::Player) => MoveCause::Player,
            (_, Author::Order) => MoveCause::Order,
            (_, Author::Clock) => MoveCause::Clock,
            (_, Author::StandIn) => MoveCause::StandIn,
            (_, Author::Bot) => return None,
        };
        Some(Self { seat: entry.seat?, cause })
    }

    /// What `viewer` is told of the entry, which showed them so many `events`.
    ///
    /// That a rival has answered an optional ask may be a secret. So another player's own move or
    /// order is never told, and a stand-in's only if it showed the viewer something.
    pub(crate) fn told_to(self, viewer: Option<u8>, events: u32) -> Option<Move> {
        let Self { seat, cause } = self;
        let is_hidden = matches!(cause, MoveCause::Player | MoveCause::Order)
            || (cause == MoveCause::StandIn && events == 0);
        (viewer == Some(seat) || !is_hidden).then_some(Move { seat, cause, from: 0, to: events })
    }
}

/// The events and moves of several entries, gathered for one frame.
#[derive(Clone, Default)]
pub struct Backlog {
    /// With commas between them, and no brackets.
    pub(super) events: Vec<u8>,
    pub(super) moves: Vec<Move>,
    pub(super) count: u32,
}

impl Backlog {
    /// Adds what `viewer` is told of the game's last entry. The opening has no `entry`.
    pub(crate) fn add_entry(
        &mut self,
        game: &dyn AnyMatch,
        entry: Option<&Entry>,
        viewer: Option<u8>,
    ) -> Result<(), Fault> {
        let (mut list, count) = (Vec::new(), game.event_count(viewer.map(Seat::new)));
        game.write(Shown::Events(viewer.map(Seat::new)), &mut list)?;
        let told = entry.and_then(Mover::of).and_then(|it| it.told_to(viewer, count));
        self.add(&list[1..list.len() - 1], count, told.as_slice());
        Ok(())
    }

    pub fn add_frame(&mut self, frame: &FrameText) {
        self.add(frame.events(), frame.event_count, &frame.moves);
    }

    /// The places in `moves` count from the first of `events`.
    fn add(&mut self, events: &[u8], count: u32, moves: &[Move]) {
        let before = self.count;
        let shifted = |it: &Move| Move { from: before + it.from, to: before + it.to, ..*it };
        self.moves.extend(moves.iter().map(shifted));
        if before > 0 && count > 0 {
            self.events.push(b',');
        }
        self.events.extend_from_slice(events);
        self.count += count;
    }
}

/// Gathers what watchers have missed while a match is brought up to date.
#[derive(Default)]
pub struct Missed(Vec<((Option<u8>, i64), Backlog)>);

impl Missed {
    /// Each place is a seat, and the seq up to which a watcher there has had its events.
    pub fn at(places: impl Iterator<Item = (Option<u8>, i64)>) -> Self {
        let places = std::collections::BTreeSet::from_iter(places);
        Self(places.into_iter().map(|place| (place, Backlog::default())).collect())
    }

    pub fn of(&self, place: (Option<u8>, i64)) -> Option<&Backlog> {
        self.0.iter().find(|(known, _)| *known == place).map(|(_, backlog)| backlog)
    }

    pub(crate) fn first_wanted(&self) -> u32 {
        self.0.iter().map(|((_, told), _)| (told + 1) as u32).min().unwrap_or(u32::MAX)
    }

    /// To be shown each position in turn.
    pub(crate) fn note(&mut self, game: &dyn AnyMatch, entry: Option<&Entry>) -> Result<(), Fault> {
        let mut behind = self.0.iter_mut().filter(|((_, told), _)| i64::from(game.seq()) > *told);
        behind.try_for_each(|((seat, _), backlog)| backlog.add_entry(game, entry, *seat))
    }
}
