//! Lua's values as JSON, and back.
//!
//! Lua counts seats from 1 and the wire from 0, so the numbers under a seat's key are shifted.

use mlua::{Error, Lua, Result, Table, Value};
use rondel_engine::parts::names_a_seat;
use serde_json::{Map, Number, Value as Json};

use crate::meter;

/// How deep tables may lie within each other.
pub(crate) const DEPTH: usize = 32;
/// What any value counts for in the budget of output, besides its text.
const VALUE_BYTES: usize = 8;
/// A table whose keys are whole numbers from 1 is a list, unless it has more gaps than this.
const GAPS: usize = 1_000;
/// A file can catch a failure and try again, and each may have gone through a whole step's output.
const INSTRUCTIONS_OF_A_FAILURE: f64 = 100_000.0;

fn holds_seats(key: &str, inside_seats: bool) -> bool {
    let is_form_field = key.starts_with('$');
    names_a_seat(key) || (is_form_field && inside_seats)
}

/// `what` names the value in an error.
pub(crate) fn to_json(lua: &Lua, what: &str, value: &Value) -> Result<Json> {
    let written = meter::output(|room| write(value, false, DEPTH, room));
    if written.is_err() {
        meter::spend(lua, INSTRUCTIONS_OF_A_FAILURE, 0.0)?;
    }
    written.map_err(|unfit| match unfit {
        DataError::Size => Error::runtime(meter::too_much_output()),
        DataError::Depth => Error::runtime(too_deep(what)),
        DataError::Kind { path, is } => Error::runtime(format!("{what}{path} {is}")),
    })
}

pub(crate) fn too_deep(what: &str) -> String {
    format!("{what} contains itself, or has tables more than {DEPTH} deep")
}

enum DataError {
    Size,
    Depth,
    Kind { path: String, is: String },
}

impl DataError {
    fn is(is: impl Into<String>) -> Self {
        Self::Kind { path: String::new(), is: is.into() }
    }

    fn under(self, step: impl FnOnce() -> String) -> Self {
        match self {
            Self::Kind { path, is } => Self::Kind { path: step() + &path, is },
            other => other,
        }
    }
}

type Written<T> = std::result::Result<T, DataError>;

fn take(room: &mut usize, bytes: usize) -> Written<()> {
    *room = room.checked_sub(bytes).ok_or(DataError::Size)?;
    Ok(())
}

fn write(value: &Value, is_seat: bool, depth: usize, room: &mut usize) -> Written<Json> {
    take(room, VALUE_BYTES)?;
    let whole = |number: i64| Json::from(number.wrapping_sub(is_seat.into()));
    Ok(match value {
        Value::Nil => Json::Null,
        Value::Boolean(truth) => Json::Bool(*truth),
        Value::Integer(number) => whole(*number),
        Value::Number(number) if *number == (*number as i64) as f64 => whole(*number as i64),
        Value::Number(number) => Json::Number(
            Number::from_f64(*number).ok_or_else(|| DataError::is("is not a finite number"))?,
        ),
        Value::String(text) => {
            let text = text.to_string_lossy();
            take(room, text.len())?;
            Json::String(text)
        }
        Value::Table(table) => {
            write_table(table, is_seat, depth.checked_sub(1).ok_or(DataError::Depth)?, room)?
        }
        other => {
            return Err(DataError::is(format!("is a {}, which cannot be sent", other.type_name())));
        }
    })
}

/// The fields of a table whose keys are all names, and no more than `most`. This is the usual table,
/// and mlua reads a key as a `String` much faster than as a `Value`, but then turns numbers into text.
pub(crate) fn named_fields(table: &Table, most: usize) -> Option<Vec<(String, Value)>> {
    if table.raw_get(1).unwrap_or(true) {
        return None;
    }
    let mut fields = Vec::new();
    let read = table.for_each(|key: String, value: Value| {
        let may_be_number =
            key == "inf" || key.starts_with(|c: char| c == '-' || c.is_ascii_digit());
        fields.push((key, value));
        if may_be_number || fields.len() > most { Err(Error::StackError) } else { Ok(()) }
    });
    read.is_ok().then_some(fields)
}

