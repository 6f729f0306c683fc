//! Following a match that another process has changed, without replaying it from the start.

use rondel_store::{EntryKind, StoredMatch};

use super::actor::{Actor, Setback};
use super::inbox::Tidings;
use super::live::Live;
use crate::errors::{Result, no_match, store_failed, unconfirmed};

/// More entries than this are replayed away from the I/O threads.
const FEW: usize = 16;

impl Actor {
    pub(super) async fn take_tidings(&mut self, tidings: Tidings) {
        self.room.presence.hear(tidings.presence, tidings.announce);
        self.room.is_behind |= tidings.said;
        self.room.has_lost_lines |= tidings.unsaid;
        // After an error the match is read back whole, which covers all of this.
        let _ = if tidings.reread { self.catch_up().await } else { self.follow_hints().await };
        self.deliver_chat().await;
        self.tell_who_is_here();
    }

    /// Catches up if the match is known to have changed.
    pub(super) async fn follow_hints(&mut self) -> Result<()> {
        let hinted = self.inbox.hinted();
        if self.live.as_ref().is_some_and(|live| live.stored.progress.revision < hinted) {
            self.catch_up().await?;
            self.inbox.settle(hinted);
        }
        Ok(())
    }

    /// On a shared store, makes sure that the match is current. Returns whether it had to change.
    pub(super) async fn refresh(&mut self) -> Result<bool> {
        let Some(live) = self.live.as_mut().filter(|_| self.host.store.is_shared()) else {
            return Ok(false);
        };
        match self.host.store.revision(live.stored.number).await {
            Ok(Some((revision, node))) if revision == live.stored.progress.revision => {
                live.stored.progress.node = node;
                Ok(false)
            }
            Ok(_) => self.catch_up().await.map(|()| true),
            Err(error) => Err(self.note_trouble(store_failed(error))),
        }
    }

    async fn catch_up(&mut self) -> Result<()> {
        if self.live.is_none() {
            return Ok(());
        }
        match Box::pin(self.advance()).await {
            Ok(()) => Ok(()),
            Err(Setback::Refused(error)) => Err(self.note_trouble(error)),
            Err(Setback::Outdated) => {
                self.live = None;
                self.load().await.map(drop)
            }
        }
    }

    /// [`Setback::Outdated`] means that only reading the match back whole will do.
    async fn advance(&mut self) -> Result<(), Setback> {
        let host = self.host.clone();
        let stored = host.store.find_match(self.id).await.map_err(store_failed)?;
        let stored = stored.ok_or_else(no_match)?;
        let live = self.live.as_mut().ok_or_else(unconfirmed)?;
        let (StoredMatch { progress: old, .. }, new) = (&live.stored, &stored.progress);
        if live.game.is_none() || new.failure.is_some() || new.seq < old.seq {
            return Err(Setback::Outdated);
        }
        let roster_changed = stored.seats != live.stored.seats || new.status != old.status;
        let is_news = roster_changed || new.revision != old.revision;
        let entries = match old.seq + 1..=new.seq {
            seqs if seqs.is_empty() => Vec::new(),
            seqs => host.store.entries(stored.number, seqs).await.map_err(store_failed)?,
        };

        let is_long =
            entries.len() > FEW || entries.iter().any(|entry| entry.kind == EntryKind::Takeback);
        let mut missed = self.watchers.missed();
        let replay =
            move |live: &mut Live| live.advance(stored, &entries, &mut missed).map(|()| missed);
        let replayed =
            if is_long { self.aside(host.worker().await?, replay).await? } else { replay(live) };
        let missed = replayed.map_err(|_| Setback::Outdated)?;
        self.load().await?;
        if is_news {
            self.watchers.make_up(missed);
            self.publish(roster_changed).await;
        }
        Ok(())
    }
}
