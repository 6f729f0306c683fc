//! A new match from a position of one that has ended.

use reqwest::Method;
use rondel_engine::Record;
use rondel_server::admin::{Admin, PruneTarget};
use rondel_store::Store;
use serde_json::{Value, json};

use crate::harness::*;

async fn play_on(player: &Client, id: &str, entry: u32, seats: &[&str]) -> String {
    let body = json!({"entry": entry, "seats": seats, "bot_pace_ms": 0});
    player.tell(id, "play-on", body).await.unwrap()["id"].as_str().unwrap().to_owned()
}

async fn verified_record(server: &Server, id: &str) -> Value {
    let record = server.spectator().record(id).await.unwrap();
    Record::parse(&record.to_string()).unwrap().verify(&server.library).unwrap();
    record
}

/// Four in a row, alone, in which the third move is taken back and seat 0 wins at entry 9.
async fn won_at_four(player: &Client) -> String {
    let id = player.create("four", &["me", "me:Di"], json!({})).await;
    for (seq, column) in [0, 1, 5].into_iter().enumerate() {
        player.play(&id, seq as u8 % 2, drop_in(column)).await.unwrap();
    }
    player.tell(&id, "takeback", json!({"seat": 0, "seq": 3, "wanted": true})).await.unwrap();
    for seat in [0, 1, 0, 1, 0] {
        player.play(&id, seat, drop_in(seat)).await.unwrap();
    }
    id
}

#[tokio::test]
async fn a_stranger_plays_on_with_a_friend_and_the_match_outlives_the_first() {
    let mut server = Server::new().await;
    let [ada, bo, cy] =
        [server.player("Ada").await, server.player("Bo").await, server.player("Cy").await];
    let first = won_at_four(&ada).await;
    let then = bo.history(&first, None).await.remove(6);
    let body = json!({"entry": 6, "seats": ["open", "me"], "listed": true});
    let path = format!("/api/matches/{first}/play-on");
    let create =
        || send(bo.request(Method::POST, &path).header("Idempotency-Key", "k").json(&body));
    let created = create().await.unwrap();
    let id = created["id"].as_str().unwrap();
    assert_eq!(json!([created["played_on_from"], created["seq"]]), json!([6, 0]));
    assert_eq!(bo.get("/matches").await.unwrap()["matches"], json!([created]));

    let store = Store::visit(server.database.url()).await.unwrap();
    let admin = Admin { store, library: server.library.clone() };
    admin.prune(PruneTarget::One(first.parse().unwrap()), false, drop).await.unwrap();
    admin.store.close().await;
    server.restart().await;
    bo.get(&format!("/matches/{first}")).await.refused_as(404, "not_found", "");
    assert_eq!(create().await.unwrap()["id"], id);
    let mut socket = bo.socket().await;
    socket.watch(id, None).await;
    cy.join(id).await.unwrap();
    let opening = socket.frame_when(|it| it["status"] == "playing").await;
    assert_eq!(json!([opening["view"], opening["events"]]), json!([then["view"], []]));

    let take_back = async |player: &Client, seat: u8, seq: u32| {
        player.tell(id, "takeback", json!({"seat": seat, "seq": seq, "wanted": true})).await
    };
    take_back(&bo, 1, 0).await.refused_as(422, "illegal_command", "no move to take back");
    assert_eq!(cy.answer(id, 0, 0, drop_in(6)).await.unwrap(), 1);
    take_back(&cy, 0, 1).await.unwrap();
    take_back(&bo, 1, 1).await.unwrap();
    server.restart().await;
    assert_eq!(bo.frame(id, None).await["view"], then["view"]);
    for (player, seat) in [(&cy, 0), (&bo, 1), (&cy, 0)] {
        player.play(id, seat, drop_in(seat)).await.unwrap();
    }
    assert_eq!(bo.history(id, None).await.len(), 6);
    let record = verified_record(&server, id).await;
    assert_eq!(record["ranks"], json!([1, 2]));
    assert_eq!(list(&record["practice"]["prologue"]["parts"][0]["inputs"]).len(), 4);
    assert!(["Ada", "Di", &first].iter().all(|it| !record.to_string().contains(it)), "{record}");

    let third = play_on(&ada, id, 4, &["me", "me"]).await;
    ada.play(&third, 0, drop_in(0)).await.unwrap();
    assert_eq!(verified_record(&server, &third).await["ranks"], json!([1, 2]));
}

