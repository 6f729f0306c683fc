use std::time::Duration;

use rondel_engine::{Input, Seat};
use serde_json::json;

use crate::{Played, assert_starts, failure_of, playing};

#[test]
fn a_listed_choice_comes_back_as_the_very_same_value() {
    let mut game = Played::start(
        &playing(
            "local card = { rank = 3 }
             state.same = ask(2, 'pick', { 'pass', 7, card }) == card",
        ),
        2,
    );
    assert_eq!(game.choices(1), json!(["pass", 7, {"rank": 3}]));
    for stray in [json!("Pass"), json!(null), json!({"rank": 3, "more": 1}), json!([7])] {
        assert_eq!(game.refusal(1, stray), "that is not one of the choices");
    }
    game.send(1, json!({"rank": 3}));
    assert_eq!(game.view(), json!({"same": true}));
}

#[test]
fn seats_count_from_one_in_lua_and_from_zero_on_the_wire() {
    let body = "game.questions = { rob = function(_, seat) return { { victim_seat = seat + 1, gold = 2 } } end }"
        .to_owned()
        + &playing(
            "local order = ask(1, 'rob')
             state.number, state.seat, state.seats = order.victim_seat, 2, { 1, 2 }
             emit('{seat} robs', { seat = 1 })
             emit_to(2, { type = 'robbed', by_seat = 1 })",
        );
    let mut game = Played::start(&body, 2);
    assert_eq!(game.choices(0), json!([{"victim_seat": 1, "gold": 2}]));
    game.send(0, json!({"victim_seat": 1, "gold": 2}));
    assert_eq!(game.view(), json!({"number": 2, "seat": 1, "seats": [0, 1]}));
    let public = json!({"text": "{seat} robs", "seat": 0});
    assert_eq!(game.events(None), json!([public]));
    assert_eq!(game.events(Some(1)), json!([public, {"type": "robbed", "by_seat": 0}]));
}

const OFFERS: &str = "
game.questions = { offer = {
  choices = function() return { 'pass', 'cheat', 'stop' } end,
  default = function() return 'stop' end,
  forms = function(_, _, most) return { { gold = between(1, most), cards = some_of { 'a', 'a', 'b' } } } end,
  check = function(_, _, command)
    if command == 'cheat' then return false, 'no cheating' end
    return type(command) == 'string' or command.gold > #command.cards
  end,
} }
function game.play(state) state.got = ask(1, 'offer', 5) return drawn() end";

