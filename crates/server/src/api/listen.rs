//! Accepting connections. `axum::serve` would wait for a request's headers for ever.

use std::pin::pin;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, timeout_at};

use super::{App, router};
use crate::limits;

pub(crate) async fn listen(mut listener: TcpListener, app: App) {
    let router = router(app.clone());
    // This `accept` waits out errors such as running out of descriptors.
    while let Some((stream, _)) =
        app.closing.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        app.connections.spawn(serve(stream, router.clone(), app.clone()));
    }
    for stream in close(listener) {
        app.connections.spawn(serve(stream, router.clone(), app.clone()));
    }
}

/// Stops listening, and returns the connections that were waiting. They would otherwise be reset,
/// and their clients could not tell whether their requests had counted.
fn close(listener: TcpListener) -> Vec<TcpStream> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let waiting = listener.incoming().take(limits::BACKLOG).map_while(Result::ok);
    let adopt = |stream: std::net::TcpStream| {
        stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)).ok()
    };
    waiting.filter_map(adopt).collect()
}

async fn serve(stream: TcpStream, router: Router, app: App) {
    let _ = stream.set_nodelay(true);
    let settled = Instant::now() + limits::FIRST_REQUEST;
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.host.settings.timing.headers)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    let mut connection = pin!(connection);
    if app.closing.run_until_cancelled(connection.as_mut()).await.is_none()
        // A graceful shutdown drops a connection from which nothing has been read yet.
        && timeout_at(settled, connection.as_mut()).await.is_err()
    {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
