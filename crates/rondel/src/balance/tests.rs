//! Games whose true figures are known.

use rondel_engine::RecordError;
use rondel_engine::erased::erase;
use rondel_lua::LuaGame;

use super::labels::Family;
use super::progress::Stage;
use super::*;
use crate::arena::tests::Call;

/// `body` follows a game with an empty state and view, a bot `first`, and no `search`.
fn plan(body: &str, bots: &str, games: u32) -> Plan {
    let source = format!(
        "local game = {{ name = 'Test', seats = {{ 1, 4 }}, secrets = true }}
         game.bots = {{ first = function(_, ask) return not ask.optional and ask.choices[1] or nil end }}
         function game.setup() return {{}} end
         function game.view() return {{}} end
         {body}
         return game"
    );
    let rules = erase(LuaGame::load("test", &source).unwrap());
    let bots = bots.split(',').map(String::from).collect();
    Plan { rules, bots, options: Value::Null, games, seed: 1, threads: 2 }
}

fn report(plan: &Plan) -> Report {
    run(plan, &Progress::default(), |_| ()).unwrap()
}

fn assert_says(report: &Report, words: &[&str]) {
    let html = report.html();
    let body = html.split_once("<body>").unwrap().1;
    let text = String::from_iter(body.split('<').filter_map(|it| Some(it.split_once('>')?.1)));
    words.iter().for_each(|it| assert!(text.contains(it), "{it:?} is not in {text:?}"));
}

/// Seat 1 wins three games in six, seat 2 wins one, and two are drawn.
const LOADED: &str = "
    function game.play(state)
      ask(1, 'open', { 'push', 'fold' })
      ask_any({ { 2, 'reply', { { type = 'pay', n = 1 }, { type = 'pay', n = 2 } } },
                { 1, 'heckle', { 'boo' }, optional = true } })
      state.die = dice(6)
      emit('{seat} rolls', { seat = 1 })
      emit('{seat} rolls', { seat = 2 })
      if state.die == 6 then emit_to({ 2 }, { type = 'upset' }) end
      return state.die <= 3 and won_by(1) or state.die == 6 and won_by(2) or drawn()
    end
    function game.view(state)
      return { parts.counters({ 7, 'none' }, { title = 'Gold' }), parts.scores({ 10, -4 }) }
    end";

#[test]
fn a_loaded_game_gives_its_true_figures() {
    let report = report(&plan(LOADED, "first,first", 180));
    let Tally { wins, choices, events, .. } = &report.tally;
    for (found, expected) in [(wins.by_seat[0], 90), (wins.by_seat[1], 30), (wins.drawn, 60)] {
        assert!(found.abs_diff(expected) < 20, "{found} is far from {expected}");
    }
    let counts = |kind: &str, family, variant: &str| {
        let count = choices.kept[&(kind.to_owned(), family)].variants[variant];
        (count.offered, count.taken)
    };
    assert_eq!(counts("open", Family::Words, "push"), (180, 180));
    assert_eq!(counts("open", Family::Words, "fold"), (180, 0));
    assert_eq!(counts("heckle", Family::Words, "boo"), (180, 0));
    assert_eq!(counts("reply", Family::Type("pay".into()), "n 2"), (180, 0));
    assert_eq!(events.kept["{seat} rolls"].total, 360);
    assert_eq!(events.kept["upset"].games, wins.by_seat[1]);
    assert_says(
        &report,
        &[
            "Seat 1 has an advantage.",
            "of games had no single winner.",
            "never took 3 choices",
            "fold at open, offered 180 times",
            "Every game took 2 moves.",
            "Mean by seat1: 102: −4",
            "GoldLeast7",
            "This game has no search bot",
        ],
    );
}

#[test]
fn a_fair_game_accuses_no_seat_and_shows_its_evaluation() {
    let fair = "function game.play() ask(1, 'go', { 1 }) return won_by(dice(3)) end
                function game.evaluate() return { 0.25, 0.5, 0.75 } end";
    let report = report(&plan(fair, "first,random,first", 90));
    assert_says(
        &report,
        &["No seat is shown to have an advantage.", "first\u{a0}×\u{a0}2", "3: 0.75"],
    );
}

#[test]
fn threads_change_nothing_even_past_the_limits() {
    let noisy = "function game.play()
        local from = dice(5000)
        ask(1, 'pick', range(from, from + 99))
        for n = 1, 30 do emit('noise ' .. from + n) end
        if from % 3 == 0 then error('unlucky') end
        return won_by(dice(2))
      end";
    let [many, one] =
        [7, 1].map(|threads| report(&Plan { threads, ..plan(noisy, "random,first", 30) }));
    assert_eq!(many.html(), one.html());
    assert_eq!(one.tally.events.kept.len(), survey::MAX_EVENT_KINDS);
    assert_says(&one, &["more than 200 kinds", "Over 400 different", "The first 5 of"]);
}

