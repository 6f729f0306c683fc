use std::time::Duration;

use futures_util::future::join_all;
use rondel_server::Timing;
use rondel_testbed::Database;
use serde_json::{Value, json};

use super::assert_refused;
use crate::harness::{Client, Refusable, Refused, Server, each, eventually, list};

const HOUR: Duration = Duration::from_secs(3600);

/// Nothing lapses or is offered unless a test ages the tickets.
fn timing() -> Timing {
    Timing { ticket: HOUR, bots_offered: HOUR, ..Timing::default() }
}

async fn age(server: &Server, column: &str) {
    server.sql(&format!("UPDATE tickets SET {column} = {column} - {}", HOUR.as_millis())).await;
}

async fn try_poll(player: &Client, more: Value) -> Result<Value, Refused> {
    let mut body = json!({"ticket": "t", "game": "wager"});
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    player.post("/quick", body).await
}

async fn poll(player: &Client, more: Value) -> Value {
    try_poll(player, more).await.unwrap()
}

async fn waits(player: &Client, more: Value) {
    assert_eq!(poll(player, more).await["status"], "waiting");
}

async fn cancel(player: &Client) -> Value {
    player.post("/quick/cancel", json!({"ticket": "t"})).await.unwrap()
}

/// The summary of the match that this poll must give, in which the seat must be the player's.
async fn matched(player: &Client, more: Value) -> Value {
    let reply = poll(player, more).await;
    let summary = player.summary(reply["match"].as_str().expect("it is matched")).await;
    assert_eq!(summary["seats"][reply["seat"].as_u64().unwrap() as usize]["player"], player.id);
    summary
}

#[tokio::test]
async fn two_who_wait_get_one_match_and_the_same_answer_ever_after() {
    let mut server = Server::with(timing()).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    waits(&ada, json!({})).await;
    server.restart().await;
    let mut socket = ada.socket().await;
    let summary = matched(&bo, json!({})).await;
    assert_eq!((&summary["status"], &summary["rated"]), (&json!("playing"), &json!(false)));
    assert_eq!(summary["clock"]["ask_seconds"], 60);
    assert_eq!(socket.next("seated").await["match"], summary["id"]);
    assert_eq!(cancel(&ada).await["match"], summary["id"]);
    for player in [&ada, &bo] {
        assert_eq!(matched(player, json!({})).await["id"], summary["id"]);
    }
    assert_eq!(server.database.number("SELECT count(*) FROM matches").await, 1);
}

#[tokio::test]
async fn a_crowd_through_two_nodes_is_matched_once_each() {
    let one = Server::on(Database::postgres().await, timing()).await;
    let two = one.sibling().await;
    let crowd = join_all([&one, &two].repeat(9).into_iter().map(|it| it.player("Guest"))).await;
    let wait = |player| {
        eventually(move || async move {
            Some(poll(player, json!({"seats": 3})).await).filter(|it| it["status"] == "matched")
        })
    };
    let replies = join_all(crowd.iter().map(wait)).await;
    for (player, reply) in crowd.iter().zip(replies) {
        let seat = json!({"match": reply["match"], "seat": reply["seat"]});
        assert_eq!(player.socket().await.welcome["seats"], json!([seat]));
    }
    assert_eq!(one.database.number("SELECT count(*) FROM matches").await, 6);
}

#[tokio::test]
async fn a_cancelled_or_lapsed_ticket_is_not_matched() {
    let server = Server::with(timing()).await;
    let players = join_all(["Ada", "Bo", "Di", "Ed"].map(|name| server.player(name))).await;
    let [ada, bo, di, ed] = &players[..] else { unreachable!() };
    waits(ada, json!({})).await;
    // Bo's cancellation overtakes his first poll.
    for player in [ada, bo] {
        assert_eq!(cancel(player).await, json!({"status": "cancelled"}));
        assert_eq!(poll(player, json!({})).await, json!({"status": "cancelled"}));
    }
    waits(di, json!({})).await;
    age(&server, "polled_at").await;
    waits(ed, json!({})).await;
    assert_eq!(matched(di, json!({})).await["id"], matched(ed, json!({})).await["id"]);
}

#[tokio::test]
async fn polling_keeps_a_ticket_and_its_place() {
    let server = Server::with(timing()).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    waits(&ada, json!({})).await;
    for half_hours in 1..=3 {
        server
            .sql("UPDATE tickets SET since = since - 1800000, polled_at = polled_at - 1800000")
            .await;
        assert!(poll(&ada, json!({})).await["waited_ms"].as_u64() >= Some(half_hours * 1_800_000));
    }
    matched(&bo, json!({})).await;
}

#[tokio::test]
async fn only_those_who_suit_each_other_are_matched() {
    let server = Server::with(timing()).await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let (cog, guest) = (server.bot_of(&ada, "Cog").await, server.player("Di").await);
    assert_refused(try_poll(&guest, json!({"rated": true})).await, 403, "rated_guest");
    waits(&ada, json!({"rated": true})).await;
    waits(&cog, json!({"rated": true})).await;
    waits(&guest, json!({"people_only": true})).await;
    waits(&guest, json!({"ticket": "u", "people_only": true})).await;
    waits(&cog, json!({"ticket": "u"})).await;
    waits(&bo, json!({"ticket": "u", "seats": 3})).await;
    waits(&bo, json!({"ticket": "v", "game": "four"})).await;

    let first = matched(&bo, json!({"rated": true, "people_only": true})).await;
    assert_eq!(matched(&ada, json!({"rated": true})).await["id"], first["id"]);
    let second = matched(&bo, json!({"ticket": "w", "rated": true})).await;
    assert_eq!(matched(&cog, json!({"rated": true})).await["id"], second["id"]);
    assert_eq!(each([&first, &second], "rated"), json!([true, true]));
    server.ban("Di").await;
    waits(&ada, json!({"ticket": "u", "people_only": true})).await;
}

