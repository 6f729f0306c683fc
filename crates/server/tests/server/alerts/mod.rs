//! Alerts, against a mock on loopback, which is all that these servers may send to.
//!
//! What a push holds is checked by the browser's tests, with another implementation.

mod destinations;
mod reasons;
mod reliability;
mod tournaments;

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use parking_lot::Mutex;
use rondel_server::Outgoing;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use crate::harness::{Client, Server, eventually};
use crate::validation::Api;

/// The generator of P-256, which is a public key like any other.
const P256DH: &str =
    "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";
const DELAY: Duration = Duration::from_millis(150);

pub(crate) fn subscription(endpoint: &str) -> Value {
    json!({"endpoint": endpoint, "p256dh": P256DH, "auth": "AAECAwQFBgcICQoLDA0ODw"})
}

struct Received {
    path: String,
    headers: HeaderMap,
    body: Bytes,
}

#[derive(Default)]
struct Script {
    received: Vec<Received>,
    /// The next answers, each with a header. After them it answers 201.
    answers: Vec<(u16, (&'static str, String))>,
}

struct Scene {
    server: Server,
    mock: String,
    script: Arc<Mutex<Script>>,
    _serving: AbortOnDropHandle<()>,
}

impl Scene {
    async fn new() -> Self {
        Self::on(Server::new().await, DELAY).await
    }

    async fn on(mut server: Server, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, script) = (listener.local_addr().unwrap(), Arc::<Mutex<Script>>::default());
        let shared = script.clone();
        let receive = move |uri: Uri, headers: HeaderMap, body: Bytes| async move {
            let mut script = shared.lock();
            script.received.push(Received { path: uri.path()[1..].to_owned(), headers, body });
            let (status, header) = match script.answers.is_empty() {
                true => (201, ("server", "mock".to_owned())),
                false => script.answers.remove(0),
            };
            (StatusCode::from_u16(status).unwrap(), [header])
        };
        let serve = axum::serve(listener, axum::Router::new().fallback(receive));
        let _serving = AbortOnDropHandle::new(tokio::spawn(async { serve.await.unwrap() }));
        server.settings.outgoing = Outgoing::Mock(address);
        server.settings.public_url = Some("https://games.example/play/".to_owned());
        server.settings.timing.alert_delay = delay;
        server.restart().await;
        Self { server, mock: format!("http://{address}"), script, _serving }
    }

    fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.mock)
    }

    /// Returns the webhook's route.
    async fn hook(&self, owner: &Client, path: &str, more: Value) -> String {
        let mut body = json!({"url": self.url(path)});
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let hook = owner.post("/players/me/webhooks", body).await.unwrap();
        format!("/players/me/webhooks/{}", hook["id"].as_str().unwrap())
    }

    /// A player with a webhook, whose path is their name.
    async fn player(&self, name: &str) -> Client {
        let player = self.server.player(name).await;
        self.hook(&player, name, json!({})).await;
        player
    }

    fn answer(&self, status: u16, header: (&'static str, &str)) {
        self.script.lock().answers.push((status, (header.0, header.1.to_owned())));
    }

    async fn count(&self, rows: &str) -> i64 {
        self.server.database.column::<i64>(&format!("SELECT count(*) FROM {rows}")).await[0]
    }

    /// Whether every match is reviewed, and nothing is to be sent in the next minutes.
    async fn is_quiet(&self) -> bool {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
        let unreviewed = "progress p LEFT JOIN alert_marks k ON k.match_number = p.match_number
            WHERE coalesce(k.revision, -1) !=
                CASE WHEN status IN ('waiting', 'playing') THEN p.revision ELSE -1 END";
        self.count(unreviewed).await == 0
            && self.count(&format!("alerts WHERE due_at < {}", now + 600_000)).await == 0
    }

    /// All that has been sent since the last call, once nothing more is on its way.
    async fn sent(&self) -> Vec<Received> {
        eventually(|| async { self.is_quiet().await.then_some(()) }).await;
        std::mem::take(&mut self.script.lock().received)
    }

    /// The same in words, sorted.
    async fn told(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.sent().await.into_iter().map(|it| {
            let body: Value = serde_json::from_slice(&it.body).unwrap_or_default();
            format!("{}: {}", it.path, body["alert"]["body"].as_str().unwrap_or("a push"))
        }));
        lines.sort();
        lines
    }

    /// Ada's match against Bo, in which she is to move, and has been told so.
    async fn duel(&self, game: &str, more: Value) -> (Client, Client, String) {
        let (ada, bo) = (self.player("Ada").await, self.player("Bo").await);
        let id = ada.create(game, &["me", "open"], more).await;
        bo.join(&id).await.unwrap();
        assert_eq!(self.told().await, ["Ada: It is your turn."]);
        (ada, bo, id)
    }
}

const NOTHING: [&str; 0] = [];

pub(crate) async fn use_every_route(api: &mut Api) {
    let scene = Scene::new().await;
    let ada = scene.server.player("Ada").await;
    api.get(&ada, "/alerts", 200).await;
    api.post(&ada, "/players/me/push", subscription(&scene.url("push")), 200).await;
    api.post(&ada, "/players/me/push/test", Value::Null, 200).await;
    api.post(&ada, "/players/me/push/end", Value::Null, 200).await;
    let hook = api.post(&ada, "/players/me/webhooks", json!({"url": scene.url("a")}), 201).await;
    let at = |route| format!("/players/me/webhooks/{}/{route}", hook["id"].as_str().unwrap());
    api.post(&ada, &at("test"), Value::Null, 200).await;
    api.get(&ada, "/players/me/webhooks", 200).await;
    api.post(&ada, &at("delete"), Value::Null, 200).await;
}
