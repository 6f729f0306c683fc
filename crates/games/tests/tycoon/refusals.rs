//! Every way to be refused.

use std::collections::BTreeSet;

use rondel_engine::Seat;
use rondel_games::tycoon::Illegal;
use serde_json::json;

use crate::building::{houses_left, no_hotels_left};
use crate::debts::{NESTED, nested, rent, tax};
use crate::scene::*;
use crate::variants::variants;

#[test]
fn each_key_has_its_case() {
    let town = || seats(3).owns(0, &[1, 3, 5, 6]).mortgaged(0, &[12]).dice(&[6, 5]);
    let orders = "0 mortgage 1; 0 unmortgage 1;".repeat(50);
    let offers = "0 offer 1 5;".repeat(5);
    let undecided = "0 offer 1 5 12 15; 1 accept 1; 1 unmortgage 5; 1 keep";
    let three_mortgages = seats(2).mortgaged(0, &[5, 12, 15]).cash(1, 110);
    let cases = [
        (town(), "", "0 buy", "not_now"),
        (town().cash(0, 49), "", "0 build 1", "short_of_cash"),
        (town(), "", "0 pay_fine", "not_in_jail"),
        (town().holds(0, "X11"), "", "0 use_release", "not_in_jail"),
        (town().jailed(0, 0), "", "0 use_release", "no_release_card"),
        (town(), "0 roll; 0 decline", "0 bid -9223372036854775808", "bid_too_low"),
        (tax(2).owns(0, &[39]), "0 roll", "0 bankrupt", "solvent"),
        (nested().mortgaged(0, &[1]), NESTED, "0 unmortgage 1", "in_debt"),
        (rent(3).mortgaged(0, &[1]), "0 roll; 0 bankrupt", "1 unmortgage 255", "other_deed"),
        (town(), "", "1 mortgage 1", "not_owner"),
        (town(), "", "0 build 255", "not_owner"),
        (town(), "", "0 sell 0", "not_owner"),
        (town(), "", "0 offer 1 for 255", "not_owner"),
        (town(), "", "0 build 5", "not_a_street"),
        (town(), "", "0 build 6", "group_incomplete"),
        (town(), "0 mortgage 3", "0 build 1", "group_mortgaged"),
        (town(), "0 build 1", "0 offer 1 3", "group_built"),
        (seats(2).built(0, &[1, 3], 5), "", "0 build 1", "fully_built"),
        (town(), "", "0 sell 1", "nothing_built"),
        (town(), "0 build 1", "0 build 1", "uneven"),
        (houses_left(0).owns(0, &[1, 3]), "", "0 build 1", "no_houses"),
        (no_hotels_left().built(0, &[1, 3], 4), "", "0 build 1", "no_hotels"),
        (town(), "", "0 mortgage 12", "mortgaged"),
        (town(), "", "0 unmortgage 5", "not_mortgaged"),
        (three_mortgages, undecided, "1 offer 0 15 for $90", "undecided"),
        (town(), &orders, "0 build 1", "too_many_orders"),
        (town(), &offers, "0 offer 2 5", "too_many_offers"),
        (town(), "", "0 offer 0 5", "no_such_partner"),
        (town(), "", "0 offer 255 5", "no_such_partner"),
        (town(), "2 resign", "0 offer 2 5", "no_such_partner"),
        (town(), "", "0 offer 1 for $5", "loan"),
        (town(), "", "0 offer 1 5 for $-5", "negative_cash"),
        (town(), "", "0 offer 1 5 5", "listed_twice"),
        (town().holds(0, "X11"), "", "0 offer 1 X11 X11", "listed_twice"),
        (town(), "", "0 offer 1 for X11", "not_holder"),
        (town(), "", "0 offer 1 5 for $9223372036854775807", "cannot_cover"),
        (town(), "", "0 offer 1 12 for $1500", "cannot_pay_interest"),
        (tax(2).owns(0, &[39]), "0 roll", "0 offer 1 39", "cannot_pay_debt"),
        (town(), "", "0 accept 1", "no_such_offer"),
    ];
    let mut keys = BTreeSet::new();
    for (scene, steps, step, key) in cases {
        scene.play(steps).refuses(step, key);
        keys.insert(key.to_owned());
    }
    assert_eq!(keys, variants::<Illegal>("key"));
}

#[test]
fn a_refusal_carries_its_sentence_and_the_figures_in_it() {
    let table = seats(2).cash(0, 20).owns(0, &[1, 3]).play("");
    let ask = table.game.ask(Seat::new(0)).unwrap();
    let refusal = ask.check(&table.answer("0 build 1").1).unwrap_err();
    assert_eq!(refusal.to_string(), "that takes 50 and you have 20");
    assert_eq!(json!(refusal.params()), json!({"cost": 50, "cash": 20}));
}
