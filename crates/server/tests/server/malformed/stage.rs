//! A server whose whole state can be compared before and after a request.

use std::cell::Cell;
use std::collections::BTreeSet;

use rondel_server::Outgoing;
use rondel_testbed::Contents;
use serde_json::{Value, json};

use super::games::frozen;
use crate::harness::{Client, Server, list};

pub(super) struct Stage {
    pub server: Server,
    pub ada: Client,
    contents: Contents,
    names: Cell<u32>,
}

/// A match of Ada's alone, and a legal answer in it.
pub(super) struct Turn {
    pub id: String,
    pub answer: Value,
}

impl Stage {
    pub(super) async fn new() -> Self {
        let mut server = Server::new().await;
        server.settings.rate_limits = false;
        // Nothing can listen there, and no player with a destination has a match.
        server.settings.outgoing = Outgoing::Mock(([127, 0, 0, 1], 0).into());
        server.restart().await;
        // Who is connected goes through the bulletins, in its own time, as the heartbeat does.
        let contents = server.database.contents(&["bulletins", "heartbeat", "outages"]).await;
        Self { ada: server.player("Ada").await, server, contents, names: Cell::new(0) }
    }

    /// One that no account has.
    pub(super) fn new_name(&self) -> String {
        format!("Bo {} Peep", self.names.replace(self.names.get() + 1))
    }

    /// Every row of the database, and what Ada sees of a match, which comes from memory.
    pub(super) async fn state(&mut self, id: Option<&str>) -> BTreeSet<String> {
        let mut state = self.contents.rows().await;
        if let Some(id) = id {
            state.insert(self.ada.frame(id, 0).await.to_string());
        }
        state
    }

    pub(super) async fn turn(&self, game: &str) -> Turn {
        let id = self.ada.create(game, &["me", "me"], json!({})).await;
        let seat = self.ada.frame(&id, None).await["waiting"][0].as_u64().unwrap() as u8;
        let ask = self.ada.frame(&id, seat).await["ask"].take();
        let command = list(&ask["choices"]).last().unwrap();
        Turn { id, answer: json!({"seat": seat, "ask": ask["id"], "command": command}) }
    }

    /// Whatever was accepted has failed no match, and each can be read back from the store.
    pub(super) async fn finish(mut self) {
        self.server.restart().await;
        let query = match self.server.database.is_postgres() {
            true => "SELECT id::text FROM matches",
            false => "SELECT hex(id) FROM matches",
        };
        for id in self.server.database.column::<String>(query).await {
            assert_ne!(self.ada.frame(&id, None).await["status"], "failed", "match {id}");
        }
    }
}

pub(super) fn games() -> Vec<String> {
    frozen().iter().map(|(game, _)| game.about().id.clone()).collect()
}

#[track_caller]
pub(super) fn assert_unchanged(before: &BTreeSet<String>, after: &BTreeSet<String>, input: &str) {
    let changes: Vec<_> = before.symmetric_difference(after).collect();
    assert!(changes.is_empty(), "{input:.2000} changed {changes:#?}");
}

/// The sender is told that the fault is theirs, and what it is.
#[track_caller]
pub(super) fn assert_blames_the_sender(error: &Value, input: &str) {
    let code = error["code"].as_str().unwrap_or("internal");
    let is_explained = error["message"].as_str().is_some_and(|message| !message.is_empty());
    assert!(is_explained && !["internal", "unavailable"].contains(&code), "{input:.2000}: {error}");
}
