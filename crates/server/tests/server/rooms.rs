//! Chat and presence.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;

/// Returns the socket and the lines that it is given.
pub(crate) async fn enter(client: &Client, id: &str) -> (Socket, Value) {
    let mut socket = client.socket().await;
    socket.send(json!({"type": "enter", "match": id})).await;
    let lines = heard(&mut socket).await;
    (socket, lines)
}

pub(crate) async fn heard(socket: &mut Socket) -> Value {
    each(list(&socket.next("chat").await["lines"]), "text")
}

pub(crate) async fn say(client: &Client, id: &str, text: &str) -> Result<Value, Refused> {
    client.tell(id, "chat", json!({"text": text})).await
}

#[tokio::test]
async fn chat_is_stored_and_players_hear_spectators_only_at_the_end() {
    let mut server = Server::new().await;
    let (ada, cy) = (server.player("Ada").await, server.player("Cy").await);
    let id = ada.create("four", &["me", "me"], json!({})).await;
    let line = say(&ada, &id, " <b>hello</b> ").await.unwrap();
    assert_eq!(json!([line["name"], line["spectator"]]), json!(["Ada", false]));
    say(&cy, &id, "column 3 wins").await.unwrap();
    server.restart().await;

    let (mut player, lines) = enter(&ada, &id).await;
    assert_eq!(lines, json!(["<b>hello</b>"]));
    let (mut spectator, lines) = enter(&server.spectator(), &id).await;
    assert_eq!(lines, json!(["<b>hello</b>", "column 3 wins"]));
    say(&cy, &id, "or 4").await.unwrap();
    say(&ada, &id, "hm").await.unwrap();
    assert_eq!(heard(&mut spectator).await, json!(["or 4"]));
    assert_eq!(heard(&mut player).await, json!(["hm"]));
    assert_eq!(ada.summary(&id).await["seq"], 0);

    ada.resign(&id, 0).await.unwrap();
    assert_eq!(heard(&mut player).await, json!(["column 3 wins", "or 4"]));
    say(&cy, &id, "well played").await.unwrap();
    assert_eq!(heard(&mut player).await, json!(["well played"]));
    assert_eq!(list(&enter(&ada, &id).await.1).len(), 5);
}

#[tokio::test]
async fn chat_has_limits_of_length_and_rate_for_each_player() {
    let mut server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    say(&server.spectator(), &id, "hi").await.refused_as(401, "unauthorized", "");
    say(&ada, &id, "  ").await.refused_as(400, "bad_request", "1 to 500");
    say(&ada, &id, &"好".repeat(501)).await.refused_as(400, "bad_request", "not 501");
    say(&ada, &id, "a\u{1b}[2J").await.refused_as(400, "bad_request", "U+001B");

    let flood = async || {
        let post = || bo.request(Method::POST, &format!("/api/matches/{id}/chat"));
        let posts = (0..40).map(|_| post().json(&json!({"text": "好".repeat(500)})).send());
        let replies = futures_util::future::join_all(posts).await.into_iter().map(Result::unwrap);
        replies.filter(|reply| reply.status() != 201).collect::<Vec<_>>()
    };
    let refused = flood().await;
    assert!((1..=35).contains(&refused.len()));
    for reply in refused {
        assert_eq!(reply.status(), 429);
        assert!(matches!(reply.headers()["retry-after"].as_bytes(), b"1" | b"2"));
    }
    say(&ada, &id, "slow down").await.unwrap();

    server.settings.rate_limits = false;
    server.restart().await;
    assert!(flood().await.is_empty());
}

#[tokio::test]
async fn a_seat_is_connected_until_its_last_socket_closes() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = ada.create("four", &["me", "open"], json!({})).await;
    bo.join(&id).await.unwrap();
    let (mut hers, _) = enter(&ada, &id).await;
    let mut here = async || {
        let room = hers.next("room").await;
        json!([room["connected"], room["spectators"]])
    };
    assert_eq!(here().await, json!([[0], 0]));

    let mut old_tab = bo.socket().await;
    old_tab.watch(&id, 1).await;
    assert_eq!(here().await, json!([[0, 1], 0]));
    let (mut new_tab, _) = enter(&bo, &id).await;
    assert_eq!(new_tab.next("room").await["connected"], json!([0, 1]));
    old_tab.link.close(None).await.unwrap();
    old_tab.closed().await;
    let (mut spectator, _) = enter(&server.spectator(), &id).await;
    assert_eq!(here().await, json!([[0, 1], 1]));

    drop(new_tab);
    assert_eq!(here().await, json!([[0], 1]));
    spectator.send(json!({"type": "exit", "match": id})).await;
    assert_eq!(here().await, json!([[0], 0]));
}
