//! House rules.

use rondel_engine::{Match, Rejected, Seed, Terms};
use rondel_games::tycoon::{Options, Tycoon};
use serde_json::json;

use crate::building::{houses_left, no_hotels_left};
use crate::debts::tax;
use crate::scene::*;
use crate::table::column;

fn start(seats: u8, options: Options) -> Result<Match<Tycoon>, Rejected> {
    Match::start(CLASSIC.clone(), Terms::<()>::new(seats, Seed::from_number(1)).options(options))
}

#[test]
fn the_defaults_are_the_plain_rules() {
    let table = seats(2).at(0, 17).dice(&[1, 2]).play("0 roll").cash(&[1500, 1500]);
    table.shows("/max_rounds", 150).shows("/jackpot", ()).shows("/deeds", json!([]));
}

#[test]
fn start_cash() {
    seats(2).option("start_cash", 7).play("").cash(&[7, 7]);
}

#[test]
fn without_auctions_the_bank_keeps_declined_and_forfeited_deeds() {
    let scene = seats(3).option("auctions", false).owns(2, &[39]).dice(&[2, 3]);
    scene.play("0 roll; 0 decline; 2 resign").asks("end_turn manage -").shows("/deeds", json!([]));
}

#[test]
fn the_jackpot_gathers_taxes_fines_and_card_payments_but_not_purchases() {
    let scene = seats(2).option("jackpot", true).jailed(1, 0).top(&["X14"]).at(0, 2);
    let table = scene.dice(&[1, 1, 1, 1, 2, 4, 4, 6]).play("0 roll; 0 roll; 0 buy; 0 roll; 0 buy");
    let table = table.play("0 end_turn; 1 pay_fine").shows("/jackpot", 250);
    table.play("1 roll").shows("/jackpot", 0).cash(&[1050, 1700]);
    let scene = seats(2).option("jackpot", true).top(&["X14"]).dice(&[3, 4]);
    scene.play("0 roll").shows("/jackpot", 15);
}

#[test]
fn double_salary_is_for_landing_on_the_start_only() {
    let scene = seats(2).option("double_salary", true).dice(&[1, 2]);
    scene.clone().at(0, 37).play("0 roll").cash(&[1900, 1500]);
    scene.clone().at(0, 33).top(&["X01"]).play("0 roll").cash(&[1900, 1500]);
    scene.at(0, 38).play("0 roll").cash(&[1700, 1500]);
}

#[test]
fn no_rent_in_jail_spares_only_the_visitors_of_prisoners() {
    let scene = seats(2).option("no_rent_in_jail", true).owns(1, &[5]).dice(&[2, 3]);
    scene.clone().jailed(1, 0).play("0 roll").cash(&[1500, 1500]);
    scene.at(1, 10).play("0 roll").cash(&[1475, 1525]);
}

#[test]
fn uneven_building() {
    let scene = seats(2).option("uneven_building", true).built(0, &[1], 3).owns(0, &[3]);
    scene.play("0 build 1; 0 build 1; 0 build 3; 0 sell 3").owns(0, "1+5 3");
}

#[test]
fn unlimited_buildings() {
    let scene = houses_left(0).option("unlimited_buildings", true).owns(0, &[1, 3]);
    let table = scene.built(0, &[6, 8, 9], 5).play("0 build 1; 0 sell 9");
    table.owns(0, "1+1 3 6+5 8+5 9+4").shows("/houses", ()).shows("/hotels", ());
    let scene = no_hotels_left().option("unlimited_buildings", true).built(0, &[1, 3], 4);
    scene.play("0 build 1").owns(0, "1+5 3+4");
}

#[test]
fn dealt_deeds_are_a_number_each_and_free() {
    let game = start(4, Options { dealt_deeds: 7, ..Options::default() }).unwrap();
    let view = json!(game.view(None));
    let owners = column(&view["deeds"], "owner");
    assert!((0..4).all(|seat| owners.iter().filter(|owner| **owner == seat).count() == 7));
    assert!(!owners.is_sorted());
    assert_eq!(column(&view["players"], "cash"), [1500; 4]);
    assert_eq!(game.events(None).filter(|event| json!(event)["type"] == "dealt").count(), 4);
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    let plain = Options::default();
    for (options, cause) in [
        (Options { start_cash: -1, ..plain }, "start_cash must be 0 to 1000000"),
        (Options { start_cash: 1_000_001, ..plain }, "start_cash must be 0 to 1000000"),
        (Options { max_rounds: 0, ..plain }, "max_rounds must be 1 to 10000"),
        (Options { max_rounds: 10_001, ..plain }, "max_rounds must be 1 to 10000"),
        (Options { dealt_deeds: 8, ..plain }, "dealt_deeds must be 0 to 7"),
    ] {
        let message = start(4, options).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_match_takes_two_to_eight_seats() {
    let starts = [1, 2, 8, 9].map(|seats| start(seats, Options::default()).is_ok());
    assert_eq!(starts, [false, true, true, false]);
}

#[test]
fn what_a_bankrupt_leaves_to_the_bank_is_no_jackpot() {
    tax(3).option("jackpot", true).play("0 roll; 0 bankrupt").shows("/jackpot", 0);
}
