//! A match's loop. Mail and whatever falls due are handled in the order of their times, however late
//! that is. So a move that arrived in time comes before its timeout, even on a busy server.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use rondel_protocol::Code;
use rondel_referee::{Due, Event, Referee};
use rondel_store::Millis;
use tokio::task::coop::consume_budget;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::handler::Handler;
use super::replica::RETRY_MS;
use super::request::Mail;
use super::{GRACE_MS, Inbox, Matches};
use crate::metrics::LiveCount;
use crate::steady_time::now;

/// How long a match that is over stays in memory, for last looks and resends.
const LINGER: Duration = Duration::from_secs(2);

/// Beside other nodes, how long a clock that has run out waits for word of a move at one of them.
const WORD_MS: Millis = 750;
/// How often it then looks whether that move has been handled.
const LOOK_AGAIN_MS: Millis = 100;

pub(super) struct Task {
    handler: Handler,
    last_request_at: Millis,
}

/// However the task ends, those who wait for it are answered, and the next request starts another.
impl Drop for Task {
    fn drop(&mut self) {
        self.handler.inbox.close();
    }
}

impl Task {
    pub(super) fn new(
        matches: Arc<Matches>,
        id: Uuid,
        inbox: Arc<Inbox>,
        referee: Option<Box<Referee>>,
    ) -> Self {
        Self { handler: Handler::new(matches, id, inbox, referee), last_request_at: now() }
    }

    /// The handlers are boxed so that an idle task does not carry room for them.
    #[allow(clippy::manual_async_fn, reason = "an `async fn` would hold `self` twice")]
    pub(super) fn run(mut self) -> impl Future<Output = ()> {
        async move {
            let mut live = LiveCount::new(&self.handler.matches.context.metrics);
            let (mut alarm, mut alarm_at) = (pin!(sleep(Duration::ZERO)), Millis::MAX);
            let mut is_closing = false;
            if self.handler.matches.context.stopping.is_cancelled() {
                return;
            }
            loop {
                live.set(
                    self.referee().is_some_and(|it| it.stored().progress.status.is_unfinished()),
                );
                self.handler.stop_idle_thinker();
                consume_budget().await;
                let due_at = if is_closing { Millis::MAX } else { self.next_alarm() };
                let wait = due_at.saturating_sub(now());
                if wait <= 0 && !self.handler.inbox.has_mail_by(due_at) {
                    is_closing = self.handler.matches.context.closing.is_cancelled();
                    if !is_closing && Box::pin(self.on_alarm()).await {
                        return;
                    }
                    continue;
                }
                // An alarm that is set too early is left so, since most moves only put it off.
                if wait > 0 && due_at < alarm_at {
                    alarm.as_mut().reset(Instant::now() + Duration::from_millis(wait as u64));
                    alarm_at = due_at;
                }
                let inbox = &self.handler.inbox;
                let next = poll_fn(|context| match inbox.poll_next(context) {
                    Poll::Pending if alarm_at < Millis::MAX => {
                        alarm.as_mut().poll(context).map(|()| None)
                    }
                    polled => polled.map(Some),
                });
                match next.await {
                    None => alarm_at = Millis::MAX,
                    Some(None) => return,
                    Some(Some((arrived_at, mail))) => {
                        let is_request = matches!(mail, Mail::Command(..) | Mail::View(_));
                        Box::pin(self.handler.handle(mail, arrived_at)).await;
                        if is_request {
                            self.last_request_at = now();
                        }
                    }
                }
            }
        }
    }

    fn referee(&self) -> Option<&Referee> {
        self.handler.replica.referee()
    }

    /// Whether this node wrote to the match last.
    fn is_own(&self) -> bool {
        self.referee()
            .is_some_and(|it| it.stored().progress.node == self.handler.matches.config.node)
    }

