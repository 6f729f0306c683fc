//! The one place where frames are made.
//!
//! A frame is written straight into its text, in the shape of [`rondel_protocol::Frame`]. Building
//! that first would mean an allocation for each part, and a second reading of the view.

use std::cell::Cell;
use std::ops::Range;

use bytes::Bytes;
use rondel_engine::erased::{AnyMatch, Shown};
use rondel_engine::{Fault, Seat, Seats};
use rondel_model::{Entry, Millis, Orders, Status, StoredMatch};
use rondel_protocol::{MatchResult, RunningClock, SeatInfo};
use smallvec::SmallVec;

use super::text::Writer;
use super::{FrameText, Mover, ViewCache};
use crate::errors::for_the_log;
use crate::roster::{is_played_by_bot, is_too_long, wire_status};
use crate::state::State;

/// A moment of a match, now or in its history.
pub(crate) struct Moment<'a> {
    stored: &'a StoredMatch,
    status: Status,
    /// Absent before the start and after a failure.
    game: Option<&'a dyn AnyMatch>,
    clocks: SmallVec<[RunningClock; 2]>,
    paused: bool,
    /// Of the last entry.
    mover: Option<Mover>,
    /// A history has none.
    orders: Option<&'a Orders>,
    /// The seats for which an order is about to answer.
    ordered: Seats,
    views: &'a ViewCache,
}

impl<'a> Moment<'a> {
    pub(crate) fn present(state: &'a State, now: Millis) -> Self {
        let (stored, status, paused) = (&state.stored, state.status(), state.is_paused());
        let people = (0..).zip(&stored.seats).filter(|(_, row)| !is_played_by_bot(row));
        let timed = people.filter(|_| status == Status::Playing && !paused);
        let clocks = timed.filter_map(|(seat, _)| state.clocks.read(seat, now)).collect();
        let (game, views) = (state.game.as_deref(), &state.views);
        let mover = state.last_mover.filter(|_| game.is_some());
        let orders = (status == Status::Playing).then_some(&stored.orders);
        let ordered = state.ordered.keys().filter(|_| !paused).map(|it| Seat::new(*it)).collect();
        Self { stored, status, game, clocks, paused, mover, orders, ordered, views }
    }

    pub(crate) fn past(
        stored: &'a StoredMatch,
        game: &'a dyn AnyMatch,
        entry: Option<&Entry>,
        views: &'a ViewCache,
    ) -> Self {
        let status = game.outcome().map_or(Status::Playing, |_| Status::Finished);
        let (clocks, mover) = (SmallVec::new(), entry.and_then(Mover::of));
        Self {
            stored,
            status,
            game: Some(game),
            clocks,
            paused: false,
            mover,
            orders: None,
            ordered: Seats::default(),
            views,
        }
    }

    /// The frame of the viewer in `seat`, with the last entry's events.
    pub(crate) fn frame(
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
        let event_count = self.game.map_or(0, |game| game.event_count(seat.map(Seat::new)));
        let told = self.mover.and_then(|it| it.told_to(seat, event_count));
        let (moves, moves_at) = (SmallVec::from_iter(told), out.0.len());
        out.moves(&moves);
        let seats_at = out.0.len();
        if let Some(seats) = seats {
            out.field(r#","seats":"#, seats);
        }
        let text = Bytes::copy_from_slice(out.text("}"));
        SCRATCH.set(out.0);
        Ok(FrameText { seat, text, events, event_count, moves, moves_at, seats_at })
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
            Some(game) => self.views.write(game, Shown::Events(viewer), &mut out.0)?,
            None => _ = out.text("[]"),
        }
        let events = list + 1..out.0.len() - 1;
        // Its player is not called to a turn that is over at once. The others must see no difference.
        let answered = viewer.filter(|seat| self.ordered.contains(*seat));
        let waiting = playing.iter().flat_map(|game| game.waiting().without(answered));
        out.field(r#","waiting":"#, &SmallVec::<[Seat; 8]>::from_iter(waiting)[..]);
        let outcome = game.and_then(|game| game.outcome());
        out.field(r#","result":"#, &outcome.map(|it| MatchResult { ranks: it.ranks().to_vec() }));
        self.write_ask(out, playing.zip(viewer).filter(|_| answered.is_none()))?;
        if let Some(orders) = self.orders.zip(seat).and_then(|(all, seat)| all.0.get(&seat)) {
            out.text(r#","orders":"#);
            out.text(orders);
        }
        if !clocks.is_empty() {
            out.field(r#","clocks":"#, &clocks[..]);
        }
        let taking_back = playing.filter(|_| !stored.header.is_competitive()).zip(viewer);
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
        let Err(fault) = self.views.write(game, Shown::View(viewer), &mut out.0) else { return };
        out.0.truncate(start);
        out.text(r#"null,"view_failed":true"#);
        if !self.views.has_logged_failure.replace(true) {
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
        self.views.write(game, Shown::Kind(seat), out.text(r#","kind":"#))?;
        out.field(r#","optional":"#, &head.optional);
        out.field(r#","remaining_ms":"#, &clock.map(|clock| clock.remaining_ms));
        self.views.write(game, Shown::Choices(seat), out.text(r#","choices":"#))?;
        self.views.write(game, Shown::Default(seat), out.text(r#","default":"#))?;
        self.views.write(game, Shown::Forms(seat), out.text(r#","forms":"#))?;
        let without_values = out.0.len();
        self.views.write(game, Shown::Values(seat), out.text(r#","values":"#))?;
        if out.0.ends_with(b":null") {
            out.0.truncate(without_values);
        }
        out.text("}");
        Ok(())
    }
}
