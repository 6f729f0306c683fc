//! Rates by address and by player, and whose address a request has.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

/// A server on which these rates allow so many, and no more for an hour.
pub(crate) async fn strict(bursts: &[(&str, u32)]) -> Server {
    let mut server = Server::new().await;
    for (key, burst) in bursts {
        let rate = server.settings.allowances.rates.iter_mut().find(|it| it.key == *key).unwrap();
        (rate.burst, rate.every) = (*burst, Duration::from_secs(3600));
    }
    server.restart().await;
    server
}

#[track_caller]
pub(crate) fn limited<T: std::fmt::Debug>(reply: Result<T, Refused>, key: &str) {
    let error = reply.refused_as(429, "rate_limited", "the limit is");
    assert_eq!(error["key"], key);
    assert!(error["params"]["retry_after"].as_u64().unwrap() >= 1);
}

pub(crate) async fn post_from(
    client: &Client,
    forwarded_for: &str,
    path: &str,
    body: Value,
) -> Result<Value, Refused> {
    let request = client.request(Method::POST, &format!("/api{path}"));
    send(request.header("X-Forwarded-For", forwarded_for).json(&body)).await
}

async fn guest_from(server: &Server, forwarded_for: &str) -> Result<Value, Refused> {
    post_from(&server.spectator(), forwarded_for, "/players", json!({"name": "Ada"})).await
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    let mut server = strict(&[("sign_up_address_rate", 1)]).await;
    guest_from(&server, "192.0.2.1").await.unwrap();
    limited(guest_from(&server, "192.0.2.2").await, "sign_up_address_rate");

    server.settings.trusted_proxies = "127.0.0.1,10.0.0.0/8".parse().unwrap();
    server.restart().await;
    for fresh in ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1"] {
        guest_from(&server, fresh).await.unwrap();
    }
    for used in ["192.0.2.3, 192.0.2.1", "192.0.2.1, 10.0.0.7", "2001:db8::2"] {
        limited(guest_from(&server, used).await, "sign_up_address_rate");
    }
}

#[tokio::test]
async fn a_refusal_says_how_long_to_wait_and_spares_the_page_and_the_probes() {
    let visitor = &strict(&[("request_address_rate", 1)]).await;
    let get = async |path| visitor.spectator().request(Method::GET, path).send().await.unwrap();
    assert_eq!(get("/api/games").await.status(), 200);
    let refused = get("/api/games").await;
    let wait: u64 = refused.headers()["retry-after"].to_str().unwrap().parse().unwrap();
    assert!(refused.status() == 429 && (3000..=3600).contains(&wait));
    let error = refused.json::<Value>().await.unwrap()["error"].take();
    let message =
        "too many requests from one address: the limit is 1 at once, then one every 3600 s";
    assert_eq!(
        (&error["message"], &error["params"]["retry_after"]),
        (&json!(message), &json!(wait))
    );
    for path in ["/", "/healthz", "/readyz", "/metrics"] {
        assert_eq!(get(path).await.status(), 200);
    }
}

#[tokio::test]
async fn commands_share_one_rate_on_both_roads_and_a_resend_still_counts_once() {
    let mut server = strict(&[("command_rate", 2)]).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let act = |seat: u8, ask: u8| json!({"type": "act", "id": ask, "match": id, "seat": seat, "ask": ask, "command": drop_in(0)});
    let mut socket = ada.socket().await;
    ada.answer(&id, 0, 0, drop_in(0)).await.unwrap();
    socket.send(act(1, 1)).await;
    assert_eq!(socket.next("ack").await["seq"], 2);

    socket.send(act(0, 2)).await;
    let error = socket.next("error").await;
    assert_eq!(json!([error["id"], error["key"]]), json!([2, "command_rate"]));
    limited(ada.answer(&id, 1, 1, drop_in(0)).await, "command_rate");
    assert_eq!(ada.summary(&id).await["seq"], 2);
    let other = bo.create("four", &["me", "me"], json!({})).await;
    bo.answer(&other, 0, 0, drop_in(0)).await.unwrap();

    server.restart().await;
    assert_eq!(ada.answer(&id, 1, 1, drop_in(0)).await.unwrap(), 2);
    assert_eq!(ada.answer(&id, 0, 2, drop_in(0)).await.unwrap(), 3);
}

#[tokio::test]
async fn matches_joins_and_names_have_rates_that_can_be_lifted() {
    let rates = [("match_rate", 2), ("match_address_rate", 5), ("profile_rate", 1)];
    let mut server = strict(&rates).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let terms = json!({"game": "four", "seats": ["me", "open"], "join_code": "7"});
    let id = ada.create("four", &["me", "open"], json!({"join_code": "7"})).await;
    let guess = async |code: &str| bo.tell(&id, "join", json!({"code": code})).await;
    guess("1").await.refused_as(403, "not_your_seat", "join code");
    guess("2").await.refused_as(403, "not_your_seat", "join code");
    limited(guess("7").await, "match_rate");
    ada.post("/matches", terms.clone()).await.unwrap();
    limited(server.player("Cy").await.post("/matches", terms).await, "match_address_rate");
    ada.post("/players/me", json!({"name": "A"})).await.unwrap();
    limited(ada.post("/players/me", json!({"name": "B"})).await, "profile_rate");

    server.settings.rate_limits = false;
    server.restart().await;
    for _ in 0..6 {
        guess("7").await.unwrap();
    }
    ada.post("/players/me", json!({"name": "x".repeat(70_000)})).await.refused_as(
        413,
        "too_large",
        "",
    );
}

