//! `rondel arena`.

mod contest;
mod inside;
mod interruption;
mod keeper;
mod meter;
mod outside;
mod process;
mod report;
mod standings;
#[cfg(test)]
pub(crate) mod tests;
mod tournament;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::value_parser;
use rondel_engine::Library;
use serde_json::Value;

use crate::balance::{self, Report, ReportFile, Skill, Tally};
use crate::terminal::printable_lines;
pub(crate) use contest::Contest;
pub(crate) use inside::on_threads;
use report::Run;
use standings::Standings;

/// With outside bots a game mostly waits for sockets and the disk, so cores are no guide.
const JOBS_WITH_OUTSIDE_BOTS: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's id, such as tycoon, or the path of a Lua file or folder
    game: String,
    /// Each is the name of a bot of that game, or cmd:COMMAND to start your own. More than the game
    /// has seats play a tournament
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,...")]
    bots: Vec<String>,
    /// The id of a shipped board, or the path of a .toml file [default: the game's first board]
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// How many games to play [default: 1000], or in a tournament at each table [default: 10 for
    /// each seat]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    tournament: tournament::Arguments,
    /// The number from which all luck comes
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The game's options, such as '{"max_rounds": 50}'
    #[arg(long, value_name = "JSON", value_parser = |text: &str| text.parse::<Value>())]
    options: Option<Value>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Save the first games that the first bot did not win, as records for `rondel replay`
    #[arg(long, value_name = "DIR")]
    save_lost: Option<PathBuf>,
    /// The most games to save
    #[arg(long, value_name = "N", default_value_t = 20, requires = "save_lost")]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    max_saved: u16,
    /// Write a balance report of the games, as one HTML file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// How long the report may have `search` play against `random`; 0 leaves that out
    #[arg(long, value_name = "SECONDS", default_value_t = balance::SEARCH_SECONDS)]
    #[arg(requires = "report", value_parser = value_parser!(u32).range(..=86_400))]
    search_time: u32,
    /// How many games run at once [default: one for each core, or 8 with outside bots]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=128))]
    jobs: Option<u16>,
    /// How long an outside bot may take over a move, or to connect
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u32).range(1..=86_400))]
    patience: u32,
}

pub(crate) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    let (contest, plan) = Contest::new(arguments, games)?;
    let file = arguments.report.as_deref().map(ReportFile::check).transpose()?;
    if let Some(folder) = &arguments.save_lost {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    let to_keep = if arguments.save_lost.is_some() { arguments.max_saved.into() } else { 0 };
    let (mut standings, jobs) =
        (Standings::new(&contest, plan, to_keep), arguments.jobs.map(usize::from));
    standings.tally = file.is_some().then(Tally::default);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);

    let (progress, began) = (interruption::watch()?, Instant::now());
    let played = if contest.has_outside_bots() {
        let jobs = jobs.unwrap_or(JOBS_WITH_OUTSIDE_BOTS);
        outside::play(&contest, games, jobs, arguments.patience, &mut standings)
    } else {
        inside::play(&contest, jobs.unwrap_or(cores), &progress, &mut standings)
    };
    let seconds = began.elapsed().as_secs_f64();
    standings.meter.finish();

    // Neither a run that stops early nor a folder that is full takes the other's result with it.
    let saved =
        arguments.save_lost.as_ref().map_or(Ok(()), |folder| report::save(&standings, folder));
    let stop = played.as_ref().err().map(|error| format!("{error:#}"));
    let printed = print(&Run { standings: &standings, seconds, stop }, arguments.json);
    let reported = file.zip(standings.tally.take()).map_or(Ok(()), |(file, tally)| {
        let report = match &played {
            Ok(()) => {
                let time = Duration::from_secs(arguments.search_time.into());
                let so_far = Report::before_search(contest.clone(), tally);
                if Skill::needs_games(&contest, time) {
                    // Whatever befalls the search, the rest is then safe.
                    file.write_quietly(&so_far)?;
                    eprintln!(
                        "For the report, search plays random for up to {time:?} (--search-time)"
                    );
                }
                let threads = jobs.unwrap_or(cores).min(cores);
                so_far.with_search((threads, time), &progress)
            }
            // An earlier report is worth more than an empty one.
            Err(_) if tally.is_empty() => return Ok(()),
            Err(error) => Report::of_stopped(contest.clone(), tally, &format!("{error:#}")),
        };
        file.write(&report)
    });
    let forfeits = report::forfeits(&standings);
    if let (Err(_), Err(forfeits)) = (&played, &forfeits) {
        eprintln!("{}", printable_lines(&forfeits.to_string()));
    }
    played.and(printed).and(saved).and(reported).and(forfeits)?;
    ensure!(!progress.is_cancelled(), "interrupted");
    Ok(())
}

fn print(run: &Run, as_json: bool) -> anyhow::Result<()> {
    if run.standings.games == 0 {
        return Ok(());
    }
    let text = if as_json { run.json() } else { run.table() };
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
