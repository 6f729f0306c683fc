//! A file of rule tests, which returns a list of them.

use std::sync::Arc;

use mlua::{Nil, Value};
use rondel_engine::parts::shift_seats;
use rondel_engine::{Input, Seat, in_plain_words};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;

use super::{Expectation, WrittenSeed, from_1};
use crate::compiled::Compiled;
use crate::data::to_json;
use crate::literal::Literal;
use crate::meter::Budget;
use crate::saved::Saved;
use crate::vm::Vm;
use crate::{LoadError, LuaGame, VERSION};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a test, which is a table with a `name`")]
pub(super) struct Test {
    pub name: String,
    pub seats: Option<u8>,
    #[serde(default)]
    pub options: Json,
    #[serde(default)]
    pub seed: WrittenSeed,
    #[serde(default)]
    pub dice: Vec<u32>,
    /// It is not read from the JSON, which could lose some of its keys.
    #[serde(default, deserialize_with = "ignore")]
    pub position: Option<Arc<Saved>>,
    #[serde(skip)]
    pub line: usize,
    #[serde(default)]
    pub steps: Vec<Step>,
    pub expect: Option<Expectation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step, such as { 1, \"roll\" }")]
pub(super) struct Step {
    #[serde(rename = "1")]
    seat: Option<u8>,
    #[serde(rename = "2")]
    command: Option<Json>,
    resign: Option<u8>,
    takeback: Option<u8>,
    #[serde(default)]
    timer: bool,
    /// What the next throws show.
    pub dice: Option<Vec<u32>>,
    /// Words that the refusal must have.
    #[serde(default, deserialize_with = "words_or_true")]
    pub refused: Option<String>,
    pub expect: Option<Expectation>,
}

fn ignore<'de, D: Deserializer<'de>>(given: D) -> Result<Option<Arc<Saved>>, D::Error> {
    serde::de::IgnoredAny::deserialize(given).map(|_| None)
}

fn words_or_true<'de, D: Deserializer<'de>>(given: D) -> Result<Option<String>, D::Error> {
    match Json::deserialize(given)? {
        Json::Bool(is_refused) => Ok(is_refused.then(String::new)),
        Json::String(words) => Ok(Some(words)),
        _ => Err(serde::de::Error::custom("it is true, or words from the refusal")),
    }
}

impl Step {
    pub(super) fn input(&self, seats: u8) -> Result<Option<Input<Arc<Json>>>, String> {
        let seat = |number: u8| match number {
            1.. if number <= seats => Ok(Seat::new(number - 1)),
            _ => Err(format!("there is no seat {number}; they run from 1 to {seats}")),
        };
        Ok(Some(match (self.seat, self.command.clone(), self.resign, self.takeback, self.timer) {
            (Some(number), Some(mut command), None, None, false) => {
                shift_seats(&mut command, -1);
                Input::Answer(seat(number)?, command.into())
            }
            (None, None, Some(number), None, false) => Input::Leave(seat(number)?),
            (None, None, None, Some(number), false) => Input::Takeback(seat(number)?),
            (None, None, None, None, true) => Input::Timer,
            (None, None, None, None, false) if self.refused.is_none() => return Ok(None),
            _ => {
                return Err(
                    "a step has one of: a seat and a command, resign, takeback, timer".into()
                );
            }
        }))
    }
}

/// The file runs beside the game's own, so it can `require` them and read their decks.
fn beside(game: &LuaGame, name: &str, text: &str) -> Result<Vm, LoadError> {
    let (mut files, of_game) = (game.loaded.files.clone(), &game.loaded.compiled);
    files.insert(name.to_owned(), text.to_owned());
    let (decks, is_folder) = (of_game.decks.clone(), of_game.is_folder);
    let compiled = Compiled { decks, is_folder, ..Compiled::new(name, &files, VERSION)? };
    let vm = Vm::new(compiled.into(), Budget::LOADING);
    vm.map_err(|error| LoadError::new(1, error.to_string()).within(name))
}

