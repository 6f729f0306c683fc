//! What is deleted leaves no bytes in a SQLite database's files.

use std::fs;
use std::path::Path;

use rondel_testbed::Database;
use serde_json::json;

use super::{Api, Process, admin, on, succeeds};

fn files_hold(database: &Database, text: &str) -> bool {
    let folder = fs::read_dir(Path::new(database.url()).parent().unwrap()).unwrap();
    let mut files = folder.map(|file| fs::read(file.unwrap().path()).unwrap());
    files.any(|bytes| bytes.windows(text.len()).any(|it| it.eq_ignore_ascii_case(text.as_bytes())))
}

/// Leaves the mark in a name, an earlier name, a seat's label and a line of chat.
async fn visit(server: &Process, mark: &str) -> Api {
    let api = server.guest().await;
    api.post("players/me", json!({"name": format!("{mark} the first")})).await.unwrap();
    let seats = ["me".to_owned(), format!("me:{mark} junior")];
    let path = api.create(json!({"game": "four", "seats": seats})).await.unwrap();
    let line = json!({"text": format!("{mark} was here")});
    api.post(&format!("{path}/chat"), line).await.unwrap();
    api.post("players/me", json!({"name": mark})).await.unwrap();
    api
}

#[tokio::test]
async fn a_deleted_player_is_in_no_file_while_the_server_still_runs() {
    let database = Database::sqlite();
    let server = Process::start(&mut on(&database));
    // Enough for pages to be split and merged, in an order that is not their names'.
    let marks: Vec<_> = (0..300).map(|nth| format!("Quokka{:03}", nth * 7 % 300)).collect();
    let mut players = Vec::new();
    for mark in &marks {
        players.push(visit(&server, mark).await);
    }
    let password = json!({"name": marks[0], "password": "a long enough password"});
    players[0].post("accounts", password.clone()).await.unwrap();
    let (stays, leave) = players.split_last().unwrap();
    for api in leave {
        api.post("players/me/delete", json!({"password": password["password"]})).await.unwrap();
    }
    let left: Vec<_> = marks.iter().filter(|mark| files_hold(&database, mark)).collect();
    assert_eq!(left, [marks.last().unwrap()]);
    stays.get("players/me").await.unwrap();
}

#[tokio::test]
async fn chat_that_an_operator_removes_is_in_no_file() {
    let database = Database::sqlite();
    let server = Process::start(&mut on(&database));
    let player = visit(&server, "Quokka").await.get("players/me").await.unwrap();
    assert!(files_hold(&database, "was here"));
    let task = format!("remove-chat --player {}", player["id"].as_str().unwrap());
    succeeds(&mut admin(&database, &task));
    assert!(!files_hold(&database, "was here"));
}

#[tokio::test]
async fn a_board_that_is_deleted_is_in_no_file() {
    let database = Database::sqlite();
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let board = api.save_town("Quokka Town").await;
    assert!(files_hold(&database, "Quokka"));
    api.post(&format!("games/tycoon/boards/{board}/delete"), json!({})).await.unwrap();
    assert!(!files_hold(&database, "Quokka"));
}

#[tokio::test]
async fn the_upgrade_wipes_what_an_earlier_release_had_deleted() {
    let database = Database::sqlite();
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/0.1.0/sqlite.db");
    fs::write(database.url(), fs::read(frozen).unwrap()).unwrap();
    database.sql("PRAGMA secure_delete = OFF; DELETE FROM chat").await;
    assert!(files_hold(&database, "Good luck"));
    let _server = Process::start(&mut on(&database));
    assert!(!files_hold(&database, "Good luck"));
}
