//! Rosters, late entry, withdrawal and the limits on them.

use reqwest::Method;

use super::*;
use crate::harness::{each, send};

#[tokio::test]
async fn a_roster_invites_and_nobody_plays_without_having_joined() {
    let server = Server::new().await;
    let (teacher, ada) = (server.account("Teacher").await, server.account("Ada").await);
    let bo = server.account("Bo").await;
    teacher.post("/players/me/bots", json!({"name": "Gear"})).await.unwrap();
    let misspelt = terms("swiss", json!({"roster": "Ada\nBob\nbot:three"}));
    let error = assert_key(teacher.post("/tournaments", misspelt).await, "roster_unknown");
    assert_eq!(error["params"]["names"], json!(["Bob", "bot:three"]));

    let roster = "9b\t\r\nNo.\tAccount\r\n1\tADA\r\n2\tbo \r\n3\tGear\r\n4\tAda\r\n";
    let cup = Cup::by(&teacher, "swiss", json!({"roster": roster, "roster_only": true})).await;
    assert_eq!(each(list(&cup.get().await["invited"]), "name"), json!(["Ada", "Bo"]));
    assert_eq!(
        bo.get("/players/me/tournaments").await.unwrap()["tournaments"][0]["entry"],
        "invited"
    );
    assert_key(cup.join(&server.player("Ada").await).await, "not_on_roster");
    cup.join(&ada).await.unwrap();
    let shown = cup.order("start", json!({})).await.unwrap();
    assert_eq!(column(&shown, "/player/name"), json!(["Gear", "Ada"]));
    assert!(bo.own_matches().await.is_empty());

    // Who has said no is not asked again.
    cup.tell(&bo, "withdraw", json!({})).await.unwrap();
    assert_eq!(cup.order("roster", json!({"roster": ["Bo"]})).await.unwrap()["invited"], json!([]));
    assert_eq!(bo.get("/players/me/tournaments").await.unwrap()["tournaments"], json!([]));
    cup.enter(bo).await;
}

#[tokio::test]
async fn a_late_entrant_meets_everyone_but_not_in_a_knockout() {
    let server = Server::new().await;
    let (cup, mut all) = Cup::started(&server, "round_robin", 3, json!({})).await;
    all.push(cup.enter(server.player("P3").await).await);
    let shown = cup.play_out(&all).await;
    assert_eq!(column(&shown, "/player/name"), json!(["P3", "P2", "P1", "P0"]));
    assert_eq!(column(&shown, "/points"), json!([3.0, 2.0, 1.0, 0.0]));
    let (knockout, _) = Cup::started(&server, "knockout", 2, json!({})).await;
    assert_key(knockout.join(&all[0]).await, "knockout_started");
}

#[tokio::test]
async fn who_withdraws_from_a_round_robin_loses_to_everyone_alike() {
    let server = Server::new().await;
    let (cup, all) = Cup::started(&server, "round_robin", 4, json!({})).await;
    let (id, _) = all[3].next_table().await;
    assert_eq!(cup.tell(&all[3], "withdraw", json!({})).await.unwrap()["entry"], "withdrawn");
    all[3].summary_when(&id, |it| it["status"] == "finished").await;
    let shown = cup.play_out(&all[..3]).await;
    assert_eq!(column(&shown, "/player/name"), json!(["P2", "P1", "P0", "P3"]));
    assert_eq!(column(&shown, "/points"), json!([3.0, 2.0, 1.0, 0.0]));
}

#[tokio::test]
async fn a_guest_who_signs_in_takes_their_tournaments_along() {
    let server = Server::new().await;
    let account = server.account("Ada").await;
    let (mut cup, mut all) = Cup::started(&server, "round_robin", 2, json!({"games": 2})).await;
    all[1].next_table().await;
    for guest in [&all[1], &cup.organiser] {
        guest.post("/sessions", crate::people::credentials("Ada")).await.unwrap();
    }
    (cup.organiser, all[1]) = (account.clone(), account);
    let shown = cup.play_out(&all).await;
    assert_eq!(shown["organiser"]["name"], "Ada");
    assert_eq!(column(&shown, "/player/name"), json!(["Ada", "P0"]));
    assert_eq!(column(&shown, "/wins"), json!([2, 0]));
}

#[tokio::test]
async fn a_rated_tournament_takes_accounts_and_its_organiser_cannot_touch_a_match() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let cup = Cup::by(&ada, "swiss", json!({"rated": true, "options": null})).await;
    assert_key(cup.join(&server.player("Cy").await).await, "rated_guest");
    assert_key(cup.order("roster", json!({"roster": "bot:two"})).await, "rated_server_bot");
    let all = [cup.enter(ada).await, cup.enter(bo).await];
    cup.order("start", json!({})).await.unwrap();
    let (id, _) = all[0].next_table().await;
    assert_key(cup.order("replay", json!({"round": 1, "number": 1})).await, "replay_rated");
    cup.order("remove", json!({"player": all[1].id})).await.unwrap();
    assert_eq!(line_of(&cup.play_out(&all).await, &all[1])["wins"], 1);
    assert_eq!(list(&all[0].summary(&id).await["rating_changes"]).len(), 2);
}

#[tokio::test]
async fn limits_are_kept_and_tables_use_none_of_the_organisers_quotas() {
    let mut server = Server::new().await;
    let allowances = &mut server.settings.allowances;
    (allowances.tournaments, allowances.live_matches, allowances.bot_matches) = (1, 1, 1);
    server.restart().await;
    let (ada, more) = (server.player("Ada").await, json!({"bot_pace_ms": 60_000}));
    let create = || {
        let request = ada.request(Method::POST, "/api/tournaments").header("idempotency-key", "k");
        send(request.json(&terms("swiss", more.clone())))
    };
    let id = create().await.unwrap()["id"].take();
    assert_eq!(create().await.unwrap()["id"], id);
    assert_key(ada.post("/tournaments", terms("swiss", json!({}))).await, "too_many_tournaments");

    let cup =
        Cup { organiser: ada.clone(), path: format!("/tournaments/{}", id.as_str().unwrap()) };
    assert_key(cup.order("roster", json!({"roster": vec!["bot:two"; 17]})).await, "too_many_bots");
    cup.order("roster", json!({"roster": vec!["bot:two"; 4]})).await.unwrap();
    server.sql("UPDATE tournaments SET most_entrants = 4").await;
    assert_key(cup.join(&ada).await, "tournament_full");
    cup.order("start", json!({})).await.unwrap();
    cup.when(|it| it["tables"][1]["match"].is_string()).await;
    assert!(ada.own_matches().await.is_empty());
    ada.create("four", &["bot:random"; 2], json!({})).await;
}
