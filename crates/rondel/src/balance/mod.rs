//! The balance report: bots play many games, and one HTML file says how those went.
//!
//! A [`Survey`] watches one game, a [`Tally`] adds surveys up, and `page` draws the tally. Every
//! figure is an integer sum or is otherwise blind to the order in which the games end.

mod capped;
mod choices;
mod counters;
mod distribution;
mod file;
mod labels;
mod page;
mod progress;
mod skill;
mod survey;
mod tally;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use rondel_engine::erased::AnyGame;
use rondel_engine::{Record, Rejected};
use serde_json::Value;

use crate::arena::Contest;
pub(crate) use file::ReportFile;
pub(crate) use progress::Progress;
pub(crate) use rondel_engine::statistics::wilson;
pub(crate) use skill::Skill;
pub(crate) use survey::Survey;
pub(crate) use tally::Tally;

/// How long `search` may play against `random`, unless the arena is told otherwise.
pub(crate) const SEARCH_SECONDS: u32 = 60;
/// A game of a [`Plan`] that is still going after this many entries is a [`Failure`].
const MAX_ENTRIES: u32 = 50_000;
const FAILURES_KEPT: usize = 5;
const MAX_THREADS: usize = 128;

pub(crate) struct Plan {
    pub rules: Arc<dyn AnyGame>,
    /// One of the game's own for each seat. They move on a seat from game to game.
    pub bots: Vec<String>,
    pub options: Value,
    pub games: u32,
    pub seed: u64,
    pub threads: usize,
}

/// A game that broke, or did not end.
pub(crate) struct Failure {
    /// Its number, from 1.
    pub game: u32,
    pub cause: String,
    /// It ends with the input that was not taken. If a bot failed to give one, it ends where that
    /// bot was asked.
    pub record: Record,
}

pub(crate) struct Report {
    contest: Contest,
    tally: Tally,
    ending: Ending,
    skill: Skill,
}

enum Ending {
    Complete,
    Cancelled,
    /// The arena's run ended with this error.
    Stopped(String),
}

/// Plays the plan's games, and then `search` against `random`. Only a bad plan is an error.
///
/// `so_far` is shown the report between the two, since a search takes long.
pub(crate) fn run(
    plan: &Plan,
    progress: &Progress,
    so_far: impl FnOnce(&Report),
) -> anyhow::Result<Report> {
    let (contest, threads) = (plan.contest()?, plan.threads.clamp(1, MAX_THREADS));
    let tally = play(&contest, threads, progress);
    let time = Duration::from_secs(SEARCH_SECONDS.into());
    let report = Report::before_search(contest, tally);
    so_far(&report);
    Ok(report.with_search((threads, time), progress))
}

impl Plan {
    fn contest(&self) -> anyhow::Result<Contest> {
        ensure!(self.games > 0, "a report needs at least one game");
        let (game, known) = (&self.rules.about().id, self.rules.bot_names());
        for name in &self.bots {
            ensure!(
                known.contains(&&**name),
                "{game} has no bot {name:?}; try {}",
                known.join(", ")
            );
        }
        let contest =
            Contest::between(self.rules.clone(), &self.bots, &self.options, self.games, self.seed)?;
        match self.rules.clone().start(contest.terms(1)) {
            // Rules that break as they open are for the report to tell of.
            Ok(_) | Err(Rejected::Failed(_)) => Ok(Contest { max_entries: MAX_ENTRIES, ..contest }),
            Err(refused) => Err(refused).context("cannot start a game"),
        }
    }
}

fn play(contest: &Contest, threads: usize, progress: &Progress) -> Tally {
    let tally = Mutex::new(Tally::default());
    progress.share_out(("Playing games", contest.games), threads, None, |game| {
        let mut survey = Survey::default();
        match contest.play(game, false, Some(&mut survey)) {
            _ if progress.is_cancelled() => {}
            Ok(played) => tally.lock().add(contest, game, &played, survey),
            Err(broken) => {
                let is_wanted = tally.lock().would_keep_failure(game);
                let record = is_wanted.then(broken.record);
                if !progress.is_cancelled() {
                    let failure =
                        record.map(|record| Failure { game, cause: broken.cause, record });
                    tally.lock().add_failure(failure);
                }
            }
        }
        true
    });
    tally.into_inner()
}

impl Report {
    /// Completes it by having `search` play, on that many threads and for at
    /// most that long.
    pub(crate) fn with_search(self, limits: (usize, Duration), progress: &Progress) -> Self {
        Self { skill: Skill::measure(&self.contest, &self.tally, limits, progress), ..self }
    }

    pub(crate) fn before_search(contest: Contest, tally: Tally) -> Self {
        let is_complete = tally.wins.games + tally.failed == contest.games;
        let ending = if is_complete { Ending::Complete } else { Ending::Cancelled };
        Self { contest, tally, ending, skill: Skill::UnderWay }
    }

    /// The report of the games that ended before an error stopped the arena.
    pub(crate) fn of_stopped(contest: Contest, tally: Tally, error: &str) -> Self {
        Self { contest, tally, ending: Ending::Stopped(error.to_owned()), skill: Skill::NotReached }
    }

    /// One document, with no script, that asks for no other file.
    pub(crate) fn html(&self) -> String {
        page::render(self).into_string()
    }

    /// The lowest-numbered few.
    pub(crate) fn failures(&self) -> &[Failure] {
        &self.tally.failures
    }
}
