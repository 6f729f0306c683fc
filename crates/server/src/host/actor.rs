//! One match's task. It handles one thing at a time: a request, or whatever has fallen due.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use rondel_engine::{Input, Rejected, erased};
use rondel_protocol::{Code, Error};
use rondel_store::{Author, Entry, Millis, Status};
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::coop::consume_budget;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::durability::RETRY_MS;
use super::inbox::{Inbox, Mail};
use super::live::Live;
use super::news::News;
use super::room::Room;
use super::schedule::{Due, GRACE_MS};
use super::watchers::Watchers;
use super::{Host, Request, now, run_aside};
use crate::errors::{Result, refused};

/// How long a match that is over stays in memory, for last looks and resends.
const LINGER: Duration = Duration::from_secs(2);
const THINKER_WAIT: Duration = Duration::from_millis(100);

pub(super) struct Actor {
    pub host: Arc<Host>,
    pub id: Uuid,
    pub inbox: Arc<Inbox>,
    pub live: Option<Box<Live>>,
    /// It has had a `live` before.
    pub has_loaded: bool,
    pub watchers: Watchers,
    pub room: Room,
    /// Why there is no `live`, and until when that answer stands.
    pub trouble: Option<(Box<Error>, Millis)>,
    /// When the store began to fail this match, if it has since the match was last read.
    pub outage_since: Option<Millis>,
    /// After a write has failed, bots and clocks wait until then, while people can still look.
    pub rest_until: Millis,
    last_request_at: Millis,
}

/// However the task ends, those who wait for it are answered, and the next request starts another.
impl Drop for Actor {
    fn drop(&mut self) {
        self.inbox.close();
    }
}

