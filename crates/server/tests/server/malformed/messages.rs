//! Messages on a socket.

use std::collections::BTreeSet;

use futures_util::SinkExt;
use reqwest::Method;
use rondel_protocol::MAX_MESSAGE_BYTES;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use uuid::Uuid;

use super::damage::{nested_in_strings, spoiled_thoroughly};
use super::stage::{Stage, Turn, assert_blames_the_sender, assert_unchanged, games};
use crate::harness::{Socket, each, list, send};

#[derive(Deserialize)]
struct Addressed {
    r#match: Uuid,
}

/// Sends `text`, and returns the errors that answer it. The socket must stay open.
async fn errors_for(socket: &mut Socket, text: &str) -> Vec<Value> {
    socket.unread.clear();
    socket.link.send(Message::text(text)).await.unwrap();
    // A match answers in order, and nobody has seat 200.
    let named = serde_json::from_str::<Addressed>(text).map_or(Uuid::nil(), |it| it.r#match);
    socket.send(json!({"type": "return", "id": "last", "match": named, "seat": 200})).await;
    let mut errors = Vec::new();
    loop {
        match socket.next("error").await {
            last if last["id"] == "last" => return errors,
            error => errors.push(error),
        }
    }
}

fn sample(kind: &str, turn: &Turn) -> Value {
    let mut message = match kind {
        "ping" => return json!({"type": "ping"}),
        "stop_generating" => return json!({"type": kind}),
        "generate" => {
            return json!({"type": kind, "id": 7, "game": "isle", "seed": 1, "size": "small"});
        }
        "act" => turn.answer.clone(),
        "watch" => json!({"seat": 0, "since": 0}),
        "unwatch" => json!({"seat": 0}),
        "resign" | "return" => json!({"id": 7, "seat": 1}),
        "orders" => json!({"id": 7, "seat": 1, "orders": null}),
        "enter" | "exit" | "looking" => json!({}),
        other => panic!("this test needs a sample of {other}"),
    };
    (message["type"], message["match"]) = (json!(kind), json!(turn.id));
    message
}

#[tokio::test]
async fn a_message_is_obeyed_or_answered_with_an_error_that_changes_nothing() {
    let mut stage = Stage::new().await;
    // No board is ever finished, since it would be stored in its own time.
    crate::generating::gate(&stage.server, true);
    let schemas = stage.ada.get("/schemas/socket").await.unwrap();
    let kinds = list(&schemas["from_client"]["oneOf"]).iter();
    let kinds = kinds.map(|it| it["properties"]["type"]["const"].as_str().unwrap());
    let others = kinds.filter(|kind| !["hello", "act"].contains(kind));
    let games = games();
    let acts = games.iter().map(|game| ("act", game.as_str()));
    let (mut socket, mut codes) = (stage.ada.socket().await, BTreeSet::new());
    for (kind, game) in others.map(|kind| (kind, "four")).chain(acts) {
        let mut turn = stage.turn(game).await;
        let first = turn.id.clone();
        let mut before = stage.state(Some(&turn.id)).await;
        let share = if kind == "act" { 40 } else { 16 };
        for text in spoiled_thoroughly(&sample(kind, &turn), share) {
            if text.len() > MAX_MESSAGE_BYTES {
                continue;
            }
            let text = text.replace(&first, &turn.id);
            let errors = errors_for(&mut socket, &text).await;
            let after = stage.state(Some(&turn.id)).await;
            match &errors[..] {
                [] if ["act", "resign"].contains(&kind) => {
                    assert_ne!(before, after, "{text} was neither played nor refused");
                    turn = stage.turn(game).await;
                    before = stage.state(Some(&turn.id)).await;
                    continue;
                }
                [] => {}
                [error] => assert_blames_the_sender(error, &text),
                _ => panic!("{text} was answered with {errors:?}"),
            }
            codes.extend(errors.iter().map(|error| error["code"].as_str().unwrap().to_owned()));
            assert_unchanged(&before, &after, &text);
        }
        let sound = sample(kind, &turn).to_string();
        assert_eq!(errors_for(&mut socket, &sound).await, [] as [Value; 0], "{sound}");
    }
    for code in ["bad_request", "not_your_seat", "stale_ask", "illegal_command"] {
        assert!(codes.contains(code), "no message got as far as {code}");
    }
    stage.finish().await;
}

#[tokio::test]
async fn a_hello_is_welcomed_or_refused_and_changes_nothing() {
    let mut stage = Stage::new().await;
    let bot = stage.server.register(json!({"name": "Cog", "bot": true})).await;
    let before = stage.state(None).await;
    let hello = json!({"type": "hello", "token": bot.token, "games": games()});
    for text in spoiled_thoroughly(&hello, 60).iter().filter(|it| it.len() <= MAX_MESSAGE_BYTES) {
        let mut socket = bot.connect().await;
        let errors = errors_for(&mut socket, text).await;
        let welcomes = socket.unread.iter().filter(|it| it["type"] == "welcome").count();
        assert_eq!(errors.len() + welcomes, 1, "{text}: {errors:?}");
        errors.iter().for_each(|error| assert_blames_the_sender(error, text));
    }
    assert_unchanged(&before, &stage.state(None).await, "a hello");
}

#[tokio::test]
async fn nesting_that_is_hidden_in_strings_is_refused_before_it_fills_the_stack() {
    let stage = Stage::new().await;
    let (id, mut socket) = (stage.turn("four").await.id, stage.ada.socket().await);
    let deep = nested_in_strings(66);
    for deep in [deep.replace('$', "\\u0024"), deep] {
        let answer = format!(r#""seat": 0, "ask": 0, "command": {deep}"#);
        let act = format!(r#"{{"type": "act", "match": "{id}", {answer}}}"#);
        let mut errors = errors_for(&mut socket, &act).await;
        let practice = format!(r#""practice": {{"position": {deep}}}"#);
        for (path, fields) in [
            (format!("/api/matches/{id}/commands"), answer),
            (
                "/api/matches".into(),
                format!(r#""game": "four", "seats": ["me", "me"], {practice}"#),
            ),
        ] {
            let request = stage.ada.request(Method::POST, &path).body(format!("{{{fields}}}"));
            errors.push(send(request).await.unwrap_err().error);
        }
        assert_eq!(each(&errors, "code"), json!(vec!["bad_request"; 3]), "{errors:?}");
    }
}
