//! Copies of a match, which start from its last checkpoint where that is safe.

use std::sync::Arc;

use rondel_engine::testkit::Kit;
use rondel_engine::{Input, Match, Seat, Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::json;

use crate::load;

/// Each turn is a tick. A file's own variable counts the turns that this interpreter has played.
fn with_script(script: &str, named: bool) -> LuaGame {
    load(&format!(
        "game.secrets = false
        local played, real = 0, nil
        local function walk(state, me, step) {script} end
        game.scripts = {named} and {{ walk = walk }} or nil
        function game.setup()
          local state = {{ turn = 0, me = {{ at = 0 }} }} spawn(walk, state, state.me, 0) real = state return state
        end
        function game.play(state)
          while state.turn < 30 do
            checkpoint()
            if ask(1, 'go', {{ 'on', 'tell' }}) == 'tell' then emit('played', {{ n = played }}) end
            played, state.turn = played + 1, state.turn + 1
            tick()
          end
          return drawn()
        end"
    ))
}

/// How many turns a copy replays after `turns`. The copy must then play on as the match does.
fn replayed(game: &LuaGame, turns: u32) -> u64 {
    let send = |live: &mut Match<LuaGame>, word: &str| {
        live.apply(Input::Answer(Seat::new(0), json!(word).into())).unwrap();
    };
    let mut live =
        Match::start(Arc::new(game.clone()), Terms::new(1, Seed::from_number(1))).unwrap();
    assert!(
        live.view(None)["me"]["at"].as_u64() < Some(2),
        "trying a script has changed the match"
    );
    (0..turns).for_each(|_| send(&mut live, "on"));
    let (mut copy, mut teller) = (live.duplicate().unwrap(), live.duplicate().unwrap());
    while live.outcome().is_none() {
        assert_eq!((copy.view(None), copy.fingerprint()), (live.view(None), live.fingerprint()));
        send(&mut live, "on");
        send(&mut copy, "on");
    }
    send(&mut teller, "tell");
    teller.events(None).next().unwrap()["n"].as_u64().unwrap()
}

#[test]
fn a_script_at_its_first_wait_is_restarted_from_its_arguments_with_its_time_left() {
    let script = "wait_ticks(3) me.at = me.at + dice(6) + step start_over(state, me, step + 1)";
    let game = with_script(script, true);
    assert_eq!([0, 7, 8, 9].map(|turns| replayed(&game, turns)), [0; 4]);
    assert_eq!(game.skipped_checkpoint(), None);
}

#[test]
fn a_script_that_cannot_be_restarted_sends_a_copy_back_to_an_earlier_checkpoint() {
    let walking =
        "wait_ticks(2) for _ = 1, 3 do me.at = me.at + 1 wait_ticks(1) end start_over(state, me)";
    let game = with_script(walking, true);
    assert_eq!([5, 6, 7, 8, 9, 10].map(|turns| replayed(&game, turns)), [0, 0, 1, 2, 3, 0]);
    assert!(game.skipped_checkpoint().unwrap().contains("`walk` is past its first wait"));

    for (script, named, reason) in [
        ("local from = me.at wait_ticks(9) me.at = from + 1", true, "reads a table or acts"),
        ("me.at = me.at + 1 wait_ticks(9)", true, "reads a table or acts"),
        ("local luck = dice(6) wait_ticks(9) me.at = luck", true, "reads a table or acts"),
        (
            "local _, at = pcall(function() return me.at end) wait_ticks(9) me.at = at",
            true,
            "reads a table",
        ),
        ("local all = #standing() wait_ticks(9) me.at = all", true, "reads a table or acts"),
        ("if type(me) == 'table' then me.at = me.at + 1 end wait_ticks(9)", true, "reads a table"),
        ("real.me.at = real.me.at + 1 wait_ticks(9)", true, "reads a table or acts"),
        ("wait_ticks(9) me.at = 1", false, "not in the game's `scripts`"),
        (
            "if step ~= print then start_over(state, me, print) end wait_ticks(9)",
            true,
            "a function",
        ),
    ] {
        let game = with_script(script, named);
        assert_eq!([5, 12].map(|turns| replayed(&game, turns)), [5, 0], "{script}");
        assert!(game.skipped_checkpoint().unwrap().contains(reason), "{script}");
    }
}

#[test]
fn a_checkpoint_keeps_children_pauses_messages_and_owners() {
    let family = "game.secrets = false
        local function child(state) wait_ticks(3) state.sum = state.sum + 1 return dice(6) end
        local function parent(state, id)
          if id then local _, luck = await(id) state.sum = state.sum + luck else wait_for('go') end
          start_over(state, not id and spawn(child, state) or nil)
        end
        local function reader(state) wait_ticks(2) state.sum = state.sum * wait_message() % 1000 start_over(state) end
        game.scripts = { child = child, parent = parent, reader = reader }
        function game.setup()
          local state = { sum = 1, turn = 0 }
          spawn_for('house', parent, state)
          state.reader = spawn(reader, state)
          return state
        end
        function game.play(state)
          while state.turn < 40 do
            checkpoint()
            local what = ask(1, 'q', { 'tick', 'go', 'pause', 'resume', 'send' })
            emit(what)
            if what == 'tick' then tick() elseif what == 'go' then announce('go')
            elseif what == 'send' then send(state.reader, 3)
            else (what == 'pause' and pause_all or resume_all)('house') end
            state.turn = state.turn + 1
          end
          return drawn()
        end";
    Kit::new(load(family)).matches(4).run().unwrap();
}

#[test]
fn a_play_that_does_not_come_straight_back_gives_no_copy() {
    for (before, message) in [
        ("state.n = (state.n or 0) + 1", "changes the state before it reaches checkpoint()"),
        ("emit('hello')", "must go straight to checkpoint()"),
        ("shuffle { 1, 2 }", "must go straight to checkpoint()"),
        (
            "if state.begun then return drawn() end state.begun = true",
            "must go straight to checkpoint()",
        ),
    ] {
        let game = load(&format!(
            "function game.play(state) {before} checkpoint() ask(1, 'q', {{ 1 }}) end"
        ));
        let live = Match::start(Arc::new(game), Terms::new(1, Seed::from_number(1))).unwrap();
        let cause = live.duplicate().err().unwrap().cause;
        assert!(cause.contains(message), "{cause}");
    }
}

#[test]
fn the_kit_names_the_field_that_a_misplaced_checkpoint_changes() {
    let game = load(
        "function game.play(state)
          for round = 1, 3 do
            checkpoint() ask(1, 'q', { 1 }) state.trader = { bound = round } ask(1, 'q', { 1 })
          end
          return drawn()
        end",
    );
    let message = Kit::new(game).run().unwrap_err().message;
    assert!(message.ends_with("at state.trader.bound\n  expected: 2\n     found: 1"), "{message}");
}
