//! How a match in memory hears of anything: requests, and tidings of what happened outside it.
//!
//! Requests wait for room. Tidings merge, so none is ever dropped, and nobody waits to leave one.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};
use std::task::{Context, Poll, Waker};

use parking_lot::Mutex;
use rondel_store::PATIENCE;
use tokio::sync::Semaphore;

use super::Request;
use super::presence::Presence;
use crate::limits;

pub(crate) struct Inbox {
    queue: Mutex<Queue>,
    /// For requests.
    room: Semaphore,
    /// The latest revision that the store is known to have.
    hinted: AtomicI64,
    /// The match has watchers, or somebody in its room.
    attended: AtomicBool,
}

#[derive(Default)]
struct Queue {
    /// It has tidings once at most.
    mail: VecDeque<Mail>,
    closed: bool,
    task: Option<Waker>,
}

pub(super) enum Mail {
    Request(Box<Request>),
    Tidings(Box<Tidings>),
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

impl Inbox {
    pub(super) fn new() -> Self {
        let (queue, hinted, attended) = Default::default();
        Self { queue, room: Semaphore::new(limits::INBOX), hinted, attended }
    }

    /// It waits only for room. A request that is dropped answers `unavailable` by itself.
    pub(crate) async fn send(&self, request: Request) {
        let request = Box::new(request);
        let place = match self.room.try_acquire() {
            Ok(place) => Ok(Ok(place)),
            Err(_) => Box::pin(tokio::time::timeout(PATIENCE, self.room.acquire())).await,
        };
        if let Ok(Ok(place)) = place {
            place.forget();
            self.deliver(|mail| mail.push_back(Mail::Request(request)));
        }
    }

    pub(super) fn ring(&self, tell: impl FnOnce(&mut Tidings)) {
        self.deliver(|mail| {
            let waiting = mail.iter_mut().find_map(|it| match it {
                Mail::Tidings(tidings) => Some(tidings),
                Mail::Request(_) => None,
            });
            if let Some(tidings) = waiting {
                return tell(tidings);
            }
            let mut tidings = Box::<Tidings>::default();
            tell(&mut tidings);
            mail.push_back(Mail::Tidings(tidings));
        });
    }

    fn deliver(&self, add: impl FnOnce(&mut VecDeque<Mail>)) {
        let mut queue = self.queue.lock();
        if !queue.closed {
            add(&mut queue.mail);
        }
        let task = queue.task.take();
        drop(queue);
        task.into_iter().for_each(Waker::wake);
    }

    /// For the match's own task. `None` means that it must end.
    pub(super) fn poll_next(&self, context: &Context<'_>) -> Poll<Option<Mail>> {
        let mut queue = self.queue.lock();
        let mail = queue.mail.pop_front();
        if mail.is_none() && !queue.closed {
            queue.task.get_or_insert_with(|| context.waker().clone());
            return Poll::Pending;
        }
        self.room.add_permits(matches!(mail, Some(Mail::Request(_))).into());
        Poll::Ready(mail)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.lock().mail.is_empty()
    }

    /// Drops what is waiting, and all that comes later.
    pub(super) fn close(&self) {
        self.room.close();
        let mut queue = self.queue.lock();
        queue.closed = true;
        let (_unanswered, task) = (std::mem::take(&mut queue.mail), queue.task.take());
        drop(queue);
        task.into_iter().for_each(Waker::wake);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.room.is_closed()
    }

    /// A match that nobody attends catches up only when it is next used.
    pub(super) fn hint(&self, revision: i64) {
        if self.hinted.fetch_max(revision, SeqCst) < revision && self.is_attended() {
            self.ring(|_| {});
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
            self.ring(|_| {});
        }
    }
}
