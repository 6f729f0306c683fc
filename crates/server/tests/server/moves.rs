//! A frame's `moves`: who caused its events.

use serde_json::{Value, json};

use crate::harness::*;

fn causes(frame: &Value) -> Vec<(i64, &str)> {
    let moves = frame.get("moves").map_or(&[][..], |moves| &list(moves)[..]);
    moves.iter().map(|it| (it["seat"].as_i64().unwrap(), it["cause"].as_str().unwrap())).collect()
}

#[tokio::test]
async fn a_viewer_is_told_of_its_own_moves_and_of_a_resignation_however_it_catches_up() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({"clock": null})).await;
    let mut socket = ada.socket().await;
    socket.watch(&id, 0).await;
    let drop = json!({"type": "drop", "column": 0});

    ada.play(&id, 0, drop.clone()).await.unwrap();
    let own = json!({"seat": 0, "cause": "player", "from": 0, "to": 1});
    assert_eq!(socket.next("frame").await["moves"], json!([own]));
    ada.play(&id, 1, drop).await.unwrap();
    assert_eq!(causes(&socket.next("frame").await), []);
    socket.send(json!({"type": "resign", "match": id, "seat": 1})).await;
    assert_eq!(causes(&socket.next("frame").await), [(1, "resignation")]);

    server.restart().await;
    let mut socket = ada.socket().await;
    socket.send(json!({"type": "watch", "match": id, "seat": 0, "since": -1})).await;
    let left = json!({"seat": 1, "cause": "resignation", "from": 2, "to": 3});
    assert_eq!(socket.next("frame").await["moves"], json!([own, left]));
    let history = ada.get(&format!("/matches/{id}/frames")).await.unwrap();
    let told = Vec::from_iter(list(&history["frames"]).iter().map(causes));
    assert_eq!(told, [vec![], vec![], vec![], vec![(1, "resignation")]]);
}

#[tokio::test]
async fn everybody_is_told_of_the_moves_of_a_clock_and_a_stand_in() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let terms = json!({"clock": {"ask_seconds": 1, "bank_seconds": 0}, "bot_pace_ms": 0});
    let id = ada.create("four", &["me", "bot:random"], terms).await;
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;

    let history = ada.get(&format!("/matches/{id}/frames")).await.unwrap();
    let told = Vec::from_iter(list(&history["frames"]).iter().flat_map(causes));
    assert_eq!(told[..3], [(0, "clock"), (0, "clock"), (0, "stand_in")]);
}
