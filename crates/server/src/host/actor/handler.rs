//! What a match's task does with each piece of mail. Changes go down to the [`Replica`], and come back
//! committed, to be told to the [`Viewers`].

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_protocol::Code;
use rondel_referee::roster::check_seat;
use rondel_referee::{
    Backlog, BotTask, Command, Due, Event, FollowUp, FrameText, Journal, Referee, Refused, Request,
};
use rondel_store::{Author, Millis};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::replica::{AttemptError, Committed, RETRY_MS, Replica};
use super::request::{FoundBacklog, Mail, PendingUpdates};
use super::{Inbox, Matches, Reply, ViewRequest, Viewer, Watch};
use crate::errors::{Result, is_busy, store_failed, unconfirmed};
use crate::host::journals;
use crate::host::quotas::Quota;
use crate::host::viewers::{PendingBacklog, Socket, Viewers};
use crate::pool::Payer;
use crate::steady_time::now;

/// How often a command is tried against a match that keeps changing elsewhere.
const ATTEMPTS: usize = 8;
/// How long `search` has for a move, its wait for a thread included.
const SEARCH_TIME: Duration = Duration::from_millis(950);

pub(super) struct Handler {
    pub matches: Arc<Matches>,
    pub id: Uuid,
    pub inbox: Arc<Inbox>,
    pub replica: Replica,
    pub viewers: Viewers,
    /// After a write has failed, bots and clocks wait until then, while people can still look.
    pub rest_until: Millis,
    /// The slow bot that is deciding.
    thinker: Option<AbortOnDropHandle<()>>,
}

/// What is left to do after a change has been told.
enum Next {
    Event(Event),
    CheckBotQuota,
}

/// Changing the match.
impl Handler {
    pub(super) fn new(
        matches: Arc<Matches>,
        id: Uuid,
        inbox: Arc<Inbox>,
        referee: Option<Box<Referee>>,
    ) -> Self {
        let (replica, viewers) = (Replica::new(matches.clone(), id, referee), Viewers::new(id));
        Self { matches, id, inbox, replica, viewers, rest_until: 0, thinker: None }
    }

    /// All but a command are boxed, so that a command does not carry room for them.
    pub(super) async fn handle(&mut self, mail: Mail, arrived_at: Millis) {
        match mail {
            Mail::Command(request, reply) => reply.send(self.handle_command(request).await),
            Mail::View(request) => Box::pin(self.handle_view(*request, arrived_at)).await,
            Mail::Updates(updates) => Box::pin(self.handle_updates(*updates)).await,
            Mail::Backlog(found) => Box::pin(self.release_watcher(*found)).await,
            Mail::BotMove(_) if self.matches.context.closing.is_cancelled() => {}
            Mail::BotMove(decided) => _ = Box::pin(self.apply(Event::BotMove(*decided))).await,
        }
    }

    /// Tries a command until it has met the match as the store has it. A write proves that by its
    /// compare-and-set, and any other answer by a look at the revision.
    async fn handle_command(&mut self, request: Arc<Request>) -> Result<u32> {
        self.follow_hints().await?;
        let mut is_proven = false;
        for _ in 0..ATTEMPTS {
            is_proven |= self.load().await?;
            let (answer, has_written) = match self.apply(Event::Request(request.clone())).await {
                Ok(applied) => applied,
                Err(AttemptError::Failed(error)) => return Err(error),
                Err(AttemptError::Outdated) => {
                    Box::pin(self.claim()).await;
                    continue;
                }
            };
            if !has_written && !is_proven && Box::pin(self.refresh(request.arrived_at)).await? {
                is_proven = true;
                continue;
            }
            return match answer {
                Ok(seq) => Ok(seq),
                Err(refused) => Box::pin(self.find_resent(refused)).await,
            };
        }
        Err(unconfirmed())
    }

