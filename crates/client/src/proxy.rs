//! Which proxy, if any, leads to a server. The Python library follows the same rule.

use std::net::IpAddr;

use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::http::Uri;
use tower_service::Service;
use url::{Host, Url};

use crate::Error;
use crate::tokens::variable;

pub(crate) struct Proxy {
    /// As its variable gives it.
    address: String,
    way: Intercept,
    server: Uri,
}

impl Proxy {
    /// A server on this machine is reached directly, or the proxy would be sent its token.
    pub(crate) fn of(server: &str) -> Result<Option<Self>, Error> {
        let setting = |name: &str| variable(name).or_else(|| variable(&name.to_uppercase()));
        let url = Url::parse(server).expect("the server's address has been checked");
        let (name, host) = (format!("{}_proxy", url.scheme()), url.host_str().unwrap_or_default());
        let Some(address) = setting(&name).filter(|_| !is_this_machine(&url)) else {
            return Ok(None);
        };
        let port = url.port_or_known_default().unwrap_or_default();
        let server = format!("{}://{host}:{port}", url.scheme()).parse::<Uri>();
        let server = server.map_err(|error| Error::unreachable(url.as_str(), &error))?;
        let matcher = Matcher::builder().all(&address).no(setting("no_proxy").unwrap_or_default());
        match matcher.build().intercept(&server) {
            Some(way) if way.uri().scheme_str() != Some("http") => {
                let kind = way.uri().scheme_str().unwrap_or_default();
                Err(Error::Proxy(format!(
                    "{name} is a {kind}:// proxy, and only an http:// one can be used; change it, \
                     or add {host} to no_proxy"
                )))
            }
            way => Ok(way.map(|way| Self { address, way, server })),
        }
    }

    pub(crate) fn for_requests(&self) -> reqwest::Result<reqwest::Proxy> {
        reqwest::Proxy::all(&self.address)
    }

    /// A connection to the server, for a socket.
    pub(crate) async fn tunnel(&self) -> std::io::Result<TcpStream> {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let mut tunnel = Tunnel::new(self.way.uri().clone(), connector);
        if let Some(credentials) = self.way.basic_auth() {
            tunnel = tunnel.with_auth(credentials.clone());
        }
        Ok(tunnel.call(self.server.clone()).await.map_err(std::io::Error::other)?.into_inner())
    }
}

fn is_this_machine(url: &Url) -> bool {
    let address: IpAddr = match url.host() {
        Some(Host::Ipv4(address)) => address.into(),
        Some(Host::Ipv6(address)) => address.to_canonical(),
        _ => {
            let name = url.domain().unwrap_or_default().trim_end_matches('.');
            return name.rsplit('.').next() == Some("localhost");
        }
    };
    address.is_loopback() || address.is_unspecified()
}
