//! `rondel serve`.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;
use std::time::UNIX_EPOCH;

use anyhow::Context;
use include_dir::{Dir, include_dir};
use rondel_engine::Library;
use rondel_server::{Settings, Timing};
use rondel_store::Store;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::addresses::{local_url, own_url, parse_public_url};

static WEB: Dir<'_> = include_dir!("$OUT_DIR/web/dist");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The address to listen on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "RONDEL_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The path of the SQLite file, which is created if need be
    #[arg(long, env = "RONDEL_DATABASE", value_name = "URL", default_value = "rondel.db")]
    #[arg(hide_env_values = true)]
    database: String,
    /// The address that invitation links use, such as https://games.example.org/
    #[arg(long, env = "RONDEL_PUBLIC_URL", value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    /// Lift rates and per-player quotas; size limits stay
    #[arg(long, env = "RONDEL_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    no_rate_limits: bool,
    /// What to log: error, warn, info or debug, or a tracing filter
    #[arg(long, env = "RONDEL_LOG", value_name = "FILTER", default_value = "info,sqlx=error")]
    log: String,
}

pub(crate) fn run(arguments: Arguments, games: Library) -> anyhow::Result<()> {
    start_logging(EnvFilter::try_new(&arguments.log).context("cannot read --log")?);
    tokio::runtime::Runtime::new()?.block_on(serve(arguments, games))
}

pub(crate) fn start_logging(filter: EnvFilter) {
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // A program that embeds the server may have set up logging of its own.
    let _ = logs.with_ansi(std::io::stderr().is_terminal()).try_init();
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, cause = ?panic.payload_as_str().unwrap_or_default(), "panic");
    }));
}

async fn serve(arguments: Arguments, games: Library) -> anyhow::Result<()> {
    let shutdown = shutdown_signal()?;
    let listener = TcpListener::bind(&arguments.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", arguments.listen)
    })?;
    let store = Store::open(&arguments.database).await?;
    let bound = listener.local_addr()?;
    let settings = Settings {
        public_url: arguments.public_url,
        local_url: local_url(bound),
        rate_limits: !arguments.no_rate_limits,
        ..plain_settings()
    };
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(std::io::stdout(), "{}", greeting(bound, &settings));
    rondel_server::serve(listener, store, games, settings, shutdown).await;
    Ok(())
}

/// With no address for invitations, and no rate limits.
pub(crate) fn plain_settings() -> Settings {
    Settings {
        build: build_name(),
        public_url: None,
        local_url: None,
        assets: |path| WEB.get_file(path).map(|file| file.contents()),
        rate_limits: false,
        timing: Timing::default(),
    }
}

fn greeting(bound: SocketAddr, settings: &Settings) -> String {
    let others = match (&settings.public_url, &settings.local_url) {
        (Some(url), _) => format!("Invitations use {url}"),
        (None, Some(url)) => format!("Other devices on your network can open {url}"),
        (None, None) if bound.ip().is_loopback() => format!(
            "Only this computer can reach it. To let other devices in, add `--listen 0.0.0.0:{0}`\n\
             (with cargo: `cargo run --release -- --listen 0.0.0.0:{0}`).",
            bound.port()
        ),
        (None, None) => "Give --public-url to set the address in invitations.".to_owned(),
    };
    format!("Rondel is serving at {}\n{others}", own_url(bound))
}

/// Changes whenever the executable does, with or without a new version number.
fn build_name() -> String {
    let file = std::env::current_exe().and_then(std::fs::metadata).ok();
    let built = file.and_then(|file| file.modified().ok()?.duration_since(UNIX_EPOCH).ok());
    format!("{}+{}", env!("CARGO_PKG_VERSION"), built.unwrap_or_default().as_secs())
}

#[cfg(unix)]
pub(crate) fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
