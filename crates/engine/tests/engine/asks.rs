//! The waits that are not sealed, and the ids and clocks of their asks.

use rondel_engine::*;

use crate::toy::{BONUS, NUMBER, Number, PAUSE, Toy, resign, say, toy};
use crate::{A, B, C, assert_says, everything, ids, seats};

/// A must answer and B may, until someone says 9.
fn turn_with_a_heckler() -> Match<Toy> {
    let game = toy!(|table| {
        loop {
            let asks = Asks::of(A, NUMBER).optional(B, Number("heckle", 0));
            match table.ask_any(asks).await {
                Ok((_, 9)) => break,
                Ok((seat, number)) => table.log.extend([seat.into(), number]),
                Err(Left(_)) => {}
            }
        }
    });
    game.start()
}

fn carried(game: &Match<Toy>) -> Option<std::time::Duration> {
    game.ask(A).unwrap().carried_clock()
}

#[test]
fn ask_returns_the_answer_of_the_one_seat_asked() {
    let game = toy!(|table| {
        let number = table.ask(B, NUMBER).await.unwrap();
        table.log.push(number);
    });
    let mut game = game.start();
    let ask = game.ask(B).unwrap();
    assert_eq!((ask.kind(), ask.is_optional(), ask.default()), ("number", false, Some(0)));
    assert_eq!(ask.choices(), Vec::from_iter(0..=9));
    assert_eq!((game.waiting(), ids(&game)), (seats([B]), vec![None, Some(0), None]));

    assert_eq!(game.apply(Input::Answer(B, 7)), Ok(1));
    assert_eq!(game.state().log, [7]);
    assert_eq!((game.waiting(), ids(&game)), (Seats::NONE, vec![None; 3]));
    for input in [Input::Answer(B, 7), Input::Timer, Input::Leave(A)] {
        assert_eq!(game.apply(input), Err(Rejected::Over));
    }
}

#[test]
fn a_rejected_input_changes_nothing() {
    let mut game = turn_with_a_heckler();
    let before = everything(&game);
    let Err(Rejected::Refused(refusal)) = game.apply(Input::Answer(A, 10)) else { panic!() };
    assert_eq!((refusal.key(), refusal.to_string().as_str()), ("too_high", "at most 9"));
    assert_eq!(refusal.params()["most"], 9);
    for seat in [C, Seat::new(3), Seat::new(32), Seat::new(255)] {
        assert_eq!(game.apply(Input::Answer(seat, 1)), Err(Rejected::NotAsked));
    }
    assert_eq!(game.apply(Input::Timer), Err(Rejected::NotAsked));
    assert_says(game.apply(Input::Leave(Seat::new(255))), "out of the match");
    assert_eq!(everything(&game), before);
    assert_eq!(everything(&game.duplicate().unwrap()), before);
}

#[test]
fn an_optional_ask_is_not_awaited_but_can_answer_first() {
    let mut game = turn_with_a_heckler();
    let heckle = game.ask(B).unwrap();
    assert_eq!((heckle.kind(), heckle.is_optional(), heckle.default()), ("heckle", true, None));
    assert_eq!(game.waiting(), seats([A]));
    say(&mut game, B, 4);
    say(&mut game, A, 5);
    assert_eq!(game.state().log, [1, 4, 0, 5]);
}

#[test]
fn an_ask_keeps_its_id_while_others_act_and_an_answer_closes_it() {
    let mut game = turn_with_a_heckler();
    say(&mut game, B, 1);
    assert_eq!(ids(&game), [Some(0), Some(1), None]);
    resign(&mut game, C);
    assert_eq!(ids(&game), [Some(0), Some(1), None]);
    say(&mut game, A, 1);
    assert_eq!(ids(&game), [Some(3), Some(1), None]);
}

#[test]
fn another_subject_or_kind_or_a_gap_makes_a_new_ask() {
    let game = toy!(|table| {
        let (lot_1, lot_2, other) = (Number("bid", 1), Number("bid", 2), Number("buy", 2));
        for question in [lot_1, lot_1, lot_2, other] {
            table.ask_any(Asks::of(A, question).and(B, NUMBER)).await.unwrap();
        }
        table.ask(B, NUMBER).await.unwrap();
        table.ask_any(Asks::of(A, other).and(B, NUMBER)).await.unwrap();
        table.ask_any(Asks::of(B, NUMBER).optional(A, other)).await.unwrap();
    });
    let mut game = game.start();
    for expected in [Some(0), Some(0), Some(2), Some(3), None, Some(5), Some(6)] {
        assert_eq!(ids(&game)[0], expected);
        say(&mut game, B, 1);
    }
}

