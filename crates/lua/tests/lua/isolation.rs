use serde_json::json;

use crate::{Played, assert_starts, playing};

/// Its view and its question change all that they can reach.
const MEDDLING: &str = "
local count, shared = 0, { 0 }
local function meddle(state, about)
  count, shared[1], Global, math.extra = count + 1, shared[1] + 1, (Global or 0) + 1, (math.extra or 0) + 1
  state.list[1] = state.list[1] + 1
  if about then about.n = about.n + 1 end
  return { count, shared[1], Global, math.extra, state.list[1], about and about.n }
end
function game.setup() return { list = { 0 } } end
function game.view(state) return { seen = meddle(state), last = state.last } end
game.questions = { q = {
  choices = function(state, _, about) return { meddle(state, about) } end,
  forms = function() return { between(1, 9) } end,
  check = function(state, _, command, about) meddle(state, about) return command ~= 9 end,
} }
function game.play(state)
  local about = { n = 0 }
  ask(1, 'q', about)
  state.last = { count, shared[1], Global or 0, math.extra or 0, state.list[1], about.n }
  return drawn()
end";

#[test]
fn views_and_questions_change_nothing() {
    let mut game = Played::start(MEDDLING, 1);
    let before = game.0.fingerprint().unwrap();
    for _ in 0..3 {
        assert_eq!(game.view(), json!({"seen": [1, 1, 1, 1, 1]}));
        assert_eq!(game.choices(0), json!([[1, 1, 1, 1, 1, 1]]));
        game.refusal(0, json!(9));
    }
    assert_eq!(game.0.fingerprint().unwrap(), before);
    game.send(0, json!(3));
    assert_eq!(game.view()["last"], json!([0, 0, 0, 0, 0, 0]));
}

#[test]
fn a_view_cannot_reach_the_match() {
    for (call, message) in [
        ("dice(6)", "only `setup`, `play`, `leave`, `redraw` and bots have luck"),
        ("math.random(6)", "only `setup`, `play`, `leave`, `redraw` and bots have luck"),
        ("emit('x')", "only `setup`, `play` and `leave` can emit"),
        ("eliminate(1)", "only `setup`, `play` and `leave` can eliminate"),
        ("ask(1, 'q', { 1 })", "only `play` can ask or sleep"),
        ("getmetatable('').__index.rep = nil", "attempt to index a nil value"),
        ("getmetatable(math).__index.pi = 3", "attempt to index a nil value"),
        ("setmetatable(_G, nil)", "cannot change a protected metatable"),
    ] {
        let body = format!("function game.view() {call} end\n{}", playing("sleep(1)"));
        let cause = Played::start(&body, 2).0.view(None).unwrap_err().cause;
        assert_starts(&cause, &format!("test.lua:2: {message}"));
    }
}

#[test]
fn the_fingerprint_follows_the_state_and_not_its_history() {
    let print = |statements| Played::start(&playing(statements), 1).0.fingerprint().unwrap();
    let plain = print("state.a, state.b = { 1, 2 }, 'x'");
    let roundabout = "for n = 1, 99 do state['k' .. n] = n end state.b = 'x'
        state.a = { [2] = 2, [1] = 1 } for n = 1, 99 do state['k' .. n] = nil end";
    assert_eq!(plain, print(roundabout));
    for other in [
        "state.a, state.b = { 2, 1 }, 'x'",
        "state.a, state.b = { 1, 2 }, 'y'",
        "state.a, state.b = { 1, 2.0 }, 'x'",
        "state.b, state.a = { 1, 2 }, 'x'",
    ] {
        assert_ne!(plain, print(other), "{other}");
    }
}

#[test]
fn the_functions_of_a_question_share_the_files_variables_and_not_the_state() {
    let body = format!(
        "local legal, seen = nil, {{}}
        function game.setup() return {{ hand = {{ 'a', 'b', 'c' }}, ids = {{}} }} end
        game.questions = {{ q = {{
          choices = function(state)
            local n = 1
            local function fresh() n = n + 1 return n end
            state.ids[n], legal, seen.it = fresh(), 'b', true
            return state.hand
          end,
          check = function(state, _, card)
            table.remove(state.hand)
            return #state.hand == 2 and not next(state.ids) and seen.it and card >= legal
          end,
          forms = function(state) state.hand[3] = 'X' return {{}} end,
        }} }}\n{}",
        playing("ask(1, 'q') ask_all({ 1, 2 }, 'q')")
    );
    let mut game = Played::start(&body, 2);
    for _ in 0..2 {
        assert_eq!(game.choices(0), json!(["b", "c"]));
        assert_eq!(game.view(), json!({"hand": ["a", "b", "c"], "ids": []}));
        game.send(0, json!("c"));
    }
}
