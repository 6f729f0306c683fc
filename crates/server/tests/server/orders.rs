//! Standing orders: kept, followed with nobody there, and shown to their own seat alone.

use serde_json::{Value, json};

use crate::harness::*;

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

fn highest(most: u32) -> Value {
    json!({"auction": {"square": 5, "most": most}})
}

async fn give(player: &Client, id: &str, seat: u8, orders: Value) -> Result<Value, Refused> {
    player.tell(id, "orders", json!({"seat": seat, "orders": orders})).await
}

/// Seat 0 is Ada's and seat 1 is Bo's.
async fn tycoon(server: &Server, more: Value) -> (Client, Client, String) {
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("tycoon", &["me", "open"], more).await;
    bo.join(&id).await.unwrap();
    (ada, bo, id)
}

/// Ada has declined the railway on square 5, which costs 200.
async fn auction(server: &Server) -> (Client, Client, String) {
    let practice = json!({"practice": {"position": {"turn": 0}, "dice": [2, 3]}});
    let (ada, bo, id) = tycoon(server, practice).await;
    for kind in ["roll", "decline"] {
        ada.play(&id, 0, command(kind)).await.unwrap();
    }
    (ada, bo, id)
}

async fn view_when(viewer: &Client, id: &str, holds: impl Fn(&Value) -> bool) -> Value {
    eventually(|| async { Some(viewer.frame(id, None).await["view"].take()).filter(&holds) }).await
}

async fn stored_orders(server: &Server) -> Vec<String> {
    server.database.column("SELECT orders FROM standing_orders").await
}

#[tokio::test]
async fn an_order_outlasts_a_restart_and_only_its_own_seat_learns_of_it() {
    let mut server = Server::new().await;
    let (ada, bo, id) = auction(&server).await;
    give(&bo, &id, 1, highest(431)).await.unwrap();
    let lot = view_when(&ada, &id, |view| view["auction"]["leader"] == 1).await["auction"].take();
    assert_eq!(lot["high"], 20);
    server.restart().await;

    let (mut adas, mut bos) = (ada.socket().await, bo.socket().await);
    let first = adas.watch(&id, 0).await;
    assert_eq!(bos.watch(&id, 1).await["orders"], highest(431));
    let change = json!({"type": "orders", "id": 1, "match": id, "seat": 1, "orders": highest(437)});
    bos.send(change).await;
    assert_eq!(bos.next("ack").await["seq"], first["seq"]);
    assert_eq!(bos.next("frame").await["orders"], highest(437));
    give(&ada, &id, 1, Value::Null).await.refused_as(403, "not_your_seat", "seat 1");
    ada.try_frame(&id, 1).await.refused_as(403, "not_your_seat", "seat 1");

    ada.play(&id, 0, json!({"type": "bid", "amount": 300})).await.unwrap();
    let next = adas.next("frame").await;
    assert!(next["seq"].as_u64() > first["seq"].as_u64(), "the change sent Ada no frame");
    view_when(&ada, &id, |view| view["auction"]["high"] == 330).await;
    let mut told = vec![first, next, ada.frame(&id, 0).await, ada.frame(&id, None).await];
    ada.play(&id, 0, command("pass")).await.unwrap();
    assert_eq!(bo.frame(&id, 1).await["orders"], Value::Null);
    assert_eq!(stored_orders(&server).await, [""; 0]);

    ada.resign(&id, 0).await.unwrap();
    let own = bo.history(&id, 1).await;
    let moves = own.iter().filter_map(|frame| frame["moves"].as_array()).flatten();
    assert_eq!(each(moves.filter(|it| it["seat"] == 1), "cause"), json!(["order", "order"]));
    told.extend(ada.history(&id, 0).await.into_iter().chain(ada.history(&id, None).await));
    let record = ada.record(&id).await.unwrap();
    assert!(list(&record["entries"]).iter().all(|entry| entry["author"] == "player"));
    for told in told.iter().chain([&record, &ada.summary(&id).await]) {
        let text = told.to_string();
        assert!(!text.contains("\"order") && !text.contains("\"most\""), "{text}");
    }
}

