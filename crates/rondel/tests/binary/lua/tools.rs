//! `rondel game new`, `rondel game check` and `rondel arena`.

use serde_json::Value;

use super::{Home, PLAY_LINE, VIEW_LINE, count_to, script};

#[test]
fn a_new_game_passes_the_check_and_plays_in_the_arena() {
    let home = Home::new();
    home.says("game new Duel --dir mine", true, &["rondel game check mine/duel.lua"]);
    assert!(home.read("mine/duel.lua").contains("name = \"Duel\""));
    let settings: Value = home.read("mine/.luarc.json").parse().unwrap();
    let library = settings["workspace.library"][0].as_str().unwrap();
    assert!(home.read(&format!("mine/{library}/rondel.lua")).contains("---@meta"));

    home.says("game check mine/duel.lua --matches 3", true, &["ok", "Bots: random, search."]);
    let arena = "arena mine/duel.lua --bots random,random --games 8 --save-lost lost --max-saved 1";
    home.says(arena, true, &["Duel, seed 1: 8 games"]);
    let lost = std::fs::read_dir(home.0.path().join("lost")).unwrap().next().unwrap().unwrap();
    home.says(&format!("replay lost/{}", lost.file_name().display()), true, &["Verified"]);
}

#[test]
fn new_overwrites_nothing_and_refuses_names_that_would_not_be_served() {
    let home = Home::new();
    home.write("count.lua", "mine");
    home.write(".luarc.json", "{}");
    home.says("game new count.lua --dir games", false, &["games/count.lua is there already"]);
    home.says("game new other --dir games", true, &["add \".rondel\" to workspace.library"]);
    assert_eq!([home.read("games/count.lua"), home.read("games/.luarc.json")], ["mine", "{}"]);
    for (name, cause) in [("four", "built in"), ("a\"b", "a-z"), ("猪", "a-z"), ("a/b", "--dir")] {
        home.says(&format!("game new {name}"), false, &[cause]);
    }
}

#[test]
fn check_saves_a_record_that_meets_the_same_fault() {
    let home = Home::new();
    let leaving = "function game.leave() error('boom') end\nreturn game";
    for (game, text, line) in [
        ("play", script(9, "error('boom')", ""), PLAY_LINE),
        ("view", script(9, "", "error('boom')"), VIEW_LINE),
        ("leave", count_to(9).replace("return game", leaving), 20),
        ("setup", count_to(9).replace("return { total = 0 }", "error('boom')"), 2),
    ] {
        home.write(&format!("{game}.lua"), text);
        let cause = format!("{game}.lua:{line}: boom\nstack traceback:");
        let replay = format!("replay {game}-seed5-failed.json");
        let advice = format!("`rondel {replay}` meets the same fault");
        let told =
            home.says(&format!("game check games/{game}.lua --seed 5"), false, &[&cause, &advice]);
        assert!(!told.contains("panic"), "{told}");
        home.says(&replay, false, &[&cause]);
    }
}

#[test]
fn check_reports_an_endless_game_bad_options_and_a_missing_redraw() {
    let home = Home::new();
    home.write("endless.lua", script(9, "state.total = 0", ""));
    let line = "game check games/endless.lua --max-entries 200 --save endless.json";
    home.says(line, false, &["does not end in 200 entries", "`rondel replay endless.json` shows"]);
    home.says("replay endless.json --quiet", true, &["all 200 entries"]);
    home.write("secret.lua", count_to(3).replace(", secrets = false", ""));
    home.says("game check games/secret.lua --matches 1", true, &["Bots: random. It gets no"]);
    home.says("game check games/secret.lua --options {\"gaol\":3}", false, &["gaol"]);
}

#[test]
fn check_lets_an_event_tell_an_open_choice_but_not_a_secret_one() {
    let game = |choices: &str| {
        format!(
            "local g = {{ name = 'T', seats = 2, questions = {{ take = function(s, seat) return {choices} end }} }}
            local function pair() return dice(2) == 1 and {{ 'a', 'b' }} or {{ 'c', 'd' }} end
            function g.setup() return {{ hands = per_seat(pair), kept = per_seat('') }} end
            function g.view(s, seat) return {{ own = seat and {{ s.hands[seat], s.kept[seat] }} }} end
            function g.redraw(s, seat) s.hands[3 - seat], s.kept[3 - seat] = pair(), 'a' end
            function g.play(s)
              for seat = 1, 2 do
                s.kept[seat] = ask(seat, 'take')
                emit('{{seat}} takes {{good}}', {{ seat = seat, good = s.kept[seat] }})
              end
              ask(1, 'end', {{ 1 }})
              return drawn()
            end
            return g"
        )
    };
    let home = Home::new();
    home.write("open.lua", game("{ 'a', 'b' }"));
    home.says("game check games/open.lua --matches 20", true, &["ok"]);
    home.write("secret.lua", game("s.hands[seat]"));
    home.says(
        "game check games/secret.lua --matches 20",
        false,
        &["an event gives seat ", "at [1].good"],
    );
}

#[test]
fn check_reports_mistakes_that_fail_no_match() {
    let (home, child) =
        (Home::new(), "spawn(function() spawn(error, 'boom') wait_for('never') end)");
    for (game, told) in [
        (script(9, "ask_any { { 1, 'q', { 1 }, optinal = true } }", ""), "has no field `optinal`"),
        (script(9, child, ""), "never awaited: boom"),
        (
            count_to(9).replace("return game", "game.evaluate = print return game"),
            "`evaluate` must",
        ),
    ] {
        home.write("slip.lua", game);
        home.says("game check games/slip.lua --matches 1", false, &[told]);
    }
}
