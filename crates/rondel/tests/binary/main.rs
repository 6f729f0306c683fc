//! The executable as a host runs it, and kills it.

mod bench;
mod boards;
mod frozen;
mod generate;
mod isle;
mod logs;
mod lua;
mod map_scripts;
mod operate;
mod studio;

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::task::JoinSet;

fn rondel(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rondel"));
    command.current_dir(folder).env_clear().env("RONDEL_LISTEN", "127.0.0.1:0");
    command
}

struct Process {
    child: Child,
    url: String,
    advice: String,
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let url = lines.next().unwrap().rsplit(' ').next().unwrap().to_owned();
        Self { child, url, advice: lines.next().unwrap() }
    }

    async fn guest(&self) -> Api {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut api = Api { http, url: self.url.clone(), token: String::new() };
        let guest = api.post("players", json!({"name": "Ada"})).await.unwrap();
        api.token = guest["token"].as_str().unwrap().to_owned();
        api
    }
}

/// Sends SIGKILL.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

#[derive(Clone)]
struct Api {
    http: reqwest::Client,
    url: String,
    token: String,
}

impl Api {
    async fn get(&self, path: &str) -> reqwest::Result<Value> {
        self.send(self.http.get(format!("{}api/{path}", self.url))).await
    }

    async fn post(&self, path: &str, body: Value) -> reqwest::Result<Value> {
        self.send(self.http.post(format!("{}api/{path}", self.url)).json(&body)).await
    }

    async fn send(&self, request: reqwest::RequestBuilder) -> reqwest::Result<Value> {
        let body: Value = request.bearer_auth(&self.token).send().await?.json().await?;
        assert!(body.get("error").is_none(), "{body}");
        Ok(body)
    }

