//! The games that are built in, beside a host's own.

use std::path::Path;

use serde_json::{Value, json};

use super::{Home, count_to};
use crate::{Api, Process, rondel};

impl Api {
    /// The id and the hash of each game, in order.
    async fn sources(&self) -> Vec<(String, Value)> {
        let list = self.get("games").await.unwrap();
        let read =
            |it: &Value| (it["id"].as_str().unwrap().to_owned(), it["source_sha256"].clone());
        list["games"].as_array().unwrap().iter().map(read).collect()
    }

    async fn push_a_pawn(&self, path: &str, seq: u64) {
        let (from, to) = [("e2", "e4"), ("e7", "e5")][seq as usize];
        let answer = json!({"seat": seq, "ask": seq, "command": {"from": from, "to": to}});
        self.post(&format!("{path}/commands"), answer).await.unwrap();
    }
}

#[tokio::test]
async fn the_shelf_follows_the_games_in_rust_and_is_the_same_as_its_folders() {
    let (home, shelf) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shelf"));
    let server = Process::start(&mut home.server());
    let built_in = server.guest().await.sources().await;
    drop(server);
    let folders =
        shelf.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut folders = Vec::from_iter(folders);
    folders.sort();
    let ids = Vec::from_iter(built_in.iter().map(|(id, _)| id.clone()));
    assert_eq!(ids[rondel_games::library().offered().len()..], folders);

    let server = Process::start(rondel(home.0.path()).arg("--games").arg(shelf));
    assert_eq!(server.guest().await.sources().await, built_in);
}

#[tokio::test]
async fn a_hosts_file_takes_the_place_of_a_built_in_game_and_matches_of_both_go_on() {
    let home = Home::new();
    let server = Process::start(&mut home.server());
    let mut api = server.guest().await;
    let built_in = api.alone_at("chess").await;
    home.write("chess.lua", count_to(3));
    api.until_named("chess", Some("To 3")).await;
    assert_eq!(api.sources().await.iter().filter(|(id, _)| id == "chess").count(), 1);
    let hosts = api.alone_at("chess").await;

    drop(server);
    let server = Process::start(&mut home.server());
    api.url = server.url.clone();
    api.push_a_pawn(&built_in, 0).await;
    home.remove("chess.lua");
    api.until_named("chess", Some("Chess")).await;

    drop(server);
    let server = Process::start(&mut home.server());
    api.url = server.url.clone();
    assert_eq!(api.count_out(&hosts).await, 3);
    api.push_a_pawn(&built_in, 1).await;

    api.post(&format!("{built_in}/resign"), json!({"seat": 0})).await.unwrap();
    home.write("record.json", api.get(&format!("{built_in}/record")).await.unwrap().to_string());
    home.says("replay games/record.json", true, &["Verified"]);
}

#[tokio::test]
async fn a_hosts_broken_game_is_not_replaced_by_the_built_in_one() {
    let home = Home::new();
    home.write("Chess.lua", "broken");
    home.write("go/game.lua", "broken");
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    assert_eq!([api.name_of("chess").await, api.name_of("go").await], [None, None]);
    let refused = api.attempt("matches", json!({"game": "chess", "seats": ["me", "me"]})).await;
    assert!(refused.to_string().contains("there is no game"), "{refused}");
    assert_eq!(home.logged("a game file cannot be used").len(), 2);
    home.remove("Chess.lua");
    api.until_named("chess", Some("Chess")).await;
}

#[test]
fn a_new_game_may_take_the_id_of_one_of_the_shelf_or_start_as_its_copy() {
    let home = Home::new();
    home.says("game new chess", true, &["Wrote chess.lua"]);
    home.says("game new chess --from chess", false, &["chess.lua is there already"]);
    home.says("game new tricks --from whist", false, &["the shelf has no game \"whist\"; try "]);
    let arena = "arena tricks --bots random,random,random,random";
    home.says("game new tricks --from hearts", true, &[arena]);
    home.says(&format!("{arena} --games 1"), true, &["Hearts, seed 1: 1 game"]);
    home.says("game new tricks --from go", false, &["tricks is there already"]);
}

#[test]
fn the_bench_takes_one_by_its_id() {
    Home::new().says("bench ludo --matches 1 --seconds 1 --warm-up 0", true, &["ludo"]);
}
