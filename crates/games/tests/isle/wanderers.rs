//! The thief, the warden and the pedlar.

use serde_json::{Value, json};

use crate::scene::*;
use crate::table::Table;

fn robbery(scene: &Scene) -> Table {
    scene.play("").play_defaults_until(|table| table.game.state().loot > 0)
}

/// The first robbery, if this is how it ends, with the loot and the pot before the end.
fn ending_in(event: &str, scene: &Scene) -> Option<(Table, i64, i64)> {
    let table = robbery(scene);
    let (loot, pot) = (table.number("/loot"), table.number("/pot"));
    let table = table.play_defaults_until(|table| table.game.state().loot == 0);
    (!table.events(event).is_empty()).then_some((table, loot, pot))
}

#[test]
fn the_thief_robs_those_near_the_market_of_cash_alone() {
    let table = robbery(&seats(3).cash(1, 0).player(1, "savings", 500).cash(2, 400));
    let [more, less] = [CASH, 400].map(|cash| percent("theft_percent", cash));
    let table = table.paid("theft", json!([[0, null, more], [2, null, less]]));
    table.shows("/loot", more + less).shows("/wanderers/0/square", MARKET);
}

#[test]
fn the_thief_spares_those_who_are_far_off() {
    let crawler = seats(2).at(1, 0).dice(&[1; 40]);
    let table = crawler.try_seeds(|scene| {
        Some(robbery(&scene)).filter(|table| table.number("/players/1/square") <= BANK.into())
    });
    table.paid("theft", json!([[0, null, percent("theft_percent", CASH)]]));
}

#[test]
fn loot_that_reaches_the_cave_goes_to_whoever_stops_there() {
    let scene = seats(2).carries(0, "die").set("spirits", json!([]));
    let (table, loot, _) = scene.try_seeds(|scene| ending_in("stashed", &scene));
    let table = table.shows("/hoard", loot).shows("/wanderers/0/square", Value::Null);
    let table = table.play_defaults_until(Table::is_seat_0s_turn);
    let steps = i64::from(CAVE) - table.number("/players/0/square");
    let table = table.play(&format!("0 use die steps {steps}; 0 go {MARKET}"));
    table.paid("hoard", json!([[null, 0, loot]])).shows("/hoard", 0);
}

#[test]
fn the_warden_puts_the_loot_of_a_thief_that_he_catches_in_the_pot_and_lets_him_out_again() {
    let scene = seats(2).set("round", figure("week") - 1).cash(1, 0);
    let (table, loot, pot) = scene.try_seeds(|scene| ending_in("arrested", &scene));
    let seeded = if table.number("/round") % figure("week") == 1 { figure("pot_seed") } else { 0 };
    let table = table.told("arrested", "loot", json!([loot])).shows("/pot", pot + loot + seeded);
    let table = table.shows("/hoard", 0).shows("/wanderers/0/square", Value::Null);
    table.play_defaults_until(|table| table.get("/wanderers/0/square") == CAVE);
}

#[test]
fn the_pedlar_gives_a_tool_or_points_to_whoever_stops_on_his_square() {
    let meet = |tools: &str| {
        let table = seats(2).carries(0, tools).play("").play_to_round(3);
        let steps = i64::from(MARKET) - table.number("/players/0/square");
        let table = table.shows("/wanderers/2/square", MARKET);
        let table = table.play(&format!("0 use die steps {steps}; 0 go {MARKET}"));
        table.shows("/wanderers/2/square", Value::Null)
    };
    meet("die").told("tool_gained", "points", json!([0]));

    let pockets = "mine ".repeat(figure("most_tools") as usize);
    let full = seats(2).carries(0, &pockets).try_seeds(|scene| {
        let table = scene.play("").play_to_round(3).play("0 roll");
        let table = (table.frame(Some(0))["choices"][0]["type"] == "go").then_some(table)?;
        (table.number("/steps") == 1).then(|| table.play("0 go 18"))
    });
    full.player(0, "points", figure("consolation_points")).told("tool_gained", "tool", json!([]));
}
