//! HTTP and WebSocket. It reads requests and writes replies, and leaves every decision to the host.

mod accounts;
mod alerts;
mod boards;
mod compression;
mod cookie;
mod extract;
mod games;
mod gate;
mod listen;
mod page;
mod pictures;
mod play_on;
mod probes;
mod routes;
mod schema;
mod session;
mod socket;
mod tournaments;
mod wake_filter;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response_with_state;
use axum::routing::get;
use tokio_util::task::TaskTracker;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::trace::TraceLayer;

use crate::accounts::Accounts;
use crate::alerts::Alerts;
use crate::context::Context;
use crate::host::Host;
use crate::tournaments::Tournaments;
pub use games::describe_game;
pub(crate) use listen::listen;

#[derive(Clone)]
pub(crate) struct App {
    pub context: Arc<Context>,
    pub host: Arc<Host>,
    pub accounts: Arc<Accounts>,
    pub alerts: Arc<Alerts>,
    pub tournaments: Arc<Tournaments>,
    /// What a shutdown waits for, upgraded sockets included.
    pub connections: TaskTracker,
}

fn router(app: App) -> Router {
    let default_header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    // Without the query, into which a careless client may have put a token.
    let span = |request: &Request| tracing::debug_span!("request", method = %request.method(), path = request.uri().path());
    let routes = probes::routes(app.clone())
        .nest("/api", routes::api(&app))
        .route("/api/", axum::routing::any(routes::no_route))
        .fallback(get(page::serve));
    compression::add_to(routes, &app)
        .layer(map_response_with_state(app.clone(), gate::note_refusal))
        .layer(default_header(header::CACHE_CONTROL, "no-store"))
        .layer(default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(TraceLayer::new_for_http().make_span_with(span).on_failure(()))
        .with_state(app)
}
