//! Reading what a match has stored, for work on the pool. Nothing is read before the job has its
//! place, so those who wait cost nothing.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use rondel_referee::Journal;
use rondel_store::{Entry, Header, StoredMatch};

use crate::context::Context;
use crate::errors::{Result, rules_missing, store_failed};
use crate::pool::{self, Payer, Place};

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
    with_journal_at(context, context.pools.rules.admit(payer).await?, (stored, seqs), work).await
}

/// The same, for a job that has its place.
pub(super) async fn with_journal_at<T: Send + 'static>(
    context: &Context,
    place: Place<'_>,
    (stored, seqs): (StoredMatch, RangeInclusive<u32>),
    work: impl FnOnce(Journal) -> T + Send + 'static,
) -> Result<T> {
    let Header { game, version, source, .. } = &*stored.header;
    let known = context.library.in_memory(game, *version, *source);
    let source = if known.is_some() { None } else { source_of(context, &stored.header).await? };
    let (library, number, last) = (context.library.clone(), stored.number, *seqs.end());
    let work = move |entries| {
        let load = || pinned_rules(&library, &stored.header, source.as_deref());
        let rules = known.map_or_else(load, Ok)?;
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
    let (store, last) = (context.store.clone(), *seqs.end());
    let mut pages =
        seqs.step_by(PAGE as usize).map(move |first| first..=last.min(first + PAGE - 1));
    let mut entries = match pages.next() {
        Some(seqs) => store.entries(number, seqs).await.map_err(store_failed)?,
        None => Vec::new(),
    };
    let long_reads = context.long_reads.clone();
    let job = move || {
        for seqs in pages {
            let (store, long_reads) = (store.clone(), long_reads.clone());
            let page = pool::wait_for(async move {
                let _permit = long_reads.acquire().await;
                store.entries(number, seqs).await
            });
            entries.extend(page?.map_err(store_failed)?);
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
