//! Rondel's server. `host` drives matches, and `api` speaks HTTP and WebSocket. Neither knows any
//! particular game.
//!
//! Internal: outside crates start a server through the `rondel` crate.

mod api;
mod errors;
mod host;
mod limits;
mod metrics;
mod secrets;
mod settings;
mod steady_time;
mod text;

use rondel_engine::Library;
use rondel_store::Store;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

pub use host::admin;
pub use host::{Contestant, Ending, Fixture, Local};
pub use limits::{Allowances, Proxies, Rate};
pub use settings::{Settings, Timing};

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
    let host = host::Host::start(store.clone(), library, settings).await;
    let (closing, connections) = (host.closing.clone(), TaskTracker::new());
    let app =
        api::App { host: host.clone(), closing: closing.clone(), connections: connections.clone() };
    connections.spawn(api::listen(listener, app, store.clone()));

    let done = work(Local::new(host.clone())).await;
    tracing::info!("shutting down");
    closing.cancel();
    connections.close();
    let _ = tokio::time::timeout(limits::DRAIN, connections.wait()).await;
    host.stop().await;
    store.close().await;
    done
}
