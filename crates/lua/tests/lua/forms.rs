//! The settings and the order of a form's fields.

use rondel_engine::erased::erase;
use rondel_engine::{Seat, Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::{Value, json};

use crate::{Played, assert_starts, load, playing, script};

/// Seat 1 is asked for this form, which is on line 2, and then seat 2.
fn asking(form: &str) -> String {
    let play = playing("state.first = ask(1, 'q') ask(2, 'q')");
    format!("game.questions = {{ q = {{ forms = function() return {{ {form} }} end }} }}\n{play}")
}

fn form_of(game: &Played) -> Value {
    game.0.prompt(Seat::new(0)).unwrap().unwrap().forms.get().parse::<Value>().unwrap()[0].take()
}

fn paths(game: &Played) -> Vec<Value> {
    form_of(game)["fields"].as_array().unwrap().iter().map(|it| it["path"].clone()).collect()
}

fn in_version(version: u32, body: &str) -> Played {
    let game = erase(LuaGame::pinned("test", version, &script(body)).unwrap());
    Played(game.start(Terms::new(3, Seed::from_number(1))).unwrap())
}

#[test]
fn bounds_are_sent_with_the_fields_and_starts_in_the_command() {
    let form = "{ a = between(0, 4, { start = 1 }), b = between(0, 0, { start = 1 }),
        c = some_of({ 'x', 'x', 'y' }, { least = 1, most = 2, start = { 'x', 'x' } }),
        seats = some_of({ 1, 2 }, { count = 1, start = { 2 } }), to_seat = between(1, 2, { start = 2 }) }";
    let expected = json!({
        "command": {"a": 1, "b": 0, "c": ["x", "x"], "seats": [1], "to_seat": 1},
        "fields": [
            {"kind": "integer", "path": "a", "min": 0, "max": 4},
            {"kind": "integer", "path": "b", "min": 0, "max": 0},
            {"kind": "subset", "path": "c", "of": ["x", "x", "y"], "min": 1, "max": 2},
            {"kind": "subset", "path": "seats", "of": [0, 1], "min": 1, "max": 1},
            {"kind": "integer", "path": "to_seat", "min": 0, "max": 1},
        ],
    });
    let game = Played::start(&asking(form), 2);
    assert_eq!(form_of(&game), expected);
    assert_eq!(game.choices(0), json!([expected["command"]]));
}

#[test]
fn a_list_of_the_wrong_length_is_refused() {
    for (settings, wrong, some, default) in [
        ("count = 2", json!([1]), "2", json!([1, 2])),
        ("count = 2, start = { 3 }", json!([1, 2, 3]), "2", json!([1, 2])),
        ("least = 1", json!([]), "at least 1", json!([1])),
        ("most = 2", json!([1, 2, 3]), "at most 2", json!([])),
        ("least = 1, most = 2", json!([3, 3]), "1 to 2", json!([1])),
    ] {
        let form = format!("{{ cards = some_of({{ 1, 2, 3 }}, {{ {settings} }}) }}");
        let mut game = Played::start(&asking(&form), 2);
        let refusal = game.refusal(0, json!({"cards": wrong}));
        assert_eq!(refusal, format!("cards must be a list of {some} of [1,2,3]"));
        assert_eq!(game.choices(0), json!([{"cards": default}]));
        game.send(0, json!({"cards": [3, 1]}));
        assert_eq!(game.view()["first"], json!({"cards": [3, 1]}));
    }
}

#[test]
fn a_mistaken_setting_is_reported_at_its_line() {
    for (field, cause) in [
        ("some_of({ 1 }, { cuont = 1 })", "some_of has no setting cuont; it has count, least"),
        ("between(1, 2, { count = 1 })", "between has no setting count; it has start"),
        ("some_of()", "some_of takes a list, not nil"),
        ("between(1, 2, { start = 1.5 })", "between's start is a whole number"),
        ("some_of({ 1 }, { most = -1 })", "some_of's most is a whole number from 0, not -1"),
        ("some_of({ 1 }, { count = 1, most = 1 })", "some_of takes count, or else least and most"),
        ("some_of({ 1 }, { least = 1, most = 0 })", "some_of's least is more than its most"),
        ("some_of({ 1 }, { count = 2 })", "some_of cannot take 2 from a list of 1"),
        ("some_of({ 1 }, { start = 1 })", "some_of's start must be a list"),
        ("some_of({ 1 }, { start = { 1, 1 } })", "some_of's start has an item that is not in"),
        ("some_of({ 1 }, { most = 0, start = { 1 } })", "some_of's start has more items"),
    ] {
        let game = Played::start(&asking(&format!("{{ it = {field} }}")), 2);
        let cause_found = game.0.prompt(Seat::new(0)).unwrap_err().cause;
        assert_starts(&cause_found, &format!("test.lua:2: {cause}"));
    }
}

#[test]
fn a_setting_outside_a_table_is_a_slip_that_fails_no_match() {
    let rules = load(&asking("{ it = some_of({ 1, 2 }, 2) }"));
    let game = Played(erase(rules.clone()).start(Terms::new(2, Seed::from_number(1))).unwrap());
    assert_eq!(form_of(&game)["fields"][0].get("max"), None);
    assert_starts(&rules.slip().unwrap(), "some_of takes its settings in a table");
}

const TRADE: &str =
    "{ take = { wood = between(0, 9), ore = between(0, 9) }, copied = copy(between(0, 9)),
    give = some_of { 1, 2, 3 } }";

#[test]
fn fields_are_sent_in_the_order_in_which_they_were_made() {
    assert_eq!(paths(&in_version(2, &asking(TRADE))), ["take.wood", "take.ore", "give", "copied"]);
    assert_eq!(paths(&in_version(1, &asking(TRADE))), ["copied", "give", "take.ore", "take.wood"]);
}

#[test]
fn their_order_changes_neither_a_default_nor_a_bots_fill() {
    let check =
        "game.questions.q.check = function(_, _, it) return it.take.wood > it.take.ore + 2 end";
    let body = format!("{}\n{check}", asking(TRADE));
    let [old, new] = [1, 2].map(|version| {
        let game = in_version(version, &body);
        // The bot's dice depend on the seat and the seed alone.
        (game.choices(0), game.0.bot_command("random", Seat::new(0)).unwrap())
    });
    assert_eq!(old, new);
}

#[test]
fn version_1_takes_no_settings() {
    let mut game = in_version(1, &asking("{ it = some_of({ 1, 2 }, { count = 2, odd = true }) }"));
    game.send(0, json!({"it": [1]}));
    assert_eq!(game.view()["first"], json!({"it": [1]}));
}

#[test]
fn a_bot_reads_a_list_of_seats_from_1_and_its_lengths_as_they_are() {
    let bot = "game.bots = { mine = function(_, ask)
        local field = ask.forms[1].fields[1]
        assert(field.min == 1 and field.max == 1 and field.of[1] == 2)
        return { seats = { field.of[1] } }
      end }";
    let body = format!("{}\n{bot}", asking("{ seats = some_of({ 2 }, { count = 1 }) }"));
    let command = Played::start(&body, 2).0.bot_command("mine", Seat::new(0));
    assert_eq!(command.unwrap().unwrap(), r#"{"seats":[1]}"#);
}