    /// Acts on what has fallen due. After an error, what is due is worked out anew.
    pub(super) async fn handle_due(&mut self, due: Due) -> Result<(), AttemptError> {
        let (store, referee) = (&self.matches.context.store, self.replica.referee());
        let newcomer = if let Due::Timeout(seat) = due {
            referee.and_then(|it| it.newcomer(seat))
        } else {
            None
        };
        // A player whom a ticket has seated, and who never learnt of it, must not lose on time.
        let is_unaware = match newcomer {
            Some(player) => store.is_untold(player, self.id).await.map_err(store_failed)?,
            None => false,
        };
        self.apply(if is_unaware { Event::Abandon } else { Event::Due(due) }).await.map(drop)
    }

    /// Commits an event and tells of it. Returns the referee's answer, and whether it was written.
    pub(super) async fn apply(
        &mut self,
        event: Event,
    ) -> Result<(Result<u32, Refused>, bool), AttemptError> {
        let applied = self.replica.apply(event, self.viewers.watchers.viewpoints()).await;
        if let Err(AttemptError::Failed(_)) = applied {
            self.rest_until = now() + RETRY_MS;
        }
        let (answer, committed) = applied?;
        let has_written = committed.has_written;
        if let Some(next) = self.tell(committed) {
            Box::pin(self.follow_up(next)).await?;
        }
        Ok((answer, has_written))
    }

    fn tell(&mut self, committed: Committed) -> Option<Next> {
        let Committed { has_written, frames, missed, events, follow_up } = committed;
        let (referee, mut fault) = (self.replica.referee()?, None);
        match frames {
            Some(Ok(frames)) => {
                self.viewers.tell(referee, &frames, &missed);
                if frames.with_seats {
                    self.tell_who_is_here();
                }
            }
            Some(Err(broken)) => fault = Some(Next::Event(Event::Fault(broken))),
            None => {}
        }
        // Other nodes get a write's events with that write.
        match has_written {
            true => self.matches.cluster.deliver(events),
            false => self.matches.cluster.broadcast(events),
        }
        fault.or_else(|| match follow_up? {
            FollowUp::Think(task) => {
                self.thinker = self.think(*task);
                None
            }
            FollowUp::Withdraw(player) => {
                let request = Request { player, command: Command::Withdraw, arrived_at: now() };
                Some(Next::Event(Event::Request(request.into())))
            }
            FollowUp::CheckBotQuota => Some(Next::CheckBotQuota),
        })
    }

    async fn follow_up(&mut self, first: Next) -> Result<(), AttemptError> {
        let mut next = Some(first);
        while let Some(step) = next {
            let event = match step {
                Next::Event(event) => event,
                Next::CheckBotQuota => {
                    let creator = self.referee()?.stored().header.creator;
                    match self.matches.quotas.reserve(Quota::BotsOnly, creator, Some(self.id)).await
                    {
                        Err(error) if error.code == Code::RateLimited => Event::Abandon,
                        _ => return Ok(()),
                    }
                }
            };
            let (_, committed) =
                self.replica.apply(event, self.viewers.watchers.viewpoints()).await?;
            next = self.tell(committed);
        }
        Ok(())
    }

    /// A request that the journal already has gets its first answer.
    async fn find_resent(&mut self, Refused { error, unless }: Refused) -> Result<u32> {
        let Some(resend) = unless else { return Err(error) };
        let (store, number) = (&self.matches.context.store, self.referee()?.stored().number);
        let entry = store.entry_of(number, resend.seat, resend.ask).await.map_err(store_failed)?;
        let own = entry.filter(|it| it.author == Author::Player && it.command == resend.command);
        own.map(|entry| entry.seq).ok_or(error)
    }

    /// Stops another node's bots, which could otherwise win every race against a person here.
    async fn claim(&mut self) {
        let store = &self.matches.context.store;
        if store.is_shared() {
            let _ = store.claim(self.id).await;
        }
    }

