//! Resigning, at each kind of ask.

use serde_json::json;

use crate::debts::{NESTED, nested, rent, tax};
use crate::scene::*;

#[test]
fn the_movers_deeds_are_auctioned_before_the_next_turn() {
    for steps in ["", "0 roll", "0 roll; 0 decline; 0 pass; 1 pass; 2 pass"] {
        let table = seats(3).owns(0, &[39]).dice(&[2, 3]).play(steps).play("0 resign");
        let table = table.told("bankrupt", "resigned", json!([true])).asks("- bid bid");
        let table = table.play("1 bid 1; 2 pass").owns(1, "39");
        table.cash(&[0, 1499, 1500]).asks("- roll manage");
    }
}

#[test]
fn a_bystanders_deeds_are_auctioned_before_the_roll() {
    let table = seats(3).owns(2, &[39]).play("2 resign").asks("bid bid -");
    table.play("0 pass; 1 pass").asks("roll manage -");
}

#[test]
fn a_purchase_is_decided_first_and_the_auction_comes_before_the_turns_end() {
    let table = seats(3).owns(2, &[39]).dice(&[2, 3]).play("0 roll; 2 resign").asks("buy manage -");
    table
        .play("0 buy")
        .shows("/auction/square", 39)
        .play("0 pass; 1 pass")
        .asks("end_turn manage -");
}

#[test]
fn a_leaders_bid_is_void_and_those_who_have_not_passed_start_again() {
    let table =
        seats(4).dice(&[2, 3]).play("0 roll; 0 decline; 3 pass; 2 bid 5; 1 bid 90; 1 resign");
    let lot = json!({"square": 5, "high": 0, "leader": null, "bidders": [0, 2]});
    let table = table.shows("/auction", lot).asks("bid - bid -").play("0 bid 1; 2 pass");
    table.owns(0, "5").cash(&[1499, 0, 1500, 1500]);
}

#[test]
fn the_leader_wins_when_its_last_rival_resigns() {
    let table = seats(3).dice(&[2, 3]).play("0 roll; 0 decline; 2 pass; 1 bid 9; 0 resign");
    table.owns(1, "5").asks("- roll manage");
}

#[test]
fn a_debtor_resigns_to_its_creditor_even_if_solvent() {
    let scene = rent(3).owns(0, &[5, 15, 25, 31, 32, 34]);
    let table = scene.play("0 roll").refuses("0 bankrupt", "solvent").play("0 resign");
    table.owns(1, "5 15 25 31 32 34 37+2 39+2").cash(&[0, 1510, 1500]).asks("- roll manage");
}

#[test]
fn a_debt_to_a_resigner_is_cancelled() {
    let table = rent(3).play("0 roll; 1 resign").shows("/debt", ()).cash(&[10, 0, 1500]);
    table.play("0 pass; 2 pass; 0 pass; 2 pass").asks("end_turn - manage");
}

#[test]
fn a_debt_to_anyone_else_stands() {
    rent(3).owns(2, &[5]).play("0 roll; 2 resign").asks("debt manage -").shows("/debt/to", 1);
}

#[test]
fn an_heir_leaves_its_undecided_deeds_to_the_bank() {
    let table = seats(3).mortgaged(1, &[5, 6]).play("1 offer 2 5 6; 2 accept 1; 2 resign");
    let table = table.asks("bid bid -").play("0 bid 1; 1 pass; 0 bid 1; 1 pass");
    table.owns(0, "5 6").asks("roll manage -");
}

#[test]
fn an_heir_is_still_asked_when_another_resigns() {
    let table = seats(3).mortgaged(1, &[5]).play("1 offer 2 5; 2 accept 1; 0 resign");
    table.asks("- - inherit").play("2 keep").asks("- roll manage");
}

#[test]
fn either_of_two_debtors_may_resign() {
    nested().play(NESTED).play("2 resign").asks("debt manage - manage");
    let table = nested().play(NESTED).play("0 resign").asks("- manage debt manage");
    table.play("2 mortgage 5").owns(1, "6 8 9 25 35 37+2 39+2").asks("- roll manage manage");
}

#[test]
fn a_deed_that_waits_for_its_auction_can_be_landed_on_and_is_sold_once() {
    let scene = seats(3).jailed(0, 2).cash(0, 0).owns(0, &[39]).owns(2, &[13]).dice(&[1, 2]);
    let table = scene.play("0 roll; 2 resign; 0 mortgage 39; 0 buy");
    table.owns(0, "13 39m").asks("end_turn manage -");
}

#[test]
fn a_resigners_offers_lapse_both_ways() {
    let scene = seats(3).owns(0, &[1]).holds(2, "X11");
    scene.play("0 offer 1 1; 0 offer 2 1; 2 offer 1 X11; 2 resign").offers(&[1]);
}

#[test]
fn a_match_that_ends_by_resignation_shows_no_auction_or_debt() {
    let table = seats(2).dice(&[2, 3]).play("0 roll; 0 decline; 0 bid 5; 1 resign");
    table.ranks(&[1, 2]).shows("/auction", ()).asks("- -");
    tax(2).play("0 roll; 1 resign").ranks(&[1, 2]).shows("/debt", ());
}
