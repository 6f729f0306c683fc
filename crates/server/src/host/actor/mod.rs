//! The matches that are in memory. Each is a task that handles one thing at a time.
//!
//! | File | Job |
//! |---|---|
//! | `inbox.rs` | Queues requests, each with its time of arrival |
//! | `task.rs` | Chooses what comes next: mail, whatever is due, or leaving memory |
//! | `handler.rs` | Handles that, and tells the viewers |
//! | `replica.rs` | Runs the referee, commits its changes, and reads the match back |

mod handler;
mod inbox;
mod inboxes;
mod replica;
mod request;
mod sweeper;
mod task;

use std::sync::Arc;

use rondel_referee::{Command, Config, FrameText, Referee};
use rondel_store::{Millis, Player};
use tokio::sync::oneshot;
use uuid::Uuid;

use super::cluster::Cluster;
use super::quotas::Quotas;
use super::uptime::Uptime;
use super::viewers::Socket;
use crate::context::Context;
use crate::errors::{Result, busy, unconfirmed};
use crate::limits::{self, Activity, Who};
pub(crate) use inbox::Inbox;
pub(super) use inboxes::Inboxes;
pub(crate) use request::{Reply, ViewRequest, Viewer, Watch};

/// How long a node leaves the bots and clocks of a match to the node that wrote to it last.
const GRACE_MS: Millis = 2000;

pub(crate) struct Matches {
    /// For every referee.
    pub config: Arc<Config>,
    context: Arc<Context>,
    inboxes: Arc<Inboxes>,
    cluster: Arc<Cluster>,
    uptime: Arc<Uptime>,
    quotas: Arc<Quotas>,
}

impl Matches {
    pub(super) fn start(
        context: &Arc<Context>,
        inboxes: Arc<Inboxes>,
        cluster: Arc<Cluster>,
        uptime: Arc<Uptime>,
        quotas: Arc<Quotas>,
    ) -> Arc<Self> {
        let config = context.settings.for_referees(context.store.node());
        let matches =
            Arc::new(Self { config, context: context.clone(), inboxes, cluster, uptime, quotas });
        context.tasks.spawn(sweeper::run(matches.clone()));
        matches
    }

    /// The match, if it is in memory. It stays there while this is held.
    pub(crate) fn awake(&self, id: Uuid) -> Option<Arc<Inbox>> {
        self.inboxes.get(id)
    }

    /// The match, which is woken if need be.
    pub(crate) fn wake(self: &Arc<Self>, id: Uuid) -> Arc<Inbox> {
        self.inboxes.get_or_add(id, |inbox| self.spawn(id, inbox, None))
    }

    /// The same, but waking it counts against the rates of the `askers`.
    pub(crate) fn wake_for(
        self: &Arc<Self>,
        id: Uuid,
        askers: impl IntoIterator<Item = Who>,
    ) -> Result<Arc<Inbox>> {
        if let Some(inbox) = self.awake(id) {
            return Ok(inbox);
        }
        askers.into_iter().try_for_each(|who| self.context.limiter.count(Activity::Replay, who))?;
        Ok(self.wake(id))
    }

    /// Takes on a match that has just been stored, which saves reading it back.
    pub(super) fn adopt(self: &Arc<Self>, referee: Box<Referee>) {
        let id = referee.stored().header.id;
        self.context.attention.note_change(referee.stored().number);
        self.inboxes.get_or_add(id, |inbox| self.spawn(id, inbox, Some(referee)));
    }

    /// Puts a command in the match's inbox. From now on no clock runs over it, on any node.
    pub(crate) fn send(
        &self,
        (id, inbox): (Uuid, &Inbox),
        player: Arc<Player>,
        command: Command,
        reply: Reply<u32>,
    ) {
        let reply = match self.cluster.note_arrival(id) {
            Some(arrival) => Reply::new(move |answer| {
                drop(arrival);
                reply.send(answer);
            }),
            None => reply,
        };
        inbox.send_command(player, command, reply);
    }

    /// Sends a command, and waits until it is durable or refused.
    pub(crate) async fn command(
        self: &Arc<Self>,
        id: Uuid,
        player: Player,
        command: Command,
    ) -> Result<u32> {
        self.command_then(id, player, command, |_| {}).await
    }

    /// The same, and calls `then` with whether it succeeded, even if nobody is waiting any more.
    pub(super) async fn command_then(
        self: &Arc<Self>,
        id: Uuid,
        player: Player,
        command: Command,
        then: impl FnOnce(bool) + Send + 'static,
    ) -> Result<u32> {
        let send = |reply: Reply<u32>| {
            let reply = Reply::new(move |answer: Result<u32>| {
                then(answer.is_ok());
                reply.send(answer);
            });
            self.send((id, &self.wake(id)), player.into(), command, reply);
        };
        self.call(send).await
    }

    pub(crate) async fn frame(&self, inbox: Arc<Inbox>, viewer: Viewer) -> Result<FrameText> {
        self.call(move |reply| inbox.send_view(ViewRequest::Frame(viewer, reply))).await
    }

    /// Waits for the reply to whatever `send` sends.
    pub(crate) async fn call<T: Send + 'static>(&self, send: impl FnOnce(Reply<T>)) -> Result<T> {
        let (sender, answer) = oneshot::channel();
        send(Reply::new(move |result| _ = sender.send(result)));
        match tokio::time::timeout(limits::REPLY, answer).await {
            Ok(Ok(result)) => result,
            _ if self.context.store.is_failing() => Err(unconfirmed()),
            _ => Err(busy()),
        }
    }

    /// Closes the socket's outbox, and takes it out of every match that it was at.
    pub(crate) fn forget_socket(&self, socket: &Socket) {
        socket.outbox.close();
        for id in socket.outbox.matches() {
            self.inboxes.notify(id, |updates| updates.viewers.closed.push(socket.id()));
        }
    }

    /// Ends every task, once it has finished what it is handling.
    pub(crate) fn close(&self) {
        self.inboxes.close();
    }

    fn spawn(self: &Arc<Self>, id: Uuid, inbox: Arc<Inbox>, referee: Option<Box<Referee>>) {
        self.context.tasks.spawn(task::Task::new(self.clone(), id, inbox, referee).run());
    }
}
