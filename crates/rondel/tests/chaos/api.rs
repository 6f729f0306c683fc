//! HTTP to whichever node is up, as through a proxy with no sticky routing.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use serde_json::Value;

pub(crate) const RETRY: Duration = Duration::from_millis(100);
/// Shorter than some pauses, so that a node wakes to requests whose senders have gone elsewhere.
const TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) struct Api {
    http: reqwest::Client,
    addresses: Arc<Mutex<[Option<SocketAddr>; 2]>>,
    turn: Arc<AtomicUsize>,
    pub token: Option<String>,
}

/// The reply, or the `error` of a refusal.
pub(crate) type Verdict = Result<Value, Value>;

impl Api {
    pub(crate) fn new() -> Self {
        let http = reqwest::Client::builder().no_proxy().timeout(TIMEOUT).build().unwrap();
        Self { http, addresses: Arc::default(), turn: Arc::default(), token: None }
    }

    pub(crate) fn signed_in(&self, player: &Value) -> Self {
        Self { token: Some(player["token"].as_str().unwrap().to_owned()), ..self.clone() }
    }

    pub(crate) fn set_address(&self, node: usize, address: Option<SocketAddr>) {
        self.addresses.lock().unwrap()[node] = address;
    }

    /// The nodes take turns. One that is paused has its turn too.
    pub(crate) fn next_node(&self) -> Option<SocketAddr> {
        self.addresses.lock().unwrap()[self.turn.fetch_add(1, Ordering::Relaxed) % 2]
    }

    pub(crate) async fn get(&self, path: &str) -> Verdict {
        self.insist(Method::GET, path, |request| request).await
    }

    pub(crate) async fn post(&self, path: &str, body: &Value) -> Verdict {
        self.insist(Method::POST, path, |request| request.json(body)).await
    }

    /// Sends a request until a node accepts or refuses it.
    pub(crate) async fn insist(
        &self,
        method: Method,
        path: &str,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Verdict {
        loop {
            match self.attempt(method.clone(), path, &fill).await {
                Some(verdict) => return verdict,
                None => tokio::time::sleep(RETRY).await,
            }
        }
    }

    /// Nothing if the request's fate is unknown.
    pub(crate) async fn attempt(
        &self,
        method: Method,
        path: &str,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Option<Verdict> {
        let request = self.http.request(method, format!("http://{}/api{path}", self.next_node()?));
        let request = self.token.iter().fold(request, RequestBuilder::bearer_auth);
        let mut reply: Value = fill(request).send().await.ok()?.json().await.ok()?;
        match reply.get_mut("error").map(Value::take) {
            None => Some(Ok(reply)),
            Some(error) => (error["code"] != "unavailable").then_some(Err(error)),
        }
    }
}
