//! Inline scripts, which adjust a figure.

use serde_json::json;

use crate::ring::*;

#[test]
fn an_adjusted_toll_is_the_one_that_is_shown_quoted_and_charged() {
    let street = "function toll_percent() return mover() == 1 and 300 or nil end";
    let scene = scene(&[(QUAY, street), ("square/1,0", "function toll_percent() return 50 end")]);
    let table =
        scene.set("plots", json!([{"square": 1, "owner": 1}, {"square": 2, "owner": 1}])).play("");
    let table = table.shows("/tolls/1", 150).shows("/tolls/2", 300).shows("/toll_ladders/0/0", 150);
    assert_eq!(table.view(Some(seat(0)))["dues"][1], 150);
    let table = table.play("0 roll").shows("/tolls/2", 100);
    assert_eq!(cash_in(&table.game), [CASH - 150, CASH + 150, CASH]);
}

#[test]
fn prices_levels_and_the_salary_are_adjusted_too() {
    let street =
        "function price_percent() return 40 end function building_percent() return 200 end";
    let scene = scene(&[(QUAY, street), ("square/0,0", "function salary_percent() return 10 end")]);
    let scene = scene.set("plots", json!([{"square": 2, "owner": 1}]));
    let table = scene.set("players/1/square", 1).set("players/2/square", 47).play("");
    let table = table.shows("/prices/1", 40).shows("/building_costs/0", 100).shows("/salary", 15);
    let table = table.play("0 roll; 0 buy; 1 roll; 1 improve; 2 roll");
    assert_eq!(cash_in(&table.game), [CASH - 40, CASH - 100, CASH + 15]);
}

#[test]
fn an_inline_script_reads_the_figure_as_the_rules_make_it() {
    let street = r#"function price_percent() return price("1,0") == 100 and 200 or 0 end"#;
    to_day(scene(&[(QUAY, street)]).play(""), 2).shows("/prices/1", 200);
}

#[test]
fn an_inline_script_that_acts_or_gives_no_percentage_fails_and_changes_nothing() {
    for (body, cause) in [
        ("pay(1, 5)", "pay: a function that adjusts a figure may only read"),
        ("return 401", "must return a whole number from 0 to 400, not 401"),
        ("return 1.5", "must return a whole number from 0 to 400, not \"1.5\""),
        ("while true do end", "took more than 100000 instructions"),
        ("while true do day() end", "may read at most 200 things"),
    ] {
        let table = scene(&[(QUAY, &format!("function price_percent() {body} end"))]).play("");
        let table = table.shows("/prices/1", 100).shows("/players/0/cash", CASH);
        let failed = failures(&table).join("\n");
        assert!(failed.starts_with("street/quay.lua:1: ") && failed.contains(cause), "{failed}");
    }
}