#[tokio::test]
async fn server_bots_fill_the_table_once_they_are_offered_and_accepted() {
    let server = Server::with(timing()).await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let di = server.player("Di").await;
    let accept = json!({"seats": 4, "accept_bots": true});
    assert_eq!(poll(&ada, accept.clone()).await["bots_offered"], false);
    waits(&bo, json!({"seats": 4})).await;
    waits(&di, json!({"seats": 4, "people_only": true})).await;
    for player in [&ada, &bo] {
        waits(player, json!({"ticket": "r", "seats": 3, "rated": true})).await;
    }
    age(&server, "since").await;
    assert_eq!(poll(&ada, json!({"seats": 4})).await["bots_offered"], true);

    let bots =
        |summary: &Value| list(&summary["seats"]).iter().filter(|it| it["bot"].is_string()).count();
    let summary = matched(&ada, accept).await;
    assert_eq!(bots(&summary), 2);
    assert_eq!(matched(&bo, json!({"seats": 4})).await["id"], summary["id"]);
    waits(&di, json!({"seats": 4, "people_only": true})).await;

    let accept = json!({"ticket": "r", "seats": 3, "rated": true, "accept_bots": true});
    let alone = matched(&ada, accept).await;
    assert_eq!((bots(&alone), &alone["rated"], &alone["clock"]), (2, &json!(false), &Value::Null));
    waits(&bo, json!({"ticket": "r", "seats": 3, "rated": true})).await;
}

#[tokio::test]
async fn bad_requests_are_refused_by_cause() {
    let server = Server::with(timing()).await;
    let ada = server.player("Ada").await;
    waits(&ada, json!({})).await;
    for (more, cause) in [
        (json!({"game": "chess"}), "no game"),
        (json!({"seats": 5}), "seats must be 2 to 4"),
        (json!({"ticket": ""}), "length of ticket"),
        (json!({"seats": 3}), "another request"),
    ] {
        try_poll(&ada, more).await.refused_as(400, "bad_request", cause);
    }
    for ticket in 1..8 {
        waits(&ada, json!({"ticket": ticket.to_string()})).await;
    }
    assert_refused(try_poll(&ada, json!({"ticket": "8"})).await, 429, "too_many_tickets");
    cancel(&ada).await;
    waits(&ada, json!({"ticket": "8"})).await;
}

#[tokio::test]
async fn a_player_at_the_quota_of_matches_cannot_wait_for_another() {
    let mut server = Server::with(timing()).await;
    server.settings.allowances.live_matches = 1;
    server.restart().await;
    let ada = server.player("Ada").await;
    ada.create("four", &["me", "open"], json!({})).await;
    assert_refused(try_poll(&ada, json!({})).await, 429, "live_matches");
}

#[tokio::test]
async fn a_rated_ticket_is_matched_only_just_after_a_poll() {
    let server = Server::with(timing()).await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    waits(&ada, json!({"rated": true})).await;
    server.sql("UPDATE tickets SET polled_at = polled_at - 1800000").await;
    waits(&bo, json!({"rated": true})).await;
    matched(&ada, json!({"rated": true})).await;
}

#[tokio::test]
async fn nobody_loses_a_rated_match_of_which_they_were_never_told() {
    for (is_told, status, changes) in [(false, "abandoned", 0), (true, "finished", 2)] {
        let mut server = Server::with(timing()).await;
        let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
        let wish = json!({"game": "four", "rated": true});
        waits(&ada, wish.clone()).await;
        let summary = matched(&bo, wish.clone()).await;
        let id = summary["id"].as_str().unwrap();
        if is_told {
            matched(&ada, wish).await;
        }
        server.kill().await;
        server.sql("UPDATE matches SET ask_seconds = 1, bank_seconds = 0").await;
        server.start().await;
        bo.frame(id, None).await;
        let ended = bo.summary_when(id, |it| it["status"] != "playing").await;
        let found = ended["rating_changes"].as_array().map_or(0, Vec::len);
        assert_eq!((ended["status"].as_str().unwrap(), found), (status, changes));
    }
}

#[tokio::test]
async fn near_ratings_meet_first_and_far_ones_after_a_wait_on_any_node() {
    let timing = Timing { any_rating: HOUR, ..timing() };
    let first = Server::on(Database::postgres().await, timing).await;
    let second = first.sibling().await;
    let mut players = Vec::new();
    for (name, rating) in [("Ada", 2600), ("Bo", 1380), ("Cy", 1560), ("Di", 0)] {
        players.push(first.account(name).await);
        // Di's rating is at another game, so she counts as a newcomer.
        let game = if name == "Di" { "four" } else { "wager" };
        let rate = format!(
            "INSERT INTO ratings SELECT id, '{game}', {rating}, 90, 9, 4, TRUE
             FROM players WHERE name = '{name}'"
        );
        first.sql(&rate).await;
    }
    let [ada, bo, cy, di] = &players[..] else { unreachable!() };
    let rated = || json!({"rated": true});
    for player in [ada, &second.serving(bo), cy] {
        waits(player, rated()).await;
    }
    let near = matched(&second.serving(di), rated()).await;
    assert_eq!(matched(cy, rated()).await["id"], near["id"]);
    waits(ada, rated()).await;
    age(&first, "since").await;
    let far = matched(ada, rated()).await;
    assert_eq!(matched(&second.serving(bo), rated()).await["id"], far["id"]);
}
