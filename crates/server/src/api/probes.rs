//! `/healthz`, `/readyz` and `/metrics`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rondel_store::{Store, StoreError};
use tokio::sync::Mutex;
use tokio::time::{Duration, Instant, timeout};

use super::App;

/// Less than the store's own patience, since whoever probes has little.
const PATIENCE: Duration = Duration::from_secs(2);
const FRESH: Duration = Duration::from_secs(1);
/// A bulletin that says nothing.
const NO_EVENTS: &str = "[]";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// The database's last answer. It is shared, so that no flood of probes reaches the database.
#[derive(Default)]
struct Recent<T>(Mutex<Option<(Instant, Option<T>)>>);

impl<T: Copy> Recent<T> {
    async fn get(&self, ask: impl Future<Output = Result<T, StoreError>>) -> Option<T> {
        let mut last = self.0.lock().await;
        if last.is_none_or(|(at, _)| at.elapsed() >= FRESH) {
            let answer = timeout(PATIENCE, ask).await.ok().and_then(Result::ok);
            *last = Some((Instant::now(), answer));
        }
        last.and_then(|(_, answer)| answer)
    }
}

struct Probes {
    app: App,
    store: Store,
    commits: Recent<bool>,
    unfinished: Recent<u32>,
}

pub(super) fn routes(app: App) -> Router<App> {
    let store = app.context.store.clone();
    let probes = Probes { app, store, commits: Recent::default(), unfinished: Recent::default() };
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
        .with_state(Arc::new(probes))
}

impl Probes {
    /// Whether the database takes commits, or nothing if it does not answer on their connection.
    async fn database_commits(&self) -> Option<bool> {
        let ask = async {
            self.store.flush().await?;
            Ok(!self.store.commits_fail(NO_EVENTS.to_owned()).await)
        };
        self.commits.get(ask).await
    }
}

async fn ready(State(probes): State<Arc<Probes>>) -> (StatusCode, &'static str) {
    match probes.app.context.closing.run_until_cancelled(probes.database_commits()).await {
        Some(Some(true)) => (StatusCode::OK, "ready\n"),
        Some(Some(false)) => (StatusCode::SERVICE_UNAVAILABLE, "commits are failing\n"),
        Some(None) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
        None => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
    }
}

async fn metrics(State(probes): State<Arc<Probes>>, headers: HeaderMap) -> Response {
    // They are for the operator, who asks the node itself, and not for whoever reaches a proxy.
    if headers.contains_key("x-forwarded-for") || headers.contains_key(header::FORWARDED) {
        return (StatusCode::NOT_FOUND, "metrics are not served through a proxy\n").into_response();
    }
    let (metrics, limiter) = (&probes.app.context.metrics, &probes.app.context.limiter);
    let unfinished = probes.unfinished.get(probes.store.count_unfinished());
    let (commits, unfinished) = tokio::join!(probes.database_commits(), unfinished);
    if let Some(count) = unfinished {
        metrics.unfinished.set(count.into());
    }
    metrics.sleeping.set((metrics.unfinished.get() - metrics.live.get()).max(0));
    metrics.database_up.set((commits == Some(true)).into());
    metrics.sockets.set(limiter.open_sockets().into());
    ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.text()).into_response()
}
