//! Reading what a match has stored, for work on the pool. Whoever pays for the work also pays for
//! the reading, which is most of the cost where the rules are quick.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use rondel_engine::pacing;
use rondel_referee::Journal;
use rondel_store::{Entry, Header, StoredMatch};
use tokio::runtime::Handle;

use crate::context::Context;
use crate::errors::{Result, rules_missing, shutting_down, store_failed};
use crate::pool::{Payer, Place};

/// A read holds one of the store's few connections, so none may be long.
const PAGE: u32 = 1000;

/// For a job that needs only a match's rules.
#[allow(clippy::reversed_empty_ranges, reason = "it is meant to be empty")]
pub(super) const NO_ENTRIES: RangeInclusive<u32> = 1..=0;

/// Runs `work` on the pool, with the match's rules and those entries.
pub(super) async fn with_journal<T: Send + 'static>(
    context: &Context,
    payer: Payer,
    (stored, seqs): (StoredMatch, RangeInclusive<u32>),
    work: impl FnOnce(Journal) -> T + Send + 'static,
) -> Result<T> {
    let place = context.pools.rules.admit(payer).await?;
    let source = source_of(context, &stored.header).await?;
    let (library, number, last) = (context.library.clone(), stored.number, *seqs.end());
    let work = move |entries| {
        let rules = pinned_rules(&library, &stored.header, source.as_deref())?;
        Ok(work(Journal { stored, rules, entries, last }))
    };
    with_entries(context, place, (number, seqs), work).await?
}

/// Runs `work` on the pool, with those entries of the match that has this number.
pub(super) async fn with_entries<T: Send + 'static>(
    context: &Context,
    place: Place<'_>,
    (number, seqs): (i64, RangeInclusive<u32>),
    work: impl FnOnce(Vec<Entry>) -> T + Send + 'static,
) -> Result<T> {
    let (store, runtime, last) = (context.store.clone(), Handle::current(), *seqs.end());
    let mut pages =
        seqs.step_by(PAGE as usize).map(move |first| first..=last.min(first + PAGE - 1));
    // Most journals have one page, for which no turn of the pool need wait.
    let mut entries = match pages.next() {
        Some(seqs) => store.entries(number, seqs).await.map_err(store_failed)?,
        None => Vec::new(),
    };
    let job = move || {
        for seqs in pages {
            if pacing::is_cancelled() {
                return Err(shutting_down());
            }
            entries.extend(runtime.block_on(store.entries(number, seqs)).map_err(store_failed)?);
        }
        Ok(work(entries))
    };
    place.run(job).await?
}

/// The rules that the match pinned. Loading them may mean parsing a board or running a Lua file.
pub(crate) async fn rules_of(
    context: &Context,
    payer: Payer,
    stored: StoredMatch,
) -> Result<Arc<dyn AnyGame>> {
    with_journal(context, payer, (stored, NO_ENTRIES), |journal| journal.rules).await
}

/// The text of the match's board or Lua file, if it has one.
pub(crate) async fn source_of(context: &Context, header: &Header) -> Result<Option<String>> {
    let Some(sha256) = &header.source else { return Ok(None) };
    context.store.source(sha256).await.map(Some).map_err(store_failed)
}

fn pinned_rules(
    library: &Library,
    header: &Header,
    source: Option<&str>,
) -> Result<Arc<dyn AnyGame>> {
    let Header { game, version, .. } = header;
    library.pinned(game, *version, source).ok_or_else(|| rules_missing(game, *version))
}
