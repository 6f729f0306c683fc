//! Inviting outside bots.

use serde_json::{Value, json};

use crate::harness::*;

pub(crate) async fn listed(client: &Client, game: &str) -> Value {
    each(list(&client.get(&format!("/bots?game={game}")).await.unwrap()["bots"]), "name")
}

#[tokio::test]
async fn a_connected_bot_can_be_invited_and_may_decline() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let bot = server.register(json!({"name": "Tin", "bot": true})).await;
    let id = ada.create("four", &["me", "open"], json!({"join_code": "x"})).await;
    let invite = |seat: u8| json!({"type": "invite", "seat": seat, "bot": bot.id});
    ada.tell(&id, "seats", invite(1)).await.refused_as(422, "illegal_command", "not connected");

    let mut socket = bot.connect().await;
    socket.send(json!({"type": "hello", "token": bo.token, "games": ["four"]})).await;
    assert_eq!(socket.next("error").await["code"], "bad_request");
    socket.send(json!({"type": "hello", "token": bot.token, "games": ["four"]})).await;
    socket.next("welcome").await;
    assert_eq!(
        [listed(&ada, "four").await, listed(&ada, "tycoon").await],
        [json!(["Tin"]), json!([])]
    );
    bo.tell(&id, "seats", invite(1)).await.refused_as(403, "not_your_seat", "creator");
    ada.tell(&id, "seats", invite(0)).await.refused_as(422, "illegal_command", "look again");

    ada.tell(&id, "seats", invite(1)).await.unwrap();
    let invitation =
        json!({"type": "invited", "match": id, "seat": 1, "game": "four", "by": "Ada"});
    assert_eq!(socket.next("invited").await, invitation);
    bo.tell(&id, "decline", json!({})).await.unwrap();
    bo.join(&id).await.refused_as(409, "match_full", "kept");
    bot.tell(&id, "decline", json!({})).await.unwrap();
    bot.join(&id).await.refused_as(403, "not_your_seat", "code");

    ada.tell(&id, "seats", invite(1)).await.unwrap();
    socket.next("invited").await;
    assert_eq!(bot.join(&id).await.unwrap(), 1);
    assert_eq!(each(list(&ada.summary(&id).await["seats"]), "outside_bot"), json!([false, true]));

    ada.resign(&id, 0).await.unwrap();
    let rematch = ada.tell(&id, "rematch", json!({})).await.unwrap();
    assert_eq!(socket.next("invited").await["match"], rematch["id"]);
    drop(socket);
    eventually(|| async { (listed(&ada, "four").await == json!([])).then_some(()) }).await;
}

#[tokio::test]
async fn slow_bots_think_beside_the_server_and_all_get_their_turn() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let mut ids = Vec::new();
    for _ in 0..4 {
        ids.push(ada.create("wager", &["bot:slow", "bot:two"], json!({})).await);
    }
    for id in ids {
        ada.summary_when(&id, |summary| summary["status"] == "finished").await;
        assert_eq!(ada.frame(&id, None).await["view"]["scores"], json!([9, 6]));
    }
}
