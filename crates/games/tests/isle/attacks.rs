//! Cards played on rivals, and the reactions to them.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn a_levy_takes_a_share_of_cash_and_no_savings() {
    let sum = percent("levy_percent", CASH);
    let table = seats(2).holds(0, "levy").player(1, "savings", 500).play("0 play levy seat 1");
    table.cash(&[CASH + sum, CASH - sum]).player(1, "savings", 500).holds(0, "").asks("turn -");
}

#[test]
fn a_lullaby_costs_its_victim_some_turns() {
    let turns = figure("lullaby_turns");
    let table = seats(2).holds(0, "lullaby").play("0 play lullaby seat 1");
    let table = table.play_defaults_until(|table| table.game.state().turn.index() == 1);
    let table = table.told("turn_missed", "left", (0..turns).rev().collect());
    table.shows("/round", turns + 1);
}

#[test]
fn a_snail_moves_one_square_a_turn_whatever_it_carries() {
    let scene = seats(2).set("turn", 1).holds(1, "snail").carries(0, "car die");
    let table = scene.play("1 play snail seat 0").play_to_round(2).play("0 use car");
    let table =
        table.refuses("0 roll 2", "out_of_range").refuses("0 use die steps 3", "bad_tool_target");
    let table = table.play_to_event("charmed").player(0, "charms", json!([]));
    let own = table.events("rolled").into_iter().filter(|it| it["seat"] == 0).collect::<Vec<_>>();
    let crawl = json!({"type": "rolled", "seat": 0, "dice": [], "steps": 1});
    assert_eq!(own, vec![&crawl; figure("snail_turns") as usize]);
}

#[test]
fn a_pilfered_card_is_known_to_those_two_alone() {
    let table = seats(3).holds(0, "pilfer").holds(1, "boom").play("0 play pilfer seat 1; 1 pass");
    let table = table.holds(0, "boom").holds(1, "");
    let knows = |viewer| table.frame(viewer).to_string().contains("boom");
    assert_eq!([Some(0), Some(1), Some(2), None].map(knows), [true, true, false, false]);
}

#[test]
fn a_mirrored_pilfer_fits_a_hand_that_was_full() {
    let most = figure("most_cards");
    let full = format!("mirror{}", " shield".repeat(most as usize - 1));
    let steps = "0 play pilfer seat 1; 1 play mirror";
    let scene = seats(2).holds(1, &full);
    let table = scene.clone().holds(0, "pilfer boom").play(steps).play("0 pass");
    table.shows("/hand_sizes", [0, most]);
    scene.holds(0, "pilfer").play(steps).shows("/hand_sizes", [0, most - 1]).asks("turn -");
}

#[test]
fn a_wreck_knocks_levels_off_the_chosen_building() {
    let scene = seats(2).holds(0, "wreck").built(1, &[1], 4).built(1, &[2], 1).owns(1, &[3]);
    let picking = || scene.play("0 play wreck seat 1").asks("pick -");
    picking().play("0 pick 1").plot(1, 1, 4 - figure("wreck_levels")).plot(2, 1, 1);
    picking().refuses("0 pick 3", "not_that_plot").play("0 pick 2").plot(2, 1, 0);
    picking().play("0 pass").plot(1, 1, 4).holds(0, "").asks("turn -");
}

#[test]
fn a_seize_buys_an_affordable_plot_at_todays_price() {
    let price = 2 * (LOW + percent("building_percent", LOW));
    let scene = seats(2).set("index", 200).cash(0, price).holds(0, "seize").built(1, &[1, 5], 1);
    let table = scene.play("0 play seize seat 1").refuses("0 pick 5", "not_that_plot");
    table.play("0 pick 1").plot(1, 0, 1).cash(&[0, CASH + price]).told(
        "bought",
        "from",
        json!([1]),
    );
}

#[test]
fn a_mirrored_seize_lets_the_victim_pick_if_there_is_anything() {
    let scene = seats(2).holds(0, "seize").holds(1, "mirror").owns(1, &[1]);
    let steps = "0 play seize seat 1; 1 play mirror";
    scene.play(steps).asks("turn -").plot(1, 1, 0);
    let table = scene.owns(0, &[5]).play(steps).asks("- pick").play("1 pick 5");
    table.plot(5, 1, 0).cash(&[CASH + HIGH, CASH - HIGH]).asks("turn -");
}

#[test]
fn mirrors_turn_an_attack_until_somebody_suffers_or_shields() {
    let scene = seats(3).holds(0, "levy mirror shield").holds(1, "mirror mirror");
    let chain = || {
        let table = scene.play("0 play levy seat 1; 1 play mirror; 0 play mirror; 1 play mirror");
        let attack = json!({"card": "levy", "from": 1, "to": 0, "mirrors": 3});
        table.asks("react - -").shows("/attack", attack).defaults_to("0 pass")
    };
    let sum = percent("levy_percent", CASH);
    chain().play("0 pass").cash(&[CASH - sum, CASH + sum, CASH]).holds(0, "shield");
    let table = chain().refuses("0 play mirror", "no_such_card").play("0 play shield");
    let table = table.told("struck", "to", json!([])).cash(&[CASH; 3]).holds(0, "").holds(1, "");
    table.shows("/attack", Value::Null).asks("turn - -");
}

#[test]
fn a_lullaby_that_comes_back_ends_the_turn() {
    let scene = seats(2).holds(0, "lullaby").holds(1, "mirror");
    let table = scene.play("0 play lullaby seat 1; 1 play mirror").asks("- turn");
    table.player(0, "asleep", figure("lullaby_turns") - 1).player(0, "square", RING);
}

#[test]
fn nobody_can_tell_whether_a_victim_could_react() {
    let attacked = |card| seats(3).holds(0, "levy").holds(1, card).play("0 play levy seat 1");
    let [armed, unarmed] = ["shield", "boom"].map(|card| attacked(card).asks("- react -"));
    for viewer in [Some(0), Some(2), None] {
        assert_eq!(armed.frame(viewer), unarmed.frame(viewer));
    }
    assert_eq!(unarmed.frame(Some(1))["choices"], json!([{"type": "pass"}]));
}
