//! The test kit's scenes: that they set a match up as told, and that each check can fail.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use rondel_engine::testkit::{Scene, TestMatch};
use rondel_engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::assert_says;

/// Each seat in turn sends any object but a `cheat`, which becomes an event. A die is thrown first,
/// and a timer runs last. The view is the position, with the die and the options.
struct Echo;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Options {
    first: u8,
    second: u8,
}

impl Game for Echo {
    type State = Value;
    type Command = Value;
    type Event = Value;
    type View = Value;
    type Options = Options;

    fn about(&self) -> About {
        About::new("echo", "Echo", 2..=3)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<Value, Refusal> {
        let (position, die) = (setup.position::<Value>()?, setup.dice().roll(6));
        Ok(json!({"position": position, "die": die, "options": setup.options()}))
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        for seat in table.standing() {
            if let Ok(command) = table.ask_until_answered(seat, Say).await {
                table.emit(command);
            }
        }
        let _ = table.sleep(Duration::from_secs(1)).await;
        table.drawn()
    }

    fn view(&self, state: &Value, _: Option<Seat>) -> Value {
        state.clone()
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, _: &Value, _: &mut Fingerprint) {}
}

#[derive(Clone)]
struct Say;

impl Question<Echo> for Say {
    type Answer = Value;

    fn kind(&self) -> &str {
        "say"
    }

    fn choices(&self, _: &Value, _: Seat) -> Vec<Value> {
        vec![json!({"type": "pass"})]
    }

    fn parse(&self, _: &Value, _: Seat, command: &Value) -> Result<Value, Refusal> {
        if command["type"] == "cheat" {
            return Err(Refusal::new("cheat", "no cheating"));
        }
        Ok(command.clone())
    }
}

fn scene() -> Scene<Echo> {
    Scene::new(Arc::new(Echo), 3)
}

#[track_caller]
fn assert_panics<T>(words: &str, code: impl FnOnce() -> T) {
    let result = catch_unwind(AssertUnwindSafe(code)).map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
        text.or(panic.downcast_ref::<String>().cloned()).unwrap()
    });
    assert_says(result, words);
}

#[test]
fn a_scene_sets_the_position_the_options_and_the_dice() {
    scene().play("").shows("/position", ());
    let scene = scene().position(json!({"players": [{}, {}]})).set("players/1/bag/gold", 5);
    let scene = scene.append("log", [json!(1)]).append("log", [json!(2)]);
    let test = scene.option("second", 7).dice(&[4]).play("");
    let test = test.shows("/die", 4).shows("/options", json!({"first": 0, "second": 7}));
    test.shows("/position", json!({"players": [{}, {"bag": {"gold": 5}}], "log": [1, 2]}));
}

#[test]
fn a_scene_that_cannot_be_says_why() {
    assert_says(scene().option("third", 1).start(), "third");
    assert_panics("a die shows 1 to 6", || scene().dice(&[7]).play(""));
    let scene = || scene().position(json!({"list": [1]}));
    assert_panics("no place for `list/1`", || scene().set("list/1", 0));
    assert_panics("no place for `list/0/a`", || scene().set("list/0/a", 0));
    assert_panics("not a list", || scene().append("list/0", []));
}

#[test]
fn seeds_are_tried_until_one_suits() {
    for die in [1, 6] {
        let suits = |test: &TestMatch<Echo>| test.get("/die") == die;
        scene().try_seeds(|scene| Some(scene.play("")).filter(suits)).shows("/die", die);
    }
    assert_panics("no seed suits", || scene().try_seeds(|_| None::<()>));
}

#[test]
fn steps_are_words_or_json_or_the_games_own_notation() {
    let test = scene().play(r#"0 bid on=tea; 1 bid on=2; 2 {"type": "bid", "on": [3, 4]};"#);
    test.told("bid", "on", json!(["tea", 2, [3, 4]])).play("timer").ranks(&[1, 1, 1]);

    let scene = scene().notation(|words| json!({"type": words[0], "words": words.len()}));
    let test = scene.play("0 bid a b; 1 resign").told("bid", "words", json!([3])).asks("- - say");
    assert_eq!(test.answer("2 go"), (Seat::new(2), json!({"type": "go", "words": 1})));
    assert!(test.play("").events("bid").is_empty());
}

#[test]
fn defaults_and_timers_are_played_until_the_test_has_enough() {
    let test = scene().play("").play_defaults_until(|test| test.events("pass").len() == 2);
    let test = test.defaults_to("2 pass").refuses("2 cheat", "cheat").refuses("0 go", "not_asked");
    test.play_defaults_until(|test| test.game.outcome().is_some()).refuses("timer", "over");
}

#[test]
fn an_invariant_sees_the_match_before_and_after_each_input() {
    let scene = scene().invariant(|before, after| {
        assert!((before.seq(), after.seq()) != (1, 2), "the second input");
    });
    let test = scene.play("0 pass");
    assert_panics("the second input", || test.play_defaults_until(|_| false));
}

#[test]
fn each_check_fails_when_it_should() {
    let test = || scene().dice(&[4]).play("0 bid on=1");
    assert_panics("`1 cheat` is rejected: no cheating", || test().play("1 cheat"));
    assert_panics("`0 takeback` is rejected", || test().play("0 takeback"));
    assert_panics("`pass` is not a seat's number", || test().play("pass"));
    assert_panics("`2` is not `field=value`", || test().play("1 bid 2"));
    assert_panics("`1 pass` is accepted", || test().refuses("1 pass", "cheat"));
    assert_panics("`1 cheat`", || test().refuses("1 cheat", "other"));
    assert_panics("/die", || test().shows("/die", 5));
    assert_panics("the view has no `/dice`", || test().shows("/dice", ()));
    assert_panics("bid.on", || test().told("bid", "on", json!([2])));
    assert_panics("- say -", || test().asks("say - -"));
    assert_panics("the default of seat 1", || test().defaults_to("1 bid"));
    assert_panics("None", || test().ranks(&[1, 1, 1]));
    assert_panics("the match ended first", || test().play_defaults_until(|_| false));
}