    /// What is due next, and when this node is to act on it.
    fn next_action(&self) -> Option<(Millis, Due)> {
        let referee = self.referee()?;
        let (at, due) = referee.next_due()?;
        let at = if self.is_own() {
            let must_wait = self.handler.matches.cluster.has_peers() && referee.closes_an_ask(due);
            at.saturating_add(if must_wait { WORD_MS } else { 0 })
        } else {
            at.max(referee.last_entry_at()).saturating_add(GRACE_MS)
        };
        Some((at.max(self.handler.rest_until), due))
    }

    /// Whether another node has a command in hand that came before what is due.
    fn is_forestalled(&self) -> bool {
        let Handler { matches, id, .. } = &self.handler;
        self.referee().is_some_and(|referee| {
            let due = referee.next_due().filter(|(_, due)| referee.closes_an_ask(*due));
            due.is_some_and(|(at, _)| matches.cluster.has_arrival_elsewhere(*id, at))
        })
    }

    fn next_alarm(&self) -> Millis {
        let next = match (self.referee(), self.handler.replica.load_error()) {
            (Some(_), _) => {
                let action = self.next_action().map(|(at, _)| at);
                action.into_iter().chain(self.handler.viewers.due_at()).min()
            }
            (None, Some((error, until))) if error.code != Code::NotFound => Some(*until),
            (None, _) => Some(now()),
        };
        next.unwrap_or(Millis::MAX).min(self.idle_at())
    }

    fn idle_at(&self) -> Millis {
        let idle = self.handler.matches.context.settings.timing.idle;
        let is_over = self.referee().is_some_and(|it| !it.stored().progress.status.is_unfinished());
        self.last_request_at + if is_over { idle.min(LINGER) } else { idle }.as_millis() as Millis
    }

    /// Returns whether the match has left memory.
    async fn on_alarm(&mut self) -> bool {
        // Most likely the other node has acted, and the hint is late or was not followed.
        if !self.is_own() {
            let _ = self.handler.refresh(now()).await;
        }
        if self.handler.load().await.is_err_and(|error| error.code == Code::NotFound) {
            tokio::task::yield_now().await;
            return self.leave_memory();
        }
        self.handler.replica.note_outages();
        if self.handler.viewers.due_at().is_some_and(|at| at <= now()) {
            self.handler.tell_who_is_here();
        }
        if let Some((at, due)) = self.next_action().filter(|(at, _)| *at <= now()) {
            if self.is_forestalled() {
                self.handler.rest_until = now() + LOOK_AGAIN_MS;
                return false;
            }
            // If the match is still as it was after an error, it would meet the same one at once.
            let has_failed =
                !self.handler.inbox.has_mail_by(at) && self.handler.handle_due(due).await.is_err();
            if has_failed && self.referee().is_some() {
                self.handler.rest_until = now() + RETRY_MS;
            }
            return false;
        }
        now() >= self.idle_at() && self.try_to_sleep().await
    }

    async fn try_to_sleep(&mut self) -> bool {
        self.last_request_at = now();
        self.handler.tell_who_is_here();
        let due_at = self.referee().and_then(Referee::next_due).map(|(at, _)| at);
        let is_busy = self.referee().is_some_and(Referee::is_thinking)
            || (self.is_own() && due_at.is_some_and(|at| at < self.idle_at()));
        if is_busy || !self.handler.viewers.is_empty() || self.handler.replica.is_in_outage() {
            return false;
        }
        // The sweeper goes by the stored time, which a restart or a bot's silence has outdated.
        let stored_due_at = self.referee().map_or(due_at, |it| it.stored().progress.due_at);
        let is_overdue = stored_due_at.is_some_and(|at| at + GRACE_MS < now());
        let is_outdated = stored_due_at != due_at && (self.is_own() || is_overdue);
        (!is_outdated || self.handler.apply(Event::Sleep).await.is_ok()) && self.leave_memory()
    }

    fn leave_memory(&self) -> bool {
        self.handler.matches.inboxes.remove_unused(self.handler.id, &self.handler.inbox)
    }
}