#[test]
fn a_check_narrows_choices_and_forms_and_sees_nothing_else() {
    let mut game = Played::start(OFFERS, 1);
    let prompt = game.0.prompt(Seat::new(0)).unwrap().unwrap();
    assert_eq!(
        (prompt.choices.get(), prompt.default.unwrap().get()),
        (r#"["pass","stop"]"#, r#""stop""#)
    );
    assert_eq!(
        prompt.forms.get().parse::<serde_json::Value>().unwrap(),
        json!([{"command": {"cards": [], "gold": 1}, "fields": [
            {"kind": "integer", "path": "gold", "min": 1, "max": 5},
            {"kind": "subset", "path": "cards", "of": ["a", "a", "b"]},
        ]}])
    );
    for (command, reason) in [
        (json!("cheat"), "no cheating"),
        (json!({"gold": 1, "cards": ["a"]}), "the rules do not allow that"),
        (json!({"gold": 6, "cards": []}), "gold must be a whole number from 1 to 5"),
        (json!({"gold": "2", "cards": []}), "gold must be a whole number from 1 to 5"),
        (
            json!({"gold": 5, "cards": ["b", "b"]}),
            r#"cards must be a list of some of ["a","a","b"]"#,
        ),
        (json!({"gold": 5}), "that is not one of the choices"),
        (json!({"gold": 5, "cards": [], "more": 1}), "that is not one of the choices"),
        (json!(5), "that is not one of the choices"),
    ] {
        assert_eq!(game.refusal(0, command), reason);
    }
    game.send(0, json!({"gold": 3, "cards": ["a", "a"]}));
    assert_eq!(game.view()["got"], json!({"gold": 3, "cards": ["a", "a"]}));
}

#[test]
fn a_question_with_no_way_out_fails_at_its_own_line() {
    for (question, fault) in [
        ("function() return {} end", "has no choices for seat 1"),
        (
            "{ choices = function() return { 1 } end, default = function() return 2 end }",
            "has a default that is refused",
        ),
    ] {
        let body = format!("game.questions = {{ q = {question} }}\n{}", playing("ask(1, 'q')"));
        let cause = Played::start(&body, 1).0.prompt(Seat::new(0)).unwrap_err().cause;
        assert_starts(&cause, &format!("test.lua:2: the question \"q\" {fault}"));
    }
}

#[test]
fn sealed_answers_outlast_a_resignation_and_the_leaver_gets_the_default() {
    let body = "function game.play(state)
        state.bids = ask_all(standing(), 'bid', { 1, 2, 3 })
        return ranked_by(state.bids)
      end";
    let mut game = Played::start(body, 3);
    game.send(0, json!(2));
    game.resign(1);
    assert_eq!((game.waiting(), game.view()), (vec![2], json!([])));
    game.send(2, json!(3));
    assert_eq!(game.view(), json!({"bids": [2, 1, 3]}));
    assert_eq!(game.ranks(), [2, 3, 1]);
}

#[test]
fn a_resignation_needs_no_code() {
    let body = "game.questions = { q = function(_, seat) return { seat * 10, 0 } end }".to_owned()
        + &playing("for seat = 1, 4 do state[seat] = ask(seat, 'q') end");
    let mut game = Played::start(&body, 4);
    game.resign(1);
    assert_eq!(game.0.ask(Seat::new(0)).unwrap().id, 0, "another seat's ask goes on");
    game.resign(0);
    assert_eq!((game.waiting(), game.view()), (vec![2], json!([10, 20])));
    game.resign(3);
    assert_eq!(game.ranks(), [3, 4, 1, 2]);
}

#[test]
fn leave_can_clear_up_or_end_the_match() {
    let body = "function game.leave(state, seat)
        state.gone = #standing()
        if seat == 1 then return all_ranked_by { 0, 5, 0, 5 } end
      end\n"
        .to_owned()
        + &playing("ask(3, 'q', { 1 })");
    let mut game = Played::start(&body, 4);
    game.resign(1);
    assert_eq!((game.waiting(), game.view()), (vec![2], json!({"gone": 3})));
    game.resign(0);
    assert_eq!(game.ranks(), [3, 1, 3, 1]);
}

#[test]
fn ask_any_takes_the_first_answer_or_runs_out() {
    let body = playing(
        "local asks = { { 1, 'move', { 'go' } }, { { 2, 3 }, 'chip', { 'in' }, optional = true } }
         state.first = { ask_any(asks) }
         state.timed_out = ask_any({ asks[2] }, 1.5) == nil
         state.absent = { ask_any(asks) }
         sleep(2)
         eliminate(2)",
    );
    let mut game = Played::start(&body, 3);
    assert_eq!(game.waiting(), [0]);
    game.send(2, json!("in"));
    assert_eq!(game.0.timer().unwrap().length, Duration::from_millis(1500));
    game.0.apply(Input::Timer).unwrap();
    game.resign(0);
    assert_eq!(game.view(), json!({"first": [3, "in"], "timed_out": true, "absent": [1, "go"]}));
    game.0.apply(Input::Timer).unwrap();
    assert_eq!(game.ranks(), [3, 2, 1]);
}

#[test]
fn a_move_can_be_taken_back_unless_it_revealed_something() {
    let body = "game.takebacks = true\n".to_owned()
        + &playing(
            "while true do state.it = ask(1, 'q', { 1, 2 }) if state.it == 2 then reveal() end end",
        );
    let (mut game, takeback) = (Played::start(&body, 1), Input::Takeback(Seat::new(0)));
    game.send(0, json!(1));
    game.0.apply(takeback.clone()).unwrap();
    assert_eq!(game.view(), json!([]));
    game.send(0, json!(2));
    assert!(game.0.apply(takeback).is_err());
}

#[test]
fn a_misused_call_names_its_line_and_its_mistake() {
    for (statement, message) in [
        ("ask(0, 'q', { 1 })", "ask takes a seat from 1 to 2, not 0"),
        ("ask(1, { 1 })", "an ask's kind is a string, not table"),
        ("ask(1, 'q')", "give the ask \"q\" a list of choices"),
        ("ask(1, 'q', {})", "the ask \"q\" has no choices"),
        ("ask(1, 'q', { a = 1 })", "choices must be a list with no gaps"),
        ("ask(1, 'q', { 1, { f = print } })", "choices[2].f is a function, which cannot be sent"),
        ("ask_any { { 1, 'a', { 1 } }, { 1, 'b', { 1 } } }", "ask_any asks seat 1 twice"),
        (
            "ask_any { { 1, 'a', { 1 }, optional = true } }",
            "ask_any needs an ask that is not optional",
        ),
        ("sleep(0)", "a wait lasts from 0.001 to 86400 seconds, not 0"),
        ("dice(0)", "dice takes a whole number from 1 to"),
        ("emit { n = 0 / 0 }", "event.n is not a finite number"),
        ("local t = {} t[1] = t emit(t)", "event contains itself"),
        ("ranked_by { 1 }", "ranked_by has no number for seat 2"),
        ("parts.grid({}, { titel = 'x' })", "parts.grid has no setting titel"),
        ("do return 1 end", "`play` must return what won_by, ranked_by or drawn gives"),
    ] {
        assert_starts(&failure_of(statement), &format!("test.lua:2: {message}"));
    }
}

#[test]
fn a_traceback_has_the_scripts_own_calls() {
    let cause = failure_of("local function inner(t)\nreturn t.x.y\nend\ninner({})");
    let lines: Vec<_> = cause.lines().collect();
    assert_eq!(
        lines[..2],
        ["test.lua:3: attempt to index a nil value (field 'x')", "stack traceback:"]
    );
    assert_eq!(lines[2], "  test.lua:3: in local 'inner'");
    assert_starts(lines[3], "  test.lua:5: in ");
    assert_eq!(lines.len(), 4);
}

#[test]
fn a_compulsory_and_an_optional_ask_are_shown_as_one_and_share_a_clock() {
    let body = playing(
        "repeat
          state.last = { ask_any { { 1, 'act', { 'done' } }, { { 1, 2 }, 'offer', { 'x' }, optional = true } } }
        until state.last[3] == 'act'",
    );
    let mut game = Played::start(&body, 2);
    let prompt = game.0.prompt(Seat::new(0)).unwrap().unwrap();
    assert_eq!((prompt.kind.as_str(), prompt.head.optional), ("act", false));
    assert_eq!((game.choices(0), game.choices(1)), (json!(["done", "x"]), json!(["x"])));
    game.send(1, json!("x"));
    assert_eq!(game.0.ask(Seat::new(0)).unwrap().id, 0);
    game.send(0, json!("x"));
    assert_eq!(game.view()["last"], json!([1, "x", "offer"]));
    let head = game.0.ask(Seat::new(0)).unwrap();
    assert_eq!((head.id, head.carried_clock), (2, Some(std::time::Duration::ZERO)));
    game.send(0, json!("done"));
    assert_eq!(game.ranks(), [1, 1]);
}

#[test]
fn a_prompt_is_sent_the_values_of_its_blanks_and_no_others() {
    let body = format!(
        "game.translations = {{ en = {{ bid = 'Beat {{least}}' }}, zh = {{ bid = '{{seat}}', pay = '{{n}}' }} }}
         game.questions = {{ bid = function() return {{ 1 }} end }}\n{}",
        playing("ask(1, 'bid', { least = 8 }, { least = 3, seat = 2, secret = 9 }) ask(1, 'pay', { 1 }, { n = 4 })")
    );
    let mut game = Played::start(&body, 2);
    let values = |game: &Played| game.0.prompt(Seat::new(0)).unwrap().unwrap().values;
    assert_eq!(values(&game), Some(json!({"least": 3, "seat": 1})));
    game.send(0, json!(1));
    assert_eq!(values(&game), Some(json!({"n": 4})));
}

#[test]
fn a_question_of_forms_alone_lists_a_default_and_its_refusal_keeps_its_blanks() {
    let body = format!(
        "game.questions = {{ pass = {{
           forms = function() return {{ {{ cards = some_of(range(1, 13)) }} }} end,
           check = function(_, _, it) return #it.cards == 3, 'pass {{n}} to {{seat}}', {{ n = 3, seat = 2, more = 1 }} end,
         }} }}\n{}",
        playing("ask(1, 'pass') eliminate(2) state.absent = #ask(2, 'pass').cards")
    );
    let mut game = Played::start(&body, 3);
    assert_eq!(game.choices(0)[0]["cards"].as_array().unwrap().len(), 3);
    let Err(rondel_engine::Rejected::Refused(refusal)) = game.try_send(0, json!({"cards": [1]}))
    else {
        panic!()
    };
    assert_eq!(refusal.to_string(), "pass 3 to player 2");
    assert_eq!(json!(refusal.params()), json!({"text": "pass {n} to {seat}", "n": 3, "seat": 1}));
    game.send(0, json!({"cards": [1, 2, 9]}));
    assert_eq!(game.view()["absent"], 3);
}
