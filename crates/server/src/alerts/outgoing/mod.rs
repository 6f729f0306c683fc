//! The only code that makes an outgoing request. It resolves a name once, checks the result, and
//! connects to just that. It follows no redirect, uses no proxy, and reads no reply's body.

mod rule;

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use hyper::{Request, header};
use hyper_util::rt::TokioIo;
use rustls::pki_types::ServerName;
use rustls::{ClientConfig, RootCertStore};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::{OnceCell, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use url::{Position, Url};

use crate::limits::{OUTGOING_HEAD_BYTES, OUTGOING_TIME};
pub use rule::Outgoing;

/// A lookup cannot be cancelled, and holds a thread.
const LOOKUPS: usize = 64;
/// For each of a name's addresses, so that a dead one leaves time for the next.
const CONNECT_TIME: Duration = Duration::from_secs(3);

pub(super) struct Post {
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub(super) struct Answer {
    pub status: u16,
    pub retry_after: Option<Duration>,
}

pub(super) struct Client {
    rule: Outgoing,
    lookups: Arc<Semaphore>,
    /// The system's certificates are read when they are first needed.
    tls: OnceCell<TlsConnector>,
}

impl Client {
    pub(super) fn new(rule: Outgoing) -> Self {
        Self { rule, lookups: Arc::new(Semaphore::new(LOOKUPS)), tls: OnceCell::new() }
    }

    /// No error holds the address's path, which is its secret.
    pub(super) async fn send(&self, address: &str, post: Post) -> io::Result<Answer> {
        let url = self.rule.check_url(address).map_err(io::Error::other)?;
        timeout(OUTGOING_TIME, Box::pin(self.send_to(&url, post))).await?
    }

    async fn send_to(&self, url: &Url, post: Post) -> io::Result<Answer> {
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let resolved = self.resolve(host.clone(), url.port().unwrap_or(443)).await?;
        if !self.rule.allows(&resolved) {
            return Err(io::Error::other("the name has an address that is not public"));
        }
        let stream = connect(&resolved).await?;
        let request = Request::post(&url[Position::BeforePath..Position::AfterQuery])
            .header(header::HOST, &url[Position::BeforeHost..Position::AfterPort])
            .header(header::USER_AGENT, concat!("Rondel/", env!("CARGO_PKG_VERSION")))
            .header(header::CONNECTION, "close");
        let request = post.headers.into_iter().fold(request, |it, (k, v)| it.header(k, v));
        let request = request.body(Body::from(post.body)).map_err(io::Error::other)?;
        if url.scheme() == "http" {
            return exchange(stream, request).await;
        }
        let name = ServerName::try_from(host).map_err(io::Error::other)?;
        let tls = self.tls.get_or_try_init(|| spawn_blocking(connector)).await?;
        exchange(tls.connect(name, stream).await?, request).await
    }

    async fn resolve(&self, host: String, port: u16) -> io::Result<Vec<SocketAddr>> {
        let turn = self.lookups.clone().acquire_owned().await;
        let look_up = move || {
            let _turn = turn;
            (host, port).to_socket_addrs().map(Vec::from_iter)
        };
        spawn_blocking(look_up).await?
    }
}

fn connector() -> TlsConnector {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if roots.is_empty() {
        tracing::warn!("this system has no root certificates, so no alert can be sent");
    }
    // It lacks post-quantum key exchange, but is the one that the store is built with already.
    #[allow(deprecated)]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    Arc::new(config).into()
}

/// The two families take turns, since a host's route for one of them may be dead.
async fn connect(addresses: &[SocketAddr]) -> io::Result<TcpStream> {
    let mut in_turns = Vec::from_iter(addresses.iter().enumerate().map(|(place, address)| {
        (addresses[..place].iter().filter(|it| it.is_ipv4() == address.is_ipv4()).count(), *address)
    }));
    in_turns.sort_by_key(|(earlier, _)| *earlier);
    let mut last = io::Error::from(io::ErrorKind::TimedOut);
    for (_, address) in in_turns {
        match timeout(CONNECT_TIME, TcpStream::connect(address)).await {
            Ok(Ok(stream)) => return Ok(stream),
            Ok(Err(error)) => last = error,
            Err(_) => {}
        }
    }
    Err(last)
}

async fn exchange(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send,
    request: Request<Body>,
) -> io::Result<Answer> {
    let mut builder = hyper::client::conn::http1::Builder::new();
    let opening = builder.max_buf_size(OUTGOING_HEAD_BYTES).handshake(TokioIo::new(stream));
    let (mut sender, connection) = opening.await.map_err(io::Error::other)?;
    // When the connection ends, the request learns how.
    let drive = async {
        let _ = connection.await;
        std::future::pending().await
    };
    let response = tokio::select! {
        response = sender.send_request(request) => response.map_err(io::Error::other)?,
        never = drive => never,
    };
    let wait = response.headers().get(header::RETRY_AFTER).and_then(|it| it.to_str().ok());
    let retry_after = wait.and_then(|it| Duration::try_from_secs_f64(it.parse().ok()?).ok());
    Ok(Answer { status: response.status().as_u16(), retry_after })
}
