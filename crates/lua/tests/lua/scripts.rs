//! Scripts: their order, their waits, who controls them, and how they fail.

use rondel_engine::{Input, Seat};
use serde_json::{Value, json};

use crate::{Played, assert_starts, failure_of, playing};

const SAYING: &str = "state.said = {} local function say(it) state.said[#state.said + 1] = it end";

/// What these statements of `play` have passed to `say`.
fn said(statements: &str) -> Value {
    Played::start(&playing(&format!("{SAYING} {statements}")), 2).view()["said"].take()
}

#[test]
fn whatever_a_call_readies_has_run_when_it_returns_oldest_first() {
    let story = "for name, ticks in pairs { a = 2, b = 1, c = 2 } do
          spawn(function(it) say(it .. '0') wait_ticks(ticks) say(it .. '1') end, name)
        end
        say('t') tick() say('t') tick() say('end')";
    assert_eq!(said(story), json!(["a0", "b0", "c0", "t", "b1", "t", "a1", "c1", "end"]));
}

#[test]
fn an_event_reaches_only_who_waits_for_it_and_a_message_is_kept() {
    let story = "announce('dawn', 'early')
        local id = spawn(function() say(wait_for('dawn')) say(wait_message()) say(wait_message()) end)
        say(send(id, 'one')) send(id, 'two') announce('dusk', 'other') announce('dawn', 'sun')
        say(send(id, 'late')) say(is_alive(id))";
    assert_eq!(said(story), json!([true, "sun", "one", "two", false, false]));
    let first_of_several = "local id = spawn(function()
          for _ = 1, 3 do say { wait_any { ticks = 2, events = { 'a', 'b' }, message = true } } end
        end)
        tick() announce('b', 7) tick() send(id, 'hi') tick() say('-') tick()";
    assert_eq!(
        said(first_of_several),
        json!([["event", 7, "b"], ["message", "hi"], "-", ["ticks"]])
    );
    let flood = "local id, taken = spawn(wait_ticks, 1), 0
        while send(id, 1) do taken = taken + 1 end say(taken)";
    assert_eq!(said(flood), json!([1024]));
}

#[test]
fn a_paused_script_and_its_children_lose_no_time_and_no_message_but_miss_events() {
    let story = "local id = spawn_for('ann', function()
          spawn(function() wait_ticks(2) say('child') end)
          say(wait_for('bell')) say(wait_message())
        end)
        tick() pause_all('ann') tick() tick() announce('bell', 'missed') send(id, 'kept')
        resume(id) say('-') tick() announce('bell', 'heard')";
    assert_eq!(said(story), json!(["-", "child", "heard", "kept"]));
    let itself = "local id id = spawn(function() wait_ticks(1) pause(id) say('on') wait_ticks(0) say('after') end)
        tick() say('-') resume(id)";
    assert_eq!(said(itself), json!(["on", "-", "after"]));
}

#[test]
fn cancelling_takes_children_along_and_leaves_other_owners_alone() {
    let story = "local function ticker(name) while true do wait_ticks(1) say(name) end end
        spawn_for(1, function() spawn(ticker, 'child') spawn_for(2, ticker, 'free') ticker('own') end)
        tick() cancel_all(1) tick()
        spawn_for('self', function() cancel_all('self') say('never') end)";
    assert_eq!(said(story), json!(["own", "child", "free", "free"]));
}

#[test]
fn a_parent_awaits_a_result_an_error_or_a_cancellation() {
    let story = "spawn(function()
          local sum = spawn(function(a, b) wait_ticks(1) return a + b, 'sum' end, 1, 2)
          local broken = spawn(error, 'boom', 0)
          local idle = spawn(wait_for, 'never')
          say { await(sum) } say { await(broken) } cancel(idle) say { await(idle) }
          say { pcall(await, sum) }
        end)
        tick()";
    let expected = json!([
        [true, 3, "sum"],
        [false, "boom"],
        [false, "cancelled"],
        [false, "await takes a child of this script, once"]
    ]);
    assert_eq!(said(story), expected);
}

