//! A game's own tests, its invariants, and practice positions.

use rondel_engine::erased::erase;
use rondel_engine::{Practice, Seed, Terms};
use rondel_lua::rule_tests::run;
use serde_json::json;

use crate::{Played, load};

const GAME: &str = "game.takebacks = true -- held
    function game.setup() return { pot = 0, scores = per_seat(0), next_seat = 1, marks = {} } end
    game.invariants = { ['the pot is small'] = function(state) return state.pot < 50, 'it is ' .. state.pot end }
    function game.play(state)
      while true do
        local seat = state.next_seat
        local move = ask(seat, 'move', { 'roll', 'hold', { to_seat = 2 } })
        if move == 'hold' then return won_by(seat) end
        if move == 'roll' then state.pot = state.pot + dice(6) else state.next_seat = move.to_seat end
        emit('{seat} has {pot}', { seat = seat, pot = state.pot })
        sleep(1)
      end
    end";

/// Why a test of two seats with these fields fails.
fn failure(fields: &str) -> Option<String> {
    let tests = format!("return {{ {{ name = 'it', seats = 2, {fields} }} }}");
    match run(&load(GAME), "test.test.lua", &tests, |_| true) {
        Ok(mut verdicts) => verdicts.remove(0).failure,
        Err(error) => Some(error.cause),
    }
}

#[test]
fn a_test_plays_from_its_position_and_dice_with_seats_from_1() {
    let test = "position = { pot = 10, marks = { [5000] = true } }, dice = { 6 },
        steps = {
          { 2, 'roll', refused = true },
          { 1, 'fly', refused = 'not one of' },
          { 1, 'roll', expect = { state = { pot = 16, marks = { [5000] = true } }, events = { '{seat} has {pot}' } } },
          { 1, { to_seat = 2 }, expect = { waiting = { 2 }, state = { next_seat = 2, scores = { [2] = 0 } } } },
          { takeback = 1 },
          { expect = { kind = 'move', choices = { 'roll', 'hold', { to_seat = 2 } }, state = { held = false } } },
          { resign = 1 },
        },
        expect = { ranks = { 2, 1 } }";
    assert_eq!(failure(test), None);
}

#[test]
fn a_step_sets_the_next_dice_and_they_hold_across_a_takeback() {
    let test = "dice = { 1, 1 }, steps = {
          { 1, 'roll' },
          { dice = { 5, 6 } },
          { 1, 'roll', expect = { state = { pot = 6 } } },
          { 1, { to_seat = 2 } },
          { takeback = 1 },
          { 1, 'roll', expect = { state = { pot = 12 } } },
          { 1, 'roll', dice = { 3 } },
        },
        expect = { state = { pot = 15 } }";
    assert_eq!(failure(test), None);
    assert!(
        failure("steps = { { dice = { 7 } } }, expect = { kind = 'move' }")
            .unwrap()
            .contains("1 to 6, not 7")
    );
}

#[test]
fn a_failure_names_its_step_and_field() {
    for (fields, expected) in [
        ("expect = { state = { scores = { 0, 3 } } }", "at the end: state.scores[2] is 0, not 3"),
        ("expect = { state = { next_seat = 2 } }", "at the end: state.next_seat is 1, not 2"),
        ("expect = { ranks = { 1, 2 } }", "at the end: ranks is nil, not [1,2]"),
        (
            "steps = { { 1, 'roll' }, { 1, 'roll', refused = true } }",
            "step 2: seat 1's \"roll\" is accepted",
        ),
        (
            "steps = { { 2, 'roll' } }, expect = { waiting = {} }",
            "step 1: seat 2's \"roll\" is refused: the match is waiting for seats [1]",
        ),
        ("steps = { { 1, 'fly', refused = 'wings' } }", "step 1: seat 1's \"fly\" is refused with"),
        ("steps = { { 0, 'roll', refused = true } }", "step 1: there is no seat 0"),
        (
            "steps = { { 1, 'roll', expect = { events = { { seat = 2 } } } } }",
            "step 1: no event fits {\"seat\":2}",
        ),
        (
            "position = { pot = 49 }, steps = { { 1, 'roll', refused = true } }",
            "step 1: the invariant \"the pot is small\" (it is 5",
        ),
        ("steps = { { 1, 'roll' } }", "test \"it\": it needs an `expect`"),
        ("expect = { state = { pott = false } }", "at the end: the game has no field `pott`"),
        ("stepz = {}, expect = { waiting = { 1 } }", "test \"it\": stepz: unknown field"),
        ("expect = { stat = {} }", "test \"it\": expect: it has no field `stat`"),
        ("steps = { { 1, 'roll', refuse = true } }", "test \"it\": steps[1].refuse: unknown field"),
    ] {
        let found = failure(fields).unwrap();
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_practice_match_starts_from_a_position_that_fits() {
    let start = |position| {
        let terms = Terms::new(2, Seed::from_number(1)).practice(Practice::new(position, []));
        erase(load(GAME)).start(terms).map(Played)
    };
    let game = start(json!({"pot": 7, "next_seat": 1})).unwrap();
    assert_eq!((&game.view()["pot"], game.waiting()), (&json!(7), vec![1]));
    for (position, cause) in [
        (json!({"pots": 7}), "position: the game has no field `pots`"),
        (json!({"pot": "7"}), "position: `pot` is a number, not a string"),
        (
            json!({"pot": 70}),
            "position: the invariant \"the pot is small\" (it is 70) does not hold",
        ),
    ] {
        assert_eq!(start(position).err().unwrap().to_string(), cause);
    }
}
