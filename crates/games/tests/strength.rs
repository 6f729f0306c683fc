//! Seeded slices of the contests that the `strength` example plays in full.

#[path = "../examples/strength/alpha_beta.rs"]
mod alpha_beta;
#[path = "../examples/strength/contest.rs"]
mod contest;
#[path = "../examples/strength/dice_rivals/mod.rs"]
mod dice_rivals;
#[path = "../examples/strength/stable/mod.rs"]
#[allow(dead_code)]
mod stable;

use std::sync::Arc;

use rondel_engine::{
    Bot, Decision, Dice, Game, Match, Practice, RandomBot, SearchBot, Seat, Seed, Terms,
};
use rondel_games::four::{self, Four};
use rondel_games::isle::Isle;
use rondel_games::liars_dice::{self, LiarsDice};
use rondel_games::tycoon::{self, Tycoon};

use alpha_beta::{AlphaBeta, RandomOpening};
use contest::Contest;
use dice_rivals::{Counter, READER};
use stable::{HELD_OUT, Mixed};

fn search_wins<G: Game>(game: G, matches: u64) -> usize {
    let (game, challenger) = (Arc::new(game), &SearchBot::default());
    let contest = Contest { game, seats: 2, challenger, others: &RandomBot };
    (0..matches).filter(|seed| contest.wins(*seed, |_, _| {})).count()
}

#[test]
fn search_beats_random_at_four() {
    assert_eq!(search_wins(Four, 10), 10);
}

#[test]
fn search_beats_random_at_liars_dice() {
    let won = search_wins(LiarsDice, 10);
    assert!(won >= 8, "{won} of 10");
}

#[test]
fn search_with_a_sixth_of_its_budget_beats_a_shallow_alpha_beta() {
    let (search, rival) = (SearchBot::with_budget(500, 10_000), AlphaBeta { depth: 3 });
    let (challenger, others) = (&RandomOpening(&search), &RandomOpening(&rival));
    let contest = Contest { game: Arc::new(Four), seats: 2, challenger, others };
    let won = (0..16).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 8, "{won} of 16");
}

#[test]
fn search_with_a_third_of_its_budget_is_a_match_for_steady_at_liars_dice() {
    let (challenger, others) = (&SearchBot::with_budget(1_000, 100_000), &liars_dice::Steady);
    let contest = Contest { game: Arc::new(LiarsDice), seats: 2, challenger, others };
    let won = (0..16).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 5, "{won} of 16");
}

/// An equal would win about 500, with a standard deviation of 16.
#[test]
fn strong_beats_bots_that_read_bids_at_liars_dice() {
    let rivals: [&dyn Bot<LiarsDice>; 2] = [&READER, &Counter];
    for others in rivals {
        let challenger = &liars_dice::Strong;
        let contest = Contest { game: Arc::new(LiarsDice), seats: 2, challenger, others };
        let won = (0..1_000).filter(|seed| contest.wins(*seed, |_, _| {})).count();
        assert!(won >= 530, "{won} of 1,000 against {}", others.name());
    }
}

#[test]
fn search_cannot_see_the_other_hand() {
    let (seat, rival, bot) = (Seat::new(0), Seat::new(1), SearchBot::with_budget(300, 10_000));
    let openings = |own: u32, hidden: u32| {
        let dice = Practice::new(None, [[own; 5], [hidden; 5]].concat());
        let terms = Terms::new(2, Seed::from_number(hidden.into())).practice(dice);
        let game = Match::start(Arc::new(LiarsDice), terms).unwrap();
        let decide = |luck| {
            let mut dice = Dice::new(Seed::from_number(luck));
            bot.decide(&mut Decision::new(&game, seat, &mut dice).unwrap()).unwrap()
        };
        (serde_json::json!([0, 1, 2].map(decide)), serde_json::json!(game.view(Some(rival))))
    };
    let (first, second) = (openings(3, 2), openings(3, 6));
    assert_ne!(first.1, second.1);
    assert_eq!(first.0, second.0);
    assert_ne!(first.0, openings(5, 2).0, "its own hand does count");
}

/// A fair share is 25, with a standard deviation of 4.3.
#[test]
fn tycoons_strong_wins_well_over_its_share_against_styles_that_it_was_not_tuned_on() {
    let (game, others) = (Arc::new(Tycoon::classic()), &Mixed(HELD_OUT));
    let contest = Contest { game, seats: 4, challenger: &tycoon::Strong, others };
    let won = (500_000..500_100).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 36, "{won} of 100");
}

/// Both sides think far less than in the full contest.
#[test]
fn fours_strong_beats_an_alpha_beta() {
    let (strong, rival) = (four::Strong { positions: 20_000 }, AlphaBeta { depth: 4 });
    let (challenger, others) = (&RandomOpening(&strong), &RandomOpening(&rival));
    let contest = Contest { game: Arc::new(Four), seats: 2, challenger, others };
    let won = (0..16).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 11, "{won} of 16");
}

#[test]
fn every_beginner_beats_random_and_loses_to_steady() {
    fn check<G: Game>(game: G, matches: u64) {
        let (bots, game) = (game.bots(), Arc::new(game));
        let named = |name| &**bots.iter().find(|bot| bot.name() == name).unwrap();
        let beginner = named("beginner");
        for (challenger, others) in
            [(beginner, &RandomBot as &dyn Bot<G>), (named("steady"), beginner)]
        {
            let contest = Contest { game: game.clone(), seats: 2, challenger, others };
            let won = (0..matches).filter(|seed| contest.wins(*seed, |_, _| {})).count() as u64;
            let (id, name) = (game.about().id, challenger.name());
            assert!(2 * won > matches, "{id}'s {name} won {won} of {matches}");
        }
    }
    check(Tycoon::classic(), 24);
    check(Isle::lantern_bay(), 24);
    // Luck counts for more here.
    check(LiarsDice, 500);
    check(Four, 24);
}

#[test]
fn steady_beats_three_random_at_isle() {
    let game = Arc::new(Isle::lantern_bay());
    let bots = game.bots();
    let contest = Contest { game, seats: 4, challenger: &*bots[0], others: &RandomBot };
    let won = (0..40).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 30, "{won} of 40");
}
