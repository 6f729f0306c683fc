//! The waiting room, the lobby and rematches.

use futures_util::future::join_all;
use rondel_engine::Record;
use serde_json::{Value, json};

use crate::harness::*;

fn names(summary: &Value) -> Value {
    each(list(&summary["seats"]), "name")
}

#[tokio::test]
async fn the_creator_arranges_the_seats_and_starts_with_those_present() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("tycoon", &["open", "open"], json!({})).await;
    let change = async |change: Value| ada.tell(&id, "seats", change).await;
    let error =
        ada.tell(&id, "start", json!({})).await.refused_as(422, "illegal_command", "2 to 8");
    assert_eq!(error["key"], "seat_count");
    for seat in ["me", "me: Cy ", "bot:steady", "bot:random"] {
        change(json!({"type": "add", "seat": seat})).await.unwrap();
    }
    change(json!({"type": "add", "seat": "bot:wise"})).await.refused_as(400, "bad_request", "wise");
    change(json!({"type": "add", "seat": "me:"})).await.refused_as(400, "bad_request", "name");
    change(json!({"type": "remove", "seat": 5, "holder": null})).await.unwrap();
    change(json!({"type": "remove", "seat": 5, "holder": null})).await.refused_as(
        422,
        "illegal_command",
        "look again",
    );
    change(json!({"type": "add", "seat": "open", "count": 4})).await.refused_as(
        422,
        "illegal_command",
        "look again",
    );
    bo.join(&id).await.unwrap();
    bo.tell(&id, "start", json!({})).await.refused_as(403, "not_your_seat", "creator");
    server.restart().await;
    assert_eq!(names(&bo.summary(&id).await), json!(["Bo", null, "Ada", "Cy", "steady"]));

    for _ in 0..2 {
        ada.tell(&id, "start", json!({})).await.unwrap();
    }
    server.restart().await;
    assert_eq!(names(&bo.summary(&id).await), json!(["Bo", "Ada", "Cy", "steady"]));
    assert_eq!(list(&ada.frame(&id, 2).await["view"]["players"]).len(), 4);
    let late = json!({"type": "add", "seat": "open"});
    ada.tell(&id, "seats", late).await.refused_as(422, "illegal_command", "has started");
    bo.tell(&id, "leave", json!({})).await.refused_as(422, "illegal_command", "has started");

    for (player, seat) in [(&bo, 0), (&ada, 1), (&ada, 2)] {
        player.resign(&id, seat).await.unwrap();
    }
    let record = Record::parse(&ada.record(&id).await.unwrap().to_string()).unwrap();
    record.verify(&server.library).unwrap();
}

#[tokio::test]
async fn a_guest_may_leave_and_come_back_but_not_after_being_removed() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("wager", &["me", "open", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    bo.tell(&id, "leave", json!({})).await.unwrap();
    assert_eq!(bo.get("/players/me/matches").await.unwrap()["matches"], json!([]));
    bo.join(&id).await.unwrap();

    let set = |holder: &Value| json!({"type": "set", "seat": 1, "holder": holder, "to": "bot:two"});
    let unseen = ada.tell(&id, "seats", set(&Value::Null)).await;
    assert_eq!(unseen.refused_as(422, "illegal_command", "")["key"], "seat_changed");
    let removed = async |server: &Server| {
        let mut socket = server.spectator().socket().await;
        socket.send(json!({"type": "enter", "match": id})).await;
        socket.next("room").await["removed"].take()
    };
    assert_eq!(removed(&server).await, Value::Null);
    ada.tell(&id, "seats", set(&bo.id)).await.unwrap();
    server.restart().await;
    assert_eq!(removed(&server).await, json!([bo.id]));
    bo.join(&id).await.refused_as(403, "not_your_seat", "removed");
    bo.tell(&id, "chat", json!({"text": "hey"})).await.refused_as(403, "not_your_seat", "removed");
}

#[tokio::test]
async fn a_join_code_is_taken_in_any_case_and_width() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({"join_code": "Moss42"})).await;
    let join = async |code: &str| bo.tell(&id, "join", json!({"code": code})).await;
    join("moss43").await.refused_as(403, "not_your_seat", "join code");
    assert_eq!(join("mOSS４２").await.unwrap()["seat"], 1);
}

