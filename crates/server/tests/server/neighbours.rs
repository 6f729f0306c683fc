//! What one match or one visitor costs does not fall on the others. Work is counted or held at a
//! gate here, and `bench/neighbours.py` has the times.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::future::{join_all, select_all};
use serde_json::{Value, json};

use crate::gated::{Gate, Gated, HELD};
use crate::harness::{Client, Refusable, Server, Socket, drop_in, each, eventually};

async fn gated_server() -> (Server, Arc<Gate>, Client) {
    let (server, game) = (Server::new().await, Gated::default());
    server.library.add(game.clone());
    let ada = server.player("Ada").await;
    (server, game.0, ada)
}

/// A match in which these numbers have been added.
async fn played(ada: &Client, numbers: impl IntoIterator<Item = u32>) -> String {
    let (id, mut socket) =
        (ada.create("gated", &["me", "me"], json!({})).await, ada.socket().await);
    for (ask, number) in (0..).zip(numbers) {
        act(&mut socket, &id, ask, number).await;
        socket.next("ack").await;
    }
    id
}

async fn act(socket: &mut Socket, id: &str, ask: u32, number: u32) {
    socket
        .send(
            json!({"type": "act", "id": 1, "match": id, "seat": 0, "ask": ask, "command": number}),
        )
        .await;
}

async fn until_held(gate: &Gate, count: usize) {
    eventually(async || (gate.held.load(SeqCst) as usize == count).then_some(())).await;
}

#[tokio::test]
async fn a_whole_history_plays_each_entry_once() {
    let (_server, gate, ada) = gated_server().await;
    let id = played(&ada, [1; 1100]).await;
    gate.steps.store(0, SeqCst);
    let frames = ada.history(&id, 0).await;
    assert_eq!(each(&frames, "view"), Value::from_iter(0..=1100));
    assert_eq!(gate.steps.swap(0, SeqCst), 1100);

    let page = ada.get(&format!("/matches/{id}/frames?from=1099")).await.unwrap();
    assert_eq!(page["frames"][1]["view"], 1100);
}

#[tokio::test]
async fn waking_plays_only_the_entries_that_were_not_taken_back() {
    let (mut server, gate, ada) = gated_server().await;
    let id = played(&ada, [1; 20]).await;
    for _ in 0..30 {
        let seq = ada.play(&id, 0, json!(2)).await.unwrap();
        ada.tell(&id, "takeback", json!({"seat": 0, "seq": seq, "wanted": true})).await.unwrap();
    }
    let before = ada.frame(&id, 0).await;
    server.restart().await;
    gate.steps.store(0, SeqCst);
    assert_eq!(ada.frame(&id, 0).await, before);
    assert_eq!(gate.steps.load(SeqCst), 20);
    assert_eq!(ada.play(&id, 0, json!(1)).await.unwrap(), 81);
}

#[tokio::test]
async fn a_match_goes_on_while_a_watchers_backlog_is_found_and_the_watcher_misses_nothing() {
    let (server, gate, ada) = gated_server().await;
    let id = played(&ada, [1, HELD, 2]).await;
    gate.holds_steps.store(true, SeqCst);
    let mut stranger = server.spectator().socket().await;
    stranger.send(json!({"type": "watch", "match": id, "since": -1})).await;
    until_held(&gate, 1).await;

    ada.play(&id, 0, json!(3)).await.unwrap();
    ada.resign(&id, 1).await.unwrap();
    gate.holds_steps.store(false, SeqCst);
    let frame = stranger.next("frame").await;
    assert_eq!((&frame["events"], &frame["status"]), (&json!([1, HELD, 2, 3]), &json!("finished")));
}

#[tokio::test]
async fn a_backlog_is_given_up_with_its_watch() {
    let (server, gate, ada) = gated_server().await;
    let id = played(&ada, [HELD, 1]).await;
    gate.holds_steps.store(true, SeqCst);
    let mut stranger = server.spectator().socket().await;
    stranger.send(json!({"type": "watch", "match": id, "since": -1})).await;
    until_held(&gate, 1).await;
    drop(stranger);
    until_held(&gate, 0).await;
    assert_eq!(ada.play(&id, 0, json!(1)).await.unwrap(), 3);
}

