//! A tournament's rounds, for its entrants and its webhook.

use serde_json::json;

use super::{NOTHING, Scene};
use crate::harness::{Refusable, drop_in, eventually};

#[tokio::test]
async fn a_round_is_told_to_its_players_and_to_the_webhook_and_so_is_the_winner() {
    let scene = Scene::new().await;
    let (ada, bo) = (scene.player("Ada").await, scene.player("Bo").await);
    let cy = scene.server.player("Cy").await;
    let terms = json!({"name": "Cup", "game": "four", "format": "knockout", "clock": null});
    let id = cy.post("/tournaments", terms).await.unwrap()["id"].take();
    let at = |route: &str| format!("/tournaments/{}/{route}", id.as_str().unwrap());
    let hook = json!({"url": scene.url("club"), "tournament": id});
    ada.post("/players/me/webhooks", hook).await.refused_as(403, "forbidden", "organiser");
    scene.hook(&cy, "club", json!({"tournament": id})).await;
    for player in [&ada, &bo] {
        player.post(&at("join"), json!({})).await.unwrap();
    }
    cy.post(&at("start"), json!({})).await.unwrap();
    eventually(|| async { (scene.count("alerts WHERE kind = 'round'").await == 3).then_some(()) })
        .await;
    let ready = "Round 1 has begun, and your match is ready.";
    let expected =
        [format!("Ada: {ready}"), format!("Bo: {ready}"), "club: Round 1 has begun.".into()];
    assert_eq!(scene.told().await, expected);

    let table = ada.get("/players/me/matches").await.unwrap()["matches"][0].take();
    let (first, second, names) = match table["seats"][0]["player"] == ada.id {
        true => (&ada, &bo, ["Ada", "Bo"]),
        false => (&bo, &ada, ["Bo", "Ada"]),
    };
    let table = table["id"].as_str().unwrap();
    // A pause may be long, so the first move is called for again after one.
    cy.post(&at("pause"), json!({"paused": true})).await.unwrap();
    first.summary_when(table, |it| it["paused"] == true).await;
    assert_eq!(scene.told().await, NOTHING);
    cy.post(&at("pause"), json!({"paused": false})).await.unwrap();
    first.summary_when(table, |it| it["paused"] == false).await;
    assert_eq!(scene.told().await, [format!("{}: It is your turn.", names[0])]);

    for (player, seat, next) in [(first, 0, names[1]), (second, 1, names[0])] {
        player.play(table, seat, drop_in(3)).await.unwrap();
        assert_eq!(scene.told().await, [format!("{next}: It is your turn.")]);
    }
    first.resign(table, 0).await.unwrap();
    eventually(|| async { (scene.count("destinations").await == 2).then_some(()) }).await;
    assert_eq!(scene.told().await, [format!("club: The tournament is won by {}.", names[1])]);
}
