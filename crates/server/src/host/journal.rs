//! Playing a stored match again. Recovery, history and missed events all come through here.

use std::sync::Arc;

use rondel_engine::erased::{self, AnyGame, AnyMatch};
use rondel_engine::{Fault, Input, Seat, Seed, Terms};
use rondel_protocol::Code;
use rondel_store::{Entry, EntryKind, StoredMatch};
use serde_json::Value;

use super::Host;
use super::backlog::Backlog;
use crate::errors::{Result, store_failed};

/// A match's entries up to some seq, and the rules that they were played under.
pub(super) struct Journal {
    pub stored: StoredMatch,
    pub rules: Arc<dyn AnyGame>,
    pub entries: Vec<Entry>,
    pub last: u32,
}

impl Host {
    pub(super) async fn source_of(&self, stored: &StoredMatch) -> Result<Option<String>> {
        let Some(sha256) = &stored.header.source else { return Ok(None) };
        self.store.source(sha256).await.map(Some).map_err(store_failed)
    }

    /// The rules that the match pinned, which this build may lack.
    pub(super) async fn rules_of(&self, stored: &StoredMatch) -> Result<Arc<dyn AnyGame>> {
        let (game, version) = (&stored.header.game, stored.header.version);
        let source = self.source_of(stored).await?;
        self.library.pinned(game, version, source.as_deref()).ok_or_else(|| {
            let message =
                format!("this server lacks version {version} of {game}, which the match needs");
            Code::Unavailable.because(message).keyed(RULES_MISSING)
        })
    }

    pub(super) async fn journal(&self, stored: StoredMatch, last: u32) -> Result<Journal> {
        let rules = self.rules_of(&stored).await?;
        let entries = self.store.entries(stored.number, 1..=last).await.map_err(store_failed)?;
        Ok(Journal { stored, rules, entries, last })
    }
}

pub(super) const RULES_MISSING: &str = "rules_missing";

impl Journal {
    /// Shows `observe` the opening position, and then each entry with what it led to.
    pub(super) fn replay(
        &self,
        observe: impl FnMut(&dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
    ) -> Result<Box<dyn AnyMatch>, Fault> {
        let opening = self.stored.progress.opening;
        let game = erased::reopen(self.rules.clone(), terms(&self.stored)?, opening)?;
        play_through(game, &self.entries, self.last, observe)
    }

    /// What `viewer` was told in the entries after `since`.
    pub(super) fn backlog_since(&self, viewer: Option<u8>, since: i64) -> Result<Backlog, Fault> {
        let mut backlog = Backlog::default();
        self.replay(|game, entry| {
            if i64::from(game.seq()) > since {
                backlog.add_entry(game, entry, viewer)?;
            }
            Ok(())
        })?;
        Ok(backlog)
    }
}

/// Takes a match from its opening position to the entry `last`.
pub(super) fn play_through(
    mut game: Box<dyn AnyMatch>,
    entries: &[Entry],
    last: u32,
    mut observe: impl FnMut(&dyn AnyMatch, Option<&Entry>) -> Result<(), Fault>,
) -> Result<Box<dyn AnyMatch>, Fault> {
    observe(&*game, None)?;
    for seq in 1..=last {
        let entry = entries.get(seq as usize - 1).filter(|entry| entry.seq == seq);
        let entry = entry.ok_or_else(|| erased::fault(seq, "it is missing from the journal"))?;
        game.replay(input(entry)?, entry.fingerprint)?;
        observe(&*game, Some(entry))?;
    }
    Ok(game)
}

pub(super) fn terms(stored: &StoredMatch) -> Result<Terms<Value>, Fault> {
    let header = &stored.header;
    parse_terms(stored.seats.len() as u8, header.seed, &header.options, header.practice.as_deref())
}

pub(super) fn parse_terms(
    seats: u8,
    seed: [u8; 32],
    options: &str,
    practice: Option<&str>,
) -> Result<Terms<Value>, Fault> {
    let unreadable = |error| erased::fault(0, format!("the stored terms do not parse: {error}"));
    let options: Value = serde_json::from_str(options).map_err(unreadable)?;
    let practice = practice.map(serde_json::from_str).transpose();
    let terms = Terms::<Value>::new(seats, Seed::new(seed));
    Ok(terms.options(options).practice(practice.map_err(unreadable)?))
}

pub(super) fn input(entry: &Entry) -> Result<Input<&str>, Fault> {
    match (entry.kind, entry.seat.map(Seat::new), &entry.command) {
        (EntryKind::Answer, Some(seat), Some(command)) => Ok(Input::Answer(seat, command)),
        (EntryKind::Leave, Some(seat), _) => Ok(Input::Leave(seat)),
        (EntryKind::Takeback, Some(seat), _) => Ok(Input::Takeback(seat)),
        (EntryKind::Timer, ..) => Ok(Input::Timer),
        _ => Err(erased::fault(entry.seq, "it lacks its seat or command")),
    }
}
