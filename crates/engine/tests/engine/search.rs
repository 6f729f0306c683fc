//! The `search` bot.

#![expect(unreachable_code, reason = "most of these toys end before `toy!` can draw them")]

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rondel_engine::*;

use crate::toy::{NUMBER, PAUSE, Toy, say, toy};
use crate::{A, B, C, seats};

fn decide(game: &Match<Toy>, seat: Seat, luck: u64) -> Option<i64> {
    decide_within(SearchBot::with_budget(1_000, 20_000), game, seat, luck)
}

fn decide_within(bot: SearchBot, game: &Match<Toy>, seat: Seat, luck: u64) -> Option<i64> {
    bot.decide(&mut Decision::new(game, seat, &mut Dice::new(Seed::from_number(luck))).unwrap())
}

#[test]
fn it_expects_the_best_reply_and_not_an_average_one() {
    // All but 4 win unless B finds the one reply, and 4 draws.
    let game = toy!(|table| {
        let first = table.ask(A, NUMBER).await.unwrap();
        table.log.push(first);
        let reply = table.ask(B, NUMBER).await.unwrap();
        if first != 4 {
            return table.won_by(if reply == first { seats([B, C]) } else { A.into() });
        }
    });
    let game = game.start();
    for luck in 0..3 {
        assert_eq!(decide_within(SearchBot::default(), &game, A, luck), Some(4));
    }
}

#[test]
fn it_cannot_see_the_next_throw() {
    let guesses = |seed| {
        let game = toy!(|table| {
            let guess = table.ask(A, NUMBER).await.unwrap();
            let is_right = guess == i64::from(table.dice().roll(6));
            return table.won_by(if is_right { A } else { B });
        });
        let game = Match::start(Arc::new(game), Terms::new(2, Seed::from_number(seed))).unwrap();
        [0, 1, 2].map(|luck| decide(&game, A, luck).unwrap())
    };
    let first = guesses(0);
    assert!(first.iter().all(|guess| (1..=6).contains(guess)), "{first:?}");
    assert!((1..8).all(|seed| guesses(seed) == first));
}

#[test]
fn it_answers_a_sealed_ask_without_seeing_the_others_answers() {
    // Of B's two safe numbers, the one that A has chosen wins.
    let answers = |secret| {
        let game = toy!(|table| {
            let answers = table.ask_all(seats([A, B]), NUMBER).await.unwrap();
            let (hidden, guess) = (answers[0].1, answers[1].1);
            if ![2, 7].contains(&guess) {
                return table.won_by(seats([A, C]));
            } else if guess == hidden {
                return table.won_by(B);
            }
        });
        let mut game = game.start();
        say(&mut game, A, secret);
        [0, 1, 2, 3].map(|luck| decide(&game, B, luck).unwrap())
    };
    assert_eq!(answers(2), answers(7));
    assert!(answers(2).iter().all(|guess| [2, 7].contains(guess)));
}

#[test]
fn it_looks_past_a_race_and_a_timer() {
    let game = toy!(|table| {
        let (first, number) = table.ask_any(Asks::of(seats([A, B]), NUMBER)).await.unwrap();
        table.sleep(PAUSE).await.unwrap();
        return table.won_by(if number == 6 { first } else { C });
    });
    let game = game.start();
    assert_eq!([A, B].map(|seat| decide(&game, seat, 0)), [Some(6); 2]);
}

#[test]
fn it_speaks_up_against_a_timer_only_if_that_pays() {
    let game = toy!(|table| {
        let asks = Asks::none().optional(seats([A, B]), NUMBER);
        return match table.ask_within(PAUSE, asks).await.unwrap() {
            Some((A, 3)) => table.won_by(A),
            Some((seat, _)) => table.won_by(table.standing().without(seat)),
            None => table.won_by(B),
        };
    });
    let game = game.start();
    assert_eq!([A, B].map(|seat| decide(&game, seat, 0)), [Some(3), None]);
}

#[test]
fn while_another_seat_is_awaited_it_speaks_up_only_for_a_clear_gain() {
    let futile = toy!(|table| {
        table.ask_any(Asks::of(A, NUMBER).optional(B, NUMBER)).await.unwrap();
    });
    assert_eq!(decide(&futile.start(), B, 0), None);
    let race = toy!(|table| {
        let (first, _) = table.ask_any(Asks::of(A, NUMBER).optional(B, NUMBER)).await.unwrap();
        return table.won_by(first);
    });
    assert!(decide(&race.start(), B, 0).is_some());
}

#[test]
fn its_budget_holds_in_a_match_without_end_and_counts_replays() {
    static ENTRIES: AtomicU32 = AtomicU32::new(0);
    let game = toy!(|table| {
        while table.ask(A, NUMBER).await.is_ok() {
            ENTRIES.fetch_add(1, Relaxed);
        }
    });
    let mut game = game.start();
    (0..500).for_each(|_| say(&mut game, A, 1));
    ENTRIES.store(0, Relaxed);
    assert!(decide_within(SearchBot::with_budget(1_000, 9_000), &game, A, 0).is_some());
    let played = ENTRIES.load(Relaxed);
    assert!((8_900..=9_000).contains(&played), "{played}");
}

#[test]
fn it_avoids_a_move_that_breaks_the_rules() {
    let game = toy!(|table| {
        let number = table.ask(A, NUMBER).await.unwrap();
        assert_ne!(number, 0, "a flaw in the rules");
        return table.won_by(if number == 5 { A } else { B });
    });
    assert_eq!(decide(&game.start(), A, 0), Some(5));
}