    /// Returns the new match's path.
    async fn create(&self, body: Value) -> reqwest::Result<String> {
        Ok(format!("matches/{}", self.post("matches", body).await?["id"].as_str().unwrap()))
    }
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

/// Whether it succeeded, and what it said.
fn run(folder: &Path, words: &[&str]) -> (bool, String) {
    let output = rondel(folder).args(words).output().unwrap();
    (output.status.success(), said(&output))
}

async fn until(what: &str, holds: impl AsyncFn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test]
async fn with_no_arguments_it_serves_the_page_and_says_how_to_let_others_in() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(&mut rondel(folder.path()));
    assert!(server.advice.contains("--listen 0.0.0.0:"), "{}", server.advice);
    assert!(folder.path().join("rondel.db").is_file());
    let page = server.guest().await.http.get(format!("{}m/any", server.url)).send().await.unwrap();
    assert!(page.text().await.unwrap().contains(r#"<base href="./../" />"#));

    let second = rondel(folder.path()).arg("serve").output().unwrap();
    assert!(!second.status.success() && said(&second).contains("in use by another Rondel"));
    let taken = server.url.trim_start_matches("http://").trim_end_matches('/');
    let third = rondel(folder.path()).args(["--listen", taken]).output().unwrap();
    assert!(!third.status.success() && said(&third).contains("cannot listen on"));
}

#[tokio::test]
async fn settings_come_from_flags_and_variables() {
    let folder = TempDir::new().unwrap();
    let mut command = rondel(folder.path());
    command.env("RONDEL_DATABASE", "other.db").env("RONDEL_NO_RATE_LIMITS", "1");
    let server = Process::start(command.args(["serve", "--public-url", "https://a.example/games"]));
    let info = server.guest().await.get("server").await.unwrap();
    assert_eq!(info["public_url"], "https://a.example/games/");
    assert!(folder.path().join("other.db").is_file());
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_it_cleanly() {
    let folder = TempDir::new().unwrap();
    let mut server = Process::start(&mut rondel(folder.path()));
    let bots = json!({"game": "tycoon", "seats": ["bot:random", "bot:random"], "bot_pace_ms": 0});
    server.guest().await.create(bots).await.unwrap();
    let signal = format!("kill -TERM {}", server.child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(server.child.wait().unwrap().success());
    assert!(!folder.path().join("rondel.db-wal").exists());
}

/// For each match's path, the last command that was confirmed, and its seq.
type Confirmed = Arc<Mutex<HashMap<String, (Value, u64)>>>;

async fn play_until_cut_off(api: Api, confirmed: Confirmed) -> reqwest::Result<()> {
    for _ in 0..100 {
        let path =
            api.create(json!({"game": "tycoon", "seats": ["me", "me"], "clock": null})).await?;
        while let Some(seat) = api.get(&format!("{path}/frame")).await?["waiting"][0].as_u64() {
            let ask = api.get(&format!("{path}/frame?seat={seat}")).await?["ask"].take();
            let answer = json!({"seat": seat, "ask": ask["id"], "command": ask["default"]});
            let ack = api.post(&format!("{path}/commands"), answer.clone()).await?;
            confirmed.lock().unwrap().insert(path.clone(), (answer, ack["seq"].as_u64().unwrap()));
        }
    }
    Ok(())
}

#[tokio::test]
async fn every_confirmed_command_survives_sigkill_under_load() {
    let folder = TempDir::new().unwrap();
    let mut server = Process::start(&mut rondel(folder.path()));
    let (mut api, confirmed) = (server.guest().await, Confirmed::default());
    let total = || confirmed.lock().unwrap().values().map(|(_, seq)| seq).sum::<u64>();
    for _ in 0..3 {
        let target = total() + 150;
        let mut players: JoinSet<_> =
            (0..6).map(|_| play_until_cut_off(api.clone(), confirmed.clone())).collect();
        while total() < target {
            assert!(players.try_join_next().is_none(), "a player stopped before the kill");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        drop(server);
        players.join_all().await;

        server = Process::start(&mut rondel(folder.path()));
        api.url = server.url.clone();
        let confirmed = confirmed.lock().unwrap().clone();
        for (path, (answer, seq)) in confirmed {
            let found = api.get(&format!("{path}/frame")).await.unwrap()["seq"].as_u64().unwrap();
            assert!(found == seq || found == seq + 1, "{seq} was confirmed, and {found} is stored");
            assert_eq!(api.post(&format!("{path}/commands"), answer).await.unwrap()["seq"], seq);
        }
    }
}

#[tokio::test]
async fn replay_verifies_a_record_and_names_what_was_changed() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(&mut rondel(folder.path()));
    let api = server.guest().await;
    let path = api.create(json!({"game": "four", "seats": ["me", "me"]})).await.unwrap();
    let answer = json!({"seat": 0, "ask": 0, "command": {"type": "drop", "column": 3}});
    api.post(&format!("{path}/commands"), answer).await.unwrap();
    api.post(&format!("{path}/resign"), json!({"seat": 1})).await.unwrap();
    let record = api.get(&format!("{path}/record")).await.unwrap();
    let replay = |bytes: &[u8]| {
        std::fs::write(folder.path().join("record.json"), bytes).unwrap();
        let output = rondel(folder.path()).args(["replay", "record.json"]).output().unwrap();
        (output.status.success(), said(&output))
    };

    let (verified, text) = replay(record.to_string().as_bytes());
    assert!(verified, "{text}");
    for line in
        ["Ada (seat 0): drop column=3", "Ada (seat 1): resigns", "Rank 1: Ada (seat 0)", "Verified"]
    {
        assert!(text.contains(line), "{text}");
    }
    let wide = format!("\u{feff}{record:#}");
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(replay(&wide), (true, text));

    for (place, value, cause) in [
        ("/seed", json!("00".repeat(32)), "does not match the commitment"),
        ("/entries/0/command/column", json!(4), "entry 1 does not replay"),
        ("/ranks", json!([2, 1]), "claims ranks"),
        ("/version", json!(99), "version 99"),
        ("/format", json!(2), "format 2"),
        ("/entries", json!(7), "not a match record"),
    ] {
        let mut changed = record.clone();
        *changed.pointer_mut(place).unwrap() = value;
        let (verified, text) = replay(changed.to_string().as_bytes());
        assert!(!verified && text.contains(cause) && !text.contains("Verified"), "{text}");
    }
}
