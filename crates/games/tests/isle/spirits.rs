//! The four spirits.

use serde_json::{Value, json};

use crate::scene::*;

#[test]
fn spirits_come_in_the_first_days_and_roam_a_square_a_day() {
    let table = seats(2).set("spirits", json!([])).play("").shows("/spirits/0/square", Value::Null);
    let table = table.play_to_round(5);
    for spirit in ["plenty", "want", "mason", "gale"] {
        assert!(table.events("appeared").iter().any(|it| it["figure"] == spirit), "{spirit}");
    }
    seats(2).spirit("gale", "square", 1).play("").play_to_round(3).shows("/spirits/3/square", 3);
}

#[test]
fn a_spirit_takes_whoever_stops_on_its_square_and_not_who_passes() {
    let scene = seats(2).spirit("gale", "square", WELL);
    scene.clone().walks(3, 2).play("0 roll").shows("/spirits/3/host", Value::Null);
    scene
        .walks(3, 1)
        .play("0 roll")
        .shows("/spirits/3/host", 0)
        .shows("/spirits/3/square", Value::Null);
}

#[test]
fn a_spirit_leaves_after_some_turns_and_comes_back() {
    let turns = figure("spirit_turns");
    let table = seats(2).spirit("gale", "host", 0).play("").shows("/spirits/3/turns", turns);
    let table =
        table.play_defaults_until(|it| it.get("/spirits/3/host").is_null()).shows("/round", turns);
    table
        .play_defaults_until(|it| !it.get("/spirits/3/square").is_null())
        .shows("/round", turns + 3);
}

#[test]
fn a_new_spirit_drives_out_the_old_whichever_is_elder() {
    for (old, new) in [("want", "gale"), ("gale", "mason")] {
        let scene = seats(2).spirit(old, "host", 0).spirit(new, "square", WELL).walks(3, 1);
        let table = scene.play("0 roll").told("vanished", "figure", json!([old]));
        table.told("possessed", "spirit", json!([new])).cash(&[CASH; 2]);
    }
}

#[test]
fn of_two_spirits_on_a_square_the_later_stays() {
    let scene = seats(2).spirit("want", "square", WELL).spirit("mason", "square", WELL);
    let table = scene.walks(3, 1).play("0 roll").shows("/spirits/2/host", 0);
    table.shows("/spirits/1/host", Value::Null).shows("/spirits/1/square", Value::Null);
}

#[test]
fn plenty_brings_a_gift_and_waives_the_toll_of_the_square_where_it_is_met() {
    let scene = seats(2).set("index", 200).spirit("plenty", "square", 1).owns(1, &[1]).walks(0, 1);
    let table = scene.play("0 roll").cash(&[CASH + 2 * figure("plenty_gift"), CASH]);
    table.told("toll_waived", "because", json!(["plenty"]));
}

#[test]
fn want_raises_tolls_and_skims_cash_into_the_pot() {
    let due = percent("want_toll_percent", toll(LOW, &[0]));
    let lost = percent("want_percent", CASH - due);
    let table = seats(2).spirit("want", "host", 0).owns(1, &[1]).walks(0, 1).play("0 roll");
    table.cash(&[CASH - due - lost, CASH + due]).shows("/pot", lost);
}

#[test]
fn the_mason_raises_its_hosts_lowest_plot_each_turn() {
    let scene = seats(2).spirit("mason", "host", 0).built(0, &[1], 1).owns(0, &[5]).owns(1, &[2]);
    let table = scene.play("").play_to_round(3).told("raised", "square", json!([5, 1]));
    table.plot(1, 0, 2).plot(5, 0, 1).plot(2, 1, 0).cash(&[CASH; 2]);
}

#[test]
fn the_gale_knocks_a_level_off_where_the_turn_ends_after_the_toll() {
    let scene = seats(2).spirit("gale", "host", 0).built(1, &[1, 2], 1).walks(0, 2);
    let table = scene.play("0 roll").plot(1, 1, 1).plot(2, 1, 0);
    table.paid("toll", json!([[0, 1, toll(LOW, &[1, 1])]]));
}
