//! A message that waits to be written to a socket.

use rondel_protocol::ToClient;
use tungstenite::Bytes;

use super::backlog::Backlog;
use super::frames::FrameText;

pub(crate) enum Letter {
    /// With what is left of the frames that it has replaced.
    Frame(FrameText, Option<Box<Overtaken>>),
    Other(Box<ToClient>),
}

/// As [`FrameText`] gives them.
#[derive(Default)]
pub(crate) struct Overtaken {
    backlog: Backlog,
    seats: Vec<u8>,
}

impl Overtaken {
    fn add(&mut self, frame: &FrameText) {
        self.backlog.add(frame.events(), &frame.moves);
        if !frame.seats().is_empty() {
            frame.seats().clone_into(&mut self.seats);
        }
    }
}

impl From<ToClient> for Letter {
    fn from(message: ToClient) -> Self {
        Self::Other(Box::new(message))
    }
}

impl Letter {
    /// Unless it is a frame.
    pub(crate) fn message(&self) -> Option<&ToClient> {
        if let Self::Other(message) = self { Some(message) } else { None }
    }

    /// Puts a later frame in the place of this one, whose events and seats go with it.
    pub(super) fn overtake(&mut self, later: FrameText) {
        let Self::Frame(frame, overtaken) = self else { unreachable!("only frames are merged") };
        overtaken.get_or_insert_default().add(&std::mem::replace(frame, later));
    }

    pub(crate) fn into_text(self) -> Bytes {
        match self {
            Self::Frame(frame, None) => frame.text,
            Self::Frame(frame, Some(mut all)) => {
                all.add(&frame);
                frame.with(&all.backlog, &all.seats).text
            }
            Self::Other(message) => serde_json::to_vec(&message).expect("it is JSON").into(),
        }
    }
}
