//! Stacks, breakpoints and steps.

use serde_json::{Value, json};

use super::{Studio, place};

fn local<'a>(frame: &'a Value, name: &str) -> &'a Value {
    let found = frame["locals"].as_array().unwrap().iter().find(|it| it["name"] == name);
    &found.unwrap_or_else(|| panic!("no {name} in {frame}"))["value"]
}

impl Studio {
    /// The place at which it is then paused.
    async fn step(&self, stride: &str) -> Value {
        self.order(json!({"type": "step", "stride": stride})).await["branch"]["pause"]["place"]
            .clone()
    }
}

#[tokio::test]
async fn a_waiting_match_shows_its_stack_its_asks_its_scripts_and_its_prints() {
    let studio = Studio::with_count();
    let odd =
        "local odd = { 1.5, [true] = print, ['a b'] = state } odd.me = odd while state.total <";
    studio.change("while state.total <", odd).await;
    let shown = studio.play([2]).await;
    let inspection = &shown["position"]["inspection"];
    let play = &inspection["play"][0];
    assert_eq!((&play["function"], &play["place"]), (&json!("game.play"), &place("ask(")));
    let expected = json!({
        "[1]": {"$": "1.5"},
        "[true]": {"$": "function"},
        "[\"a b\"]": {"$": "the state"},
        "me": {"$": "a table that holds this one"},
    });
    assert_eq!(*local(play, "odd"), expected);
    let script = &inspection["scripts"][0];
    assert_eq!((&script["name"], &script["waits_for"]), (&json!("weather"), &json!("1 tick")));
    assert_eq!(script["stack"][0]["place"], place("wait_ticks"));
    assert_eq!(shown["position"]["sights"][1]["commands"], json!(["1", "2"]));
    assert_eq!(
        shown["branch"]["steps"][1]["prints"],
        json!([{"text": "total 2", "place": place("print(")}])
    );
}

#[tokio::test]
async fn steps_go_into_over_and_out_of_calls_and_back() {
    let mut studio = Studio::with_count();
    studio.breakpoints = json!([place("    add(state, amount)")]);
    let paused = studio.play([2]).await;
    assert_eq!(
        (&paused["position"]["at"], &paused["branch"]["pause"]["at"]),
        (&json!(0), &json!(1))
    );
    assert!(studio.try_order(json!({"type": "set_dice", "results": []})).await.is_err());
    studio.breakpoints = json!([]);
    for (stride, words) in [
        ("over", "3 - state.seat"),
        ("back", "end -- of add"),
        ("back", "print(\"total\""),
        ("back", "= sum"),
        ("out", "3 - state.seat"),
        ("over", "    tick()"),
    ] {
        assert_eq!(studio.step(stride).await, place(words), "{stride}");
    }
    studio.step("over").await;
    assert_eq!(studio.step("over").await, place("ask("));
    assert_eq!(studio.step("over").await, Value::Null);

    assert_eq!(studio.play([1]).await["branch"]["pause"]["place"], place("    add(state, amount)"));
    assert_eq!(studio.step("into").await, place("local sum"));
    assert_eq!(
        studio.change("Count", "Recount").await["branch"]["pause"]["place"],
        place("local sum")
    );
    assert_eq!(studio.step("continue").await, Value::Null);
    let after = studio.play([1]).await;
    assert_eq!(
        (&after["branch"]["pause"], &after["position"]["state"]["total"]),
        (&Value::Null, &json!(4))
    );
}

#[tokio::test]
async fn a_breakpoint_stops_bots_inside_a_script_and_holds_across_a_save() {
    let mut studio = Studio::with_count();
    studio.order(json!({"type": "set_dice", "results": [5]})).await;
    studio.breakpoints = json!([place("= thrown")]);
    let shown = studio.bots_play(20, None).await;
    let pause = &shown["branch"]["pause"];
    assert_eq!((&pause["at"], shown["branch"]["moves"].as_array().unwrap().len()), (&json!(2), 2));
    let (script, play) = (&pause["inspection"]["scripts"][0], &pause["inspection"]["play"][0]);
    assert_eq!(
        (&script["running"], local(&script["stack"][0], "thrown")),
        (&json!(true), &json!(5))
    );
    assert_eq!(
        (&play["place"], &pause["inspection"]["state"]["wind"]),
        (&place("    tick()"), &json!(0))
    );

    let saved = studio.change("dice(6)", "dice(6) * 10").await;
    assert_eq!(
        local(&saved["branch"]["pause"]["inspection"]["scripts"][0]["stack"][0], "thrown"),
        50
    );
    studio.step("continue").await;
    assert_eq!(studio.look().await["position"]["state"]["wind"], 50);
}

#[tokio::test]
async fn a_breakpoint_in_a_view_or_in_the_set_up_stops_there() {
    let mut studio = Studio::with_count();
    studio.breakpoints = json!([place("so far")]);
    let aside = &studio.play([2]).await["branch"]["pause"]["inspection"]["aside"][0];
    assert_eq!(
        (&aside["function"], &local(aside, "state")["total"]),
        (&json!("game.view"), &json!(2))
    );

    studio.breakpoints = json!([place("spawn(")]);
    let new = json!({"type": "start", "seats": 2, "options": {}, "dice": [], "position": "{ total = 9 }"});
    let pause = &studio.order(new).await["branch"]["pause"];
    assert_eq!(
        (&pause["at"], &pause["inspection"]["play"][0]["function"]),
        (&json!(0), &json!("game.setup"))
    );
    studio.step("continue").await;
    assert_eq!(studio.look().await["position"]["state"]["total"], 9);
}

#[tokio::test]
async fn a_breakpoint_on_a_heading_stops_each_call_and_no_rerun_of_the_file() {
    let mut studio = Studio::with_count();
    studio.breakpoints = json!([place("local game"), place("function add"), place("game.play")]);
    let pause = &studio.play([2]).await["branch"]["pause"];
    assert_eq!(pause["place"], place("local sum"));
    assert_eq!(studio.step("continue").await, Value::Null);
}

#[tokio::test]
async fn an_endless_loop_is_an_error_at_its_line() {
    let studio = Studio::with_count();
    studio.change("state.total = sum", "while true do end").await;
    let mistake = &studio.play([1]).await["branch"]["stop"]["mistake"];
    assert!(mistake["message"].as_str().unwrap().contains("endless loop"), "{mistake}");
    assert_eq!(mistake["place"], place("= sum"));
}
