//! `rondel admin` on players and their chat, while a server runs.

use std::io::{Seek, Write};
use std::process::Command;

use rondel_testbed::Database;
use serde_json::{Value, json};

use super::socket::Socket;
use super::{Api, Process, admin, drop_after, fails, id_of, on, succeeds};

const PASSWORD: &str = "a long enough password";

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// Returns the account's id too.
async fn account(server: &Process, name: &str) -> (Api, String) {
    let api = server.guest().await;
    let made = api.post("accounts", json!({"name": name, "password": PASSWORD})).await.unwrap();
    (api, text(&made["id"]))
}

/// Plays one to its end, and returns its path and its winner's id.
pub(super) async fn rated_match(server: &Process) -> (String, String) {
    let ((first, winner), (second, _)) =
        (account(server, "Una").await, account(server, "Duo").await);
    let clock = json!({"ask_seconds": 300, "bank_seconds": 0});
    let setup = json!({"game": "four", "seats": ["me", "open"], "rated": true, "clock": clock});
    let path = first.create(setup).await.unwrap();
    second.post(&format!("{path}/join"), json!({})).await.unwrap();
    for (seq, api) in (0..7).zip([first, second].iter().cycle()) {
        api.post(&format!("{path}/commands"), drop_after(seq)).await.unwrap();
    }
    (path, winner)
}

async fn sign_in(api: &Api, name: &str, password: &str) -> Value {
    api.attempt("sessions", json!({"name": name, "password": password})).await
}

fn typing<'a>(command: &'a mut Command, line: &str) -> &'a mut Command {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(line.as_bytes()).and_then(|()| input.rewind()).unwrap();
    command.arg("--password-stdin").stdin(input)
}

#[tokio::test]
async fn a_ban_shuts_out_a_player_and_their_bots_until_it_is_lifted() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let ((api, id), bystander) = (account(&server, "Émile").await, server.guest().await);
    let bot = api.post("players/me/bots", json!({"name": "Helper"})).await.unwrap();
    let bot = Api { token: text(&bot["token"]), ..api.clone() };
    let path = api.four(1).await;
    let sockets = [Socket::open(&api).await, Socket::open(&bot).await];

    let report = succeeds(&mut admin(&database, "ban emile"));
    assert!(report.contains(&id) && report.contains("1 live match"), "{report}");
    for (socket, api) in sockets.into_iter().zip([&api, &bot]) {
        socket.closed().await;
        let reply = api.attempt(&format!("{path}/commands"), drop_after(1)).await;
        assert_eq!(reply["error"]["key"], "banned");
    }
    assert_eq!(sign_in(&bystander, "Émile", PASSWORD).await["error"]["key"], "banned");
    bystander.four(1).await;
    for (search, names) in [
        ("--banned", &["Helper", "Émile"][..]),
        ("EMI", &["Émile"]),
        ("aD", &["Ada"]),
        (&id, &["Émile"]),
        ("%", &[]),
        ("", &["Helper", "Ada", "Émile"]),
    ] {
        let list = succeeds(&mut admin(&database, &format!("players {search}")));
        let found: Vec<_> = list.lines().skip(1).filter_map(|row| row.rsplit(' ').next()).collect();
        assert_eq!(found, names, "{list}");
    }
    fails(&mut admin(&database, "ban Ada"), "a guest goes by the id");

    succeeds(&mut admin(&database, &format!("unban {id}")));
    api.play(&path, 1..2).await;
    bot.four(1).await;
}

