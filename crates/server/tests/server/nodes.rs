//! Two nodes on one PostgreSQL database.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use rondel_server::Timing;
use rondel_testbed::{Database, Postgres};
use serde_json::{Value, json};

use crate::harness::*;
use crate::invitations::listed;
use crate::rooms::{enter, heard, say};

async fn room_becomes(socket: &mut Socket, connected: Value, spectators: u32) {
    loop {
        let room = socket.next("room").await;
        if room["connected"] == connected && room["spectators"] == spectators {
            return;
        }
    }
}

/// The events of a watch's frames, up to the one that ends the match.
async fn events_to_the_end(socket: &mut Socket) -> Vec<Value> {
    let mut events = Vec::new();
    loop {
        let frame = socket.next("frame").await;
        events.extend(list(&frame["events"]).clone());
        if frame["status"] == "finished" {
            return events;
        }
    }
}

async fn all_events(client: &Client, id: &str) -> Vec<Value> {
    client.history(id, None).await.iter().flat_map(|it| list(&it["events"]).clone()).collect()
}

#[tokio::test]
async fn people_on_different_nodes_join_and_play_each_other() {
    let (a, b) = Server::pair().await;
    let (ada, bo) = (a.player("Ada").await, b.player("Bo").await);
    let (mut hers, mut his) = (b.serving(&ada).socket().await, a.serving(&bo).socket().await);
    let id = ada.create("four", &["me", "open"], json!({"listed": true})).await;
    assert_eq!(hers.next("seated").await["match"], id);
    assert_eq!(hers.watch(&id, 0).await["status"], "waiting");
    assert_eq!(bo.get("/matches?status=waiting").await.unwrap()["matches"][0]["id"], id);
    assert_eq!(bo.join(&id).await.unwrap(), 1);
    assert_eq!(his.next("seated").await["seat"], 1);

    // Each read and each command meets a node that may not have heard of the one before.
    for turn in 0..7 {
        let (seat, player) = if turn % 2 == 0 { (0, &ada) } else { (1, &bo) };
        assert_eq!(player.answer(&id, seat, turn, drop_in(seat)).await.unwrap(), turn + 1);
        let elsewhere = [&b, &a][usize::from(seat)].serving(player);
        assert_eq!(elsewhere.answer(&id, seat, turn, drop_in(seat)).await.unwrap(), turn + 1);
        assert_eq!(elsewhere.frame(&id, None).await["seq"], turn + 1);
    }
    assert_eq!(events_to_the_end(&mut hers).await, all_events(&ada, &id).await);

    let (mut room, _) = enter(&ada, &id).await;
    let rematch = bo.tell(&id, "rematch", json!({})).await.unwrap();
    while room.next("room").await["rematch"] != rematch["id"] {}
}

#[tokio::test]
async fn twenty_race_for_four_seats_through_two_nodes() {
    let (a, b) = Server::pair().await;
    let id = a.player("Host").await.create("tycoon", &["open"; 4], json!({})).await;
    let racers = join_all((0..20).map(|number| [&a, &b][number % 2].player("Racer"))).await;
    let joins = join_all(racers.iter().map(|racer| racer.join(&id))).await;
    let seats = racers[0].summary(&id).await["seats"].clone();
    assert_eq!(joins.iter().flatten().count(), 4);
    for (racer, join) in racers.iter().zip(joins) {
        match join {
            Ok(seat) => assert_eq!(seats[seat.as_u64().unwrap() as usize]["player"], racer.id),
            refused => _ = refused.refused_as(409, "match_full", "taken"),
        }
    }
}

#[tokio::test]
async fn of_two_answers_to_one_ask_on_two_nodes_one_counts() {
    let (a, b) = Server::pair().await;
    let here = a.player("Ada").await;
    let there = b.serving(&here);
    let id = here.create("four", &["me", "me"], json!({})).await;
    for turn in 0..6 {
        let seat = (turn % 2) as u8;
        let answers = tokio::join!(
            here.answer(&id, seat, turn, drop_in(0)),
            there.answer(&id, seat, turn, drop_in(6))
        );
        let (column, lost) = if answers.0.is_ok() { (0, answers.1) } else { (6, answers.0) };
        lost.refused_as(409, "stale_ask", "no open ask");
        assert_eq!(there.frame(&id, None).await["events"][0]["column"], column);
    }
}