#[test]
fn an_error_that_nobody_awaits_fails_the_match_at_its_own_line() {
    for (statements, message) in [
        (
            "spawn(function() wait_ticks(1)\nlocal _ = state.a.b end)\ntick()",
            "test.lua:3: attempt to index",
        ),
        (
            "spawn(function() spawn(function()\nerror('lost') end) wait_ticks(1) end)\ntick()",
            "test.lua:3: lost",
        ),
        ("spawn(function() while true do wait_ticks(0) end end)", "test.lua:2: a step took more"),
        ("spawn(function() start_over() end)", "test.lua:2: a step took more"),
        (
            "spawn(function() await(spawn(function() while true do end end)) end)",
            "test.lua:2: a step took more",
        ),
        ("wait_ticks(1)", "test.lua:2: only a script can call wait_ticks"),
        ("spawn(checkpoint)", "test.lua:2: only `play` can take a checkpoint"),
        ("cancel(nil)", "test.lua:2: cancel takes the number that spawn gave, not nil"),
    ] {
        assert_starts(&failure_of(statements), message);
    }
    let body = format!("function game.view() tick() end\n{}", playing("sleep(1)"));
    assert!(Played::start(&body, 1).0.view(None).unwrap_err().cause.contains("can call tick"));
}

#[test]
fn a_script_asks_and_is_cancelled_in_mid_ask_when_its_seat_leaves() {
    let body = format!(
        "function game.leave(state, seat) cancel_all(seat) spawn(function() state.farewell = seat end) end\n{}",
        playing(
            "for seat = 1, 2 do
               spawn_for(seat, function() state['got' .. seat] = ask(seat, 'toll', { 'pay', 'run' }) end)
             end
             ask(3, 'last', { 1 })"
        )
    );
    let mut game = Played::start(&body, 3);
    game.send(0, json!("run"));
    assert_eq!(
        game.0.scripts().unwrap()[0].to_string(),
        "#2 unnamed (owner 2) waits for an answer"
    );
    game.resign(1);
    assert_eq!((game.view(), game.waiting()), (json!({"got1": "run", "farewell": 2}), vec![2]));
}

#[test]
fn a_takeback_puts_scripts_back_too() {
    let body = format!(
        "game.takebacks = true\n{}",
        playing(
            "spawn(function() for step = 1, 9 do state.step = step wait_ticks(1) end end)
             while true do ask(1, 'go', { 1 }) tick() end"
        )
    );
    let mut game = Played::start(&body, 1);
    (0..3).for_each(|_| game.send(0, json!(1)));
    game.0.apply(Input::Takeback(Seat::new(0))).unwrap();
    assert_eq!(game.view()["step"], 3);
    game.send(0, json!(1));
    assert_eq!(game.view()["step"], 4);
}

#[test]
fn ten_thousand_scripts_fit_once_the_memory_is_raised() {
    let crowd = "local function count(state) wait_ticks(1) state.count = state.count + 1 start_over(state) end
        game.scripts = { count = count }
        function game.setup()
          local state = { count = 0 } for _ = 1, 10000 do spawn(count, state) end return state
        end
        function game.play() while true do checkpoint() ask(1, 'go', { 1 }) tick() end end";
    let refused = Played::try_start(crowd, 1).err().unwrap().to_string();
    assert!(refused.contains("raise the game's `memory`"), "{refused}");
    let mut game = Played::start(&format!("game.memory = 32 {crowd}"), 1);
    (0..2).for_each(|_| game.send(0, json!(1)));
    assert_eq!(game.view()["count"], 20_000);
}

#[test]
fn a_global_that_a_file_assigns_is_its_own_and_starts_as_nil() {
    assert_eq!(
        said("tick = (tick or 0) + 1 function send() return tick end say(send())"),
        json!([1])
    );
}

#[test]
fn a_script_that_starts_over_can_await_a_child_that_it_passes_on() {
    let story = "spawn(function(child)
          if child then say { await(child) } return end
          child = spawn(function() return 7 end) wait_ticks(1) start_over(child)
        end)
        tick()";
    assert_eq!(said(story), json!([[true, 7]]));
}

#[test]
fn a_wait_that_was_cut_short_leaves_nothing_behind() {
    let story = "spawn(function() for n = 1, 60000 do wait_any { ticks = 1000 + n, events = { 'e', n } } end say('done') end)
        for _ = 1, 60000 do announce('e') end";
    assert_eq!(said(story), json!(["done"]));
}
