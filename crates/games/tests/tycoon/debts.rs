//! Owing, bankruptcy and inheritance.

use serde_json::json;

use crate::scene::*;

/// Seat 0, with 10 in cash, is about to owe the bank 200.
pub(crate) fn tax(count: usize) -> Scene {
    seats(count).cash(0, 10).dice(&[1, 3])
}

/// Seat 0, with 10 in cash, is about to owe seat 1 a rent of 600.
pub(crate) fn rent(count: usize) -> Scene {
    seats(count).cash(0, 10).at(0, 36).built(1, &[37, 39], 2).dice(&[1, 2])
}

#[test]
fn exact_cash_opens_no_debt() {
    tax(2).cash(0, 200).play("0 roll").cash(&[0, 1500]).asks("end_turn manage");
}

#[test]
fn a_debt_is_paid_the_moment_that_cash_covers_it() {
    let table = tax(2).owns(0, &[5, 15, 25]).play("0 roll; 0 mortgage 5").asks("debt manage");
    let debt = json!({"seat": 0, "amount": 200, "to": null, "reason": "tax", "square": 4,
                      "raisable": 310});
    let table = table.shows("/debt", debt).refuses("0 unmortgage 5", "not_now");
    table.play("0 mortgage 15").cash(&[10, 1500]).shows("/debt", ()).asks("end_turn manage");
}

#[test]
fn bankruptcy_is_legal_only_when_everything_would_not_do() {
    let scene = tax(3).built(0, &[1, 3], 2);
    scene.clone().cash(0, 40).play("0 roll").refuses("0 bankrupt", "solvent");
    scene.cash(0, 39).play("0 roll").defaults_to("0 bankrupt").play("0 bankrupt").owns(0, "");
}

#[test]
fn the_default_mortgages_strays_then_bare_groups_and_only_then_sells() {
    let mut table = tax(2).owns(0, &[1, 3, 12]).built(0, &[6, 8, 9], 1).play("0 roll");
    for step in ["0 mortgage 12", "0 mortgage 1", "0 mortgage 3", "0 sell 6"] {
        table = table.defaults_to(step).play(step);
    }
}

#[test]
fn a_creditor_gets_the_cash_deeds_and_cards_with_the_buildings_sold() {
    let scene = rent(3).built(0, &[1, 3], 5).holds(0, "X11");
    let table = scene.play("0 roll; 0 bankrupt").owns(1, "1 3 37+2 39+2").cash(&[0, 1760, 1500]);
    let table = table.shows("/players/1/release_cards", ["X11"]).shows("/players/0/out", true);
    table.shows("/hotels", 12).asks("- roll manage");
}

#[test]
fn the_heir_alone_decides_on_each_mortgage_by_square() {
    let table = rent(3).mortgaged(0, &[15, 12]).play("0 roll; 0 bankrupt").asks("- inherit -");
    let table = table.defaults_to("1 keep").refuses("1 unmortgage 15", "other_deed");
    let table = table.play("1 unmortgage 12").cash(&[0, 1427, 1500]).asks("- inherit -");
    let table = table.shows("/inherit", 15).play("1 keep").shows("/inherit", ());
    let table = table.cash(&[0, 1417, 1500]).asks("- roll manage");
    table.play("1 unmortgage 15").cash(&[0, 1307, 1500]);
}

#[test]
fn interest_on_an_inheritance_can_be_a_debt() {
    let table = rent(3).cash(0, 0).cash(1, 0).mortgaged(0, &[5]).play("0 roll; 0 bankrupt");
    let table = table.refuses("1 unmortgage 5", "short_of_cash").play("1 keep");
    table.asks("- debt manage").play("1 sell 39").cash(&[0, 90, 1500]).asks("- roll manage");
}

#[test]
fn interest_on_an_inheritance_can_ruin_the_heir() {
    let scene = seats(4).cash(0, 0).cash(1, 0).mortgaged(0, &[5, 6]).top(&["X15"]).dice(&[3, 4]);
    let table = scene.play("0 roll; 0 bankrupt; 1 keep; 1 bankrupt").asks("- - bid bid");
    let table = table.play("2 pass; 3 bid 1; 2 pass; 3 bid 1");
    table.owns(3, "5 6").asks("- - roll manage");
}

#[test]
fn the_bank_takes_back_the_cards_and_auctions_the_deeds_unmortgaged_by_square() {
    let scene = tax(3).mortgaged(0, &[39]).built(0, &[1, 3], 1).holds(0, "Y03");
    let table = scene.play("0 roll; 0 bankrupt").asks("- bid bid").shows("/houses", 32);
    assert_eq!(table.game.state().cards_in_decks().last(), Some("Y03"));
    let table = table.play("1 bid 5; 2 pass; 1 pass; 2 pass; 2 bid 7; 1 pass");
    let table = table.told("auction_opened", "square", json!([3, 39])).owns(1, "1").owns(2, "39");
    table.cash(&[0, 1495, 1493]).asks("- roll manage");
}

#[test]
fn with_one_seat_left_the_match_ends_before_any_auction_or_inheritance() {
    tax(2).owns(0, &[1]).play("0 roll; 0 bankrupt").ranks(&[2, 1]).shows("/auction", ());
    rent(2).mortgaged(0, &[1]).play("0 roll; 0 bankrupt").ranks(&[2, 1]).cash(&[0, 1510]);
}

/// While seat 0 owes its rent, seat 2 lifts one of two traded mortgages and owes on the other.
pub(crate) const NESTED: &str = "0 roll; 1 offer 2 5 15; 2 accept 1; 2 unmortgage 5; 2 keep";

pub(crate) fn nested() -> Scene {
    rent(4).built(0, &[6, 8, 9], 5).owns(0, &[25, 35]).mortgaged(1, &[5, 15]).cash(2, 110)
}

#[test]
fn a_debt_within_a_debt_is_settled_first() {
    let table = nested().play(NESTED).asks("manage manage debt manage").shows("/debt/seat", 2);
    table.play("2 mortgage 5").asks("debt manage manage manage").shows("/debt/amount", 600);
}

#[test]
fn the_outer_debt_can_be_paid_meanwhile_and_forbids_spending_until_then() {
    let table = nested().play(NESTED).play("0 mortgage 25").refuses("0 unmortgage 25", "in_debt");
    let table = table.play("0 offer 3 35 for $500; 3 accept 2").cash(&[10, 2100, 0, 1000]);
    table.play("2 mortgage 5").asks("end_turn manage manage manage");
}
