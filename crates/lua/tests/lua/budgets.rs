use rondel_engine::{Input, Rejected, Seat};
use serde_json::json;

use crate::{Played, assert_starts, failure_of, playing, value_of};

const TOO_LONG: &str = "test.lua:2: a step took more than";
const TOO_LARGE: &str = "test.lua:2: the match needs more than 4 MiB";

#[test]
fn no_loop_is_endless() {
    for statement in [
        "while true do end",
        "pcall(function() while true do end end)",
        "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)",
        "xpcall(function() while true do end end, function() while true do end end)",
        "local function again() return again() end again()",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "local _ = ('x'):gsub('x', function() while true do end end)",
        "while true do dice(6) end",
        "eliminate(1) while true do ask(1, 'q', { 1 }) end",
        "while true do ask_all({}, 'q', { 1 }) end",
        "while true do pcall(ask, 1, 'q', {}) end",
        "string.rep('', 1 << 60)",
        "table.move({}, 1, 1 << 60, 2)",
        "string.find(('a'):rep(5000), '.-.-.-.-b')",
        "string.find(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60))",
        "string.gmatch(('a'):rep(5000), '(.*)(.*)%1%2b')()",
    ] {
        assert_starts(&failure_of(statement), TOO_LONG);
    }
}

#[test]
fn each_library_call_pays_for_its_work() {
    let large = "local text, list = ('1'):rep(1 << 20), range(1, 20000)
        local endless = setmetatable({}, { __len = function() return 1 << 60 end, __index = rawlen })";
    let large = large.replace('\n', " ");
    for call in [
        "text:upper()",
        "text:lower()",
        "text:reverse()",
        "text:sub(2)",
        "text:byte(1, 20000)",
        "('%s'):format(text)",
        "text:gsub('', ('%0'):rep(1 << 18))",
        "text:gsub('1', {})",
        "tonumber(text)",
        "utf8.len(text)",
        "utf8.codepoint(text, 1, 20000)",
        "utf8.offset(text, 1 << 19)",
        "pcall(error, text)",
        "print(text)",
        "table.concat(list)",
        "pcall(table.concat, { text, {} })",
        "table.concat(endless)",
        "table.unpack(list)",
        "table.insert(list, 1, table.remove(list, 1))",
        "table.insert(endless, 1, 0)",
        "table.remove(endless, 1)",
        "pairs { [text .. 'a'] = 1, [text] = 1 }",
        "pcall(emit, { list, print })",
        "state.list = list checkpoint()",
    ] {
        let cause = failure_of(&format!("{large} while true do {call} end"));
        assert!(cause.starts_with(&format!("{TOO_LONG} 40000000 instructions")), "{call}: {cause}");
    }
    let shared = "local text = ('x'):rep(1 << 20) for n = 1, 99 do state[n] = text end";
    let cause = Played::start(&playing(shared), 1).0.fingerprint().unwrap_err().cause;
    assert_starts(&cause, "test.lua:2: the state has more than 64 MiB of text");
}

#[test]
fn an_operator_on_a_huge_string_is_stopped_by_the_processors_time() {
    let cause =
        failure_of("local a, b = ('x'):rep(1 << 20), ('x'):rep(1 << 20) while a <= b do end");
    assert_starts(&cause, &format!("{TOO_LONG} 10 seconds of the processor's time"));
}

#[test]
fn memory_runs_out_at_a_line_and_cannot_be_caught() {
    for statement in [
        "local all = {} while true do all[#all + 1] = {} end",
        "local text = 'x' while true do text = text .. text end",
        "pcall(function() local text = 'x' while true do text = text .. text end end)",
        "pcall(string.rep, 'x', 1 << 30)",
        "local function deeper() return 1 + deeper() end deeper()",
        "local function deeper() return 1 + deeper() end pcall(deeper)",
    ] {
        let cause = failure_of(statement);
        assert_starts(&cause, TOO_LARGE);
        assert!(cause.contains("\nstack traceback:\n") && cause.len() < 4000, "{cause}");
    }
}

#[test]
fn recursion_through_c_stops_short_of_the_real_stack() {
    let cause = failure_of("local function deeper() ('x'):gsub('x', deeper) end deeper()");
    assert!(cause.starts_with("test.lua:2: ") && cause.contains("stack overflow"), "{cause}");
}

