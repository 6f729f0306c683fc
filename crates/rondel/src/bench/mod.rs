//! `rondel bench`, a load generator. `docs/performance.md` gives its method.

mod api;
mod measurements;
mod party;
mod plan;
mod report;
mod run;
mod schedule;
mod server;
mod stock;
mod table;

use std::io::{ErrorKind, Write};

use anyhow::{Context, bail};
use clap::value_parser;
use rondel_engine::Library;
use serde_json::Value;

use crate::serve::shutdown_signal;
use plan::Plan;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's id, such as tycoon, or the path of a Lua file or folder
    #[arg(default_value = "four")]
    game: String,
    /// A server of yours that runs with --no-rate-limits [default: start one on loopback]
    #[arg(long, value_name = "URL", value_parser = api::parse_url)]
    server: Option<url::Url>,
    /// Where the server that it starts keeps its matches, which stay there [default: a temporary
    /// SQLite file]
    #[arg(long, value_name = "URL", conflicts_with = "server")]
    database: Option<String>,
    /// How many matches are under way. One that ends is replaced
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// The seats of each match [default: the fewest that the game takes]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    seats: Option<u8>,
    /// The spectators of each match
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(..=1000))]
    spectators: u32,
    /// The most sockets, which matches then share [default: one for each viewer]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=plan::MAX_SOCKETS.into()))]
    sockets: Option<u32>,
    /// Commands a second, in all [default: each match moves as soon as it can]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rate: Option<u32>,
    /// How long to measure
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// How long to play before that
    #[arg(long, value_name = "SECONDS", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u32).range(..=3600))]
    warm_up: u32,
    /// The game's options, such as '{"max_rounds": 50}'
    #[arg(long, value_name = "JSON", value_parser = |text: &str| text.parse::<Value>())]
    options: Option<Value>,
    /// Store the matches this many entries in, before the server starts
    #[arg(long, value_name = "N", conflicts_with = "server")]
    #[arg(value_parser = value_parser!(u32).range(..=50_000))]
    entries: Option<u32>,
    /// Store this many more of those, which nobody opens
    #[arg(long, value_name = "N", default_value_t = 0, requires = "entries")]
    #[arg(value_parser = value_parser!(u32).range(..=10_000_000))]
    asleep: u32,
    /// This many more matches, which the server's search bots play as fast as they can
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(..=1000))]
    searching: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    #[cfg(unix)]
    crate::serve::allow_many_files();
    // One thread, so that the other cores are the server's.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(async {
        let interrupted = shutdown_signal()?;
        tokio::select! {
            report = run::measure(arguments, games) => report,
            () = interrupted => bail!("interrupted"),
        }
    })?;
    let text =
        if arguments.json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print the result"),
    }
}
