//! Seeded slices of the contests that the `strength` example plays in full.

#[path = "../examples/strength/contest.rs"]
mod contest;

use std::sync::Arc;

use rondel_engine::{
    Bot, Decision, Dice, Game, Match, Practice, RandomBot, SearchBot, Seat, Seed, Terms,
};
use rondel_games::four::Four;
use rondel_games::isle::Isle;
use rondel_games::liars_dice::LiarsDice;
use rondel_games::tycoon::{Event, Steady, Strong, Tycoon};

use contest::Contest;

fn search_wins<G: Game>(game: G, matches: u64) -> usize {
    let (game, challenger) = (Arc::new(game), &SearchBot::default());
    let contest = Contest { game, seats: 2, challenger, others: &RandomBot };
    (0..matches).filter(|seed| contest.wins(*seed, |_, _| {})).count()
}

fn against_steady(challenger: &Strong) -> Contest<'_, Tycoon> {
    Contest { game: Arc::new(Tycoon::classic()), seats: 4, challenger, others: &Steady }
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

/// A copy of `steady` would win about 50, with a standard deviation of 6.
#[test]
fn strong_wins_well_over_its_share_against_three_steady() {
    let contest = against_steady(&Strong::TRADING);
    let won = (500_000..500_200).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 80, "{won} of 200");
}

#[test]
fn strong_with_trading_off_is_party_to_no_trade() {
    let (contest, mut turned_down) = (against_steady(&Strong::NOT_TRADING), 0);
    for seed in 0..20 {
        contest.wins(seed, |seat, event| match event {
            Event::Offered { offer, .. } => assert_ne!(offer.from, seat),
            Event::Traded { offer } => assert_ne!(offer.to, seat),
            Event::Rejected { by, .. } => turned_down += u32::from(*by == seat),
            _ => {}
        });
    }
    assert!(turned_down > 0);
}

#[test]
fn steady_beats_three_random_at_isle() {
    let game = Arc::new(Isle::lantern_bay());
    let bots = game.bots();
    let contest = Contest { game, seats: 4, challenger: &*bots[0], others: &RandomBot };
    let won = (0..40).filter(|seed| contest.wins(*seed, |_, _| {})).count();
    assert!(won >= 30, "{won} of 40");
}
