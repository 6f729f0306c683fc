//! Roads, forks, and the squares that give something.

use serde_json::json;

use crate::scene::*;

#[test]
fn the_mover_chooses_at_a_fork_and_walks_on() {
    let at_fork = || seats(2).walks(CHEST, 2).play("0 roll").asks("fork -").shows("/steps", 1);
    at_fork().defaults_to("0 go 9").play("0 go 9").player(0, "square", 9).asks("- turn");
    at_fork().refuses("0 go 7", "no_road").play("0 go 10").player(0, "square", BANK);
}

#[test]
fn a_walk_that_ends_on_a_fork_asks_nothing() {
    seats(2).walks(CHEST, 1).play("0 roll").player(0, "square", FORK).asks("- turn");
}

#[test]
fn the_harbour_pays_those_who_pass_or_stop_and_not_those_who_leave() {
    for steps in [1, 5] {
        let table = seats(2).set("index", 200).walks(LAST, steps).play("0 roll");
        table.paid("salary", json!([[null, 0, 2 * figure("salary")]]));
    }
    seats(2).walks(LAST, 1).play("0 roll").player(0, "points", figure("harbour_points"));
    seats(2).walks(0, 4).play("0 roll").cash(&[CASH, CASH]);
}

#[test]
fn a_well_gives_points_up_to_the_limit_to_those_who_stop() {
    seats(2).walks(3, 1).play("0 roll").player(0, "points", figure("well_points"));
    seats(2).walks(3, 2).play("0 roll").player(0, "points", 0);
    let rich = seats(2).player(0, "points", figure("most_points") - 1);
    rich.walks(3, 1).play("0 roll").told("points_gained", "points", json!([1]));
}

#[test]
fn a_chest_gives_a_secret_card_or_points_for_a_full_hand() {
    let table = seats(2).walks(6, 1).play("0 roll").shows("/hand_sizes", [1, 0]);
    let gained = |viewer| {
        let events = table.frame(viewer)["events"].take();
        let gains = events.as_array().unwrap().iter().filter(|it| it["type"] == "card_gained");
        gains.map(|it| it["card"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(json!(gained(Some(0))), table.frame(Some(0))["view"]["hand"]);
    assert_eq!(json!([gained(Some(1)), gained(None)]), json!([[null], [null]]));

    let full = seats(2).holds(0, &"shield ".repeat(figure("most_cards") as usize));
    full.walks(6, 1).play("0 roll").player(0, "points", figure("consolation_points"));
}

#[test]
fn a_shop_sells_to_a_passer_by_and_shows_its_cards_to_nobody_else() {
    let points = figure("card_points") + tool_points("mine");
    let table =
        seats(2).player(0, "points", points).walks(SHOP - 1, 2).play("0 roll").asks("shop -");
    let offer = table.frame(Some(0))["view"]["offer"].take();
    assert_eq!(offer.as_array().unwrap().len() as i64, figure("cards_on_offer"));
    assert_eq!(table.frame(Some(1))["view"]["offer"], json!([]));
    let card = offer[0].as_str().unwrap();
    let table =
        table.shows("/offer", json!([])).play(&format!("0 buy_card {card}; 0 buy_tool mine"));
    let table = table.holds(0, card).told("card_gained", "card", json!([null]));
    table
        .player(0, "tools", ["mine"])
        .player(0, "points", 0)
        .player(0, "square", 13)
        .asks("- turn");
}

#[test]
fn the_round_limit_ranks_by_net_worth() {
    let scene = seats(4).option("max_rounds", 2).cash(0, CASH - 1).cash(1, 900).owns(1, &[1]);
    let scene = scene.cash(2, 0).player(2, "savings", CASH).player(3, "shares", [1, 0, 0]);
    let table = scene.play("").play_defaults_until(|table| table.game.outcome().is_some());
    table.shows("/round", 2).ranks(&[4, 2, 2, 1]);
}

#[test]
fn the_index_climbs_towards_average_wealth_by_limited_steps_and_never_falls() {
    let scene = seats(2).option("start_cash", 100);
    let step = 100 + figure("index_rise_percent");
    scene.play("").play_to_round(2).shows("/index", step).told(
        "index_rose",
        "index",
        json!([step]),
    );

    let scene = scene.option("start_cash", 10_000);
    let wealth = scene.play("").number("/par") * 205 / 200 + 1;
    scene.clone().cash(0, wealth).cash(1, wealth).play("").play_to_round(3).shows("/index", 102);
    scene.set("index", 300).play("").play_to_round(3).shows("/index", 300);
}
