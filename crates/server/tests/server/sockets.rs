//! The WebSocket.

use std::time::Duration;

use futures_util::SinkExt;
use rondel_server::Timing;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

#[tokio::test]
async fn hello_comes_first_and_a_refusal_leaves_the_socket_open() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let mut socket = ada.connect().await;
    let act = |more: Value| {
        let mut act = json!({"type": "act", "id": "x", "match": id, "seat": 0, "ask": 0});
        act.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        act
    };
    for (message, code) in [
        (json!({"type": "watch", "match": id}), "bad_request"),
        (json!({"type": "hello", "token": "guess"}), "unauthorized"),
    ] {
        socket.send(message).await;
        assert_eq!(socket.next("error").await["code"], code);
    }
    socket.send(json!({"type": "hello", "token": ada.token})).await;
    assert_eq!(socket.next("welcome").await["player"], ada.id);

    for (message, code) in [
        (act(json!({})), "bad_request"),
        (act(json!({"command": drop_in(0), "sate": 1})), "bad_request"),
        (act(json!({"command": drop_in(0), "ask": 5})), "stale_ask"),
        (act(json!({"command": drop_in(9)})), "illegal_command"),
    ] {
        socket.send(message).await;
        let error = socket.next("error").await;
        let echo = json!([error["code"], error["id"], error["match"], error["seat"]]);
        assert_eq!(echo, json!([code, "x", id, 0]));
    }
    socket.link.send(Message::binary(vec![1])).await.unwrap();
    assert_eq!(socket.next("error").await["code"], "bad_request");
    socket.send(act(json!({"command": drop_in(0)}))).await;
    assert_eq!(socket.next("ack").await, json!({"type": "ack", "id": "x", "seq": 1}));

    let mut spectator = server.spectator().socket().await;
    spectator.send(act(json!({"command": drop_in(0)}))).await;
    assert_eq!(spectator.next("error").await["code"], "unauthorized");
}

#[tokio::test]
async fn a_waiting_room_sees_joins_and_the_start_and_players_hear_of_their_seats() {
    let server = Server::new().await;
    let (ada, bo, cy) =
        (server.player("Ada").await, server.player("Bo").await, server.player("Cy").await);
    let (mut hers, mut his) = (ada.socket().await, bo.socket().await);
    let id = ada.create("wager", &["me", "open", "open"], json!({"practice": {"dice": [4]}})).await;
    assert_eq!(hers.next("seated").await, json!({"type": "seated", "match": id, "seat": 0}));
    assert_eq!(hers.watch(&id, 0).await["view"], Value::Null);

    bo.join(&id).await.unwrap();
    assert_eq!(his.next("seated").await["seat"], 1);
    let frame = hers.next("frame").await;
    assert_eq!(each(list(&frame["seats"]), "name"), json!(["Ada", "Bo", null]));
    assert_eq!(json!([frame["status"], frame["seq"]]), json!(["waiting", 0]));

    cy.join(&id).await.unwrap();
    let frame = hers.next("frame").await;
    let start = json!([frame["status"], frame["seq"], frame["events"], frame["waiting"]]);
    assert_eq!(start, json!(["playing", 0, [{"dealt": 4}], [0, 1, 2]]));

    assert_eq!(bo.socket().await.welcome["seats"], json!([{"match": id, "seat": 1}]));
    bo.resign(&id, 1).await.unwrap();
    assert_eq!(bo.socket().await.welcome["seats"], json!([]));
    cy.resign(&id, 2).await.unwrap();
    assert_eq!(ada.socket().await.welcome["seats"], json!([]));
}

#[tokio::test]
async fn one_socket_plays_many_matches_at_once() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut socket = ada.socket().await;
    for _ in 0..30 {
        let id = ada.create("four", &["me", "bot:random"], json!({})).await;
        socket.send(json!({"type": "watch", "match": id, "seat": 0})).await;
    }
    let mut finished = std::collections::BTreeSet::new();
    while finished.len() < 30 {
        let frame = socket.next("frame").await;
        let (id, ask) = (&frame["match"], &frame["ask"]);
        if frame["status"] == "finished" {
            assert!(finished.insert(id.to_string()), "a match ends once");
        } else if !ask.is_null() {
            let command = &ask["default"];
            socket.send(json!({"type": "act", "match": id, "seat": 0, "ask": ask["id"], "command": command})).await;
        }
    }
    assert!(socket.unread.iter().all(|message| message["type"] == "seated"), "{:?}", socket.unread);
}

#[tokio::test]
async fn every_event_arrives_once_however_the_frames_are_merged_or_resumed() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("tycoon", &["bot:steady"; 3], json!({"options": {"max_rounds": 25}})).await;
    let (mut events, mut since, mut status) = (Vec::new(), json!(-1), Value::Null);
    while status != "finished" {
        let mut socket = ada.socket().await;
        socket.send(json!({"type": "watch", "match": id, "since": since})).await;
        for _ in 0..7 {
            let frame = socket.next("frame").await;
            events.extend(list(&frame["events"]).clone());
            (since, status) = (frame["seq"].clone(), frame["status"].clone());
            if status == "finished" {
                break;
            }
        }
    }
    let history = ada.history(&id, None).await;
    assert_eq!(
        events,
        history.iter().flat_map(|it| list(&it["events"]).clone()).collect::<Vec<_>>()
    );
}

