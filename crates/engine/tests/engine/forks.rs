//! Copies and forks, from a checkpoint and from the start.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rondel_engine::*;
use serde_json::json;

use crate::bids::{Bids, bid};
use crate::toy::{NUMBER, resign, say, toy};
use crate::{A, B, C, everything, frame, ids};

fn both_kinds(check: impl Fn(&dyn Fn() -> Bids)) {
    for no_checkpoints in [false, true] {
        check(&|| Bids { no_checkpoints, ..Bids::default() });
    }
}

fn place(game: &mut Match<Bids>, seat: Seat, amount: u32) {
    game.apply(Input::Answer(seat, bid(amount))).unwrap();
}

fn play_round(game: &mut Match<Bids>) {
    game.waiting().iter().for_each(|seat| place(game, seat, 1));
    game.apply(Input::Timer).unwrap();
}

/// Everything about a match from here to its end, under the same random play.
fn future(mut game: Match<Bids>) -> Vec<(Vec<String>, u64)> {
    let mut seen = vec![everything(&game)];
    let (bots, mut dice) = ([&RandomBot as &dyn Bot<Bids>; 3], Dice::new(Seed::from_number(0)));
    play_out(&mut game, &bots, &mut dice, 100, |game, _| seen.push(everything(game))).unwrap();
    assert!(game.outcome().is_some());
    seen
}

fn fork(game: &Match<Bids>, seat: Seat, seed: u64) -> Match<Bids> {
    game.fork(seat, Seed::from_number(seed)).unwrap()
}

#[test]
fn a_duplicate_has_the_same_future() {
    both_kinds(|rules| {
        let mut game = rules().start(1, Practice::new(None, [6, 5, 4, 3]));
        play_round(&mut game);
        place(&mut game, B, 7);
        resign(&mut game, C);
        assert_eq!(future(game.duplicate().unwrap()), future(game));
    });
}

#[test]
fn a_checkpoint_saves_replaying_what_came_before_it() {
    for (no_checkpoints, replayed) in [(false, 0), (true, 2)] {
        let rules = Arc::new(Bids { no_checkpoints, ..Bids::default() });
        let mut game = Match::start(rules.clone(), Terms::new(3, Seed::from_number(1))).unwrap();
        play_round(&mut game);
        play_round(&mut game);
        fork(&game, A, 0);
        assert_eq!(rules.rounds_scored.load(Relaxed), 2 + replayed);
    }
}

#[test]
fn a_state_that_is_not_clone_forks_by_replay() {
    let game = toy!(|table| {
        let first = table.ask(A, NUMBER).await.unwrap();
        let second = table.ask(B, NUMBER).await.unwrap();
        table.log.push(10 * first + second);
    });
    let mut game = game.start();
    say(&mut game, A, 4);
    let mut fork = game.fork(B, Seed::from_number(2)).unwrap();
    say(&mut fork, B, 2);
    say(&mut game, B, 7);
    assert_eq!((fork.view(None), game.view(None)), (vec![42], vec![47]));
}

#[test]
fn matches_that_differ_only_in_secrets_give_the_same_forks() {
    both_kinds(|rules| {
        let [one, other] =
            [(1, [5, 10, 20], 2), (2, [5, 700, 30], 8)].map(|(seed, cards, sealed)| {
                let mut game = rules().start(seed, Practice::new(json!(cards), [1, 2, 3]));
                play_round(&mut game);
                place(&mut game, B, sealed);
                game
            });
        assert_eq!(frame(&one, Some(A)), frame(&other, Some(A)));
        assert_eq!(future(fork(&one, A, 9)), future(fork(&other, A, 9)));
        assert_ne!(future(fork(&one, A, 9)), future(fork(&one, A, 10)));
        assert_ne!(future(one), future(other));
    });
}

#[test]
fn a_fork_keeps_its_own_sealed_answer_and_reopens_the_others() {
    both_kinds(|rules| {
        let mut game = rules().start(1, None);
        place(&mut game, A, 9);
        place(&mut game, B, 9);
        let mut fork = fork(&game, A, 1);
        assert_eq!(ids(&fork), [None, Some(0), Some(0)]);
        place(&mut fork, B, 0);
        place(&mut fork, C, 0);
        assert!(fork.state().scores[A] > 9 && fork.state().scores[B] <= 6);
    });
}

#[test]
fn a_sealed_answer_inside_a_checkpoint_does_not_reach_a_fork() {
    let [low, high] = [0, 9].map(|sealed| {
        let mut game = Bids::default().start(1, None);
        place(&mut game, B, sealed);
        resign(&mut game, C);
        game
    });
    assert_eq!(future(fork(&low, A, 2)), future(fork(&high, A, 2)));
    assert_ne!(future(low.duplicate().unwrap()), future(high.duplicate().unwrap()));
}

#[test]
fn a_fork_drops_the_events_that_told_others_their_secrets() {
    let game = Bids::default().start(1, None);
    assert_eq!(game.events(Some(B)).count(), 1);
    assert_eq!(fork(&game, A, 2).events(Some(B)).count(), 0);
}

#[test]
fn a_fork_leaves_the_original_alone() {
    both_kinds(|rules| {
        let [forked, untouched] = [(); 2].map(|()| {
            let mut game = rules().start(1, None);
            play_round(&mut game);
            place(&mut game, B, 3);
            game
        });
        future(fork(&forked, A, 2));
        assert_eq!(future(forked), future(untouched));
    });
}

#[test]
fn a_fork_of_a_fork_starts_from_the_guess_and_not_from_the_truth() {
    both_kinds(|rules| {
        let mut game = rules().start(1, Practice::new(json!([1001, 1002, 1003]), []));
        place(&mut game, B, 9);
        let mut first = fork(&game, A, 2);
        let guessed = first.state().cards[B];
        assert!(guessed < 1000);
        place(&mut first, B, 1);
        for _ in 0..2 {
            let second = fork(&first, B, 3);
            assert_eq!(second.state().cards[B], guessed);
            assert!(second.state().cards[A] < 1000);
            assert_eq!(future(second.duplicate().unwrap()), future(second));
            play_round(&mut first);
        }
        assert_eq!(future(first.duplicate().unwrap()), future(first));
    });
}

#[test]
fn practice_dice_do_not_leak_into_a_fork() {
    both_kinds(|rules| {
        let [ones, sixes] = [1, 6].map(|die| rules().start(1, Practice::new(None, [die; 9])));
        assert_eq!(future(fork(&ones, A, 2)), future(fork(&sixes, A, 2)));
        assert_ne!(future(ones), future(sixes));
    });
}