/// Fields are written in the order of their keys, so that the same one is found at fault each time.
fn write_table(table: &Table, is_seat: bool, depth: usize, room: &mut usize) -> Written<Json> {
    let (mut items, mut has_odd_key) = (Vec::new(), false);
    let most = *room / VALUE_BYTES;
    let mut read_any_keys = || {
        let mut fields = Vec::new();
        let read = table.for_each(|key: Value, value: Value| {
            match key {
                Value::Integer(place) => items.push((place, value)),
                Value::String(name) => fields.push((name.to_string_lossy(), value)),
                _ => has_odd_key = true,
            }
            if items.len() + fields.len() > most { Err(Error::StackError) } else { Ok(()) }
        });
        read.map(|()| fields).map_err(|_| DataError::Size)
    };
    let mut fields = named_fields(table, most).map_or_else(&mut read_any_keys, Ok)?;
    if has_odd_key {
        return Err(DataError::is("has a key that is neither a string nor a whole number"));
    }

    let reach = 1..=(items.len() + GAPS) as i64;
    if fields.is_empty() && items.iter().all(|(place, _)| reach.contains(place)) {
        items.sort_unstable_by_key(|(place, _)| *place);
        let mut list = Vec::with_capacity(items.len());
        for (place, item) in items {
            take(room, (place as usize - 1 - list.len()) * VALUE_BYTES)?;
            list.resize(place as usize - 1, Json::Null);
            let item = write(&item, is_seat, depth, room);
            list.push(item.map_err(|unfit| unfit.under(|| format!("[{place}]")))?);
        }
        return Ok(Json::Array(list));
    }
    fields.extend(items.into_iter().map(|(place, item)| (place.to_string(), item)));
    fields.sort_by(|a, b| a.0.cmp(&b.0));
    let mut object = Map::new();
    for (name, field) in fields {
        take(room, name.len())?;
        let field = write(&field, holds_seats(&name, is_seat), depth, room);
        let field = field.map_err(|unfit| unfit.under(|| format!(".{name}")))?;
        object.insert(name, field);
    }
    Ok(Json::Object(object))
}

pub(crate) fn to_lua(lua: &Lua, json: &Json) -> Result<Value> {
    read(lua, json, false)
}

/// An option means what its author declared, whatever its name, so none is shifted.
pub(crate) fn options_to_lua(lua: &Lua, options: &Json) -> Result<Value> {
    let table = lua.create_table()?;
    for (name, option) in options.as_object().into_iter().flatten() {
        table.raw_set(name.as_str(), to_lua(lua, option)?)?;
    }
    Ok(Value::Table(table))
}

fn read(lua: &Lua, json: &Json, is_seat: bool) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(truth) => Value::Boolean(*truth),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Value::Integer(whole.wrapping_add(is_seat.into())),
            None => Value::Number(number.as_f64().unwrap_or_default()),
        },
        Json::String(text) => Value::String(lua.create_string(text)?),
        Json::Array(items) => {
            let table = lua.create_table_with_capacity(items.len(), 0)?;
            for (place, item) in (1..).zip(items) {
                table.raw_seti(place, read(lua, item, is_seat)?)?;
            }
            Value::Table(table)
        }
        Json::Object(fields) => {
            let table = lua.create_table_with_capacity(0, fields.len())?;
            for (name, field) in fields {
                table.raw_set(name.as_str(), read(lua, field, holds_seats(name, false))?)?;
            }
            Value::Table(table)
        }
    })
}

/// The items of what a file gave as a list.
pub(crate) fn list(what: &str, json: Json) -> Result<Vec<Json>> {
    match json {
        Json::Array(items) if !items.contains(&Json::Null) => Ok(items),
        _ => Err(Error::runtime(format!("{what} must be a list with no gaps"))),
    }
}
