//! What is told, and to whom.

use serde_json::{Value, json};

use super::{DELAY, NOTHING, Scene};
use crate::harness::{Server, drop_in, eventually};

#[tokio::test]
async fn a_turn_is_told_once_however_many_asks_it_has_and_an_offer_is_told_too() {
    let scene = Scene::new().await;
    let (ada, bo, id) =
        scene.duel("tycoon", json!({"practice": {"position": {}, "dice": [1, 2]}})).await;
    for command in ["roll", "buy"] {
        ada.play(&id, 0, json!({"type": command})).await.unwrap();
        assert_eq!(scene.told().await, NOTHING, "after {command}");
    }
    let offer = json!({"type": "offer", "to": 0, "give": {"cash": 1234}, "take": {"squares": [3]}});
    bo.play(&id, 1, offer).await.unwrap();
    let sent = scene.sent().await;
    let [one] = &sent[..] else { panic!("{} were sent", sent.len()) };
    let expected = json!({
        "kind": "offer", "title": "Tycoon · Bo", "body": "An offer waits for your answer.",
        "path": format!("m/{id}"), "url": format!("https://games.example/play/m/{id}"),
    });
    assert_eq!(one.path, "Ada");
    assert_eq!(serde_json::from_slice::<Value>(&one.body).unwrap()["alert"], expected);
    ada.play(&id, 0, json!({"type": "end_turn"})).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);
}

#[tokio::test]
async fn a_takeback_a_pause_and_a_rematch_are_told_to_whoever_must_answer() {
    let scene = Scene::new().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: It is your turn."]);
    let takeback = |seat| json!({"seat": seat, "seq": 1, "wanted": true});
    ada.tell(&id, "takeback", takeback(0)).await.unwrap();
    assert_eq!(scene.told().await, ["Bo: Ada would like to take a move back."]);
    bo.tell(&id, "takeback", takeback(1)).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);

    bo.tell(&id, "pause", json!({"paused": true})).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: Bo would like a pause."]);
    ada.tell(&id, "pause", json!({"paused": true})).await.unwrap();
    assert_eq!(scene.told().await, NOTHING);
    bo.tell(&id, "pause", json!({"paused": false})).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);

    ada.resign(&id, 0).await.unwrap();
    bo.tell(&id, "rematch", json!({})).await.unwrap();
    assert_eq!(scene.told().await, ["Ada: Bo offers a rematch."]);
    assert_eq!(scene.count("alerts").await, 1, "the finished match leaves none behind");
}

#[tokio::test]
async fn a_warning_is_due_when_a_fifth_of_the_clock_is_left_and_never_sooner() {
    let mut scene = Scene::new().await;
    scene.duel("four", json!({"clock": {"ask_seconds": 50_000}})).await;
    let due = "alerts, progress WHERE kind = 'low_time'
               AND alerts.due_at BETWEEN started_at + 39990000 AND started_at + 40060000";
    assert_eq!(scene.count(due).await, 1);
    // As if an outage had put the clock's end off.
    scene.server.sql("UPDATE alerts SET due_at = 0 WHERE kind = 'low_time'").await;
    assert_eq!(scene.told().await, NOTHING);
    assert_eq!(scene.count(due).await, 1);

    // The match began long ago, and a server has been running ever since.
    let earlier = "DELETE FROM outages; DELETE FROM heartbeat;
                   INSERT INTO heartbeat SELECT 1, started_at FROM progress;
                   UPDATE progress SET started_at = started_at - 42000000;
                   UPDATE alerts SET due_at = 0 WHERE kind = 'low_time'";
    scene.server.kill().await;
    scene.server.sql(earlier).await;
    scene.server.start().await;
    assert_eq!(scene.told().await, ["Ada: You have 2 hours left to move."]);
}

