//! A host changes a table's game, board, options and clock.

use rondel_engine::Record;
use serde_json::{Value, json};

use crate::harness::*;

async fn names(viewer: &Client, id: &str) -> Value {
    each(list(&viewer.summary(id).await["seats"]), "name")
}

#[tokio::test]
async fn a_table_changes_its_game_and_clock_and_keeps_its_link_code_and_people() {
    let mut server = Server::new().await;
    let [ada, bo, cy] =
        [server.player("Ada").await, server.player("Bo").await, server.player("Cy").await];
    let first = json!({"join_code": "x", "options": {"rounds": 7}, "practice": {"dice": [1]}});
    let id = ada.create("wager", &["me", "bot:two", "open", "open"], first).await;
    bo.tell(&id, "join", json!({"code": "x"})).await.unwrap();
    let change = async |terms: Value| ada.tell(&id, "terms", terms).await;

    change(json!({"clock": {"ask_seconds": 99}})).await.unwrap();
    let summary = bo.summary(&id).await;
    assert_eq!(json!([summary["options"]["rounds"], summary["practice"]]), json!([7, true]));

    change(json!({"game": "tycoon", "options": {"max_rounds": 9}})).await.unwrap();
    server.restart().await;
    let summary = bo.summary(&id).await;
    assert_eq!(summary["clock"], json!({"ask_seconds": 99, "bank_seconds": 0}));
    assert_eq!(json!([summary["board"]["id"], summary["practice"]]), json!(["classic", false]));
    assert_eq!(names(&bo, &id).await, json!(["Ada", "steady", "Bo", null]));
    cy.join(&id).await.refused_as(403, "not_your_seat", "join code");
    cy.tell(&id, "join", json!({"code": "x"})).await.unwrap();
    change(json!({"game": "four"})).await.refused_as(422, "illegal_command", "has started");

    for (player, seat) in [(&ada, 0), (&bo, 2), (&cy, 3)] {
        player.resign(&id, seat).await.unwrap();
    }
    let record = ada.record(&id).await.unwrap();
    assert_eq!(json!([record["game"], record["options"]["max_rounds"]]), json!(["tycoon", 9]));
    Record::parse(&record.to_string()).unwrap().verify(&server.library).unwrap();
}

#[tokio::test]
async fn a_smaller_game_drops_bots_and_open_seats_but_never_a_person() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let to_four = async |id: &str| ada.tell(id, "terms", json!({"game": "four"})).await;

    let roomy = ada.create("tycoon", &["bot:steady", "me", "open", "open"], json!({})).await;
    to_four(&roomy).await.unwrap();
    assert_eq!(names(&ada, &roomy).await, json!(["Ada", null]));
    assert_eq!(ada.summary(&roomy).await["started_at"], Value::Null);

    let pair = ada.create("tycoon", &["me", "open", "open"], json!({})).await;
    bo.join(&pair).await.unwrap();
    to_four(&pair).await.unwrap();
    assert_eq!(ada.play(&pair, 0, drop_in(3)).await.unwrap(), 1);
    assert!(ada.summary(&pair).await["started_at"].is_i64());

    let crowd = ada.create("tycoon", &["me", "me:Di", "open", "open"], json!({})).await;
    bo.join(&crowd).await.unwrap();
    let before = ada.summary(&crowd).await;
    assert_eq!(to_four(&crowd).await.refused_as(422, "illegal_command", "")["key"], "seat_count");
    assert_eq!(ada.summary(&crowd).await, before);
}

#[tokio::test]
async fn a_program_is_not_made_to_play_another_game() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let cog = server.register(json!({"name": "Cog", "bot": true})).await;
    let id = ada.create("tycoon", &["me", "open", "open"], json!({})).await;
    cog.join(&id).await.unwrap();
    ada.tell(&id, "terms", json!({"game": "tycoon", "clock": null})).await.unwrap();
    assert_eq!(names(&ada, &id).await, json!(["Ada", "Cog", null]));
    ada.tell(&id, "terms", json!({"game": "isle"})).await.unwrap();
    assert_eq!(names(&ada, &id).await, json!(["Ada", null, null]));
}

#[tokio::test]
async fn only_the_host_of_an_unrated_table_changes_it_and_only_to_sound_terms() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.player("Bo").await);
    let id = ada.create("tycoon", &["me", "open", "open", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    let before = ada.summary(&id).await;
    bo.tell(&id, "terms", json!({"game": "isle"})).await.refused_as(403, "not_your_seat", "host");
    for (terms, status, code, cause) in [
        (json!({"game": "chess"}), 400, "bad_request", "no game"),
        (json!({"board": "moon"}), 400, "bad_request", "no board"),
        (json!({"clock": {"ask_seconds": 0}}), 400, "bad_request", "ask_seconds"),
        (json!({"options": {"gravity": 1}}), 400, "bad_request", "gravity"),
        (json!({"options": {"dealt_deeds": 8}}), 422, "illegal_command", "0 to 7"),
    ] {
        ada.tell(&id, "terms", terms).await.refused_as(status, code, cause);
    }
    assert_eq!(ada.summary(&id).await, before);

    let rated = json!({"rated": true, "clock": {"ask_seconds": 600}});
    let id = ada.create("four", &["me", "open"], rated).await;
    let faster = ada.tell(&id, "terms", json!({"clock": {"ask_seconds": 1}})).await;
    assert_eq!(faster.refused_as(422, "illegal_command", "rated")["key"], "rated_terms");
}

#[tokio::test]
async fn another_node_starts_the_table_on_its_new_terms() {
    let (first, second) = Server::pair().await;
    let (ada, bo) = (first.player("Ada").await, second.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    let mut socket = bo.socket().await;
    socket.watch(&id, None).await;
    ada.tell(&id, "terms", json!({"game": "tycoon", "clock": {"ask_seconds": 99}})).await.unwrap();
    assert!(socket.next("frame").await["seats"].is_array());
    bo.join(&id).await.unwrap();
    let frame = bo.frame(&id, 1).await;
    assert_eq!(
        json!([list(&frame["view"]["players"]).len(), list(&frame["clocks"]).len()]),
        json!([2, 1])
    );
    ada.resign(&id, 0).await.unwrap();
    let record = Record::parse(&bo.record(&id).await.unwrap().to_string()).unwrap();
    record.verify(&second.library).unwrap();
}

#[tokio::test]
async fn a_game_tells_how_far_its_options_go_at_a_table_of_that_size() {
    let server = Server::new().await;
    let limits = async |query: &str| server.spectator().get(&format!("/games/{query}")).await;
    for (query, maximum) in [
        ("tycoon/limits?seats=2", json!({})),
        ("tycoon/limits?seats=4", json!({"dealt_deeds": 7})),
        ("tycoon/limits?seats=8&board=classic", json!({"dealt_deeds": 3})),
        ("four/limits?seats=2", json!({})),
    ] {
        assert_eq!(limits(query).await.unwrap()["maximum"], maximum, "{query}");
    }
    limits("tycoon/limits?seats=9").await.refused_as(400, "bad_request", "seats");
    limits("chess/limits?seats=2").await.refused_as(404, "not_found", "chess");
}
