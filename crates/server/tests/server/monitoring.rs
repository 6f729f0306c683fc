//! `/readyz` and `/metrics`.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use rondel_server::Timing;
use rondel_testbed::{Database, Postgres};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::harness::*;
use crate::wager::BREAKS_PLAY;

async fn probe(server: &Server, path: &str) -> (u16, String) {
    let response = server.spectator().request(Method::GET, path).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn samples(server: &Server) -> HashMap<String, f64> {
    let (_, text) = probe(server, "/metrics").await;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let pairs = lines.map(|line| line.rsplit_once(' ').unwrap());
    pairs.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).collect()
}

pub(crate) async fn until(server: &Server, sample: &str, value: f64) {
    eventually(|| async { (samples(server).await.get(sample) == Some(&value)).then_some(()) })
        .await;
}

#[tokio::test]
async fn metrics_count_commands_refusals_and_failures() {
    let server = crate::rates::strict(&[("profile_rate", 1)]).await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me", "bot:two"], json!({"options": {"rounds": 1}})).await;
    ada.play(&id, 0, json!(5000)).await.unwrap_err();
    ada.play(&id, 0, json!(1)).await.unwrap();
    ada.summary_when(&id, |summary| summary["status"] == "finished").await;
    let broken = ada.create("wager", &["me"; 2], json!({})).await;
    ada.play(&broken, 0, json!(1)).await.unwrap();
    ada.play(&broken, 1, json!(BREAKS_PLAY)).await.unwrap_err();
    for _ in 0..3 {
        let _ = ada.post("/players/me", json!({"name": "A"})).await;
    }
    let mut socket = ada.socket().await;
    socket.send(json!({"type": "dance"})).await;
    socket.next("error").await;

    until(&server, "rondel_commit_seconds_count", 4.0).await;
    let found = samples(&server).await;
    for (sample, value) in [
        (r#"commands_total{author="player"}"#, 2),
        (r#"commands_total{author="bot"}"#, 1),
        (r#"refusals_total{code="illegal_command"}"#, 1),
        (r#"refusals_total{code="bad_request"}"#, 1),
        (r#"refusals_total{code="rate_limited"}"#, 2),
        (r#"limited_total{limit="profile_rate"}"#, 2),
        (r#"failures_total{kind="match"}"#, 1),
        (r#"failures_total{kind="commit"}"#, 0),
        ("sockets", 1),
        ("database_up", 1),
    ] {
        assert_eq!(found.get(&format!("rondel_{sample}")), Some(&value.into()), "{sample}");
    }

    let (_, text) = probe(&server, "/metrics").await;
    assert!(text.ends_with("# EOF\n") && !text.contains("too_high"));
    let manual = include_str!("../../../../docs/monitoring.md");
    for name in text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(manual.contains(&format!("| `{name}")), "{name} is not in the manual");
    }
}

#[tokio::test]
async fn an_idle_match_goes_from_live_to_sleeping() {
    let server =
        Server::with(Timing { idle: Duration::from_millis(50), ..Timing::default() }).await;
    let ada = server.player("Ada").await;
    let watched = ada.create("four", &["me"; 2], json!({})).await;
    let mut socket = ada.socket().await;
    socket.watch(&watched, 0).await;
    ada.create("four", &["me"; 2], json!({})).await;
    ada.create("four", &["me", "open"], json!({})).await;
    until(&server, "rondel_matches_sleeping", 2.0).await;
    until(&server, "rondel_matches_live", 1.0).await;
    ada.resign(&watched, 0).await.unwrap();
    until(&server, "rondel_matches_live", 0.0).await;
    until(&server, "rondel_matches_unfinished", 2.0).await;
}

#[tokio::test]
async fn a_node_is_ready_only_while_its_database_answers() {
    let postgres = Arc::new(Postgres::launch());
    let server = Server::on(Database::on(postgres.clone()).await, Timing::default()).await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me"; 2], json!({})).await;
    let mut socket = ada.socket().await;
    assert_eq!(probe(&server, "/readyz").await, (200, "ready\n".into()));

    postgres.crash();
    let act = json!({"type": "act", "match": id, "seat": 0, "ask": 0, "command": drop_in(0)});
    socket.send(act).await;
    let unready =
        eventually(|| async { Some(probe(&server, "/readyz").await).filter(|it| it.0 != 200) });
    assert_eq!(unready.await, (503, "the database does not answer\n".into()));
    assert_eq!(probe(&server, "/healthz").await.0, 200);
    until(&server, "rondel_database_up", 0.0).await;
    until(&server, r#"rondel_failures_total{kind="commit"}"#, 1.0).await;

    postgres.start();
    eventually(|| async { (probe(&server, "/readyz").await.0 == 200).then_some(()) }).await;
}

#[tokio::test]
async fn a_node_is_not_ready_while_commits_fail_and_recovers_with_no_traffic() {
    let server = Server::on(Database::sqlite(), Timing::default()).await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me"; 2], json!({})).await;
    for table in ["new_entries", "bulletins"] {
        let refuse = "BEGIN SELECT RAISE(FAIL, 'the disk is full'); END";
        server.sql(&format!("CREATE TRIGGER no_{table} BEFORE INSERT ON {table} {refuse}")).await;
    }
    ada.answer(&id, 0, 0, drop_in(0)).await.unwrap_err();
    assert_eq!(probe(&server, "/readyz").await, (503, "commits are failing\n".into()));
    until(&server, "rondel_database_up", 0.0).await;

    server.sql("DROP TRIGGER no_new_entries; DROP TRIGGER no_bulletins").await;
    eventually(|| async { (probe(&server, "/readyz").await.0 == 200).then_some(()) }).await;
}

#[tokio::test]
async fn a_draining_node_is_not_ready() {
    let mut server = Server::new().await;
    let mut half_sent = server.spectator().dawdle_at("/readyz").await;
    let mut socket = server.spectator().socket().await;
    let finish = async {
        socket.closed().await;
        half_sent.write_all(b"Host: a\r\n\r\n").await.unwrap();
        let mut reply = String::new();
        half_sent.read_to_string(&mut reply).await.unwrap();
        reply
    };
    let ((), reply) = tokio::join!(server.shut_down(), finish);
    assert!(reply.starts_with("HTTP/1.1 503") && reply.ends_with("draining\n"), "{reply}");
}

#[tokio::test]
async fn metrics_are_not_served_through_a_proxy_whatever_it_forgets_to_block() {
    let server = Server::new().await;
    for (name, value) in [("X-Forwarded-For", "192.0.2.1"), ("Forwarded", "for=192.0.2.1")] {
        let request = server.spectator().request(Method::GET, "/metrics").header(name, value);
        assert_eq!(request.send().await.unwrap().status(), 404);
    }
    assert_eq!(probe(&server, "/metrics").await.0, 200);
}