#[tokio::test]
async fn a_pause_holds_orders_back_and_they_can_be_cancelled_meanwhile() {
    let server = Server::new().await;
    let (ada, bo, id) = auction(&server).await;
    for player in [&ada, &bo] {
        player.tell(&id, "pause", json!({"paused": true})).await.unwrap();
    }
    give(&ada, &id, 0, highest(900)).await.unwrap();
    give(&bo, &id, 1, highest(100)).await.unwrap();
    give(&ada, &id, 0, Value::Null).await.unwrap();
    assert_eq!(bo.frame(&id, 1).await["seq"], 2);
    ada.tell(&id, "pause", json!({"paused": false})).await.unwrap();
    view_when(&ada, &id, |view| view["auction"]["leader"] == 1).await;
    assert_eq!(ada.frame(&id, 0).await["ask"]["kind"], "bid");
    bo.resign(&id, 1).await.unwrap();
    assert_eq!(stored_orders(&server).await, [""; 0]);
    give(&ada, &id, 0, highest(1)).await.refused_as(409, "match_over", "");
}

#[tokio::test]
async fn an_order_is_no_miss_and_no_return_and_goes_before_the_stand_in() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    // Both visit the jail and the rest square, and are then arrested, so nothing is for sale.
    let dice = [4, 6].repeat(6);
    let practice = json!({"position": {"turn": 0}, "dice": dice});
    let terms =
        json!({"clock": {"ask_seconds": 1}, "practice": practice, "options": {"max_rounds": 3}});
    let id = ada.create("tycoon", &["me", "open"], terms).await;
    let bo = server.player("Bo").await;
    bo.join(&id).await.unwrap();
    give(&ada, &id, 0, json!({"end_turn": true})).await.unwrap();
    give(&bo, &id, 1, json!({"end_turn": true, "roll_until": 3})).await.unwrap();
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;

    let causes = |frames: Vec<Value>, seat: u8| {
        let moves = frames.iter().filter_map(|frame| frame["moves"].as_array()).flatten();
        each(moves.filter(|it| it["seat"] == seat), "cause")
    };
    let hers = causes(ada.history(&id, 0).await, 0);
    assert_eq!(hers, json!(["clock", "order", "clock", "order", "stand_in", "order"]));
    assert_eq!(causes(bo.history(&id, 1).await, 1), json!(vec!["order"; 6]));
}

#[tokio::test]
async fn orders_work_across_nodes_and_after_the_death_of_one() {
    let (mut first, second) = Server::pair().await;
    let (ada, bo, id) = auction(&first).await;
    let (ada_there, bo_there) = (second.serving(&ada), second.serving(&bo));
    give(&bo, &id, 1, highest(300)).await.unwrap();
    view_when(&ada_there, &id, |view| view["auction"]["leader"] == 1).await;

    let (mut adas, mut bos) = (ada_there.socket().await, bo_there.socket().await);
    let seq = adas.watch(&id, 0).await["seq"].as_u64();
    bos.watch(&id, 1).await;
    give(&bo, &id, 1, highest(400)).await.unwrap();
    assert_eq!(bos.next("frame").await["orders"], highest(400));
    first.kill().await;

    give(&ada_there, &id, 0, highest(350)).await.unwrap();
    assert_eq!(adas.next("frame").await["orders"], highest(350), "Bo's change sent her no frame");
    let last = adas.frame_when(|frame| frame["view"]["auction"].is_null()).await;
    assert!(last["seq"].as_u64() > seq);
    assert_eq!(each(list(&last["view"]["deeds"]), "owner"), json!([1]));
    let paid = 1500 - last["view"]["players"][1]["cash"].as_i64().unwrap();
    assert!((350..=385).contains(&paid), "{paid}");
}

#[tokio::test]
async fn bad_orders_are_refused_and_leave_those_in_force() {
    let server = Server::new().await;
    let (ada, _, id) = tycoon(&server, json!({})).await;
    let sound = json!({"ahead": [{"square": 5, "most": 80}]});
    give(&ada, &id, 0, sound.clone()).await.unwrap();
    give(&ada, &id, 0, json!({"bid": 3})).await.refused_as(422, "illegal_command", "bid");
    give(&ada, &id, 0, json!("x".repeat(5000))).await.refused_as(413, "too_large", "4096");
    ada.tell(&id, "orders", json!({"seat": 0})).await.refused_as(400, "bad_request", "orders");
    assert_eq!(ada.frame(&id, 0).await["orders"], sound);

    let four = ada.create("four", &["me", "me"], json!({})).await;
    give(&ada, &four, 0, json!({})).await.refused_as(422, "illegal_command", "no standing orders");
    let table = ada.create("tycoon", &["me", "open"], json!({})).await;
    give(&ada, &table, 0, sound).await.refused_as(422, "illegal_command", "not started");
}
