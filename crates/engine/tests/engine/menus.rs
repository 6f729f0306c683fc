//! Menus: questions whose choices are found by trying candidates.

use std::time::Duration;

use rondel_engine::*;

use crate::toy::{BONUS, Notes, Toy, say, toy};
use crate::{A, B};

/// Any even number, about this subject.
struct Even(u64);

struct Odd(i64);

impl From<Odd> for Refusal {
    fn from(Odd(number): Odd) -> Self {
        assert!(number > 100, "only a command that was sent gets a refusal");
        Self::new("odd", "that is odd").with("number", number)
    }
}

impl Menu<Toy> for Even {
    type Answer = i64;
    type Error = Odd;

    fn kind(&self) -> &str {
        "even"
    }

    fn subject(&self) -> u64 {
        self.0
    }

    fn candidates(&self, notes: &Notes, seat: Seat) -> impl IntoIterator<Item = i64> {
        [notes.most, 4, 3, 2, 4, seat.into()]
    }

    fn parse(&self, _: &Notes, _: Seat, &number: &i64) -> Result<i64, Odd> {
        if number % 2 == 0 { Ok(number) } else { Err(Odd(number)) }
    }

    fn forms(&self, _: &Notes, _: Seat) -> Vec<Form<i64>> {
        vec![Form::new(2)]
    }

    fn carries_clock(&self, number: &i64) -> Option<Duration> {
        (*number == 0).then_some(BONUS)
    }
}

/// Asks everyone, about the number that was last given.
fn start() -> Match<Toy> {
    let game = toy!(|table| {
        while table.log.len() < 5 {
            let even = Even(table.log.last().map_or(0, |last| *last as u64));
            let asks = Asks::of(table.standing(), even.into_question());
            let (_, number) = table.ask_any(asks).await.unwrap();
            table.log.push(number);
        }
    });
    game.start()
}

#[test]
fn the_choices_are_the_legal_candidates_in_order_and_once_each() {
    let game = start();
    let [first, second] = [A, B].map(|seat| game.ask(seat).unwrap());
    assert_eq!((first.choices(), second.choices()), (vec![4, 2, 0], vec![4, 2]));
    assert_eq!((first.kind(), first.default(), first.forms().len()), ("even", Some(4), 1));
}

#[test]
fn any_command_is_parsed_and_an_error_becomes_its_refusal() {
    let mut game = start();
    let refusal = game.ask(A).unwrap().check(&101).unwrap_err();
    assert_eq!((refusal.key(), &refusal.params()["number"]), ("odd", &101.into()));
    say(&mut game, A, 100);
    assert_eq!(game.state().log, [100]);
}

#[test]
fn the_subject_and_the_clock_bonus_are_the_menus() {
    let mut game = start();
    say(&mut game, A, 0);
    assert_eq!(game.ask(A).unwrap().carried_clock(), Some(BONUS));
    assert_eq!(game.ask(B).unwrap().id(), 0);
    say(&mut game, A, 2);
    assert_eq!(game.ask(B).unwrap().id(), 2);
}
