//! Isle in the engine's test kit, and its frozen journals.

use rondel_engine::testkit::Kit;
use rondel_games::isle::{Event, Isle, Options};

use crate::scene::*;
use crate::table::audit;
use crate::variants::assert_journals_cover;

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/isle");

fn kit(isle: Isle, max_rounds: u16) -> Kit<Isle> {
    // Somebody who is robbed of a card knows what the thief now holds.
    let pilfered = |event: &Event| matches!(event, Event::CardGained { from: Some(_), .. });
    let options = Options { max_rounds, start_cash: 200 };
    Kit::new(isle).options(options).invariant(audit).discloses(pilfered)
}

fn usual(max_rounds: u16) -> Kit<Isle> {
    kit(Isle::lantern_bay(), max_rounds).options(Options { max_rounds, ..Options::default() })
}

/// Full hands and pockets, dear streets, little cash, and the lottery tomorrow.
fn crowded(days: u16) -> Kit<Isle> {
    let week = figure("week") as u16;
    let scene =
        seats(4).set("round", week).built(0, &[1, 3], 1).built(1, &[2], 4).built(2, &[5], 4);
    let scene = scene.owns(3, &[6]).hazard("mine", CHEST).hazard("roadblock", 3);
    let scene = scene.at(0, LAST).holds(0, "levy seize mirror wreck summon").player(0, "bomb", 7);
    let scene = scene.at(1, 2).cash(1, 60).holds(1, "mirror pilfer lullaby scaffold");
    let scene = scene.carries(1, "car die").player(1, "shares", [3, 0, 1]);
    let scene = scene.at(2, FORK).player(2, "savings", 200).player(2, "points", 150);
    let scene = scene.holds(2, "shield snail festival boom").carries(2, "mine roadblock");
    let scene = scene.at(3, 13).holds(3, "banish closure passport slump mirror");
    let scene = scene.carries(3, "bomb bicycle").spirit("want", "host", 3);
    let scene = scene.spirit("mason", "host", 2).spirit("plenty", "square", WELL);
    kit(Isle::on_map(MAP).unwrap(), week + days).practice(4, scene.practice())
}

#[test]
fn the_rules_pass_with_every_number_of_seats() {
    usual(8).matches(5).run().unwrap();
}

#[test]
fn a_long_match_passes() {
    usual(40).matches(1).seed(10).run().unwrap();
}

#[test]
fn a_crowded_position_passes() {
    crowded(8).matches(4).seed(20).run().unwrap();
}

#[test]
fn the_dearest_map_at_the_highest_index_overflows_nothing() {
    let dear = MAP.replace("price = 100", "price = 10000").replace("price = 200", "price = 10000");
    let rich = |scene: Scene, seat| scene.cash(seat, 1_000_000).player(seat, "savings", 1_000_000);
    let scene = (0..3).fold(seats(3), rich).set("index", 1_000_000).at(0, LAST).at(1, LAST);
    let scene = scene.built(2, &[1, 2, 3], 4).built(0, &[5], 4).holds(2, "festival seize");
    kit(Isle::on_map(&dear).unwrap(), 9).practice(3, scene.practice()).matches(2).run().unwrap();
}

#[test]
#[ignore = "takes minutes"]
fn many_more_matches_pass() {
    crowded(10).matches(100).seed(1000).run().unwrap();
    usual(30).matches(30).seed(2000).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    for seed in [126, 152, 161] {
        crowded(7).matches(1).seed(seed).frozen(FROZEN).unwrap();
    }
}

#[test]
fn frozen_journals_cover_every_command_and_event() {
    // Only a map with scripts has these, and its journal is in `crates/rondel`.
    assert_journals_cover::<Isle>(FROZEN, [&["answer"], &["script"]]);
}
