//! Any Lua value as JSON to look at. [`Inspection`](super::Inspection) has the format.
//!
//! Tables are only ever traversed. Looking a key up would move the hint on which `#` depends.

use std::ffi::c_void;

use mlua::{Error, Table, Value};
use serde_json::{Map, Value as Json, json};

use crate::data::DEPTH;
use crate::literal::{is_name, quoted};

const VALUES_OF_A_STATE: usize = 50_000;
const STRING_CHARS: usize = 500;
/// A page would round a larger one.
const EXACT: u64 = 1 << 53;

pub(super) fn of_state(state: &Value) -> Json {
    Trees::beside(&Value::Nil, VALUES_OF_A_STATE).of(state, VALUES_OF_A_STATE)
}

/// Makes trees that together have no more than so many values.
pub(super) struct Trees {
    /// It is shown apart, so here it is only named.
    state: *const c_void,
    room: usize,
    /// The tables that lead to the value in hand.
    path: Vec<*const c_void>,
}

fn words(text: impl AsRef<str>) -> Json {
    json!({"$": text.as_ref()})
}

impl Trees {
    pub(super) fn beside(state: &Value, room: usize) -> Self {
        Self { state: state.to_pointer(), room, path: Vec::new() }
    }

    pub(super) fn of(&mut self, value: &Value, most: usize) -> Json {
        let kept_back = self.room.saturating_sub(most);
        self.room -= kept_back;
        let tree = self.value(value);
        self.room += kept_back;
        tree
    }

    fn value(&mut self, value: &Value) -> Json {
        match value {
            Value::Nil => Json::Null,
            Value::Boolean(truth) => Json::Bool(*truth),
            Value::Integer(number) if number.unsigned_abs() < EXACT => Json::from(*number),
            Value::Integer(number) => words(number.to_string()),
            Value::Number(number) => words(format!("{number:?}")),
            Value::String(text) => {
                let text = text.to_string_lossy();
                let cut = text.char_indices().nth(STRING_CHARS);
                cut.map_or_else(|| json!(text), |(end, _)| json!(format!("{}…", &text[..end])))
            }
            Value::Table(table) if table.to_pointer() == self.state => words("the state"),
            Value::Table(table) if self.path.contains(&table.to_pointer()) => {
                words("a table that holds this one")
            }
            Value::Table(_) if self.room == 0 || self.path.len() == DEPTH => words("{…}"),
            Value::Table(table) => {
                self.path.push(table.to_pointer());
                let tree = self.table(table);
                self.path.pop();
                tree
            }
            other => words(other.type_name()),
        }
    }

    fn table(&mut self, table: &Table) -> Json {
        let mut fields = Vec::new();
        let is_whole = table.for_each(|key: Value, value: Value| {
            self.room = self.room.checked_sub(1).ok_or(Error::StackError)?;
            fields.push((key, value));
            Ok(())
        });
        fields.sort_by_key(|(key, _)| key.as_integer());
        let is_list = (1..).zip(&fields).all(|(place, (key, _))| key.as_integer() == Some(place));
        if is_list && is_whole.is_ok() {
            return fields.iter().map(|(_, item)| self.value(item)).collect();
        }
        let mut object = Map::new();
        for (place, (key, value)) in fields.iter().enumerate() {
            object.insert(key_of(key, place), self.value(value));
        }
        object.extend(is_whole.err().map(|_| ("…".to_owned(), words("more than can be shown"))));
        object.into()
    }
}

fn key_of(key: &Value, place: usize) -> String {
    match key {
        Value::String(name) if is_name(&name.as_bytes()) => name.to_string_lossy(),
        Value::String(text) => format!("[{}]", quoted(&text.as_bytes())),
        Value::Boolean(truth) => format!("[{truth}]"),
        Value::Integer(number) => format!("[{number}]"),
        Value::Number(number) => format!("[{number:?}]"),
        other => format!("[{} {place}]", other.type_name()),
    }
}
