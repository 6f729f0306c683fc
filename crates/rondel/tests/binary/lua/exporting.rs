//! `rondel admin export`.

use serde_json::{Value, json};

use super::{Home, PLAY_LINE, script};
use crate::{Process, until};

#[tokio::test]
async fn an_exported_match_replays_and_a_failed_one_fails_again() {
    let home = Home::new();
    home.write("count.lua", script(5, "error('boom')", ""));
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let with = async |other: &str| {
        let seats = json!({"game": "count", "seats": ["me", other], "bot_pace_ms": 0});
        api.create(seats).await.unwrap()
    };
    let (running, by_person) = (api.alone_at("count").await, api.alone_at("count").await);
    let (by_bot, waiting) = (with("bot:random").await, with("open").await);
    for path in [&running, &by_person, &by_bot] {
        api.add_one(path, 0).await;
    }
    api.add_one(&by_person, 1).await;
    until("the bot's move", async || api.status(&by_bot).await == "failed").await;
    home.remove("count.lua");

    let export =
        |path: &str, file: &str| format!("admin export {}{file}", &path["matches/".len()..]);
    home.says(&export(&waiting, ""), false, &["has not started"]);
    home.says(&export(&running, " running.json"), true, &["with 1 entry", "every secret"]);
    home.says("replay running.json", true, &["Verified: all 1 entries"]);
    home.says(&export(&by_bot, " running.json"), false, &["already exists"]);

    for (path, author) in [(&by_person, "player"), (&by_bot, "bot")] {
        let printed = home.says(&export(path, ""), true, &[]);
        let text = printed.lines().find(|line| line.starts_with('{')).unwrap();
        let last = text.parse::<Value>().unwrap()["entries"][1].take();
        assert_eq!(json!([last["seq"], last["seat"], last["author"]]), json!([2, 1, author]));
        home.write("failed.json", text);
        let causes = ["entry 2 does not replay", &format!(":{PLAY_LINE}: boom")];
        home.says("replay games/failed.json", false, &causes);
    }
}
