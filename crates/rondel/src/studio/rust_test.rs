//! A match of a game in Rust, written as a test for the test kit's `Scene`.

use anyhow::{Context, anyhow, bail, ensure};
use rondel_engine::{Seat, Seats};
use rondel_lua::rule_tests::WrittenSeed;
use serde_json::Value;

use super::rules::Rules;
use super::timeline::{Action, Branch, Move};

/// The test expects the asks or the ranks that the first `length` moves lead to, and each plain
/// field of a spectator's view.
pub(super) fn write(
    name: &str,
    rules: &Rules,
    branch: &Branch,
    length: usize,
) -> anyhow::Result<String> {
    let (start, moves) = (&branch.start, &branch.moves[..length]);
    let WrittenSeed::Number(seed) = start.seed else {
        bail!("a `Scene` takes a number as its seed, so keep this match as the record that it is");
    };
    let is_first_board = start.board.is_none() && !rules.is_own_board();
    ensure!(is_first_board, "a test is written only for a game's first board");
    let (position, dice) =
        start.plain_practice().context("a test cannot begin in another match's moves")?;
    let mut game = rules.plain.clone().start(start.terms())?;
    for Move { action, dice, .. } in moves {
        dice.iter().try_for_each(|dice| game.set_dice(dice))?;
        game.apply(action.input().map(Value::to_string).map(String::as_str))?;
    }

    let mut calls = vec![format!("seed({seed})")];
    let options = start.options.as_object().into_iter().flatten();
    calls.extend(options.map(|(name, value)| format!("option({name:?}, {})", expression(value))));
    calls.extend((!position.is_null()).then(|| format!("position({})", expression(&position))));
    calls.extend((!dice.is_empty()).then(|| format!("dice(&{dice:?})")));
    let steps = Vec::from_iter(moves.iter().map(step));
    calls.extend(steps.iter().map(|step| format!("play({step:?})")));
    calls.extend(steps.is_empty().then(|| r#"play("")"#.to_owned()));

    let view: Value = game.view(None)?.get().parse()?;
    let plain =
        view.as_object().into_iter().flatten().filter(|(_, it)| !it.is_object() && !it.is_array());
    let pointer = |name: &str| format!("/{}", name.replace('~', "~0").replace('/', "~1"));
    calls.extend(plain.map(|(name, it)| format!("shows({:?}, {})", pointer(name), expression(it))));
    let kind = |seat: Seat| Ok(game.prompt(seat)?.map_or("-".to_owned(), |it| it.kind));
    let kinds = Seats::all(start.seats).iter().map(kind).collect::<anyhow::Result<Vec<_>>>()?;
    calls.push(match game.outcome() {
        Some(outcome) => format!("ranks(&{:?})", outcome.ranks()),
        None => format!("asks({:?})", kinds.join(" ")),
    });

    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let function = Vec::from_iter(words).join("_").to_lowercase();
    let first =
        function.chars().next().ok_or_else(|| anyhow!("name the test with some of a to z"))?;
    let lead = if first.is_ascii_digit() || !function.contains('_') { "test_" } else { "" };
    let (game, seats) = (rules.plain.type_name(), start.seats);
    let calls = String::from_iter(calls.iter().map(|call| format!("\n        .{call}")));
    Ok(format!(
        "#[test]\nfn {lead}{function}() {{\n    \
         rondel_engine::testkit::Scene::new(std::sync::Arc::new({game}), {seats}){calls};\n}}\n"
    ))
}

fn expression(json: &Value) -> String {
    match json {
        Value::String(text) => format!("{text:?}"),
        Value::Bool(_) => json.to_string(),
        Value::Number(number) if number.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => {
            json.to_string()
        }
        _ => format!("{:?}.parse::<serde_json::Value>().unwrap()", json.to_string()),
    }
}

fn step(played: &Move) -> String {
    let words = match &played.action {
        // A semicolon would end the step.
        Action::Answer(seat, command) => format!("{seat} {command}").replace(';', "\\u003b"),
        Action::Timer => "timer".to_owned(),
        Action::Leave(seat) => format!("{seat} resign"),
        Action::Takeback(seat) => format!("{seat} takeback"),
    };
    let results = |dice: &Vec<u32>| String::from_iter(dice.iter().map(|it| format!(" {it}")));
    played.dice.as_ref().map_or(words.clone(), |dice| format!("dice{}; {words}", results(dice)))
}
