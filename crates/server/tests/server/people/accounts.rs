use futures_util::future::join_all;
use rondel_store::Store;
use serde_json::{Value, json};

use super::{PASSWORD, assert_refused, credentials};
use crate::harness::{Refusable, Server, drop_in, each, list};

#[tokio::test]
async fn a_guest_becomes_an_account_and_plays_on_from_another_device() {
    let mut server = Server::new().await;
    let guest = server.player("Someone").await;
    let id = guest.create("four", &["me", "bot:random"], json!({})).await;
    let mut socket = guest.socket().await;
    assert_eq!(socket.watch(&id, 0).await["seats"][0]["account"], Value::Null);

    let made = guest.post("/accounts", credentials(" Ada   L ")).await.unwrap();
    assert_eq!(
        made,
        json!({"id": guest.id, "name": "Ada L", "account": true, "token": guest.token})
    );
    let frame = socket.frame_when(|it| it["seats"][0]["account"] == true).await;
    assert_eq!(frame["seats"][0]["name"], "Ada L");
    assert_refused(guest.post("/accounts", credentials("Other")).await, 403, "already_account");

    server.restart().await;
    let phone = server.device_of("ada l").await;
    assert_eq!(phone.id, guest.id);
    assert_ne!(phone.token, guest.token);
    let matches = phone.get("/players/me/matches").await.unwrap();
    assert_eq!(each(list(&matches["matches"]), "id"), json!([id]));
    phone.play(&id, 0, drop_in(3)).await.unwrap();
    assert!(guest.is_signed_in().await);
}

#[tokio::test]
async fn names_that_look_alike_are_one_name() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada Lo").await, server.account("Bo").await);
    let alike = ["ADA LO", "AdaLo", "ada_lo", "Ada\u{a0}Lo", "Ada\u{200b}Lo\u{3164}", "Ａda Ló"];
    for name in alike.into_iter().chain(["deleted player"]) {
        assert_refused(bo.post("/players/me", json!({"name": name})).await, 409, "name_taken");
    }
    let guest = server.player("Ada Lo").await;
    for who in [&guest, &server.spectator()] {
        assert_refused(who.post("/accounts", credentials("ada.lo")).await, 409, "name_taken");
    }
    assert_eq!(guest.get("/players/me").await.unwrap()["account"], Value::Null);
    assert_eq!(server.database.number("SELECT count(*) FROM players").await, 3);

    for name in ["ADA LO", "阿达"] {
        assert_eq!(ada.post("/players/me", json!({"name": name})).await.unwrap()["name"], name);
    }
    assert_eq!(server.device_of("阿 达").await.id, ada.id);
    guest.post("/accounts", credentials("Ada Lo")).await.unwrap();
}

#[tokio::test]
async fn of_those_who_race_for_a_name_through_two_nodes_one_gets_it() {
    let (one, two) = Server::pair().await;
    let mut racers = vec![one.spectator(), two.spectator()];
    for node in [&one, &two, &one, &two] {
        racers.push(node.player("Guest").await);
    }
    let replies = join_all(racers.iter().map(|it| it.post("/accounts", credentials("Ada")))).await;
    let (won, lost): (Vec<_>, Vec<_>) = replies.into_iter().partition(Result::is_ok);
    assert_eq!(won.len(), 1);
    lost.into_iter().for_each(|reply| assert_refused(reply, 409, "name_taken"));
    assert_eq!(two.device_of("Ada").await.id, won[0].as_ref().unwrap()["id"]);
}

#[tokio::test]
async fn bad_names_and_passwords_are_refused_by_cause() {
    let server = Server::new().await;
    let (long_name, long_password) = ("x".repeat(41), "x".repeat(201));
    for (name, password, key) in [
        ("", PASSWORD, "name_length"),
        (&long_name, PASSWORD, "name_length"),
        ("A\0da", PASSWORD, "name_control"),
        ("?!", PASSWORD, "name_plain"),
        ("Ada", "1234567", "password_length"),
        ("Ada", &long_password, "password_length"),
    ] {
        let body = json!({"name": name, "password": password});
        assert_refused(server.spectator().post("/accounts", body).await, 400, key);
    }
    let bot = server.register(json!({"name": "Cog", "bot": true})).await;
    assert_refused(bot.post("/accounts", credentials("Cog")).await, 403, "already_account");
}

#[tokio::test]
async fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    let server = Server::new().await;
    let body = json!({"name": "Ada", "password": "caf\u{e9} au lait"});
    let ada = server.holder_of(&server.spectator().post("/accounts", body).await.unwrap());
    server.bot_of(&ada, "Cog").await;
    server.player("Guest").await;
    let wrong = server.sign_in("Ada", PASSWORD).await.refused_as(401, "unauthorized", "password");
    for name in ["Nobody", "Cog", "Guest", "", "\0'"] {
        assert_eq!(server.sign_in(name, PASSWORD).await.unwrap_err().error, wrong);
    }
    server.sign_in("Ada", "cafe\u{301} au lait").await.unwrap();
}

