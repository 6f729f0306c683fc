//! Joining a tournament in one line, and playing it through.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rondel_client::protocol::EntrantStatus;
use rondel_client::{Bot, Error, Standing, Uuid, Value, json};
use tokio::task::JoinHandle;

use crate::harness::{PATIENCE, Server, eventually, first_choice};

struct Organiser {
    token: String,
    id: String,
}

impl Organiser {
    async fn new(server: &Server, mut terms: Value) -> Self {
        let host = server.call("players", Some(json!({"name": "Host"})), None).await;
        let token = host["token"].as_str().unwrap().to_owned();
        (terms["name"], terms["game"]) = (json!("Cup"), json!("four"));
        terms["bot_pace_ms"] = json!(0);
        let made = server.call("tournaments", Some(terms), Some(&token)).await;
        Self { token, id: made["id"].as_str().unwrap().to_owned() }
    }

    async fn post(&self, server: &Server, route: &str, body: Value) {
        let path = format!("tournaments/{}/{route}", self.id);
        server.call(&path, Some(body), Some(&self.token)).await;
    }

    /// The bot's line of the standings, once `holds` is true of it.
    async fn line(&self, server: &Server, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(async || {
            let state = server.get(&format!("tournaments/{}", self.id)).await;
            let mut lines = state["standings"].as_array().unwrap().iter();
            lines.find(|line| line["player"]["name"] == "One" && holds(line)).cloned()
        })
        .await
    }
}

fn enter(bot: Bot, tournament: &str) -> JoinHandle<Standing> {
    let played = bot.play_tournament(tournament.to_owned());
    tokio::spawn(async { tokio::time::timeout(PATIENCE, played).await.unwrap().unwrap() })
}

/// A bot that makes no move until the flag is set.
fn held(server: &Server) -> (Bot, Arc<AtomicBool>) {
    let may_play = Arc::new(AtomicBool::new(false));
    let flag = may_play.clone();
    let bot = server.bot(move |frame| {
        // The test's own copy goes when it ends.
        while !flag.load(Relaxed) && Arc::strong_count(&flag) > 1 {
            std::thread::sleep(Duration::from_millis(5));
        }
        first_choice(frame)
    });
    (bot, may_play)
}

#[tokio::test]
async fn it_is_played_through_a_restart_of_the_server_and_of_the_bot() {
    let mut server = Server::new().await;
    let terms = json!({"format": "swiss", "rounds": 3, "roster": ["bot:random"]});
    let cup = Organiser::new(&server, terms).await;
    let (bot, _may_play) = held(&server);
    let first_run = enter(bot, &cup.id);
    cup.line(&server, |_| true).await;
    cup.post(&server, "start", json!({})).await;
    first_run.abort();

    // This one knows the server only from the link.
    let (link, tokens) =
        (format!("{}t/{}", server.url, cup.id), server.folder.path().join("tokens"));
    server.kill().await;
    let second_run =
        enter(Bot::new("One", first_choice).token_dir(tokens).on_warning(|_| {}), &link);
    server.start().await;
    let standing = second_run.await.unwrap();

    let line = cup.line(&server, |_| true).await;
    assert_eq!((standing.is_final, standing.entrants, standing.forfeits), (true, 2, 0));
    assert_eq!(
        (json!(standing.rank), json!(standing.points)),
        (line["rank"].clone(), line["points"].clone())
    );
    assert_eq!(standing.wins + standing.draws + standing.losses, 3);
    assert_eq!(enter(server.bot(first_choice), &link).await.unwrap(), standing);
}

#[tokio::test]
async fn a_bot_that_has_forfeited_joins_again_and_one_that_is_removed_returns() {
    let server = Server::new().await;
    let terms =
        json!({"format": "swiss", "rounds": 30, "show_up_seconds": 5, "roster": ["bot:random"]});
    let cup = Organiser::new(&server, terms).await;
    let (bot, may_play) = held(&server);
    let run = enter(bot, &cup.id);
    let id = cup.line(&server, |_| true).await["player"]["id"].clone();
    cup.post(&server, "start", json!({})).await;
    eventually(async || (server.warned("joining again") > 0).then_some(())).await;
    cup.post(&server, "remove", json!({"player": id})).await;
    may_play.store(true, Relaxed);
    let standing = run.await.unwrap();
    assert!(standing.status == EntrantStatus::Removed && standing.forfeits > 0, "{standing:?}");
}

#[tokio::test]
async fn what_names_no_tournament_is_refused() {
    let (server, unknown) = (Server::new().await, Uuid::new_v4());
    for text in [String::new(), format!("{}t/", server.url), format!("{}m/{unknown}", server.url)] {
        let played = server.bot(first_choice).play_tournament(text).await;
        assert!(matches!(played, Err(Error::Tournament(_))), "{played:?}");
    }
    let played = server.bot(first_choice).play_tournament(unknown).await;
    assert!(
        matches!(played, Err(Error::Refused(it)) if it.key.as_deref() == Some("no_tournament"))
    );
}
