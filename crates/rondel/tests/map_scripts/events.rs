//! Handlers: what happens to an object.

use serde_json::json;

use crate::ring::*;

const TELLS_ALL: &str = r#"
for _, name in ipairs({ "start", "morning", "pass", "stop", "leave" }) do
  _ENV["on_" .. name] = function(...) say(table.concat({ me, name, ... }, " ")) end
end
"#;

#[test]
fn a_walk_passes_each_object_on_its_way_and_stops_on_the_last() {
    let scene = scene(&[("square/3,0", TELLS_ALL), ("square/4,0", TELLS_ALL), (ANN, TELLS_ALL)]);
    let table = scene.set("players/0/square", 2).dice(&[2]).play("0 roll");
    let expected = [
        "square/3,0 pass 1 3,0",
        "character/ann pass 1 3,0",
        "square/4,0 pass 1 4,0",
        "square/4,0 stop 1 4,0",
    ];
    assert_eq!(said(&table), expected);
}

#[test]
fn a_street_hears_of_a_purchase_and_of_a_level_on_any_of_its_plots() {
    let script = r#"
function on_buy(seat, square) say("bought " .. seat .. " " .. square) end
function on_build(seat, square) say("built " .. seat .. " " .. square .. " " .. level(square)) end
"#;
    let scene = scene(&[(QUAY, script)]).set("plots", json!([{"square": 2, "owner": 0}]));
    let table = scene.play("0 roll; 0 buy");
    assert_eq!(said(&table), ["bought 1 1,0"]);
    assert_eq!(said(&table.play("1 roll; 2 roll; 0 roll; 0 improve")), ["built 1 2,0 1"]);
}

#[test]
fn every_object_hears_of_a_morning_and_of_a_seat_that_leaves() {
    let table = to_day(scene(&[(ANN, TELLS_ALL)]).play(""), 2);
    assert_eq!(said(&table), ["character/ann morning 2"]);
    assert_eq!(said(&table.play("0 resign")), ["character/ann leave 1"]);
}

#[test]
fn a_question_at_the_start_comes_before_the_first_turn() {
    let script = r#"function on_start() pay(2, ask(2, "How much?", "One", "Two")) end"#;
    let table = scene(&[(ANN, script)]).play("").asks("- script -");
    assert_eq!(cash_in(&table.play("1 answer 2").asks("turn - -").game), [CASH, CASH + 2, CASH]);
}

#[test]
fn a_mine_leaves_no_stop_for_a_script() {
    let scene = meeting(TELLS_ALL).set("hazards", json!([{"tool": "mine", "square": 3}]));
    assert_eq!(said(&scene.play("0 roll")), ["character/ann pass 1 3,0"]);
}
