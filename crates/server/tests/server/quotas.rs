//! How many matches and sockets a client may hold, and how long a match may grow.

use futures_util::future::join_all;
use reqwest::Method;
use rondel_server::Allowances;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use crate::harness::*;
use crate::rates::limited;

pub(crate) async fn with(allowances: Allowances) -> Server {
    let mut server = Server::new().await;
    server.settings.allowances = allowances;
    server.restart().await;
    server
}

async fn create(player: &Client, seats: [&str; 2]) -> Result<Value, Refused> {
    player.post("/matches", json!({"game": "four", "seats": seats, "bot_pace_ms": 60_000})).await
}

#[tokio::test]
async fn a_player_at_the_quota_gains_no_match_until_one_ends_but_may_repeat_a_request() {
    let mut server = with(Allowances { live_matches: 3, ..Allowances::default() }).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let keyed = async |key| {
        let request = ada.request(Method::POST, "/api/matches").header("Idempotency-Key", key);
        send(request.json(&json!({"game": "four", "seats": ["me", "me"]}))).await
    };
    let joined = bo.create("four", &["me", "open"], json!({})).await;
    let offered = bo.create("four", &["me", "open"], json!({})).await;
    ada.join(&joined).await.unwrap();
    let hosted = ada.create("four", &["open", "open"], json!({})).await;
    let last = keyed("last").await.unwrap();

    limited(keyed("another").await, "live_matches");
    limited(ada.join(&offered).await, "live_matches");
    assert_eq!(keyed("last").await.unwrap()["id"], last["id"]);
    assert_eq!(ada.join(&joined).await.unwrap(), 1);
    assert_eq!(ada.join(&hosted).await.unwrap(), 0);

    ada.resign(&joined, 1).await.unwrap();
    ada.join(&offered).await.unwrap();
    limited(ada.tell(&joined, "rematch", json!({})).await, "live_matches");
    bo.tell(&joined, "rematch", json!({})).await.unwrap();
    limited(ada.tell(&joined, "rematch", json!({})).await, "live_matches");

    server.settings.rate_limits = false;
    server.restart().await;
    keyed("another").await.unwrap();
}

#[tokio::test]
async fn matches_of_bots_alone_have_a_smaller_quota_that_holds_in_a_rush() {
    let server = with(Allowances { bot_matches: 3, ..Allowances::default() }).await;
    let ada = server.player("Ada").await;
    let rush = join_all((0..20).map(|_| create(&ada, ["bot:random"; 2]))).await;
    assert_eq!(rush.iter().flatten().count(), 3);
    limited(create(&ada, ["bot:random"; 2]).await, "bot_matches");

    let id = ada.create("four", &["open", "bot:random"], json!({})).await;
    let change = json!({"type": "set", "seat": 0, "holder": null, "to": "bot:random"});
    limited(ada.tell(&id, "seats", change).await, "bot_matches");
    assert_eq!(ada.join(&id).await.unwrap(), 0);
    create(&server.player("Bo").await, ["bot:random"; 2]).await.unwrap();
}

#[tokio::test]
async fn bots_stop_when_the_last_person_resigns_and_take_no_place() {
    let server = with(Allowances { bot_matches: 1, ..Allowances::default() }).await;
    let ada = server.player("Ada").await;
    let (seats, slow) = (["me", "bot:random", "bot:random"], json!({"bot_pace_ms": 60_000}));
    for _ in 0..3 {
        let id = ada.create("tycoon", &seats, slow.clone()).await;
        ada.resign(&id, 0).await.unwrap();
        assert_eq!(ada.summary(&id).await["status"], "abandoned");
        let record = rondel_engine::Record::parse(&ada.record(&id).await.unwrap().to_string());
        record.unwrap().verify(&server.library).unwrap();
    }
    // What does take the place is listed, and keeps nobody from playing.
    let bots = create(&ada, ["bot:random"; 2]).await.unwrap();
    let listed = ada.get("/players/me/matches").await.unwrap();
    assert_eq!(each(list(&listed["matches"]), "id"), json!([bots["id"]]));
    ada.create("tycoon", &seats, slow).await;
}

#[tokio::test]
async fn bots_play_on_after_a_bankruptcy_but_a_practice_position_is_no_way_past_the_quota() {
    let server = with(Allowances { bot_matches: 1, ..Allowances::default() }).await;
    let ada = server.player("Ada").await;
    let position = json!({"players": [{"cash": 0}, {}, {}]});
    let terms = json!({"practice": {"position": position, "dice": [1, 3]}, "bot_pace_ms": 60_000});
    for status in ["playing", "abandoned"] {
        let id = ada.create("tycoon", &["me", "bot:random", "bot:random"], terms.clone()).await;
        ada.play(&id, 0, json!({"type": "roll"})).await.unwrap();
        if ada.summary(&id).await["seats"][0]["out"] == false {
            ada.play(&id, 0, json!({"type": "bankrupt"})).await.unwrap();
        }
        assert_eq!(ada.summary(&id).await["status"], status);
    }
}

