//! What each order does, and that the annotations have them all.

use std::collections::BTreeSet;

use rondel::map_scripts::ANNOTATIONS;
use rondel_games::isle::scripted::{Host, order_names};
use serde_json::{Value, json};

use crate::ring::*;

#[track_caller]
fn ordering(body: &str, prepare: impl FnOnce(Scene) -> Scene) -> Table {
    let table = prepare(meeting(&format!("function on_pass(seat) {body} end"))).play("0 roll");
    assert_eq!(failures(&table), [""; 0]);
    table
}

#[test]
fn reads_tell_what_is_public() {
    let body = r#"say(table.concat({
      day(), weather(), indexed(-10), mover(), steps_left(), #standing(), tostring(is_standing(3)),
      cash(2), points(2), worth(2), square_of(2), plots_of(2)[1], tostring(has_quest(2)), here(),
      kind("33,0"), roads("47,0")[1], distance("47,0", "1,0"), plots_on("quay")[2], owner("1,0"),
      level("1,0"), price("2,0"), toll("1,0"), toll("1,0", 2) }, " "))"#;
    let plots = json!([{"square": 1, "owner": 1, "level": 1}]);
    let table = ordering(body, |it| it.set("plots", plots).set("index", 200).dice(&[2]));
    let expected =
        "1 sun -20 1 1 3 true 1000 0 1150 8,0 1,0 false 3,0 bank 0,0 2 2,0 2 1 200 400 0";
    assert_eq!(said(&table), [expected]);
}

#[test]
fn a_charge_takes_no_more_than_the_cash_and_ruins_nobody() {
    let body = "say('' .. pay(seat, 5) .. ' ' .. charge(seat, 9999, 2) .. ' ' .. charge(3, 7))";
    let table = ordering(body, |it| it).shows("/players/0/out", false);
    assert_eq!(said(&table), ["5 1005 7"]);
    assert_eq!(cash_in(&table.game), [0, 2 * CASH + 5, CASH - 7]);
}

#[test]
fn gifts_go_to_the_seat_and_only_it_sees_the_card() {
    let table = ordering("give_points(seat, 30) give_tool(seat, 'car') give_card(seat)", |it| it);
    let table = table.shows("/players/0/points", 30).shows("/players/0/tools", json!(["car"]));
    table.shows("/hand_sizes/0", 1).told("card_gained", "card", json!([null]));
}

#[test]
fn a_walker_is_carried_and_walks_on_or_is_halted() {
    ordering("carry(seat, '20,0')", |it| it.dice(&[3])).told("stopped", "square", json!([22]));
    ordering("halt(seat)", |it| it.dice(&[3])).told("stopped", "square", json!([3]));
}

#[test]
fn levels_stay_within_the_rules() {
    let body = "for _ = 1, 6 do build('1,0') build('2,0') end topple('2,0', 3)";
    ordering(body, |it| it).shows("/plots/1/level", 4).shows("/plots/2/level", 1);
}

#[test]
fn a_character_walks_is_placed_and_leaves() {
    let table = ordering("say(tostring(walk('46,0', 4))) place('9,0') place(nil)", |it| it);
    let paths = Vec::from_iter(deeds(&table, "moved").into_iter().map(|mut it| it["path"].take()));
    assert_eq!(json!([said(&table), paths]), json!([["false"], [[2, 1, 0, 47], [9], []]]));
    table.shows("/scripted/squares/0", Value::Null);
}

#[test]
fn words_keep_their_languages_and_blanks_apart() {
    let body = "notice({ en = '{seat} at {to_square}: {n}', zh = '{n}', seat = 2, to_square = '4,0', n = 7 })";
    let blanks = json!({"seat": {"seat": 1}, "to_square": {"square": 4}, "n": {"number": 7}});
    let words = json!({"text": "{seat} at {to_square}: {n}", "translations": {"zh": "{n}"}, "blanks": blanks});
    ordering(body, |it| it).shows("/scripted/notices/0", words);
}

#[test]
fn the_annotations_and_the_manual_have_every_order_and_handler() {
    let declared =
        ANNOTATIONS.lines().filter_map(|it| it.strip_prefix("function ")?.split_once('('));
    assert_eq!(BTreeSet::from_iter(declared.map(|it| it.0)), BTreeSet::from_iter(order_names()));
    let handlers = [Host::Square, Host::Street].into_iter().flat_map(Host::known_functions);
    let manual = include_str!("../../../../docs/map-scripts.md");
    for name in handlers.clone() {
        assert!(ANNOTATIONS.contains(&format!("\n{name} = nil")), "{name}");
    }
    for name in handlers.chain(order_names()) {
        assert!(manual.contains(&format!("`{name}(")), "{name}");
    }
}
