use rondel_engine::erased::erase;
use rondel_engine::{Game, Texts};
use rondel_lua::folder::Folder;
use rondel_lua::{LuaGame, MAX_SOURCE_BYTES};
use serde_json::json;

use crate::{assert_starts, load, playing, script};

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (line, message) in [
        ("local x = = 1", "unexpected symbol near '='"),
        ("local x = nil + 1", "attempt to perform arithmetic on a nil value"),
        ("while true do end", "a step took more than"),
        ("dice(6)", "only `setup`, `play`, `leave`, `redraw` and bots have luck"),
        ("per_seat(0)", "there are no seats yet"),
        ("function game.veiw() end", "a game has no field `veiw`"),
        ("game.setup = 3", "`setup` must be a function, not integer"),
        ("game.rules = { 1 }", "rules: invalid type: sequence, expected a string"),
        ("game.secrets = 'no'", "secrets: invalid type: string"),
        ("game.translations = { zh = { a = 1 } }", "translations.zh.a: invalid type: integer"),
        (
            "game.options = { n = 5 }",
            "options.n: invalid type: integer `5`, expected a table with a `default`",
        ),
        ("game.options = { n = { default = 5 } }", "options.n: a number needs `min` and `max`"),
        (
            "game.options = { n = { default = 5, min = 6, max = 9 } }",
            "options.n: its default must be",
        ),
        (
            "game.options = { n = { default = true, titel = 'x' } }",
            "options.n.titel: unknown field",
        ),
        (
            "game.options = { n = { default = 5, of = { 4, 6 } } }",
            "options.n: its default must be one of 4, 6",
        ),
        ("game.options = { n = { default = 5, of = { 5, 'x' } } }", "options.n: a number needs"),
        ("game.tagline = ('字'):rep(121)", "a tagline has 1 to 120 characters"),
        ("game.icon = 'icon.svg'", "icon: the game's folder has no picture \"icon.svg\""),
        ("game.cover = 7", "cover: invalid type: integer"),
        ("game.questions = { q = {} }", "the question `q` needs `choices`"),
        ("game.questions = { q = { choice = print } }", "a question has no field `choice`"),
    ] {
        let source = script(&format!("{line}\n{}", playing("")));
        let error = LuaGame::load("test", &source).err().unwrap();
        assert_starts(&error.to_string(), &format!("line 2: {message}"));
    }
}

#[test]
fn what_is_no_game_is_refused() {
    let game = |fields| format!("return {{ play = print, view = print, {fields} }}");
    for (source, message) in [
        (String::new(), "the file must end by returning its game"),
        ("\x1bLua".to_owned(), "unexpected symbol"),
        (" ".repeat(MAX_SOURCE_BYTES + 1), "a Lua file has at most 256 KiB"),
        (script(""), "the game needs a function `play`"),
        (game("seats = 2"), "the game needs `name`"),
        (game("seats = 2, name = ' '"), "a name has 1 to 40 characters"),
        (game("name = 'x', seats = 0"), "`seats` is a number from 1 to 32"),
        (game("name = 'x', seats = { 4, 2 }"), "`seats` is a number from 1 to 32"),
        (game("name = 'x', seats = { 2, 33 }"), "`seats` is a number from 1 to 32"),
    ] {
        assert_starts(&LuaGame::load("test", &source).err().unwrap().cause, message);
    }
}

#[test]
fn a_missing_return_is_reported_at_the_end() {
    assert_eq!(LuaGame::load("test", "local game = {}\ngame.seats = 2\n\n").err().unwrap().line, 2);
}

#[test]
fn options_are_checked_and_filled_in() {
    let declared = "game.options = { n = { default = 5, min = 1, max = 9, title = 'N' },
        wild = { default = true }, pace = { default = 'slow', of = { 'slow', 'fast' } } }";
    let game = erase(load(&format!("{declared}\n{}", playing(""))));
    assert_eq!(
        game.options_schema()["properties"]["n"],
        json!({"type": "integer", "default": 5, "minimum": 1, "maximum": 9, "title": "N"})
    );
    let full = game.full_options(&json!({"n": 9})).unwrap();
    assert_eq!(full, json!({"n": 9, "wild": true, "pace": "slow"}));
    for (options, message) in [
        (json!({"n": 10}), "n must be a whole number from 1 to 9, not 10"),
        (json!({"wild": 1}), "wild must be true or false, not 1"),
        (json!({"pace": "x"}), "pace must be one of slow, fast, not \"x\""),
        (json!({"m": 1}), "unknown option `m`; this game has n, pace, wild"),
        (json!([]), "they must be an object"),
    ] {
        assert_eq!(
            game.full_options(&options).unwrap_err().to_string(),
            format!("options: {message}")
        );
    }
}

#[test]
fn a_number_may_be_one_of_a_list() {
    let declared = "game.options = { size = { default = 9, of = { 9, 13 } } }";
    let game = erase(load(&format!("{declared}\n{}", playing(""))));
    let schema = json!({"type": "integer", "default": 9, "enum": [9, 13]});
    assert_eq!(game.options_schema()["properties"]["size"], schema);
    assert_eq!(game.full_options(&json!({"size": 13})), Ok(json!({"size": 13})));
    let refusal = game.full_options(&json!({"size": "13"})).unwrap_err();
    assert_eq!(refusal.to_string(), "options: size must be one of 9, 13, not \"13\"");
}

#[test]
fn the_icon_and_the_cover_are_named_as_the_folder_keeps_them() {
    let fields = "game.icon, game.cover, game.tagline = 'Art/i.svg', 'c.png', ('字'):rep(120)";
    let mut folder = Folder::default();
    folder.add_lua("game.lua", &script(&format!("{fields}\n{}", playing("")))).unwrap();
    ["art/I.svg", "c.png"].iter().for_each(|name| folder.add_picture(name, b"-").unwrap());
    let texts = LuaGame::load("test", &folder.into_source()).unwrap().texts();
    let expected = Texts::default().tagline("字".repeat(120));
    let expected = expected.picture("art/i.svg", "-").picture("c.png", "-");
    assert_eq!(texts, expected.icon("art/i.svg").cover("c.png"));
}

#[test]
fn search_is_only_for_a_game_that_cannot_be_cheated_at() {
    for (line, bots) in [
        ("", &["random"][..]),
        ("game.secrets = false", &["random", "search"]),
        ("function game.redraw() end", &["random", "search"]),
    ] {
        assert_eq!(erase(load(&format!("{line}\n{}", playing("")))).bot_names(), bots);
    }
}
