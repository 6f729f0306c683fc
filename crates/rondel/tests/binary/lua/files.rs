//! Files as people save them.

use serde_json::json;

use super::{Home, count_to};
use crate::{Process, until};

const UNUSABLE: &str = "a game file cannot be used";

#[tokio::test]
async fn a_syntax_error_is_logged_once_and_the_last_good_version_stays() {
    let home = Home::new();
    home.write("count.lua", count_to(3));
    for litter in [".count.lua.swp", ".#count.lua", "count.lua~", "#count.lua#", "notes.txt"] {
        home.write(litter, "not a game");
    }
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let neighbour = api.alone_at("count").await;
    home.write("count.lua", count_to(6).replace("step(state)\n      if", "step(state))\n      if"));
    until("a warning", async || !home.logged(UNUSABLE).is_empty()).await;
    for path in [neighbour, api.alone_at("count").await] {
        assert_eq!(api.count_out(&path).await, 3);
    }
    home.write("Other Game.LUA", count_to(4));
    api.until_named("other-game", Some("To 4")).await;
    home.write("count.lua", count_to(5));
    api.until_named("count", Some("To 5")).await;

    let [warning] = &home.logged(UNUSABLE)[..] else { panic!("{}", home.read("log")) };
    assert!(warning["file"].as_str().unwrap().ends_with("count.lua"));
    let told = json!([warning["line"], warning["cause"], warning["keeps_last_good"]]);
    assert_eq!(told, json!([11, "unexpected symbol near ')'", true]));
}

#[tokio::test]
async fn files_from_any_editor_pin_the_same_text() {
    let (home, text) = (Home::new(), count_to(1).replace("To 1", "数\u{a0}1"));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let saved = [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
    saved.iter().enumerate().for_each(|(nth, bytes)| home.write(&format!("{nth}.lua"), bytes));
    home.write("notepad.lua.txt", &text);
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    for game in ["0", "1", "2"] {
        let path = api.alone_at(game).await;
        api.count_out(&path).await;
        assert_eq!(api.get(&format!("{path}/record")).await.unwrap()["source"], text);
    }
    assert_eq!(home.logged(UNUSABLE)[0]["cause"], "rename it: a game's file ends in .lua");
}

#[test]
fn a_file_that_does_not_load_is_named_with_its_line_and_cause() {
    let (home, good) = (Home::new(), count_to(3));
    let spaced = good.replace("'add', ", "'加',\u{a0}");
    let curly = good.replace("'add'", "“add”");
    let files: [(&str, &[u8], &str); 8] = [
        ("spaced.lua", spaced.as_bytes(), ":9: this line has a no-break space (U+00A0)"),
        ("curly.lua", curly.as_bytes(), ":9: this line has the curly quote “"),
        ("gbk.lua", b"\n-- \xb5\xba", ":2: this is not UTF-8"),
        ("huge.lua", &vec![b' '; 300_000], ":1: a game file has at most 256 KiB"),
        ("empty.lua", b"", ":1: "),
        ("Tycoon.lua", good.as_bytes(), ": rename it: the game \"tycoon\" is built in"),
        ("a%b.lua", good.as_bytes(), ": rename it: a game's file name has 1 to 40 of a-z"),
        ("notepad.lua.txt", good.as_bytes(), ": a game's file ends in .lua"),
    ];
    for (name, bytes, told) in files {
        home.write(name, bytes);
        home.says(&format!("game check games/{name}"), false, &[&format!("{name}{told}")]);
    }
    home.says("--games missing", false, &["cannot read --games missing"]);
}
