//! Commit, then tell. Whenever a write is in doubt, the match is forgotten and read back.

use rondel_engine::Fault;
use rondel_protocol::{Code, Error};
use rondel_store::{Author, Change, Entry, Millis, PATIENCE, Status, StoreError};

use super::actor::{Actor, Setback};
use super::journal::RULES_MISSING;
use super::live::Live;
use super::news::News;
use super::now;
use crate::errors::{Result, for_the_log, match_failed, no_match, store_failed, unconfirmed};

/// How long a match leaves the store alone after it did not answer.
pub(super) const RETRY_MS: Millis = 1000;

impl Actor {
    /// Stores what has changed in `live`, and then tells the watchers.
    pub(super) async fn commit(&mut self, entry: Option<Entry>) -> Result<(), Setback> {
        let (roster_changed, news) = self.save(entry).await?;
        self.publish(roster_changed).await;
        self.host.hear_own(news);
        Ok(())
    }

    /// Returns whether the seats or the status were part of the change, and the news that
    /// went with it.
    pub(super) async fn save(
        &mut self,
        entry: Option<Entry>,
    ) -> Result<(bool, Vec<News>), Setback> {
        let mut live = self.live.take().ok_or(Setback::Outdated)?;
        live.abandon_if_full();
        let host = (live.roster_changed && live.is_left_to_bots()).then(|| self.host.clone());
        let _room = match &host {
            Some(host) => Box::pin(host.leave_to_bots(&mut live, entry.as_ref())).await,
            None => None,
        };
        let last_node = std::mem::replace(&mut live.stored.progress.node, self.host.store.node());
        // Bots and clocks give way to a node that has claimed the match for a person.
        let is_unasked = entry.as_ref().is_some_and(|entry| entry.author != Author::Player);
        let news = std::mem::take(&mut live.news);
        let change = Box::new(Change {
            if_node: is_unasked.then_some(last_node),
            bulletin: self.host.bulletin(&news),
            ..live.revise(entry, &self.host.settings.timing)
        });
        let roster_changed = change.seats.is_some();
        match self.host.commit(change).await {
            Ok(()) => self.live = Some(live),
            Err(StoreError::Conflict) => return Err(Setback::Outdated),
            Err(error) => {
                self.note_outage();
                self.rest_until = now() + RETRY_MS;
                return Err(store_failed(error).into());
            }
        }
        Ok((roster_changed, news))
    }

    /// Marks the match failed, tells its viewers, and returns the answer for whoever set it off.
    pub(super) async fn fail(&mut self, fault: &Fault) -> Setback {
        if let Err(setback) = self.record_failure(fault).await {
            return setback;
        }
        Box::pin(self.publish(true)).await;
        match_failed(fault.entry).into()
    }

    async fn record_failure(&mut self, fault: &Fault) -> Result<(), Setback> {
        let live = self.live.as_mut().ok_or(Setback::Outdated)?;
        let (game, entry) = (&live.stored.header.game, fault.entry);
        let (cause, traceback) = for_the_log(&fault.cause);
        tracing::error!(r#match = %self.id, game, entry, cause, traceback, "a match failed");
        self.host.metrics.failed_matches.inc();
        let had_ended = live.has_ended();
        live.mark_failed(entry, &self.host.settings.build);
        // A result that has been told stands in the store, even if this build cannot show it.
        if !had_ended {
            self.save(None).await?;
        }
        Ok(())
    }

    /// The match, read back from the store if need be.
    pub(super) async fn load(&mut self) -> Result<&mut Live> {
        if self.live.is_none() {
            if let Some((error, _)) = self.trouble.as_ref().filter(|(_, until)| now() < *until) {
                return Err(Error::clone(error));
            }
            match Box::pin(self.read_back()).await {
                Ok(()) => (self.trouble, self.outage_since, self.has_loaded) = (None, None, true),
                Err(Setback::Refused(error)) => return Err(self.note_trouble(error)),
                Err(Setback::Outdated) => return Err(self.note_trouble(unconfirmed())),
            }
            Box::pin(self.publish(true)).await;
            Box::pin(self.deliver_chat()).await;
        }
        let live = self.live.as_deref_mut().ok_or_else(unconfirmed)?;
        live.leave_out(self.host.uptime.outages(now()));
        Ok(live)
    }

    async fn read_back(&mut self) -> Result<(), Setback> {
        let host = self.host.clone();
        if self.outage_since.is_some() {
            host.store.flush().await.map_err(store_failed)?;
        }
        let stored = host.store.find_match(self.id).await.map_err(store_failed)?;
        let stored = stored.ok_or_else(no_match)?;
        let progress = &stored.progress;
        // A match that fails before this node's eyes is left alone, or two builds would take turns
        // at trying it for ever.
        let failure = progress.failure.as_ref();
        let failed_here =
            failure.is_some_and(|it| self.has_loaded || it.build == host.settings.build);
        if progress.started_at.is_none() || failed_here {
            let rules = host.rules_of(&stored).await?;
            self.live = Some(Box::new(Live::dormant(stored, rules)));
            return Ok(());
        }

        let last = progress.seq;
        let journal = host.journal(stored, last).await?;
        let mut missed = self.watchers.missed();
        let recover = move || (Live::recover(&journal, &mut missed), missed);
        let ((live, fault), missed) = host.offload(recover).await?;
        if fault.is_none() {
            self.watchers.make_up(missed);
        }
        let live = self.live.insert(Box::new(live));
        live.leave_out(host.uptime.outages(now()));
        if let Some(since) = self.outage_since.filter(|_| fault.is_none()) {
            live.excuse(since, now());
        }
        if let Some(fault) = fault {
            self.record_failure(&fault).await?;
        } else if live.stored.progress.failure.take().is_some() {
            tracing::info!(r#match = %self.id, "a failed match replays under this build");
            live.excuse(live.last_entry_at, now());
            live.set_status(Status::Playing);
            self.save(None).await?;
        }
        Ok(())
    }

    /// Forgets the match, which is read back after a rest.
    pub(super) fn note_trouble(&mut self, error: Error) -> Error {
        self.live = None;
        let lacks_rules = error.key.as_deref() == Some(RULES_MISSING);
        if lacks_rules {
            self.outage_since = None;
        } else if error.code == Code::Unavailable {
            self.note_outage();
        }
        let idle = self.host.settings.timing.idle.as_millis() as Millis;
        let until = now() + if lacks_rules { idle } else { RETRY_MS };
        self.trouble = Some((Box::new(error.clone()), until));
        error
    }

    /// The call that has just failed may have been waiting for as long as any does.
    fn note_outage(&mut self) {
        self.outage_since.get_or_insert(now() - PATIENCE.as_millis() as Millis);
    }
}
