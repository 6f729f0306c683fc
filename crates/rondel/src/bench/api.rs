//! The server, as any client reaches it.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use futures_util::SinkExt;
use rondel_protocol::{Code, Error, ErrorBody};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use url::Url;
use uuid::Uuid;

use crate::terminal::printable_lines;

/// A server that takes longer over anything counts as stuck.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

pub(super) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone)]
pub(super) struct Api {
    http: reqwest::Client,
    base: Url,
}

pub(super) fn parse_url(text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/')));
    let url = url.ok().filter(|url| url.scheme() == "http");
    url.context("give a node's own address, such as http://127.0.0.1:8080 (there is no TLS here)")
}

pub(super) fn refusal(error: &Error) -> anyhow::Error {
    let advice = match error.code {
        Code::RateLimited => " (does it run with --no-rate-limits?)",
        _ => "",
    };
    anyhow!("the server refuses: {}{advice}", printable_lines(&error.message))
}

impl Api {
    pub(super) fn new(server: &Url) -> anyhow::Result<Self> {
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE);
        let http = http.redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Self { http, base: server.join("api/")? })
    }

    pub(super) async fn fewest_seats(&self, game: &str) -> anyhow::Result<u8> {
        let games = self.send(self.http.get(self.base.join("games")?)).await?;
        let games = games["games"].as_array().context("that is no Rondel server")?;
        let found = games.iter().find(|it| it["id"] == game).with_context(|| {
            let ids = Vec::from_iter(games.iter().filter_map(|it| it["id"].as_str()));
            format!("there is no game {game:?}; try {}", ids.join(", "))
        })?;
        Ok(serde_json::from_value(found["min_seats"].clone())?)
    }

    /// Returns its token.
    pub(super) async fn guest(&self) -> anyhow::Result<String> {
        let request = self.http.post(self.base.join("players")?).json(&json!({"name": "Bench"}));
        Ok(serde_json::from_value(self.send(request).await?["token"].take())?)
    }

    /// The first token creates the match, and the others join it in order.
    pub(super) async fn open(&self, body: &Value, tokens: &[String]) -> anyhow::Result<Uuid> {
        let create = self.http.post(self.base.join("matches")?).bearer_auth(&tokens[0]).json(body);
        let id = serde_json::from_value(self.send(create).await?["id"].take())?;
        for token in &tokens[1..] {
            let join = self.http.post(self.base.join(&format!("matches/{id}/join"))?);
            self.send(join.bearer_auth(token)).await?;
        }
        Ok(id)
    }

    /// A socket that has said hello.
    pub(super) async fn connect(&self, token: Option<&String>) -> anyhow::Result<Socket> {
        let mut url = self.base.join("ws")?;
        ensure!(url.set_scheme("ws").is_ok(), "{url} takes no WebSocket");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let connect = connect_async_with_config(url.as_str(), Some(config), true);
        let connected = tokio::time::timeout(PATIENCE, connect).await;
        let (mut socket, _) =
            connected?.with_context(|| format!("cannot open a socket to {url}"))?;
        socket.send(Message::text(json!({"type": "hello", "token": token}).to_string())).await?;
        Ok(socket)
    }

    async fn send(&self, request: reqwest::RequestBuilder) -> anyhow::Result<Value> {
        let reply = request.send().await.with_context(|| format!("cannot reach {}", self.base))?;
        let status = reply.status();
        let strange = || format!("{} answers {status}, and not as Rondel does", self.base);
        if status.is_success() {
            return reply.json().await.with_context(strange);
        }
        Err(refusal(&reply.json::<ErrorBody>().await.with_context(strange)?.error))
    }
}
