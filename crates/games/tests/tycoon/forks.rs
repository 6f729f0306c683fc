//! The order of the cards is the only secret, and nothing that a seat is given depends on it.

use rondel_engine::{Dice, Match, Seat, Seats, Seed, play_out};
use rondel_games::tycoon::{Steady, Tycoon};
use serde_json::{Value, json};

use crate::scene::*;

fn frames(game: &Match<Tycoon>) -> Vec<Value> {
    let frame = |viewer: Option<Seat>| {
        let ask = viewer.and_then(|seat| game.ask(seat));
        let ask = ask.map(|it| (it.id(), it.kind(), it.choices(), it.default(), it.forms()));
        json!([game.view(viewer), game.events(viewer).collect::<Vec<_>>(), ask])
    };
    Seats::all(game.seat_count()).iter().map(Some).chain([None]).map(frame).collect()
}

fn cards(game: &Match<Tycoon>) -> Vec<&str> {
    game.state().cards_in_decks().collect()
}

/// Two matches with differently shuffled decks, in the middle of a turn that drew X12.
fn twins() -> [Match<Tycoon>; 2] {
    let scene = seats(3).holds(1, "Y03").top(&["X12"]).at(0, 1).dice(&[3, 3, 1, 1]);
    let twins = [1, 2].map(|seed| scene.clone().seed(seed).play("0 roll; 0 roll").game);
    assert_ne!(cards(&twins[0]), cards(&twins[1]));
    twins
}

#[test]
fn deck_order_shows_in_no_frame() {
    let [one, other] = twins();
    assert_eq!(frames(&one), frames(&other));
}

#[test]
fn deck_order_shows_in_no_fork() {
    let [one, other] = twins().map(|game| {
        let mut fork = game.fork(Seat::new(2), Seed::from_number(9)).unwrap();
        let (mut dice, mut seen) = (Dice::new(Seed::from_number(0)), Vec::new());
        let observe = |fork: &Match<Tycoon>, _: &_| seen.push((fork.fingerprint(), frames(fork)));
        play_out(&mut fork, &[&Steady, &Steady, &Steady], &mut dice, 200, observe).unwrap();
        seen
    });
    assert_eq!(one.len(), 200);
    assert!(one == other);
}

#[test]
fn a_fork_guesses_the_unseen_cards_and_leaves_a_seen_one_where_it_went() {
    let [game, _] = twins();
    let forks = [1, 2].map(|seed| game.fork(Seat::new(0), Seed::from_number(seed)).unwrap());
    assert_ne!(cards(&forks[0]), cards(&forks[1]));
    assert!(forks.iter().all(|fork| cards(fork)[15] == "X12" && !cards(fork).contains(&"Y03")));
}
