//! The bots in a file, and what `random` and `search` make of its questions.

use rondel_engine::Seat;
use rondel_engine::erased::erase;
use rondel_lua::LuaGame;
use serde_json::{Value, json};

use crate::{Played, load, playing, script};

const FIRST: Seat = Seat::new(0);

fn command(game: &Played, bot: &str, seat: u8) -> Value {
    let (now, later) =
        (game.0.bot_command(bot, Seat::new(seat)), game.0.bot_job(Some(bot), Seat::new(seat)));
    assert_eq!(now, later());
    now.unwrap().map_or(Value::Null, |text| text.parse().unwrap())
}

/// What a bot sends in matches of forty seeds.
fn commands(body: &str, bot: Option<&str>) -> Vec<Option<String>> {
    let game = erase(load(body));
    let decide = |seed| {
        let live = game
            .clone()
            .start(rondel_engine::Terms::new(2, rondel_engine::Seed::from_number(seed)))
            .unwrap();
        bot.map_or_else(|| live.stand_in_command(FIRST), |bot| live.bot_command(bot, FIRST))
            .unwrap()
    };
    (0..40).map(decide).collect()
}

#[test]
fn a_bot_sees_what_its_seat_is_sent_and_counts_seats_from_1() {
    let body = "local real
        function game.setup() real = { secret = 7 } return real end
        function game.view(state, seat)
          return { parts = { parts.cards { { text = state.secret, hidden = true } } }, seat = seat }
        end
        game.questions = { q = { choices = function() return { { seat = 1 } } end,
          forms = function() return { { to_seat = between(1, 2) } } end } }
        game.bots = { spy = function(view, ask)
          assert(real == nil and view.parts[1].cards[1].text == nil and #standing() == 2)
          assert(view.seat == 2 and ask.seat == 2 and ask.kind == 'q' and ask.choices[1].seat == 1)
          return { to_seat = ask.forms[1].fields[1].max }
        end }
        function game.play() ask(2, 'q') return drawn() end";
    assert_eq!(command(&Played::start(body, 2), "spy", 1), json!({"to_seat": 1}));
}

#[test]
fn a_bot_has_its_own_dice_and_a_larger_budget_and_its_mistakes_are_its_own() {
    let body = format!(
        "game.bots = {{
          lucky = function(_, ask) return ask.choices[math.random(#ask.choices)] end,
          deep = function() for _ = 1, 60000000 do end return 2 end,
          silent = function() end,
          rude = function() return 99 end,
          meddler = function() emit('hello') end,
        }}\n{}",
        playing("ask(1, 'q', range(1, 50))")
    );
    let game = Played::start(&body, 1);
    let print = game.0.fingerprint();
    assert!(command(&game, "lucky", 0).is_u64());
    assert_eq!(command(&game, "deep", 0), 2);
    assert_eq!(game.0.bot_command("silent", FIRST), Ok(Some("1".to_owned())));
    assert!(game.0.bot_command("rude", FIRST).unwrap_err().contains("99 is refused"));
    assert!(
        game.0.bot_command("meddler", FIRST).unwrap_err().starts_with("test.lua:7: only `setup`")
    );
    assert_eq!(game.0.fingerprint(), print);
}

#[test]
fn the_stand_in_is_random_unless_the_game_names_another() {
    let bots = format!("game.bots = {{ a = print, b = print }} {}", playing(""));
    assert_eq!(erase(load(&bots)).bot_names(), ["random", "a", "b"]);
    assert_eq!(
        erase(load(&format!("game.stand_in = 'b' {bots}"))).bot_names(),
        ["b", "a", "random"]
    );
    for (mistake, cause) in [
        ("game.stand_in = 'search'", "no bot `search` to stand in; it has a, b, random"),
        ("game.bots.random = print", "is not random or search"),
        ("game.bots.c = 1", "`c` must be a function"),
    ] {
        let error = LuaGame::load("test", &script(&format!("{bots} {mistake}"))).err().unwrap();
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn forms_and_optional_asks_are_for_bots_but_not_for_stand_ins() {
    let forms =
        "game.secrets, game.questions = false, { q = { choices = function() return { 'draw' } end,
          forms = function() return { { cards = some_of(range(1, 9)) } } end,
          check = function(_, _, it) return it == 'draw' or #it.cards == 3 end } }
        function game.play() return ask(1, 'q') == 'draw' and drawn() or won_by(1) end";
    let optional = "game.secrets = false function game.play()
          local seat = ask_any({ { { 1, 2 }, 'grab', { 'win' }, optional = true } }, 30)
          return seat and won_by(seat) or drawn()
        end";
    let beside = "game.secrets = false function game.play()
          local _, it = ask_any { { 1, 'q', { 'draw' } }, { 1, 'grab', { 'win' }, optional = true } }
          return it == 'win' and won_by(1) or drawn()
        end";
    let wins =
        |all: Vec<Option<String>>| all.iter().flatten().filter(|it| *it != "\"draw\"").count();
    for body in [forms, optional, beside] {
        assert!((5..35).contains(&wins(commands(body, Some("random")))), "{body}");
        assert_eq!(wins(commands(body, None)), 0);
        assert_eq!(wins(commands(&format!("game.stand_in = 'search' {body}"), None)), 0);
        let found = command(&Played::start(body, 2), "search", 0);
        assert!(found == "win" || found["cards"].is_array(), "{found}");
    }
}

#[test]
fn search_goes_by_an_evaluation_where_no_playout_would_end() {
    let body = "game.secrets = false
        function game.setup() return { scores = per_seat(0), seat = 1 } end
        function game.evaluate(state) return state.scores end
        function game.play(state)
          while true do
            checkpoint()
            local seat = state.seat
            state.scores[seat], state.seat = state.scores[seat] + ask(seat, 'q', { 1, 2, 30, 3 }), 3 - seat
          end
        end";
    assert_eq!(command(&Played::start(body, 2), "search", 0), 30);
    let broken = Played::start(&body.replace("return state.scores", "return 1"), 2);
    assert!(
        broken
            .0
            .bot_command("search", FIRST)
            .unwrap_err()
            .contains("a finite number for each seat")
    );
}

#[test]
fn search_favours_the_secrets_that_are_plausible() {
    let body = |plausibility: &str| {
        format!(
            "function game.setup() return {{ hidden = dice(6) }} end
            function game.view() return {{}} end
            function game.redraw(state) state.hidden = dice(6) end
            function game.plausibility(state, seat) {plausibility} end
            function game.play(state)
              local guess = ask(1, 'guess', range(1, 6))
              return won_by(guess == state.hidden and 1 or 2)
            end"
        )
    };
    let sure = body("return state.hidden == seat + 1 and 0.001 or 0");
    assert_eq!(command(&Played::start(&sure, 2), "search", 0), 2);
    let likely = body("return state.hidden == 5 and 30 or 10");
    assert_eq!(command(&Played::start(&likely, 2), "search", 0), 5);
    for wrong in ["return -1", "return 0 / 0", "return '1'", ""] {
        let cause = Played::start(&body(wrong), 2).0.bot_command("search", FIRST).unwrap_err();
        assert!(cause.contains("`plausibility` must return a finite number, from 0 up"), "{cause}");
    }
}

#[test]
fn search_looks_no_further_than_a_settled_position() {
    let body = "game.secrets = false
        function game.setup() return { scores = { 5, 5 } } end
        function game.evaluate(state) return state.scores end
        function game.play(state)
          local taken = ask(1, 'take', { 1, 3, 2 })
          state.scores[1] = 5 + taken
          ask(2, 'pass', { 0 })
          return won_by(taken == 2 and 1 or 2)
        end";
    assert_eq!(command(&Played::start(body, 2), "search", 0), 2);
    let settled = format!("function game.is_settled(state) return state.scores[1] > 5 end {body}");
    assert_eq!(command(&Played::start(&settled, 2), "search", 0), 3);
}

#[test]
fn a_bot_stops_when_it_is_cancelled() {
    let body = format!(
        "game.bots = {{ slow = function() while true do end end }} {}",
        playing("ask(1, 'q', { 1 })")
    );
    let job = Played::start(&body, 1).0.bot_job(Some("slow"), FIRST);
    let cause = rondel_engine::pacing::with_deadline(std::rc::Rc::new(|| true), job).unwrap_err();
    assert!(cause.contains("cancelled"), "{cause}");
}