/// Why an attempt to change the match came to nothing.
pub(super) enum Setback {
    Refused(Error),
    /// The store has a later revision. The match has been forgotten, so trying again is safe.
    Outdated,
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl Actor {
    pub(super) fn new(host: Arc<Host>, id: Uuid, inbox: Arc<Inbox>, live: Option<Live>) -> Self {
        let (live, watchers) = (live.map(Box::new), Watchers::new(id));
        Self {
            host,
            id,
            inbox,
            has_loaded: live.is_some(),
            live,
            watchers,
            room: Room::default(),
            trouble: None,
            outage_since: None,
            rest_until: 0,
            last_request_at: now(),
        }
    }

    /// The handlers are boxed so that an idle task does not carry room for them.
    #[allow(clippy::manual_async_fn, reason = "an `async fn` would hold `self` twice")]
    pub(super) fn run(mut self) -> impl Future<Output = ()> {
        async move {
            let mut awake = super::measures::Awake::new(&self.host);
            let (mut alarm, mut alarm_at) = (pin!(sleep(Duration::ZERO)), Millis::MAX);
            let (mut is_closing, mut has_acted) = (false, false);
            if self.host.stopping.is_cancelled() {
                return;
            }
            loop {
                awake.follow(self.live.as_deref());
                consume_budget().await;
                let due_at = if is_closing { Millis::MAX } else { self.next_alarm() };
                let wait = due_at.saturating_sub(now());
                // What is due and what is sent take turns, so that neither starves the other.
                has_acted = wait <= 0 && (!has_acted || self.inbox.is_empty());
                if has_acted {
                    is_closing = self.host.closing.is_cancelled();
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
                let next = poll_fn(|context| match self.inbox.poll_next(context) {
                    Poll::Pending if alarm_at < Millis::MAX => {
                        alarm.as_mut().poll(context).map(|()| None)
                    }
                    polled => polled.map(Some),
                });
                match next.await {
                    None => alarm_at = Millis::MAX,
                    Some(None) => return,
                    Some(Some(Mail::Tidings(it))) => Box::pin(self.take_tidings(*it)).await,
                    Some(Some(Mail::Request(request))) => {
                        self.last_request_at = now();
                        Box::pin(self.handle(request)).await;
                    }
                }
            }
        }
    }

    /// All but a command are boxed again, so that a command does not carry room for them.
    async fn handle(&mut self, request: Box<Request>) {
        match *request {
            Request::Command { player, command, reply } => {
                reply.send(self.obey(&player, &command).await)
            }
            Request::Join { player, code, reply } => {
                reply.send(Box::pin(self.join(&player, code.as_deref())).await)
            }
            Request::Frame { viewer, reply } => reply.send(Box::pin(self.frame(viewer)).await),
            Request::Watch { viewer, since, outbox, reply } => {
                reply.send(Box::pin(self.watch(viewer, since, outbox)).await);
                self.tell_who_is_here();
            }
            Request::Unwatch { seat, outbox, reply } => {
                self.watchers.remove(&outbox, seat);
                self.tell_who_is_here();
                reply.send(Ok(()));
            }
            Request::Enter { player, outbox, reply } => {
                reply.send(Box::pin(self.enter(player, outbox)).await)
            }
            Request::Exit { outbox, reply } => {
                self.exit(&outbox);
                reply.send(Ok(()));
            }
            Request::Say { player, text, reply } => {
                reply.send(Box::pin(self.say(player, &text)).await)
            }
        }
    }

    fn next_alarm(&self) -> Millis {
        let due = match (&self.live, &self.trouble) {
            (Some(live), _) => {
                let due_at = live.due_at(&self.host.settings.timing);
                due_at.map(|at| live.turn_of(self.host.store.node(), at).max(self.rest_until))
            }
            (None, Some((error, _))) if error.code == Code::NotFound => Some(0),
            (None, Some((_, until))) => Some(*until),
            (None, None) => Some(0),
        };
        due.unwrap_or(Millis::MAX).min(self.idle_at())
    }

    fn idle_at(&self) -> Millis {
        let idle = self.host.settings.timing.idle;
        let is_over = self.live.as_ref().is_some_and(|live| !live.status().is_unfinished());
        self.last_request_at + if is_over { idle.min(LINGER) } else { idle }.as_millis() as Millis
    }

    /// Returns whether the match has left memory.
    async fn on_alarm(&mut self) -> bool {
        let (timing, node) = (self.host.settings.timing, self.host.store.node());
        let is_own =
            |actor: &Self| actor.live.as_ref().is_some_and(|it| it.stored.progress.node == node);
        // Most likely the other node has acted, and the hint is late or was not followed.
        if !is_own(self) {
            let _ = self.refresh().await;
        }
        let next = match self.load().await {
            Ok(live) => live.next_due(&timing).map(|(at, due)| (at, live.turn_of(node, at), due)),
            Err(error) if error.code == Code::NotFound => {
                tokio::task::yield_now().await;
                return self.host.release(self.id, &self.inbox);
            }
            Err(_) => None,
        };
        if let Some((.., due)) = next.filter(|(_, turn, _)| self.rest_until.max(*turn) <= now()) {
            // A setback drops the input, and what is due is worked out anew. If the match is still
            // as it was, that would meet the same refusal at once.
            if self.act_unasked(due).await.is_err() && self.live.is_some() {
                self.rest_until = self.rest_until.max(now() + RETRY_MS);
            }
            return false;
        }
        if now() < self.idle_at() {
            return false;
        }
        self.last_request_at = now();
        self.tell_who_is_here();
        let due_at = next.map(|(at, ..)| at);
        let is_busy = is_own(self) && due_at.is_some_and(|at| at < self.idle_at());
        if self.is_attended() || self.outage_since.is_some() || is_busy {
            return false;
        }
        // The sweeper goes by the stored time, which a restart or a bot's silence has outdated.
        let stored_due_at = self.live.as_ref().map_or(due_at, |live| live.stored.progress.due_at);
        let is_overdue = stored_due_at.is_some_and(|at| at + GRACE_MS < now());
        let outdated = stored_due_at != due_at && (is_own(self) || is_overdue);
        (!outdated || self.save(None).await.is_ok()) && self.host.release(self.id, &self.inbox)
    }

    async fn act_unasked(&mut self, due: Due) -> Result<(), Setback> {
        let (host, id) = (self.host.clone(), self.id);
        let live = self.load().await?;
        match due {
            Due::Abandon => return self.abandon().await,
            Due::ClearTable => {
                let gone = live.stored.gone.clone();
                return Box::pin(self.clear_table_of(gone)).await.map(drop);
            }
            Due::Timeout(seat) if Box::pin(host.is_unaware(live.newcomer(seat), id)).await? => {
                return self.abandon().await;
            }
            _ => {}
        }
        let next_entry = live.stored.progress.seq + 1;
        let input = if live.is_slow(due) {
            // While the bot waits for its turn at thinking, the match goes on answering requests.
            let turn =
                tokio::time::timeout(THINKER_WAIT, self.host.thinkers.clone().acquire_owned());
            let Ok(Ok(turn)) = turn.await else { return Ok(()) };
            self.aside(turn, move |live| live.due_input(due)).await?
        } else {
            live.due_input(due)
        };
        let (input, author) = match input {
            Ok(Some(input)) => input,
            Ok(None) => return Ok(()),
            Err(fault) => return Err(self.fail(&fault).await),
        };
        let input = match &input {
            Input::Answer(seat, command) => Input::Answer(*seat, command.as_str()),
            Input::Leave(seat) => Input::Leave(*seat),
            _ => Input::Timer,
        };
        match self.live.as_mut().ok_or(Setback::Outdated)?.play(input, author, now()) {
            Ok(entry) => self.commit(Some(entry)).await,
            Err(Rejected::Failed(fault)) => Err(self.fail(&fault).await),
            Err(refusal) => {
                let cause = format!("the rules refuse their own default: {refusal}");
                Err(self.fail(&erased::fault(next_entry, cause)).await)
            }
        }
    }

    pub(super) async fn abandon(&mut self) -> Result<(), Setback> {
        let live = self.load().await?;
        let follows = live.stored.header.rematch_of.filter(|_| live.status() == Status::Waiting);
        live.set_status(Status::Abandoned);
        live.news.extend(follows.map(|id| News::Changed { id }));
        self.commit(None).await
    }

    /// Plays a person's input, and returns its seq once it is durable.
    pub(super) async fn play(&mut self, input: Input<&str>) -> Result<u32, Setback> {
        let played = self.load().await?.play(input, Author::Player, now());
        self.conclude(played).await
    }

    /// Lends the match to a thread of its own for something long.
    pub(super) async fn aside<T: Send + 'static>(
        &mut self,
        turn: OwnedSemaphorePermit,
        work: impl FnOnce(&mut Live) -> T + Send + 'static,
    ) -> Result<T, Setback> {
        let mut live = self.live.take().ok_or(Setback::Outdated)?;
        let (done, live) = run_aside(turn, move || (work(&mut live), live)).await?;
        self.live = Some(live);
        Ok(done)
    }

    pub(super) async fn conclude(
        &mut self,
        played: Result<Entry, Rejected>,
    ) -> Result<u32, Setback> {
        match played {
            Ok(entry) => {
                let seq = entry.seq;
                self.commit(Some(entry)).await.map(|()| seq)
            }
            Err(Rejected::Failed(fault)) => Err(Box::pin(self.fail(&fault)).await),
            Err(Rejected::Refused(refusal)) => Err(refused(Code::IllegalCommand, &refusal).into()),
            Err(other) => Err(Code::StaleAsk.because(other.to_string()).into()),
        }
    }
}
