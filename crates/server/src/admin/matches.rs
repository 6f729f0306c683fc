//! Exporting matches, ending them, deleting them, and removing what was said in them.

use std::time::{Duration, Instant};

use rondel_engine::Record;
use rondel_referee::journal;
use rondel_store::{Lines, Millis, Stale, Status, StoredMatch};
use uuid::Uuid;

use super::{Admin, AdminError, Result, about};
use crate::host::cluster::ClusterEvent;
use crate::steady_time::now;

/// How many entries are read at once.
const PAGE: u32 = 1000;

/// Which matches to delete, of those that are over.
#[derive(Clone, Copy)]
pub enum PruneTarget {
    One(Uuid),
    IdleFor(Duration),
}

#[derive(Clone, Copy, Default)]
pub struct Pruned {
    pub matches: u64,
    pub entries: u64,
}

fn no_match(id: Uuid) -> AdminError {
    format!("there is no match {id}").into()
}

fn is_over(stored: &StoredMatch) -> bool {
    matches!(stored.progress.status, Status::Finished | Status::Abandoned)
}

/// SQLite has no queue for its lock, so a server gets its turn only if it is left free for a while.
async fn give_way(busy_since: Instant) {
    tokio::time::sleep(busy_since.elapsed() + Duration::from_millis(10)).await;
}

impl Admin {
    pub async fn find(&self, id: Uuid) -> Result<StoredMatch> {
        self.store.find_match(id).await?.ok_or_else(|| no_match(id))
    }

    /// The record of any match that has started, from its rows alone, so this build need not be
    /// able to play it. That of a failed match reproduces the failure. Unless the match has ended,
    /// the record gives away secrets that are still in play.
    pub async fn record(&self, id: Uuid) -> Result<Record> {
        let stored = self.find(id).await?;
        if stored.progress.started_at.is_none() {
            return Err(format!("match {id} has not started, so it has no record").into());
        }
        let source = match &stored.header.source {
            Some(sha256) => Some(self.store.source(sha256).await?),
            None => None,
        };
        let (mut entries, last) = (Vec::new(), stored.progress.seq);
        for first in (1..=last).step_by(PAGE as usize) {
            let page = first..=last.min(first + PAGE - 1);
            entries.extend(self.store.entries(stored.number, page).await?);
        }
        Ok(journal::record(&stored, source.as_deref(), &entries)?)
    }

    /// Abandons it, with no result.
    pub async fn end(&self, id: Uuid) -> Result<()> {
        // The match before a rematch shows whether it has one.
        let events = |stored: &StoredMatch| {
            about(stored.header.rematch_of.into_iter().chain([id]), |id| ClusterEvent::Changed {
                id,
            })
        };
        let before = self.store.end_match(id, events).await?.ok_or_else(|| no_match(id))?;
        if is_over(&before) {
            return Err(format!("match {id} is already {}", before.progress.status.name()).into());
        }
        Ok(())
    }

    /// Deletes in batches, each of which stands by itself. `report` is given the total after each.
    pub async fn prune(
        &self,
        target: PruneTarget,
        dry_run: bool,
        mut report: impl FnMut(Pruned),
    ) -> Result<()> {
        let (mut total, mut after, start) = (Pruned::default(), 0, now());
        loop {
            let batch = match target {
                PruneTarget::One(_) if after > 0 => Vec::new(),
                PruneTarget::One(id) => vec![self.stale(id).await?],
                PruneTarget::IdleFor(time) => {
                    self.store.stale_matches(start - time.as_millis() as Millis, after).await?
                }
            };
            let Some(last) = batch.last() else { break };
            after = last.number;
            let began = Instant::now();
            if !dry_run {
                let events = about(&batch, |it| ClusterEvent::Changed { id: it.id });
                self.store.delete_matches(&batch, &events).await?;
            }
            total.matches += batch.len() as u64;
            total.entries += batch.iter().map(|it| u64::from(it.entries)).sum::<u64>();
            report(total);
            give_way(began).await;
        }
        if let (PruneTarget::IdleFor(time), false) = (target, dry_run) {
            let (cutoff, mut began) = (start - time.as_millis() as Millis, Instant::now());
            while self.store.delete_stale_tournament(cutoff).await? {
                give_way(began).await;
                began = Instant::now();
            }
        }
        Ok(())
    }

    async fn stale(&self, id: Uuid) -> Result<Stale> {
        let stored = self.find(id).await?;
        if !is_over(&stored) {
            let status = stored.progress.status.name();
            return Err(format!("match {id} is {status}; end it first").into());
        }
        Ok(Stale { number: stored.number, id, entries: stored.progress.seq })
    }

    /// Returns how many lines went.
    pub async fn remove_chat(&self, lines: Lines) -> Result<u64> {
        let mut total = 0;
        loop {
            let (began, events) =
                (Instant::now(), |ids| about(ids, |id| ClusterEvent::Unsaid { id }));
            match self.store.remove_some_chat(lines, events).await? {
                0 => return Ok(total),
                removed => total += removed,
            }
            give_way(began).await;
        }
    }
}
