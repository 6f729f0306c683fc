//! Tools, the bomb's passing, and the hospital.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn a_tool_is_placed_within_reach_either_way_on_a_free_square() {
    let reach = figure("reach");
    let scene = seats(2).at(0, 0).at(1, 2).carries(0, "mine roadblock bomb");
    let behind = i64::from(LAST) + 1 - reach;
    let table = scene.play(&format!("0 use mine square {behind}; 0 use bomb square 1"));
    let table = table.player(0, "tools", ["roadblock"]).shows("/hazards/0/square", behind);
    [0, 1, 2, behind - 1, 255].into_iter().fold(table, |table, square| {
        table.refuses(&format!("0 use roadblock square {square}"), "bad_tool_target")
    });
}

#[test]
fn a_roadblock_stops_anybody_once_and_the_square_then_acts() {
    let table =
        seats(2).carries(0, "roadblock").walks(0, 6).play("0 use roadblock square 2; 0 roll");
    table.player(0, "square", 2).shows("/hazards", json!([])).shows("/steps", 0).asks("buy -");
}

#[test]
fn a_mine_sends_whoever_stops_on_it_to_hospital_before_any_toll() {
    let scene = seats(2).hazard("mine", 1).owns(1, &[1]).carries(0, "car");
    scene
        .clone()
        .walks(0, 4)
        .play("0 roll")
        .player(0, "square", WELL)
        .shows("/hazards/0/square", 1);
    let table = scene.walks(0, 1).play("0 use car; 0 roll").shows("/hazards", json!([]));
    let table =
        table.player(0, "square", HOSPITAL).player(0, "vehicle", Value::Null).cash(&[CASH; 2]);
    let table = table.play_defaults_until(|table| table.game.state().turn.index() == 0);
    let turns = figure("mine_turns");
    table.told("turn_missed", "left", (0..turns).rev().collect()).shows("/round", 2 + turns);
}

#[test]
fn a_patient_takes_no_toll_no_attack_and_no_bomb() {
    let scene = seats(2).at(0, 0).hazard("mine", 1).owns(0, &[5]).holds(1, "levy");
    let table = scene.clone().at(1, WELL).dice(&[1, 1]).play("0 roll").shows("/tolls/5", 0);
    let table = table.refuses("1 play levy seat 0", "bad_card_target").play("1 roll");
    table.told("toll_waived", "because", json!(["hospital"]));

    let visit = scene.at(1, HOSPITAL - 1).player(1, "bomb", 5).dice(&[1, 2]).play("0 roll; 1 roll");
    visit.player(0, "bomb", Value::Null).player(1, "bomb", 3);
}

#[test]
fn a_patient_keeps_bomb_and_spirit_and_neither_runs_down() {
    let scene =
        seats(2).walks(0, 1).hazard("mine", 1).player(0, "bomb", 5).spirit("want", "host", 0);
    let table =
        scene.play("0 roll").play_defaults_until(|table| table.game.state().turn.index() == 0);
    let table = table.player(0, "bomb", 4).paid("spirit", json!([]));
    table.shows("/spirits/1/turns", figure("spirit_turns") - 1);
}

#[test]
fn a_bomb_is_picked_up_in_passing_by_somebody_who_has_none() {
    let scene = seats(2).hazard("bomb", 1).walks(0, 4);
    scene.play("0 roll").player(0, "bomb", figure("fuse") - 3).shows("/hazards", json!([]));
    scene.player(0, "bomb", 5).play("0 roll").player(0, "bomb", 1).shows("/hazards/0/square", 1);
}

#[test]
fn a_bomb_passes_to_the_first_player_met_who_has_none() {
    let scene = seats(4).walks(0, 4).player(0, "bomb", 6).at(1, 1).player(1, "bomb", 2);
    let table = scene.at(2, 3).at(3, 2).play("0 roll").told("bomb_passed", "to", json!([3]));
    table.player(0, "bomb", Value::Null).player(1, "bomb", 2).player(3, "bomb", 4);

    let after_leaving = seats(3).walks(0, 4).player(0, "bomb", 6).at(1, 1).play("1 resign; 0 roll");
    after_leaving.player(0, "bomb", 2).player(1, "bomb", Value::Null);
}

#[test]
fn a_bomb_goes_off_in_mid_walk_and_hurts_its_carrier_and_the_building() {
    let scene = seats(2).walks(0, 6).player(0, "bomb", 2).built(1, &[2], 3).at(1, 2);
    let table = scene.play("0 roll").plot(2, 1, 2).cash(&[CASH; 2]).shows("/steps", 0);
    let table = table.player(0, "square", HOSPITAL).player(0, "hospital", figure("bomb_turns"));
    table.player(0, "bomb", Value::Null).player(1, "hospital", 0).asks("- turn");
}

#[test]
fn a_chosen_die_takes_the_place_of_the_throw() {
    let table = seats(2).at(0, 0).carries(0, "die").play("");
    let table = table.refuses("0 use die steps 7", "bad_tool_target").play("0 use die steps 4");
    table.player(0, "square", WELL).player(0, "tools", json!([])).asks("- turn");
}

#[test]
fn a_vehicle_allows_more_dice_and_replaces_the_last() {
    let table = seats(2).at(0, 0).carries(0, "bicycle car car").dice(&[1, 2, 1]).play("");
    let table = table.refuses("0 roll 2", "out_of_range").play("0 use bicycle");
    let table = table.defaults_to("0 roll 2").refuses("0 roll 3", "out_of_range").play("0 use car");
    let table = table.refuses("0 use car", "bad_tool_target").play("0 roll 3");
    table.player(0, "square", WELL).player(0, "vehicle", "car").player(0, "tools", ["car"]);
}
