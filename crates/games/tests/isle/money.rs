//! The bank, shares and the lottery.

use serde_json::json;

use crate::scene::*;
use crate::table::Table;

/// The last seat is about to end the week.
pub(crate) fn eve(count: usize) -> Scene {
    seats(count).set("round", figure("week")).set("turn", count - 1)
}

pub(crate) fn lottery(scene: &Scene) -> Table {
    scene.play("").play_to_round(figure("week") + 1)
}

#[test]
fn a_passer_by_may_deposit_or_withdraw_once() {
    let scene = seats(2).player(0, "savings", 50).walks(BANK - 1, 2);
    let at_bank = || scene.play("0 roll").asks("bank -").defaults_to("0 pass");
    let table = at_bank().refuses("0 deposit 1001", "out_of_range").play("0 deposit 1000");
    table.cash(&[0, CASH]).player(0, "savings", 1050).player(0, "square", BANK + 1);
    let table = at_bank().refuses("0 withdraw 51", "out_of_range").play("0 withdraw 20");
    table.cash(&[CASH + 20, CASH]).player(0, "savings", 30).asks("- turn");
    seats(2).cash(0, 0).walks(BANK - 1, 2).play("0 roll").asks("- turn");
}

#[test]
fn each_week_ends_with_interest_and_dividends() {
    let interest = percent("interest_percent", 500);
    let scene = eve(2).player(0, "savings", 500).player(1, "shares", [0, 10, 0]);
    let table = lottery(&scene).player(0, "savings", 500 + interest);
    let dividend = percent("dividend_percent", 10 * table.number("/stocks/1/price"));
    let table = table.paid("dividend", json!([[null, 1, dividend]]));
    table.play_to_event("interest_paid").shows("/round", 2 * figure("week") + 1);
}

#[test]
fn shares_are_bought_and_sold_at_the_days_price() {
    let table = seats(2).play("0 buy_shares tea 5; 0 sell_shares tea 2").asks("turn -");
    let table = table.cash(&[CASH - 3 * figure("share_price"), CASH]).shows("/worth/0", CASH);
    table.player(0, "shares", [0, 0, 3]).told("shares_traded", "count", json!([5, -2]));
}

#[test]
fn the_market_gives_a_share_that_there_is_room_for() {
    let most = figure("most_shares");
    for held in [most - 1, most] {
        let scene = seats(2).player(0, "shares", [most, held, most]).walks(RING + 1, 1);
        scene.play("0 roll; 0 go 18").player(0, "shares", [most; 3]).cash(&[CASH; 2]);
    }
}

#[test]
fn shares_move_daily_and_follow_their_outlook() {
    let (mut table, mut moved) = (seats(2).play(""), [0; 2]);
    for round in 2..60 {
        let before = table.get("/stocks");
        table = table.play_to_round(round).told(
            "shares_moved",
            "company",
            json!(["ferry", "pearl", "tea"]),
        );
        for (company, stock) in before.as_array().unwrap().iter().enumerate() {
            let change = table.number(&format!("/stocks/{company}/change"));
            let price = stock["price"].as_i64().unwrap() + change;
            table = table.shows(&format!("/stocks/{company}/price"), price);
            let outlook = ["falling", "rising"].iter().position(|it| stock["outlook"] == *it);
            outlook.into_iter().for_each(|it| moved[it] += change);
        }
    }
    assert!(moved[0] < 0 && moved[1] > 0, "{moved:?}");
}

#[test]
fn picks_are_sealed_until_all_who_can_pay_have_answered() {
    let scene = eve(3).cash(1, figure("ticket") - 1);
    let [one, other] = ["0 ticket 1", "0 pass"]
        .map(|step| lottery(&scene).asks("lottery - lottery").play(step).asks("- - lottery"));
    for viewer in [Some(1), Some(2), None] {
        assert_eq!(one.frame(viewer), other.frame(viewer));
    }
    let table = one.play("2 pass").told("lottery_drawn", "picks", json!([[[0, 1]]]));
    table.paid("ticket", json!([[0, null, figure("ticket")]])).asks("turn - -");
}

#[test]
fn winners_share_the_pot_or_it_rolls_over() {
    let draw = |steps: &str| lottery(&eve(3)).play(steps);
    let missed = draw("0 pass; 1 pass; 2 pass").shows("/pot", figure("pot_seed"));
    let lucky = missed.events("lottery_drawn")[0]["number"].as_i64().unwrap();
    let unlucky = lucky % figure("lottery_numbers") + 1;

    let pot = figure("pot_seed") + 3 * figure("ticket");
    let shared = draw(&format!("0 ticket {lucky}; 2 ticket {lucky}; 1 ticket {unlucky}"));
    shared.paid("prize", json!([[null, 0, pot / 2], [null, 2, pot / 2]])).shows("/pot", pot % 2);
    let steps = [0, 1, 2].map(|seat| format!("{seat} ticket {unlucky};")).concat();
    draw(&steps).paid("prize", json!([])).shows("/pot", pot);
}

#[test]
fn a_lottery_that_nobody_can_afford_is_drawn_all_the_same() {
    let table = lottery(&eve(2).cash(0, 0).cash(1, 0)).asks("turn -");
    table.told("lottery_drawn", "winners", json!([[]])).shows("/pot", figure("pot_seed"));
}
