//! Long work that the page starts, follows and may cancel: `game check`, and the balance report.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use rondel_engine::{Library, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Studio;
use super::rules::Rules;
use super::timeline::Branch;
use crate::balance;
use crate::game::hunt::{Found, Hunt, USUAL_MAX_ENTRIES};

const MAX_GAMES: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum JobKind {
    Check,
    Balance,
}

/// Both play the game's own rules, with the options and the board of the match in hand.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum NewJob {
    Check,
    Balance { bots: Vec<String>, games: u32 },
}

#[derive(Serialize, JsonSchema)]
pub(super) struct JobStatus {
    /// The key of the rules that it plays.
    rules: String,
    stage: String,
    done: u32,
    of: u32,
    is_running: bool,
    /// What it has found, if anything yet.
    result: Option<JobResult>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
struct JobResult {
    /// In words, if it found nothing wrong or was cancelled.
    summary: Option<String>,
    /// A page of HTML.
    report: Option<String>,
    failures: Vec<JobFailure>,
}

#[derive(Clone, Serialize, JsonSchema)]
struct JobFailure {
    cause: String,
    /// Whether it has a match to open.
    can_open: bool,
    #[serde(skip)]
    branch: Option<Branch>,
}

/// The latest job of each kind, by game.
#[derive(Default)]
pub(super) struct Jobs(Mutex<HashMap<(String, JobKind), Arc<Job>>>);

#[derive(Default)]
struct Job {
    rules: String,
    is_cancelled: Arc<AtomicBool>,
    /// How many matches a check has played, and the most that it will.
    checked: [AtomicU32; 2],
    balance: balance::Progress,
    result: Mutex<Option<JobResult>>,
    has_ended: AtomicBool,
}

impl JobFailure {
    /// Its match stands at the entry that the `cause` names, or else at its end.
    fn new(title: String, cause: String, record: Option<&Record>) -> Self {
        let mut branch = record.and_then(|record| Branch::of_record(title, record).ok());
        let digits = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let named = cause.split_once("at entry ").and_then(|(_, rest)| digits(rest));
        if let (Some(branch), Some(entry), true) =
            (&mut branch, named, record.is_some_and(|it| it.ranks.is_some()))
        {
            branch.at = branch.at.min(entry);
        }
        Self { cause, can_open: branch.is_some(), branch }
    }

    fn of(error: &anyhow::Error) -> JobResult {
        let failure = Self::new(String::new(), format!("{error:#}"), None);
        JobResult { failures: vec![failure], ..JobResult::default() }
    }
}

impl Job {
    fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
        self.balance.cancel();
    }

    fn check(&self, rules: Rules, options: Value, games: &Library) -> JobResult {
        let [done, of] = &self.checked;
        let hunt = Hunt {
            rules: rules.strict(None),
            lua: rules.lua,
            matches: None,
            seed: 0,
            options,
            max_entries: USUAL_MAX_ENTRIES,
        };
        of.store(hunt.most_matches(), Relaxed);
        let found = hunt.run(games, &self.is_cancelled, |_, _| _ = done.fetch_add(1, Relaxed));
        let said = |summary| JobResult { summary: Some(summary), ..JobResult::default() };
        let failure = match found {
            _ if self.is_cancelled.load(Relaxed) => {
                return said("The check was cancelled.".to_owned());
            }
            Ok(Found::Nothing(summary)) => return said(format!("No mistake was found. {summary}")),
            Err(error) => return JobFailure::of(&error),
            Ok(Found::Slip(cause)) => JobFailure::new(String::new(), cause, None),
            Ok(Found::Fault { seed, cause, record }) => {
                JobFailure::new(format!("Check, seed {seed}"), cause, record.as_deref())
            }
        };
        JobResult { failures: vec![failure], ..JobResult::default() }
    }

    fn balance(&self, plan: &balance::Plan) -> JobResult {
        let told = |report: &balance::Report| {
            let failures = report.failures().iter().map(|it| {
                let cause = format!("game {}: {}", it.game, it.cause);
                JobFailure::new(format!("Balance, game {}", it.game), cause, Some(&it.record))
            });
            JobResult { summary: None, failures: failures.collect(), report: Some(report.html()) }
        };
        let report =
            balance::run(plan, &self.balance, |so_far| *self.result.lock() = Some(told(so_far)));
        report.map_or_else(|error| JobFailure::of(&error), |report| told(&report))
    }
}

impl Studio {
    /// It takes the place of the game's last job of that kind, which is cancelled.
    pub(super) fn start_job(&self, id: &str, new: NewJob) -> anyhow::Result<()> {
        let (rules, options) = {
            let session = self.session(id)?;
            let mut session = session.lock();
            let own = session.own_rules(self);
            match session.in_hand() {
                Ok((branch, rules, _)) if !rules.is_editable => {
                    (rules.clone(), branch.start.options.clone())
                }
                in_hand => (own?, in_hand.map(|it| it.0.start.options.clone()).unwrap_or_default()),
            }
        };
        let (job, games) =
            (Arc::new(Job { rules: rules.key(), ..Job::default() }), self.games.clone());
        let (kind, plan) = match new {
            NewJob::Check => (JobKind::Check, None),
            NewJob::Balance { bots, games } => {
                ensure!((1..=MAX_GAMES).contains(&games), "play from 1 to {MAX_GAMES} games");
                let threads = std::thread::available_parallelism().map_or(1, usize::from);
                let (rules, options) = (rules.strict(None), options.clone());
                (
                    JobKind::Balance,
                    Some(balance::Plan { rules, bots, options, games, seed: 1, threads }),
                )
            }
        };
        self.jobs.0.lock().insert((id.to_owned(), kind), job.clone()).inspect(|old| old.cancel());
        std::thread::Builder::new().name("job".to_owned()).spawn(move || {
            let work = || match plan {
                Some(plan) => job.balance(&plan),
                None => job.check(rules, options, &games),
            };
            let result = rondel_engine::erased::contain(work);
            *job.result.lock() = Some(result.unwrap_or_else(|fault| JobFailure::of(&fault.into())));
            job.has_ended.store(true, Release);
        })?;
        Ok(())
    }

    fn job(&self, id: &str, kind: JobKind) -> Option<Arc<Job>> {
        self.jobs.0.lock().get(&(id.to_owned(), kind)).cloned()
    }

    pub(super) fn job_status(&self, id: &str, kind: JobKind) -> Option<JobStatus> {
        let job = self.job(id, kind)?;
        let (stage, [done, of]) = match (kind, job.balance.read()) {
            (JobKind::Check, _) => {
                ("Playing random matches", job.checked.each_ref().map(|it| it.load(Relaxed)))
            }
            (JobKind::Balance, stage) => (stage.what, [stage.done, stage.of]),
        };
        let (rules, stage) = (job.rules.clone(), stage.to_owned());
        let is_running = !job.has_ended.load(Acquire);
        Some(JobStatus { rules, stage, done, of, is_running, result: job.result.lock().clone() })
    }

    pub(super) fn cancel_job(&self, id: &str, kind: JobKind) {
        self.job(id, kind).inspect(|job| job.cancel());
    }

    /// Makes the match of a job's failure the one in hand.
    pub(super) fn open_failure(&self, id: &str, kind: JobKind, place: usize) -> anyhow::Result<()> {
        let job = self.job(id, kind);
        let branch =
            job.and_then(|job| job.result.lock().as_ref()?.failures.get(place)?.branch.clone());
        self.session(id)?.lock().open(self, branch.context("that failure has no match to open")?);
        Ok(())
    }
}
