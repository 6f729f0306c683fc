//! Accepting connections. `axum::serve` would wait for a request's headers for ever.

use std::pin::pin;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::{App, router};

pub(crate) async fn listen(mut listener: TcpListener, app: App) {
    let router = router(app.clone());
    // This `accept` waits out errors such as running out of descriptors.
    while let Some((stream, _)) =
        app.closing.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        app.connections.spawn(serve(stream, router.clone(), app.clone()));
    }
}

async fn serve(stream: TcpStream, router: Router, app: App) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.host.settings.timing.headers)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    let mut connection = pin!(connection);
    if app.closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
