//! Questions and quests.

use std::sync::Arc;

use rondel::map_scripts;
use rondel_engine::{Decision, Dice, Game, Input, Seed};
use rondel_games::isle::Command;
use serde_json::{Value, json};

use crate::ring::*;

pub(crate) const ERRAND: &str = r#"function on_pass(seat)
  local luck = dice(100)
  local choice = ask(seat, "Will you?", "No", { en = "Yes", worth = 1 })
  say("chose " .. tostring(choice))
  if choice == 2 and quest(seat, "Go east", "5,0", 3) then pay(seat, 500 + luck) end
  say("over")
end
"#;

fn accepted() -> Table {
    meeting(ERRAND).play("0 roll; 0 answer 2")
}

#[test]
fn a_question_is_public_takes_only_its_choices_and_defaults_to_the_first() {
    let table = meeting(ERRAND).play("0 roll").asks("script - -").defaults_to("0 answer 1");
    let table = table.shows("/scripted/question/choices/1/text", "Yes");
    let table = table.refuses("0 answer 3", "out_of_range").refuses("0 answer 0", "out_of_range");
    let table = table.refuses("0 pass", "not_now").play("0 answer 1");
    assert_eq!(said(&table.shows("/scripted/question", Value::Null)), ["chose 1", "over"]);
}

#[test]
fn a_quest_is_shown_until_its_seat_arrives_and_then_pays() {
    let table = meeting(ERRAND).set("players/1/square", 4).play("0 roll");
    let luck = deeds(&table, "threw")[0]["result"].as_i64().unwrap();
    let table = table.play("0 answer 2").shows("/scripted/quests/0/goal", json!({"square": 5}));
    let table = to_day(table, 3).shows("/scripted/quests/0/last_day", 3).play("0 roll");
    assert_eq!(
        deeds(&table, "quest_ended"),
        [json!({"type": "quest_ended", "seat": 0, "done": true})]
    );
    assert_eq!(
        cash_in(&table.shows("/scripted/quests", json!([])).game),
        [CASH + 500 + luck, CASH, CASH]
    );
}

#[test]
fn a_goal_may_be_a_character_or_a_street_or_square_with_no_script() {
    for (goal, steps) in [("street/quay", 3), ("square/2,0", 4), (ANN, 5)] {
        let script = format!("function on_start() pay(1, quest(1, 'Go', '{goal}') and 1 or 0) end");
        let scene = scene(&[(ANN, &script)]).set("players/0/square", 46);
        let done = |steps| deeds(&scene.clone().dice(&[steps]).play("0 roll"), "quest_ended").len();
        assert_eq!([done(steps - 1), done(steps)], [0, 1], "{goal}");
    }
}

#[test]
fn a_bare_id_or_a_blank_of_text_is_told_what_to_be() {
    for (order, hint) in [
        ("quest(1, 'Go', 'ann', 5)", "did you mean \"character/ann\"?"),
        ("wait_for_stop(1, 'Quay')", "did you mean \"street/quay\"?"),
        ("call('ann', 'on_start')", "did you mean \"character/ann\"?"),
        ("say({ en = '{who} thanks you', who = 'Tom' })", "`who` is text, but a blank is a whole"),
        ("say({ en = '{name} thanks you', name = 'Tom' })", "a blank is a whole number"),
    ] {
        let table = scene(&[(ANN, &format!("function on_start() {order} end"))]).play("");
        let failed = format!("{:?}", failures(&table)).replace('\\', "");
        assert!(failed.contains(hint), "{order}: {failed}");
    }
}

#[test]
fn a_quest_runs_out_after_its_last_day() {
    let table = to_day(meeting(&ERRAND.replace("5,0", "6,0")).play("0 roll; 0 answer 2"), 4);
    assert_eq!(
        deeds(&table, "quest_ended"),
        [json!({"type": "quest_ended", "seat": 0, "done": false, "lapse": "out_of_time"})]
    );
    table.shows("/scripted/quests", json!([])).shows("/players/0/cash", CASH);
}

