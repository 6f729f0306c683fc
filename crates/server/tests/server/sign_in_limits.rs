//! Guessing passwords, and closing sign-up.

use serde_json::{Value, json};

use crate::harness::*;
use crate::rates::{limited, post_from, strict};

const PASSWORD: &str = "the right one";

fn credentials(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

async fn account(server: &Server, name: &str) -> Client {
    let player = server.player(name).await;
    player.post("/accounts", credentials(name, PASSWORD)).await.unwrap();
    player
}

#[tokio::test]
async fn guessing_is_cut_short_and_strangers_cannot_lock_the_owner_out() {
    let rates = [("sign_in_address_rate", 2), ("sign_in_rate", 3), ("sign_in_reserve_rate", 1)];
    let mut server = strict(&rates).await;
    server.settings.trusted_proxies = "127.0.0.1".parse().unwrap();
    server.restart().await;
    account(&server, "Ada").await;
    let visitor = server.spectator();
    let sign_in = async |from, name, password| {
        post_from(&visitor, from, "/sessions", credentials(name, password)).await
    };

    for spelling in ["Ada", "A.D.A."] {
        sign_in("192.0.2.1", spelling, "a guess").await.refused_as(401, "unauthorized", "wrong");
    }
    limited(sign_in("192.0.2.1", "ada", PASSWORD).await, "sign_in_address_rate");
    sign_in("192.0.2.1", "Bo", "a guess").await.refused_as(401, "unauthorized", "wrong");

    for from in ["192.0.2.2", "192.0.2.3"] {
        sign_in(from, "Ada", "a guess").await.refused_as(401, "unauthorized", "wrong");
    }
    limited(sign_in("192.0.2.3", "Ada", PASSWORD).await, "sign_in_rate");
    sign_in("192.0.2.4", "Ada", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn every_route_that_hashes_a_password_is_counted() {
    let server = strict(&[("password_rate", 2), ("password_address_rate", 4)]).await;
    let ada = account(&server, "Ada").await;
    let change = json!({"password": "a guess", "new_password": "another one"});
    ada.post("/players/me/password", change).await.refused_as(403, "forbidden", "password");
    limited(ada.post("/players/me/delete", json!({"password": PASSWORD})).await, "password_rate");
    let visitor = server.spectator();
    visitor.post("/sessions", credentials("Ada", PASSWORD)).await.unwrap();
    limited(visitor.post("/accounts", credentials("Bo", PASSWORD)).await, "password_address_rate");
}

#[tokio::test]
async fn closed_sign_up_keeps_newcomers_out_and_lets_players_go_on() {
    let mut server = Server::new().await;
    let (ada, guest) = (account(&server, "Ada").await, server.player("Bo").await);
    let visitor = server.spectator();
    assert_eq!(visitor.get("/server").await.unwrap()["sign_up"], true);
    (server.settings.sign_up, server.settings.rate_limits) = (false, false);
    server.restart().await;

    assert_eq!(visitor.get("/server").await.unwrap()["sign_up"], false);
    for (client, path, body) in [
        (&visitor, "/players", json!({"name": "Cy"})),
        (&visitor, "/accounts", credentials("Cy", PASSWORD)),
        (&guest, "/accounts", credentials("Bo", PASSWORD)),
        (&ada, "/players/me/bots", json!({"name": "Bot"})),
    ] {
        let error = client.post(path, body).await.refused_as(403, "forbidden", "no new guests");
        assert_eq!(error["key"], "sign_up_closed");
    }
    visitor.post("/sessions", credentials("Ada", PASSWORD)).await.unwrap();
    let id = guest.create("four", &["me", "open"], json!({})).await;
    assert_eq!(ada.join(&id).await.unwrap(), 1);
}
