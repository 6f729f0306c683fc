//! A script that fails is switched off, and the match goes on.

use rondel_engine::Seed;
use serde_json::json;

use crate::ring::*;

#[test]
fn a_mistake_or_a_passed_limit_fails_with_its_line_and_cause() {
    for (body, cause) in [
        ("local nothing; return nothing.x", "attempt to index a nil value"),
        ("error('no luck')", "no luck"),
        ("pay(4, 1)", "pay: expected a seat from 1 to 3, not 4"),
        ("pay(seat, -1)", "pay: expected a whole number from 0"),
        ("pay(seat, 5 / 2)", "2.5 is not a whole number"),
        ("pcall(carry, seat, '9,9')", "carry: expected a square of this map"),
        ("build('3,0')", "the square 3,0 is no plot"),
        ("give_tool(seat, 'boat')", "there is no tool \"boat\""),
        ("call(me, 'nothing')", "character/ann has no function \"nothing\""),
        ("ask(seat, 'Well?', 'Yes')", "a question has 2 to 4 choices, not 1"),
        ("say({ en = 'Hi {who}' })", "no value for {who}"),
        ("say('one\\ntwo')", "control character"),
        ("say(('x'):rep(201))", "1 to 200 characters"),
        ("remember(1, print)", "a function is not plain data"),
        ("remember(1, ('x'):rep(1024))", "at most 1024 bytes"),
        ("for key = 1, 65 do remember(key, 1) end", "at most 64 values"),
        ("math.random()", "dice(sides)"),
        ("os.time()", "global 'os'"),
        ("while true do pcall(function() while true do end end) end", "2000000 instructions"),
        (
            "local all = {} while true do all[#all + 1] = ('x'):rep(999) .. #all end",
            "1 MiB of memory",
        ),
        ("while true do day() end", "at most 1000 orders in one turn"),
        ("while true do pay(seat, 0) end", "at most 50 acts"),
        ("start(me, 'on_pass', seat)", "at most 50 acts"),
        ("call(me, 'on_pass', seat)", ""),
    ] {
        let table = meeting(&format!("function on_pass(seat)\n{body}\nend")).play("0 roll");
        let failed = failures(&table).join("\n");
        assert!(
            failed.starts_with("character/ann.lua:2: ") && failed.contains(cause),
            "{body}: {failed}"
        );
        assert_eq!(deeds(&table, "switched_off").len(), 1, "{body}");
        table.asks("- turn -").shows("/scripted/switched_off", json!([0]));
    }
}

#[test]
fn endless_questions_and_waiting_threads_have_limits() {
    let table = meeting("function on_pass(seat) while true do ask(seat, '?', 'a', 'b') end end");
    let table = table.play("0 roll").play(&"0 answer 1;".repeat(12)).asks("- turn -");
    assert!(failures(&table)[0].contains("at most 12 questions"));

    let hoarder = "function nap() wait_days(99) end
        function on_morning() for _ = 1, 22 do start(me, 'nap') end end";
    let table = to_day(scene(&[(ANN, hoarder)]).play(""), 3);
    assert!(failures(&table).is_empty());
    assert!(failures(&to_day(table, 4))[0].contains("at most 64 scripts"));
}

#[test]
fn a_failure_ends_its_objects_quests_and_spares_every_other_object() {
    let ann = "function on_pass(seat) notice('Open') quest(seat, 'Go', '9,0') end
        function on_morning() say('Ann') error('oh') end
        function name() return 'Ann' end";
    let bob = "function on_morning() say(tostring(call('character/ann', 'name'))) end";
    let scene = scene(&[(ANN, ann), ("character/bob", bob)]).set("players/0/square", 2);
    let table = to_day(scene.play("0 roll").shows("/scripted/quests/0/seat", 0), 3);
    assert_eq!(said(&table), ["Ann", "nil", "nil"]);
    let table =
        table.shows("/scripted/quests", json!([])).shows("/scripted/notices/0", json!(null));
    let fork = table.game.fork(seat(0), Seed::from_number(1)).unwrap();
    assert_eq!((table.game.state().script_failures(), fork.state().script_failures()), (1, 1));
}

#[test]
fn a_failure_in_a_called_function_is_its_own_objects() {
    let scripts = [
        (ANN, "function on_start() call('street/quay', 'fail') end"),
        (QUAY, "\nfunction fail() error('oh') end"),
    ];
    assert_eq!(failures(&scene(&scripts).play("")), ["street/quay.lua:2: oh"]);
}
