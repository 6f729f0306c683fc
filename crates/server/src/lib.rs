//! Rondel's server. `host` drives matches, and `api` speaks HTTP and WebSocket. Neither knows any
//! particular game.
//!
//! Internal: outside crates start a server through the `rondel` crate.

mod api;
mod errors;
mod host;
mod limits;
mod secrets;
mod settings;
mod text;

use std::io;

use axum::serve::ListenerExt;
use rondel_engine::Library;
use rondel_store::Store;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use settings::{Settings, Timing};

/// Serves until `shutdown` completes. It then answers the requests in hand, closes the sockets,
/// and closes the store.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    library: Library,
    settings: Settings,
    shutdown: impl Future<Output = ()>,
) -> io::Result<()> {
    let host = host::Host::start(store.clone(), library, settings);
    let (closing, sockets) = (CancellationToken::new(), TaskTracker::new());
    let app = api::App { host: host.clone(), closing: closing.clone(), sockets: sockets.clone() };
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let serving = axum::serve(listener, api::router(app));
    let serving = serving.with_graceful_shutdown(closing.clone().cancelled_owned());
    let serving = tokio::spawn(serving.into_future());

    shutdown.await;
    tracing::info!("shutting down");
    closing.cancel();
    let drained = tokio::time::timeout(limits::DRAIN, async {
        let served = serving.await;
        sockets.close();
        sockets.wait().await;
        served?
    });
    let served = drained.await.unwrap_or(Ok(()));
    host.stop().await;
    store.close().await;
    served
}
