//! Creating, joining, listing, and reading a match's past.

use futures_util::future::join_all;
use reqwest::Method;
use rondel_engine::Record;
use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test]
async fn twenty_race_for_four_seats_and_four_sit() {
    let server = Server::new().await;
    let players = join_all((0..20).map(|_| server.player("Guest"))).await;
    let id = players[0].create("tycoon", &["open"; 4], json!({})).await;
    let joins = join_all(players.iter().map(|player| player.join(&id))).await;
    let summary = players[0].summary(&id).await;
    let mut seated = 0;
    for (player, join) in players.iter().zip(joins) {
        if let Ok(seat) = &join {
            assert_eq!(summary["seats"][seat.as_u64().unwrap() as usize]["player"], player.id);
            assert_eq!(player.join(&id).await.unwrap(), *seat);
            seated += 1;
        } else {
            join.refused_as(409, "match_full", "taken");
        }
    }
    assert_eq!((seated, &summary["status"]), (4, &json!("playing")));
}

#[tokio::test]
async fn a_join_code_seats_only_those_who_give_it() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({"join_code": "plum"})).await;
    let summary = bo.summary(&id).await;
    assert!(summary["needs_code"] == true && !summary.to_string().contains("plum"));
    bo.join(&id).await.refused_as(403, "not_your_seat", "join code");
    bo.tell(&id, "join", json!({"code": "pear"})).await.refused_as(403, "not_your_seat", "code");
    assert_eq!(bo.tell(&id, "join", json!({"code": "plum"})).await.unwrap(), json!({"seat": 1}));
}

#[tokio::test]
async fn only_its_creator_cancels_a_match_and_only_before_the_start() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    ada.resign(&id, 0).await.refused_as(422, "illegal_command", "not started");
    ada.answer(&id, 0, 0, drop_in(0)).await.refused_as(409, "stale_ask", "");
    bo.tell(&id, "cancel", json!({})).await.refused_as(403, "not_your_seat", "creator");
    ada.tell(&id, "cancel", json!({})).await.unwrap();
    assert_eq!(bo.frame(&id, None).await["status"], "abandoned");
    bo.join(&id).await.refused_as(409, "match_over", "abandoned");

    let id = ada.create("four", &["me", "me"], json!({})).await;
    ada.tell(&id, "cancel", json!({})).await.refused_as(422, "illegal_command", "has started");
}

#[tokio::test]
async fn an_idempotency_key_creates_one_match() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let create = |player: &Client, game: &str| {
        let request = player.request(Method::POST, "/api/matches").header("Idempotency-Key", "k");
        send(request.json(&json!({"game": game, "seats": ["me", "open"]})))
    };
    let twins = join_all((0..8).map(|_| create(&ada, "four"))).await;
    server.restart().await;
    let id = create(&ada, "four").await.unwrap()["id"].clone();
    assert!(twins.into_iter().all(|twin| twin.unwrap()["id"] == id));
    assert_eq!(list(&ada.get("/players/me/matches").await.unwrap()["matches"]).len(), 1);
    create(&ada, "tycoon").await.refused_as(400, "bad_request", "another request");
    assert_ne!(create(&bo, "four").await.unwrap()["id"], id);
}

#[tokio::test]
async fn only_listed_matches_are_listed_newest_first_in_pages() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut listed = Vec::new();
    for nth in 0..60 {
        let id = ada.create("four", &["me", "open"], json!({"listed": nth >= 5})).await;
        listed.extend((nth >= 5).then_some(id));
    }
    listed.reverse();
    let first = server.spectator().get("/matches").await.unwrap();
    let second = ada.get(&format!("/matches?before={}", first["next"])).await.unwrap();
    assert_eq!(each(list(&first["matches"]), "id"), json!(listed[..50]));
    assert_eq!(each(list(&second["matches"]), "id"), json!(listed[50..]));
    assert_eq!(second["next"], Value::Null);
}

#[tokio::test]
async fn one_person_among_bots_is_untimed_unless_they_ask() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let clock = async |seats| {
        ada.post("/matches", json!({"game": "four", "seats": seats})).await.unwrap()["clock"]
            .clone()
    };
    assert_eq!(clock(["me", "bot:random"]).await, Value::Null);
    assert_eq!(clock(["me", "open"]).await, json!({"ask_seconds": 60, "bank_seconds": 300}));
}

