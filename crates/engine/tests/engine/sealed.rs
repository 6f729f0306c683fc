//! `ask_all`.

use std::sync::Arc;

use rondel_engine::*;

use crate::toy::{NUMBER, Toy, resign, say, toy};
use crate::{A, B, C, everything, frame, ids, seats};

/// Two sealed rounds, logged as seat and number. A departure lowers the highest answer to 5.
fn rounds() -> Toy {
    let mut game = toy!(|table| {
        for _ in 0..2 {
            let answers = loop {
                if let Ok(answers) = table.ask_all(table.standing(), NUMBER).await {
                    break answers;
                }
            };
            for (seat, number) in answers {
                table.log.extend([seat.into(), number]);
                table.emit(number);
            }
        }
    });
    game.leave = |table| {
        table.most = 5;
        table.last_one_standing()
    };
    game
}

#[test]
fn all_answers_count_in_any_order() {
    let orders = [[A, B, C], [A, C, B], [B, A, C], [B, C, A], [C, A, B], [C, B, A]];
    let ends = orders.map(|order| {
        let mut game = rounds().start();
        for seat in order {
            assert_eq!((game.ask(seat).unwrap().id(), game.view(None)), (0, vec![]));
            say(&mut game, seat, 4 + i64::from(seat));
        }
        assert_eq!(game.state().log, [0, 4, 1, 5, 2, 6]);
        assert_eq!(ids(&game), [Some(3); 3]);
        everything(&game)
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_sealed_answer_is_checked_at_once_and_cannot_be_changed() {
    let mut game = rounds().start();
    assert!(matches!(game.apply(Input::Answer(A, 10)), Err(Rejected::Refused(_))));
    say(&mut game, A, 1);
    assert_eq!(game.apply(Input::Answer(A, 2)), Err(Rejected::NotAsked));
    assert_eq!((game.waiting(), ids(&game)), (seats([B, C]), vec![None, Some(0), Some(0)]));
}

#[test]
fn nothing_that_others_can_get_depends_on_a_sealed_answer() {
    let seen = |secret| {
        let mut game = rounds().start();
        [Input::Answer(A, secret), Input::Leave(C)].map(|input| {
            game.apply(input).unwrap();
            let frames = [Some(B), Some(C), None].map(|viewer| frame(&game, viewer));
            (frames, game.fingerprint())
        })
    };
    for secret in 1..=5 {
        assert_eq!(seen(secret), seen(0));
    }
}

#[test]
fn sealed_answers_survive_a_departure_and_a_replay() {
    let mut game = Match::start(Arc::new(rounds()), Terms::new(4, Seed::from_number(1))).unwrap();
    let last = Seat::new(3);
    say(&mut game, A, 1);
    say(&mut game, B, 2);
    say(&mut game, C, 3);
    resign(&mut game, B);
    assert_eq!(ids(&game), [None, None, None, Some(0)]);
    for mut game in [game.duplicate().unwrap(), game] {
        say(&mut game, last, 4);
        assert_eq!(game.state().log, [0, 1, 2, 3, 3, 4]);
    }
}

#[test]
fn the_departure_of_the_last_missing_seat_completes_the_wait() {
    let mut game = rounds().start();
    say(&mut game, A, 1);
    say(&mut game, C, 3);
    assert_eq!(game.apply(Input::Leave(B)), Ok(3));
    assert_eq!(game.state().log, [0, 1, 2, 3]);
    assert_eq!(Vec::from_iter(game.events(None)), [&1, &3]);
    assert_eq!(ids(&game), [Some(3), None, Some(3)]);
    assert_eq!(everything(&game.duplicate().unwrap()), everything(&game));
}

#[test]
fn an_answer_that_a_departure_makes_illegal_is_asked_for_again() {
    let mut game = rounds().start();
    say(&mut game, A, 9);
    say(&mut game, B, 5);
    resign(&mut game, C);
    assert_eq!(ids(&game), [Some(3), None, None]);
    say(&mut game, A, 4);
    assert_eq!(game.state().log, [0, 4, 1, 5]);
}

#[test]
fn a_sealed_answer_does_not_pass_to_an_open_question() {
    let game = toy!(|table| {
        table.ask_all(table.standing(), NUMBER).await.unwrap_err();
        table.ask(A, NUMBER).await.unwrap();
    });
    let mut game = game.start();
    say(&mut game, A, 1);
    resign(&mut game, C);
    assert_eq!(ids(&game), [Some(2), None, None]);
}

#[test]
fn asking_no_seats_returns_at_once_and_takes_no_stack() {
    let game = toy!(|table| {
        for _ in 0..9_000 {
            assert!(table.ask_all(Seats::NONE, NUMBER).await.unwrap().is_empty());
        }
    });
    let game = game.start();
    assert_eq!((game.seq(), game.outcome().unwrap().ranks()), (0, &[1, 1, 1][..]));
}

#[test]
fn the_largest_table_can_answer() {
    let terms = Terms::new(MAX_SEATS, Seed::from_number(1));
    let mut game = Match::start(Arc::new(rounds()), terms).unwrap();
    for seat in game.waiting() {
        say(&mut game, seat, 7);
    }
    assert_eq!(game.state().log[60..], [30, 7, 31, 7]);
}
