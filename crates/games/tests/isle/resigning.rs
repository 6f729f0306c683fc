//! Resigning, at each kind of ask.

use serde_json::{Value, json};

use crate::land::short_by;
use crate::money::{eve, lottery};
use crate::scene::*;

#[test]
fn a_mover_may_leave_at_any_ask_and_the_next_seat_moves() {
    let scene = seats(3).player(0, "points", 100).owns(0, &[2]);
    let walks =
        [(0, "buy"), (1, "improve"), (FORK, "fork"), (BANK - 1, "bank"), (SHOP - 1, "shop")];
    for (from, kind) in walks {
        let table = scene.clone().walks(from, if from > 1 { 3 } else { 1 }).play("0 roll");
        let table = table.asks(&format!("{kind} - -")).play("0 resign").asks("- turn -");
        assert_eq!(table.frame(Some(1))["view"]["offer"], json!([]));
        table.shows("/steps", 0).plot(2, None, 0).cash(&[0, CASH, CASH]);
    }
}

#[test]
fn the_day_ends_when_its_last_mover_leaves() {
    seats(3).set("turn", 2).play("2 resign").shows("/round", 2).asks("turn - -");
    seats(3).option("max_rounds", 1).set("turn", 2).cash(1, 5).play("2 resign").ranks(&[1, 2, 3]);
}

#[test]
fn a_leavers_land_keeps_its_buildings_and_their_spirit_and_charm_go() {
    let scene = seats(3).holds(0, "snail levy").built(1, &[1], 3).spirit("want", "host", 1);
    let table = scene.play("0 play snail seat 1; 1 resign").plot(1, None, 3);
    let table = table.player(1, "charms", json!([])).shows("/spirits/1/host", Value::Null);
    let table = table.play_to_round(2).refuses("0 play levy seat 1", "bad_card_target");
    table.play_defaults_until(|table| !table.get("/spirits/1/square").is_null());
}

#[test]
fn an_attack_is_void_once_either_side_leaves_and_survives_a_bystander() {
    let scene = seats(3).holds(0, "levy shield").holds(1, "mirror");
    let chain = || scene.play("0 play levy seat 1; 1 play mirror");
    chain().play("1 resign").asks("turn - -").shows("/attack", Value::Null).cash(&[CASH, 0, CASH]);
    chain().play("0 resign").asks("- turn -").shows("/attack", Value::Null).cash(&[0, CASH, CASH]);
    chain().play("2 resign").asks("react - -").play("0 pass").told("struck", "to", json!([0]));
}

#[test]
fn a_pick_is_void_once_the_victim_leaves() {
    let scene = seats(3).holds(0, "wreck").built(1, &[1], 3);
    scene.play("0 play wreck seat 1; 1 resign").asks("turn - -").plot(1, None, 3);
}

#[test]
fn a_creditor_who_leaves_forgives_and_a_debtor_who_leaves_pays() {
    let scene = short_by(3, 1).owns(0, &[1]);
    let table = scene.play("0 roll; 1 resign").paid("toll", json!([])).plot(1, 0, 0);
    table.shows("/debt", Value::Null).asks("- - turn");
    let table = scene.play("0 roll; 0 resign").shows("/debt", Value::Null).asks("- turn -");
    table.cash(&[0, CASH + toll(HIGH, &[4, 4]), CASH]);
}

#[test]
fn a_match_that_ends_by_resignation_shows_nothing_pending() {
    let table = short_by(2, 1).owns(0, &[1]).play("0 roll; 1 resign");
    table.ranks(&[1, 2]).shows("/debt", Value::Null);
    let table = seats(2).holds(0, "levy").holds(1, "boom").play("0 play levy seat 1; 1 resign");
    table.ranks(&[1, 2]).shows("/attack", Value::Null);
}

#[test]
fn the_lottery_keeps_the_others_picks_and_drops_a_leavers() {
    let table = lottery(&eve(3).spirit("gale", "host", 0)).play("0 ticket 1; 1 ticket 2; 0 resign");
    let table = table.asks("- - lottery").play("2 pass").asks("- turn -");
    table.told("lottery_drawn", "picks", json!([[[1, 2]]])).shows("/round", figure("week") + 1);

    let table = lottery(&eve(3)).play("0 ticket 1; 1 pass; 2 resign").asks("turn - -");
    table.told("lottery_drawn", "picks", json!([[[0, 1]]]));
}