#[tokio::test]
async fn a_watch_does_not_follow_its_seat_into_other_hands() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("wager", &["bot:two", "open", "me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    let mut socket = bo.socket().await;
    socket.watch(&id, 1).await;

    ada.tell(&id, "seats", json!({"type": "remove", "seat": 0, "holder": null})).await.unwrap();
    ada.tell(&id, "start", json!({})).await.unwrap();
    assert_eq!(socket.next("unseated").await["seat"], 1);
    assert_eq!(socket.next("seated").await["seat"], 0);
    let frame = socket.watch(&id, 0).await;
    assert_eq!(json!([frame["seat"], frame["status"]]), json!([0, "playing"]));
    assert!(socket.unread.is_empty(), "{:?}", socket.unread);
}

#[tokio::test]
async fn the_lobby_has_open_tables_and_matches_to_watch_and_says_whose_turn_it_is() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    ada.create("four", &["me", "open"], json!({})).await;
    let id = ada.create("four", &["me", "open"], json!({"listed": true})).await;
    let lobby = async || {
        let pages = ["waiting", "playing"].map(async |status| {
            let page = bo.get(&format!("/matches?status={status}")).await.unwrap();
            each(list(&page["matches"]), "waiting")
        });
        json!(join_all(pages).await)
    };
    assert_eq!(lobby().await, json!([[[]], []]));
    bo.join(&id).await.unwrap();
    assert_eq!(lobby().await, json!([[], [[0]]]));
    ada.play(&id, 0, drop_in(0)).await.unwrap();
    assert_eq!(lobby().await, json!([[], [[1]]]));
    ada.resign(&id, 0).await.unwrap();
    assert_eq!(lobby().await, json!([[], []]));
    bo.get("/matches?status=finished").await.refused_as(400, "bad_request", "status");
}

#[tokio::test]
async fn a_new_name_reaches_the_table() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me:Cy"], json!({})).await;
    let mut socket = server.spectator().socket().await;
    socket.watch(&id, None).await;
    ada.post("/players/me", json!({"name": ""})).await.refused_as(400, "bad_request", "1 to 40");
    assert_eq!(ada.post("/players/me", json!({"name": "Adele"})).await.unwrap()["name"], "Adele");
    assert_eq!(names(&socket.next("frame").await), json!(["Adele", "Cy"]));
    assert_eq!(names(&ada.summary(&id).await), json!(["Adele", "Cy"]));
}

#[tokio::test]
async fn there_is_one_rematch_with_the_same_terms_and_its_seats_are_kept() {
    let server = Server::new().await;
    let [ada, bo, cy] =
        [server.player("Ada").await, server.player("Bo").await, server.player("Cy").await];
    let terms = json!({"options": {"rounds": 7}, "clock": {"ask_seconds": 99}, "join_code": "x"});
    let id = ada.create("wager", &["me", "me:Di", "open", "bot:two"], terms).await;
    bo.tell(&id, "join", json!({"code": "x"})).await.unwrap();
    bo.tell(&id, "rematch", json!({})).await.refused_as(409, "match_not_over", "end");
    for (player, seat) in [(&ada, 0), (&ada, 1), (&bo, 2)] {
        player.resign(&id, seat).await.unwrap();
    }
    let mut socket = ada.socket().await;
    socket.send(json!({"type": "enter", "match": id})).await;
    assert_eq!(socket.next("room").await["rematch"], Value::Null);
    cy.tell(&id, "rematch", json!({})).await.refused_as(403, "not_your_seat", "no seat");

    let called_off = bo.tell(&id, "rematch", json!({})).await.unwrap()["id"].clone();
    assert_eq!(socket.next("room").await["rematch"], called_off);
    bo.tell(called_off.as_str().unwrap(), "cancel", json!({})).await.unwrap();
    assert_eq!(socket.next("room").await["rematch"], Value::Null);

    let asks = join_all((0..5).map(|_| bo.tell(&id, "rematch", json!({})))).await;
    let next = socket.next("room").await["rematch"].clone();
    assert!(asks.into_iter().all(|summary| summary.unwrap()["id"] == next));
    let (last, next) = (ada.summary(&id).await, next.as_str().unwrap());
    let offered = cy.summary(next).await;
    assert_eq!(last["rematch"], next);
    assert_eq!(names(&offered), json!(["Di", "Bo", "two", "Ada"]));
    assert_eq!(each(list(&offered["seats"]), "kept_for"), json!([ada.id, null, null, ada.id]));
    assert!(["options", "clock", "needs_code"].iter().all(|term| offered[term] == last[term]));
    assert_ne!(offered["seed_sha256"], last["seed_sha256"]);
    cy.tell(next, "join", json!({"code": "x"})).await.refused_as(409, "match_full", "kept");

    assert_eq!(ada.tell(&id, "rematch", json!({})).await.unwrap()["status"], "playing");
    assert_eq!(ada.frame(next, 3).await["ask"]["kind"], "stake");
}
