//! The matches that are in memory, and the ways to reach them.

use std::sync::Arc;

use rondel_store::PATIENCE;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::actor::Actor;
use super::bell::{Bell, Tidings};
use super::live::Live;
use super::{Host, Reply, Request};
use crate::errors::{Result, unconfirmed};
use crate::limits::{self, Activity, Who};

/// Requests are boxed because a channel allocates room for many at once, even while it is idle.
pub(super) type Inbox = mpsc::Receiver<Box<Request>>;

#[derive(Clone)]
pub(crate) struct Resident {
    sender: mpsc::Sender<Box<Request>>,
    pub(super) bell: Arc<Bell>,
}

impl Resident {
    /// It waits only for room in the inbox.
    pub(crate) async fn send(self, request: Request) {
        let _ = self.sender.send_timeout(Box::new(request), PATIENCE).await;
    }
}

impl Host {
    /// Puts a request in the match's inbox, and wakes the match if need be.
    pub(crate) async fn send(self: &Arc<Self>, id: Uuid, request: Request) {
        self.wake(id, None).send(request).await;
    }

    /// The match, if it is in memory. It stays there while this is held.
    pub(crate) fn awake(&self, id: Uuid) -> Option<Resident> {
        self.resident.lock().get(&id).filter(|it| !it.sender.is_closed()).cloned()
    }

    /// Counts a replay against the sender of a request that is about to wake the match.
    pub(crate) fn count_waking(
        &self,
        id: Uuid,
        payers: impl IntoIterator<Item = Who>,
    ) -> Result<()> {
        if self.awake(id).is_some() {
            return Ok(());
        }
        payers.into_iter().try_for_each(|who| self.limiter.count(Activity::Replay, who))
    }

    /// Sends a request and waits for its reply.
    pub(crate) async fn call<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Result<T> {
        let (sender, answer) = oneshot::channel();
        self.send(id, request(Reply::new(move |result| _ = sender.send(result)))).await;
        match tokio::time::timeout(limits::REPLY, answer).await {
            Ok(Ok(result)) => result,
            _ => Err(unconfirmed()),
        }
    }

    /// Has the match count who is there, because a socket has closed.
    pub(crate) fn recount(&self, id: Uuid) {
        self.ring(id, |_| {});
    }

    /// A match that is not in memory needs no tidings, since it is read afresh when it wakes.
    pub(super) fn ring(&self, id: Uuid, tell: impl FnOnce(&mut Tidings)) {
        if let Some(resident) = self.resident.lock().get(&id) {
            resident.bell.ring(tell);
        }
    }

    pub(super) fn ring_attended(&self, tell: impl Fn(&mut Tidings)) {
        self.attended().into_iter().for_each(|id| self.ring(id, &tell));
    }

    pub(super) fn attended(&self) -> Vec<Uuid> {
        let resident = self.resident.lock();
        resident.iter().filter(|(_, it)| it.bell.is_attended()).map(|(id, _)| *id).collect()
    }

    pub(super) fn hint(&self, revisions: &[(Uuid, i64)]) {
        let resident = self.resident.lock();
        for (id, revision) in revisions {
            resident.get(id).into_iter().for_each(|it| it.bell.hint(*revision));
        }
    }

    /// `live` saves a new match from being read back.
    pub(super) fn wake(self: &Arc<Self>, id: Uuid, live: Option<Live>) -> Resident {
        let mut residents = self.resident.lock();
        if let Some(resident) = residents.get(&id).filter(|it| !it.sender.is_closed()) {
            return resident.clone();
        }
        let (sender, inbox) = mpsc::channel(limits::INBOX);
        let resident = Resident { sender, bell: Arc::default() };
        residents.insert(id, resident.clone());
        self.tasks.spawn(Actor::new(self.clone(), id, resident.bell.clone(), live).run(inbox));
        resident
    }

    /// Takes a match out of memory, unless a request is in its inbox or on its way there.
    pub(super) fn release(&self, id: Uuid, inbox: &Inbox) -> bool {
        let mut resident = self.resident.lock();
        let unused = inbox.sender_strong_count() == 1 && inbox.is_empty();
        if unused {
            resident.remove(&id);
        }
        unused
    }
}
