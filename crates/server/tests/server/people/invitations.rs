//! Invitations by name, and the people whom a player has played with.

use reqwest::Method;
use serde_json::{Value, json};

use super::{PASSWORD, assert_refused, rated};
use crate::harness::{Client, Refusable, Refused, Server, each, list, send};

async fn invite(host: &Client, name: &str) -> Result<String, Refused> {
    let body = json!({"game": "four", "seats": ["me", format!("invite:{name}")]});
    Ok(host.post("/matches", body).await?["id"].as_str().unwrap().to_owned())
}

async fn own_list(player: &Client) -> Value {
    each(list(&player.get("/players/me/matches").await.unwrap()["matches"]), "id")
}

async fn declined(host: &Client, id: &str) -> Value {
    each(list(&host.get(&format!("/matches/{id}/declined")).await.unwrap()["players"]), "name")
}

async fn played_with(player: &Client) -> Vec<(String, u64)> {
    let reply = player.get("/players/me/played-with").await.unwrap();
    let each = |it: &Value| {
        (it["player"]["name"].as_str().unwrap().to_owned(), it["matches"].as_u64().unwrap())
    };
    list(&reply["people"]).iter().map(each).collect()
}

fn set(seat: u8, to: &str) -> Value {
    json!({"type": "set", "seat": seat, "holder": null, "to": to})
}

#[tokio::test]
async fn a_name_in_any_case_keeps_a_seat_that_only_its_account_can_take() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bö Lind").await);
    let cy = server.player("Cy").await;
    let id = invite(&ada, "  bÖ  LIND ").await.unwrap();
    let table = ada.summary(&id).await;
    assert_eq!((&table["seats"][1]["kept_for"], &table["status"]), (&bo.id, &json!("waiting")));
    assert_eq!(table["clock"]["ask_seconds"], 86_400);
    assert_refused(cy.join(&id).await, 409, "seat_kept");
    assert_eq!(own_list(&bo).await, json!([id]));
    assert_eq!(bo.join(&id).await.unwrap(), 1);
    assert_eq!(ada.summary(&id).await["status"], "playing");

    server.account("Gone").await;
    server.ban("Gone").await;
    for name in ["Cy", "", "Gone"] {
        assert_refused(invite(&ada, name).await, 400, "no_such_account");
    }
    assert_refused(invite(&ada, "ada").await, 422, "invitee_present");
    assert_refused(invite(&cy, "Ada").await, 403, "needs_account");
}

#[tokio::test]
async fn the_host_sees_who_has_declined_and_can_free_a_seat() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let cy = server.account("Cy").await;
    let id = ada.create("tycoon", &["me", "invite:bo"], json!({"join_code": "moss"})).await;
    let add = |name: &str| json!({"type": "add", "seat": format!("invite:{name}")});
    ada.tell(&id, "seats", add("cy")).await.unwrap();
    assert_refused(ada.tell(&id, "seats", add("CY")).await, 422, "invitee_present");
    assert_refused(bo.tell(&id, "seats", add("Ada")).await, 403, "not_creator");

    bo.tell(&id, "decline", json!({})).await.unwrap();
    ada.tell(&id, "seats", set(2, "open")).await.unwrap();
    cy.tell(&id, "decline", json!({})).await.unwrap();
    assert_eq!(declined(&ada, &id).await, json!(["Bo"]));
    assert_refused(cy.get(&format!("/matches/{id}/declined")).await, 403, "not_creator");
    assert_eq!([own_list(&bo).await, own_list(&cy).await], [json!([]), json!([])]);

    ada.tell(&id, "seats", set(2, "invite:Bo")).await.unwrap();
    assert_eq!(declined(&ada, &id).await, json!([]));
    assert_eq!(bo.join(&id).await.unwrap(), 2);
    bo.post("/players/me/delete", json!({"password": PASSWORD})).await.unwrap();
    let rows: Vec<i64> = server.database.column("SELECT count(*) FROM invitations").await;
    assert_eq!(rows, [1], "only Cy's is left");
}

