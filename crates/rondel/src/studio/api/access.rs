//! Who may use the studio: the page at the address that it printed, and nobody else.

use std::fmt;
use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use super::Refusal;

/// The secret in the studio's address. It is no cookie, which a browser would send to any port.
#[derive(Clone, Copy)]
pub(in crate::studio) struct Key([u8; 16]);

impl Key {
    pub(in crate::studio) fn new() -> anyhow::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow::anyhow!("cannot make a key: {error}"))?;
        Ok(Self(bytes))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name == "localhost" || name.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// Refuses a page from anywhere else, and a name of somebody else's that was made to lead here.
pub(super) async fn own_origin_only(request: Request, next: Next) -> Response {
    let host = text(request.headers(), header::HOST).filter(|host| is_loopback(host));
    let origin = text(request.headers(), header::ORIGIN).map(|it| it.strip_prefix("http://"));
    if host.is_none() || origin.is_some_and(|origin| origin != host) {
        let message = "the studio answers only its own page, at a loopback address";
        return Refusal::new(StatusCode::FORBIDDEN, message).into_response();
    }
    next.run(request).await
}

pub(super) async fn key_holder_only(
    State(key): State<Key>,
    request: Request,
    next: Next,
) -> Response {
    let given = text(request.headers(), header::AUTHORIZATION).unwrap_or_default();
    if !bool::from(given.as_bytes().ct_eq(format!("Bearer {key}").as_bytes())) {
        let message = "open the whole address that `rondel studio` printed when it last started";
        return Refusal::new(StatusCode::UNAUTHORIZED, message).into_response();
    }
    next.run(request).await
}