#[tokio::test]
async fn a_matchs_webhook_tells_each_turn_and_the_result_and_then_ends() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.player("Ada").await, scene.server.player("@everyone").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    scene.hook(&ada, "club", json!({"match": id, "language": "zh"})).await;
    bo.join(&id).await.unwrap();
    assert_eq!(scene.told().await, ["club: Ada，轮到你了。"]);
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    let sent = scene.sent().await;
    let body: Value = serde_json::from_slice(&sent[0].body).unwrap();
    let link = format!("<https://games.example/play/m/{id}>");
    assert_eq!(body["content"], format!("**四子棋 · Ada**\n\\@everyone，轮到你了。\n{link}"));
    assert_eq!(sent[0].headers["content-type"], "application/json");
    bo.tell(&id, "pause", json!({"paused": true})).await.unwrap();
    bo.resign(&id, 1).await.unwrap();
    eventually(|| async { (scene.count("destinations").await == 0).then_some(()) }).await;
    assert_eq!(scene.told().await, ["club: Ada 获胜。"]);
}

#[tokio::test]
async fn a_new_destination_is_not_told_of_the_turns_that_were_there_already() {
    let scene = Scene::new().await;
    let (ada, ..) = scene.duel("four", json!({})).await;
    scene.hook(&ada, "later", json!({})).await;
    assert_eq!(scene.told().await, NOTHING);
}

#[tokio::test]
async fn an_invitation_is_told_to_its_invitee() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.account("Ada").await, scene.server.account("Bo").await);
    scene.hook(&bo, "Bo", json!({})).await;
    let id = ada.create("tycoon", &["me", "invite:Bo", "open"], json!({})).await;
    assert_eq!(scene.told().await, ["Bo: Ada invites you to play."]);
    scene.server.player("Cy").await.join(&id).await.unwrap();
    assert_eq!(scene.told().await, NOTHING);
}

#[tokio::test]
async fn a_turn_that_orders_play_is_not_told() {
    let scene = Scene::on(Server::new().await, 4 * DELAY).await;
    let (ada, bo, id) =
        scene.duel("tycoon", json!({"practice": {"position": {}, "dice": [1, 2, 1, 2]}})).await;
    let orders = json!({"roll_until": 1, "end_turn": true});
    bo.tell(&id, "orders", json!({"seat": 1, "orders": orders})).await.unwrap();
    for command in ["roll", "buy", "end_turn"] {
        ada.play(&id, 0, json!({"type": command})).await.unwrap();
    }
    ada.summary_when(&id, |it| it["seq"] == 5).await;
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
}

#[tokio::test]
async fn a_turn_that_orders_reach_straight_from_the_last_one_is_told() {
    let scene = Scene::on(Server::new().await, 4 * DELAY).await;
    let dice = [1, 2].repeat(3);
    let (ada, bo, id) =
        scene.duel("tycoon", json!({"practice": {"position": {}, "dice": dice}})).await;
    for command in ["roll", "buy"] {
        ada.play(&id, 0, json!({"type": command})).await.unwrap();
    }
    assert_eq!(scene.told().await, NOTHING);
    // Bo pays her rent, and her next throw lands on a street that she may buy.
    let orders = json!({"roll_until": 2, "end_turn": true});
    bo.tell(&id, "orders", json!({"seat": 1, "orders": orders})).await.unwrap();
    ada.tell(&id, "orders", json!({"seat": 0, "orders": orders})).await.unwrap();
    ada.summary_when(&id, |it| it["seq"] == 6).await;
    assert_eq!(scene.told().await, ["Ada: It is your turn."]);
}

#[tokio::test]
async fn a_request_that_is_made_and_withdrawn_over_and_over_is_told_three_times() {
    let scene = Scene::new().await;
    let (ada, bo, id) = scene.duel("four", json!({})).await;
    for expected in [1, 1, 1, 0] {
        bo.tell(&id, "pause", json!({"paused": true})).await.unwrap();
        assert_eq!(scene.told().await, vec!["Ada: Bo would like a pause."; expected]);
        bo.tell(&id, "pause", json!({"paused": false})).await.unwrap();
        assert_eq!(scene.told().await, NOTHING);
    }
    ada.resign(&id, 0).await.unwrap();
    for expected in [1, 1, 1, 0] {
        let next = bo.tell(&id, "rematch", json!({})).await.unwrap()["id"].take();
        assert_eq!(scene.told().await, vec!["Ada: Bo offers a rematch."; expected]);
        assert_eq!(scene.count("alerts WHERE due_at IS NOT NULL").await, 1 - expected as i64);
        bo.tell(next.as_str().unwrap(), "cancel", json!({})).await.unwrap();
    }
}
