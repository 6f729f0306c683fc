//! `rondel serve`.

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use anyhow::Context;
use include_dir::{Dir, include_dir};
use rondel_engine::Library;
use rondel_server::{Allowances, Outgoing, Proxies, Settings};
use rondel_store::Store;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tracing_subscriber::EnvFilter;

use crate::addresses::{local_url, own_url, parse_public_url};
use crate::board::BOARDS;
use crate::files::watch;
use crate::game::GAMES;
use crate::logging::{self, Format};

static WEB: Dir<'_> = include_dir!("$OUT_DIR/web/dist");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The address to listen on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "RONDEL_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// A SQLite file's path, which is created if need be, or a postgres:// URL
    #[arg(long, env = "RONDEL_DATABASE", value_name = "URL", default_value = "rondel.db")]
    #[arg(hide_env_values = true)]
    database: String,
    /// A folder of boards and maps to offer; changes to it need no restart
    #[arg(long, env = "RONDEL_BOARDS", value_name = "DIR")]
    boards: Option<PathBuf>,
    /// A folder of games in Lua to offer; changes to it need no restart
    #[arg(long, env = "RONDEL_GAMES", value_name = "DIR")]
    games: Option<PathBuf>,
    /// The address that invitation links use, such as https://games.example.org/
    #[arg(long, env = "RONDEL_PUBLIC_URL", value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    /// A proxy whose X-Forwarded-For is believed, such as 10.0.0.0/8; repeat it, or use commas
    #[arg(long, env = "RONDEL_TRUSTED_PROXY", value_name = "CIDR")]
    trusted_proxy: Vec<Proxies>,
    /// Whether anyone may register a guest or an account
    #[arg(long, env = "RONDEL_SIGN_UP", value_name = "STATE", default_value = "open")]
    sign_up: SignUp,
    /// Send no pushes and no webhooks, and so make no outgoing request
    #[arg(long, env = "RONDEL_NO_ALERTS", value_parser = clap::builder::BoolishValueParser::new())]
    no_alerts: bool,
    /// For tests: send alerts to this port of 127.0.0.1, and nowhere else
    #[arg(long, hide = true, value_name = "PORT")]
    alerts_mock: Option<u16>,
    /// The most WebSockets that this node keeps open
    #[arg(long, env = "RONDEL_MAX_SOCKETS", value_name = "COUNT")]
    #[arg(default_value_t = Allowances::default().node_sockets)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_sockets: u32,
    /// Lift rates and quotas; size limits stay
    #[arg(long, env = "RONDEL_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    no_rate_limits: bool,
    /// What to log: error, warn, info or debug, or a tracing filter
    #[arg(long, env = "RONDEL_LOG", value_name = "FILTER", default_value = "info,sqlx=error")]
    log: String,
    /// How to write the log
    #[arg(long, env = "RONDEL_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SignUp {
    Open,
    Closed,
}

pub(crate) fn run(arguments: Arguments, games: Library) -> anyhow::Result<()> {
    let format = arguments.log_format;
    logging::start(EnvFilter::try_new(&arguments.log).context("cannot read --log")?, format);
    #[cfg(unix)]
    allow_many_files();
    let served = runtime()?.block_on(serve(arguments, games));
    served.map_err(|error| format.report(error))
}

/// On one core there is no work to steal, and the plain scheduler is the cheaper.
fn runtime() -> std::io::Result<Runtime> {
    match std::thread::available_parallelism().map(usize::from) {
        Ok(1) => Builder::new_current_thread().enable_all().build(),
        _ => Runtime::new(),
    }
}

/// The usual soft limit is 1,024, which the sockets of one address could fill.
#[cfg(unix)]
pub(crate) fn allow_many_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }) {
        tracing::debug!(%error, "the limit of open files stays as it was");
    }
}

async fn serve(arguments: Arguments, games: Library) -> anyhow::Result<()> {
    let shutdown = shutdown_signal()?;
    crate::operate::survive_file_size_limit()?;
    let _boards = arguments.boards.map(|it| watch(&BOARDS, &it, &games)).transpose()?;
    let _games = arguments.games.map(|it| watch(&GAMES, &it, &games)).transpose()?;
    let listener = TcpListener::bind(&arguments.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", arguments.listen)
    })?;
    let store = Store::open(&arguments.database).await?;
    let bound = listener.local_addr()?;
    let settings = Settings {
        public_url: arguments.public_url,
        local_url: local_url(bound),
        rate_limits: !arguments.no_rate_limits,
        allowances: Allowances { node_sockets: arguments.max_sockets, ..Allowances::default() },
        trusted_proxies: arguments.trusted_proxy.into_iter().collect(),
        sign_up: arguments.sign_up == SignUp::Open,
        outgoing: match (arguments.no_alerts, arguments.alerts_mock) {
            (true, _) => Outgoing::Off,
            (false, Some(port)) => Outgoing::Mock(([127, 0, 0, 1], port).into()),
            (false, None) => Outgoing::Public,
        },
        ..plain_settings()
    };
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(std::io::stdout(), "{}", greeting(bound, &settings));
    tracing::info!(address = %bound, build = settings.build, "serving");
    let stop = async {
        tokio::select! {
            () = shutdown => {}
            () = store.until_lost() => {}
        }
    };
    rondel_server::serve(listener, store.clone(), games, settings, stop).await;
    store.loss().map_or(Ok(()), |loss| Err(anyhow::anyhow!(loss)))
}

/// With no address for invitations, and no rate limits.
pub(crate) fn plain_settings() -> Settings {
    Settings {
        build: build_name(),
        assets: |path| WEB.get_file(path).map(|file| file.contents()),
        rate_limits: false,
        ..Settings::default()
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
