//! What released versions stored, which every later one must open whole.
//!
//! Each folder in `tests/frozen/` is named for its release or its schema, and is never edited.
//! `RONDEL_FREEZE=1` adds the folder of the present schema, if it is missing.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rondel_testbed::Database;
use serde_json::{Value, json};

use crate::{Api, Process, rondel, run, until};

const PASSWORD: &str = "correct horse";

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen")
}

fn serve(database: &Database) -> Command {
    let mut command = rondel(&std::env::temp_dir());
    command.args(["--database", database.url(), "--no-rate-limits"]);
    command
}

#[tokio::test]
async fn what_each_release_stored_opens_whole() {
    let schemas = fs::read_dir(releases().join("../../../../migrations/sqlite")).unwrap().count();
    let present = releases().join(format!("schema-{schemas}"));
    if std::env::var_os("RONDEL_FREEZE").is_some() && !present.exists() {
        freeze(&present).await;
    }
    assert!(releases().join("0.1.0").is_dir() && present.is_dir());
    for release in fs::read_dir(releases()).unwrap().map(|entry| entry.unwrap().path()) {
        let read = |file| fs::read_to_string(release.join(file)).unwrap();
        let (sqlite, postgres) = (Database::sqlite(), Database::postgres().await);
        fs::copy(release.join("sqlite.db"), sqlite.url()).unwrap();
        check(&sqlite, read("sqlite.json").parse().unwrap()).await;
        postgres.restore(&read("postgres.sql")).await;
        check(&postgres, read("postgres.json").parse().unwrap()).await;
        let (verified, text) = run(&release, &["replay", "record.json", "--quiet"]);
        assert!(verified && text.contains("Verified"), "{text}");
    }
}

/// Two prologues in a row, with set dice, a resignation and reshuffled decks. It is never edited.
#[test]
fn the_record_of_a_match_that_played_on_opens() {
    let (verified, text) = run(&releases(), &["replay", "../records/played-on.json", "--quiet"]);
    assert!(verified && text.contains("played on from entry 20 of another match"), "{text}");
}

/// `notes` has an account's token, what the server then answered it, and its unfinished matches.
async fn check(database: &Database, notes: Value) {
    let server = Process::start(serve(database).arg("--no-alerts"));
    let mut api = Api { token: notes["token"].as_str().unwrap().into(), ..server.guest().await };
    for (path, then) in notes["answers"].as_object().unwrap() {
        assert_kept(path, then, &api.get(path).await.unwrap());
    }
    let session = api.post("sessions", json!({"name": "Ann", "password": PASSWORD})).await;
    api.token = session.unwrap()["token"].as_str().unwrap().into();
    for path in notes["unfinished"].as_array().unwrap() {
        play(&[&api, &api], path.as_str().unwrap(), 1).await;
    }
    if let Some(then) = notes.get("webhooks") {
        let session = api.post("sessions", json!({"name": "Bob", "password": PASSWORD})).await;
        api.token = session.unwrap()["token"].as_str().unwrap().into();
        assert_kept("webhooks", then, &api.get("players/me/webhooks").await.unwrap());
    }
    let (_, chat) =
        run(&releases(), &["admin", "chat", "--player", "Bob", "--database", database.url()]);
    assert!(chat.contains("Good luck, 祝你好运"), "{chat}");
    let (verified, text) = run(&releases(), &["verify", "--database", database.url()]);
    let matches = notes["matches"].as_u64().unwrap_or(6);
    assert!(verified && text.contains(&format!("Verified {matches} matches")), "{text}");
}

/// A later version may add fields, and clocks have run since.
fn assert_kept(place: &str, then: &Value, now: &Value) {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            let timeless = fields
                .iter()
                .filter(|(name, _)| !["remaining_ms", "clocks"].contains(&name.as_str()));
            timeless.for_each(|(name, it)| assert_kept(&format!("{place}.{name}"), it, &now[name]));
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(place, then, now));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

/// Each awaited seat plays its default, that many times.
async fn play(seats: &[&Api], path: &str, entries: u32) {
    for _ in 0..entries {
        let frame = seats[0].get(&format!("{path}/frame")).await.unwrap();
        let seat = frame["waiting"][0].as_u64().expect("the match goes on");
        let api = seats[seat as usize];
        let ask = api.get(&format!("{path}/frame?seat={seat}")).await.unwrap()["ask"].take();
        let answer = json!({"seat": seat, "ask": ask["id"], "command": ask["default"]});
        let ack = api.post(&format!("{path}/commands"), answer).await.unwrap();
        assert_eq!(ack["seq"], frame["seq"].as_u64().unwrap() + 1);
    }
}