#[tokio::test]
async fn unwatch_ends_one_watch_and_a_socket_has_a_limit_of_them() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let mut socket = ada.socket().await;
    for seat in [None, Some(0), Some(0)] {
        socket.watch(&id, seat).await;
    }
    socket.send(json!({"type": "unwatch", "match": id})).await;
    socket.send(json!({"type": "act", "id": 1, "match": id, "seat": 0, "ask": 0, "command": drop_in(0)})).await;
    socket.next("ack").await;
    socket.send(json!({"type": "ping"})).await;
    socket.next("pong").await;
    assert_eq!(each(&socket.unread, "seat"), json!([0]));

    let mut socket = ada.socket().await;
    let mut watches = Vec::new();
    while watches.len() <= 1024 {
        let id = ada.create("wager", &["me"; 4], json!({})).await;
        let seats = [None, Some(0), Some(1), Some(2), Some(3)];
        watches.extend(seats.map(|seat| (id.clone(), seat)));
    }
    for (id, seat) in &watches[..1024] {
        socket.watch(id, *seat).await;
    }
    let (id, seat) = &watches[1024];
    socket.send(json!({"type": "watch", "match": id, "seat": seat})).await;
    assert_eq!(socket.next("error").await["code"], "rate_limited");
    socket.send(json!({"type": "unwatch", "match": id})).await;
    assert_eq!(socket.watch(id, *seat).await["status"], "playing");
}

#[tokio::test]
async fn a_message_that_is_too_large_closes_the_socket() {
    let server = Server::new().await;
    let mut socket = server.spectator().socket().await;
    let ping = |bytes: usize| Message::text(format!("{:bytes$}", r#"{"type": "ping"}"#) + "  ");
    socket.link.send(ping(64 * 1024 - 2)).await.unwrap();
    socket.next("pong").await;
    socket.link.send(ping(64 * 1024 - 1)).await.unwrap();
    assert_eq!(socket.next("error").await["code"], "too_large");
    assert_eq!(socket.closed().await, Some(1009));
}

#[tokio::test]
async fn a_silent_socket_is_closed_and_one_that_answers_pings_is_not() {
    let (ping, hello) = (Duration::from_millis(500), Duration::from_secs(3));
    let server = Server::with(Timing { ping, hello, ..Timing::default() }).await;
    let mut deaf = server.spectator().socket().await;
    // Reading is what answers pings, and this one is read for six of them.
    assert_eq!(server.spectator().connect().await.closed().await, Some(1008));
    assert_ne!(deaf.closed().await, Some(1008));
}

#[tokio::test]
async fn a_viewer_that_stops_reading_holds_up_nobody_and_is_dropped() {
    let stalled = Duration::from_millis(200);
    let server = Server::with(Timing { stalled, ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let options = json!({"options": {"rounds": 40, "bulk": 1 << 20}, "bot_pace_ms": 20});
    let id = ada.create("wager", &["bot:two"; 2], options).await;
    let mut stuck = server.spectator().socket().await;
    stuck.send(json!({"type": "watch", "match": id})).await;
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;
    tokio::time::sleep(5 * stalled).await;
    stuck.closed().await;
    assert!(stuck.unread.iter().all(|frame| frame["status"] == "playing"));
}

#[tokio::test]
async fn a_shutdown_answers_what_it_took_and_tells_sockets_to_come_back() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut socket = ada.socket().await;
    let mut ids = Vec::new();
    for _ in 0..20 {
        ids.push(ada.create("four", &["me", "me"], json!({})).await);
    }
    for id in &ids {
        socket.send(json!({"type": "act", "id": id, "match": id, "seat": 0, "ask": 0, "command": drop_in(0)})).await;
    }
    socket.send(json!({"type": "ping"})).await;
    socket.next("pong").await;
    server.shut_down().await;
    assert_eq!(socket.closed().await, Some(1012));
    assert_eq!(socket.unread.iter().filter(|message| message["type"] == "ack").count(), 20);

    server.start().await;
    for id in &ids {
        assert_eq!(ada.summary(id).await["seq"], 1);
    }
}

#[tokio::test]
async fn a_long_id_is_refused_and_not_repeated() {
    let server = Server::new().await;
    let mut socket = server.spectator().socket().await;
    socket.send(json!({"type": "generate", "id": vec![0; 200], "game": "isle", "seed": 1})).await;
    let error = socket.next("error").await;
    assert!(error["id"].is_null() && error["message"].as_str().unwrap().contains("256 bytes"));
}
