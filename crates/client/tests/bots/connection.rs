//! Tokens, restarts and lost replies.

use std::fs;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rondel_client::protocol::{Code, Status};
use rondel_client::{Bot, Error, Value, json};

use crate::harness::{Server, eventually, first_choice, play, solo};

async fn creator(server: &Server, mut bot: Bot) -> Value {
    let id = bot.create(solo()).await.unwrap();
    server.get(&format!("matches/{id}")).await["creator"].take()
}

#[tokio::test]
async fn twenty_matches_on_one_socket_outlast_the_server() {
    let mut server = Server::new().await;
    let gate = Arc::new(tokio::sync::RwLock::new(()));
    let (shut, passage) = (gate.write().await, gate.clone());
    let mut bot = server.bot(move |frame| {
        let _open = (frame.seq > 0).then(|| passage.blocking_read());
        first_choice(frame)
    });
    let mut matches = Vec::new();
    for _ in 0..20 {
        matches.push(bot.create(solo()).await.unwrap());
    }
    let run = tokio::spawn(play(bot));
    for id in &matches {
        server.until(*id, "/seq", 2).await;
    }
    assert_eq!(server.proxy.lock().unwrap().sockets, 1);
    server.kill().await;
    drop(shut);
    server.start().await;

    let endings = run.await.unwrap();
    assert_eq!(endings.iter().filter(|ending| ending.status == Status::Finished).count(), 20);
    assert!(server.warned("retrying") > 0);
    assert_eq!(server.warned("default"), 0);
}

#[tokio::test]
async fn a_new_run_resumes_the_seats_of_the_last() {
    let server = Server::new().await;
    let old = server.bot(first_choice).create_once("a", solo()).await.unwrap();
    let forgotten = server.bot(first_choice).create(solo()).await.unwrap();
    let mut bot = server.bot(first_choice);
    assert_eq!(bot.create_once("a", solo()).await.unwrap(), old);
    let ended: Vec<_> = play(bot).await.iter().map(|ending| ending.match_id).collect();
    assert!(ended == [old, forgotten] || ended == [forgotten, old]);
}

#[tokio::test]
async fn the_token_is_private_and_replaced_when_unknown() {
    let server = Server::new().await;
    let first = creator(&server, server.bot(first_choice)).await;
    assert_eq!(creator(&server, server.bot(first_choice)).await, first);
    let file = fs::read_dir(server.folder.path().join("tokens")).unwrap().next().unwrap().unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);

    fs::write(file.path(), "unknown").unwrap();
    let second = creator(&server, server.bot(first_choice)).await;
    assert_ne!(second, first);
    assert_eq!(creator(&server, server.bot(first_choice)).await, second);
}

#[tokio::test]
async fn a_running_bot_registers_again_on_a_wiped_server() {
    let mut server = Server::new().await;
    let mut bot = server.bot(first_choice).games(["four"]);
    bot.create(json!({"game": "four", "seats": ["me", "open"]})).await.unwrap();
    tokio::spawn(bot.run());
    let before = server.listed_bot().await;
    server.kill().await;
    server.database = "another.db";
    server.start().await;
    assert_ne!(server.listed_bot().await, before);
    eventually(async || (server.warned("is lost") == 1).then_some(())).await;
}

#[tokio::test]
async fn a_given_token_is_used_and_not_kept() {
    let server = Server::new().await;
    let person = server.person(solo()).await;
    tokio::spawn(server.bot(first_choice).token(&person.token).run());
    server.until(person.id, "/status", "finished").await;
    let refused = server.bot(first_choice).token("unknown").run().await;
    assert!(matches!(refused, Err(Error::UnknownToken)), "{refused:?}");
    assert!(!server.folder.path().join("tokens").exists());
}

#[tokio::test]
async fn lost_replies_repeat_nothing() {
    let server = Server::new().await;
    let frames = Arc::new(Mutex::new(Vec::new()));
    let seen = frames.clone();
    let mut bot = server.bot(move |frame| {
        seen.lock().unwrap().push(frame.clone());
        first_choice(frame)
    });
    server.proxy.lock().unwrap().lose = Some("seed_sha256");
    let id = bot.create(solo()).await.unwrap();
    assert_eq!(server.proxy.lock().unwrap().lose.replace("\"ack\""), None);
    assert_eq!(server.get("matches").await["matches"].as_array().unwrap().len(), 1);

    play(bot).await;
    let moves = server.entries(id, 0).await.len();
    let frames = frames.lock().unwrap();
    assert_eq!((server.proxy.lock().unwrap().sockets, frames.len()), (2, moves));
    let dropped: Vec<_> = frames.iter().flat_map(|it| &it.events).map(|it| &it["seat"]).collect();
    assert_eq!(json!(dropped), json!([0, 1].repeat(moves - 1)));
}

#[tokio::test]
async fn mistakes_are_named() {
    let mut server = Server::new().await;
    let refused = server.bot(first_choice).create(json!({"game": "chess", "seats": ["me"]})).await;
    assert!(matches!(refused, Err(Error::Refused(it)) if it.code == Code::BadRequest));
    let bare = server.bot(first_choice).url(server.url.replace("http://", "")).run().await;
    assert!(matches!(bare, Err(Error::Address(_))));
    if !cfg!(feature = "tls") {
        let secure = server.bot(first_choice).url(server.url.replace("http", "https")).run().await;
        assert!(matches!(secure, Err(Error::NeedsTls)));
    }
    server.kill().await;
    let away = server.bot(first_choice).patience(Duration::from_millis(200)).run().await;
    assert!(matches!(away, Err(Error::Unreachable(_))));
}