#[tokio::test]
async fn signing_out_ends_one_token_and_closes_its_socket_on_another_node() {
    let (one, two) = Server::pair().await;
    let (laptop, phone) = (one.account("Ada").await, one.device_of("Ada").await);
    let mut socket = two.serving(&laptop).socket().await;
    laptop.post("/sessions/end", json!({})).await.unwrap();
    socket.closed().await;
    assert!(!two.serving(&laptop).is_signed_in().await);
    assert_eq!(two.serving(&phone).socket().await.welcome["player"], phone.id);
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions() {
    let server = Server::new().await;
    let (laptop, phone) = (server.account("Ada").await, server.device_of("Ada").await);
    let change = |old: &str, new: &str| json!({"password": old, "new_password": new});
    let route = "/players/me/password";
    assert_refused(laptop.post(route, change("a guess", "new words")).await, 403, "wrong_password");
    assert_refused(laptop.post(route, change(PASSWORD, "short")).await, 400, "password_length");
    let guest = server.player("Bo").await;
    assert_refused(guest.post(route, change("", "new words")).await, 403, "needs_account");

    let mut socket = phone.socket().await;
    laptop.post(route, change(PASSWORD, "new words")).await.unwrap();
    socket.closed().await;
    assert!(laptop.is_signed_in().await && !phone.is_signed_in().await);
    assert_refused(server.sign_in("Ada", PASSWORD).await, 401, "wrong_credentials");
    server.sign_in("Ada", "new words").await.unwrap();
}

#[tokio::test]
async fn an_operators_reset_ends_every_session() {
    let server = Server::new().await;
    let (ada, guest) = (server.account("Ada").await, server.player("Bo").await);
    let store = Store::visit(server.database.url()).await.unwrap();
    let admin = rondel_server::admin::Admin { store, library: rondel_games::library() };
    let reset =
        |id: &Value| admin.reset_password(id.as_str().unwrap().parse().unwrap(), "new words");
    assert!(reset(&guest.id).await.is_err());
    reset(&ada.id).await.unwrap();
    assert!(!ada.is_signed_in().await && guest.is_signed_in().await);
    server.sign_in("Ada", "new words").await.unwrap();
}

#[tokio::test]
async fn a_sign_in_beyond_the_fiftieth_ends_the_oldest() {
    let server = Server::new().await;
    let first = server.account("Ada").await;
    let store = Store::visit(server.database.url()).await.unwrap();
    let ada = store.account_by_name("ada").await.unwrap().unwrap();
    for n in 1..49 {
        let (hash, at) = (ada.password.as_ref().unwrap(), ada.created_at + 1);
        store.add_session(ada.player.id, hash, [n; 32], at, 50, None).await.unwrap().unwrap();
    }
    let outdated = store.add_session(ada.player.id, "an older hash", [0; 32], 0, 50, None).await;
    assert_eq!(outdated.unwrap(), None);
    let fiftieth = server.device_of("Ada").await;
    assert!(first.is_signed_in().await);
    server.device_of("Ada").await;
    assert!(!first.is_signed_in().await && fiftieth.is_signed_in().await);
}

#[tokio::test]
async fn only_hashes_are_stored() {
    let server = Server::new().await;
    let (ada, _) = (server.account("Ada").await, server.account("Bo").await);
    let hashes: Vec<String> = server.database.column("SELECT password FROM players").await;
    assert!(
        hashes.iter().all(|it| it.starts_with("$argon2id$v=19$m=19456,t=2,p=1$")),
        "{hashes:?}"
    );
    assert_ne!(hashes[0], hashes[1], "each has its own salt");
    let tokens: Vec<Vec<u8>> = server.database.column("SELECT sha256 FROM tokens").await;
    assert!(tokens.contains(&<sha2::Sha256 as sha2::Digest>::digest(ada.token.unwrap()).to_vec()));
}

#[tokio::test]
async fn a_ban_shuts_out_an_account_and_its_bots() {
    let server = Server::new().await;
    let ada = server.account("Ada").await;
    let cog = server.bot_of(&ada, "Cog").await;
    server.ban("Ada").await;
    for player in [&ada, &cog] {
        assert_refused(player.get("/players/me").await, 403, "banned");
        let mut socket = player.connect().await;
        socket.send(json!({"type": "hello", "token": player.token})).await;
        assert_eq!(socket.next("error").await["key"], "banned");
    }
    assert_refused(server.sign_in("Ada", PASSWORD).await, 403, "banned");
    assert_refused(server.sign_in("Ada", "a guess").await, 401, "wrong_credentials");
}
