//! The inboxes of the matches that are in memory.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use rondel_store::Millis;
use uuid::Uuid;

use super::Inbox;
use super::request::PendingUpdates;

/// An inbox is cloned only under the lock, which is how an idle match knows that it can go.
#[derive(Default)]
pub(in crate::host) struct Inboxes(Mutex<HashMap<Uuid, Arc<Inbox>>>);

impl Inboxes {
    /// A match that is not in memory needs no updates, since it is read afresh when it wakes.
    pub(in crate::host) fn notify(&self, id: Uuid, add: impl FnOnce(&mut PendingUpdates)) {
        if let Some(inbox) = self.0.lock().get(&id) {
            inbox.notify(add);
        }
    }

    pub(in crate::host) fn notify_attended(&self, add: impl Fn(&mut PendingUpdates)) {
        self.attended().into_iter().for_each(|id| self.notify(id, &add));
    }

    /// The matches that have watchers or a room.
    pub(in crate::host) fn attended(&self) -> Vec<Uuid> {
        self.0.lock().iter().filter(|(_, it)| it.is_attended()).map(|(id, _)| *id).collect()
    }

    /// Tells matches of revisions that the store has.
    pub(in crate::host) fn hint(&self, revisions: &[(Uuid, i64)]) {
        let all = self.0.lock();
        for (id, revision) in revisions {
            all.get(id).into_iter().for_each(|it| it.hint(*revision));
        }
    }

    pub(super) fn get(&self, id: Uuid) -> Option<Arc<Inbox>> {
        self.0.lock().get(&id).filter(|it| !it.is_closed()).cloned()
    }

    /// A new inbox is first given to `start`.
    pub(super) fn get_or_add(&self, id: Uuid, start: impl FnOnce(Arc<Inbox>)) -> Arc<Inbox> {
        let mut all = self.0.lock();
        if let Some(inbox) = all.get(&id).filter(|it| !it.is_closed()) {
            return inbox.clone();
        }
        let inbox = Arc::<Inbox>::default();
        all.insert(id, inbox.clone());
        start(inbox.clone());
        inbox
    }

    /// Returns false, and keeps the inbox, if a request is in it or on its way there.
    pub(super) fn remove_unused(&self, id: Uuid, inbox: &Arc<Inbox>) -> bool {
        let mut all = self.0.lock();
        // One is in the map, and one is the match's own.
        let is_unused = Arc::strong_count(inbox) == 2 && !inbox.has_mail_by(Millis::MAX);
        if is_unused {
            all.remove(&id);
        }
        is_unused
    }

    pub(super) fn close(&self) {
        let all = Vec::from_iter(self.0.lock().values().cloned());
        all.iter().for_each(|inbox| inbox.close());
    }
}