#[test]
fn a_seat_that_leaves_in_a_question_or_a_quest_lets_the_script_finish() {
    let table = meeting(ERRAND).play("0 roll").play("0 resign").asks("- turn -");
    assert_eq!(said(&table.shows("/scripted/question", Value::Null)), ["chose nil", "over"]);

    let table = accepted().play("0 resign").shows("/scripted/quests", json!([]));
    let table = table.play("1 roll");
    assert_eq!((said(&table), failures(&table)), (vec!["over".to_owned()], vec![]));
}

#[test]
fn a_question_stands_when_another_seat_leaves() {
    let table = meeting(ERRAND).play("0 roll; 1 resign").asks("script - -").play("0 answer 2");
    table.shows("/scripted/quests/0/seat", 0);
}

#[test]
fn a_script_that_keeps_asking_a_seat_that_left_is_ended_and_not_failed() {
    let script = "function on_pass(seat) while ask(seat, 'Well?', 'No', 'Yes') ~= 2 do end end";
    let table = meeting(script).play("0 roll; 0 answer 1; 0 resign").asks("- turn -");
    assert!(failures(&table).is_empty());
    assert!(map_scripts::inspection(table.game.state()).unwrap().scripts.is_empty());
}

#[test]
fn a_fork_in_mid_quest_pays_what_the_match_pays() {
    let table = to_day(accepted(), 3).play("");
    let mut fork = table.game.fork(seat(1), Seed::from_number(9)).unwrap();
    let table = table.play("0 roll");
    // Its dice are its own, but the goal is one step away.
    fork.apply(Input::Answer(seat(0), Command::Roll { dice: 1 })).unwrap();
    assert!(cash_in(&fork)[0] > CASH + 500);
    assert_eq!(cash_in(&fork), cash_in(&table.game));
}

#[test]
fn an_edit_that_does_the_same_leaves_every_fingerprint() {
    let prints = |scripts: &[(&str, &str)]| {
        let mut prints = Vec::new();
        let table = scene(scripts).set("players/0/square", 2).play("0 roll; 0 answer 2");
        table.play_defaults_until(|table| {
            prints.push(table.game.fingerprint());
            table.game.state().round == 4
        });
        prints
    };
    let reworded =
        ERRAND.replace("Go east", "East!").replace("local luck", "remember(1, day())\nlocal luck");
    let chatter = ("square/4,0", "function on_morning() say('Hello') end");
    assert_eq!(prints(&[(ANN, ERRAND)]), prints(&[(ANN, &reworded), chatter]));
    assert_ne!(prints(&[(ANN, ERRAND)]), prints(&[(ANN, &ERRAND.replace("500", "400"))]));
}

fn steady_plays(map: &str, steps: &str) -> Option<Command> {
    let isle = || map_scripts::isle(map, None).unwrap();
    let table = scene_of(isle()).set("players/0/square", 2).dice(&[2]).play(steps);
    let mut dice = Dice::new(Seed::from_number(0));
    let mut decision = Decision::new(&table.game, seat(0), &mut dice).unwrap();
    Arc::new(isle()).bots()[0].decide(&mut decision)
}

#[test]
fn steady_takes_the_choice_that_is_worth_most() {
    let answer = |script: &str| steady_plays(&map(&[(ANN, script)]), "0 roll");
    assert_eq!(answer(ERRAND), Some(Command::Answer { choice: 2 }));
    assert_eq!(answer(&ERRAND.replace("worth = 1", "worth = -1")), None);
}

/// From square 3, one road goes on and the other skips to square 29.
#[test]
fn steady_turns_towards_a_goal_that_is_too_far_to_see() {
    let road = |goal: &str| {
        let script = format!(
            "function on_pass(seat) quest(seat, {{ en = 'Go', worth = 50000 }}, '{goal}') end"
        );
        let map = map(&[(ANN, &script)]).replacen(
            "at = [3, 0]",
            "at = [3, 0]\nto = [[4, 0], [29, 0]]",
            1,
        );
        serde_json::to_value(steady_plays(&map, "0 roll")).unwrap()["to"].take()
    };
    assert_eq!([road("28,0"), road("47,0")], [4, 29]);
}
