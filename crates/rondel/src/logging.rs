//! The log, on standard error.

use std::io::IsTerminal;

use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

/// These quote socket messages, request bodies or database credentials. No filter turns them on.
const INDISCREET: [&str; 4] =
    ["tungstenite", "tokio_tungstenite", "axum::rejection", "sqlx_postgres::options"];
/// It has a line for each attempt to connect, of which the store logs one a minute.
const REPETITIVE: &str = "sqlx_core::pool::inner";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// An error that is in the log already, and must not be printed beside it.
#[derive(Debug)]
pub(crate) struct Logged;

impl std::fmt::Display for Logged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("see the log")
    }
}

impl Format {
    /// Keeps a JSON log all JSON, to its last line.
    pub(crate) fn report(self, error: anyhow::Error) -> anyhow::Error {
        if self == Self::Text || !tracing::enabled!(tracing::Level::ERROR) {
            return error;
        }
        tracing::error!(error = format!("{error:#}"), "cannot serve");
        anyhow::Error::msg(Logged)
    }
}

/// For a command that has no log, and whose results a failed script of a map would quietly change.
pub(crate) fn show_script_failures() {
    let lines = fmt::layer().with_writer(std::io::stderr).with_ansi(false);
    let lines = lines.without_time().with_target(false);
    let filter = EnvFilter::new("rondel_catalogue::map_scripts=warn");
    let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
}

pub(crate) fn start(filter: EnvFilter, format: Format) {
    let lines = fmt::layer().with_writer(std::io::stderr);
    let lines = match format {
        Format::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let discreet = filter_fn(|it| {
        !INDISCREET.iter().chain([&REPETITIVE]).any(|name| it.target().starts_with(name))
    });
    // A program that embeds the server may have set up logging of its own.
    let _ = tracing_subscriber::registry().with(lines).with(discreet).with(filter).try_init();
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, cause = ?panic.payload_as_str().unwrap_or_default(), "panic");
    }));
}