#[tokio::test]
async fn accounts_are_made_and_reset_with_sign_up_closed() {
    let database = Database::chosen().await;
    let server = Process::start(on(&database).env("RONDEL_SIGN_UP", "closed"));
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let nobody = Api { http, url: server.url.clone(), token: String::new() };
    assert_eq!(nobody.get("server").await.unwrap()["sign_up"], false);
    let made = succeeds(&mut admin(&database, "add-account Grace"));
    let first = made.lines().find_map(|line| line.strip_prefix("Password: ")).unwrap();
    let api =
        Api { token: text(&sign_in(&nobody, "grace", first).await["token"]), ..nobody.clone() };
    let (path, socket) = (api.four(1).await, Socket::open(&api).await);
    fails(&mut admin(&database, "add-account GRACE"), "an account has that name");
    fails(admin(&database, "add-account").arg("a\x1b[2J"), "U+001B is not allowed");

    let reset = || admin(&database, "reset-password Grace");
    fails(typing(&mut reset(), "short\n"), "password: the length must be");
    fails(typing(&mut reset(), ""), "no password on standard input");
    api.play(&path, 1..2).await;
    assert!(!succeeds(typing(&mut reset(), &format!("{PASSWORD}\r\n"))).contains(PASSWORD));
    socket.closed().await;
    let reply = api.attempt(&format!("{path}/commands"), drop_after(2)).await;
    assert_eq!(reply["error"]["code"], "unauthorized");
    assert_eq!(sign_in(&nobody, "Grace", first).await["error"]["key"], "wrong_credentials");
    assert!(sign_in(&nobody, "Grace", PASSWORD).await["token"].is_string());
}

#[tokio::test]
async fn removed_chat_leaves_open_pages_and_the_database() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let (api, (pest, _)) = (server.guest().await, account(&server, "Pest").await);
    let (path, elsewhere) = (api.four(7).await, api.four(0).await);
    for (who, path, text) in [
        (&api, &path, "kind"),
        (&api, &path, "hasty"),
        (&pest, &path, "rude"),
        (&pest, &elsewhere, "ruder"),
    ] {
        who.post(&format!("{path}/chat"), json!({"text": text})).await.unwrap();
    }
    let mut socket = Socket::open(&api).await;
    socket.attend("enter", &path, "chat").await;
    let said = succeeds(&mut admin(&database, "chat --player Pest"));
    assert!(said.contains(id_of(&elsewhere)) && said.contains("ruder") && !said.contains("kind"));

    let one = || admin(&database, &format!("remove-chat --match {} --line 2", id_of(&path)));
    assert_eq!(succeeds(&mut one()), "Removed 1 line.\n");
    assert_eq!(socket.until(|it| it["type"] == "chat").await["removed"], json!([2]));
    fails(&mut one(), "has no line 2");
    assert_eq!(succeeds(&mut admin(&database, "remove-chat --player Pest")), "Removed 2 lines.\n");
    assert_eq!(socket.until(|it| it["type"] == "chat").await["removed"], json!([2, 3]));
    assert_eq!(database.column::<String>("SELECT text FROM chat WHERE text != ''").await, ["kind"]);

    // A page that was away meanwhile.
    let history = Socket::open(&api).await.attend("enter", &path, "chat").await;
    assert_eq!(history["lines"].as_array().unwrap().len(), 1);
    assert_eq!(history["removed"], json!([2, 3]));
    assert_eq!(api.post(&format!("{path}/chat"), json!({"text": "so"})).await.unwrap()["id"], 4);
}

#[tokio::test]
async fn nothing_that_users_wrote_can_steer_the_terminal() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let (api, id) = account(&server, "Eve").await;
    let path = api.four(0).await;
    api.post(&format!("{path}/chat"), json!({"text": "hello"})).await.unwrap();
    // The server refuses such text, so it is planted.
    let text = "'a\x1b[2J\u{9b}\r\n\u{202e}\x07z'";
    database.sql(&format!("UPDATE players SET name = {text}; UPDATE chat SET text = {text}")).await;
    let path = id_of(&path);
    for task in format!("matches,players,show {path},chat --match {path},ban {id}").split(',') {
        let printed = succeeds(&mut admin(&database, task));
        assert!(printed.contains("a�[2J�����z") && !printed.contains('\x1b'), "{printed:?}");
    }
}
