//! Accounts, ratings and quick match.

mod accounts;
mod boards;
mod bots;
mod cookie;
mod deletion;
mod departures;
mod forfeits;
mod invitations;
mod quick;
mod ratings;
mod revocation;

use serde_json::{Value, json};

use crate::harness::{Client, Refused, Server};
use crate::validation::Api;

pub(crate) const PASSWORD: &str = "seven owls at noon";

pub(crate) fn credentials(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

fn rated() -> Value {
    json!({"rated": true, "clock": {"ask_seconds": 3600}})
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(reply: Result<T, Refused>, status: u16, key: &str) {
    let Refused { status: found, error } = reply.expect_err("it was accepted");
    assert_eq!((found, error["key"].as_str()), (status, Some(key)), "{error}");
}

impl Server {
    /// Whoever a reply with an id and a token is for.
    fn holder_of(&self, reply: &Value) -> Client {
        let mut client = self.spectator();
        (client.id, client.token) = (reply["id"].clone(), reply["token"].as_str().map(Into::into));
        client
    }

    pub(crate) async fn account(&self, name: &str) -> Client {
        self.holder_of(&self.spectator().post("/accounts", credentials(name)).await.unwrap())
    }

    async fn sign_in(&self, name: &str, password: &str) -> Result<Value, Refused> {
        self.spectator().post("/sessions", json!({"name": name, "password": password})).await
    }

    pub(crate) async fn device_of(&self, name: &str) -> Client {
        self.holder_of(&self.sign_in(name, PASSWORD).await.unwrap())
    }

    async fn bot_of(&self, owner: &Client, name: &str) -> Client {
        self.holder_of(&owner.post("/players/me/bots", json!({"name": name})).await.unwrap())
    }

    pub(crate) async fn ban(&self, name: &str) {
        self.sql(&format!("UPDATE players SET banned = TRUE WHERE name = '{name}'")).await;
    }
}

impl Client {
    fn path(&self) -> String {
        format!("/players/{}", self.id.as_str().unwrap())
    }

    /// The route by which its owner does this to a bot.
    fn bot_path(&self, action: &str) -> String {
        format!("/players/me/bots/{}/{action}", self.id.as_str().unwrap())
    }

    async fn is_signed_in(&self) -> bool {
        let me = self.get("/players/me").await;
        me.inspect_err(|refused| assert_eq!(refused.status, 401)).is_ok()
    }

    async fn ratings(&self) -> Value {
        self.get(&self.path()).await.unwrap()["ratings"].clone()
    }

    /// A rated match of four in a row, with this player in seat 0.
    async fn challenge(&self, other: &Client) -> String {
        let id = self.create("four", &["me", "open"], rated()).await;
        other.join(&id).await.unwrap();
        id
    }

    async fn beat(&self, other: &Client) -> String {
        let id = self.challenge(other).await;
        other.resign(&id, 1).await.unwrap();
        id
    }
}

/// This subject's part of the session that is checked against the schemas.
pub(crate) async fn use_every_route(api: &mut Api, server: &Server) {
    let (nobody, flo) = (server.spectator(), server.account("Flo").await);
    api.post(&nobody, "/accounts", credentials("Eve"), 201).await;
    api.post(&nobody, "/accounts", credentials("eve"), 409).await;
    let eve = server.holder_of(&api.post(&nobody, "/sessions", credentials("Eve"), 201).await);
    let bot = api.post(&eve, "/players/me/bots", json!({"name": "Gear"}), 201).await;
    let bot = server.holder_of(&bot);
    api.get(&eve, "/players/me/bots", 200).await;
    eve.beat(&flo).await;
    api.get(&eve, "/players/me/played-with", 200).await;
    let table = json!({"game": "four", "seats": ["me", "invite:Flo"]});
    let table = api.post(&eve, "/matches", table, 201).await["id"].as_str().unwrap().to_owned();
    flo.tell(&table, "decline", json!({})).await.unwrap();
    api.get(&eve, &format!("/matches/{table}/declined"), 200).await;
    for path in [eve.path(), bot.path(), eve.path() + "/matches?before=9999"] {
        api.get(&eve, &path, 200).await;
    }
    api.get(&nobody, "/games/four/leaderboard?bots=false", 200).await;
    for player in [&eve, &flo] {
        api.post(player, "/quick", json!({"ticket": "a", "game": "four"}), 200).await;
    }
    api.post(&eve, "/quick/cancel", json!({"ticket": "b"}), 200).await;
    for action in ["token", "revoke", "delete"] {
        api.post(&eve, &bot.bot_path(action), Value::Null, 200).await;
    }
    let change = json!({"password": PASSWORD, "new_password": PASSWORD});
    api.post(&eve, "/players/me/password", change, 200).await;
    for action in ["remember", "recall", "forget"] {
        api.post(&eve, &format!("/sessions/{action}"), Value::Null, 200).await;
    }
    api.post(&eve, "/sessions/end", Value::Null, 200).await;
    api.post(&flo, "/players/me/delete", json!({"password": PASSWORD}), 200).await;
}