#[tokio::test]
async fn a_match_answers_while_its_bot_thinks_and_the_bot_is_cancelled() {
    let (mut server, gate, ada) = gated_server().await;
    let mut ids = Vec::new();
    for _ in 0..3 {
        ids.push(ada.create("gated", &["bot:endless", "me"], json!({})).await);
    }
    until_held(&gate, 3).await;
    assert_eq!(ada.frame(&ids[0], 1).await["waiting"], json!([0]));
    assert_eq!(ada.resign(&ids[0], 1).await.unwrap(), 1);
    until_held(&gate, 2).await;
    ada.tell(&ids[1], "pause", json!({"paused": true})).await.unwrap();
    until_held(&gate, 1).await;

    server.shut_down().await;
    until_held(&gate, 0).await;
    server.start().await;
    assert_eq!(ada.summary(&ids[2]).await["seq"], 0);
}

#[tokio::test]
async fn slow_steps_hold_up_no_other_match() {
    let (server, gate, ada) = gated_server().await;
    gate.holds_steps.store(true, SeqCst);
    let mut grinders = Vec::new();
    for _ in 0..2 * std::thread::available_parallelism().unwrap().get().min(32) {
        let grinder = server.player("Grinder").await;
        let (id, mut socket) = (played(&grinder, []).await, grinder.socket().await);
        act(&mut socket, &id, 0, HELD).await;
        grinders.push(socket);
    }
    until_held(&gate, grinders.len()).await;

    let quick = ada.create("four", &["me", "me"], json!({})).await;
    assert_eq!(ada.play(&quick, 0, drop_in(3)).await.unwrap(), 1);
    let slow = played(&ada, [1, 2]).await;
    assert_eq!(ada.history(&slow, 0).await.len(), 3);
    gate.holds_steps.store(false, SeqCst);
    join_all(grinders.iter_mut().map(|socket| socket.next("ack"))).await;
}

#[tokio::test]
async fn a_move_that_came_in_time_counts_however_long_it_waits() {
    let (server, gate, ada) = gated_server().await;
    let (mut socket, mut stranger) = (ada.socket().await, server.spectator().socket().await);
    gate.holds_spectators.store(true, SeqCst);
    let clock = json!({"clock": {"ask_seconds": 4, "bank_seconds": 0}});
    let id = ada.create("gated", &["me", "me"], clock).await;
    stranger.send(json!({"type": "watch", "match": id})).await;
    until_held(&gate, 1).await;
    act(&mut socket, &id, 0, 5).await;
    tokio::time::sleep(Duration::from_millis(4500)).await;

    gate.holds_spectators.store(false, SeqCst);
    assert_eq!(socket.next("ack").await["seq"], 1);
    ada.resign(&id, 1).await.unwrap();
    let first = &ada.record(&id).await.unwrap()["entries"][0];
    assert_eq!((&first["author"], &first["command"]), (&json!("player"), &json!(5)));
    assert!(first["clock_ms"].as_i64().unwrap() < 4000);
}

#[tokio::test]
async fn no_other_node_times_out_a_move_that_is_waiting_on_this_one() {
    let ((a, b), gated) = (Server::pair().await, Gated::default());
    a.library.add(gated.clone());
    b.library.add(gated.clone());
    let (ada, gate) = (a.player("Ada").await, gated.0);
    let mut socket = b.serving(&ada).socket().await;
    gate.holds_steps.store(true, SeqCst);
    let clock = json!({"clock": {"ask_seconds": 3, "bank_seconds": 0}});
    let id = ada.create("gated", &["me", "me"], clock).await;
    act(&mut socket, &id, 0, HELD).await;
    until_held(&gate, 1).await;
    tokio::time::sleep(Duration::from_secs(7)).await;
    assert_eq!(ada.frame(&id, 0).await["seq"], 0);

    gate.holds_steps.store(false, SeqCst);
    assert_eq!(socket.next("ack").await["seq"], 1);
    // The next ask's clock runs out as usual.
    eventually(async || (ada.frame(&id, 0).await["seq"] != 1).then_some(())).await;
}

#[tokio::test]
async fn takebacks_in_a_history_replay_only_from_a_checkpoint() {
    const MOVES: u32 = 300;
    const TAKEBACKS: u32 = 100;
    let (_server, gate, ada) = gated_server().await;
    let id = played(&ada, (0..MOVES).map(|_| 1)).await;
    for seq in MOVES..MOVES + TAKEBACKS {
        ada.tell(&id, "takeback", json!({"seat": 0, "seq": seq, "wanted": true})).await.unwrap();
    }
    gate.steps.store(0, SeqCst);
    let history = ada.history(&id, 0).await;
    assert_eq!(history.len() as u32, MOVES + TAKEBACKS + 1);
    assert_eq!(history.last().unwrap()["view"], MOVES - TAKEBACKS);
    let steps = gate.steps.load(SeqCst);
    assert!(steps < MOVES + 16 * TAKEBACKS, "{steps}");
}

