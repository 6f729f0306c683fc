//! This node's copy of a match, kept in step with the store. A change is made in memory and then
//! committed. Whenever a commit is in doubt, the copy is forgotten and read back.

use std::sync::Arc;

use rondel_engine::Fault;
use rondel_protocol::{Code, Error};
use rondel_referee::{
    Cost, Event, FollowUp, FrameText, Frames, Journal, Missed, Referee, Refused, Update, Viewpoints,
};
use rondel_store::{Entry, EntryKind, Failure, Millis, PATIENCE, StoreError};
use uuid::Uuid;

use super::Matches;
use crate::errors::{Result, are_rules_missing, is_busy, store_failed, unconfirmed};
use crate::host::cluster::ClusterEvent;
use crate::host::journals::{self, NO_ENTRIES};
use crate::pool::Payer;
use crate::steady_time::now;

/// How long a match leaves the store alone after it did not answer.
pub(super) const RETRY_MS: Millis = 1000;
/// Up to this many of another node's entries are played on the I/O thread, if the rules are quick.
const FEW_ENTRIES: usize = 16;

pub(super) struct Replica {
    matches: Arc<Matches>,
    id: Uuid,
    referee: Option<Box<Referee>>,
    /// It has had a referee before.
    has_loaded: bool,
    /// Why there is no referee, and until when that answer stands.
    load_error: Option<Box<(Error, Millis)>>,
    /// When the store began to fail this match, if it has since the match was last read.
    outage_since: Option<Millis>,
    /// When the last call began which showed that the store has nothing newer.
    proven_at: Millis,
}

/// Why an attempt came to nothing.
pub(super) enum AttemptError {
    Failed(Error),
    /// The store has a later revision. The copy has been forgotten, so trying again is safe.
    Outdated,
}

impl From<Error> for AttemptError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<AttemptError> for Error {
    fn from(error: AttemptError) -> Self {
        if let AttemptError::Failed(error) = error { error } else { unconfirmed() }
    }
}

/// An [`Update`] that the store has, and that may now be told.
pub(super) struct Committed {
    pub has_written: bool,
    pub frames: Option<Result<Frames, Fault>>,
    /// For watchers who are more than one entry behind those frames.
    pub missed: Missed,
    pub events: Vec<ClusterEvent>,
    pub follow_up: Option<FollowUp>,
}

impl Replica {
    pub(super) fn new(matches: Arc<Matches>, id: Uuid, referee: Option<Box<Referee>>) -> Self {
        let has_loaded = referee.is_some();
        Self {
            matches,
            id,
            referee,
            has_loaded,
            load_error: None,
            outage_since: None,
            proven_at: 0,
        }
    }

    pub(super) fn referee(&self) -> Option<&Referee> {
        self.referee.as_deref()
    }

    pub(super) fn load_error(&self) -> Option<&(Error, Millis)> {
        self.load_error.as_deref()
    }

    pub(super) fn is_in_outage(&self) -> bool {
        self.outage_since.is_some()
    }

    /// Gives the clocks the outages that are known by now.
    pub(super) fn note_outages(&mut self) {
        if let Some(referee) = &mut self.referee {
            referee.set_outages(self.matches.uptime.outages(now()));
        }
    }

    /// Has the referee handle an event, and commits what comes of it.
    pub(super) async fn apply(
        &mut self,
        event: Event,
        watched: Viewpoints,
    ) -> Result<(Result<u32, Refused>, Committed), AttemptError> {
        self.note_outages();
        let mut referee = self.referee.take().ok_or(AttemptError::Outdated)?;
        let payer = payer_of(&event, &referee);
        let step = move || {
            let answer = referee.handle(event, now());
            let mut update = referee.take_update(watched, now());
            if payer.is_some() {
                referee.restamp(&mut update, now());
            }
            (answer, update, referee)
        };
        let (answer, update, referee) = match payer {
            Some(payer) => Box::pin(self.matches.context.pools.rules.run(payer, step)).await?,
            None => step(),
        };
        Ok((answer, self.commit(referee, update, Missed::default()).await?))
    }