#[tokio::test]
async fn an_invitation_costs_no_quota_and_no_rating() {
    let mut server = Server::new().await;
    server.settings.allowances.live_matches = 1;
    server.restart().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let cy = server.account("Cy").await;
    let id = ada.create("tycoon", &["me", "open", "invite:Bo"], rated()).await;
    bo.create("four", &["me", "open"], json!({})).await;
    assert_refused(bo.join(&id).await, 429, "live_matches");
    cy.join(&id).await.unwrap();
    ada.tell(&id, "start", json!({})).await.unwrap();
    cy.resign(&id, 1).await.unwrap();
    assert_eq!((list(&ada.ratings().await).len(), bo.ratings().await), (1, json!([])));
}

#[tokio::test]
async fn nobody_can_be_flooded_and_strangers_cannot_shut_friends_out() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    for _ in 0..6 {
        let id = invite(&ada, "Bo").await.unwrap();
        bo.join(&id).await.unwrap();
        let unsound = json!({"game": "four", "seats": ["me", "invite:Bo", "open"]});
        ada.post("/matches", unsound).await.refused_as(400, "bad_request", "2");
    }
    for name in ["Cy", "Di", "Ed", "Flo"] {
        let stranger = server.account(name).await;
        for _ in 0..5 {
            let id = invite(&stranger, "Bo").await.unwrap();
            stranger.tell(&id, "cancel", json!({})).await.unwrap();
            stranger.tell(&id, "rematch", json!({})).await.unwrap();
        }
        assert_refused(invite(&stranger, "Bo").await, 429, "invited_enough");
    }
    assert_eq!(list(&own_list(&bo).await).len(), 6, "a rematch repeats no invitation");
    let last = server.account("Gil").await;
    assert_refused(invite(&last, "Bo").await, 429, "invitee_swamped");
    invite(&ada, "Bo").await.unwrap();
    server.sql("UPDATE invitations SET sent_at = sent_at - 86400000").await;
    invite(&last, "Bo").await.unwrap();
}

#[tokio::test]
async fn a_request_that_is_sent_again_invites_once() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let body = json!({"game": "four", "seats": ["me", "invite:Bo"]});
    for _ in 0..7 {
        let request = ada.request(Method::POST, "/api/matches").header("Idempotency-Key", "k");
        send(request.json(&body)).await.unwrap();
    }
    assert_eq!(list(&own_list(&bo).await).len(), 1);
}

#[tokio::test]
async fn a_bot_account_is_asked_by_name_while_it_is_connected() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let gear = server.bot_of(&bo, "Gear").await;
    assert_refused(invite(&ada, "gear").await, 422, "bot_away");
    let mut socket = gear.connect().await;
    socket.send(json!({"type": "hello", "token": gear.token, "games": ["four"]})).await;
    socket.next("welcome").await;
    socket.send(json!({"type": "ping"})).await;
    socket.next("pong").await;
    let id = invite(&ada, "gear").await.unwrap();
    assert_eq!(socket.next("invited").await["match"], id);
    gear.tell(&id, "decline", json!({})).await.unwrap();
    ada.tell(&id, "seats", set(1, "invite:GEAR")).await.unwrap();
    assert_eq!(socket.next("invited").await["seat"], 1);
}

#[tokio::test]
async fn the_people_played_with_are_accounts_from_matches_that_started() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let (cy, di) = (server.account("Cy").await, server.account("Di").await);
    let (guest, gear) = (server.player("Guest").await, server.bot_of(&di, "Gear").await);
    for other in [&bo, &bo, &guest, &gear, &cy] {
        other.join(&ada.create("tycoon", &["me", "me", "open"], json!({})).await).await.unwrap();
    }
    di.join(&ada.create("tycoon", &["me", "open", "open"], json!({})).await).await.unwrap();
    assert_eq!(played_with(&ada).await, [("Cy".into(), 1), ("Bo".into(), 2)]);
    assert_eq!(played_with(&bo).await, [("Ada".into(), 2)]);
    assert_eq!(played_with(&di).await, []);
    server.ban("Cy").await;
    bo.post("/players/me/delete", json!({"password": PASSWORD})).await.unwrap();
    assert_eq!(played_with(&ada).await, []);
}
