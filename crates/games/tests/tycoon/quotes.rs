//! A figure that the view or the board quotes is the one that is then paid.

use rondel_engine::Game;
use serde_json::json;

use crate::scene::*;

#[test]
fn an_offer_quotes_each_side_its_interest() {
    let scene = seats(2).mortgaged(0, &[5, 12]).owns(0, &[1]).mortgaged(1, &[39]);
    let table = scene.play("0 offer 1 1 5 12 for 39");
    let table = table.shows("/offer_interest", [json!({"from": 20, "to": 18})]);
    table.play("1 accept 1; 1 keep; 1 keep; 0 keep").cash(&[1480, 1482]);
}

#[test]
fn the_start_quotes_what_stopping_on_it_pays() {
    for (double, salary) in [(false, 200), (true, 400)] {
        let scene = seats(2).at(0, 37).option("double_salary", double).dice(&[1, 2]);
        let table = scene.play("").shows("/landing_salary", salary);
        table.play("0 roll").cash(&[1500 + salary, 1500]);
    }
}

#[test]
fn a_title_quotes_the_rent_of_a_whole_colour() {
    assert_eq!(CLASSIC.board()["titles"][3]["group_rent"], 8);
    seats(2).owns(1, &[1, 3]).dice(&[1, 2]).play("0 roll").cash(&[1492, 1508]);
}

#[test]
fn a_hotel_quotes_all_that_its_sale_takes_down_when_houses_are_short() {
    let hotels = seats(2).built(0, &[1, 3], 5).built(1, &[6, 8, 9, 11, 13, 14], 4);
    let plenty = hotels.clone().built(1, &[37, 39], 2).play("");
    plenty.shows("/forced_sales", json!([])).play("0 sell 1").cash(&[1525, 1500]);

    let short = hotels.built(1, &[37, 39], 3).play("");
    let sales = [1, 3].map(|square| json!({"square": square, "levels": 8, "amount": 200}));
    short.shows("/forced_sales", sales).play("0 sell 1").owns(0, "1+1 3+1").cash(&[1700, 1500]);
}
