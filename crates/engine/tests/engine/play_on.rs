//! Matches that start from a position of another.

use std::sync::Arc;

use rondel_engine::*;
use serde_json::{Value, json};

use crate::bids::{Bids, Command, Options, bid};
use crate::{A, B, C, assert_says, everything, ids};

const OLD: u64 = 1;
const NEW: u64 = 2;

/// A round of bids with its cheer, a resignation, and one sealed bid of the next round.
fn inputs() -> Vec<Input<Command>> {
    let bids = [A, B, C].map(|seat| Input::Answer(seat, bid(1)));
    [&bids[..], &[Input::Timer, Input::Leave(C), Input::Answer(A, bid(2))]].concat()
}

fn terms_after(inputs: &[Input<Command>]) -> Terms<Options> {
    let inputs = inputs.iter().map(|input| input.map(|command| json!(command)));
    Terms::new(3, Seed::from_number(OLD)).play_on((6, inputs), Seed::from_number(NEW), None)
}

#[test]
fn it_opens_at_the_position_with_new_dice_no_events_and_no_sealed_answer() {
    let mut first = Bids::default().start(OLD, None);
    inputs().into_iter().for_each(|input| _ = first.apply(input).unwrap());
    for no_checkpoints in [false, true] {
        let rules = Arc::new(Bids { no_checkpoints, ..Bids::default() });
        let mut game = Match::start(rules, terms_after(&inputs())).unwrap();
        assert_eq!([game.view(Some(A)), game.view(Some(B))], [A, B].map(|it| first.view(Some(it))));
        assert_eq!((game.seq(), game.all_events().count()), (0, 0));
        assert_eq!(ids(&game), [Some(0), Some(0), None]);
        assert_eq!(everything(&game.duplicate().unwrap()), everything(&game));

        let mut dice = Dice::new(Seed::from_number(NEW));
        let expected = [A, B].map(|seat| game.state().scores[seat] + 1 + dice.roll(6));
        game.apply(Input::Answer(A, bid(1))).unwrap();
        assert_eq!(game.apply(Input::Answer(B, bid(1))), Ok(2));
        assert_eq!([A, B].map(|seat| game.state().scores[seat]), expected);
        assert_eq!(everything(&game.duplicate().unwrap()), everything(&game));
    }
}

#[test]
fn what_a_seat_has_seen_is_not_offered_for_a_redraw() {
    let terms = Terms::<Value>::new(3, Seed::from_number(OLD));
    let game = erased::erase(Bids::default()).start(terms).unwrap();
    assert_eq!(game.unseen_redraw(Seed::from_number(NEW)), None);
}

#[test]
fn a_prologue_that_does_not_fit_is_refused() {
    let start = |inputs: &[_]| Match::start(Arc::new(Bids::default()), terms_after(inputs));
    assert_says(start(&[Input::Leave(A), Input::Timer]), "prologue: input 2 is refused");
    assert_says(start(&[Input::Leave(A), Input::Leave(B)]), "the match is over at its end");
    let odd = json!({"prologue": {"entry": 1, "parts": [{"seed": "", "inputs": [[0]]}]}});
    assert_says(serde_json::from_value::<Practice>(odd), "an input is [SEAT, COMMAND]");
}
