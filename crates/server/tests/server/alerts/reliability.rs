//! Alerts through restarts, on two nodes, and with receivers that fail.

use std::time::Duration;

use rondel_server::{Outgoing, Timing};
use rondel_testbed::Database;
use serde_json::json;

use super::{DELAY, NOTHING, Scene};
use crate::harness::{Server, drop_in, eventually};

const LATER: (&str, &str) = ("retry-after", "3000");

#[tokio::test]
async fn an_alert_outlives_a_kill_whether_or_not_it_had_been_raised() {
    let mut scene = Scene::new().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    let mock = std::mem::replace(&mut scene.server.settings.outgoing, Outgoing::Off);
    scene.server.restart().await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    scene.server.settings.outgoing = mock;
    scene.server.restart().await;
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);

    scene.answer(429, LATER);
    bo.play(&id, 1, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
    scene.server.kill().await;
    scene.server.sql("UPDATE alerts SET due_at = 0 WHERE due_at IS NOT NULL").await;
    scene.server.start().await;
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
    scene.server.restart().await;
    scene.server.sql("DELETE FROM alert_marks").await;
    scene.server.restart().await;
    assert_eq!(scene.told().await, NOTHING);
}

#[tokio::test]
async fn an_alert_that_is_outdated_by_its_time_is_not_sent() {
    let mut scene = Scene::new().await;
    let (ada, _, id) = scene.duel("four", json!({})).await;
    scene.answer(503, LATER);
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);
    // The match is paused behind the review's back, so only the last look can notice.
    scene.server.kill().await;
    scene.server.sql("UPDATE progress SET paused_at = 1; UPDATE alerts SET due_at = 0").await;
    scene.server.start().await;
    assert_eq!(scene.told().await, NOTHING);
}

#[tokio::test]
async fn a_failure_is_tried_again_but_a_refusal_or_a_redirect_is_not() {
    let scene = Scene::new().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    scene.answer(500, ("server", "mock"));
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."; 2]);
    scene.answer(307, ("location", &scene.url("elsewhere")));
    bo.play(&id, 1, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
    let last = ada.get("/players/me/webhooks").await.unwrap()["webhooks"][0]["last"].take();
    assert_eq!((&last["ok"], &last["status"]), (&json!(false), &json!(307)));
}

#[tokio::test]
async fn two_nodes_send_one_alert_and_none_to_somebody_who_is_looking() {
    let first = Server::on(Database::postgres().await, Timing::default()).await;
    let scene = Scene::on(first, 2 * DELAY).await;
    let other = scene.server.sibling().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    let key = ada.get("/alerts").await.unwrap();
    assert_eq!(other.serving(&bo).get("/alerts").await.unwrap(), key);

    let mut his = other.serving(&bo).socket().await;
    let looking = json!({"type": "looking", "match": id});
    his.send(looking.clone()).await;
    let posted = "bulletins WHERE body LIKE '%looking%'";
    eventually(|| async { (scene.count(posted).await > 0).then_some(()) }).await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    while !scene.is_quiet().await {
        his.send(looking.clone()).await;
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(scene.told().await, NOTHING);

    // His page stays open and watching, but is hidden.
    his.watch(&id, 1).await;
    his.send(json!({"type": "looking", "match": null})).await;
    other.serving(&bo).play(&id, 1, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);
}

#[tokio::test]
async fn a_page_that_freezes_while_it_is_looked_at_holds_no_alert_back_for_good() {
    let scene = Scene::new().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    let mut his = bo.socket().await;
    his.send(json!({"type": "looking", "match": id})).await;
    his.watch(&id, 1).await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);
}
