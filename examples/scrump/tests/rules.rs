use std::sync::Arc;

use rondel_engine::testkit::{Kit, Scene};
use rondel_engine::{Input, Match, Seat, Seed, Terms};
use scrump::Fruit::{Apples, Pears};
use scrump::{Event, Scrump};

const ANN: Seat = Seat::new(0);
const BOB: Seat = Seat::new(1);

/// One round for three seats, with 3 apples, 2 pears and no plums.
fn scene() -> Scene<Scrump> {
    Scene::new(Arc::new(Scrump), 3).option("rounds", 1).dice(&[4, 3, 1]).seed(1)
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
    let test = scene().play("0 climb for=apples; 1 climb for=pears").asks("- - climb");
    test.play("2 climb for=apples").shows("/board/0/ripe", 3).ranks(&[2, 1, 2]);
}

#[test]
fn a_bare_tree_is_refused() {
    scene().play("").refuses("0 climb for=plums", "bare_tree");
}

#[test]
fn a_favourite_counts_twice() {
    let mut orchard = scene().start().unwrap().state().clone();
    (orchard.baskets[ANN], orchard.favourites[ANN]) = ([1, 10, 100], Pears);
    assert_eq!(orchard.score(ANN), 121);
}

#[test]
fn a_match_has_one_to_twenty_rounds() {
    let opens = |rounds| scene().option("rounds", rounds).start().is_ok();
    assert_eq!([0, 1, 20, 21].map(opens), [false, true, true, false]);
}

#[test]
fn a_favourite_is_secret_until_the_end() {
    let test = scene().play("");
    let knows = |game: &Match<Scrump>, viewer| {
        let ann = &game.view(viewer).players[ANN];
        ann.favourite.is_some() || ann.points.is_some()
    };
    assert_eq!([Some(ANN), Some(BOB), None].map(|it| knows(&test.game, it)), [true, false, false]);
    let test = test.play("0 climb for=apples; 1 climb for=apples; 2 climb for=apples");
    assert!(knows(&test.game, None));
}

#[test]
fn a_sealed_climb_outlasts_a_departure() {
    let test = scene().play("0 climb for=apples; 1 climb for=pears");
    assert_eq!(test.game.events(None).count(), 0);
    let picked = Event::Picked { seat: ANN, fruit: Apples, count: 3 };
    assert!(test.play("2 resign").game.events(None).any(|event| *event == picked));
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
