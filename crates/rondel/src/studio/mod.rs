//! `rondel studio`: a workbench for the games in a folder.
//!
//! It is a server of its own, with no store and no referee. A match here is a list of moves in a
//! [`session`], which are played again whenever the rules change or the author rewinds.

mod api;
mod boards;
mod checks;
mod jobs;
mod playtest;
mod rules;
mod rust_test;
mod session;
mod timeline;
mod workspace;

use std::collections::HashMap;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use parking_lot::Mutex;
use rondel_engine::Library;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::logging::{self, Format};
use crate::serve::shutdown_signal;
use crate::{addresses, browser, terminal};
pub use api::define_wire_types;
use jobs::Jobs;
use playtest::Playtests;
use session::SharedSession;
use workspace::Workspace;

/// A page keeps its breakpoints and drafts by its port, so the same one is tried first.
const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8070);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A folder of games, or the folder of one game; it is made if need be
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// A loopback address to listen on [default: 127.0.0.1:8070, or any free port]
    #[arg(long, value_name = "ADDRESS", value_parser = parse_loopback)]
    listen: Option<SocketAddr>,
    /// Where playtesters connect, once you invite them [default: 0.0.0.0:8071, or any free port]
    #[arg(long, value_name = "ADDRESS")]
    playtest_listen: Option<SocketAddr>,
}

/// All that the routes share.
struct Studio {
    workspace: Workspace,
    games: Library,
    /// By game.
    sessions: Mutex<HashMap<String, Arc<SharedSession>>>,
    jobs: Jobs,
    playtests: Playtests,
}

pub(crate) fn run(arguments: &Arguments, games: Library) -> anyhow::Result<()> {
    logging::start(EnvFilter::new("warn,sqlx=error"), Format::Text);
    // The test kit's checks fail by panicking, and the page tells what they said.
    let log_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|it| it.file().contains("testkit")) {
            log_panic(panic);
        }
    }));
    let studio = Arc::new(Studio {
        workspace: Workspace::open(&arguments.dir)?,
        games,
        sessions: Mutex::default(),
        jobs: Jobs::default(),
        playtests: Playtests::new(arguments.playtest_listen),
    });
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(studio, arguments.listen));
    // A game in Rust may be in a loop that nothing can stop.
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

async fn serve(studio: Arc<Studio>, address: Option<SocketAddr>) -> anyhow::Result<()> {
    let interrupted = shutdown_signal()?;
    let listener = listen(address, USUAL_ADDRESS, "--listen").await?;
    let (key, bound) = (api::Key::new()?, listener.local_addr()?);
    let address = format!("{}#{key}", addresses::own_url(bound));
    let folder = terminal::printable(&studio.workspace.root().to_string_lossy());
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(
        std::io::stdout(),
        "The studio is open at {address}\n\
         Whoever has that address on this computer can change the games in {folder}.\n\
         Press Ctrl-C to stop."
    );
    browser::open(address);
    tokio::select! {
        served = axum::serve(listener, api::router(studio.clone(), key)) => served?,
        () = studio.clone().keep_playtest_current() => {}
        () = interrupted => {}
    }
    studio.playtests.stop().await;
    Ok(())
}

/// With no address `given`, the `usual` one, or else any port there.
async fn listen(
    given: Option<SocketAddr>,
    usual: SocketAddr,
    flag: &str,
) -> anyhow::Result<TcpListener> {
    let address = given.unwrap_or(usual);
    let bound = match TcpListener::bind(address).await {
        Err(_) if given.is_none() => TcpListener::bind((usual.ip(), 0)).await,
        bound => bound,
    };
    bound
        .with_context(|| format!("cannot listen on {address} (choose another address with {flag})"))
}

fn parse_loopback(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut all| all.next());
    let address = found.ok_or("expected an address and a port, such as 127.0.0.1:8070")?;
    address.ip().is_loopback().then_some(address).ok_or_else(|| {
        "the studio writes files and runs code, so it listens only on a loopback address, such as \
         127.0.0.1:8070; use Playtest in its page to let others in"
            .to_owned()
    })
}
