//! Rounds, the end of the match, and the limits on stalling.

use std::collections::BTreeSet;
use std::time::Duration;

use rondel_engine::{Match, Seat, Seed, Terms};

use crate::debts::tax;
use crate::scene::*;
use crate::table::Table;

/// The id of seat 0's ask, and the bonus with which it took over the last one's clock.
fn clock(table: &Table) -> (u32, Option<Duration>) {
    let ask = table.game.ask(Seat::new(0)).unwrap();
    (ask.id(), ask.carried_clock())
}

#[test]
fn who_starts_is_drawn_unless_a_position_is_set() {
    let starter = |seed| {
        let game = Match::start(CLASSIC.clone(), Terms::new(3, Seed::from_number(seed))).unwrap();
        seats(3).seed(seed).play("").asks("roll manage manage");
        game.waiting().iter().next().unwrap()
    };
    assert_eq!((0..20).map(starter).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_round_runs_from_the_starter() {
    let table = seats(3).set("turn", 2).dice(&[4, 6].repeat(3)).play("2 roll; 2 end_turn");
    let table = table.play("0 roll; 0 end_turn; 1 roll").shows("/round", 1);
    table.play("1 end_turn").shows("/round", 2).asks("manage manage roll");
}

#[test]
fn at_the_round_limit_net_worth_decides_and_ties_share_a_rank() {
    let scene = seats(3).option("max_rounds", 1).cash(0, 0).cash(1, 820).cash(2, 819);
    let scene = scene.built(0, &[1, 3], 5).mortgaged(0, &[39]).dice(&[4, 6].repeat(3));
    let table = scene.play("0 roll; 0 end_turn; 1 roll; 1 end_turn; 2 roll; 2 end_turn");
    table.shows("/net_worth", [820, 820, 819]).ranks(&[1, 1, 3]).shows("/round", 1);
}

#[test]
fn earlier_bankrupts_rank_lower() {
    tax(4).play("2 resign; 0 roll; 0 bankrupt; 3 resign").ranks(&[3, 1, 4, 2]);
}

#[test]
fn each_seat_may_make_five_offers_in_a_turn() {
    let scene = seats(2).owns(0, &[1]).dice(&[4, 6]);
    let table = scene.play(&"0 offer 1 1;".repeat(5)).refuses("0 offer 1 1", "too_many_offers");
    assert!(table.game.ask(Seat::new(0)).unwrap().forms().is_empty());
    let table = table.play("1 offer 0 for 1; 0 reject 1; 0 roll");
    let table = table.refuses("0 offer 1 1 for replacing 2", "too_many_offers");
    table.play("0 end_turn; 0 offer 1 1").offers(&[2, 3, 4, 5, 6, 7]);
}

#[test]
fn each_seat_may_raise_or_spend_a_hundred_times_in_a_turn() {
    let scene = seats(2).owns(0, &[1]).owns(1, &[3]).dice(&[4, 6]);
    let table = scene.play(&"0 mortgage 1; 0 unmortgage 1;".repeat(50));
    let table = table.refuses("0 mortgage 1", "too_many_orders").play("1 mortgage 3; 0 roll");
    table.play("0 end_turn; 0 mortgage 1").owns(0, "1m");
}

#[test]
fn a_debtor_may_go_past_the_hundred() {
    let scene = tax(2).cash(0, 150).owns(0, &[1, 5, 15]);
    let table = scene.play(&"0 mortgage 1; 0 unmortgage 1;".repeat(50));
    let table = table.play("0 roll; 0 mortgage 5; 0 mortgage 15").asks("end_turn manage");
    table.refuses("0 mortgage 1", "too_many_orders");
}

#[test]
fn an_order_carries_the_clock_with_three_seconds_more() {
    let mut table = seats(2).owns(0, &[1, 3]).dice(&[5, 5]).play("");
    for (seq, order) in (1..).zip(["0 build 1", "0 sell 1", "0 offer 1 1", "0 reject 1"]) {
        table = table.play(order);
        assert_eq!(clock(&table), (seq, Some(Duration::from_secs(3))));
    }
    assert_eq!(clock(&table.play("0 roll").asks("roll manage")), (5, None));
}

#[test]
fn what_others_do_leaves_an_ask_and_its_clock_alone() {
    let table = seats(3).owns(1, &[1, 3]).dice(&[2, 3]).play("1 build 1");
    assert_eq!(clock(&table), (0, None));
    let table = table.play("0 roll; 0 decline; 1 bid 5; 2 bid 6; 1 resign");
    assert_eq!(clock(&table), (3, None));
}

#[test]
fn the_match_waits_for_the_seat_concerned_alone() {
    let table = seats(3).play("").refuses("1 roll", "not_now");
    assert_eq!(table.game.waiting(), Seat::new(0).into());
    assert_eq!(table.game.ask(Seat::new(1)).unwrap().default(), None);
}
