//! The one place where frames are made. Only a view and events with an audience get into one.
//!
//! A frame is written straight into its text, in the shape of [`rondel_protocol::Frame`]. Building
//! that first would mean an allocation for each part, and a second reading of the view.

use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rondel_engine::erased::{AnyMatch, Shown};
use rondel_engine::{Fault, Seat};
use rondel_protocol::{MatchResult, Move, RunningClock, SeatInfo};
use rondel_store::{Status, StoredMatch};
use serde::Serialize;
use smallvec::SmallVec;
use tungstenite::Bytes;

use super::backlog::{Backlog, Mover};
use super::outbox::WatchKey;
use super::quotas::is_too_long;
use super::roster::wire_status;
use crate::errors::for_the_log;

/// A moment of a match, now or in its history.
pub(super) struct Moment<'a> {
    pub stored: &'a StoredMatch,
    pub status: Status,
    /// Absent before the start and after a failure.
    pub game: Option<&'a dyn AnyMatch>,
    pub clocks: SmallVec<[RunningClock; 2]>,
    pub paused: bool,
    /// Of the last entry.
    pub mover: Option<Mover>,
    /// Set once a view that fails has been logged.
    pub has_logged_view: &'a AtomicBool,
}

/// A whole `frame` message. Viewers share one copy of it.
#[derive(Clone)]
pub(crate) struct FrameText {
    pub key: WatchKey,
    pub text: Bytes,
    /// Between the brackets.
    events: Range<usize>,
    pub moves: SmallVec<[Move; 1]>,
    /// Where the list of moves begins, with its comma and name, or would.
    tail: usize,
    /// The same for the list of seats, which comes next and last.
    seats: usize,
}