#[tokio::test]
async fn a_rush_that_just_fills_the_quota_meets_no_refusal() {
    let server = with(Allowances { live_matches: 60, ..Allowances::default() }).await;
    let ada = server.player("Ada").await;
    for created in join_all((0..60).map(|_| create(&ada, ["me"; 2]))).await {
        created.unwrap();
    }
    limited(create(&ada, ["me"; 2]).await, "live_matches");
}

#[tokio::test]
async fn the_quota_of_matches_holds_across_nodes() {
    let (first, mut second) = Server::pair().await;
    second.settings.allowances.live_matches = 1;
    second.restart().await;
    let ada = first.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    limited(create(&second.serving(&ada), ["me"; 2]).await, "live_matches");
    ada.resign(&id, 0).await.unwrap();
    create(&second.serving(&ada), ["me"; 2]).await.unwrap();
}

/// The refusal of a socket's handshake, if there is one.
async fn try_socket(client: &Client, from: &str) -> Result<reqwest::Upgraded, Refused> {
    let request = client.request(Method::GET, "/api/ws").header("X-Forwarded-For", from);
    let request = request.header("Connection", "upgrade").header("Upgrade", "websocket");
    let request = request.header("Sec-WebSocket-Version", 13).header("Sec-WebSocket-Key", "a");
    let response = request.send().await.unwrap();
    match response.status().as_u16() {
        101 => Ok(response.upgrade().await.unwrap()),
        status => {
            Err(Refused { status, error: response.json::<Value>().await.unwrap()["error"].take() })
        }
    }
}

#[tokio::test]
async fn sockets_are_counted_by_address_and_in_all_until_they_close() {
    let mut server = Server::new().await;
    let allowances = &mut server.settings.allowances;
    (allowances.address_sockets, allowances.node_sockets) = (1, 2);
    server.settings.trusted_proxies = "127.0.0.1".parse().unwrap();
    server.restart().await;
    let visitor = server.spectator();
    let first = try_socket(&visitor, "192.0.2.1").await.unwrap();
    limited(try_socket(&visitor, "192.0.2.1").await, "address_sockets");
    let _second = try_socket(&visitor, "192.0.2.2").await.unwrap();
    limited(try_socket(&visitor, "192.0.2.3").await, "node_sockets");
    drop(first);
    eventually(|| async { try_socket(&visitor, "192.0.2.1").await.ok() }).await;
}

#[tokio::test]
async fn a_hello_past_the_players_sockets_is_refused() {
    let server = with(Allowances { player_sockets: 1, ..Allowances::default() }).await;
    let ada = server.player("Ada").await;
    let (first, mut second) = (ada.socket().await, ada.connect().await);
    second.send(json!({"type": "hello", "token": ada.token})).await;
    assert_eq!(second.next("error").await["key"], "player_sockets");
    server.player("Bo").await.socket().await;
    drop((first, second));
    crate::monitoring::until(&server, "rondel_sockets", 0.0).await;
    assert_eq!(ada.socket().await.welcome["player"], ada.id);
}

#[tokio::test]
async fn a_connection_past_the_addresss_quota_is_closed_unless_it_is_a_proxys() {
    let mut server = with(Allowances { address_connections: 0, ..Allowances::default() }).await;
    let mut refused = server.spectator().dawdle().await;
    assert!(!matches!(refused.read(&mut [0]).await, Ok(1)));
    assert!(server.spectator().request(Method::GET, "/healthz").send().await.is_err());
    server.settings.trusted_proxies = "127.0.0.0/8".parse().unwrap();
    server.restart().await;
    server.spectator().get("/games").await.unwrap();
}

#[tokio::test]
async fn a_match_is_abandoned_with_its_100_000th_entry() {
    let mut server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("wager", &["me"; 2], json!({"options": {"rounds": 1_000_000}})).await;
    for seat in [0, 1] {
        ada.play(&id, seat, json!(0)).await.unwrap();
    }
    // A round without stakes changes nothing, so copies of it replay.
    server.kill().await;
    let copies = "
        WITH RECURSIVE later (n) AS (SELECT 2 UNION ALL SELECT n + 2 FROM later WHERE n < 99996)
        INSERT INTO entries
            (match_number, seq, kind, seat, ask, command, author, at, clock_ms, fingerprint)
        SELECT match_number, seq + n, kind, seat, ask + n, command, author, at, 0, fingerprint
        FROM entries, later;
        UPDATE progress SET seq = 99998";
    server.sql(copies).await;
    server.settings.rate_limits = false;
    server.start().await;

    eventually(|| async { ada.try_frame(&id, 0).await.ok() }).await;
    let mut socket = ada.socket().await;
    socket.watch(&id, 0).await;
    assert_eq!(ada.play(&id, 0, json!(0)).await.unwrap(), 99_999);
    assert_eq!(ada.summary(&id).await["status"], "playing");
    for _ in 0..2 {
        assert_eq!(ada.answer(&id, 1, 99_998, json!(0)).await.unwrap(), 100_000);
    }
    let frame = socket.frame_when(|frame| frame["seq"] == 100_000).await;
    for told in [frame, ada.summary(&id).await] {
        assert_eq!(json!([told["status"], told["too_long"]]), json!(["abandoned", true]));
    }
    ada.answer(&id, 0, 100_000, json!(0)).await.refused_as(409, "match_over", "100000 entries");
}
