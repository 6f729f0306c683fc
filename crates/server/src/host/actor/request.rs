//! What a match's task is asked, and how it answers.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rondel_engine::Fault;
use rondel_protocol::Code;
use rondel_referee::{Backlog, BotMove, FrameText, Request};
use uuid::Uuid;

use crate::errors::Result;
use crate::host::viewers::{Socket, SocketId, ViewerUpdates, WatchId};
use crate::limits::{Address, Who};

/// Where a request's answer goes. One that is dropped unanswered says `unavailable`.
pub(crate) struct Reply<T>(Option<Box<Deliver<T>>>);

type Deliver<T> = dyn FnOnce(Result<T>) + Send;

impl<T> Reply<T> {
    pub(crate) fn new(deliver: impl FnOnce(Result<T>) + Send + 'static) -> Self {
        Self(Some(Box::new(deliver)))
    }

    pub(in crate::host) fn send(mut self, result: Result<T>) {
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

impl Viewer {
    /// Whose share of a pool they use. New guests cost nothing, so only a seat, which must have been
    /// checked, gives a viewer a share apart from their address's.
    pub(in crate::host) fn who(self, from: Address) -> Who {
        self.seat.and(self.player).map_or(Who::Address(from), Who::Player)
    }
}

/// A request that changes nothing in the match.
pub(crate) enum ViewRequest {
    Frame(Viewer, Reply<FrameText>),
    Watch(Watch, Reply<()>),
    Unwatch(SocketId, Option<u8>, Reply<()>),
    Enter(Socket, Reply<()>),
    Exit(SocketId, Reply<()>),
}

impl ViewRequest {
    pub(super) fn refuse(self, error: rondel_protocol::Error) {
        match self {
            Self::Frame(_, reply) => reply.send(Err(error)),
            Self::Watch(_, reply)
            | Self::Unwatch(.., reply)
            | Self::Enter(_, reply)
            | Self::Exit(_, reply) => {
                reply.send(Err(error));
            }
        }
    }
}

pub(crate) struct Watch {
    pub socket: Socket,
    pub seat: Option<u8>,
    /// The first frame has the events after this seq.
    pub since: Option<i64>,
    /// Who pays for finding those, if the watcher is a spectator.
    pub from: Address,
}

/// All that a match's task takes from its inbox.
pub(super) enum Mail {
    /// It is answered with a seq once it is durable.
    Command(Arc<Request>, Reply<u32>),
    View(Box<ViewRequest>),
    Updates(Box<PendingUpdates>),
    /// The results of work that the task has set going.
    BotMove(Box<BotMove>),
    Backlog(Box<FoundBacklog>),
}

/// What has happened outside the match. Even with none of it set, the match looks at its revision
/// and counts who is there.
#[derive(Default)]
pub(in crate::host) struct PendingUpdates {
    /// Something has changed that has no revision, such as a name.
    pub reread: bool,
    pub viewers: ViewerUpdates,
}

pub(super) struct FoundBacklog {
    pub watch: WatchId,
    pub seqs: RangeInclusive<i64>,
    pub found: Result<Result<Backlog, Fault>>,
}
