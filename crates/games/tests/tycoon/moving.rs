//! Throws, the salary, taxes and jail.

use serde_json::json;

use crate::scene::*;

#[test]
fn a_throw_moves_the_token_and_the_turn_then_passes() {
    let table = seats(2).dice(&[4, 6]).play("").defaults_to("0 roll").play("0 roll");
    let table = table.at(0, 10).jailed(0, false).shows("/dice", [4, 6]).cash(&[1500, 1500]);
    table.defaults_to("0 end_turn").play("0 end_turn").asks("manage roll").shows("/turn", 1);
}

#[test]
fn reaching_or_passing_the_start_pays_the_salary() {
    seats(2).at(0, 37).dice(&[1, 2]).play("0 roll").at(0, 0).cash(&[1700, 1500]);
    seats(2).at(0, 39).dice(&[5, 6]).play("0 roll").at(0, 10).cash(&[1700, 1500]);
}

#[test]
fn taxes_go_to_the_bank() {
    seats(2).dice(&[1, 3]).play("0 roll").cash(&[1300, 1500]);
    seats(2).at(0, 35).dice(&[1, 2]).play("0 roll").cash(&[1400, 1500]);
}

#[test]
fn a_double_throws_again_and_the_third_goes_to_jail_unmoved() {
    let table = seats(2).dice(&[5, 5, 5, 5, 2, 2]).play("0 roll").asks("roll manage");
    let table = table.refuses("0 end_turn", "not_now").play("0 roll").at(0, 20).play("0 roll");
    let table = table.told("moved", "to", json!([])).told("jailed", "cause", json!(["doubles"]));
    table.at(0, 10).jailed(0, true).asks("end_turn manage");
}

#[test]
fn doubles_are_counted_afresh_each_turn() {
    let scene = seats(2).owns(0, &[23, 29]).dice(&[5, 5, 5, 5, 1, 2, 4, 6, 3, 3]);
    let table = scene.play("0 roll; 0 roll; 0 roll; 0 end_turn; 1 roll; 1 end_turn; 0 roll");
    table.at(0, 29).asks("roll manage");
}

#[test]
fn arrest_pays_no_salary_and_ends_the_throws() {
    let table = seats(2).at(0, 26).dice(&[2, 2]).play("0 roll");
    table.at(0, 10).jailed(0, true).cash(&[1500, 1500]).asks("end_turn manage");
}

#[test]
fn after_the_fine_the_turn_is_an_ordinary_one() {
    let table = seats(2).jailed(0, 2).dice(&[5, 5]).play("").defaults_to("0 roll");
    let table = table.play("0 pay_fine").cash(&[1450, 1500]).shows("/players/0/jail_throws", 0);
    table.play("0 roll").at(0, 20).asks("roll manage");
}

#[test]
fn after_a_release_card_the_turn_is_an_ordinary_one() {
    let table = seats(2).jailed(0, 0).holds(0, "Y03").dice(&[5, 5]).play("0 use_release; 0 roll");
    let table = table.shows("/players/0/release_cards", json!([])).cash(&[1500, 1500]);
    table.at(0, 20).asks("roll manage");
}

#[test]
fn the_fine_takes_cash_in_hand() {
    let table = seats(2).jailed(0, 0).cash(0, 49).owns(0, &[1]).play("");
    table.refuses("0 pay_fine", "short_of_cash").play("0 mortgage 1; 0 pay_fine").cash(&[29, 1500]);
}

#[test]
fn a_double_frees_and_moves_with_no_further_throw() {
    for misses in 0..3 {
        let table = seats(2).jailed(0, misses).dice(&[5, 5]).play("0 roll");
        table.at(0, 20).jailed(0, false).cash(&[1500, 1500]).asks("end_turn manage");
    }
}

#[test]
fn the_first_two_misses_stay_in_jail() {
    for misses in 0..2 {
        let table = seats(2).jailed(0, misses).dice(&[4, 6]).play("0 roll").at(0, 10);
        let table = table.shows("/players/0/jail_throws", misses + 1).asks("end_turn manage");
        table.refuses("0 pay_fine", "not_now");
    }
}

#[test]
fn the_third_miss_owes_the_fine_and_then_moves() {
    let scene = seats(2).jailed(0, 2).dice(&[4, 6]);
    scene.play("0 roll").at(0, 20).jailed(0, false).cash(&[1450, 1500]);
    let table = scene.cash(0, 0).owns(0, &[5]).play("0 roll").asks("debt manage").at(0, 10);
    table.play("0 mortgage 5").at(0, 20).cash(&[50, 1500]).asks("end_turn manage");
}

#[test]
fn a_prisoner_collects_rent_builds_bids_and_trades() {
    let scene = seats(2).jailed(1, 0).owns(1, &[1, 3, 39]).at(0, 1).dice(&[1, 1, 1, 1]);
    let table = scene.play("1 build 3; 0 roll").cash(&[1480, 1470]);
    let table = table.play("0 roll; 0 decline; 1 bid 70; 0 pass; 1 offer 0 39 for $9; 0 accept 1");
    table.owns(1, "1 3+1 5").cash(&[1471, 1409]).jailed(1, true);
}
