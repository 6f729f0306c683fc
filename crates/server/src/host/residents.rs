//! The matches that are in memory, and the ways to reach them.

use std::sync::Arc;

use tokio::sync::oneshot;
use uuid::Uuid;

use super::actor::Actor;
use super::inbox::{Inbox, Tidings};
use super::live::Live;
use super::{Host, Reply, Request};
use crate::errors::{Result, unconfirmed};
use crate::limits::{self, Activity, Who};

impl Host {
    /// Puts a request in the match's inbox, and wakes the match if need be.
    pub(crate) async fn send(self: &Arc<Self>, id: Uuid, request: Request) {
        self.wake(id, None).send(request).await;
    }

    /// The match, if it is in memory. It stays there while this is held.
    pub(crate) fn awake(&self, id: Uuid) -> Option<Arc<Inbox>> {
        self.resident.lock().get(&id).filter(|it| !it.is_closed()).cloned()
    }

    /// The match. If that takes waking it, a replay is counted against the `payers`.
    pub(crate) fn reach(
        self: &Arc<Self>,
        id: Uuid,
        payers: impl IntoIterator<Item = Who>,
    ) -> Result<Arc<Inbox>> {
        if let Some(awake) = self.awake(id) {
            return Ok(awake);
        }
        payers.into_iter().try_for_each(|who| self.limiter.count(Activity::Replay, who))?;
        Ok(self.wake(id, None))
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
            resident.ring(tell);
        }
    }

    pub(super) fn ring_attended(&self, tell: impl Fn(&mut Tidings)) {
        self.attended().into_iter().for_each(|id| self.ring(id, &tell));
    }

    pub(super) fn attended(&self) -> Vec<Uuid> {
        let resident = self.resident.lock();
        resident.iter().filter(|(_, it)| it.is_attended()).map(|(id, _)| *id).collect()
    }

    pub(super) fn hint(&self, revisions: &[(Uuid, i64)]) {
        let resident = self.resident.lock();
        for (id, revision) in revisions {
            resident.get(id).into_iter().for_each(|it| it.hint(*revision));
        }
    }

    /// `live` saves a new match from being read back.
    pub(super) fn wake(self: &Arc<Self>, id: Uuid, live: Option<Live>) -> Arc<Inbox> {
        let mut residents = self.resident.lock();
        if let Some(resident) = residents.get(&id).filter(|it| !it.is_closed()) {
            return resident.clone();
        }
        let inbox = Arc::new(Inbox::new());
        residents.insert(id, inbox.clone());
        self.tasks.spawn(Actor::new(self.clone(), id, inbox.clone(), live).run());
        inbox
    }

    /// Takes a match out of memory, unless a request is in its inbox or on its way there.
    pub(super) fn release(&self, id: Uuid, inbox: &Arc<Inbox>) -> bool {
        let mut resident = self.resident.lock();
        // One is in the list, and one is the match's own.
        let unused = Arc::strong_count(inbox) == 2 && inbox.is_empty();
        if unused {
            resident.remove(&id);
        }
        unused
    }
}
