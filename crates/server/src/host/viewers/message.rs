//! A message that waits to be written to a socket.

use rondel_protocol::ToClient;
use rondel_referee::{Backlog, FrameText};
use tungstenite::Bytes;

pub(crate) enum OutgoingMessage {
    Frame(MergedFrame),
    /// JSON of which many sockets share one copy.
    Shared(Bytes),
    Other(Box<ToClient>),
}

impl From<ToClient> for OutgoingMessage {
    fn from(message: ToClient) -> Self {
        Self::Other(Box::new(message))
    }
}

impl OutgoingMessage {
    /// Unless it is text already.
    pub(crate) fn message(&self) -> Option<&ToClient> {
        if let Self::Other(message) = self { Some(message) } else { None }
    }

    pub(crate) fn into_text(self) -> Bytes {
        match self {
            Self::Frame(merged) => merged.into_frame().text,
            Self::Shared(text) => text,
            Self::Other(message) => to_text(&message),
        }
    }
}

pub(super) fn to_text(message: &ToClient) -> Bytes {
    serde_json::to_vec(message).expect("the protocol's types are JSON").into()
}

/// The latest of several frames for one viewer, with the events and seats of those that it replaced.
pub(crate) struct MergedFrame {
    latest: FrameText,
    replaced: Option<Box<Replaced>>,
}

/// As [`FrameText`] gives them.
#[derive(Default)]
struct Replaced {
    backlog: Backlog,
    seats: Vec<u8>,
    bytes: usize,
}

impl Replaced {
    fn add(&mut self, frame: &FrameText) {
        self.backlog.add_frame(frame);
        self.bytes += frame.backlog_bytes();
        if !frame.seats().is_empty() {
            frame.seats().clone_into(&mut self.seats);
        }
    }
}

impl MergedFrame {
    pub(super) fn new(first: FrameText) -> Self {
        Self { latest: first, replaced: None }
    }

    pub(super) fn add(&mut self, later: FrameText) {
        self.replaced.get_or_insert_default().add(&std::mem::replace(&mut self.latest, later));
    }

    /// How much has piled up.
    pub(super) fn backlog_bytes(&self) -> usize {
        self.replaced.as_ref().map_or(0, |all| all.bytes)
    }

    pub(super) fn into_frame(self) -> FrameText {
        let Some(mut all) = self.replaced else { return self.latest };
        all.add(&self.latest);
        self.latest.with(&all.backlog, &all.seats)
    }
}