#[tokio::test]
async fn a_quick_match_ticket_counts_as_one_match_however_often_it_is_polled() {
    let server = strict(&[("match_rate", 1), ("quick_rate", 4)]).await;
    let ada = server.player("Ada").await;
    let poll =
        async |ticket: &str| ada.post("/quick", json!({"game": "four", "ticket": ticket})).await;
    for _ in 0..3 {
        poll("a").await.unwrap();
    }
    limited(poll("b").await, "match_rate");
    limited(poll("a").await, "quick_rate");
}

#[tokio::test]
async fn cancelling_an_unknown_ticket_counts_as_one_match() {
    let server = strict(&[("match_rate", 2)]).await;
    let ada = server.player("Ada").await;
    let cancel = async |ticket: &str| ada.post("/quick/cancel", json!({"ticket": ticket})).await;
    ada.post("/quick", json!({"game": "four", "ticket": "polled"})).await.unwrap();
    for ticket in ["unknown", "unknown", "polled"] {
        cancel(ticket).await.unwrap();
    }
    limited(cancel("another").await, "match_rate");
}

#[tokio::test]
async fn history_records_and_watches_share_a_rate() {
    let server = strict(&[("replay_rate", 1), ("replay_address_rate", 4)]).await;
    let (ada, visitor) = (server.player("Ada").await, server.spectator());
    let id = ada.create("four", &["me", "me"], json!({})).await;
    ada.resign(&id, 0).await.unwrap();
    ada.history(&id, 0).await;
    let mut socket = ada.socket().await;
    socket.send(json!({"type": "watch", "match": id, "since": -1})).await;
    assert_eq!(socket.next("error").await["key"], "replay_rate");
    visitor.record(&id).await.unwrap();
    visitor.history(&id, None).await;
    limited(visitor.record(&id).await, "replay_address_rate");
    limited(visitor.get(&format!("/matches/{id}/frames")).await, "replay_address_rate");
    assert_eq!(visitor.summary(&id).await["status"], "finished");
}

#[tokio::test]
async fn waking_a_match_counts_as_a_replay_and_leaving_wakes_none() {
    let mut server = strict(&[("replay_rate", 1), ("replay_address_rate", 1)]).await;
    let (ada, visitor) = (server.player("Ada").await, server.spectator());
    let create = || ada.create("four", &["me", "me"], json!({}));
    let (first, second, third) = (create().await, create().await, create().await);
    server.restart().await;
    for _ in 0..3 {
        visitor.frame(&first, None).await;
    }
    let mut socket = ada.socket().await;
    for kind in ["unwatch", "exit"] {
        socket.send(json!({"type": kind, "match": second})).await;
    }
    socket.send(json!({"type": "ping"})).await;
    socket.next("pong").await;
    assert!(socket.unread.is_empty(), "{:?}", socket.unread);
    limited(visitor.try_frame(&second, None).await, "replay_address_rate");

    for seat in [0, 1] {
        ada.play(&first, seat, drop_in(0)).await.unwrap();
    }
    ada.resign(&second, 0).await.unwrap();
    limited(ada.resign(&third, 0).await, "replay_rate");
    socket.send(json!({"type": "resign", "match": third, "seat": 0})).await;
    assert_eq!(socket.next("error").await["key"], "replay_rate");
}

#[tokio::test]
async fn a_socket_past_its_addresss_rate_is_read_no_further() {
    let server = strict(&[("message_address_rate", 2)]).await;
    let mut socket = server.spectator().socket().await;
    for _ in 0..2 {
        socket.send(json!({"type": "ping"})).await;
    }
    socket.next("pong").await;
    assert!(tokio::time::timeout(Duration::from_millis(300), socket.next("pong")).await.is_err());
}

/// The harness fails on any refusal.
#[tokio::test]
async fn a_classroom_behind_one_address_meets_no_limit() {
    let server = Server::new().await;
    let desk = async |_| {
        let pair = [server.player("Ada").await, server.player("Bo").await];
        let id = pair[0].create("four", &["me", "open"], json!({"listed": true})).await;
        pair[1].join(&id).await.unwrap();
        let mut tabs = Vec::new();
        for (seat, pupil) in [0, 1, 0, 1].map(|seat| (seat, &pair[usize::from(seat)])) {
            pupil.get("/matches?status=waiting").await.unwrap();
            let mut tab = pupil.socket().await;
            tab.watch(&id, seat).await;
            tab.send(json!({"type": "enter", "match": id})).await;
            tab.next("room").await;
            pupil.tell(&id, "chat", json!({"text": "hello"})).await.unwrap();
            tabs.push(tab);
        }
        for seat in [0, 1, 0, 1, 0, 1, 0] {
            pair[usize::from(seat)].play(&id, seat, drop_in(seat)).await.unwrap();
        }
        for (seat, pupil) in (0..).zip(&pair) {
            assert_eq!(pupil.history(&id, seat).await.len(), 8);
            pupil.tell(&id, "rematch", json!({})).await.unwrap();
        }
        tabs
    };
    assert_eq!(join_all((0..30).map(desk)).await.iter().flatten().count(), 120);
}
