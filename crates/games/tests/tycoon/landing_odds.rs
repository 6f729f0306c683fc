//! Where throws end under the real rules, against the published table in `landing-odds.json`.

use std::sync::Arc;

use rondel_engine::{Input, Match, Seed, Terms};
use rondel_games::tycoon::{Command, Event, Options, Tycoon};
use serde_json::Value;

use crate::scene::edited;

/// The table's index for a throw that ends in jail. Square 10 is then a visit only.
const IN_JAIL: usize = 40;
/// In standard errors. Sound rules would pass all 82 comparisons on 199 seeds in 200.
const BOUND: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Policy {
    LeaveAtOnce,
    Stay,
}

/// The table assumes that cards are drawn with replacement, and that none is ever held.
fn as_tabulated(board: &str) -> Arc<Tycoon> {
    let board = edited(board, "[rules]", "[rules]\nshuffle_before_draw = true");
    let board = board.replace("\"keep_jail_release\"", "\"collect\"\namount = 1");
    Arc::new(Tycoon::on_board(&board).unwrap())
}

/// Eight rich players who buy nothing throw about 90,000 times in a match.
fn count_landings(rules: &Arc<Tycoon>, policy: Policy, seed: u64, counts: &mut [f64; 41]) {
    let options = Options {
        start_cash: 1_000_000,
        max_rounds: 10_000,
        auctions: false,
        ..Default::default()
    };
    let terms = Terms::<()>::new(8, Seed::from_number(seed)).options(options);
    let mut game = Match::start(rules.clone(), terms).unwrap();
    let mut places = [0; 8];
    while let Some(seat) = game.waiting().iter().next() {
        let place = &mut places[seat.index()];
        let command = match game.ask(seat).unwrap().kind() {
            "roll" if *place == IN_JAIL && policy == Policy::LeaveAtOnce => Command::PayFine,
            "roll" => Command::Roll,
            "buy" => Command::Decline,
            _ => Command::EndTurn,
        };
        let throws = command == Command::Roll;
        game.apply(Input::Answer(seat, command)).unwrap();
        for event in game.events(None) {
            match event {
                Event::Moved { to, .. } => *place = to.index(),
                Event::Jailed { .. } => *place = IN_JAIL,
                Event::Released { .. } => *place = 10,
                _ => {}
            }
        }
        counts[*place] += f64::from(throws);
    }
}

/// The place that is furthest from the table, and by how many standard errors.
fn worst_place(board: &str, policy: Policy, matches: u64) -> (usize, f64) {
    let (rules, mut counts) = (as_tabulated(board), [0.0; 41]);
    (0..matches).for_each(|seed| count_landings(&rules, policy, seed, &mut counts));
    let throws: f64 = counts.iter().sum();
    let table: Value = serde_json::from_str(include_str!("landing-odds.json")).unwrap();
    let column = if policy == Policy::Stay { "stay_in_jail" } else { "leave_jail_at_once" };
    let errors = |place: usize| {
        let odds = table[column][place].as_f64().unwrap() / 100.0;
        // One sentence is counted up to three times, so those throws are not independent.
        let bunching = if place == IN_JAIL && policy == Policy::Stay { 3.0 } else { 1.0 };
        let variance = bunching * throws * odds * (1.0 - odds);
        (place, (counts[place] - throws * odds).abs() / variance.sqrt().max(f64::MIN_POSITIVE))
    };
    (0..=IN_JAIL).map(errors).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

#[test]
fn leaving_jail_at_once_matches_the_table() {
    let (place, errors) = worst_place(Tycoon::CLASSIC_BOARD, Policy::LeaveAtOnce, 10);
    assert!(errors < BOUND, "place {place} is {errors:.1} standard errors out");
}

#[test]
fn staying_in_jail_matches_the_table() {
    let (place, errors) = worst_place(Tycoon::CLASSIC_BOARD, Policy::Stay, 10);
    assert!(errors < BOUND, "place {place} is {errors:.1} standard errors out");
}

#[test]
fn one_wrong_rule_breaks_the_bound_even_in_a_smaller_sample() {
    for (old, new, policy) in [
        ("doubles_to_jail = 3", "doubles_to_jail = 4", Policy::LeaveAtOnce),
        ("squares = 3", "squares = 2", Policy::LeaveAtOnce),
        ("jail_throws = 3", "jail_throws = 4", Policy::Stay),
    ] {
        let (_, errors) = worst_place(&edited(Tycoon::CLASSIC_BOARD, old, new), policy, 2);
        assert!(errors > BOUND, "with {new}, no place is over {errors:.1} standard errors out");
    }
}