#[tokio::test]
async fn sealed_answers_sent_together_through_two_nodes_all_count() {
    let (a, b) = Server::pair().await;
    let here = a.player("Ada").await;
    let links = [&here, &b.serving(&here)];
    let id = here.create("wager", &["me"; 4], json!({"options": {"rounds": 5}})).await;
    for round in 0..5 {
        let answer =
            |seat: u8| links[seat as usize % 2].answer(&id, seat, round * 4, json!(seat + 1));
        join_all((0..4).map(answer)).await.into_iter().for_each(|ack| _ = ack.unwrap());
    }
    assert_eq!(here.frame(&id, None).await["view"]["scores"], json!([5, 10, 15, 20]));
}

#[tokio::test]
async fn a_watcher_gets_every_event_of_fast_bots_on_another_node() {
    let (a, b) = Server::pair().await;
    let ada = a.player("Ada").await;
    let options = json!({"options": {"max_rounds": 15}});
    let id = ada.create("tycoon", &["bot:steady", "bot:steady", "open"], options).await;
    let mut socket = b.spectator().socket().await;
    socket.watch(&id, None).await;
    ada.tell(&id, "start", json!({})).await.unwrap();
    assert_eq!(events_to_the_end(&mut socket).await, all_events(&ada, &id).await);
}

#[tokio::test]
async fn fast_bots_do_not_starve_a_person_on_another_node() {
    let (a, b) = Server::pair().await;
    let ada = a.player("Ada").await;
    let seats = ["me", "me", "bot:random", "bot:random", "bot:random"];
    let clock = json!({"clock": {"ask_seconds": 1, "bank_seconds": 0}});
    let id = ada.create("tycoon", &seats, clock).await;
    // With stand-ins in both seats, the first node commits without a break.
    a.sql("UPDATE seats SET misses = 2; UPDATE progress SET revision = revision + 1").await;
    ada.summary_when(&id, |summary| summary["seq"].as_u64() > Some(20)).await;
    let seq = b.serving(&ada).resign(&id, 0).await.unwrap();
    let left = format!("SELECT count(*) FROM entries WHERE kind = 'leave' AND seq = {seq}");
    assert_eq!(a.database.number(&left).await, 1);
}

#[tokio::test]
async fn a_change_whose_hint_is_lost_is_found_by_polling() {
    let (a, b) = Server::pair().await;
    let id = a.player("Ada").await.create("four", &["me", "me"], json!({})).await;
    let mut socket = b.spectator().socket().await;
    socket.watch(&id, None).await;
    a.sql("UPDATE progress SET revision = revision + 1, status = 'abandoned'").await;
    assert_eq!(socket.next("frame").await["status"], "abandoned");
}

#[tokio::test]
async fn the_bots_and_clocks_of_a_dead_node_go_on_elsewhere() {
    let (mut a, b) = Server::pair().await;
    let ada = a.player("Ada").await;
    let there = b.serving(&ada);
    let bots = ada.create("four", &["bot:random"; 2], json!({"bot_pace_ms": 100})).await;
    let clock = json!({"clock": {"ask_seconds": 1, "bank_seconds": 0}});
    let timed = ada.create("four", &["me", "me"], clock).await;
    // The second node holds this one at a revision in which nothing is due.
    let stale = ada.create("four", &["me", "bot:random"], json!({"bot_pace_ms": 1000})).await;
    there.frame(&stale, 0).await;
    ada.answer(&stale, 0, 0, drop_in(3)).await.unwrap();
    a.kill().await;

    there.summary_when(&bots, |summary| summary["status"] == "finished").await;
    there.summary_when(&timed, |summary| summary["seq"].as_u64() > Some(1)).await;
    there.summary_when(&stale, |summary| summary["seq"] == 2).await;
}

