//! What a match's inbox takes.

use std::sync::Arc;

use rondel_protocol::{ChatLine, Error, Frame, Json, SeatChange};
use rondel_store::Player;
use uuid::Uuid;

use super::Outbox;
use crate::errors::Result;

pub(crate) type Reply<T> = Box<dyn FnOnce(Result<T>) + Send>;

/// Who wants to see a match, and from which seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub player: Option<Uuid>,
    pub seat: Option<u8>,
}

/// What a player can do to a match. Each is answered with a seq, once it is durable.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Answer { seat: u8, ask: u32, command: Json },
    Resign { seat: u8 },
    Return { seat: u8 },
    Pause(bool),
    Seats(SeatChange),
    Start,
    Leave,
    Cancel,
}

pub(crate) enum Notice {
    SocketClosed,
    Renamed(Player),
    Rematch(Uuid),
}

pub(crate) enum Request {
    Command { player: Player, command: Command, reply: Reply<u32> },
    Join { player: Player, code: Option<String>, reply: Reply<u8> },
    Frame { viewer: Viewer, reply: Reply<Frame> },
    Watch { viewer: Viewer, since: Option<i64>, outbox: Arc<Outbox>, reply: Reply<()> },
    Unwatch { seat: Option<u8>, outbox: Arc<Outbox>, reply: Reply<()> },
    Enter { player: Option<Uuid>, outbox: Arc<Outbox>, reply: Reply<()> },
    Exit { outbox: Arc<Outbox>, reply: Reply<()> },
    Say { player: Player, text: String, reply: Reply<ChatLine> },
    Notice(Notice),
}

impl Request {
    pub(super) fn refuse(self, error: Error) {
        match self {
            Self::Command { reply, .. } => reply(Err(error)),
            Self::Join { reply, .. } => reply(Err(error)),
            Self::Frame { reply, .. } => reply(Err(error)),
            Self::Watch { reply, .. }
            | Self::Unwatch { reply, .. }
            | Self::Enter { reply, .. }
            | Self::Exit { reply, .. } => reply(Err(error)),
            Self::Say { reply, .. } => reply(Err(error)),
            Self::Notice(_) => {}
        }
    }
}