#[tokio::test]
async fn only_a_position_that_is_public_and_still_open_can_be_played_on() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let (won, running) = (won_at_four(&ada).await, ada.create("four", &["me"; 2], json!({})).await);
    let cancelled = ada.create("four", &["me", "open"], json!({})).await;
    ada.tell(&cancelled, "cancel", json!({})).await.unwrap();
    for (id, entry, status, code, cause) in [
        (&running, 0, 409, "match_not_over", "must end first"),
        (&cancelled, 0, 422, "illegal_command", "has not started"),
        (&won, 9, 422, "illegal_command", "is over at entry 9"),
        (&won, 10, 400, "bad_request", "entry must be 0 to 9"),
    ] {
        let body = json!({"entry": entry, "seats": ["me", "me"]});
        ada.tell(id, "play-on", body).await.refused_as(status, code, cause);
        let seats = ada.get(&format!("/matches/{id}/play-on?entry={entry}")).await;
        seats.refused_as(status, code, cause);
    }
    let alone = ada.tell(&won, "play-on", json!({"entry": 1, "seats": ["me"]})).await;
    alone.refused_as(400, "bad_request", "has 2 seats, not 1");
    let forged = json!({"game": "four", "seats": ["me", "me"], "practice": {"prologue": {}}});
    ada.post("/matches", forged).await.refused_as(400, "bad_request", "prologue");

    server.sql("UPDATE progress SET seq = 30000 WHERE match_number = 1").await;
    let far = ada.tell(&won, "play-on", json!({"entry": 20_001, "seats": ["me", "me"]})).await;
    far.refused_as(413, "too_large", "at most 20000 entries");
}

#[tokio::test]
async fn the_table_and_its_rematch_keep_the_position_and_await_nobody_who_is_out() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let terms = json!({"options": {"max_rounds": 9}, "practice": {"dice": [1, 2]}});
    let first = ada.create("tycoon", &["me"; 4], terms).await;
    for seat in [1, 2, 3] {
        ada.resign(&first, seat).await.unwrap();
    }
    let seats = bo.get(&format!("/matches/{first}/play-on?entry=1")).await.unwrap();
    assert_eq!(seats, json!({"out": [1]}));
    let late = json!({"entry": 1, "seats": ["open", "me", "open", "open"]});
    ada.tell(&first, "play-on", late).await.refused_as(400, "bad_request", "seat 1 is already out");

    let id = play_on(&ada, &first, 1, &["me", "open", "open", "me"]).await;
    for (route, body, key) in [
        ("terms", json!({"game": "isle"}), "play_on_terms"),
        ("terms", json!({"board": "classic"}), "play_on_terms"),
        ("terms", json!({"options": {}}), "play_on_terms"),
        ("seats", json!({"type": "add", "seat": "open"}), "play_on_seats"),
        ("seats", json!({"type": "remove", "seat": 1, "holder": null}), "play_on_seats"),
        ("seats", json!({"type": "set", "seat": 1, "holder": null, "to": "open"}), "play_on_seats"),
        ("start", json!({}), "play_on_seats"),
    ] {
        let refusal = ada.tell(&id, route, body).await.refused_as(422, "illegal_command", "keeps");
        assert_eq!(refusal["key"], key);
    }
    ada.tell(&id, "terms", json!({"clock": null})).await.unwrap();
    assert_eq!(bo.join(&id).await.unwrap(), 2);

    let then = ada.history(&first, 0).await.remove(1);
    let play_out = async |id: &str| {
        let outs = each(list(&ada.summary(id).await["seats"]), "out");
        assert_eq!(outs, json!([false, true, false, false]));
        assert_eq!(ada.frame(id, 0).await["view"], then["view"]);
        bo.resign(id, 2).await.unwrap();
        ada.resign(id, 3).await.unwrap();
        verified_record(&server, id).await
    };
    let record = play_out(&id).await;
    let practice = &record["practice"];
    let part = &practice["prologue"]["parts"][0];
    assert_eq!(json!([practice["dice"], part["dice"], part["redraw"]]), json!([[], [1, 2], 0]));

    ada.tell(&id, "rematch", json!({})).await.unwrap();
    let rematch = bo.tell(&id, "rematch", json!({})).await.unwrap();
    let again = play_out(rematch["id"].as_str().unwrap()).await;
    assert_eq!([&again["practice"], &again["options"]], [&record["practice"], &record["options"]]);
    assert_ne!(again["seed"], record["seed"]);
    assert_ne!(again["opening"], record["opening"], "the decks are in a new order");
}
