use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{assert_refused, rated};
use crate::harness::{Refusable, Server, each, list};

const BOTS: &str = "/players/me/bots";

#[tokio::test]
async fn a_bots_token_can_be_replaced_and_revoked() {
    let server = Server::new().await;
    let ada = server.account("Ada").await;
    let cog = server.bot_of(&ada, "Cog").await;
    let me = cog.get("/players/me").await.unwrap();
    assert_eq!(me, json!({"id": cog.id, "name": "Cog", "bot": true, "account": true}));
    assert_eq!(cog.get(&cog.path()).await.unwrap()["owner"]["id"], ada.id);
    assert_eq!(cog.get(&ada.path()).await.unwrap()["bots"], json!([me]));
    let listed = ada.get(BOTS).await.unwrap()["bots"][0].clone();
    assert!(listed["token"].is_null() && listed["token_issued_at"].is_i64(), "{listed}");

    let mut socket = cog.socket().await;
    let renewed = server.holder_of(&ada.post(&cog.bot_path("token"), json!({})).await.unwrap());
    socket.closed().await;
    assert!(!cog.is_signed_in().await && renewed.is_signed_in().await);

    let mut socket = renewed.socket().await;
    ada.post(&cog.bot_path("revoke"), json!({})).await.unwrap();
    socket.closed().await;
    assert!(!renewed.is_signed_in().await);
    assert_eq!(ada.get(BOTS).await.unwrap()["bots"][0]["token_issued_at"], Value::Null);

    ada.post(&cog.bot_path("delete"), json!({})).await.unwrap();
    assert_eq!(ada.get(BOTS).await.unwrap()["bots"], json!([]));
    ada.post(&cog.bot_path("token"), json!({})).await.refused_as(404, "not_found", "no bot");
    server.bot_of(&ada, "Cog").await;
}

#[tokio::test]
async fn only_its_owner_manages_a_bot() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let (cog, guest) = (server.bot_of(&ada, "Cog").await, server.player("Di").await);
    for action in ["token", "revoke", "delete"] {
        bo.post(&cog.bot_path(action), json!({})).await.refused_as(404, "not_found", "no bot");
        ada.post(&ada.bot_path(action), json!({})).await.refused_as(404, "not_found", "no bot");
        assert_refused(cog.post(&cog.bot_path(action), json!({})).await, 403, "needs_account");
    }
    for player in [&cog, &guest] {
        assert_refused(player.post(BOTS, json!({"name": "Gear"})).await, 403, "needs_account");
    }
    assert_refused(cog.post("/players/me/delete", json!({})).await, 403, "needs_account");
    assert_refused(bo.post(BOTS, json!({"name": "a d a"})).await, 409, "name_taken");
    assert_refused(cog.post("/players/me", json!({"name": "BO"})).await, 409, "name_taken");
}

#[tokio::test]
async fn an_account_owns_ten_bots_however_fast_it_asks() {
    let server = Server::new().await;
    let ada = server.account("Ada").await;
    let asked = (0..13).map(|n| ada.post(BOTS, json!({"name": format!("Cog {n}")})));
    let refused: Vec<_> = join_all(asked).await.into_iter().filter(Result::is_err).collect();
    assert_eq!(refused.len(), 3);
    refused.into_iter().for_each(|reply| assert_refused(reply, 403, "too_many_bots"));
    let owned = ada.get(BOTS).await.unwrap();
    assert_eq!((list(&owned["bots"]).len(), &owned["limit"]), (10, &json!(10)));
}

#[tokio::test]
async fn a_rated_match_seats_one_of_an_owner_and_their_bots() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let (cog, gear) = (server.bot_of(&ada, "Cog").await, server.bot_of(&ada, "Gear").await);
    let id = cog.create("four", &["me", "open"], rated()).await;
    for kin in [&ada, &gear] {
        assert_refused(kin.join(&id).await, 403, "rated_same_owner");
    }
    let mut socket = gear.connect().await;
    socket.send(json!({"type": "hello", "token": gear.token, "games": ["four"]})).await;
    socket.send(json!({"type": "ping"})).await;
    socket.next("pong").await;
    let invite = json!({"type": "invite", "seat": 1, "bot": gear.id});
    assert_refused(cog.tell(&id, "seats", invite).await, 403, "rated_same_owner");

    bo.join(&id).await.unwrap();
    bo.resign(&id, 1).await.unwrap();
    let leaders = async |query: &str| {
        let board = bo.get(&format!("/games/four/leaderboard{query}")).await.unwrap();
        each(list(&board["leaders"]), "player")
    };
    assert_eq!(each(list(&leaders("").await), "bot"), json!([true, null]));
    assert_eq!(each(list(&leaders("?bots=false").await), "name"), json!(["Bo"]));
    server.ban("Ada").await;
    assert_eq!(each(list(&leaders("").await), "name"), json!(["Bo"]));
}
