//! The shipped map, `smugglers-cove`.

use std::sync::Arc;

use rondel::map_scripts::{self, SMUGGLERS_COVE};
use rondel_engine::testkit::Kit;
use rondel_engine::{Dice, Game, Match, Record, Seed, Terms, play_out};
use rondel_games::isle::{Event, Isle, Options};
use serde_json::{Value, json};

use crate::ring::{Scene, Table, cash_has_its_events, cash_in, deeds, notation, said};

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/map_scripts/frozen");

fn cove() -> Isle {
    map_scripts::isle(SMUGGLERS_COVE, None).unwrap()
}

fn square(column: u8, row: u8) -> usize {
    let board = cove().board();
    board["squares"]
        .as_array()
        .unwrap()
        .iter()
        .position(|it| it["at"] == json!([column, row]))
        .unwrap()
}

fn audit(before: &Match<Isle>, after: &Match<Isle>) {
    cash_has_its_events(before, after);
    assert_eq!(map_scripts::failures(after.state()), []);
}

/// Seats on these squares, with 1,000 each and an index that stays at 100.
fn scene(squares: &[usize]) -> Scene {
    let players = Value::from_iter(squares.iter().map(|it| json!({"square": it, "cash": 1000})));
    let scene = Scene::new(Arc::new(cove()), squares.len() as u8).set("players", players);
    scene.option("start_cash", 1_000_000).notation(notation).invariant(audit).dice(&[1; 100])
}

fn kit(max_rounds: u16) -> Kit<Isle> {
    // Somebody who is robbed of a card knows what the thief now holds.
    let pilfered = |event: &Event| matches!(event, Event::CardGained { from: Some(_), .. });
    let options = Options { max_rounds, ..Options::default() };
    Kit::new(cove()).options(options).invariant(audit).discloses(pilfered)
}

/// Each seat is just short of a different script.
fn crowded(days: u16) -> Kit<Isle> {
    let squares = [square(0, 6), square(3, 1), square(9, 8), square(2, 4)];
    kit(days).practice(4, scene(&squares).dice(&[]).practice())
}

#[test]
fn the_kit_passes_from_the_opening() {
    kit(6).matches(3).run().unwrap();
}

#[test]
fn the_kit_passes_among_quests() {
    crowded(9).matches(2).seed(20).run().unwrap();
}

/// The kit's random players seldom get far enough to meet every branch of the scripts.
#[test]
fn no_script_fails_in_whole_matches_of_bots() {
    let isle = Arc::new(cove());
    for number in 0..10 {
        let (seed, bots) = (Seed::from_number(number), isle.bots());
        let mut game = Match::start(isle.clone(), Terms::new(4, seed)).unwrap();
        play_out(&mut game, &[&*bots[0]; 4], &mut Dice::new(seed), 20_000, |_, _| {}).unwrap();
        assert!(game.outcome().is_some());
        assert_eq!(map_scripts::failures(game.state()), []);
    }
}

#[test]
#[ignore = "takes minutes"]
fn many_more_matches_pass() {
    crowded(12).matches(30).seed(1000).run().unwrap();
    kit(40).matches(10).seed(2000).run().unwrap();
}

