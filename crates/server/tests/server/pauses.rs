//! Pausing by consent.

use std::time::{Duration, Instant};

use rondel_server::Timing;
use serde_json::{Value, json};

use crate::harness::*;

async fn pause(player: &Client, id: &str, paused: bool) -> Value {
    player.tell(id, "pause", json!({"paused": paused})).await.unwrap();
    let summary = player.summary(id).await;
    json!([summary["paused"], each(list(&summary["seats"]), "wants_pause")])
}

#[tokio::test]
async fn a_pause_needs_everyone_and_anyone_ends_it() {
    let server = Server::new().await;
    let [ada, bo, cy] =
        [server.player("Ada").await, server.player("Bo").await, server.player("Cy").await];
    let id = ada.create("wager", &["me", "open", "bot:two"], json!({"bot_pace_ms": 60_000})).await;
    let asked = json!({"paused": true});
    ada.tell(&id, "pause", asked.clone()).await.refused_as(422, "illegal_command", "not started");
    bo.join(&id).await.unwrap();
    cy.tell(&id, "pause", asked).await.refused_as(403, "not_your_seat", "no seat");

    assert_eq!(pause(&ada, &id, true).await, json!([false, [true, false, false]]));
    assert_eq!(pause(&bo, &id, false).await, json!([false, [false, false, false]]));
    pause(&ada, &id, true).await;
    assert_eq!(ada.play(&id, 0, json!(1)).await.unwrap(), 1);
    assert_eq!(pause(&bo, &id, true).await, json!([true, [true, true, false]]));
    assert_eq!(
        bo.play(&id, 1, json!(1)).await.refused_as(422, "illegal_command", "")["key"],
        "paused"
    );
    assert_eq!(ada.answer(&id, 0, 0, json!(1)).await.unwrap(), 1);
    assert_eq!(pause(&ada, &id, false).await, json!([false, [false, false, false]]));
    assert_eq!(bo.play(&id, 1, json!(1)).await.unwrap(), 2);
}

#[tokio::test]
async fn no_clock_or_bot_runs_in_a_pause_across_a_restart() {
    let mut server =
        Server::with(Timing { idle: Duration::from_millis(50), ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let terms = json!({"clock": {"ask_seconds": 3}, "bot_pace_ms": 3000});
    let created = Instant::now();
    let id = ada.create("wager", &["me", "bot:two"], terms).await;
    assert_eq!(pause(&ada, &id, true).await[0], true);
    let before = created.elapsed();
    server.restart().await;
    tokio::time::sleep(Duration::from_secs(4)).await;
    let frame = ada.frame(&id, 0).await;
    assert_eq!(json!([frame["seq"], frame["paused"], frame["clocks"]]), json!([0, true, null]));

    let resumed = Instant::now();
    pause(&ada, &id, false).await;
    ada.summary_when(&id, |summary| summary["seq"] != 0).await;
    assert!(before + resumed.elapsed() >= Duration::from_millis(2990));
}

#[tokio::test]
async fn a_pause_refills_neither_the_clock_nor_the_bank() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let terms = json!({"clock": {"ask_seconds": 1, "bank_seconds": 600}});
    let id = ada.create("four", &["me", "me"], terms).await;
    let left = async || {
        let clock = ada.frame(&id, 0).await["clocks"][0].take();
        clock["remaining_ms"].as_u64().unwrap() + clock["bank_ms"].as_u64().unwrap()
    };
    let mut before = eventually(|| async { Some(left().await).filter(|it| *it < 599_000) }).await;
    for restarts in [false, true] {
        pause(&ada, &id, true).await;
        if restarts {
            server.restart().await;
        }
        pause(&ada, &id, false).await;
        let after = left().await;
        assert!(after <= before, "{before} ms became {after}");
        before = after;
    }
    // It is stored, and comes off the bank with the move.
    for seat in [0, 1] {
        ada.play(&id, seat, drop_in(0)).await.unwrap();
    }
    server.restart().await;
    assert!(ada.frame(&id, 0).await["clocks"][0]["bank_ms"].as_u64() <= Some(before));
}

#[tokio::test]
async fn pauses_do_not_keep_a_timer_from_ending() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let terms = json!({"options": {"rounds": 1, "pause_ms": 2000}});
    let id = ada.create("wager", &["me", "me"], terms).await;
    for seat in [0, 1] {
        ada.play(&id, seat, json!(1)).await.unwrap();
    }
    eventually(|| async {
        for paused in [true, false] {
            if ada.tell(&id, "pause", json!({"paused": paused})).await.is_err() {
                return Some(());
            }
        }
        None
    })
    .await;
    assert_eq!(ada.summary(&id).await["status"], "finished");
}

#[tokio::test]
async fn a_resignation_can_complete_a_pause_or_end_it() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("wager", &["me", "open", "bot:two", "bot:two"], json!({})).await;
    bo.join(&id).await.unwrap();
    pause(&ada, &id, true).await;
    bo.resign(&id, 1).await.unwrap();
    assert_eq!(ada.summary(&id).await["paused"], true);
    bo.tell(&id, "pause", json!({"paused": false})).await.refused_as(403, "not_your_seat", "");
    ada.resign(&id, 0).await.unwrap();
    let summary = ada.summary(&id).await;
    assert_eq!(json!([summary["status"], summary["paused"]]), json!(["abandoned", false]));
}

#[tokio::test]
async fn a_pause_that_nobody_ends_is_abandoned() {
    let server =
        Server::with(Timing { deserted: Duration::from_millis(200), ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({"clock": {"ask_seconds": 999}})).await;
    pause(&ada, &id, true).await;
    let summary = ada.summary_when(&id, |summary| summary["status"] == "abandoned").await;
    assert_eq!(summary["paused"], false);
}

#[tokio::test]
async fn a_wish_for_a_pause_lapses_when_its_maker_walks_away() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    // She sits first, so that she is also the first to be timed out.
    let id = ada.create("wager", &["me", "open"], json!({"clock": {"ask_seconds": 1}})).await;
    bo.join(&id).await.unwrap();
    pause(&ada, &id, true).await;
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;
}
