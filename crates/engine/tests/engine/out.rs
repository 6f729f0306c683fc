//! Asking a seat until it answers or is out.

use rondel_engine::*;

use crate::toy::{NUMBER, Toy, resign, say, toy};
use crate::{A, B, C, ids, seats};

const OUT: i64 = -1;

/// Logs what A answers, and then waits for C.
fn alone() -> Match<Toy> {
    let game = toy!(|table| {
        let answer = table.ask_until_answered(A, NUMBER).await;
        table.log.push(answer.unwrap_or(OUT));
        let _ = table.ask(C, NUMBER).await;
    });
    game.start()
}

#[test]
fn an_ask_outlasts_a_bystander_with_its_id() {
    let mut game = alone();
    resign(&mut game, B);
    assert_eq!(ids(&game), [Some(0), None, None]);
    say(&mut game, A, 7);
    assert_eq!(game.state().log, [7]);
}

#[test]
fn a_seat_that_resigns_is_out() {
    let mut game = alone();
    resign(&mut game, A);
    assert_eq!((&game.state().log[..], game.waiting()), (&[OUT][..], C.into()));
}

#[test]
fn a_seat_that_is_out_already_is_not_asked() {
    let game = toy!(|table| {
        table.eliminate(B);
        assert_eq!(table.ask_until_answered(B, NUMBER).await, Err(Out));
        assert_eq!(table.ask_involving(A, B, NUMBER).await, Err(Out));
        assert_eq!(table.require_standing(seats([A, B])), Err(Out));
        assert_eq!(table.require_standing(seats([A, C])), Ok(()));
    });
    assert!(game.start().outcome().is_some());
}

#[test]
fn an_ask_ends_when_a_seat_that_it_involves_resigns() {
    for (leaver, log) in [(A, &[OUT][..]), (B, &[OUT]), (C, &[])] {
        let game = toy!(|table| {
            let answer = table.ask_involving(A, B, NUMBER).await;
            table.log.push(answer.unwrap_or(OUT));
        });
        let mut game = game.start();
        resign(&mut game, leaver);
        assert_eq!(game.state().log, log);
    }
}
