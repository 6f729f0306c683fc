//! How a match in memory hears of what happened outside it. Tidings merge, so none is ever
//! dropped for lack of room, and nobody waits to leave one.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::presence::Presence;

#[derive(Default)]
pub(super) struct Bell {
    tidings: Mutex<Tidings>,
    rung: Notify,
    /// The latest revision that the store is known to have.
    hinted: AtomicI64,
    /// The match has watchers, or somebody in its room.
    attended: AtomicBool,
}

/// Even with none of these, a ring makes the match look at its revision and count who is there.
#[derive(Default)]
pub(super) struct Tidings {
    /// Something has changed that has no revision, such as a name.
    pub reread: bool,
    pub said: bool,
    pub unsaid: bool,
    /// Another node wants to know who is here.
    pub announce: bool,
    /// Who is on each of these other nodes.
    pub presence: Vec<(i64, Presence)>,
}

impl Bell {
    pub(super) fn ring(&self, tell: impl FnOnce(&mut Tidings)) {
        tell(&mut self.tidings.lock());
        self.rung.notify_one();
    }

    /// A match that nobody attends catches up only when it is next used.
    pub(super) fn hint(&self, revision: i64) {
        if self.hinted.fetch_max(revision, SeqCst) < revision && self.is_attended() {
            self.rung.notify_one();
        }
    }

    pub(super) fn hinted(&self) -> i64 {
        self.hinted.load(SeqCst)
    }

    /// Forgets hints up to `revision`, now that the store has been asked. A database that was
    /// restored may never reach them again.
    pub(super) fn settle(&self, revision: i64) {
        let _ = self.hinted.compare_exchange(revision, 0, SeqCst, SeqCst);
    }

    pub(super) fn is_attended(&self) -> bool {
        self.attended.load(SeqCst)
    }

    pub(super) fn set_attended(&self, attended: bool) {
        let was_attended = self.attended.swap(attended, SeqCst);
        if attended && !was_attended && self.hinted() > 0 {
            self.rung.notify_one();
        }
    }

    pub(super) async fn next(&self) -> Tidings {
        self.rung.notified().await;
        std::mem::take(&mut self.tidings.lock())
    }
}