/// A record has its own copy of the map, so these hold whatever becomes of the shipped one.
#[test]
fn frozen_journals_replay() {
    if std::env::var_os("RONDEL_FREEZE").is_some() {
        crowded(12).matches(3).seed(32).frozen(FROZEN).unwrap();
    }
    let (library, mut told) = (rondel::games(), String::new());
    for file in std::fs::read_dir(FROZEN).unwrap() {
        let record =
            Record::parse(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        let replayed = record.replay(record.rules(&library).unwrap(), |game| {
            told.extend(game.events(None)?.iter().map(|event| event.get()));
            Ok(())
        });
        replayed.unwrap();
    }
    for part in
        ["\"answered\"", "\"carried\"", "\"quest_began\"", "\"done\":true", "\"reason\":\"script\""]
    {
        assert!(told.contains(part), "no journal has {part}");
    }
}

#[test]
fn the_bridge_charges_all_who_cross_and_pays_whoever_stops() {
    let (fork, bridge) = (square(2, 4), square(3, 4));
    let table = scene(&[fork, fork]).dice(&[2, 1]).play(&format!("0 roll; 0 go {bridge}; 0 pass"));
    let table = table.shows("/scripted/notices/1/blanks/box/number", 60);
    assert_eq!(cash_in(&table.play(&format!("1 roll; 1 go {bridge}")).game), [940, 1060]);
}

#[test]
fn the_ferry_takes_one_walker_a_day() {
    let table = scene(&[square(9, 8); 2]).play("0 roll; 0 answer 2");
    let table = table.shows("/players/0/square", square(3, 8)).shows("/players/0/cash", 880);
    table.play("1 roll").asks("turn -").shows("/players/1/square", square(8, 8));
}

#[test]
fn the_ferry_warns_only_those_whose_goal_it_skips() {
    let offer = |start: usize, answer: u8| {
        let scene = scene(&[start, 0]).set("players/0/cash", 900_000);
        let scene = scene.set("players/1/cash", 900_000).dice(&[5; 40]);
        let text = |it: &Table| it.get("/scripted/question")["words"]["text"].to_string();
        scene.try_seeds(|scene| {
            let table = scene.play(&format!("0 roll; 0 answer {answer}"));
            let is_offered = |it: &Table| text(it).contains("Cross to");
            let table =
                table.play_defaults_until(|it| is_offered(it) || it.game.state().round == 9);
            is_offered(&table).then(|| text(&table))
        })
    };
    assert!(offer(square(0, 6), 2).contains("you will not deliver your crate on"));
    assert!(offer(square(3, 1), 2).contains("you will not fetch the lamp oil on"));
    assert!(!offer(square(3, 1), 1).contains("you will not"));
}

#[test]
fn the_ferry_is_free_in_a_wind_and_stays_in_port_in_fog_and_storm() {
    let ferry = |table: &Table| {
        let objects = cove().board()["objects"].take();
        let ferry = objects.as_array().unwrap().iter().position(|it| it["id"] == "character/ferry");
        table.get(&format!("/scripted/notices/{}", ferry.unwrap()))
    };
    let on_a_day_of = |weather: &str| {
        scene(&[0, 0]).try_seeds(|scene| {
            let is_over = |it: &Table| it.game.state().round == 9 || it.get("/weather") == weather;
            let table = scene.play("").play_defaults_until(is_over);
            (table.get("/weather") == weather).then(|| ferry(&table))
        })
    };
    assert_eq!(on_a_day_of("wind")["blanks"]["fare"], json!({"number": 0}));
    for weather in ["fog", "storm"] {
        assert_eq!(on_a_day_of(weather)["text"], "It does not sail today.");
    }
}

#[test]
fn a_crate_is_paid_for_at_the_cave_unless_the_guard_finds_it() {
    let crossing = |scene: Scene| {
        let table = scene.dice(&[1, 1, 4]).play("0 roll; 0 answer 2; 1 roll; 1 pass");
        table.play(&format!("0 roll; 0 go {}", square(3, 4)))
    };
    let outcome = |is_seized: bool| {
        scene(&[square(0, 6), 0]).try_seeds(|scene| {
            Some(crossing(scene)).filter(|it| said(it)[1].contains("seizes") == is_seized)
        })
    };
    let seized = outcome(true).shows("/scripted/quests", json!([]));
    assert!(said(&seized)[0].contains("searches"));
    assert_eq!(deeds(&seized, "quest_ended")[0]["lapse"], "called_off");
    let table = outcome(false).play(&format!("dice {}", "6 ".repeat(20)));
    let table = table.play_defaults_until(|it| !deeds(it, "quest_ended").is_empty());
    assert!(
        table
            .events("paid")
            .iter()
            .any(|it| it["reason"] == "script" && it["to"] == 0 && it["amount"] == 300)
    );
}

#[test]
fn oil_for_the_lighthouse_builds_on_the_two_lowest_plots() {
    let plots = json!([{"square": 1, "owner": 0, "level": 3}, {"square": 2, "owner": 0}, {"square": 4, "owner": 0}]);
    let scene = scene(&[square(3, 1), 0]).set("plots", plots).set("players/0/cash", 900_000);
    let table = scene.set("players/1/cash", 900_000).dice(&[6; 40]).play("0 roll; 0 answer 2");
    let table = table.play_defaults_until(|it| deeds(it, "quest_ended").len() == 2);
    let raised = table.events("raised");
    assert_eq!(Vec::from_iter(raised.iter().rev().take(2).map(|it| &it["square"])), [4, 2]);
}
