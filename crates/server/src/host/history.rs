//! What is read straight from the store, without waking a match: past frames, records and rules.

use std::sync::Arc;
use std::time::Duration;

use rondel_engine::erased::AnyGame;
use rondel_protocol::Code;
use rondel_referee::roster::check_seat;
use rondel_referee::{Journal, journal};
use serde_json::Value;
use tungstenite::Bytes;
use uuid::Uuid;

use super::bookmarks::Bookmarks;
use super::{Viewer, journals};
use crate::context::Context;
use crate::errors::{Result, rules_broke};
use crate::limits::{Address, FRAMES_A_PAGE, Who};
use crate::pool::Payer;

const TIDY_EVERY: Duration = Duration::from_secs(10);

pub(crate) struct History {
    context: Arc<Context>,
    bookmarks: Bookmarks,
}

impl History {
    pub(super) fn start(context: &Arc<Context>) -> Arc<Self> {
        let history = Arc::new(Self { context: context.clone(), bookmarks: Bookmarks::default() });
        let tidied = history.clone();
        context.tasks.spawn(context.stopping.clone().run_until_cancelled_owned(async move {
            loop {
                tokio::time::sleep(TIDY_EVERY).await;
                tidied.bookmarks.forget_old();
            }
        }));
        history
    }

    pub(crate) async fn rules(&self, id: Uuid, from: Address) -> Result<Arc<dyn AnyGame>> {
        let stored = self.context.find_match(id).await?;
        journals::rules_of(&self.context, Payer::Visitor(Who::Address(from)), stored).await
    }

    /// The text of a [`rondel_protocol::FramePage`], with a frame for each entry from the seq `first`
    /// on. Those of a failed match stop short of its fault.
    pub(crate) async fn frames(
        &self,
        id: Uuid,
        viewer: Viewer,
        from: Address,
        first: u32,
    ) -> Result<Vec<u8>> {
        let stored = self.context.find_match(id).await?;
        check_seat(&stored, viewer.player, viewer.seat)?;
        let seq = stored.progress.seq;
        if stored.progress.started_at.is_none() || first > seq {
            return Ok(page(&[], None));
        }
        let last = seq.min(first.saturating_add(FRAMES_A_PAGE - 1));
        let reader = viewer.who(from);
        let place = self.context.pools.rules.admit(Payer::Visitor(reader)).await?;
        let earlier = self.bookmarks.take(reader, (id, first));
        let seqs = if earlier.is_some() { first..=last } else { 1..=last };
        let replay = move |journal: Journal| {
            let (frames, replayed) = journal.frames(earlier, viewer.seat, first);
            let next = (last < seq).then_some(last + 1);
            match replayed {
                Ok(game) => Ok((page(&frames, next), next.zip(Some(game)))),
                Err(_) if journal.stored.progress.failure.is_some() => {
                    Ok((page(&frames, None), None))
                }
                Err(fault) => Err(rules_broke(&journal.stored.header.game, &fault)),
            }
        };
        let (page, rest) =
            journals::with_journal_at(&self.context, place, (stored, seqs), replay).await??;
        if let Some((next, game)) = rest {
            self.bookmarks.put(reader, (id, next), game);
        }
        Ok(page)
    }

    /// Gives `write` the match's record, on the pool. A record gives every secret away, and a failed
    /// match may yet go on.
    pub(crate) async fn record<T: Send + 'static>(
        &self,
        id: Uuid,
        payer: Payer,
        write: fn(rondel_engine::Record) -> T,
    ) -> Result<T> {
        let stored = self.context.find_match(id).await?;
        let status = stored.progress.status;
        if !status.has_ended() {
            let message = format!("the match is {}, so its record is still secret", status.name());
            return Err(Code::MatchNotOver.because(message));
        }
        let place = self.context.pools.rules.admit(payer).await?;
        let source = journals::source_of(&self.context, &stored.header).await?;
        let entries = (stored.number, 1..=stored.progress.seq);
        let work = move |entries: Vec<_>| {
            let record = journal::record(&stored, source.as_deref(), &entries);
            record.map(write).map_err(|fault| rules_broke(&stored.header.game, &fault))
        };
        journals::with_entries(&self.context, place, entries, work).await?
    }
}

fn page(frames: &[Bytes], next: Option<u32>) -> Vec<u8> {
    let end = format!(r#"],"next":{}}}"#, Value::from(next));
    [br#"{"frames":["#, &frames.join(&b',')[..], end.as_bytes()].concat()
}
