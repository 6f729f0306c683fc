//! The cards that attack nobody.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn a_passport_waives_tolls_for_some_turns_from_this_one() {
    let table =
        seats(2).holds(0, "passport").owns(1, &[1]).walks(0, 1).play("0 play passport; 0 roll");
    table.told("toll_waived", "because", json!(["passport"])).cash(&[CASH, CASH]);

    let table = seats(2).holds(0, "passport").play("0 play passport").play_to_event("charmed");
    table.player(0, "charms", json!([])).shows("/round", figure("passport_turns"));
}

#[test]
fn the_same_charm_again_starts_afresh() {
    let table = seats(2).holds(0, "passport passport").play("0 play passport").play_to_round(2);
    let charm = json!({"kind": "passport", "left": figure("passport_turns")});
    let table = table.play("0 play passport").player(0, "charms", json!([charm]));
    table.play_to_event("charmed").shows("/round", 1 + figure("passport_turns"));
}

#[test]
fn a_scaffold_raises_its_players_plots_on_one_street_for_nothing() {
    let scene = seats(2).holds(0, "scaffold").owns(0, &[1, 5]).built(0, &[2], 4).owns(1, &[3]);
    let table = scene.play("0 play scaffold street 0").cash(&[CASH, CASH]);
    table.plot(1, 0, 1).plot(2, 0, 4).plot(3, 1, 0).plot(5, 0, 0);
}

#[test]
fn a_festival_doubles_a_streets_tolls_for_some_days() {
    let scene = seats(2).holds(0, "festival").owns(0, &[1, 5]);
    let table = scene.play("0 play festival street 0").shows("/tolls/1", 2 * toll(LOW, &[0]));
    let table = table.shows("/tolls/5", toll(HIGH, &[0])).play_to_event("spell_cast");
    table.shows("/round", 1 + figure("spell_days")).shows("/spells/0", Value::Null);
}

#[test]
fn a_closure_suspends_tolls_and_replaces_a_festival() {
    let scene = seats(2).set("turn", 1).holds(1, "festival").holds(0, "closure").owns(1, &[1]);
    let table = scene.clone().play("1 play festival street 0").play_to_round(2);
    let table =
        table.play("0 play closure street 0").shows("/tolls/1", 0).play_to_event("spell_cast");
    table.told("spell_cast", "spell", json!(["closure"])).shows("/round", 2 + figure("spell_days"));

    let table = scene.set("turn", 0).walks(0, 1).play("0 play closure street 0; 0 roll");
    table.told("toll_waived", "because", json!(["closure"])).cash(&[CASH, CASH]);
}

#[test]
fn a_boom_and_a_slump_move_one_company() {
    let price = figure("share_price");
    for (card, sign) in [("boom", 1), ("slump", -1)] {
        let moved = (price * (100 + sign * figure("swing_percent")) + 50) / 100;
        let table = seats(2).holds(0, card).play(&format!("0 play {card} company tea"));
        table.shows("/stocks/2/price", moved).shows("/stocks/0/price", price);
    }
}

#[test]
fn a_summons_brings_a_roaming_spirit_only() {
    let table = seats(2).holds(0, "summon").spirit("want", "host", 1).play("");
    let table = table.refuses("0 play summon spirit want", "bad_card_target");
    let table = table.play("0 play summon spirit mason").shows("/spirits/2/host", 0);
    table.shows("/spirits/2/square", Value::Null).asks("turn -");
}

#[test]
fn a_banishing_takes_both_spirit_and_bomb() {
    let scene = seats(2).holds(0, "banish").spirit("want", "host", 0).player(0, "bomb", 1);
    let table = scene.play("0 play banish").shows("/spirits/1/host", Value::Null);
    let table = table.told("bomb_passed", "to", json!([null])).play_to_round(2);
    table.player(0, "hospital", 0).cash(&[CASH, CASH]);
}
