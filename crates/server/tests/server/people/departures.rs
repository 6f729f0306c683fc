//! Nobody is left waiting for a player who has gone.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{PASSWORD, assert_refused, credentials};
use crate::harness::{Client, Server, drop_in, each, list};

fn players(summary: &Value) -> Value {
    each(list(&summary["seats"]), "player")
}

async fn own_matches(player: &Client) -> Value {
    each(list(&player.get("/players/me/matches").await.unwrap()["matches"]), "id")
}

#[tokio::test]
async fn a_table_passes_to_whoever_has_sat_longest() {
    let mut server = Server::new().await;
    let all = join_all(["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name))).await;
    let [ada, bo, cy, di] = &all[..] else { unreachable!() };
    let id = ada.create("tycoon", &["me", "open", "open", "open", "open"], json!({})).await;
    for player in [bo, cy] {
        player.join(&id).await.unwrap();
    }
    // Di gets a lower seat than Cy, but later.
    bo.tell(&id, "leave", Value::Null).await.unwrap();
    assert_eq!(di.join(&id).await.unwrap(), 1);
    let mut socket = cy.socket().await;
    socket.send(json!({"type": "enter", "match": id})).await;
    assert_eq!(socket.next("room").await["host"], ada.id);

    ada.tell(&id, "leave", Value::Null).await.unwrap();
    while socket.next("room").await["host"] != cy.id {}
    server.restart().await;
    ada.join(&id).await.unwrap();
    for player in [ada, di] {
        assert_refused(player.tell(&id, "start", Value::Null).await, 403, "not_creator");
    }
    let bot = json!({"type": "set", "seat": 3, "holder": null, "to": "bot:steady"});
    cy.tell(&id, "seats", bot).await.unwrap();
    cy.tell(&id, "start", Value::Null).await.unwrap();
    let summary = cy.summary(&id).await;
    let facts = json!([summary["status"], summary["creator"], summary["host"]]);
    assert_eq!(facts, json!(["playing", ada.id, cy.id]));
}

#[tokio::test]
async fn a_host_who_is_gone_for_good_passes_the_table_on_or_takes_it_along() {
    let server = Server::new().await;
    let bo = server.player("Bo").await;
    for (route, seat) in
        [("/players/me/delete", "me"), ("/players/me/delete", "open"), ("/sessions/end", "me")]
    {
        let ada = server.player("Ada").await;
        let shared = ada.create("wager", &[seat, "open", "open"], json!({})).await;
        let empty = ada.create("wager", &[seat, "open", "bot:two"], json!({})).await;
        bo.join(&shared).await.unwrap();
        ada.post(route, json!({})).await.unwrap();

        let summary = bo.summary_when(&shared, |it| it["host"] == bo.id).await;
        assert!(!list(&players(&summary)).contains(&ada.id), "{summary}");
        bo.tell(&shared, "cancel", Value::Null).await.unwrap();
        bo.summary_when(&empty, |it| it["status"] == "abandoned").await;
    }
}

#[tokio::test]
async fn the_clock_does_not_wait_for_a_player_who_can_never_come() {
    let server = Server::new().await;
    let bo = server.player("Bo").await;
    for clock in [json!({"ask_seconds": 14 * 86_400}), Value::Null] {
        let ada = server.player("Ada").await;
        let id = ada.create("four", &["me", "open"], json!({"clock": clock})).await;
        bo.join(&id).await.unwrap();
        ada.post("/sessions/end", Value::Null).await.unwrap();
        for seq in [1, 3, 5] {
            bo.summary_when(&id, |it| it["seq"] == seq).await;
            bo.play(&id, 1, drop_in(seq)).await.unwrap();
        }
    }
}

#[tokio::test]
async fn an_account_that_has_only_signed_out_is_waited_for() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let playing = ada.challenge(&bo).await;
    let table = ada.create("wager", &["me", "open", "open"], json!({})).await;
    bo.join(&table).await.unwrap();
    ada.post("/sessions/end", Value::Null).await.unwrap();
    let ada = server.device_of("Ada").await;
    assert_eq!(ada.play(&playing, 0, drop_in(3)).await.unwrap(), 1);
    ada.tell(&table, "start", Value::Null).await.unwrap();
}

#[tokio::test]
async fn a_rematch_keeps_no_seat_for_a_player_who_has_gone() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    bo.resign(&id, 1).await.unwrap();
    let next = ada.tell(&id, "rematch", Value::Null).await.unwrap();
    let next = next["id"].as_str().unwrap();
    assert_eq!(own_matches(&bo).await, json!([next]));

    bo.post("/players/me/delete", json!({})).await.unwrap();
    server.player("Cy").await.join(next).await.unwrap();
}

#[tokio::test]
async fn a_table_is_among_its_hosts_matches_with_or_without_a_seat() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("wager", &["open"; 3], json!({})).await;
    bo.join(&id).await.unwrap();
    assert_eq!(own_matches(&ada).await, json!([id]));
    ada.tell(&id, "leave", Value::Null).await.unwrap();
    assert_eq!((own_matches(&ada).await, own_matches(&bo).await), (json!([]), json!([id])));
}

#[tokio::test]
async fn signing_in_carries_a_guests_seats_over_or_else_leaves_them() {
    let mut server = Server::new().await;
    let ada = server.account("Ada").await;
    let (guest, bo) = (server.player("Guest").await, server.player("Bo").await);
    let playing = guest.create("four", &["me", "open"], json!({})).await;
    let hosted = guest.create("wager", &["me", "open", "open"], json!({})).await;
    let against_self = guest.create("four", &["me", "open"], json!({})).await;
    bo.join(&playing).await.unwrap();
    bo.join(&hosted).await.unwrap();
    ada.join(&against_self).await.unwrap();
    let mut socket = bo.socket().await;
    socket.watch(&playing, 1).await;

    let wrong = json!({"name": "Ada", "password": format!("not {PASSWORD}")});
    assert_refused(guest.post("/sessions", wrong).await, 401, "wrong_credentials");
    assert_eq!(list(&own_matches(&guest).await).len(), 3);
    let device = server.holder_of(&guest.post("/sessions", credentials("Ada")).await.unwrap());
    assert!(!guest.is_signed_in().await);
    socket.frame_when(|frame| frame["seats"][0]["name"] == "Ada").await;

    server.restart().await;
    assert_eq!(own_matches(&device).await, json!([hosted, playing]));
    assert_eq!(players(&bo.summary(&playing).await), json!([ada.id, bo.id]));
    assert_eq!(device.play(&playing, 0, drop_in(3)).await.unwrap(), 1);
    device.tell(&hosted, "start", Value::Null).await.unwrap();
    assert_eq!(bo.summary(&against_self).await["result"]["ranks"], json!([2, 1]));
}

#[tokio::test]
async fn signing_in_takes_nothing_from_another_account_or_a_dead_token() {
    let server = Server::new().await;
    let (_ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let id = bo.create("four", &["me", "me"], json!({})).await;
    bo.post("/sessions", credentials("Ada")).await.unwrap();
    assert_eq!(own_matches(&bo).await, json!([id]));
    bo.post("/sessions/end", Value::Null).await.unwrap();
    bo.post("/sessions", credentials("Ada")).await.unwrap();
}
