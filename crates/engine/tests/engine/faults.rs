//! Broken rules fail their own match, by entry, and nothing else.

use std::sync::Arc;

use rondel_engine::erased::{AnyMatch, erase};
use rondel_engine::*;
use serde_json::json;

use crate::bids::{Bids, Flaw, bid};
use crate::toy::{NUMBER, PAUSE, Toy, say, toy};
use crate::{A, B, C, assert_says};

const BID: &str = r#"{"type":"bid","amount":1}"#;

fn erased(flaw: Flaw) -> Result<Box<dyn AnyMatch>, Rejected> {
    erase(Bids::with(flaw)).start(Terms::new(2, Seed::from_number(1)))
}

fn panics_in(place: &'static str) -> Box<dyn AnyMatch> {
    erased(Flaw::PanicsIn(place)).unwrap()
}

/// The flow must break as the match starts.
#[track_caller]
fn assert_breaks(game: Toy, words: &str) {
    let started = game.try_start();
    assert!(matches!(&started, Err(Rejected::Failed(fault)) if fault.entry == 0));
    assert_says(started, words);
}

#[test]
fn a_panic_in_play_fails_that_match_for_good_and_no_other() {
    let rules = Arc::new(toy!(|table| {
        while let Ok(number) = table.ask(A, NUMBER).await {
            assert!(number != 9, "nine is {}", "unlucky");
        }
    }));
    let start = || Match::start(rules.clone(), Terms::new(2, Seed::from_number(1))).unwrap();
    let (mut game, mut other) = (start(), start());
    say(&mut game, A, 1);
    let Err(Rejected::Failed(fault)) = game.apply(Input::Answer(A, 9)) else { panic!() };
    assert_eq!((fault.entry, fault.cause.as_str()), (2, "the rules panicked: nine is unlucky"));

    assert_eq!(game.fault(), Some(&fault));
    assert_eq!(game.apply(Input::Answer(A, 1)), Err(fault.clone().into()));
    assert_eq!(game.duplicate().err().as_ref(), Some(&fault));
    assert_eq!(game.fork(A, Seed::from_number(1)).err(), Some(fault));
    assert_eq!((game.seq(), game.waiting(), game.outcome()), (1, Seats::NONE, None));
    say(&mut other, A, 1);
}

#[test]
fn panics_while_an_input_is_played_name_its_entry() {
    assert_says(erased(Flaw::PanicsIn("set_up")), "entry 0: the rules panicked: boom in set_up");
    let answered = panics_in("parse").apply(Input::Answer(A, BID));
    assert_says(answered, "entry 1: the rules panicked: boom in parse");
    let left = panics_in("leave").apply(Input::Leave(A));
    assert_says(left, "entry 1: the rules panicked: boom in leave");
    let mut game = panics_in("play");
    game.apply(Input::Answer(A, BID)).unwrap();
    assert_says(game.apply(Input::Answer(B, BID)), "entry 2: the rules panicked: boom in play");
}

#[test]
fn panics_while_a_match_is_looked_at_are_faults() {
    assert_says(panics_in("view").view(None), "boom in view");
    assert_says(panics_in("view's JSON").view(None), "boom in writing");
    assert_says(panics_in("event").events(None), "boom in writing");
    assert_says(panics_in("fingerprint").fingerprint(), "boom in fingerprint");
    assert_says(panics_in("default").default_command(A), "boom in default");
    for place in ["choices", "default", "forms"] {
        assert_says(panics_in(place).prompt(A), &format!("boom in {place}"));
    }
}