#[test]
fn honest_work_fits_and_each_step_has_a_new_budget() {
    let work = "for _ = 1, 3 do for _ = 1, 300000 do local _ = { 1 } end ask(1, 'q', { 1 }) end";
    let mut game = Played::start(&playing(&format!("{work} {work}")), 1);
    (0..6).for_each(|_| game.send(0, json!(1)));
    assert_eq!(game.ranks(), [1]);
    let words = "local n = 0 for word in ('word '):rep(1000):gmatch('%S+') do n = n + #word:match('^%s*(.-)%s*$') end return n";
    assert_eq!(value_of(words), 4000);
    assert_eq!(value_of("return select(2, pcall(error, 'mine', 0))"), "mine");
    assert_eq!(
        value_of("return { xpcall(error, string.upper, 'mine', 0) }"),
        json!([false, "MINE"])
    );
}

#[test]
fn what_took_a_moment_with_the_library_free_still_fits() {
    for statements in [
        "local queue = range(1, 15000) while #queue > 0 do table.remove(queue, 1) end",
        "for _ = 1, 900000 do tonumber('5') end",
        "local text = 'abc' for _ = 1, 700000 do text:sub(1, 2) end",
        "local list = {} for _ = 1, 350000 do table.insert(list, 1) table.remove(list) end",
        "local list = { 1, 2 } for _ = 1, 700000 do table.concat(list) end",
    ] {
        assert_eq!(value_of(&format!("{statements} return 1")), 1);
    }
}

#[test]
fn a_pattern_costs_the_work_that_it_takes() {
    for (statements, result) in [
        ("return #(' ' .. ('word '):rep(20000)):match('^%s*(.-)%s*$')", 99_999),
        ("return select(2, ('a=1, b=2; '):rep(5000):gsub('(%w+)%s*=%s*(%w+)%s*,?', '%2'))", 10_000),
        ("return #{ ('1,2,3,4,5,6,' .. ('7'):rep(500)):match(('(.-),'):rep(6) .. '(.*)') }", 7),
        ("return (('a'):rep(5000) .. 'b'):find('.-.-.-.-b')", 1),
        ("return (('x'):rep(1 << 20)):find(('x'):rep(1 << 16), -(1 << 19), true)", (1 << 19) + 1),
    ] {
        assert_eq!(value_of(statements), result, "{statements}");
    }
}

#[test]
fn what_only_looks_has_a_budget_too() {
    let endless = "function() while true do end end";
    let play = playing("ask(1, 'q')");
    let body = format!("game.view, game.questions = {endless}, {{ q = {endless} }}\n{play}");
    let game = Played::start(&body, 1);
    assert_starts(&game.0.view(None).unwrap_err().cause, TOO_LONG);
    assert_starts(&game.0.prompt(Seat::new(0)).unwrap_err().cause, TOO_LONG);
}

#[test]
fn output_is_bounded() {
    let cause = failure_of("while true do emit(('x'):rep(1000)) end");
    assert_starts(&cause, "test.lua:2: one step's events, choices or view come to more than 1 MiB");
}

#[test]
fn a_script_cannot_sleep_for_ever() {
    let mut game = Played::start(&playing("while true do sleep(1) end"), 1);
    let rejected = (0..2000).find_map(|_| game.0.apply(Input::Timer).err());
    let Some(Rejected::Failed(fault)) = rejected else { panic!("it sleeps on") };
    assert_eq!(fault.entry, 1000);
    assert_starts(&fault.cause, "test.lua:2: 1000 waits in a row ended with no answer");
}

#[test]
fn the_state_is_plain_data() {
    for (statement, message) in [
        ("state.act = print", "holds the function `act`"),
        ("state.me = state", "contains itself"),
        ("state[{}] = 1", "has a table as a key"),
        (
            "local t = {} for _ = 1, 30 do t = { t, t } end state.t = t",
            "has more than 200000 values",
        ),
    ] {
        let cause = Played::start(&playing(statement), 1).0.fingerprint().unwrap_err().cause;
        assert_starts(&cause, &format!("test.lua:2: the state {message}"));
    }
}
