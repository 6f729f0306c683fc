//! The commands that look after an installation, and its database's bad days.

mod backup;
mod boards;
mod erasure;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(unix)]
mod lost_files;
#[cfg(target_os = "linux")]
mod machine;
mod matches;
mod migrate;
mod people;
mod postgres;
mod socket;
mod tournaments;
mod unfit;
mod verify;

use std::process::Command;
use std::time::{Duration, Instant};

use rondel_testbed::Database;
use serde_json::{Value, json};

use super::{Api, Process, rondel, said};

/// The executable, set to use that database.
fn on(database: &Database) -> Command {
    let mut command = rondel(&std::env::temp_dir());
    command.env("RONDEL_DATABASE", database.url()).env("RONDEL_NO_RATE_LIMITS", "1");
    command
}

fn admin(database: &Database, task: &str) -> Command {
    let mut command = on(database);
    command.arg("admin").args(task.split_whitespace());
    command
}

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", said(&output));
    said(&output)
}

#[track_caller]
fn fails(command: &mut Command, cause: &str) -> String {
    let output = command.output().unwrap();
    let text = said(&output);
    assert!(output.status.code() == Some(1) && text.contains(cause), "{}: {text}", output.status);
    text
}

async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came true that {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

fn id_of(path: &str) -> &str {
    path.trim_start_matches("matches/")
}

/// The answer that is the entry after `seq` in a match of four in a row. Seat 0 wins with the 7th.
fn drop_after(seq: u64) -> Value {
    json!({"seat": seq % 2, "ask": seq, "command": {"type": "drop", "column": seq % 2}})
}

impl Api {
    /// The same player, at another server.
    pub(crate) fn at(&self, server: &Process) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    /// The reply, be it a refusal or not.
    pub(crate) async fn attempt(&self, path: &str, body: Value) -> Value {
        let request = self.http.post(format!("{}api/{path}", self.url)).json(&body);
        request.bearer_auth(&self.token).send().await.unwrap().json().await.unwrap()
    }

    /// A match of four in a row against oneself, with that many entries.
    async fn four(&self, entries: u64) -> String {
        let setup = json!({"game": "four", "seats": ["me", "me"], "clock": null});
        let path = self.create(setup).await.unwrap();
        self.play(&path, 0..entries).await;
        path
    }

    async fn play(&self, path: &str, seqs: std::ops::Range<u64>) {
        for seq in seqs {
            let ack = self.post(&format!("{path}/commands"), drop_after(seq)).await.unwrap();
            assert_eq!(ack["seq"], seq + 1);
        }
    }

    pub(crate) async fn status(&self, path: &str) -> Value {
        self.get(path).await.unwrap()["status"].take()
    }

    /// Bots that write as fast as they can.
    async fn keep_busy(&self) -> String {
        let seats = ["bot:random"; 4];
        let path = self.create(json!({"game": "tycoon", "seats": seats, "bot_pace_ms": 0})).await;
        let path = path.unwrap();
        eventually("the bots play", async || self.get(&path).await.unwrap()["seq"] != 0).await;
        path
    }
}
