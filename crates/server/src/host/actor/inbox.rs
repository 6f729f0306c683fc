//! The queue in front of a match's task. Nobody ever waits to add to it: a request that finds it
//! full is answered `busy`, and updates merge.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};
use std::task::{Context, Poll, Waker};

use parking_lot::{Mutex, MutexGuard};
use rondel_referee::{Command, Request};
use rondel_store::{Millis, Player};
use uuid::Uuid;

use super::request::{Mail, PendingUpdates};
use super::{Reply, ViewRequest};
use crate::errors::busy;
use crate::limits::{INBOX, INBOX_BYTES_A_REQUEST};
use crate::steady_time::now;

/// An emptied queue keeps room for no more than this.
const USUAL_LENGTH: usize = 8;

#[derive(Default)]
pub(crate) struct Inbox {
    queue: Mutex<Queue>,
    /// The latest revision that the store is known to have.
    hinted: AtomicI64,
    /// The match has watchers or a room.
    attended: AtomicBool,
}

#[derive(Default)]
struct Queue {
    /// Each with its time of arrival. `None` keeps a place for the `updates`.
    mail: VecDeque<(Millis, Option<Mail>)>,
    updates: Option<Box<PendingUpdates>>,
    weight: usize,
    closed: bool,
    task: Option<Waker>,
}

impl Queue {
    fn has_command_from(&self, player: Uuid) -> bool {
        let is_theirs =
            |mail: &Mail| matches!(mail, Mail::Command(it, _) if it.player.id == player);
        self.mail.iter().rev().flat_map(|(_, mail)| mail).any(is_theirs)
    }
}

fn weight(mail: &Mail) -> usize {
    let Mail::Command(request, _) = mail else { return 1 };
    let (Command::Answer { command, .. } | Command::Orders { orders: command, .. }) =
        &request.command
    else {
        return 1;
    };
    1 + command.as_str().len() / INBOX_BYTES_A_REQUEST
}

impl Inbox {
    /// A full inbox still takes one command from each player, so that no flood keeps a move out.
    pub(super) fn send_command(&self, player: Arc<Player>, command: Command, reply: Reply<u32>) {
        let queue = self.queue.lock();
        if queue.weight >= INBOX && queue.has_command_from(player.id) {
            drop(queue);
            return reply.send(Err(busy()));
        }
        let arrived_at = now();
        let request = Arc::new(Request { player, command, arrived_at });
        push(queue, arrived_at, Some(Mail::Command(request, reply)));
    }

    pub(crate) fn send_view(&self, request: ViewRequest) {
        let queue = self.queue.lock();
        if queue.weight >= INBOX {
            drop(queue);
            return request.refuse(busy());
        }
        push(queue, now(), Some(Mail::View(request.into())));
    }

    /// For the result of work that the match's own task set going.
    pub(super) fn send_result(&self, mail: Mail) {
        push(self.queue.lock(), now(), Some(mail));
    }

    pub(super) fn notify(&self, add: impl FnOnce(&mut PendingUpdates)) {
        let mut queue = self.queue.lock();
        let has_place = queue.updates.is_some();
        add(queue.updates.get_or_insert_default());
        if !has_place {
            push(queue, now(), None);
        }
    }

    /// For the match's own task, with the time of arrival. `None` means that the task must end.
    pub(super) fn poll_next(&self, context: &Context<'_>) -> Poll<Option<(Millis, Mail)>> {
        let mut queue = self.queue.lock();
        let Some((arrived_at, mail)) = queue.mail.pop_front() else {
            queue.mail.shrink_to(USUAL_LENGTH);
            queue.task.get_or_insert_with(|| context.waker().clone());
            return if queue.closed { Poll::Ready(None) } else { Poll::Pending };
        };
        queue.weight -= mail.as_ref().map_or(0, weight);
        let mail = mail.unwrap_or_else(|| Mail::Updates(queue.updates.take().unwrap_or_default()));
        Poll::Ready(Some((arrived_at, mail)))
    }

    /// Whether anything that arrived by that time is still waiting.
    pub(super) fn has_mail_by(&self, time: Millis) -> bool {
        self.queue.lock().mail.front().is_some_and(|(arrived_at, _)| *arrived_at <= time)
    }

    /// Drops what is waiting, and all that comes later.
    pub(super) fn close(&self) {
        let mut queue = self.queue.lock();
        let Queue { mail: _unanswered, task, .. } =
            std::mem::replace(&mut *queue, Queue { closed: true, ..Queue::default() });
        drop(queue);
        task.into_iter().for_each(Waker::wake);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.queue.lock().closed
    }

    /// A match that nobody attends catches up only when it is next used.
    pub(super) fn hint(&self, revision: i64) {
        if self.hinted.fetch_max(revision, SeqCst) < revision && self.is_attended() {
            self.notify(|_| {});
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
            self.notify(|_| {});
        }
    }
}

fn push(mut queue: MutexGuard<'_, Queue>, arrived_at: Millis, mail: Option<Mail>) {
    if queue.closed {
        // A reply must not run under the lock.
        return drop(queue);
    }
    queue.weight += mail.as_ref().map_or(0, weight);
    queue.mail.push_back((arrived_at, mail));
    let task = queue.task.take();
    drop(queue);
    task.into_iter().for_each(Waker::wake);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::errors::is_busy;

    #[test]
    fn a_flood_is_refused_and_keeps_nobody_elses_command_out() {
        let (inbox, (answers, answered)) = (Inbox::default(), mpsc::channel());
        let [stranger, mover] = [(); 2].map(|()| {
            Arc::new(Player { id: Uuid::new_v4(), name: String::new(), bot: false, account: None })
        });
        let send = |player: &Arc<Player>| {
            let answers = answers.clone();
            inbox.send_command(
                player.clone(),
                Command::Leave,
                Reply::new(move |it| _ = answers.send(it)),
            );
        };
        (0..INBOX).for_each(|_| send(&stranger));
        send(&mover);
        assert!(answered.try_recv().is_err());
        send(&stranger);
        assert!(is_busy(&answered.try_recv().unwrap().unwrap_err()));

        inbox.close();
        assert_eq!(answered.try_iter().count(), INBOX + 1);
    }
}
