//! The cookie that outlasts a browser's storage.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Refusable, Server, send};

async fn set_cookie(player: &Client, action: &str, origin: &str) -> String {
    let request = player.request(Method::POST, &format!("/api/sessions/{action}"));
    let response = request.header("Origin", origin).send().await.unwrap();
    response.headers()["set-cookie"].to_str().unwrap().to_owned()
}

async fn recall(server: &Server, cookie: &str) -> Value {
    let request = server.spectator().request(Method::POST, "/api/sessions/recall");
    send(request.header("Cookie", cookie)).await.unwrap()["player"].take()
}

#[tokio::test]
async fn the_cookie_gives_the_token_back_while_that_works_and_does_nothing_else() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let set = set_cookie(&ada, "remember", "http://192.0.2.1").await;
    let (cookie, terms) = set.split_once("; ").unwrap();
    assert_eq!(terms, "Max-Age=34560000; HttpOnly; SameSite=Strict");
    assert!(set_cookie(&ada, "remember", "https://a.example").await.ends_with("; Secure"));

    let player = recall(&server, &format!("other=1; {cookie}")).await;
    assert_eq!(json!([player["id"], player["token"]]), json!([ada.id, ada.token]));
    assert_eq!(recall(&server, &format!("not_{cookie}")).await, Value::Null);
    for (method, path) in [
        (Method::GET, "/api/players/me"),
        (Method::POST, "/api/sessions/remember"),
        (Method::POST, "/api/sessions/forget"),
    ] {
        let request = server.spectator().request(method, path).header("Cookie", cookie);
        send(request).await.refused_as(401, "unauthorized", "");
    }
    assert!(set_cookie(&ada, "forget", "http://192.0.2.1").await.contains("=; Max-Age=0;"));

    ada.post("/sessions/end", Value::Null).await.unwrap();
    assert_eq!(recall(&server, cookie).await, Value::Null);
}
