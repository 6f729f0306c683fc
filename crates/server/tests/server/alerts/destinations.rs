//! Adding, testing and ending push subscriptions and webhooks.

use reqwest::Method;
use serde_json::{Value, json};

use super::{NOTHING, Scene, subscription};
use crate::harness::{Client, Refusable, Server, drop_in};

async fn subscribe(scene: &Scene, player: &Client, path: &str) {
    player.post("/players/me/push", subscription(&scene.url(path))).await.unwrap();
}

#[tokio::test]
async fn a_push_shows_its_service_nothing_and_an_expired_subscription_is_dropped() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.player("Ada").await, scene.server.player("Bo").await);
    for _ in 0..2 {
        subscribe(&scene, &ada, "phone").await;
    }
    let id = ada.create("four", &["me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    let sent = scene.sent().await;
    let [push] = &sent[..] else { panic!("{} were sent", sent.len()) };
    assert_eq!(push.headers["content-encoding"], "aes128gcm");
    assert_eq!(push.headers["topic"].len(), 32);
    let whole = format!("{:?}{}", push.headers, String::from_utf8_lossy(&push.body));
    assert!(!whole.contains(&id[..8]) && !whole.contains("your turn"), "{whole}");

    for status in [404, 410] {
        subscribe(&scene, &ada, "phone").await;
        ada.play(&id, 0, drop_in(3)).await.unwrap();
        scene.sent().await;
        scene.answer(status, ("server", "mock"));
        bo.play(&id, 1, drop_in(3)).await.unwrap();
        assert_eq!(scene.told().await, ["phone: a push"]);
        assert_eq!(scene.count("destinations").await, 0);
    }
}

#[tokio::test]
async fn a_devices_alerts_end_with_its_token_and_all_end_with_their_player() {
    let scene = Scene::new().await;
    let ada = scene.server.account("Ada").await;
    let (phone, desk) = (scene.server.device_of("Ada").await, scene.server.device_of("Ada").await);
    for (device, path) in [(&ada, "first"), (&phone, "phone"), (&desk, "desk")] {
        subscribe(&scene, device, path).await;
    }
    scene.hook(&ada, "hook", json!({})).await;
    let turn = async || {
        ada.create("four", &["me", "bot:random"], json!({})).await;
    };
    phone.post("/sessions/end", json!({})).await.unwrap();
    turn().await;
    assert_eq!(scene.told().await, ["desk: a push", "first: a push", "hook: It is your turn."]);

    let (password, new_password) = (crate::people::PASSWORD, "eight owls at one");
    let change = json!({"password": password, "new_password": new_password});
    ada.post("/players/me/password", change).await.unwrap();
    turn().await;
    assert_eq!(scene.told().await, ["first: a push", "hook: It is your turn."]);

    scene.server.ban("Ada").await;
    scene.server.sql("UPDATE alerts SET due_at = 0").await;
    assert_eq!(scene.told().await, NOTHING);
    scene.server.sql("UPDATE players SET banned = FALSE").await;
    ada.post("/players/me/delete", json!({"password": new_password})).await.unwrap();
    assert_eq!((scene.count("destinations").await, scene.count("alerts").await), (0, 0));
}

#[tokio::test]
async fn a_browser_gets_the_alerts_of_one_player_alone() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.player("Ada").await, scene.server.player("Bo").await);
    subscribe(&scene, &ada, "shared").await;
    subscribe(&scene, &bo, "shared").await;
    ada.post("/players/me/push/test", json!({})).await.refused_as(404, "not_found", "no push");
    assert_eq!(bo.post("/players/me/push/test", json!({})).await.unwrap()["ok"], true);
}

#[tokio::test]
async fn a_webhook_is_its_owners_secret_and_shows_when_it_fails() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.player("Ada").await, scene.server.player("Bo").await);
    let hook = scene.hook(&ada, "s3cret", json!({})).await;
    let test = format!("{hook}/test");
    bo.post(&test, json!({})).await.refused_as(404, "not_found", "no webhook");
    bo.post(&format!("{hook}/delete"), json!({})).await.unwrap();
    assert_eq!(bo.get("/players/me/webhooks").await.unwrap(), json!({"webhooks": []}));

    scene.answer(404, ("server", "mock"));
    assert_eq!(ada.post(&test, json!({})).await.unwrap()["status"], 404);
    let listed = ada.get("/players/me/webhooks").await.unwrap();
    assert_eq!(listed["webhooks"][0]["last"]["ok"], false);
    let metrics = ada.request(Method::GET, "/metrics").send().await.unwrap().text().await.unwrap();
    assert!(metrics.contains(r#"rondel_alerts_total{channel="webhook",result="gone"} 1"#));
    assert!(!format!("{listed}{metrics}").contains("s3cret"));
    scene.sent().await;

    ada.create("four", &["me", "bot:random"], json!({})).await;
    assert_eq!(scene.told().await, NOTHING, "its service has deleted it");
    assert_eq!(ada.post(&test, json!({})).await.unwrap()["ok"], true);
    ada.create("four", &["me", "bot:random"], json!({})).await;
    let told = scene.told().await;
    assert_eq!(
        told,
        ["s3cret: It is your turn.", "s3cret: This is a test. Alerts will arrive here."]
    );

    let refusal = loop {
        if let Err(refusal) = ada.post(&test, json!({})).await {
            break refusal;
        }
    };
    assert_eq!(refusal.error["key"], "outgoing_rate");
}

#[tokio::test]
async fn what_cannot_work_is_refused_with_its_cause() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.server.player("Ada").await, scene.server.player("Bo").await);
    let (id, url) = (ada.create("four", &["me", "me"], json!({})).await, scene.url("a"));
    let add = async |player: &Client, body: Value| player.post("/players/me/webhooks", body).await;
    add(&ada, json!({"url": "my webhook"})).await.refused_as(400, "bad_request", "https://");
    let page = json!({"url": url, "page_url": "javascript:1"});
    add(&ada, page).await.refused_as(400, "bad_request", "page_url");
    add(&bo, json!({"url": url, "match": id})).await.refused_as(403, "forbidden", "players");
    ada.resign(&id, 0).await.unwrap();
    add(&ada, json!({"url": url, "match": id})).await.refused_as(409, "match_over", "over");
    let mut off_the_curve = subscription(&url);
    off_the_curve["p256dh"] = super::P256DH.replace("GsX", "GsY").into();
    ada.post("/players/me/push", off_the_curve).await.refused_as(400, "bad_request", "p256dh");

    let server = Server::new().await;
    let cy = server.player("Cy").await;
    assert_eq!(cy.get("/alerts").await.unwrap(), json!({"push_key": null}));
    add(&cy, json!({"url": url})).await.refused_as(403, "forbidden", "no alerts");
}
