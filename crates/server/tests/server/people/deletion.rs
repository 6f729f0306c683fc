use serde_json::{Value, json};

use super::{PASSWORD, assert_refused};
use crate::harness::{Refusable, Server, drop_in, each, list};

const DELETE: &str = "/players/me/delete";

#[tokio::test]
async fn deletion_leaves_no_name_and_keeps_the_others_matches_whole() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let cog = server.bot_of(&ada, "Cog").await;
    let past = ada.challenge(&bo).await;
    ada.play(&past, 0, drop_in(3)).await.unwrap();
    ada.tell(&past, "chat", json!({"text": "I am Ada"})).await.unwrap();
    bo.tell(&past, "chat", json!({"text": "hello"})).await.unwrap();
    bo.resign(&past, 1).await.unwrap();
    let (rating, entries) =
        (bo.ratings().await, bo.record(&past).await.unwrap()["entries"].clone());
    let at_home = ada.create("four", &["me", "me:Ada's son"], json!({})).await;

    for body in [json!({}), json!({"password": "a guess"})] {
        assert_refused(ada.post(DELETE, body).await, 403, "wrong_password");
    }
    assert_eq!(ada.summary(&at_home).await["status"], "playing");
    let sockets = [ada.socket().await, cog.socket().await];
    ada.post(DELETE, json!({"password": PASSWORD})).await.unwrap();

    for (player, mut socket) in [&ada, &cog].into_iter().zip(sockets) {
        socket.closed().await;
        assert!(!player.is_signed_in().await);
        bo.get(&player.path()).await.refused_as(404, "not_found", "no player");
    }
    assert_refused(server.sign_in("Ada", PASSWORD).await, 401, "wrong_credentials");
    let texts = "SELECT name FROM players UNION SELECT name FROM chat UNION SELECT text FROM chat
                 UNION SELECT label FROM seats WHERE label IS NOT NULL";
    let mut texts: Vec<String> = server.database.column(texts).await;
    texts.sort();
    assert_eq!(texts, ["", "Bo", "Deleted player", "hello"]);
    assert_eq!(server.database.number("SELECT count(*) FROM ratings").await, 1);

    let summary = bo.summary(&past).await;
    assert_eq!(each(list(&summary["seats"]), "name"), json!(["Deleted player", "Bo"]));
    assert_eq!(each(list(&summary["rating_changes"]), "seat"), json!([1]));
    assert_eq!(bo.ratings().await, rating);
    assert_eq!(bo.record(&past).await.unwrap()["entries"], entries);
    let mut socket = bo.socket().await;
    socket.send(json!({"type": "enter", "match": past})).await;
    assert_eq!(each(list(&socket.next("chat").await["lines"]), "text"), json!(["hello"]));
    let rematch = bo.tell(&past, "rematch", Value::Null).await.unwrap();
    assert_eq!(each(list(&rematch["seats"]), "kept_for"), json!([null, null]));
    assert_ne!(server.account("Ada").await.id, ada.id);
}

#[tokio::test]
async fn whoever_is_deleted_first_leaves_their_matches() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let playing = ada.challenge(&bo).await;
    let own = ada.create("four", &["me", "open"], json!({})).await;
    let joined = bo.create("wager", &["me", "open", "open"], json!({})).await;
    ada.join(&joined).await.unwrap();
    ada.post(DELETE, json!({"password": PASSWORD})).await.unwrap();

    let summary = bo.summary(&playing).await;
    assert_eq!(summary["result"]["ranks"], json!([2, 1]));
    assert_eq!(bo.ratings().await[0]["wins"], 1);
    assert_eq!(bo.summary(&own).await["status"], "abandoned");
    assert_eq!(bo.summary(&joined).await["seats"][1]["player"], Value::Null);
}

#[tokio::test]
async fn a_guest_needs_no_password_and_watchers_see_the_name_go() {
    let server = Server::new().await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let id = bo.create("wager", &["me", "open", "me:Di"], json!({})).await;
    ada.join(&id).await.unwrap();
    let mut socket = bo.socket().await;
    socket.watch(&id, 0).await;
    ada.post(DELETE, json!({})).await.unwrap();
    let frame = socket.frame_when(|it| it["seats"][1]["name"] == "Deleted player").await;
    assert_eq!((&frame["seats"][1]["out"], &frame["status"]), (&json!(true), &json!("playing")));
}
