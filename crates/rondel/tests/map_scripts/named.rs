//! Named functions, called plainly and as threads, and the values that an object keeps.

use crate::ring::*;

const COUNTER: &str = r#"
function count(by)
  remember("count", (recall("count") or 0) + by)
  return recall("count"), me
end

function chime(name)
  while true do
    wait_days(1)
    say(name .. " " .. day())
  end
end
"#;

fn beside_a_counter(script: &str) -> Scene {
    scene(&[(ANN, script), (QUAY, COUNTER)]).set("players/0/square", 2)
}

#[test]
fn a_plain_call_runs_as_its_own_object_and_returns() {
    let script = r#"function on_pass()
      call("street/quay", "count", 2)
      local count, who = call("street/quay", "count", 3)
      say(count .. " " .. who .. " " .. tostring(recall("count")))
    end"#;
    assert_eq!(said(&beside_a_counter(script).play("0 roll")), ["5 street/quay nil"]);
}

#[test]
fn a_thread_lives_across_turns_until_it_is_cancelled() {
    let script = r#"
function on_pass() remember("bell", start("street/quay", "chime", "bell")) end
function on_morning(day) if day == 3 then cancel(recall("bell")) end end
"#;
    let table = to_day(beside_a_counter(script).play(""), 5);
    assert_eq!(said(&table), ["bell 2", "bell 3"]);
    assert!(failures(&table).is_empty());
}

#[test]
fn nothing_but_a_remembered_value_outlasts_a_run() {
    let script = r#"
local own = 0
function on_morning()
  own, global, string.mine = own + 1, (global or 0) + 1, (string.mine or 0) + 1
  local kept = recall(1) or { list = {} }
  table.insert(kept.list, day())
  remember(1, kept)
  say(own .. global .. string.mine .. " " .. table.concat(recall(1).list))
end
"#;
    assert_eq!(said(&to_day(scene(&[(ANN, script)]).play(""), 3)), ["111 2", "111 23"]);
}

#[test]
fn a_thread_waits_for_a_stop_a_pass_or_the_end_of_a_turn() {
    let script = r#"function on_pass(seat)
      say("ended " .. tostring(wait_for_turn_end(seat)) .. " " .. day())
      say("passed " .. tostring(wait_for_pass(seat, "4,0")) .. " " .. day())
      say("stopped " .. tostring(wait_for_stop(seat, "5,0")) .. " " .. day())
      say("stopped " .. tostring(wait_for_stop(seat, "street/quay", 1)) .. " " .. day())
    end"#;
    let table = to_day(beside_a_counter(script).play(""), 4);
    assert_eq!(
        said(&table),
        ["ended true 1", "passed true 2", "stopped true 3", "stopped false 4"]
    );
}
