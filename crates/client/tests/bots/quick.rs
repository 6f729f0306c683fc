//! Bot accounts, and quick match.

use rondel_client::{Error, Quick, json};

use crate::harness::{Server, first_choice, play};

async fn token_of_new_bot(server: &Server, name: &str) -> String {
    let account = json!({"name": format!("{name}'s owner"), "password": "seven owls"});
    let owner = server.call("accounts", Some(account), None).await;
    let bot = server.call("players/me/bots", Some(json!({"name": name})), owner["token"].as_str());
    bot.await["token"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn two_bot_accounts_play_a_run_of_rated_matches() {
    let server = Server::new().await;
    let rated = Quick::new("four").rated(true);
    let cog = server.bot(first_choice).token(token_of_new_bot(&server, "Cog").await);
    let gear = server.bot(first_choice).token(token_of_new_bot(&server, "Gear").await);
    server.proxy.lock().unwrap().lose = Some(r#""matched""#);
    let endings = tokio::select! {
        ended = cog.quick(rated.clone().matches(None)).run() => panic!("it stopped: {ended:?}"),
        endings = play(gear.quick(rated.matches(2))) => endings,
    };
    assert_eq!((endings.len(), server.proxy.lock().unwrap().lose), (2, None));
    assert_ne!(endings[0].match_id, endings[1].match_id);
    let board = server.get("games/four/leaderboard").await;
    for place in [0, 1] {
        let leader = &board["leaders"][place];
        assert_eq!(
            (&leader["player"]["bot"], &leader["rating"]["matches"]),
            (&json!(true), &json!(2))
        );
    }
}

#[tokio::test]
async fn a_guest_is_refused_a_rated_match() {
    let server = Server::new().await;
    let run = server.bot(first_choice).quick(Quick::new("four").rated(true)).run().await;
    assert!(matches!(run, Err(Error::Refused(it)) if it.key.as_deref() == Some("rated_guest")));
    assert_eq!(play(server.bot(first_choice).quick(Quick::new("four").matches(0))).await, []);
}