#[test]
fn a_games_words_stay_text() {
    let marked = "game.name = '<i>name'
      game.options = { mood = { default = '<i>option', of = { '<i>option', 'plain' } } }
      function game.view() return { parts.counters({ 1, 2 }, { title = '<i>title' }) } end
      function game.play()
        ask(1, '<i>kind', { '<i>word', { type = '<i>type' } })
        emit('<i>event')
        if dice(2) == 1 then error('<i>cause') end
        return drawn()
      end";
    let html = report(&plan(marked, "first,first", 8)).html();
    assert!(!html.contains("<i>"));
    for word in ["name", "option", "title", "kind", "word", "type", "event", "cause"] {
        assert!(html.contains(&format!("&lt;i&gt;{word}")), "{word} is missing");
    }
}

#[test]
fn a_failures_record_ends_with_the_input_that_broke_it() {
    let brittle = "function game.play()
        ask(1, 'a', { 'fine' })
        if ask(2, 'b', { 'fine', 'snap' }) == 'snap' then error('it snapped') end
        return drawn()
      end";
    let plan = plan(brittle, "random,random", 40);
    let report = report(&plan);
    assert_eq!((report.tally.failed + report.tally.wins.games, report.failures().len()), (40, 5));
    for Failure { cause, record, .. } in report.failures() {
        assert!(cause.contains("it snapped"), "{cause}");
        assert_eq!(record.entries.last().unwrap().command, "snap");
        let replayed = record.replay(plan.rules.clone(), |_| Ok(()));
        assert!(matches!(replayed, Err(RecordError::Entry(fault)) if fault.entry == 2));
    }
    assert_says(&report, &[&format!("{} of 40 games failed.", report.tally.failed)]);
}

#[test]
fn an_endless_game_and_a_broken_opening_are_failures() {
    let endless = plan("function game.play() while true do sleep(1) end end", "first", 1);
    let contest = Contest { max_entries: 20, ..endless.contest().unwrap() };
    let Failure { cause, record, .. } = &play(&contest, 1, &Progress::default()).failures[0];
    assert_eq!((&**cause, record.entries.len()), ("it has not ended after 20 entries", 20));

    let stillborn = report(&plan("function game.play() error('at once') end", "first", 2));
    assert_says(&stillborn, &["2 of 2 games failed.", "at once", "nothing to chart"]);
}

#[test]
fn a_broken_view_costs_only_the_counters() {
    let report = report(&plan(
        &format!(
            "{LOADED} function game.view(state) assert(not state.die, 'blind') return {{}} end"
        ),
        "first,first",
        2,
    ));
    assert_says(&report, &["2 games", "first in game 1", "blind"]);
}

#[test]
fn a_bad_plan_is_refused() {
    for (bots, games, cause) in [
        ("first,cmd:ls", 1, "test has no bot \"cmd:ls\""),
        ("first", 0, "at least one game"),
        ("first,first,first,first,first", 1, "cannot start a game"),
    ] {
        let error = run(&plan(LOADED, bots, games), &Progress::default(), |_| ()).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_cancel_stops_a_bot_in_its_move_and_keeps_the_games_that_ended() {
    let (rules, bots) = (erase(Call), vec!["0".to_owned(), "stall".to_owned()]);
    let plan = Plan { rules, bots, options: Value::Null, games: 1000, seed: 1, threads: 1 };
    let progress = Progress::default();
    let report = std::thread::scope(|scope| {
        let running = scope.spawn(|| run(&plan, &progress, |_| ()).unwrap());
        while progress.read().done == 0 && !running.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        running.join().unwrap()
    });
    assert_eq!(progress.read(), Stage { what: "Playing games", done: 1, of: 1000 });
    assert!(report.failures().is_empty());
    assert_says(&report, &["Cancelled. This covers the 1 of 1,000 games"]);
}

#[test]
fn search_is_measured_in_every_seat_or_says_that_it_had_no_time() {
    let higher = "game.secrets = false
      function game.play() return ranked_by({ ask(1, 'n', range(1, 30)), ask(2, 'n', range(1, 30)) }) end";
    let plan = plan(higher, "first,first", 3);
    let Skill::Measured(measured) = report(&plan).skill else { panic!("it was not measured") };
    let wins = measured.into_iter().map(|it| (it.bot, it.wins.by_entrant, it.wins.by_seat));
    let expected = ["quick search", "search"].map(|bot| (bot, vec![2, 0], vec![1, 1]));
    assert_eq!(Vec::from_iter(wins), expected);

    let (contest, progress) = (plan.contest().unwrap(), Progress::default());
    let tally = play(&contest, 1, &progress);
    let hurried =
        Report::before_search(contest, tally).with_search((1, Duration::from_nanos(1)), &progress);
    assert_says(&hurried, &["search had no time for a game in every seat"]);
}
