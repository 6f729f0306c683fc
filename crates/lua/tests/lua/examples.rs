use std::path::Path;

use rondel_engine::testkit::Kit;
use rondel_lua::{LuaGame, STARTER};
use serde_json::{Value, json};

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn text_of(id: &str) -> String {
    std::fs::read_to_string(here().join(format!("../../examples/lua/{id}.lua"))).unwrap()
}

fn kit(id: &str, source: &str, options: Value) -> Kit<LuaGame> {
    Kit::new(LuaGame::load(id, source).unwrap()).options(options).matches(3)
}

#[test]
fn pig_passes_the_kit() {
    kit("pig", &text_of("pig"), json!({"goal": 15})).run().unwrap();
}

#[test]
fn the_market_passes_the_kit() {
    kit("market", &text_of("market"), json!({"rounds": 4})).run().unwrap();
}

#[test]
fn flip_passes_the_kit() {
    kit("flip", &text_of("flip"), json!({"size": 4})).run().unwrap();
}

#[test]
fn the_starter_passes_the_kit() {
    kit("race", STARTER, json!({"length": 8})).run().unwrap();
}

#[test]
fn the_manuals_game_and_questions_pass_the_kit() {
    let manual = std::fs::read_to_string(here().join("../../docs/lua.md")).unwrap();
    let blocks = manual.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [duel, questions] = Vec::from_iter(blocks)[..] else { panic!("it has two blocks of Lua") };
    kit("duel", duel, json!({})).run().unwrap();

    let asking = "game.questions.count = { choices = function() return { 1 } end,
          forms = function() return { between(1, 9) } end }
        function game.setup() return { stones = 1, hands = per_seat { 4 }, coins = per_seat(50) } end
        function game.play()
          for _, kind in ipairs { 'discard', 'offer', 'count' } do ask_all(standing(), kind) end
          return drawn()
        end
        return game";
    let extended = duel.replace("return game", &format!("{questions}{asking}"));
    kit("duel", &extended, json!({})).run().unwrap();
}

#[test]
fn the_kit_catches_a_redraw_that_keeps_a_secret() {
    let forgetful = text_of("market").replace("  table.sort(state.lanterns)\n", "");
    let failure = kit("market", &forgetful, json!({"rounds": 4})).run().unwrap_err();
    assert!(failure.message.contains("`redraw`"), "{failure}");
}

/// A record carries its script, so these hold the API and the fingerprint still, whatever becomes
/// of the examples. `RONDEL_FREEZE=1` adds those that are missing.
#[test]
fn frozen_records_replay() {
    let library = rondel_engine::Library::new();
    library.add_loader(|id, _, source| LuaGame::load(id, source).ok());
    for (id, options) in [
        ("pig", json!({"goal": 15})),
        ("market", json!({"rounds": 4})),
        ("flip", json!({"size": 4})),
    ] {
        let path = here().join(format!("tests/frozen/{id}.json"));
        if !path.exists() && std::env::var_os("RONDEL_FREEZE").is_some() {
            let record = kit(id, &text_of(id), options).run().unwrap().remove(1);
            std::fs::write(&path, json!(record).to_string() + "\n").unwrap();
        }
        let record = rondel_engine::Record::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
        record.verify(&library).unwrap();
    }
}
