//! Tycoon in the engine's test kit, and its frozen journals.

use rondel_engine::testkit::Kit;
use rondel_games::tycoon::{Options, Tycoon};

use crate::ledger::audit;
use crate::scene::*;
use crate::variants::assert_journals_cover;

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/tycoon");

fn kit(options: Options) -> Kit<Tycoon> {
    Kit::new(Tycoon::classic()).options(options).invariant(audit)
}

fn rounds(max_rounds: u16) -> Options {
    Options { max_rounds, ..Options::default() }
}

fn house_rules(max_rounds: u16) -> Options {
    Options {
        start_cash: 600,
        max_rounds,
        auctions: false,
        jackpot: true,
        double_salary: true,
        no_rent_in_jail: true,
        uneven_building: true,
        unlimited_buildings: true,
        dealt_deeds: 3,
    }
}

/// High rents, little cash, mortgages, prisoners, and two houses left in the bank.
fn late_game() -> Scene {
    let scene = seats(4).cash(0, 300).cash(1, 40).cash(2, 900).cash(3, 120).at(2, 28).at(3, 15);
    let scene = scene.jailed(0, 1).holds(0, "X11").jailed(1, 0).holds(3, "Y03").top(&["Y15"]);
    let scene = scene.built(0, &[16, 18, 19], 5).built(0, &[1, 3], 3).mortgaged(0, &[5, 31]);
    let scene = scene.built(1, &[21, 23, 24], 4).mortgaged(1, &[12, 15]).owns(1, &[32]);
    let scene = scene.built(2, &[37, 39], 5).owns(2, &[6, 8, 9, 26]).mortgaged(2, &[25]);
    scene.built(3, &[11, 13, 14], 4).mortgaged(3, &[27, 28]).owns(3, &[29])
}

#[test]
fn the_plain_rules_pass_with_every_number_of_seats() {
    kit(rounds(8)).matches(7).run().unwrap();
}

#[test]
fn matches_with_the_default_round_limit_pass() {
    kit(Options::default()).matches(2).seed(14).run().unwrap();
}

#[test]
fn the_house_rules_pass() {
    kit(house_rules(6)).matches(7).seed(20).run().unwrap();
}

#[test]
fn a_late_position_passes() {
    kit(rounds(8)).practice(4, late_game().practice()).matches(8).seed(30).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    kit(rounds(4)).matches(1).seed(100).frozen(FROZEN).unwrap();
    kit(house_rules(5)).matches(1).seed(113).frozen(FROZEN).unwrap();
    kit(rounds(8)).practice(4, late_game().practice()).matches(2).seed(200).frozen(FROZEN).unwrap();
}

#[test]
fn frozen_journals_cover_every_command_and_event() {
    assert_journals_cover::<Tycoon>(FROZEN, [&[], &[]]);
}