#[tokio::test]
async fn a_match_of_bots_plays_unwatched_and_its_past_can_be_read_and_verified() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let options = json!({"options": {"max_rounds": 30}});
    let id = ada.create("tycoon", &["bot:steady"; 4], options).await;
    let summary = ada.summary_when(&id, |summary| summary["status"] == "finished").await;

    let frames = server.spectator().history(&id, None).await;
    let seq = summary["seq"].as_u64().unwrap();
    assert!(seq > 200, "the history should take several pages");
    assert_eq!(each(&frames, "seq"), (0..=seq).collect::<Value>());
    assert_eq!(frames.last().unwrap()["result"], summary["result"]);

    let record = Record::parse(&ada.record(&id).await.unwrap().to_string()).unwrap();
    record.verify(&server.library).unwrap();
    assert_eq!(summary["seed_sha256"], record.seed_sha256);
    assert!(record.entries.iter().all(|entry| entry.author.as_deref() == Some("bot")));
    assert_eq!(list(&ada.get(&format!("/matches/{id}/board")).await.unwrap()["squares"]).len(), 40);
}

#[tokio::test]
async fn the_journal_keeps_the_parsed_command_and_not_the_clients_bytes() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let body = r#"{"seat": 0, "ask": 0, "command": { "column" : 3, "type" : "dr\u006fp" }}"#;
    let request = ada.request(Method::POST, &format!("/api/matches/{id}/commands"));
    send(request.body(body)).await.unwrap();
    let stored: Vec<String> = server.database.column("SELECT command FROM journal").await;
    assert_eq!(stored, [r#"{"type":"drop","column":3}"#]);
    assert_eq!(ada.answer(&id, 0, 0, drop_in(3)).await.unwrap(), 1);
}

#[tokio::test]
async fn nothing_that_a_rival_or_spectator_can_fetch_depends_on_a_secret() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let mut sights = Vec::new();
    for (die, stake) in [(2, 5), (6, 77)] {
        let id =
            ada.create("wager", &["me", "open"], json!({"practice": {"dice": [die, 3]}})).await;
        bo.join(&id).await.unwrap();
        ada.play(&id, 0, json!(stake)).await.unwrap();
        assert_eq!(ada.history(&id, 0).await[0]["events"], json!([{"dealt": die}]));

        let mut socket = bo.socket().await;
        socket.send(json!({"type": "watch", "match": id, "seat": 1, "since": -1})).await;
        let mut summary = bo.summary(&id).await;
        for differs in ["seed_sha256", "created_at", "started_at"] {
            summary[differs] = Value::Null;
        }
        let frames =
            [bo.frame(&id, 1).await, bo.frame(&id, None).await, socket.next("frame").await];
        assert!(frames.iter().all(|frame| frame["practice"] == true));
        let all = json!([summary, frames, bo.history(&id, 1).await, bo.history(&id, None).await]);
        sights.push(all.to_string().replace(&id, "ID"));
        bo.try_frame(&id, 0).await.refused_as(403, "not_your_seat", "");
        bo.get(&format!("/matches/{id}/frames?seat=0")).await.refused_as(403, "not_your_seat", "");
        bo.record(&id).await.refused_as(409, "match_not_over", "secret");
    }
    assert_eq!(sights[0], sights[1]);
}

#[tokio::test]
async fn sealed_answers_sent_together_all_count() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 4], json!({"options": {"rounds": 10}})).await;
    for round in 0..10 {
        let acks =
            join_all((0..4).map(|seat| ada.answer(&id, seat, round * 4, json!(seat + 1)))).await;
        let mut seqs: Vec<u64> = acks.into_iter().map(Result::unwrap).collect();
        seqs.sort();
        assert_eq!(seqs, [1, 2, 3, 4].map(|nth| round * 4 + nth));
    }
    let last = ada.frame(&id, None).await;
    assert_eq!(last["view"]["scores"], json!([10, 20, 30, 40]));
    assert_eq!(last["result"]["ranks"], json!([4, 3, 2, 1]));
}
