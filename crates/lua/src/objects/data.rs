//! What crosses between a script and the rules: small, plain data, whose numbers are whole.

use std::collections::BTreeMap;

use mlua::{IntoLua, Lua, Table, Value};
use serde_json::Value as Json;

const DEPTH: usize = 8;
/// For all the arguments of one order.
const BYTES: usize = 16 << 10;
/// What any value counts for, besides its text.
const VALUE_BYTES: usize = 8;

pub(super) fn to_json(values: &[Value]) -> Result<Vec<Json>, String> {
    let mut room = BYTES;
    values.iter().map(|value| write(value, DEPTH, &mut room)).collect()
}

fn too_much() -> String {
    format!("its values come to more than {} KiB", BYTES >> 10)
}

fn write(value: &Value, depth: usize, room: &mut usize) -> Result<Json, String> {
    let text_bytes = value.as_string().map_or(0, |text| text.as_bytes().len());
    *room = room.checked_sub(VALUE_BYTES + text_bytes).ok_or_else(too_much)?;
    Ok(match value {
        Value::Nil => Json::Null,
        Value::Boolean(truth) => Json::Bool(*truth),
        Value::Integer(number) => Json::from(*number),
        Value::Number(number) if *number == (*number as i64) as f64 => Json::from(*number as i64),
        Value::Number(number) => {
            return Err(format!("{number} is not a whole number; divide with //"));
        }
        Value::String(text) => Json::from(&*text.to_str().map_err(|_| "a string is not UTF-8")?),
        Value::Table(_) if depth == 0 => {
            return Err(format!("a table contains itself, or is more than {DEPTH} deep"));
        }
        Value::Table(table) => write_table(table, depth - 1, room)?,
        other => return Err(format!("a {} is not plain data", other.type_name())),
    })
}

fn write_table(table: &Table, depth: usize, room: &mut usize) -> Result<Json, String> {
    let (mut items, mut fields) = (BTreeMap::new(), BTreeMap::new());
    let mixed = || "a table must be a list without gaps, or have only strings as keys".to_owned();
    for pair in table.pairs::<Value, Value>() {
        let (key, value) = pair.map_err(|error| error.to_string())?;
        let value = write(&value, depth, room)?;
        match write(&key, 0, room) {
            Ok(Json::String(name)) => fields.insert(name, value),
            Ok(Json::Number(place)) => items.insert(place.as_i64(), value),
            Err(cause) if cause == too_much() => return Err(cause),
            _ => return Err(mixed()),
        };
    }
    let is_list = fields.is_empty() && (1..).zip(items.keys()).all(|(nth, key)| *key == Some(nth));
    match (is_list, items.is_empty()) {
        (true, _) => Ok(items.into_values().collect()),
        (false, true) => Ok(fields.into_iter().collect()),
        (false, false) => Err(mixed()),
    }
}

pub(super) fn to_lua(lua: &Lua, json: &Json) -> mlua::Result<Value> {
    match json {
        Json::Null => Ok(Value::Nil),
        Json::Bool(truth) => Ok(Value::Boolean(*truth)),
        Json::Number(number) => number.as_i64().into_lua(lua),
        Json::String(text) => text.as_str().into_lua(lua),
        Json::Array(items) => {
            let items: mlua::Result<Vec<_>> = items.iter().map(|it| to_lua(lua, it)).collect();
            items?.into_lua(lua)
        }
        Json::Object(fields) => {
            let table = lua.create_table()?;
            fields
                .iter()
                .try_for_each(|(key, it)| table.raw_set(key.as_str(), to_lua(lua, it)?))?;
            Ok(Value::Table(table))
        }
    }
}
