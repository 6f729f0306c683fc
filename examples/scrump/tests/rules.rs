use std::sync::Arc;

use rondel_engine::testkit::Kit;
use rondel_engine::{Input, Match, Practice, Rejected, Seat, Seed, Terms};
use scrump::Fruit::{Apples, Pears, Plums};
use scrump::{Command, Event, Fruit, Options, Scrump};

const ANN: Seat = Seat::new(0);
const BOB: Seat = Seat::new(1);
const CY: Seat = Seat::new(2);

/// One round for three seats, with 3 apples, 2 pears and no plums.
fn start() -> Match<Scrump> {
    let terms = Terms::<Options>::new(3, Seed::from_number(1)).options(Options { rounds: 1 });
    Match::start(Arc::new(Scrump), terms.practice(Practice::new(None, [4, 3, 1]))).unwrap()
}

fn climb(game: &mut Match<Scrump>, seat: Seat, tree: Fruit) -> Result<u32, Rejected> {
    game.apply(Input::Answer(seat, Command::Climb { tree }))
}

#[test]
fn the_kit_finds_no_fault() {
    Kit::new(Scrump).run().unwrap();
}

#[test]
fn stored_matches_still_replay() {
    Kit::new(Scrump).matches(2).frozen("tests/frozen").unwrap();
}

#[test]
fn only_a_lone_climber_gets_the_fruit() {
    let mut game = start();
    for (seat, tree) in [(ANN, Apples), (BOB, Pears), (CY, Apples)] {
        climb(&mut game, seat, tree).unwrap();
    }
    assert_eq!(game.state().trees, [3, 0, 0]);
    assert_eq!(game.outcome().unwrap().ranks(), [2, 1, 2]);
}

#[test]
fn a_favourite_counts_twice() {
    let mut orchard = start().state().clone();
    (orchard.baskets[ANN], orchard.favourites[ANN]) = ([1, 10, 100], Pears);
    assert_eq!(orchard.score(ANN), 121);
}

#[test]
fn a_bare_tree_is_refused() {
    let refused = climb(&mut start(), ANN, Plums).unwrap_err();
    assert_eq!(refused.to_string(), "that tree has no ripe fruit");
}

#[test]
fn a_match_has_one_to_twenty_rounds() {
    let opens = |rounds| {
        let terms = Terms::<Options>::new(2, Seed::from_number(1)).options(Options { rounds });
        Match::start(Arc::new(Scrump), terms).is_ok()
    };
    assert_eq!([0, 1, 20, 21].map(opens), [false, true, true, false]);
}

#[test]
fn a_favourite_is_secret_until_the_end() {
    let mut game = start();
    let knows = |game: &Match<Scrump>, viewer| {
        let ann = &game.view(viewer).players[ANN];
        ann.favourite.is_some() || ann.points.is_some()
    };
    assert_eq!([Some(ANN), Some(BOB), None].map(|it| knows(&game, it)), [true, false, false]);
    for seat in [ANN, BOB, CY] {
        climb(&mut game, seat, Apples).unwrap();
    }
    assert!(knows(&game, None));
}

#[test]
fn a_sealed_climb_outlasts_a_departure() {
    let mut game = start();
    climb(&mut game, ANN, Apples).unwrap();
    climb(&mut game, BOB, Pears).unwrap();
    assert_eq!(game.events(None).count(), 0);
    game.apply(Input::Leave(CY)).unwrap();
    let picked = Event::Picked { seat: ANN, fruit: Apples, count: 3 };
    assert!(game.events(None).any(|event| *event == picked));
}

#[test]
fn a_climb_can_be_taken_back_only_while_it_is_sealed() {
    let mut game = Match::start(Arc::new(Scrump), Terms::new(2, Seed::from_number(1))).unwrap();
    let default = game.ask(ANN).unwrap().default().unwrap();
    game.apply(Input::Answer(ANN, default)).unwrap();
    game.apply(Input::Takeback(ANN)).unwrap();
    for seat in [ANN, BOB] {
        game.apply(Input::Answer(seat, default)).unwrap();
    }
    assert!(game.apply(Input::Takeback(ANN)).is_err());
}