impl Moment<'_> {
    /// The frame of the viewer in `seat`, with the last entry's events.
    pub(super) fn frame(
        &self,
        seat: Option<u8>,
        seats: Option<&[SeatInfo]>,
    ) -> Result<FrameText, Fault> {
        thread_local! {
            /// Text that grows in a new buffer is moved several times on the way.
            static SCRATCH: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
        }
        let mut out = Writer(SCRATCH.take());
        out.0.clear();
        let events = self.write(&mut out, seat)?;
        let told = self.mover.and_then(|it| it.told_to(seat, &out.0[events.clone()]));
        let (moves, tail) = (SmallVec::from_iter(told), out.0.len());
        out.moves(&moves);
        let seats_at = out.0.len();
        if let Some(seats) = seats {
            out.field(r#","seats":"#, seats);
        }
        let text = Bytes::copy_from_slice(out.text("}"));
        SCRATCH.set(out.0);
        let key = (self.stored.header.id, seat);
        Ok(FrameText { key, text, events, moves, tail, seats: seats_at })
    }

    /// Returns where the events are.
    fn write(&self, out: &mut Writer, seat: Option<u8>) -> Result<Range<usize>, Fault> {
        let Self { stored, status, game, ref clocks, paused, .. } = *self;
        let (viewer, playing) = (seat.map(Seat::new), game.filter(|_| status == Status::Playing));
        let mut id = uuid::Uuid::encode_buffer();
        out.text(r#"{"type":"frame","match":""#);
        out.text(stored.header.id.hyphenated().encode_lower(&mut id));
        out.field(r#"","seat":"#, &seat);
        out.field(r#","seq":"#, &game.map_or(stored.progress.seq, |game| game.seq()));
        out.field(r#","status":"#, &wire_status(status));
        match game {
            Some(game) => self.write_view(out, game, viewer),
            None => _ = out.text(r#","view":null"#),
        }
        let list = out.text(r#","events":"#).len();
        match game {
            Some(game) => game.write(Shown::Events(viewer), &mut out.0)?,
            None => _ = out.text("[]"),
        }
        let events = list + 1..out.0.len() - 1;
        let waiting = playing.iter().flat_map(|game| game.waiting());
        out.field(r#","waiting":"#, &SmallVec::<[Seat; 8]>::from_iter(waiting)[..]);
        let outcome = game.and_then(|game| game.outcome());
        out.field(r#","result":"#, &outcome.map(|it| MatchResult { ranks: it.ranks().to_vec() }));
        self.write_ask(out, playing.zip(viewer))?;
        if !clocks.is_empty() {
            out.field(r#","clocks":"#, &clocks[..]);
        }
        let taking_back = playing.filter(|_| !stored.header.rated).zip(viewer);
        for (is_so, flag) in [
            (stored.header.practice.is_some(), r#","practice":true"#),
            (paused, r#","paused":true"#),
            (
                taking_back.is_some_and(|(it, seat)| it.can_take_back(seat)),
                r#","can_take_back":true"#,
            ),
            (status == Status::Abandoned && is_too_long(stored), r#","too_long":true"#),
        ] {
            if is_so {
                out.text(flag);
            }
        }
        if let Some(failure) = stored.progress.failure.as_ref().filter(|_| status == Status::Failed)
        {
            out.field(r#","failed_entry":"#, &failure.entry);
        }
        Ok(events)
    }

    /// A view changes nothing, so its failure is that viewer's alone.
    fn write_view(&self, out: &mut Writer, game: &dyn AnyMatch, viewer: Option<Seat>) {
        let start = out.text(r#","view":"#).len();
        let Err(fault) = game.write(Shown::View(viewer), &mut out.0) else { return };
        out.0.truncate(start);
        out.text(r#"null,"view_failed":true"#);
        if !self.has_logged_view.swap(true, Relaxed) {
            let (header, entry) = (&self.stored.header, fault.entry);
            let (seat, (cause, traceback)) = (viewer.map(Seat::number), for_the_log(&fault.cause));
            let (id, game) = (header.id, &header.game);
            tracing::error!(r#match = %id, game, entry, seat, cause, traceback, "a view failed");
        }
    }

    fn write_ask(&self, out: &mut Writer, to: Option<(&dyn AnyMatch, Seat)>) -> Result<(), Fault> {
        let Some(((game, seat), head)) = to.zip(to.and_then(|(game, seat)| game.ask(seat))) else {
            out.text(r#","ask":null"#);
            return Ok(());
        };
        let clock = self.clocks.iter().find(|clock| clock.seat == seat.number());
        out.field(r#","ask":{"id":"#, &head.id);
        game.write(Shown::Kind(seat), out.text(r#","kind":"#))?;
        out.field(r#","optional":"#, &head.optional);
        out.field(r#","remaining_ms":"#, &clock.map(|clock| clock.remaining_ms));
        game.write(Shown::Choices(seat), out.text(r#","choices":"#))?;
        game.write(Shown::Default(seat), out.text(r#","default":"#))?;
        game.write(Shown::Forms(seat), out.text(r#","forms":"#))?;
        out.text("}");
        Ok(())
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn text(&mut self, text: &str) -> &mut Vec<u8> {
        self.0.extend_from_slice(text.as_bytes());
        &mut self.0
    }

    fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) {
        serde_json::to_writer(self.text(name), value).expect("the protocol's types are JSON");
    }

    fn moves(&mut self, moves: &[Move]) {
        if !moves.is_empty() {
            self.field(r#","moves":"#, moves);
        }
    }
}

impl FrameText {
    /// With commas between them, and no brackets.
    pub(super) fn events(&self) -> &[u8] {
        &self.text[self.events.clone()]
    }

    /// The whole field, or nothing.
    pub(super) fn seats(&self) -> &[u8] {
        &self.text[self.seats..self.text.len() - 1]
    }

    /// The same frame with other events and moves.
    pub(super) fn with_backlog(&self, backlog: &Backlog) -> Self {
        self.with(backlog, self.seats())
    }

    /// The same, and with other `seats`, as that method gives them.
    pub(super) fn with(&self, Backlog { events, moves, .. }: &Backlog, seats: &[u8]) -> Self {
        let (head, middle) =
            (&self.text[..self.events.start], &self.text[self.events.end..self.tail]);
        let mut out = Writer([head, events, middle].concat());
        let tail = out.0.len();
        out.moves(moves);
        Self {
            key: self.key,
            events: head.len()..head.len() + events.len(),
            moves: moves[..].into(),
            tail,
            seats: out.0.len(),
            text: [&out.0, seats, b"}"].concat().into(),
        }
    }

    #[cfg(test)]
    pub(super) fn sample(seat: u8, view: u32, events: &str, seats: &str) -> Self {
        let head = format!(r#"{{"view":{view},"events":["#);
        let text = Bytes::from(format!("{head}]}}"));
        let (key, end) = ((uuid::Uuid::nil(), Some(seat)), head.len());
        let mut backlog = Backlog::default();
        backlog.add(events.as_bytes(), &[]);
        Self { key, text, events: end..end, moves: SmallVec::new(), tail: end + 1, seats: end + 1 }
            .with(&backlog, seats.as_bytes())
    }
}