    /// The only place where a match that is in memory is written. The referee is kept only if the
    /// store has confirmed its change.
    async fn commit(
        &mut self,
        referee: Box<Referee>,
        update: Update,
        missed: Missed,
    ) -> Result<Committed, AttemptError> {
        let Update { change, frames, notices, follow_up, has_failed } = update;
        let (context, has_written) = (&self.matches.context, change.is_some());
        let events = Vec::from_iter(notices.into_iter().map(ClusterEvent::from));
        context.metrics.failed_matches.inc_by(has_failed.into());
        if let Some(mut change) = change {
            change.bulletin = self.matches.cluster.bulletin(&events);
            let (author, began) =
                (change.entry.as_ref().map(|entry| entry.author), std::time::Instant::now());
            let is_news = change.entry.is_some() || change.seats.is_some();
            let result = context.store.commit(change).await;
            if is_news {
                context.attention.note_change(referee.stored().number);
            }
            context.metrics.committed(author, began.elapsed(), &result);
            match result {
                Ok(()) => {}
                Err(StoreError::Conflict) => return Err(AttemptError::Outdated),
                Err(error) => {
                    self.outage_since.get_or_insert(now() - began.elapsed().as_millis() as Millis);
                    return Err(store_failed(error).into());
                }
            }
        }
        self.referee = Some(referee);
        Ok(Committed { has_written, frames, missed, events, follow_up })
    }

    /// The present, as `seat` or a spectator sees it.
    pub(super) async fn frame(&mut self, seat: Option<u8>) -> Result<Result<FrameText, Fault>> {
        self.note_outages();
        let Some(referee) = self.referee.take_if(|it| it.is_slow_to_show(seat)) else {
            return Ok(self.referee().ok_or_else(unconfirmed)?.frame(seat, now()));
        };
        let payer = Payer::Player(referee.stored().header.creator);
        let show = move || (referee.frame(seat, now()), referee);
        let (frame, referee) = self.matches.context.pools.rules.run(payer, show).await?;
        self.referee = Some(referee);
        Ok(frame)
    }

    /// Reads the match back from the store. After `busy`, it may be tried again at once.
    pub(super) async fn load(&mut self, missed: Missed, watched: Viewpoints) -> Result<Committed> {
        if let Some((error, _)) = self.load_error().filter(|(_, until)| now() < *until) {
            return Err(error.clone());
        }
        let began = now();
        let loaded = self.read_back(missed, watched).await;
        let committed = loaded.map_err(|error| self.note_error(error.into(), began))?;
        (self.load_error, self.outage_since, self.has_loaded) = (None, None, true);
        Ok(committed)
    }

    async fn read_back(
        &mut self,
        mut missed: Missed,
        watched: Viewpoints,
    ) -> Result<Committed, AttemptError> {
        let Matches { context, config, uptime, .. } = &*self.matches;
        if self.is_in_outage() {
            context.store.flush().await.map_err(store_failed)?;
        }
        let began = now();
        let stored = context.find_match(self.id).await?;
        // The store is back, so the wait for the pool and the replay are no part of the outage.
        let outage = self.outage_since.map(|since| (since, now()));
        // A match that fails before this node's eyes is left alone, or two builds would take turns
        // at trying it for ever.
        let failure = stored.progress.failure.as_ref().filter(|it| it.build != Failure::MENDED);
        let failed_here = failure.is_some_and(|it| self.has_loaded || it.build == config.build);
        let is_dormant = stored.progress.started_at.is_none() || failed_here;
        let seqs = if is_dormant { NO_ENTRIES } else { 1..=stored.progress.seq };

        let (payer, config, uptime) =
            (Payer::Replays(stored.header.creator), config.clone(), uptime.clone());
        let recover = move |journal: Journal| {
            let mut referee = Box::new(match is_dormant {
                true => Referee::dormant(config, journal.stored, journal.rules),
                false => {
                    Referee::recover(config, journal, &mut missed, uptime.outages(now()), now())
                }
            });
            referee.set_outages(uptime.outages(now()));
            outage.into_iter().for_each(|(since, until)| referee.excuse(since, until));
            (referee.take_update(watched, now()), referee, missed)
        };
        let (update, referee, missed) =
            journals::with_journal(context, payer, (stored, seqs), recover).await?;
        self.proven_at = began;
        self.commit(referee, update, missed).await
    }

