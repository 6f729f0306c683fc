//! Replaying every stored match and reading every saved board, as a server would,
//! to learn whether this build can.

use futures_util::{StreamExt, TryStreamExt, stream};
use rondel_engine::{Fault, Library, erased};
use rondel_store::{Damage, Entry, Inspection, Replayable, Status, StoreError};
use uuid::Uuid;

use rondel_referee::journal::{parse_terms, play_through};

use crate::boards::{Scripts, judge_board};

const PAGE: u32 = 200;

pub struct Verdict {
    pub id: Uuid,
    /// How many entries were replayed, or why they cannot all be.
    pub outcome: Result<u32, Finding>,
}

pub struct Finding {
    /// Where it goes wrong; 0 is the opening position.
    pub entry: Option<u32>,
    /// It may quote a match's secrets.
    pub cause: String,
}

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Self {
        Self { entry: Some(fault.entry), cause: fault.cause }
    }
}

fn finding(cause: impl Into<String>) -> Finding {
    Finding { entry: None, cause: cause.into() }
}

/// Reports on each match up to the number `last`, in any order, and keeps every core busy.
pub async fn verify(
    database: &Inspection,
    library: &Library,
    last: i64,
    mut report: impl FnMut(Verdict),
) -> Result<(), StoreError> {
    let pages = stream::try_unfold(0, |after| async move {
        let page = database.matches(after, last, PAGE).await?;
        let next = page.last().map(|(number, ..)| *number);
        Ok::<_, StoreError>(next.map(|next| (stream::iter(page).map(Ok), next)))
    });
    let verdicts = pages.try_flatten().map_ok(|(number, id, stored)| async move {
        let outcome = match stored {
            Ok(stored) => check(database, library, number, stored).await,
            Err(damage) => Ok(Err(finding(format!("its row cannot be read: {damage}")))),
        };
        let unread = |error| StoreError::Unavailable(format!("cannot read match {id}: {error}"));
        let outcome = outcome.map_err(unread)?;
        let was_pruned = outcome.is_err() && !database.has_match(number).await?;
        Ok::<_, StoreError>((!was_pruned).then_some(Verdict { id, outcome }))
    });
    // While some are being read, as many as there are cores can be played.
    let at_once = 2 * std::thread::available_parallelism().map_or(1, usize::from);
    let mut verdicts = std::pin::pin!(verdicts.try_buffer_unordered(at_once));
    while let Some(verdict) = verdicts.try_next().await? {
        verdict.into_iter().for_each(&mut report);
    }
    Ok(())
}

/// Reports on each saved board, with why it cannot be played if it cannot.
pub async fn verify_boards(
    database: &Inspection,
    library: &Library,
    mut report: impl FnMut(Uuid, Option<String>),
) -> Result<(), StoreError> {
    let mut after = Uuid::nil();
    loop {
        let page = database.saved_boards(after, PAGE).await?;
        let Some(last) = page.last() else { return Ok(()) };
        after = last.id;
        for board in page {
            // Otherwise it has been deleted or replaced meanwhile.
            if let Some(text) = database.source(&board.source).await? {
                let judged = judge_board(library, &board.game, &text, Scripts::Refused);
                report(board.id, judged.and_then(|it| it.into_rules()).err().map(|it| it.message));
            }
        }
    }
}

async fn check(
    database: &Inspection,
    library: &Library,
    number: i64,
    stored: Replayable,
) -> Result<Result<u32, Finding>, StoreError> {
    let source = match &stored.source {
        Some(sha256) => database.source(sha256).await?,
        None => None,
    };
    let (entries, damage) = database.entries(number, stored.seq).await?;
    let library = library.clone();
    let replayed = tokio::task::spawn_blocking(move || {
        replay(&library, &stored, source.as_deref(), &entries, damage)
    });
    Ok(replayed.await.unwrap_or_else(|panic| Err(finding(panic.to_string()))))
}

fn replay(
    library: &Library,
    stored: &Replayable,
    source: Option<&str>,
    entries: &[Entry],
    damage: Option<Damage>,
) -> Result<u32, Finding> {
    let Replayable { game, version, seq, .. } = stored;
    if stored.status == Status::Abandoned && !stored.has_started {
        return Ok(0);
    }
    let rules = library.pinned(game, *version, source).ok_or_else(|| {
        let board =
            if stored.source.is_some() { ", or cannot load its board or Lua file" } else { "" };
        finding(format!("this build lacks version {version} of {game}{board}"))
    })?;
    let terms = parse_terms(stored.seats, stored.seed, &stored.options, stored.practice.as_deref());
    let opened = erased::reopen(rules, terms?, stored.opening)?;
    let readable = if damage.is_some() { entries.len() as u32 } else { *seq };
    let played = play_through(opened, entries, (u32::MAX, readable), |_, _| Ok(()))?;
    if let Some(damage) = damage {
        return Err(erased::fault(readable + 1, format!("it cannot be read: {damage}")).into());
    }
    if stored.last_entry > *seq {
        let cause = format!("it is in the journal, but the match stands at entry {seq}");
        return Err(erased::fault(stored.last_entry, cause).into());
    }
    let (found, told) = (played.outcome().map(|it| it.ranks()), stored.ranks.as_deref());
    if found != told {
        let result =
            |ranks: Option<_>| ranks.map_or("no result".into(), |it| format!("ranks {it:?}"));
        let cause = format!("it leads to {}, but the match has {}", result(found), result(told));
        return Err(erased::fault(*seq, cause).into());
    }
    Ok(*seq)
}
