//! Whatever a match offers as a choice or a default, it accepts back through JSON.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rondel_engine::Seat;
use serde_json::{Value, json};

use crate::{Played, playing};

/// The text of any plain Lua value but nil.
fn lua_value() -> impl Strategy<Value = String> {
    let bytes = |bytes: Vec<u8>| String::from_iter(bytes.iter().map(|it| format!("\\x{it:02x}")));
    let scalar = prop_oneof![
        any::<bool>().prop_map(|it| it.to_string()),
        any::<i64>().prop_map(|it| format!("{it:#x}")),
        (0..9u8).prop_map(|it| it.to_string()),
        (1..2000u32, 1..200u32).prop_map(|(count, tenths)| format!("{count} * ({tenths} / 10)")),
        proptest::num::f64::NORMAL.prop_map(|it| format!("{it:e}")),
        vec(any::<u8>(), 0..6).prop_map(move |it| format!("'{}'", bytes(it))),
    ];
    scalar.prop_recursive(3, 12, 4, |inner| {
        let key = prop::sample::select(&["seat", "seats", "next_seat", "type", "[1]", "[7]"][..]);
        let field = |(key, value)| format!("{key} = {value}");
        prop_oneof![
            vec(inner.clone(), 0..4),
            btree_map(key, inner, 0..4).prop_map(move |it| it.into_iter().map(field).collect()),
        ]
        .prop_map(|items| format!("{{ {} }}", items.join(", ")))
    })
}

/// As JavaScript holds it, with every number a double.
fn through_doubles(json: &Value) -> Value {
    match json {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(through_doubles).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key, through_doubles(it))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn every_choice_and_default_is_accepted_back() {
    let config = Config { cases: 150, rng_seed: RngSeed::Fixed(1), ..Config::default() };
    let check = |(values, is_named): (Vec<String>, bool)| {
        let list = format!("{{ {} }}", values.join(", "));
        let questions = format!(
            "game.questions = {{ q = {{ choices = function() return {list} end,
               check = function() return true end, default = function() return ({list})[{}] end }} }}",
            values.len()
        );
        let play = playing(&format!("while true do ask(1, 'q', {list}) end"));
        let body = if is_named { format!("{questions}\n{play}") } else { play };
        let mut game = Played::start(&body, 1);
        let default = game.0.default_command(Seat::new(0)).unwrap().unwrap();
        let choices = game.choices(0);
        for offered in choices.as_array().unwrap().iter().chain([&default.parse().unwrap()]) {
            for sent in [offered.clone(), through_doubles(offered)] {
                prop_assert_eq!(game.try_send(0, sent.clone()).err(), None, "{}", sent);
            }
        }
        Ok(())
    };
    let mut runner = TestRunner::new(Config { failure_persistence: None, ..config });
    runner.run(&(vec(lua_value(), 1..5), any::<bool>()), check).unwrap();
}

#[test]
fn the_script_gets_its_own_fraction_and_not_a_neighbour() {
    let questions = "game.questions = { q = { choices = function() return { 0.1 + 0.2, 0.3 } end,
        forms = function() return { { price = 11 * 1.1, count = between(1, 9) } } end } }";
    let play = playing(
        "state[1], state[2] = ask(1, 'q') == 0.3, ask(1, 'q') == 0.1 + 0.2
         state[3] = ask(1, 'q').price == 11 * 1.1",
    );
    let mut game = Played::start(&format!("{questions}\n{play}"), 1);
    assert_eq!(game.refusal(0, json!(0.300_000_1)), "that is not one of the choices");
    for sent in [json!(0.3), json!(0.1 + 0.2), json!({"price": 12.1, "count": 2})] {
        game.send(0, sent);
    }
    assert_eq!(game.view(), json!([true, true, true]));
}