    /// Whether the store has a later revision. If a call that began after `as_of` has shown that it
    /// has none, that is good enough, so a queue of requests costs one look.
    pub(super) async fn is_behind(&mut self, as_of: Millis) -> Result<bool> {
        let (store, began) = (&self.matches.context.store, now());
        let is_in_doubt = store.is_shared() && self.proven_at <= as_of;
        let Some(referee) = self.referee.as_mut().filter(|_| is_in_doubt) else { return Ok(false) };
        match store.revision(referee.stored().number).await {
            Ok(Some((revision, node))) if revision == referee.stored().progress.revision => {
                referee.set_node(node);
                self.proven_at = began;
                Ok(false)
            }
            Ok(_) => Ok(true),
            Err(error) => Err(self.note_error(store_failed(error), began)),
        }
    }

    /// Plays what another process has added. After `Outdated`, only reading it back whole will do.
    pub(super) async fn catch_up(
        &mut self,
        missed: Missed,
        watched: Viewpoints,
    ) -> Result<Committed, AttemptError> {
        let began = now();
        self.advance(missed, watched).await.map_err(|error| match error {
            AttemptError::Failed(error) if !is_busy(&error) => self.note_error(error, began).into(),
            _ => AttemptError::Outdated,
        })
    }

    async fn advance(
        &mut self,
        mut missed: Missed,
        watched: Viewpoints,
    ) -> Result<Committed, AttemptError> {
        self.note_outages();
        let mut referee = self.referee.take().ok_or(AttemptError::Outdated)?;
        let (context, began) = (&self.matches.context, now());
        let stored = context.find_match(self.id).await?;
        let (old, new) = (&referee.stored().progress, &stored.progress);
        let is_mended = stored.header.source != referee.stored().header.source;
        if referee.game().is_none() || new.failure.is_some() || new.seq < old.seq || is_mended {
            return Err(AttemptError::Outdated);
        }
        let (number, seqs, payer) =
            (stored.number, old.seq + 1..=new.seq, Payer::Replays(stored.header.creator));
        let few = match seqs.clone().count() {
            _ if referee.rules().is_slow() => None,
            0 => Some(Vec::new()),
            1..=FEW_ENTRIES => {
                Some(context.store.entries(number, seqs.clone()).await.map_err(store_failed)?)
            }
            _ => None,
        };
        let play = move |entries: Vec<Entry>| {
            referee.advance(stored, &entries, &mut missed).ok()?;
            Some((referee.take_update(watched, now()), referee, missed))
        };
        let played = match few.filter(|all| all.iter().all(|it| it.kind != EntryKind::Takeback)) {
            Some(entries) => play(entries),
            None => {
                let place = context.pools.rules.admit(payer).await?;
                journals::with_entries(context, place, (number, seqs), play).await?
            }
        };
        let (update, referee, missed) = played.ok_or(AttemptError::Outdated)?;
        self.proven_at = began;
        self.commit(referee, update, missed).await
    }

    /// After a failed read that `began` then, forgets the copy, which is read back after a rest. A
    /// busy store is no outage, and no reason to forget anything.
    pub(super) fn note_error(&mut self, error: Error, began: Millis) -> Error {
        if is_busy(&error) {
            return error;
        }
        let mut rest = RETRY_MS;
        if are_rules_missing(&error) {
            self.outage_since = None;
            rest = self.matches.context.settings.timing.idle.as_millis() as Millis;
        } else if error.code == Code::Unavailable {
            // Any longer wait was for the pool.
            self.outage_since.get_or_insert(began.max(now() - PATIENCE.as_millis() as Millis));
        }
        (self.referee, self.load_error) = (None, Some(Box::new((error.clone(), now() + rest))));
        error
    }
}

/// Nobody pays for an event that is quick, since it is handled on the I/O thread.
fn payer_of(event: &Event, referee: &Referee) -> Option<Payer> {
    let sender = if let Event::Request(request) = event { Some(request.player.id) } else { None };
    let player = sender.unwrap_or(referee.stored().header.creator);
    match referee.cost_of(event) {
        Cost::Quick => None,
        Cost::SlowStep => Some(Payer::Player(player)),
        Cost::Replay => Some(Payer::Replays(player)),
    }
}
