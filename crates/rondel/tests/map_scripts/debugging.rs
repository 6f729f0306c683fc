//! What a debugger sees of a map's scripts.

use rondel::map_scripts;
use rondel_lua::debugger::{Depth, Watch, watch};
use serde_json::json;

use crate::ring::*;

const SCRIPT: &str = "function on_pass(seat)
  local reward = 7
  remember('met', seat)
  print('hello', seat)
  quest(seat, 'Go', '4,0')
  fail()
end
function fail() error('oh') end
";

fn debugged(depth: Depth) -> Scene {
    let isle = map_scripts::isle(&map(&[(ANN, SCRIPT)]), Some(depth)).unwrap();
    scene_of(isle).set("players/0/square", 2)
}

#[test]
fn a_waiting_script_has_its_stack_locals_and_values() {
    let table = debugged(Depth::Stacks).play("0 roll");
    let seen = json!(map_scripts::inspection(table.game.state()).unwrap());
    assert_eq!(seen["state"], json!({ANN: {"met": 1}}));
    let script = &seen["scripts"][0];
    assert_eq!([&script["owner"], &script["waits_for"]], [ANN, "seat 1 to pass 4,0"]);
    let frame = script["stack"][0].to_string();
    assert!(
        frame.contains("character/ann.lua")
            && frame.contains("\"line\":5")
            && frame.contains("reward"),
        "{frame}"
    );

    let failure = &map_scripts::failures(to_day(table, 3).game.state())[0];
    assert_eq!((failure.place.line, &*failure.message), (8, "oh"));
    assert_eq!(failure.traceback[1], "character/ann.lua:6: in function 'on_pass'");
}

#[test]
fn a_watch_sees_lines_and_prints_and_inspects_in_mid_step() {
    let table = debugged(Depth::Lines).play("");
    let what = Watch { lines: true, top_level: true, inspect_at: Some(3) };
    let (_, seen) = watch(what, || table.play("0 roll"));
    let lines = Vec::from_iter(seen.lines.iter().map(|it| it.place.line));
    assert!(lines.ends_with(&[2, 3, 4, 5]), "{lines:?}");
    assert_eq!((&*seen.prints[0].text, seen.prints.len()), ("hello 1", 1));
    assert_eq!(seen.inspection.unwrap().scripts[0].stack[0].place.line, lines[3]);
}
