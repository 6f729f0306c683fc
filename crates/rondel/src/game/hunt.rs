//! Hunting for a game's mistakes in matches of random moves, for `game check` and the studio.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use rondel_engine::erased::AnyGame;
use rondel_engine::testkit::Kit;
use rondel_engine::{Game, Library, Match, Record, pacing};
use rondel_lua::LuaGame;
use serde_json::Value;

use super::{proofread, witness};

/// Without a number of matches, it plays this many, but starts none after this long once each
/// number of seats has had two.
const USUAL_MATCHES: u32 = 20;
const USUAL_TIME: Duration = Duration::from_secs(4);
pub(crate) const USUAL_MAX_ENTRIES: u32 = 5_000;

pub(crate) struct Hunt {
    pub rules: Arc<dyn AnyGame>,
    /// The same game, if it is in Lua.
    pub lua: Option<LuaGame>,
    pub matches: Option<u32>,
    /// The first match's. The others count on from it.
    pub seed: u64,
    pub options: Value,
    pub max_entries: u32,
}

pub(crate) enum Found {
    /// With what was played, in words.
    Nothing(String),
    /// A mistake that failed no match.
    Slip(String),
    Fault {
        seed: u64,
        cause: String,
        record: Option<Box<Record>>,
    },
}

/// How many entries a match had, or what is wrong with it.
type Verdict = Result<usize, (String, Option<Box<Record>>)>;

impl Hunt {
    pub(crate) fn most_matches(&self) -> u32 {
        self.matches.unwrap_or(USUAL_MATCHES)
    }

    /// `on_match` is told the place of each match as it ends, and its entries if it was sound.
    pub(crate) fn run(
        &self,
        games: &Library,
        is_cancelled: &Arc<AtomicBool>,
        on_match: impl Fn(u32, Option<usize>) + Sync,
    ) -> anyhow::Result<Found> {
        let options = self.rules.full_options(&self.options)?;
        let verdicts = self.check_all(|nth, seed| {
            let flag = is_cancelled.clone();
            let check = || self.check_one(seed, &options, games);
            let verdict = pacing::with_deadline(Rc::new(move || flag.load(Relaxed)), check)?;
            ensure!(!is_cancelled.load(Relaxed), "the check was cancelled");
            on_match(nth, verdict.as_ref().ok().copied());
            Ok(verdict)
        })?;
        let (matches, mut entries) = (verdicts.len(), 0);
        for (seed, verdict) in verdicts {
            match verdict {
                Ok(length) => entries += length,
                Err((cause, record)) => return Ok(Found::Fault { seed, cause, record }),
            }
        }
        let slip = self.lua.as_ref().and_then(LuaGame::slip);
        Ok(slip.map_or_else(|| Found::Nothing(self.summary(matches, entries)), Found::Slip))
    }

    fn summary(&self, matches: usize, entries: usize) -> String {
        let search = match self.lua.as_ref().map(|game| game.secrets().allow_forks()) {
            Some(true) => " It gets `search` since it has a `redraw`, or says `secrets = false`.",
            Some(false) => {
                " It gets no `search` bot, which could see its secrets, and it was not checked for \
                 leaks.\nGive it a `redraw`, or say `secrets = false` if nothing in it is hidden."
            }
            None => "",
        };
        let skipped = self.lua.as_ref().and_then(LuaGame::skipped_checkpoint).map(|reason| {
            format!("\nSome checkpoints were skipped, which makes forks slower: {reason}.")
        });
        let (bots, skipped) = (self.rules.bot_names().join(", "), skipped.unwrap_or_default());
        format!(
            "Matches: {matches}, with {entries} entries, alike in a second process.\n\
             Bots: {bots}.{search}{skipped}"
        )
    }

    /// Keeps every core busy until a match fails, and returns each seed with its verdict, in order.
    fn check_all(
        &self,
        check: impl Fn(u32, u64) -> anyhow::Result<Verdict> + Sync,
    ) -> anyhow::Result<Vec<(u64, Verdict)>> {
        let fewest = self.matches.unwrap_or(2 * self.rules.about().seats.len() as u32);
        let (began, started, has_failed) =
            (Instant::now(), AtomicU32::new(0), AtomicBool::new(false));
        let next = |count| {
            let has_time = count < fewest || began.elapsed() < USUAL_TIME;
            let is_due = count < self.most_matches() && has_time && !has_failed.load(Relaxed);
            is_due.then_some(count + 1)
        };
        let seed = |nth: u32| self.seed.wrapping_add(nth.into());
        let work = || {
            let mut verdicts = Vec::new();
            while let Ok(nth) = started.fetch_update(Relaxed, Relaxed, next) {
                let verdict = check(nth, seed(nth))?;
                has_failed.fetch_or(verdict.is_err(), Relaxed);
                verdicts.push((nth, verdict));
            }
            anyhow::Ok(verdicts)
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let done = std::thread::scope(|scope| {
            let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
            let joined =
                threads.into_iter().map(|it| it.join().map_err(|_| anyhow!("the check broke"))?);
            joined.collect::<anyhow::Result<Vec<_>>>()
        });
        let mut verdicts = Vec::from_iter(done?.into_iter().flatten());
        verdicts.sort_by_key(|(nth, _)| *nth);
        Ok(verdicts.into_iter().map(|(nth, it)| (seed(nth), it)).collect())
    }

    fn check_one(&self, seed: u64, options: &Value, games: &Library) -> anyhow::Result<Verdict> {
        let played = match self.lua.clone().map(Kit::new) {
            Some(kit) => {
                kit.position_check(check_position).run_one(seed, options, self.max_entries)
            }
            None => self.rules.check(seed, options, self.max_entries),
        };
        let record = match played {
            Ok(record) => record,
            Err(failure) => return Ok(Err((failure.message, failure.record))),
        };
        let compared = witness::compare(&record, games)?;
        Ok(match compared.and_then(|()| proofread::record(&record, games)) {
            Ok(()) => Ok(record.entries.len()),
            Err(cause) => Err((format!("seed {seed}: {cause:#}"), Some(record.into()))),
        })
    }
}

fn check_position(live: &Match<LuaGame>) -> Result<(), String> {
    if live.outcome().is_none() {
        live.rules().evaluate(live.state());
    }
    live.state().check_invariants()
}
