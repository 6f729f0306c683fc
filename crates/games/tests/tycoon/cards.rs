//! Every card, and where it goes afterwards.

use serde_json::json;

use crate::scene::*;
use crate::table::Table;

/// Seat 0 draws `card` on square 36 (deck X) or 33 (deck Y). A 4 and a 4 follow.
fn draws(scene: Scene, card: &str) -> Table {
    let from = if card.starts_with('X') { 33 } else { 30 };
    scene.at(0, from).top(&[card]).dice(&[1, 2, 4, 4]).play("0 roll")
}

fn deck(table: &Table, id: char) -> Vec<&str> {
    table.game.state().cards_in_decks().filter(|card| card.starts_with(id)).collect()
}

#[test]
fn cards_that_pay_or_cost_a_fixed_sum() {
    let x = [("X12", 50), ("X13", 150), ("X14", -15)];
    let y = ["Y04", "Y05", "Y06", "Y07", "Y08", "Y09", "Y10", "Y11", "Y12", "Y13", "Y14"];
    let y = y.into_iter().zip([200, 100, 100, 100, 50, 25, 20, 10, -50, -50, -100]);
    for (card, sum) in x.into_iter().chain(y) {
        draws(seats(2), card).cash(&[1500 + sum, 1500]).told("drew", "card", json!([card]));
    }
}

#[test]
fn cards_that_advance_pay_the_salary_on_the_way() {
    for (card, square, salary) in [
        ("X01", 0, 200),
        ("Y01", 0, 200),
        ("X02", 5, 200),
        ("X03", 11, 200),
        ("X04", 24, 200),
        ("X05", 39, 0),
    ] {
        draws(seats(2), card).at(0, square).cash(&[1500 + salary, 1500]);
    }
}

#[test]
fn a_cards_move_lands_like_any_other() {
    for card in ["X05", "X06", "X08"] {
        draws(seats(2), card).asks("buy manage");
    }
    draws(seats(2).owns(1, &[39]), "X05").cash(&[1450, 1550]);
    draws(seats(2).owns(1, &[5]), "X02").cash(&[1675, 1525]);
}

#[test]
fn the_railway_cards_go_to_the_next_one_and_double_its_rent() {
    for card in ["X06", "X07"] {
        draws(seats(2).owns(1, &[5, 35]), card).at(0, 5).cash(&[1600, 1600]);
    }
    seats(2).top(&["X06"]).dice(&[3, 4]).play("0 roll").at(0, 15).cash(&[1500, 1500]);
}

#[test]
fn the_utility_card_charges_ten_times_a_new_throw_which_is_no_double() {
    let table = draws(seats(2).owns(1, &[12]), "X08").at(0, 12).cash(&[1620, 1580]);
    table.told("threw", "for_rent", json!([false, true])).asks("end_turn manage");
}

#[test]
fn the_utility_card_leaves_an_arriving_double_its_further_throw() {
    let scene = seats(2).at(0, 20).owns(1, &[28]).top(&["X08"]).dice(&[1, 1, 1, 2]);
    scene.play("0 roll").at(0, 28).cash(&[1470, 1530]).asks("roll manage");
}

#[test]
fn the_utility_card_throws_only_if_rent_is_due() {
    for scene in [seats(2), seats(2).owns(0, &[12]), seats(2).mortgaged(1, &[12])] {
        draws(scene, "X08").told("threw", "for_rent", json!([false])).cash(&[1700, 1500]);
    }
}

#[test]
fn going_back_pays_no_salary_and_can_draw_again() {
    seats(2).top(&["X09"]).dice(&[3, 4]).play("0 roll").at(0, 4).cash(&[1300, 1500]);
    let table = draws(seats(2).top(&["Y10"]), "X09").at(0, 33).cash(&[1520, 1500]);
    table.told("moved", "backwards", json!([false, true]));
}

#[test]
fn the_jail_cards_pay_no_salary_and_end_the_throws() {
    for (card, from) in [("X10", 34), ("Y02", 31)] {
        let table = seats(2).at(0, from).top(&[card]).dice(&[1, 1]).play("0 roll");
        table.at(0, 10).jailed(0, true).cash(&[1500, 1500]).asks("end_turn manage");
    }
}

#[test]
fn repairs_count_the_movers_houses_and_hotels() {
    let scene = seats(2).built(0, &[1], 5).built(0, &[3], 4).built(1, &[37, 39], 2);
    draws(scene.clone(), "X16").cash(&[1300, 1500]);
    draws(scene, "Y16").cash(&[1225, 1500]);
    draws(seats(2), "Y16").told("paid", "amount", json!([]));
}

#[test]
fn payments_among_players_go_from_the_next_seat_on_and_skip_those_who_are_out() {
    let scene = seats(5).set("turn", 2).player(4, "out", true).dice(&[3, 4]);
    let table = scene.clone().top(&["X15"]).play("2 roll").told("paid", "to", json!([3, 0, 1]));
    table.cash(&[1550, 1550, 1350, 1550, 0]);
    let table = scene.at(2, 10).top(&["Y15"]).play("2 roll");
    table.told("paid", "from", json!([3, 0, 1])).cash(&[1490, 1490, 1530, 1490, 0]);
}

#[test]
fn a_mover_who_cannot_pay_everyone_is_bankrupt_to_the_first_left_unpaid() {
    let table = draws(seats(4).cash(0, 70), "X15").shows("/debt/to", 2).play("0 bankrupt");
    table.cash(&[0, 1550, 1520, 1500]).asks("- roll manage manage");
}

#[test]
fn a_player_who_cannot_pay_the_mover_is_asked_alone_and_the_turn_goes_on() {
    let table = draws(seats(3).cash(1, 4), "Y15").asks("manage debt manage").cash(&[1500, 4, 1500]);
    table.play("1 bankrupt").cash(&[1514, 0, 1490]).asks("end_turn - manage");
}

#[test]
fn a_drawn_card_goes_under_its_deck() {
    let table = seats(2).top(&["X12", "X13"]).dice(&[3, 4]).play("0 roll");
    let deck = deck(&table, 'X');
    assert_eq!((deck[0], deck[15]), ("X13", "X12"));
}

#[test]
fn a_release_card_is_kept_and_goes_under_when_used() {
    for (card, id) in [("X11", 'X'), ("Y03", 'Y')] {
        let table = draws(seats(2), card).shows("/players/0/release_cards", [card]);
        assert_eq!(deck(&table, id).len(), 15);
        let table = seats(2).jailed(0, 0).holds(0, card).play("0 use_release");
        assert_eq!(deck(&table, id)[15], card);
    }
}
