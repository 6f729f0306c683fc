//! Games that are folders, with the example whose trader is a script.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{Home, count_to};
use crate::{Api, Process, until};

fn with_caravan() -> Home {
    let (home, example) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/lua"));
    for entry in walkdir::WalkDir::new(example.join("caravan")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            home.write(
                path.strip_prefix(&example).unwrap().to_str().unwrap(),
                fs::read(&path).unwrap(),
            );
        }
    }
    home
}

impl Api {
    /// Waits until the first seat is asked or the match is over.
    async fn own_frame(&self, path: &str) -> Value {
        let frame = async || self.get(&format!("{path}/frame?seat=0")).await.unwrap();
        until("a turn", async || frame().await["waiting"] != json!([1])).await;
        frame().await
    }

    async fn play_default(&self, path: &str, frame: &Value) {
        let answer =
            json!({"seat": 0, "ask": frame["ask"]["id"], "command": frame["ask"]["default"]});
        self.post(&format!("{path}/commands"), answer).await.unwrap();
    }
}

#[tokio::test]
async fn the_trader_is_killed_in_mid_walk_and_walks_on_while_search_forks_her() {
    let home = with_caravan();
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let terms = json!({
        "game": "caravan", "seats": ["me", "bot:search"], "clock": null, "bot_pace_ms": 0,
        "options": {"goal": 5}, "practice": {"position": {"goal": 12}, "dice": [4]},
    });
    let path = api.create(terms).await.unwrap();
    let is_on_the_way = |frame: &Value| frame["view"]["parts"][1]["town"] == "Oasis";
    let mut frame = api.own_frame(&path).await;
    while !is_on_the_way(&frame) {
        api.play_default(&path, &frame).await;
        frame = api.own_frame(&path).await;
    }
    assert_eq!(frame["view"]["parts"][1]["bound"], "Saltpan");
    let (seq, pictures) =
        (frame["seq"].clone(), api.get(&format!("{path}/game")).await.unwrap()["pictures"].take());
    assert!(pictures["art/figs.svg"].as_str().unwrap().starts_with("data:image/svg+xml;base64,"));

    drop(server);
    fs::remove_dir_all(home.0.path().join("games/caravan")).unwrap();
    let server = Process::start(&mut home.server());
    let api = api.at(&server);
    assert_eq!(api.own_frame(&path).await["view"], frame["view"]);
    let mut has_arrived = false;
    while frame["status"] == "playing" {
        api.play_default(&path, &frame).await;
        frame = api.own_frame(&path).await;
        has_arrived |= frame["view"]["parts"][1]["town"] == "Saltpan";
    }
    assert!(has_arrived && frame["status"] == "finished");
    assert!(home.logged("a bot went wrong").is_empty());

    let elsewhere = Home::new();
    elsewhere.write("record.json", api.get(&format!("{path}/record")).await.unwrap().to_string());
    elsewhere.says(
        &format!("replay games/record.json --scripts {seq}"),
        true,
        &["#1 wander", "Verified"],
    );
}

#[tokio::test]
async fn an_edit_of_any_file_is_a_new_game_but_another_way_of_saving_a_deck_is_not() {
    let home = Home::new();
    let game = count_to(3).replace("'To 3'", "deck('names')[1].title .. require('lib.tail')");
    home.write("Count/Game.lua", game);
    home.write("Count/lib/tail.lua", "return '!'");
    home.write("Count/names.csv", "title,size\nOne,1\n");
    home.write("notes/readme.lua", "not a game");
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let hash = async || api.get("games/count").await.unwrap()["source_sha256"].take();
    let first = hash().await;

    home.write("Count/lib/tail.lua", "return '?'");
    api.until_named("count", Some("One?")).await;
    assert_ne!(hash().await, first);
    home.write("Count/names.csv", "title,size\n\"Two,1\n");
    until("the mistake", async || !home.logged("a game file cannot be used").is_empty()).await;
    let logged = home.logged("a game file cannot be used").remove(0);
    assert_eq!(
        json!([logged["file"], logged["line"], logged["keeps_last_good"]]),
        json!(["games/Count/names.csv", 2, true])
    );

    home.write("Count/count.test.lua", "return {}");
    home.write("Count/names.csv", "\u{feff}Names;\r\n;\r\nTitle;Size\r\nOne;1\r\n");
    home.write("Count/lib/tail.lua", "return '!'");
    api.until_named("count", Some("One!")).await;
    assert_eq!(hash().await, first);
}

#[test]
fn the_example_passes_its_tests_and_the_check_and_a_broken_rule_fails_them() {
    let home = with_caravan();
    home.says("game test games/caravan", true, &["ok      reaching the goal wins", "Tests: 4"]);
    home.says(
        "game check games/caravan --matches 3",
        true,
        &["Match 3 of", "greedy, random, search", "`wander`"],
    );
    home.says("game test games/caravan --only nothing", false, &["no test has \"nothing\""]);

    home.write("caravan/trader.lua", home.read("games/caravan/trader.lua").replace("// 3", "// 4"));
    let told = ["FAILED  a full load earns", "state.coins[1] is 7, not 8", "1 of 4 tests failed"];
    home.says("game test games/caravan", false, &told);
    home.write(
        "caravan/game.lua",
        home.read("games/caravan/game.lua").replace("#load < LOAD", "true"),
    );
    home.says(
        "game check games/caravan",
        false,
        &["the invariant \"nobody carries too much\" (seat "],
    );
    home.write("caravan/art/large.png", vec![1; (1 << 20) + 1]);
    home.says(
        "game check games/caravan",
        false,
        &["large.png:1: a picture file has at most 1024 KiB"],
    );

    home.write("count.lua", count_to(3));
    home.says("game test games/count.lua", false, &["write them in games/count.test.lua"]);
    home.write(
        "count.test.lua",
        "return { { name = 'a',\nexpect = { waiting = { 1 } } }, oops() }",
    );
    home.says("game test games/count.lua", false, &["games/count.test.lua:2: attempt to call"]);
}
