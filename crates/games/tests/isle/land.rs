//! Buying, improving, tolls and debts.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn a_free_plot_is_offered_to_whoever_can_afford_it() {
    let scene = seats(2).walks(0, 1);
    let offered = || scene.play("0 roll").asks("buy -").defaults_to("0 pass");
    offered().play("0 buy").plot(1, 0, 0).cash(&[CASH - LOW, CASH]).asks("- turn");
    offered().play("0 pass").plot(1, None, 0).cash(&[CASH, CASH]).asks("- turn");
    scene.clone().cash(0, LOW).play("0 roll").asks("buy -");
    scene.cash(0, LOW - 1).play("0 roll").asks("- turn");
}

#[test]
fn a_price_counts_the_building_and_the_index_and_net_worth_only_the_building() {
    let value = LOW + 2 * percent("building_percent", LOW);
    let table = seats(2).set("index", 200).built(None, &[1], 2).walks(0, 1).play("0 roll; 0 buy");
    table.plot(1, 0, 2).cash(&[CASH - 2 * value, CASH]).shows("/worth/0", CASH - value);
}

#[test]
fn an_owner_who_stops_may_add_one_level() {
    let cost = percent("building_percent", HIGH);
    let home = |level| seats(2).built(0, &[5], level).walks(WELL, 1);
    let table = home(3).play("0 roll").asks("improve -").play("0 improve");
    table.plot(5, 0, 4).cash(&[CASH - cost, CASH]).asks("- turn");
    home(0).play("0 roll; 0 pass").plot(5, 0, 0);
    home(4).play("0 roll").asks("- turn");
    home(0).cash(0, cost - 1).play("0 roll").asks("- turn");
}

#[test]
fn a_toll_sums_its_owners_plots_on_that_street() {
    let scene = seats(3).owns(1, &[1, 5]).built(1, &[3], 2).built(2, &[2], 1);
    let due = toll(LOW, &[0, 2]);
    scene.clone().walks(0, 1).play("0 roll").cash(&[CASH - due, CASH + due, CASH]);
    scene.clone().walks(0, 2).play("0 roll").paid("toll", json!([[0, 2, toll(LOW, &[1])]]));
    scene.clone().walks(0, 4).play("0 roll").paid("toll", json!([]));
    let dear = scene.set("index", 150).walks(0, 3).play("").shows("/tolls/3", due * 3 / 2);
    dear.play("0 roll").paid("toll", json!([[0, 1, due * 3 / 2]]));
}

fn due() -> i64 {
    toll(HIGH, &[4, 4])
}

/// Seat 0 is about to owe seat 1 more than it has in cash, by this much.
pub(crate) fn short_by(count: usize, sum: i64) -> Scene {
    seats(count).built(1, &[5, 6], 4).walks(WELL, 1).cash(0, due() - sum)
}

#[test]
fn savings_and_then_shares_meet_a_toll_without_asking() {
    let scene = short_by(2, 30).player(0, "shares", [0, 3, 0]).owns(0, &[1]);
    let table = scene.clone().player(0, "savings", 100).play("0 roll").asks("- turn");
    table.player(0, "savings", 70).player(0, "shares", [0, 3, 0]).cash(&[0, CASH + due()]);
    let table = scene.player(0, "savings", 29).play("0 roll").asks("- turn");
    table.player(0, "shares", [0, 2, 0]).cash(&[figure("share_price") - 1, CASH + due()]);
}

#[test]
fn a_debtor_chooses_plots_to_sell_until_the_toll_is_met() {
    let bare = percent("sale_percent", LOW);
    let built = percent("sale_percent", LOW + percent("building_percent", LOW));
    let table = short_by(2, built + 1).built(0, &[1], 1).owns(0, &[2, 3]).play("0 roll");
    let table =
        table.shows("/debt/creditor", 1).shows("/debt/amount", due()).defaults_to("0 sell 2");
    let table = table.play("0 sell 1").plot(1, None, 1).asks("debt -").play("0 sell 3");
    table.cash(&[bare - 1, CASH + due()]).plot(2, 0, 0).shows("/debt", Value::Null).asks("- turn");
}

#[test]
fn a_bankrupt_pays_what_everything_fetches_and_leaves() {
    let fetches = percent("sale_percent", LOW);
    short_by(3, fetches).owns(0, &[1]).play("0 roll; 0 sell 1").player(0, "out", false);

    let scene = short_by(3, fetches + 1).owns(0, &[1]).holds(0, "levy").carries(0, "car");
    let table =
        scene.spirit("mason", "host", 0).play("0 roll").told("bankrupt", "creditor", json!([1]));
    let table = table.cash(&[0, CASH + due() - 1, CASH]).plot(1, None, 0).holds(0, "");
    let table = table.player(0, "tools", json!([])).shows("/spirits/2/host", Value::Null);
    table.asks("- turn -").play_to_round(2).asks("- turn -").play("2 resign").ranks(&[3, 1, 2]);
}

#[test]
fn the_last_player_left_wins_at_once() {
    short_by(2, 1).play("0 roll").ranks(&[2, 1]);
}