/// Reads a test's `position` alone, such as `{ stones = 3 }`.
pub(super) fn position(game: &LuaGame, text: &str) -> Result<Arc<Saved>, String> {
    let vm = beside(game, "position", &format!("return {text}")).map_err(|error| error.cause)?;
    let returned = vm.run("describe", ()).map_err(|error| LoadError::from(vm.report(&error)).cause);
    saved_position(&vm, returned?)?.ok_or_else(|| "its position is a table".to_owned())
}

fn saved_position(vm: &Vm, position: Value) -> Result<Option<Arc<Saved>>, String> {
    let Value::Table(position) = position else {
        return if position == Nil { Ok(None) } else { Err("its position is a table".to_owned()) };
    };
    let saved = Saved::of(&vm.lua, position).map_err(|it| LoadError::from(vm.report(&it)).cause)?;
    Ok(Some(saved.map_err(|what| format!("its position holds {what}"))?.into()))
}

pub(super) fn tests(game: &LuaGame, name: &str, text: &str) -> Result<Vec<Test>, LoadError> {
    let vm = beside(game, name, text)?;
    let returned = vm.run("describe", ()).map_err(|error| vm.report(&error))?;
    let is_list = |all: &mlua::Table| {
        all.raw_len() > 0 && all.pairs::<Value, Value>().count() == all.raw_len()
    };
    let tests = vm.lua.unpack::<mlua::Table>(returned).ok().filter(is_list);
    let tests = tests.and_then(|all| all.sequence_values().collect::<mlua::Result<Vec<_>>>().ok());
    let tests = tests.ok_or_else(|| {
        let last_line = text.trim_end().lines().count().max(1);
        LoadError::new(last_line, "the file must return a list of tests").within(name)
    })?;
    let read = |(number, table): (usize, mlua::Table)| {
        let title = table.raw_get::<String>("name").ok();
        let line = title.as_ref().and_then(|title| {
            let forms =
                [Literal::of_json(&title.as_str().into()).write(0, 0), format!("'{title}'")];
            let mut forms = forms.iter().chain([title]);
            forms.find_map(|form| text.lines().position(|line| line.contains(form)))
        });
        let (line, which) =
            (line.unwrap_or(0) + 1, title.map_or(number.to_string(), |it| format!("{it:?}")));
        let read = test(&vm, &table).map(|test| Test { line, ..test });
        read.map_err(|cause| LoadError::new(line, format!("test {which}: {cause}")).within(name))
    };
    (1..).zip(tests).map(read).collect()
}

fn test(vm: &Vm, table: &mlua::Table) -> Result<Test, String> {
    let cause = |error| LoadError::from(vm.report(&error)).cause;
    vm.refill();
    let position = saved_position(vm, table.raw_get("position").map_err(cause)?)?;
    let mut json = from_1(to_json(&vm.lua, "test", &Value::Table(table.clone())).map_err(cause)?);
    let Some(fields) = json.as_object_mut() else { return Err("it needs a `name`".to_owned()) };
    // An empty table is written as a list.
    fields.retain(|name, it| {
        !["options", "expect"].contains(&&**name) || *it != Json::Array(Vec::new())
    });
    for step in fields.get_mut("steps").and_then(Json::as_array_mut).into_iter().flatten() {
        if let Json::Array(items) = step {
            *step = (1..).map(|place: u8| place.to_string()).zip(items.drain(..).take(3)).collect();
        }
    }
    let test: Test = serde_path_to_error::deserialize(json).map_err(|error| {
        let place = error.path().iter().map(|segment| match segment {
            serde_path_to_error::Segment::Seq { index } => format!("[{}]", index + 1),
            other => format!(".{other}"),
        });
        let place = String::from_iter(place);
        let place = place.strip_prefix('.').map(|it| format!("{it}: ")).unwrap_or_default();
        format!("{place}{}", in_plain_words(&error.inner().to_string()))
    })?;
    let expects = |step: &Step| step.expect.is_some() || step.refused.is_some();
    if test.expect.is_none() && !test.steps.iter().any(expects) {
        return Err("it needs an `expect`, or a step that is `refused`".to_owned());
    }
    Ok(Test { position, ..test })
}
