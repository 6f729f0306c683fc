//! `rondel game check`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rondel_engine::erased::erase;
use rondel_engine::{Library, Record};
use serde_json::Value;

use super::hunt::{Found, Hunt, USUAL_MAX_ENTRIES};
use super::{file, say, typed, witness};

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
    #[arg(long, value_name = "N", default_value_t = USUAL_MAX_ENTRIES)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    max_entries: u32,
    /// Where to save a match that fails [default: GAME-seedS-failed.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    let path = arguments.file.display();
    let is_lua = |it: &PathBuf| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("lua"));
    ensure!(!arguments.save.as_ref().is_some_and(is_lua), "--save writes no .lua file");
    let game = file::load(&arguments.file, games)?;
    let hunt = Hunt {
        rules: erase(game.clone()),
        lua: Some(game),
        matches: arguments.matches,
        seed: arguments.seed,
        options: arguments.options.clone().unwrap_or_default(),
        max_entries: arguments.max_entries,
    };
    // The kit's checks fail by panicking, and it returns what they said.
    std::panic::set_hook(Box::new(|_| {}));

    let (most, bar) = (hunt.most_matches(), progress(hunt.most_matches()));
    let found = hunt.run(games, &Arc::default(), |nth, entries| {
        bar.inc(1);
        if let (Some(entries), false) = (entries, std::io::stderr().is_terminal()) {
            eprintln!("Match {} of up to {most}: {entries} entries", nth + 1);
        }
    });
    drop(bar);
    match found? {
        Found::Nothing(summary) => say(&format!("{path}: ok. {summary}")),
        Found::Slip(slip) => anyhow::bail!("{path}: {slip}"),
        Found::Fault { seed, cause, record } => {
            return Err(failure(arguments, games, seed, cause, record));
        }
    }
    Ok(())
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