#[test]
fn a_side_action_carries_the_clock_until_a_real_answer() {
    let mut game = turn_with_a_heckler();
    assert_eq!(carried(&game), None);
    say(&mut game, A, 0);
    assert_eq!((ids(&game)[0], carried(&game)), (Some(1), Some(BONUS)));
    say(&mut game, B, 1);
    assert_eq!((ids(&game)[0], carried(&game)), (Some(1), Some(BONUS)));
    say(&mut game, A, 1);
    assert_eq!((ids(&game)[0], carried(&game)), (Some(3), None));
}

#[test]
fn a_clock_carries_only_straight_into_the_same_question() {
    let game = toy!(|table| {
        let other = Number("number", 1);
        for (seat, question) in [(A, NUMBER), (A, other), (B, other), (A, other)] {
            table.ask(seat, question).await.unwrap();
        }
    });
    let mut game = game.start();
    say(&mut game, A, 0);
    assert_eq!(carried(&game), None);
    say(&mut game, A, 0);
    assert_eq!(game.ask(B).unwrap().carried_clock(), None);
    say(&mut game, B, 0);
    assert_eq!(carried(&game), None);
}

#[test]
fn mapped_questions_share_one_type_of_answer() {
    let game = toy!(|table| {
        loop {
            let asks = Asks::of(A, NUMBER.map(Ok)).and(B, Number("veto", 7).map(Err));
            match table.ask_any(asks).await.unwrap().1 {
                Ok(number) => table.log.push(number),
                Err(9) => break,
                Err(number) => table.log.push(-number),
            }
        }
    });
    let mut game = game.start();
    assert_eq!((game.waiting(), game.ask(B).unwrap().kind()), (seats([A, B]), "veto"));
    say(&mut game, B, 3);
    say(&mut game, A, 0);
    assert_eq!((game.view(None), carried(&game)), (vec![-3, 0], Some(BONUS)));
}

#[test]
fn nested_functions_return_values_and_pass_errors_outward() {
    async fn pair(table: &mut Table<Toy>) -> Result<(i64, i64), Left> {
        Ok((table.ask(A, NUMBER).await?, table.ask(B, NUMBER).await?))
    }
    async fn product(table: &mut Table<Toy>) -> Result<i64, Left> {
        let (a, b) = pair(table).await?;
        Ok(a * b)
    }
    let game = toy!(|table| {
        for _ in 0..2 {
            let noted = product(table).await.unwrap_or_else(|Left(seat)| -i64::from(seat));
            table.log.push(noted);
        }
    });
    let mut game = game.start();
    for (seat, number) in [(A, 3), (B, 4), (A, 5)] {
        say(&mut game, seat, number);
    }
    resign(&mut game, C);
    assert_eq!(game.state().log, [12, -2]);
}

#[test]
fn ask_within_ends_with_an_answer_or_with_its_timer() {
    let game = toy!(|table| {
        for _ in 0..2 {
            let first = table.ask_within(PAUSE, Asks::none().optional(A, NUMBER)).await.unwrap();
            table.log.push(first.map_or(-1, |(_, number)| number));
        }
        table.ask(B, NUMBER).await.unwrap();
    });
    let mut game = game.start();
    let timer = |game: &Match<Toy>| game.timer().map(|timer| (timer.id, timer.length));
    assert_eq!((timer(&game), game.waiting()), (Some((0, PAUSE)), Seats::NONE));
    say(&mut game, A, 6);
    assert_eq!(timer(&game), Some((1, PAUSE)));
    game.apply(Input::Timer).unwrap();
    assert_eq!((timer(&game), game.view(None)), (None, vec![6, -1]));
    assert_eq!(game.apply(Input::Answer(A, 6)), Err(Rejected::NotAsked));
}

#[test]
fn a_sleep_goes_on_across_a_departure_and_the_next_starts_afresh() {
    let game = toy!(|table| {
        for _ in 0..2 {
            while table.sleep(PAUSE).await.is_err() {}
        }
    });
    let mut game = game.start();
    assert_eq!(ids(&game), [None; 3]);
    resign(&mut game, C);
    assert_eq!(game.timer().unwrap().id, 0);
    game.apply(Input::Timer).unwrap();
    assert_eq!(game.timer().unwrap().id, 2);
    resign(&mut game, B);
    assert_eq!(game.timer(), None);
}

#[test]
fn a_sleep_of_another_length_after_a_departure_is_a_new_timer() {
    let game = toy!(|table| {
        table.sleep(PAUSE).await.unwrap_err();
        table.sleep(BONUS).await.unwrap();
    });
    let mut game = game.start();
    resign(&mut game, C);
    assert_eq!(game.timer().map(|timer| (timer.id, timer.length)), Some((1, BONUS)));
}
