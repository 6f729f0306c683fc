//! Compressing replies. A long one, such as a record, would hold an I/O thread for as long as that
//! takes, so its compressor is run on a pool.

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::{Next, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use rondel_engine::pacing;
use tokio::runtime::Handle;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};

use super::App;
use super::extract::Refused;
use super::gate::Origin;
use crate::limits::Who;
use crate::pool::Payer;

const WORTH_COMPRESSING: u64 = 2048;
/// This much takes about a millisecond.
const LONG: u64 = 64 << 10;

#[derive(Clone, Copy)]
struct IsLong;

pub(super) fn add_to(router: Router<App>, app: &App) -> Router<App> {
    let is_worth_it = DefaultPredicate::new().and(SizeAbove::new(WORTH_COMPRESSING));
    router
        .layer(map_response(mark_if_long))
        .layer(CompressionLayer::new().compress_when(is_worth_it))
        .layer(from_fn_with_state(app.clone(), finish_on_pool))
}

async fn mark_if_long(mut response: Response) -> Response {
    if response.body().size_hint().lower() > LONG {
        response.extensions_mut().insert(IsLong);
    }
    response
}

/// The library compresses a body as it is read.
async fn finish_on_pool(
    app: State<App>,
    Origin(from): Origin,
    request: Request,
    next: Next,
) -> Response {
    // The page's own files must never be refused, however many load them at once.
    let (is_api, response) = (request.uri().path().starts_with("/api/"), next.run(request).await);
    let is_compressed = response.headers().contains_key(header::CONTENT_ENCODING);
    if !is_api || !is_compressed || response.extensions().get::<IsLong>().is_none() {
        return response;
    }
    let (head, body) = response.into_parts();
    let read = move || {
        let (mut chunks, mut whole) = (body.into_data_stream(), Vec::new());
        while let Some(chunk) =
            Handle::current().block_on(chunks.next()).filter(|_| !pacing::is_cancelled())
        {
            whole.extend_from_slice(&chunk.expect("a body in memory has no errors"));
        }
        whole
    };
    match app.context.pools.compression.run(Payer::Visitor(Who::Address(from)), read).await {
        Ok(whole) => Response::from_parts(head, Body::from(whole)),
        Err(error) => Refused::from(error).into_response(),
    }
}