    fn think(&self, task: BotTask) -> Option<AbortOnDropHandle<()>> {
        let payer = Payer::Player(self.replica.referee()?.stored().header.creator);
        let (context, fallback) = (self.matches.context.clone(), task.fallback());
        let deadline = Instant::now() + SEARCH_TIME;
        let think = move || task.run(Rc::new(move || Instant::now() >= deadline));
        Some(self.spawn(async move {
            let decided = context.pools.thinking.run(payer, think).await;
            Mail::BotMove(decided.unwrap_or(fallback).into())
        }))
    }

    /// Cancels a bot that is deciding about a position that has gone.
    pub(super) fn stop_idle_thinker(&mut self) {
        self.thinker.take_if(|_| !self.replica.referee().is_some_and(Referee::is_thinking));
    }

    /// Runs `work` beside the task, and puts its result in the inbox.
    fn spawn(&self, work: impl Future<Output = Mail> + Send + 'static) -> AbortOnDropHandle<()> {
        let inbox = Arc::downgrade(&self.inbox);
        AbortOnDropHandle::new(tokio::spawn(async move {
            let result = work.await;
            if let Some(inbox) = inbox.upgrade() {
                inbox.send_result(result);
            }
        }))
    }
}

/// Keeping up with the store.
impl Handler {
    fn referee(&self) -> Result<&Referee> {
        self.replica.referee().ok_or_else(unconfirmed)
    }

    /// Makes sure that the match is in memory. Returns whether that took reading it back.
    pub(super) async fn load(&mut self) -> Result<bool> {
        if self.replica.referee().is_some() {
            return Ok(false);
        }
        Box::pin(self.read_back()).await.map(|()| true)
    }

    /// It waits out a busy store, or a move that came in time could be refused and then timed out.
    async fn read_back(&mut self) -> Result<()> {
        let committed = loop {
            let watchers = &self.viewers.watchers;
            match self.replica.load(watchers.missed(), watchers.viewpoints()).await {
                Err(error) if is_busy(&error) && !self.inbox.is_closed() => {}
                loaded => break loaded?,
            }
        };
        if let Some(next) = self.tell(committed) {
            self.follow_up(next).await?;
        }
        self.deliver_chat().await
    }

    /// On a shared store, makes sure that the match has all that was stored by `as_of`. Returns
    /// whether it had to change.
    pub(super) async fn refresh(&mut self, as_of: Millis) -> Result<bool> {
        if !self.replica.is_behind(as_of).await? {
            return Ok(false);
        }
        Box::pin(self.catch_up()).await.map(|()| true)
    }

