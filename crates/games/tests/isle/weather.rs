//! The weather, which the tests wait for.

use serde_json::{Value, json};

use crate::scene::*;
use crate::table::Table;

/// The morning on which this weather begins, with seat 0 to move and no spirit on anybody.
fn morning_of(weather: &str, scene: &Scene) -> Table {
    scene.try_seeds(|scene| {
        let table = scene
            .play("")
            .play_defaults_until(|it| it.get("/weather") == weather || it.game.state().round > 6);
        Some(table).filter(|table| table.game.state().round <= 6)
    })
}

/// The steps that this throw makes.
fn steps_for(weather: &str, die: u32) -> Value {
    let table = morning_of(weather, &seats(2).dice(&[die; 20])).play("0 roll");
    table.events("rolled")[0]["steps"].clone()
}

#[test]
fn rain_takes_a_step_off_a_throw_and_wind_adds_two() {
    let throws = [("sun", 3), ("rain", 3), ("rain", 1), ("wind", 3), ("fog", 3), ("storm", 3)];
    assert_eq!(throws.map(|(weather, die)| steps_for(weather, die)), [3, 2, 1, 5, 3, 3]);
}

#[test]
fn a_chosen_die_ignores_the_weather() {
    let table = morning_of("wind", &seats(2).carries(0, "die")).play("0 use die steps 1");
    table.told("rolled", "steps", json!([1]));
}

#[test]
fn fog_halves_tolls_for_two_days() {
    let due = toll(HIGH, &[1]);
    let table = morning_of("fog", &seats(2).built(1, &[5], 1)).shows("/tolls/5", due / 2);
    let began = table.number("/round");
    table.play_to_event("weather_turned").shows("/round", began + 2).shows("/tolls/5", due);
}

#[test]
fn a_storm_follows_wind_and_grounds_vehicles_and_wanderers() {
    let table = morning_of("wind", &seats(2).carries(0, "car")).play("0 use car");
    let began = table.number("/round");
    let table =
        table.play_to_event("weather_turned").shows("/weather", "storm").shows("/round", began + 1);
    let sheltering = table.get("/wanderers");
    let table = table.refuses("0 roll 2", "out_of_range").play_to_round(began + 2);
    let table = table.shows("/wanderers", sheltering.clone()).play_to_round(began + 3);
    let table = table.play_defaults_until(Table::is_seat_0s_turn);
    assert_ne!(table.shows("/weather", "sun").get("/wanderers"), sheltering);
}
