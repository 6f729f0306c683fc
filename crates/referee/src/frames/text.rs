//! A frame as the text that is sent, whose events can still be exchanged for others.

use std::ops::Range;

use bytes::Bytes;
use rondel_protocol::Move;
use serde::Serialize;
use smallvec::SmallVec;

use super::Backlog;

/// A whole `frame` message. Viewers share one copy of it.
#[derive(Clone)]
pub struct FrameText {
    pub seat: Option<u8>,
    pub text: Bytes,
    /// Between the brackets.
    pub(super) events: Range<usize>,
    pub(super) event_count: u32,
    pub(super) moves: SmallVec<[Move; 1]>,
    /// Where the list of moves begins, with its comma and name, or would.
    pub(super) moves_at: usize,
    /// The same for the list of seats, which comes next and last.
    pub(super) seats_at: usize,
}

impl FrameText {
    /// With commas between them, and no brackets.
    pub(super) fn events(&self) -> &[u8] {
        &self.text[self.events.clone()]
    }

    /// The size of the parts that pile up when frames are merged.
    pub fn backlog_bytes(&self) -> usize {
        self.events.len() + size_of_val(&self.moves[..])
    }

    /// The whole field, or nothing.
    pub fn seats(&self) -> &[u8] {
        &self.text[self.seats_at..self.text.len() - 1]
    }

    /// The same frame with other events and moves.
    pub fn with_backlog(&self, backlog: &Backlog) -> Self {
        self.with(backlog, self.seats())
    }

    /// The same, and with other `seats`, as that method gives them.
    pub fn with(&self, Backlog { events, moves, count }: &Backlog, seats: &[u8]) -> Self {
        let (head, middle) =
            (&self.text[..self.events.start], &self.text[self.events.end..self.moves_at]);
        let mut out = Writer([head, events, middle].concat());
        let moves_at = out.0.len();
        out.moves(moves);
        Self {
            seat: self.seat,
            events: head.len()..head.len() + events.len(),
            event_count: *count,
            moves: moves[..].into(),
            moves_at,
            seats_at: out.0.len(),
            text: [&out.0, seats, b"}"].concat().into(),
        }
    }

    /// A frame with nothing but a view, for tests of what carries frames.
    #[doc(hidden)]
    pub fn sample(seat: u8, view: u32, events: &[&str], moves: &[Move], seats: &str) -> Self {
        let head = format!(r#"{{"view":{view},"events":["#);
        let (text, end) = (Bytes::from(format!("{head}]}}")), head.len());
        let (events, count) = (events.join(",").into_bytes(), events.len() as u32);
        let (moves_at, seats_at) = (end + 1, end + 1);
        let (seat, none) = (Some(seat), SmallVec::new());
        Self { seat, text, events: end..end, event_count: 0, moves: none, moves_at, seats_at }
            .with(&Backlog { events, moves: moves.to_vec(), count }, seats.as_bytes())
    }
}

pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    pub(super) fn text(&mut self, text: &str) -> &mut Vec<u8> {
        self.0.extend_from_slice(text.as_bytes());
        &mut self.0
    }

    pub(super) fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) {
        serde_json::to_writer(self.text(name), value).expect("the protocol's types are JSON");
    }

    pub(super) fn moves(&mut self, moves: &[Move]) {
        if !moves.is_empty() {
            self.field(r#","moves":"#, moves);
        }
    }
}
