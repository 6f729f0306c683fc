//! What a match's inbox takes.

use std::sync::Arc;

use rondel_protocol::{ChatLine, Code, Json, SeatChange, TermsChange};
use rondel_store::Player;
use uuid::Uuid;

use super::Outbox;
use super::frames::FrameText;
use crate::errors::Result;

/// Where a request's answer goes. One that is dropped unanswered says `unavailable`.
pub(crate) struct Reply<T>(Option<Box<Deliver<T>>>);

type Deliver<T> = dyn FnOnce(Result<T>) + Send;

impl<T> Reply<T> {
    pub(crate) fn new(deliver: impl FnOnce(Result<T>) + Send + 'static) -> Self {
        Self(Some(Box::new(deliver)))
    }

    pub(super) fn send(mut self, result: Result<T>) {
        if let Some(deliver) = self.0.take() {
            deliver(result);
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        if let Some(deliver) = self.0.take() {
            deliver(Err(Code::Unavailable.because("the match did not answer; try again")));
        }
    }
}

/// Who wants to see a match, and from which seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub player: Option<Uuid>,
    pub seat: Option<u8>,
}

/// What a player can do to a match. Each is answered with a seq, once it is durable.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Answer {
        seat: u8,
        ask: u32,
        command: Json,
    },
    Resign {
        seat: u8,
    },
    Return {
        seat: u8,
    },
    Takeback {
        seat: u8,
        seq: u32,
        wanted: bool,
    },
    Pause(bool),
    Decline,
    Seats(SeatChange),
    Terms(Box<TermsChange>),
    Start,
    Leave,
    Cancel,
    /// The player is going for good. No route gives this or the next.
    Withdraw,
    /// The player is a guest who is signing in to this account.
    HandOver(Box<Player>),
}

pub(crate) enum Request {
    Command { player: Arc<Player>, command: Command, reply: Reply<u32> },
    Join { player: Player, code: Option<String>, reply: Reply<u8> },
    Frame { viewer: Viewer, reply: Reply<FrameText> },
    Watch { viewer: Viewer, since: Option<i64>, outbox: Arc<Outbox>, reply: Reply<()> },
    Unwatch { seat: Option<u8>, outbox: Arc<Outbox>, reply: Reply<()> },
    Enter { player: Option<Uuid>, outbox: Arc<Outbox>, reply: Reply<()> },
    Exit { outbox: Arc<Outbox>, reply: Reply<()> },
    Say { player: Player, text: String, reply: Reply<ChatLine> },
}
