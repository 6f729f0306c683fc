//! Rondel's server. `host` drives matches, `accounts` keeps players, and `api` speaks HTTP and
//! WebSocket. None of them knows any particular game.
//!
//! Internal: outside crates start a server through the `rondel` crate.

mod accounts;
pub mod admin;
mod alerts;
mod api;
mod boards;
mod context;
mod errors;
mod host;
mod limits;
mod local;
mod metrics;
mod pool;
mod secrets;
mod settings;
mod steady_time;
mod tournaments;

use std::sync::Arc;

use rondel_engine::Library;
use rondel_store::Store;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use accounts::Accounts;
use alerts::Alerts;
pub use alerts::Outgoing;
pub use api::describe_game;
pub use boards::{Judgement, Scripts, judge_board, saved_board_id, try_board};
use context::Context;
use host::Host;
pub use limits::{Allowances, Proxies, Rate};
pub use local::{Contestant, Ending, Fixture, Local};
pub use settings::{Settings, Timing};
use tournaments::Tournaments;

/// Serves until `shutdown` completes. It then answers the requests in hand, closes the sockets,
/// and closes the store.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    library: Library,
    settings: Settings,
    shutdown: impl Future<Output = ()>,
) {
    serve_while(listener, store, library, settings, |_| shutdown).await;
}

/// Serves as [`serve`] does until `work` is done, and lends it the server's [`Local`] side.
pub async fn serve_while<Work: Future>(
    listener: TcpListener,
    store: Store,
    library: Library,
    settings: Settings,
    work: impl FnOnce(Local) -> Work,
) -> Work::Output {
    let context = Arc::new(Context::new(store, library, settings));
    let host = Arc::new(Host::start(&context).await);
    let accounts = Arc::new(Accounts::new(context.clone(), host.clone()));
    let tournaments = Arc::new(Tournaments::start(&context, &host));
    let connections = TaskTracker::new();
    let app = api::App {
        context: context.clone(),
        host: host.clone(),
        accounts: accounts.clone(),
        alerts: Alerts::start(&context, host.matches.clone(), tournaments.clone()),
        tournaments: tournaments.clone(),
        connections: connections.clone(),
    };
    connections.spawn(api::listen(listener, app));

    let done = work(Local::new(context.clone(), host.clone(), accounts)).await;
    tracing::info!("shutting down");
    context.closing.cancel();
    connections.close();
    let _ = tokio::time::timeout(limits::DRAIN, connections.wait()).await;
    // Each match still finishes the write that it has in flight.
    context.stopping.cancel();
    host.matches.close();
    context.tasks.close();
    context.tasks.wait().await;
    context.store.close().await;
    done
}
