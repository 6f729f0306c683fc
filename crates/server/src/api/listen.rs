//! Accepting connections. `axum::serve` would wait for a request's headers for ever.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, timeout_at};

use super::gate::Peer;
use super::{App, router};
use crate::limits;

pub(crate) async fn listen(mut listener: TcpListener, app: App) {
    // Tokio's is 128, and behind a proxy every request is a new connection.
    if let Err(error) = SockRef::from(&listener).listen(limits::BACKLOG as i32) {
        tracing::debug!(%error, "the listener's backlog stays as it was");
    }
    let router = router(app.clone());
    let adopt = |(stream, peer): (TcpStream, SocketAddr)| {
        app.connections.spawn(serve(stream, peer.ip(), router.clone(), app.clone()));
    };
    let accept = async {
        loop {
            // This `accept` waits out errors such as running out of descriptors.
            adopt(Listener::accept(&mut listener).await);
        }
    };
    let both = async { tokio::join!(accept, app.context.limiter.keep_forgetting()) };
    app.context.closing.run_until_cancelled(both).await;
    close(listener).into_iter().for_each(adopt);
}

/// Stops listening, and returns the connections that were waiting. They would otherwise be reset,
/// and their clients could not tell whether their requests had counted.
fn close(listener: TcpListener) -> Vec<(TcpStream, SocketAddr)> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let waiting = (0..limits::BACKLOG).map_while(|_| listener.accept().ok());
    let adopt = |(stream, peer): (std::net::TcpStream, _)| {
        stream.set_nonblocking(true).ok()?;
        Some((TcpStream::from_std(stream).ok()?, peer))
    };
    waiting.filter_map(adopt).collect()
}

async fn serve(stream: TcpStream, peer: IpAddr, router: Router, app: App) {
    let is_client = !app.context.settings.trusted_proxies.include(peer);
    let _slot = match is_client.then(|| app.context.limiter.open_connection(peer.into())) {
        // To answer it would be to keep it open.
        Some(Err(refusal)) => return app.context.metrics.refused(&refusal),
        slot => slot,
    };
    let _ = stream.set_nodelay(true);
    let settled = Instant::now() + limits::FIRST_REQUEST;
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.context.settings.timing.headers)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if app.context.closing.run_until_cancelled(connection.as_mut()).await.is_none()
        // A graceful shutdown drops a connection from which nothing has been read yet.
        && timeout_at(settled, connection.as_mut()).await.is_err()
    {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
