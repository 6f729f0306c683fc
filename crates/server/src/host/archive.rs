//! What is read straight from the store, without waking a match: summaries, history and records.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Fault, Input, Record, erased};
use rondel_protocol::{Code, MatchList, Summary};
use rondel_store::{Entry, Selection, Status, StoredMatch};
use serde_json::Value;
use tungstenite::Bytes;
use uuid::Uuid;

use super::backlog::Mover;
use super::frames::Moment;
use super::journal::{input, terms};
use super::roster::{authorize, name, summary};
use super::{Host, Viewer};
use crate::errors::{Result, no_match, rules_broke, store_failed};
use crate::limits::{FRAMES_A_PAGE, MATCHES_A_PAGE};

pub(crate) enum List {
    /// A player's own matches, listed or not.
    Unfinished(Uuid),
    /// Those that are listed, or in which `viewer` played too.
    Finished {
        player: Uuid,
        viewer: Option<Uuid>,
    },
    Listed,
    Waiting,
    Playing,
}

impl Host {
    pub(crate) async fn summary(&self, id: Uuid) -> Result<Summary> {
        self.find(id).await.map(|stored| summary(&stored))
    }

    pub(crate) async fn list(&self, list: List, before: Option<i64>) -> Result<MatchList> {
        let (before, limit) = (before.unwrap_or(i64::MAX), MATCHES_A_PAGE + 1);
        let selection = match list {
            List::Unfinished(player) => Selection::Unfinished { player, before, limit },
            List::Finished { player, viewer } => {
                Selection::Finished { player, viewer, before, limit }
            }
            List::Listed => Selection::Listed { before, limit },
            List::Waiting => Selection::Lobby { status: Status::Waiting, before, limit },
            List::Playing => Selection::Lobby { status: Status::Playing, before, limit },
        };
        let found = self.store.matches(selection).await.map_err(store_failed)?;
        let page = &found[..found.len().min(MATCHES_A_PAGE as usize)];
        let next = page.last().filter(|_| found.len() > page.len()).map(|last| last.number);
        Ok(MatchList { matches: page.iter().map(summary).collect(), next })
    }

    pub(crate) async fn board(&self, id: Uuid) -> Result<Value> {
        Ok(self.pinned_game(id).await?.board())
    }

    pub(crate) async fn pinned_game(&self, id: Uuid) -> Result<Arc<dyn AnyGame>> {
        self.rules_of(&self.find(id).await?).await
    }

    /// A page with one frame for each entry from `from` on.
    /// Those of a failed match stop short of its fault.
    pub(crate) async fn history(&self, id: Uuid, viewer: Viewer, from: u32) -> Result<Vec<u8>> {
        let stored = self.find(id).await?;
        authorize(&stored, viewer)?;
        let seq = stored.progress.seq;
        if stored.progress.started_at.is_none() || from > seq {
            return Ok(page(&[], None));
        }
        let last = seq.min(from.saturating_add(FRAMES_A_PAGE - 1));
        let journal = self.journal(stored, last).await?;
        let replay = self.offload(move || {
            let (stored, mut frames) = (&journal.stored, Vec::new());
            let has_logged_view = Default::default();
            let replayed = journal.replay(|game, entry| {
                if game.seq() >= from {
                    let status = game.outcome().map_or(Status::Playing, |_| Status::Finished);
                    let moment = Moment {
                        stored,
                        status,
                        game: Some(game),
                        clocks: Default::default(),
                        paused: false,
                        mover: entry.and_then(Mover::of),
                        has_logged_view: &has_logged_view,
                    };
                    frames.push(moment.frame(viewer.seat, None)?.text);
                }
                Ok(())
            });
            match replayed {
                Ok(_) => Ok(page(&frames, (last < seq).then_some(last + 1))),
                Err(_) if stored.progress.failure.is_some() => Ok(page(&frames, None)),
                Err(fault) => Err(rules_broke(&stored.header.game, &fault)),
            }
        });
        replay.await?
    }

    /// A record gives every secret away, and a failed match may yet go on.
    pub(crate) async fn record(&self, id: Uuid) -> Result<Record> {
        let stored = self.find(id).await?;
        let status = stored.progress.status;
        if !matches!(status, Status::Finished | Status::Abandoned) {
            let message = format!("the match is {}, so its record is still secret", status.name());
            return Err(Code::MatchNotOver.because(message));
        }
        let source = self.source_of(&stored).await?;
        let entries = self.store.entries(stored.number, 1..=stored.progress.seq).await;
        let entries = entries.map_err(store_failed)?;
        let record = self.offload(move || {
            write_record(&stored, source.as_deref(), &entries)
                .map_err(|fault| rules_broke(&stored.header.game, &fault))
        });
        record.await?
    }

    pub(super) async fn find(&self, id: Uuid) -> Result<StoredMatch> {
        self.store.find_match(id).await.map_err(store_failed)?.ok_or_else(no_match)
    }
}

fn write_record(
    stored: &StoredMatch,
    source: Option<&str>,
    entries: &[Entry],
) -> Result<Record, Fault> {
    let header = &stored.header;
    let names = stored.seats.iter().map(|seat| name(seat).unwrap_or_default()).collect();
    let rules = (header.game.as_str(), header.version, source);
    let mut record = Record::new(rules, terms(stored)?, names, stored.progress.opening);
    record.id = Some(header.id.to_string());
    record.ranks = stored.progress.ranks.clone();
    for entry in entries {
        let unreadable = |_| erased::fault(entry.seq, "its command is not JSON");
        let input = match input(entry)? {
            Input::Answer(seat, text) => {
                Input::Answer(seat, serde_json::from_str(text).map_err(unreadable)?)
            }
            Input::Leave(seat) => Input::Leave(seat),
            Input::Takeback(seat) => Input::Takeback(seat),
            _ => Input::Timer,
        };
        let written = record.push(input, entry.fingerprint);
        written.author = Some(entry.author.name().to_owned());
        (written.at, written.clock_ms) = (Some(entry.at), Some(entry.clock_ms));
    }
    Ok(record)
}

/// The text of a [`rondel_protocol::FramePage`].
fn page(frames: &[Bytes], next: Option<u32>) -> Vec<u8> {
    let end = format!(r#"],"next":{}}}"#, Value::from(next));
    [br#"{"frames":["#, &frames.join(&b',')[..], end.as_bytes()].concat()
}
