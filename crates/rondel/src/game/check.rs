//! `rondel game check`.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use rondel_engine::erased::erase;
use rondel_engine::testkit::Kit;
use rondel_engine::{Game, Library, Record};
use serde_json::Value;

use super::{GAMES, file, proofread, say, typed, witness};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's .lua file
    file: PathBuf,
    /// How many matches to play, with each number of seats in turn
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    matches: u32,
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

pub(super) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    let path = arguments.file.display();
    ensure!(GAMES.has(&arguments.file), "{path}: a game's file ends in .lua");
    ensure!(!arguments.save.as_ref().is_some_and(|it| GAMES.has(it)), "--save writes no .lua file");
    let game = file::load(&arguments.file, games)?;
    let rules = erase(game.clone());
    let options = rules.full_options(arguments.options.as_ref().unwrap_or(&Value::Null))?;
    let kit = Kit::new(game.clone()).options(serde_json::from_value(options)?);
    let mut kit = kit.max_entries(arguments.max_entries).matches(1).sparse();
    // The kit's checks fail by panicking, and it returns what they said.
    std::panic::set_hook(Box::new(|_| {}));

    let mut entries = 0;
    for nth in (0..arguments.matches).progress_with(progress(arguments.matches)) {
        let seed = arguments.seed.wrapping_add(nth.into());
        kit = kit.seed(seed);
        let fail = |cause, record| failure(arguments, games, seed, cause, record);
        let records = kit.run().map_err(|it| fail(it.message, it.record.map(|it| *it)))?;
        for record in records {
            entries += record.entries.len();
            if let Err(cause) =
                witness::compare(&record, games)?.and_then(|()| proofread::record(&record, games))
            {
                return Err(fail(format!("seed {seed}: {cause:#}"), Some(record)));
            }
        }
    }
    let search = match game.secrets().allow_forks() {
        true => "It gets `search` since it has a `redraw`, or says `secrets = false`.",
        false => {
            "It gets no `search` bot, which could see its secrets, and it was not checked for \
             leaks.\nGive it a `redraw`, or say `secrets = false` if nothing in it is hidden."
        }
    };
    let (matches, bots) = (arguments.matches, rules.bot_names().join(", "));
    say(&format!(
        "{path}: ok. Matches: {matches}, with {entries} entries, alike in a second process.\n\
         Bots: {bots}. {search}"
    ));
    Ok(())
}

fn progress(matches: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    let bar = ProgressBar::new(matches.into()).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is well formed"))
}

/// Saves the match, and says what went wrong even if it cannot.
fn failure(
    arguments: &Arguments,
    games: &Library,
    seed: u64,
    mut cause: String,
    record: Option<Record>,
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