    /// Catches up if the match is known to have changed.
    async fn follow_hints(&mut self) -> Result<()> {
        let hinted = self.inbox.hinted();
        if self.replica.referee().is_some_and(|it| it.stored().progress.revision < hinted) {
            Box::pin(self.catch_up()).await?;
            self.inbox.settle(hinted);
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<()> {
        let watchers = &self.viewers.watchers;
        match self.replica.catch_up(watchers.missed(), watchers.viewpoints()).await {
            Ok(committed) => match self.tell(committed) {
                Some(next) => Ok(self.follow_up(next).await?),
                None => Ok(()),
            },
            Err(AttemptError::Outdated) => self.read_back().await,
            Err(AttemptError::Failed(error)) => Err(error),
        }
    }

    async fn handle_updates(&mut self, updates: PendingUpdates) {
        self.viewers.note(updates.viewers);
        // After an error the match is read back whole, which covers all of this.
        let must_reread = updates.reread && self.replica.referee().is_some();
        let _ = if must_reread { self.catch_up().await } else { self.follow_hints().await };
        let _ = self.deliver_chat().await;
        self.tell_who_is_here();
    }
}

/// Showing the match.
impl Handler {
    async fn handle_view(&mut self, request: ViewRequest, arrived_at: Millis) {
        match request {
            ViewRequest::Frame(viewer, reply) => {
                return reply.send(self.frame(viewer, arrived_at).await);
            }
            ViewRequest::Watch(watch, reply) => self.watch(watch, reply, arrived_at).await,
            ViewRequest::Unwatch(socket, seat, reply) => {
                self.viewers.watchers.remove((socket, seat));
                reply.send(Ok(()));
            }
            ViewRequest::Enter(socket, reply) => reply.send(self.enter(socket, arrived_at).await),
            ViewRequest::Exit(socket, reply) => {
                self.viewers.exit(socket);
                reply.send(Ok(()));
            }
        }
        self.tell_who_is_here();
    }

    /// If the rules break in making it, the match fails, and the frame says so.
    async fn frame(&mut self, viewer: Viewer, arrived_at: Millis) -> Result<FrameText> {
        self.refresh(arrived_at).await?;
        self.load().await?;
        check_seat(self.referee()?.stored(), viewer.player, viewer.seat)?;
        loop {
            match self.replica.frame(viewer.seat).await? {
                Ok(frame) => return Ok(frame),
                Err(fault) => self.follow_up(Next::Event(Event::Fault(fault))).await?,
            }
        }
    }

    async fn watch(&mut self, watch: Watch, reply: Reply<()>, arrived_at: Millis) {
        let Watch { socket, seat, since, from } = watch;
        let (viewer, watch) = (Viewer { player: socket.player, seat }, (socket.id(), seat));
        let frame = self.frame(viewer, arrived_at).await;
        let (frame, referee) = match (frame, self.replica.referee()) {
            (Ok(frame), Some(referee)) => (frame, referee),
            (frame, _) => return reply.send(frame.and(Err(unconfirmed()))),
        };
        let seq = referee.shown_seq();
        let Some(since) = since.filter(|since| *since != seq - 1) else {
            return reply.send(self.viewers.watchers.add(socket, frame, referee));
        };
        let frame = frame.with_backlog(&Backlog::default());
        if since >= seq {
            return reply.send(self.viewers.watchers.add(socket, frame, referee));
        }
        // The events of earlier entries take a replay, during which the match goes on.
        let payer = Payer::Visitor(viewer.who(from));
        let (context, journal) =
            (self.matches.context.clone(), (referee.stored().clone(), 1..=seq as u32));
        let _task = self.spawn(async move {
            let replay = move |journal: Journal| journal.backlog_since(seat, since);
            let found = journals::with_journal(&context, payer, journal, replay).await;
            Mail::Backlog(FoundBacklog { watch, seqs: since + 1..=seq, found }.into())
        });
        let pending = PendingBacklog { seqs: since + 1..=seq, reply, _task };
        self.viewers.watchers.add_held(socket, frame, referee, pending);
    }

    async fn release_watcher(&mut self, FoundBacklog { watch, seqs, found }: FoundBacklog) {
        let found = match found {
            Ok(Ok(backlog)) => Ok(backlog),
            Ok(Err(fault)) => {
                let failed = self.follow_up(Next::Event(Event::Fault(fault))).await;
                failed.map(|()| Backlog::default()).map_err(Into::into)
            }
            Err(error) => Err(error),
        };
        self.viewers.watchers.release(watch, (seqs, found), self.replica.referee());
        self.tell_who_is_here();
    }

    async fn enter(&mut self, socket: Socket, arrived_at: Millis) -> Result<()> {
        self.refresh(arrived_at).await?;
        self.load().await?;
        let stored = self.replica.referee().ok_or_else(unconfirmed)?.stored();
        self.viewers
            .enter(socket, stored, (&self.matches.context.store, &self.matches.cluster))
            .await
    }

    async fn deliver_chat(&mut self) -> Result<()> {
        let Some(stored) = self.replica.referee().map(Referee::stored) else { return Ok(()) };
        let began = now();
        match self.viewers.deliver_chat(stored, &self.matches.context.store).await {
            Err(error) if is_busy(&error) => self.inbox.notify(|_| {}),
            Err(error) => return Err(self.replica.note_error(error, began)),
            Ok(()) => {}
        }
        Ok(())
    }

    pub(super) fn tell_who_is_here(&mut self) {
        self.inbox.set_attended(self.viewers.need_updates());
        if let Some(referee) = self.replica.referee() {
            self.viewers.tell_who_is_here(referee.stored(), &self.matches.cluster);
        }
    }
}