async fn freeze(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let write = |file, text: String| fs::write(folder.join(file), text).unwrap();
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres().await);
    let (notes, record) = furnish(&sqlite).await;
    assert!(run(folder, &["backup", "sqlite.db", "--database", sqlite.url()]).0);
    write("sqlite.json", format!("{notes}\n"));
    write("record.json", format!("{record}\n"));
    write("postgres.json", format!("{}\n", furnish(&postgres).await.0));
    write("postgres.sql", postgres.dump());
}

/// Gives the database accounts, a rated result, chat, saved boards, a match of bots, a tournament,
/// a webhook, and an unfinished match of each other game, one in Lua and one with standing orders.
///
/// Returns the notes, and the bots' record.
async fn furnish(database: &Database) -> (Value, Value) {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/lua");
    let server = Process::start(serve(database).arg("--games").arg(examples));
    let (mut ann, mut bob) = (server.guest().await, server.guest().await);
    for (api, name) in [(&mut ann, "Ann"), (&mut bob, "Bob")] {
        let account = api.post("accounts", json!({"name": name, "password": PASSWORD})).await;
        api.token = account.unwrap()["token"].as_str().unwrap().into();
    }
    ann.post("players/me/bots", json!({"name": "Clockwork"})).await.unwrap();
    let rated = json!({"game": "four", "seats": ["me", "open"], "rated": true, "listed": true});
    let rated = ann.create(rated).await.unwrap();
    bob.post(&format!("{rated}/join"), json!({})).await.unwrap();
    bob.post(&format!("{rated}/chat"), json!({"text": "Good luck, 祝你好运"})).await.unwrap();
    play(&[&ann, &bob], &rated, 19).await;

    let (played, unplayed) = (ann.save_town("Annville").await, ann.save_town("安村").await);
    let bots = json!({"game": "tycoon", "seats": vec!["bot:steady"; 3], "bot_pace_ms": 0,
                      "options": {"max_rounds": 60}, "board": played});
    let bots = ann.create(bots).await.unwrap();
    until("the bots' end", async || ann.status(&bots).await == "finished").await;
    let record = ann.get(&format!("{bots}/record")).await.unwrap();

    let me = ann.get("players/me").await.unwrap()["id"].as_str().unwrap().to_owned();
    let mut paths = vec!["players/me".into(), "players/me/bots".into(), format!("players/{me}")];
    paths.extend([format!("{rated}/record"), rated, bots]);
    paths.extend(["players/me/boards".into(), format!("games/tycoon/boards/{unplayed}/source")]);
    paths.extend([hold_tournament(&ann).await, "players/me/tournaments".into()]);
    let mut unfinished = Vec::new();
    for (game, entries) in [("tycoon", 40), ("isle", 40), ("liars_dice", 3), ("market", 3)] {
        // With no clock it would be abandoned in time. With one, downtime is given back.
        let clock = json!({"ask_seconds": 86_400, "bank_seconds": 0});
        let path = ann.create(json!({"game": game, "seats": ["me", "me"], "clock": clock})).await;
        let path = path.unwrap();
        play(&[&ann, &ann], &path, entries).await;
        if game == "tycoon" {
            let orders = json!({"seat": 1, "orders": {"ahead": [{"square": 39, "most": 1}]}});
            ann.post(&format!("{path}/orders"), orders).await.unwrap();
        }
        paths.extend([format!("{path}/frame?seat=1"), path.clone()]);
        unfinished.push(path);
    }
    let mut answers = json!({});
    for path in paths {
        answers[&path] = ann.get(&path).await.unwrap();
    }
    // Bob's only match is over, so nothing is ever sent there.
    let webhook = json!({"url": "https://hooks.invalid/frozen"});
    bob.post("players/me/webhooks", webhook).await.unwrap();
    let webhooks = bob.get("players/me/webhooks").await.unwrap();
    let notes = json!({"token": ann.token, "answers": answers, "unfinished": unfinished,
                       "webhooks": webhooks, "matches": 9});
    (notes, record)
}

/// Three bots play a round robin of three matches. Returns its path.
async fn hold_tournament(organiser: &Api) -> String {
    let terms = json!({"name": "Spring cup, 春季杯", "game": "four", "format": "round_robin",
                       "roster": vec!["bot:random"; 3], "bot_pace_ms": 0});
    let made = organiser.post("tournaments", terms).await.unwrap();
    let path = format!("tournaments/{}", made["id"].as_str().unwrap());
    organiser.post(&format!("{path}/start"), json!({})).await.unwrap();
    let has_ended = async || organiser.get(&path).await.unwrap()["status"] == "finished";
    until("the tournament's end", has_ended).await;
    path
}
