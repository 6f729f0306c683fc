//! A script that goes wrong fails its own match, and no other.

use serde_json::json;

use super::{Home, PLAY_LINE, VIEW_LINE, count_to, script};
use crate::{Process, until};

const LOOP: &str = "while true do end";

#[tokio::test]
async fn each_runaway_fails_alone_with_its_line_while_a_neighbour_plays_on() {
    let guarded = format!("while true do pcall(function() {LOOP} end) end");
    let hoard = "local all = {} while true do all[#all + 1] = ('x'):rep(9999) .. #all end";
    let runaways = [
        ("plain", LOOP, "endless loop"),
        ("guarded", &guarded, "endless loop"),
        ("hoard", hoard, "memory"),
        ("deep", "local function f() return 1 + f() end f()", "recursion"),
        ("slip", "state.total = state.totl + 1", "field 'totl'"),
    ];
    let home = Home::new();
    home.write("count.lua", count_to(7));
    for (game, play, _) in runaways {
        home.write(&format!("{game}.lua"), script(9, play, ""));
    }
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let neighbour = api.alone_at("count").await;

    for (nth, (game, _, words)) in runaways.into_iter().enumerate() {
        let path = api.alone_at(game).await;
        assert_eq!(api.add_one(&path, 0).await["seq"], 1);
        let (reply, ack) = tokio::join!(api.add_one(&path, 1), api.add_one(&neighbour, nth as u64));
        assert_eq!(ack["seq"], nth + 1);
        let frame = api.get(&format!("{path}/frame")).await.unwrap();
        assert_eq!(frame["status"], "failed", "{game}");
        assert!(!format!("{reply}{frame}").contains(".lua"), "{reply}{frame}");

        let logged = home.logged("a match failed").remove(nth);
        let place = format!("{game}.lua:{PLAY_LINE}: ");
        let [cause, traceback] = ["cause", "traceback"].map(|it| logged[it].as_str().unwrap_or(""));
        assert!(cause.starts_with(&place) && cause.contains(words), "{logged}");
        assert!(traceback.starts_with(&place), "{logged}");
    }
    assert_eq!(api.count_out(&neighbour).await, 7);
    assert!(home.logged("panic").is_empty());
}

#[tokio::test]
async fn a_view_that_breaks_is_logged_once_with_its_line_and_the_match_goes_on() {
    let home = Home::new();
    let views = [("looping", LOOP, "endless loop"), ("slip", "return state.hands[1]", "'hands'")];
    for (game, view, _) in views {
        home.write(&format!("{game}.lua"), script(7, "", view));
    }
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    for (nth, (game, _, words)) in views.into_iter().enumerate() {
        let path = api.alone_at(game).await;
        for seq in 0..7 {
            assert_eq!(api.add_one(&path, seq).await["seq"], seq + 1);
            let frame = api.get(&format!("{path}/frame")).await.unwrap();
            assert_eq!(frame["view_failed"] == true, seq > 0, "{frame}");
            assert!(!frame.to_string().contains(".lua"), "{frame}");
        }
        assert_eq!(api.status(&path).await, "finished");
        let logged = home.logged("a view failed");
        let cause = logged[nth]["cause"].as_str().unwrap();
        assert!(cause.starts_with(&format!("{game}.lua:{VIEW_LINE}: ")) && cause.contains(words));
        assert_eq!(logged.len(), nth + 1);
    }
}

#[tokio::test]
async fn server_bots_fail_a_looping_match_and_a_broken_set_up_makes_none() {
    let home = Home::new();
    home.write("spin.lua", script(9, LOOP, ""));
    let asking =
        format!("game.questions = {{ add = {{ choices = function() {LOOP} end }} }}\nreturn game");
    home.write("mute.lua", count_to(9).replace(", { 1, 2 })", ")").replace("return game", &asking));
    home.write("unset.lua", count_to(9).replace("return { total = 0 }", "error('no cards')"));
    let server = Process::start(home.server().env("RONDEL_LOG_FORMAT", "text"));
    let api = server.guest().await;
    for (game, bot) in [("spin", "bot:search"), ("mute", "bot:random")] {
        let terms = json!({"game": game, "seats": [bot, "bot:random"], "bot_pace_ms": 0});
        let path = api.create(terms).await.unwrap();
        until(game, async || api.status(&path).await == "failed").await;
    }
    let refusal = api.attempt("matches", json!({"game": "unset", "seats": ["me", "me"]})).await;
    let told = "the rules of unset broke in the set-up; the server's log says why";
    assert_eq!(refusal["error"]["message"], told);

    let log = home.read("log");
    let traceback = "traceback=\"spin.lua:4: in function 'step' < spin.lua:11: in ";
    for part in [traceback, "cause=\"mute.lua:20: ", "cause=\"unset.lua:2: no cards\""] {
        assert!(log.contains(part), "{part} is not in {log}");
    }
}

#[tokio::test]
async fn search_answers_in_a_game_whose_playouts_would_take_hours() {
    let home = Home::new();
    home.write("slow.lua", script(900, "for _ = 1, 9000000 do end", ""));
    let server = Process::start(&mut home.server());
    let api = server.guest().await;
    let path = api
        .create(json!({"game": "slow", "seats": ["bot:search", "me"], "bot_pace_ms": 0}))
        .await
        .unwrap();
    until("its move", async || api.get(&format!("{path}/frame")).await.unwrap()["seq"] == 1).await;
    assert!(home.logged("a bot went wrong").is_empty());
}
