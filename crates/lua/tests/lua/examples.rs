use std::collections::BTreeSet;
use std::path::Path;

use rondel_engine::testkit::Kit;
use rondel_engine::{Game, Library, Record};
use rondel_lua::folder::{FileKind, Folder};
use rondel_lua::{LuaGame, STARTER};
use serde_json::{Value, json};

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn text_of(id: &str) -> String {
    std::fs::read_to_string(here().join(format!("../../examples/lua/{id}.lua"))).unwrap()
}

fn caravan() -> String {
    let (mut folder, root) = (Folder::default(), here().join("../../examples/lua/caravan"));
    for within in ["", "art/"] {
        for file in std::fs::read_dir(root.join(within)).unwrap() {
            let name = format!("{within}{}", file.unwrap().file_name().display());
            let text = || std::fs::read_to_string(root.join(&name)).unwrap();
            match FileKind::of(&name) {
                Some(FileKind::Lua) => folder.add_lua(&name, &text()).unwrap(),
                Some(FileKind::Deck) => folder.add_deck(&name, &text()).unwrap(),
                Some(FileKind::Picture) => folder.add_picture(&name, text().as_bytes()).unwrap(),
                Some(FileKind::Test) | None => {}
            }
        }
    }
    folder.into_source()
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
fn caravan_passes_the_kit() {
    kit("caravan", &caravan(), json!({"goal": 10})).run().unwrap();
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

/// A record carries its script, so these hold each version of the API and the fingerprint still,
/// whatever becomes of the examples. `RONDEL_FREEZE=1` adds those of the present version.
#[test]
fn frozen_records_replay() {
    let (library, folder) = (Library::new(), here().join("tests/frozen"));
    library.add_loader(LuaGame::pinned);
    let powers = "return { name = 'Powers', seats = 2, view = function() return {} end,
        options = { first_seat = { default = 2, min = 1, max = 2 } },
        setup = function(_, options) return options end,
        play = function(state)
          for n = 1, 300 do state[n] = (n / 7) ^ 1.37 end
          state.price = ask(state.first_seat, 'price', { 11 * 1.1, 0.1 + 0.2 })
          return drawn()
        end }";
    let picks = "return { name = 'Picks', seats = 3, setup = function() return {} end,
        view = function() return { parts.board { spaces = { parts.hexes { { q = 0, r = 0 } } } } } end,
        questions = { pick = { forms = function() return { {
          with = some_of(parts.hex_edges(0, -1), { count = 2 }),
          at = some_of(parts.hex_corners(1, 0), { least = 1, most = 3 }),
          bid = between(0, 9, { start = 4 }) } } end } },
        play = function(state)
          eliminate(3)
          for turn = 1, 6 do state[turn] = ask(turn % 3 + 1, 'pick') end
          return drawn()
        end }";
    let present = LuaGame::load("powers", powers).unwrap().about().version;
    for (id, source, options) in [
        ("pig", text_of("pig"), json!({"goal": 15})),
        ("market", text_of("market"), json!({"rounds": 4})),
        ("flip", text_of("flip"), json!({"size": 4})),
        ("powers", powers.to_owned(), json!({})),
        ("picks", picks.to_owned(), json!({})),
        ("caravan", caravan(), json!({"goal": 10})),
    ] {
        let path = folder.join(format!("{id}-v{present}.json"));
        if !path.exists() && std::env::var_os("RONDEL_FREEZE").is_some() {
            let record = kit(id, &source, options).run().unwrap().remove(1);
            std::fs::write(&path, json!(record).to_string() + "\n").unwrap();
        }
    }
    let versions = std::fs::read_dir(folder).unwrap().map(|file| {
        let record =
            Record::parse(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        record.verify(&library).unwrap();
        record.version
    });
    assert_eq!(BTreeSet::from_iter(versions), (1..=present).collect());
}
