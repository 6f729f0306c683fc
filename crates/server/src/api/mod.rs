//! HTTP and WebSocket. It reads requests and writes replies, and leaves every decision to the host.

mod extract;
mod page;
mod routes;
mod session;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::trace::TraceLayer;

use crate::host::Host;

#[derive(Clone)]
pub(crate) struct App {
    pub host: Arc<Host>,
    /// Graceful shutdown does not see upgraded sockets, so they are told and awaited apart.
    pub closing: CancellationToken,
    pub sockets: TaskTracker,
}

pub(crate) fn router(app: App) -> Router {
    let default_header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let worth_compressing = DefaultPredicate::new().and(SizeAbove::new(2048));
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .nest("/api", routes::api())
        .route("/api/", axum::routing::any(routes::no_route))
        .fallback(get(page::serve))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .layer(default_header(header::CACHE_CONTROL, "no-store"))
        .layer(default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(TraceLayer::new_for_http().on_failure(()))
        .with_state(app)
}