#[tokio::test]
async fn a_greedy_reader_is_told_busy_and_keeps_no_player_out() {
    let (mut server, gate, ada) = gated_server().await;
    let (costly, cheap) = (played(&ada, [HELD]).await, played(&ada, [1]).await);
    server.restart().await;
    gate.holds_steps.store(true, SeqCst);
    let (stranger, path) = (server.spectator(), format!("/matches/{costly}/frames"));
    let (refused, _, others) = select_all((0..5).map(|_| Box::pin(stranger.get(&path)))).await;
    assert_eq!(refused.refused_as(503, "unavailable", "too busy")["key"], "busy");

    assert_eq!(ada.play(&cheap, 0, json!(1)).await.unwrap(), 2);
    assert_eq!(ada.history(&cheap, 0).await.len(), 3);
    gate.holds_steps.store(false, SeqCst);
    assert!(join_all(others).await.iter().all(Result::is_ok));
}

#[tokio::test]
async fn a_crowd_is_not_told_of_each_arrival_but_learns_the_count() {
    const CROWD: usize = 120;
    let (server, _, ada) = gated_server().await;
    let (id, spectator) = (played(&ada, []).await, server.spectator());
    let mut crowd = join_all((0..CROWD).map(|_| spectator.socket())).await;
    for socket in &mut crowd {
        socket.send(json!({"type": "enter", "match": id})).await;
    }
    let mut told = 0;
    for socket in &mut crowd {
        while socket.next("room").await["spectators"] != CROWD {
            told += 1;
        }
    }
    assert!(told < CROWD * CROWD / 8, "{told}");
}

#[tokio::test]
async fn a_players_own_backlogs_keep_none_of_their_matches_from_waking() {
    let (mut server, gate, ada) = gated_server().await;
    let (costly, cheap) = (played(&ada, [HELD, 1]).await, played(&ada, [1]).await);
    server.restart().await;
    ada.frame(&costly, 0).await;
    gate.holds_steps.store(true, SeqCst);
    let mut sockets = join_all((0..4).map(|_| ada.socket())).await;
    for socket in &mut sockets {
        socket.send(json!({"type": "watch", "match": costly, "seat": 0, "since": -1})).await;
    }
    until_held(&gate, sockets.len()).await;
    assert_eq!(ada.play(&cheap, 0, json!(1)).await.unwrap(), 2);
    gate.holds_steps.store(false, SeqCst);
}

#[tokio::test]
async fn a_slow_step_is_not_on_the_next_clock() {
    let (_server, gate, ada) = gated_server().await;
    let clock = json!({"clock": {"ask_seconds": 600, "bank_seconds": 0}});
    let (id, mut socket) = (ada.create("gated", &["me", "me"], clock).await, ada.socket().await);
    gate.holds_steps.store(true, SeqCst);
    act(&mut socket, &id, 0, HELD).await;
    until_held(&gate, 1).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    let released = std::time::Instant::now();
    gate.holds_steps.store(false, SeqCst);
    let left = ada.frame(&id, 0).await["ask"]["remaining_ms"].as_u64().unwrap();
    assert!(600_000 - left <= released.elapsed().as_millis() as u64 + 2, "{left}");
}

#[tokio::test]
async fn a_long_reply_is_compressed_whole_before_it_is_sent() {
    let (_server, _, ada) = gated_server().await;
    let id = ada.create("wager", &["me", "me"], json!({"options": {"bulk": 500_000}})).await;
    let path = format!("/matches/{id}/frames");
    let request = ada.request(reqwest::Method::GET, &format!("/api{path}"));
    let reply = request.header("accept-encoding", "gzip").send().await.unwrap();
    assert!(reply.content_length().is_some_and(|length| length < 50_000));
    let text = reply.bytes().await.unwrap();
    let page: Value = serde_json::from_reader(flate2::read::GzDecoder::new(&text[..])).unwrap();
    assert_eq!(page, ada.get(&path).await.unwrap());
}
