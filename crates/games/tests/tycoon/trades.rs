//! Offers and trades.

use rondel_engine::{Input, Seat, Seed, Terms};
use rondel_games::tycoon::Tycoon;
use serde_json::json;

use crate::debts::tax;
use crate::scene::*;

/// Seats 0, 1 and 2 own squares 1, 3 and 5. Each throw leads to a square where nothing happens.
fn market() -> Scene {
    seats(3).owns(0, &[1]).owns(1, &[3]).owns(2, &[5]).dice(&[4, 6].repeat(6))
}

#[test]
fn a_trade_moves_cash_deeds_and_cards_both_ways() {
    let table = market().holds(0, "X11").holds(1, "Y03").play("0 offer 1 $70 1 X11 for $20 3 Y03");
    let table = table.play("1 accept 1").owns(0, "3").owns(1, "1").cash(&[1450, 1550, 1500]);
    let table = table.shows("/players/0/release_cards", ["Y03"]);
    table.shows("/players/1/release_cards", ["X11"]).offers(&[]);
}

#[test]
fn an_offer_blocks_nobody() {
    let offer = json!({"id": 1, "from": 1, "to": 0, "give": {"cash": 9}, "take": {"squares": [1]}});
    let table = market().play("1 offer 0 $9 for 1; 0 roll; 0 end_turn").asks("manage roll manage");
    table.shows("/offers", [offer]).play("0 accept 1").owns(1, "1 3");
}

#[test]
fn only_its_receiver_accepts_and_either_side_rejects() {
    let offered = || market().play("0 offer 1 $9 for 3");
    let table = offered().refuses("0 accept 1", "no_such_offer");
    table.refuses("2 accept 1", "no_such_offer").refuses("2 reject 1", "no_such_offer");
    offered().play("0 reject 1").offers(&[]).told("rejected", "by", json!([0]));
    offered().play("1 reject 1").offers(&[]).refuses("1 accept 1", "no_such_offer");
}

#[test]
fn a_counter_is_a_new_offer_that_replaces_the_old() {
    let table = market().play("0 offer 1 $9 for 3; 1 offer 0 3 for $90 replacing 1").offers(&[2]);
    let table = table.refuses("1 accept 1", "no_such_offer");
    let table = table.refuses("2 offer 0 5 for $1 replacing 2", "no_such_offer");
    let table = table.refuses("1 offer 2 3 for $1 replacing 2", "no_such_offer");
    table.play("0 accept 2").cash(&[1410, 1590, 1500]);
}

#[test]
fn an_offer_is_checked_again_when_accepted() {
    let table = market().play("0 offer 1 $1500 for 3; 0 offer 2 $1 for 5; 2 accept 2");
    table.refuses("1 accept 1", "cannot_cover");
    let table = seats(2).owns(0, &[1, 3]).play("0 offer 1 1 for $5; 0 build 3");
    table.refuses("1 accept 1", "group_built");
}

#[test]
fn an_offer_lapses_when_a_deed_or_a_card_that_it_names_changes() {
    let lapses = |scene: Scene, steps: &str| {
        let table = scene.play(steps).offers(&[]).told("lapsed", "type", json!(["lapsed"]));
        table.refuses("1 accept 1", "no_such_offer");
    };
    lapses(market(), "0 offer 1 $500 for 3; 1 mortgage 3");
    lapses(market(), "0 offer 1 1 for $50; 0 mortgage 1");
    lapses(seats(2).mortgaged(0, &[5]), "0 offer 1 5 for $50; 0 unmortgage 5");
    lapses(seats(2).owns(0, &[1, 3]), "0 offer 1 1 for $5; 0 build 1");
    lapses(market(), "0 offer 1 $9 for 3; 2 offer 1 $8 for 3; 1 accept 2");
    let holder = || market().holds(0, "X11").jailed(0, 0);
    lapses(holder(), "0 offer 1 X11 for $9; 0 offer 2 X11 for $9; 2 accept 2");
    lapses(holder(), "0 offer 1 X11 for $9; 0 use_release");

    let table = market().play("0 offer 1 $9 for 3; 0 mortgage 1; 2 mortgage 5").offers(&[1]);
    table.play("1 accept 1").owns(0, "1m 3");
}

#[test]
fn a_match_of_version_one_keeps_the_offer_that_it_kept_then() {
    let rules = rondel_games::library().pinned("tycoon", 1, Some(Tycoon::CLASSIC_BOARD)).unwrap();
    let terms = Terms::new(3, Seed::from_number(0)).practice(market().practice());
    let mut game = rules.start(terms).unwrap();
    for (seat, command) in [
        (0, json!({"type": "offer", "to": 1, "give": {"cash": 500}, "take": {"squares": [3]}})),
        (1, json!({"type": "mortgage", "square": 3})),
        (1, json!({"type": "accept", "offer": 1})),
    ] {
        game.apply(Input::Answer(Seat::new(seat), &command.to_string())).unwrap();
    }
}

#[test]
fn cash_alone_is_a_loan_but_a_deed_may_be_a_gift() {
    let table = market().play("").refuses("0 offer 1 $5", "loan").refuses("0 offer 1", "loan");
    table.refuses("0 offer 1 $5 for $6", "loan").play("0 offer 1 1; 1 accept 1").owns(1, "1 3");
}

#[test]
fn each_side_must_be_left_with_the_interest_due() {
    let table = seats(2).mortgaged(0, &[5]).mortgaged(1, &[39]).play("");
    let table = table.refuses("0 offer 1 $1481 for 39", "cannot_pay_interest");
    let table = table.refuses("0 offer 1 5 for $1491", "cannot_pay_interest");
    table.play("0 offer 1 $1480 for 39; 1 accept 1; 0 keep").cash(&[0, 2980]);
}

#[test]
fn play_waits_for_the_receivers_of_mortgaged_deeds() {
    let scene = seats(3).mortgaged(1, &[39]).mortgaged(2, &[5]);
    let table = scene.play("1 offer 2 39 for 5; 2 accept 1").asks("- inherit -");
    let table = table.play("1 unmortgage 5").asks("- - inherit").play("2 keep");
    table.cash(&[1500, 1390, 1480]).owns(1, "5").owns(2, "39m").asks("roll manage manage");
}

#[test]
fn a_debtor_may_trade_only_if_it_could_then_pay() {
    let table = tax(2).owns(0, &[1, 5]).play("0 roll");
    let table = table.refuses("0 offer 1 1 for $89", "cannot_pay_debt");
    let table = table.refuses("1 offer 0 $89 for 1", "cannot_pay_debt");
    let table = table.play("0 offer 1 1 for $90; 1 accept 1").asks("debt manage");
    table.play("0 mortgage 5").cash(&[0, 1410]).asks("end_turn manage");
}

#[test]
fn an_older_offer_cannot_strip_a_debtor() {
    let table = tax(2).owns(0, &[39]).play("0 offer 1 39 for $1; 0 roll");
    table.refuses("1 accept 1", "cannot_pay_debt");
}

#[test]
fn an_offer_lapses_when_the_next_turn_that_its_maker_begins_ends() {
    let table = market().play("0 offer 2 1; 1 offer 2 3; 0 roll; 0 end_turn; 1 roll");
    let table = table.offers(&[1, 2]).play("1 end_turn").offers(&[1]);
    let table = table.play("2 roll; 2 end_turn; 0 roll").offers(&[1]);
    table.play("0 end_turn").offers(&[]);
}
