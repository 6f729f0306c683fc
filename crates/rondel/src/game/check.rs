//! `rondel game check`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rondel_engine::erased::erase;
use rondel_engine::testkit::Kit;
use rondel_engine::{Game, Library, Match, Record};
use rondel_lua::LuaGame;
use serde_json::Value;

use super::{file, proofread, say, typed, witness};

/// Without `--matches`, it plays this many, but starts none after this long once each number of
/// seats has had two.
const USUAL_MATCHES: u32 = 20;
const USUAL_TIME: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's .lua file, or its folder
    file: PathBuf,
    /// How many matches to play, with each number of seats in turn [default: up to 20, in a few seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    matches: Option<u32>,
    /// The first match's seed; the others count on from it
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The game's options, such as '{"goal": 50}'
    #[arg(long, value_name = "JSON", value_parser = |text: &str| text.parse::<Value>())]
    options: Option<Value>,
    /// How long a match of random moves may be before it counts as endless
    #[arg(long, value_name = "N", default_value_t = 5_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    max_entries: u32,
    /// Where to save a match that fails [default: GAME-seedS-failed.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// How many entries a match had, or what is wrong with it.
type Verdict = Result<usize, (String, Option<Box<Record>>)>;

pub(super) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    let path = arguments.file.display();
    let is_lua = |it: &PathBuf| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("lua"));
    ensure!(!arguments.save.as_ref().is_some_and(is_lua), "--save writes no .lua file");
    let game = file::load(&arguments.file, games)?;
    let rules = erase(game.clone());
    let options = rules.full_options(arguments.options.as_ref().unwrap_or(&Value::Null))?;
    // The kit's checks fail by panicking, and it returns what they said.
    std::panic::set_hook(Box::new(|_| {}));

    let verdicts = check_all(arguments, &game, |seed| {
        check_one(&game, (seed, &options, arguments.max_entries), games)
    })?;
    let (matches, mut entries) = (verdicts.len(), 0);
    for (seed, verdict) in verdicts {
        entries +=
            verdict.map_err(|(cause, record)| failure(arguments, games, seed, cause, record))?;
    }
    if let Some(slip) = game.slip() {
        anyhow::bail!("{path}: {slip}");
    }
    let search = match game.secrets().allow_forks() {
        true => "It gets `search` since it has a `redraw`, or says `secrets = false`.",
        false => {
            "It gets no `search` bot, which could see its secrets, and it was not checked for \
             leaks.\nGive it a `redraw`, or say `secrets = false` if nothing in it is hidden."
        }
    };
    let bots = rules.bot_names().join(", ");
    say(&format!(
        "{path}: ok. Matches: {matches}, with {entries} entries, alike in a second process.\n\
         Bots: {bots}. {search}"
    ));
    if let Some(reason) = game.skipped_checkpoint() {
        say(&format!("Some checkpoints were skipped, which makes forks slower: {reason}."));
    }
    Ok(())
}

/// Keeps every core busy until a match fails, and returns each seed with its verdict, in order.
fn check_all(
    arguments: &Arguments,
    game: &LuaGame,
    check: impl Fn(u64) -> anyhow::Result<Verdict> + Sync,
) -> anyhow::Result<Vec<(u64, Verdict)>> {
    let most = arguments.matches.unwrap_or(USUAL_MATCHES);
    let fewest = arguments.matches.unwrap_or(2 * game.about().seats.len() as u32);
    let (began, bar, started, has_failed) =
        (Instant::now(), progress(most), AtomicU32::new(0), AtomicBool::new(false));
    let next = |count| {
        let has_time = count < fewest || began.elapsed() < USUAL_TIME;
        (count < most && has_time && !has_failed.load(Relaxed)).then_some(count + 1)
    };
    let work = || {
        let mut verdicts = Vec::new();
        while let Ok(nth) = started.fetch_update(Relaxed, Relaxed, next) {
            let verdict = check(arguments.seed.wrapping_add(nth.into()))?;
            has_failed.fetch_or(verdict.is_err(), Relaxed);
            bar.inc(1);
            if let (Ok(entries), false) = (&verdict, std::io::stderr().is_terminal()) {
                eprintln!("Match {} of up to {most}: {entries} entries", nth + 1);
            }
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
    Ok(verdicts
        .into_iter()
        .map(|(nth, it)| (arguments.seed.wrapping_add(nth.into()), it))
        .collect())
}

fn check_one(
    game: &LuaGame,
    (seed, options, max_entries): (u64, &Value, u32),
    games: &Library,
) -> anyhow::Result<Verdict> {
    let kit = Kit::new(game.clone()).options(options.clone()).max_entries(max_entries).sparse();
    let kit = kit.position_check(check_position).may_tell_open_choices();
    let record = match kit.matches(1).seed(seed).run() {
        Ok(mut records) => records.remove(0),
        Err(failure) => return Ok(Err((failure.message, failure.record))),
    };
    Ok(match witness::compare(&record, games)?.and_then(|()| proofread::record(&record, games)) {
        Ok(()) => Ok(record.entries.len()),
        Err(cause) => Err((format!("seed {seed}: {cause:#}"), Some(record.into()))),
    })
}

fn check_position(live: &Match<LuaGame>) -> Result<(), String> {
    if live.outcome().is_none() {
        live.rules().evaluate(live.state());
    }
    live.state().check_invariants()
}

fn progress(matches: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} matches");
    let bar = ProgressBar::new(matches.into()).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar.with_style(style.expect("the template is well formed"))
}

/// Saves the match, and says what went wrong even if it cannot.
fn failure(
    arguments: &Arguments,
    games: &Library,
    seed: u64,
    mut cause: String,
    record: Option<Box<Record>>,
) -> anyhow::Error {
    if cause.contains("does not end") {
        cause += "\nIf random moves rightly take longer to end it, raise --max-entries.";
    }
    let saved = record.map(|record| {
        let default = format!("{}-seed{seed}-failed.json", record.game);
        save(&record, arguments.save.as_deref().unwrap_or(Path::new(&default)), games)
    });
    anyhow!("{}: {cause}\n{}", arguments.file.display(), saved.unwrap_or_default())
}

fn save(record: &Record, path: &Path, games: &Library) -> String {
    let (text, file) = (serde_json::json!(record).to_string(), typed(path));
    match std::fs::write(path, text).map(|()| witness::replay(record, games)) {
        Err(error) => format!("The match cannot be saved as {file}: {error}"),
        Ok(Err(_)) => format!("The match is saved: `rondel replay {file}` meets the same fault."),
        Ok(Ok(_)) => format!("The match is saved: `rondel replay {file}` shows it."),
    }
}