#[tokio::test]
async fn chat_presence_and_names_cross_nodes() {
    let (a, mut b) = Server::pair().await;
    let (ada, bo, cy) = (a.player("Ada").await, b.player("Bo").await, b.player("Cy").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    let (mut his, _) = enter(&bo, &id).await;
    let (mut hers, _) = enter(&ada, &id).await;
    let (onlooker, _) = enter(&cy, &id).await;
    room_becomes(&mut hers, json!([0, 1]), 1).await;
    room_becomes(&mut his, json!([0, 1]), 1).await;
    drop(onlooker);
    room_becomes(&mut hers, json!([0, 1]), 0).await;

    say(&cy, &id, "column 3 wins").await.unwrap();
    say(&bo, &id, "hello").await.unwrap();
    assert_eq!(heard(&mut hers).await, json!(["hello"]));
    say(&ada, &id, "hi").await.unwrap();
    assert_eq!([heard(&mut his).await, heard(&mut his).await], [json!(["hello"]), json!(["hi"])]);
    assert_eq!(heard(&mut hers).await, json!(["hi"]));

    hers.watch(&id, 0).await;
    bo.post("/players/me", json!({"name": "Bo II"})).await.unwrap();
    hers.frame_when(|frame| frame["seats"][1]["name"] == "Bo II").await;
    bo.resign(&id, 1).await.unwrap();
    assert_eq!(heard(&mut hers).await, json!(["column 3 wins"]));

    // A node that starts later learns who is there, and one that dies takes its people with it.
    let late = a.sibling().await;
    room_becomes(&mut enter(&late.spectator(), &id).await.0, json!([0, 1]), 1).await;
    b.kill().await;
    room_becomes(&mut hers, json!([0]), 0).await;
}

#[tokio::test]
async fn a_bot_on_one_node_is_invited_from_another() {
    let (a, mut b) = Server::pair().await;
    let (ada, bot) = (a.player("Ada").await, b.register(json!({"name": "Tin", "bot": true})).await);
    let lists = async |names: Value| {
        eventually(|| async { (listed(&ada, "four").await == names).then_some(()) }).await;
    };
    let mut socket = bot.connect().await;
    socket.send(json!({"type": "hello", "token": bot.token, "games": ["four"]})).await;
    lists(json!(["Tin"])).await;
    let id = ada.create("four", &["me", "open"], json!({})).await;
    ada.tell(&id, "seats", json!({"type": "invite", "seat": 1, "bot": bot.id})).await.unwrap();
    assert_eq!(socket.next("invited").await["match"], id);
    b.shut_down().await;
    lists(json!([])).await;
}

#[tokio::test]
async fn watchers_and_clocks_sit_out_a_crash_of_the_database() {
    let postgres = Arc::new(Postgres::launch());
    let a = Server::on(Database::on(postgres.clone()).await, Timing::default()).await;
    let b = a.sibling().await;
    let ada = a.player("Ada").await;
    let clock = json!({"clock": {"ask_seconds": 8, "bank_seconds": 0}});
    let id = ada.create("four", &["me", "me"], clock).await;
    let mut socket = b.spectator().socket().await;
    socket.watch(&id, None).await;
    ada.answer(&id, 0, 0, drop_in(3)).await.unwrap();

    postgres.crash();
    ada.answer(&id, 1, 1, drop_in(4)).await.refused_as(503, "unavailable", "again is safe");
    tokio::time::sleep(Duration::from_secs(8)).await;
    postgres.start();
    assert_eq!(eventually(|| async { ada.answer(&id, 1, 1, drop_in(4)).await.ok() }).await, 2);
    eventually(|| async { ada.resign(&id, 0).await.ok() }).await;
    assert_eq!(events_to_the_end(&mut socket).await, all_events(&ada, &id).await);
}

#[tokio::test]
async fn reading_a_match_again_for_nothing_costs_its_watchers_no_event() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let mut socket = server.spectator().socket().await;
    socket.watch(&id, None).await;
    for turn in 0..7 {
        ada.post("/players/me", json!({"name": "Ada"})).await.unwrap();
        let seat = (turn % 2) as u8;
        ada.answer(&id, seat, turn, drop_in(seat)).await.unwrap();
    }
    assert_eq!(events_to_the_end(&mut socket).await, all_events(&ada, &id).await);
}
