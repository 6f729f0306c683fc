//! Buying from the bank.

use serde_json::json;

use crate::scene::*;

/// Seat 0's throw leads to the railway on square 5, which costs 200.
fn railway() -> Scene {
    seats(3).dice(&[2, 3])
}

#[test]
fn the_mover_may_buy_at_the_printed_price() {
    let table = railway().play("0 roll").asks("buy manage manage").defaults_to("0 decline");
    table.play("0 buy").owns(0, "5").cash(&[1300, 1500, 1500]).asks("end_turn manage manage");
}

#[test]
fn a_mover_who_is_short_is_still_asked_and_may_raise_or_trade_but_not_spend() {
    let table = railway().cash(0, 140).owns(0, &[1, 3, 6]).play("0 roll");
    let table = table.refuses("0 buy", "short_of_cash").refuses("0 build 1", "not_now");
    let table = table.play("0 mortgage 1").refuses("0 unmortgage 1", "not_now");
    table.play("0 offer 1 6 for $30; 1 accept 1; 0 buy").owns(0, "1m 3 5").cash(&[0, 1470, 1500]);
}

#[test]
fn everyone_but_the_leader_is_asked_at_once_the_decliner_too() {
    let table = railway().play("0 roll; 0 decline").asks("bid bid bid").defaults_to("1 pass");
    let table = table.play("2 bid 1").asks("bid bid -").play("0 bid 2").asks("- bid bid");
    let lot = json!({"square": 5, "high": 2, "leader": 0, "bidders": [0, 1, 2]});
    let table = table.shows("/auction", lot).play("1 pass; 2 pass").shows("/auction", ());
    table.owns(0, "5").cash(&[1498, 1500, 1500]);
}

#[test]
fn a_bid_beats_the_last_and_is_covered_by_cash() {
    let table = railway().play("0 roll; 0 decline").refuses("1 bid 0", "bid_too_low");
    let table = table.play("1 bid 40").refuses("2 bid 40", "bid_too_low");
    let table = table.refuses("2 bid 1501", "short_of_cash").play("2 bid 1500; 0 pass; 1 pass");
    table.cash(&[1500, 1500, 0]);
}

#[test]
fn a_pass_is_final_and_the_last_bidder_is_still_asked() {
    let table = railway().play("0 roll; 0 decline; 0 pass; 1 pass").asks("- - bid");
    table.refuses("0 bid 5", "not_asked").play("2 bid 1").owns(2, "5");
}

#[test]
fn with_no_bid_the_bank_keeps_the_deed() {
    let table = railway().play("0 roll; 0 decline; 0 pass; 1 pass; 2 pass");
    table.shows("/deeds", json!([])).told("unsold", "square", json!([5]));
}

#[test]
fn a_bidder_may_raise_cash_but_not_spend_or_trade() {
    let scene = railway().cash(1, 0).owns(1, &[1]).built(1, &[3], 1);
    let table = scene.play("0 roll; 0 decline; 1 sell 3; 1 mortgage 3");
    let table = table.refuses("1 unmortgage 3", "not_now").refuses("1 offer 0 1", "not_now");
    table.play("1 bid 55; 0 pass; 2 pass").owns(1, "1 3m 5");
}