#[test]
fn a_failed_erased_match_answers_every_call_without_a_panic() {
    let mut game = panics_in("leave");
    let Err(Rejected::Failed(fault)) = game.apply(Input::Leave(A)) else { panic!() };
    assert_eq!((game.seq(), game.standing(), game.waiting()), (0, Seats::NONE, Seats::NONE));
    assert_eq!((game.timer(), game.outcome(), game.ask(B)), (None, None, None));
    let errors = [
        game.view(None).err(),
        game.events(None).err(),
        game.prompt(B).err(),
        game.fingerprint().err(),
        game.default_command(B).err(),
        game.replay(Input::Answer(B, "no command"), 0).err(),
    ];
    assert_eq!(errors.to_vec(), vec![Some(fault); 6]);
    assert_says(game.bot_command("random", B), "boom in leave");
}

#[test]
fn a_bad_bot_or_fork_leaves_the_match_sound() {
    for (flaw, words) in [(Flaw::PanicsIn("bot"), "boom in bot"), (Flaw::RudeBot, "is refused")] {
        let mut game = erased(flaw).unwrap();
        assert_says(game.bot_command("keen", A), words);
        assert_eq!(game.apply(Input::Answer(A, BID)), Ok(1));
    }
    let mut game = Bids::with(Flaw::PanicsIn("redraw")).start(1, None);
    assert_says(game.fork(A, Seed::from_number(2)), "boom in redraw");
    assert_eq!(game.apply(Input::Answer(A, bid(1))), Ok(1));
}

#[test]
fn a_panic_in_reading_what_a_user_sent_is_a_refusal() {
    let rules = erase(Bids::default());
    let command = |amount| json!({"type": "bid", "amount": amount}).to_string();
    for (number, words) in [(666, "boom in reading"), (667, "boom in writing")] {
        assert_says(rules.canonical(&command(number)), words);
        assert_says(rules.full_options(&json!({"rounds": number})), words);
    }
    let terms = Terms::new(2, Seed::from_number(1));
    assert_says(rules.clone().start(terms.clone().options(json!({"rounds": 666}))), "boom");
    let mut game = rules.start(terms).unwrap();
    assert!(matches!(game.apply(Input::Answer(A, &command(666))), Err(Rejected::Refused(_))));
    assert_eq!(game.apply(Input::Answer(A, BID)), Ok(1));
}

#[test]
fn awaiting_a_foreign_future_is_a_fault() {
    let words = "awaited something other than the table";
    assert_breaks(toy!(|table| { std::future::pending::<()>().await }), words);
    let later = toy!(|table| {
        std::future::ready(table.sleep(PAUSE).await).await.unwrap();
        std::future::pending::<()>().await;
    });
    assert_says(later.start().apply(Input::Timer), words);
}

#[test]
fn a_wait_that_nobody_must_answer_is_a_fault() {
    let words = "needs a timer or an ask that is not optional";
    let optional = toy!(|table| { table.ask_any(Asks::none().optional(A, NUMBER)).await.unwrap() });
    assert_breaks(optional, words);
    let nobody = toy!(|table| { table.ask_any(Asks::of(Seats::NONE, NUMBER)).await.unwrap() });
    assert_breaks(nobody, words);
    let for_ever = toy!(|table| { while table.ask_all(Seats::NONE, NUMBER).await.is_ok() {} });
    assert_breaks(for_ever, "asked nobody 10000 times in a row");
}

#[test]
fn asking_a_seat_that_is_out_or_twice_is_a_fault() {
    let absent = toy!(|table| { table.ask(Seat::new(3), NUMBER).await.unwrap() });
    assert_breaks(absent, "seats {3} were asked but are not in the match");
    let twice = toy!(|table| { table.ask_any(Asks::of(A, NUMBER).and(A, NUMBER)).await.unwrap() });
    assert_breaks(twice, "seats {0} are asked two questions at once");
    let stubborn = toy!(|table| { while table.ask(C, NUMBER).await.is_err() {} });
    assert_says(stubborn.start().apply(Input::Leave(C)), "seats {2} were asked but are not");
}

#[test]
fn a_panic_with_no_text_is_contained_too() {
    assert_breaks(
        toy!(|table| { (table.most > 0).then(|| std::panic::panic_any(7)) }),
        "no message",
    );
}
