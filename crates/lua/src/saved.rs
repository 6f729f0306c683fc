//! Plain data outside any interpreter. Unlike JSON it keeps every key, and which tables are the same.

use std::collections::HashMap;

use mlua::{Error, Lua, Result, Table, Value};

use crate::meter;

/// What saving a value counts for.
const INSTRUCTIONS_A_VALUE: f64 = 20.0;

pub(crate) struct Saved {
    /// The first holds the others.
    pub tables: Vec<Vec<(Item, Item)>>,
}

pub(crate) enum Item {
    Boolean(bool),
    Integer(i64),
    Number(f64),
    String(Box<[u8]>),
    Table(usize),
}

impl Saved {
    /// The inner error says why it is not plain data.
    pub(crate) fn of(lua: &Lua, root: Table) -> Result<std::result::Result<Self, String>> {
        let mut places = HashMap::from([(root.to_pointer(), 0)]);
        let (mut found, mut tables, mut room) = (vec![root], Vec::new(), meter::memory());
        let mut obstacle = None;
        while let Some(table) = found.get(tables.len()).filter(|_| obstacle.is_none()).cloned() {
            let mut item = |value: Value| match value {
                Value::Boolean(truth) => Ok(Item::Boolean(truth)),
                Value::Integer(number) => Ok(Item::Integer(number)),
                Value::Number(number) => Ok(Item::Number(number)),
                Value::String(text) => {
                    let text = text.as_bytes();
                    room = room.checked_sub(text.len()).ok_or(Error::runtime("too much text"))?;
                    Ok(Item::String(text[..].into()))
                }
                Value::Table(table) => {
                    let place = *places.entry(table.to_pointer()).or_insert(found.len());
                    found.extend((place == found.len()).then_some(table));
                    Ok(Item::Table(place))
                }
                other => Err(Error::runtime(format!("a {}", other.type_name()))),
            };
            let mut fields = Vec::new();
            let read = table.for_each(|key, value| {
                fields.push((item(key)?, item(value)?));
                Ok(())
            });
            tables.push(fields);
            match read {
                Err(Error::RuntimeError(what)) => obstacle = Some(what),
                _ if table.metatable().is_some() => obstacle = Some("a metatable".to_owned()),
                read => read?,
            }
        }
        let values = tables.len() + tables.iter().map(Vec::len).sum::<usize>();
        let text = (meter::memory() - room) as f64 / 64.0;
        meter::spend(lua, values as f64 * INSTRUCTIONS_A_VALUE + text, 0.0)?;
        Ok(obstacle.map_or(Ok(Self { tables }), Err))
    }

    pub(crate) fn to_lua(&self, lua: &Lua) -> Result<Table> {
        let make = |fields: &Vec<(Item, Item)>| {
            let is_next = |(place, (key, _)): &(i64, &(Item, Item))| matches!(key, Item::Integer(key) if key == place);
            let listed = (1..).zip(fields).take_while(is_next).count();
            lua.create_table_with_capacity(listed, fields.len() - listed)
        };
        let mut made = self.tables.iter().map(make).collect::<Result<Vec<_>>>()?;
        let value = |item: &Item| {
            Ok::<_, Error>(match item {
                Item::Boolean(truth) => Value::Boolean(*truth),
                Item::Integer(number) => Value::Integer(*number),
                Item::Number(number) => Value::Number(*number),
                Item::String(text) => Value::String(lua.create_string(text)?),
                Item::Table(place) => Value::Table(made[*place].clone()),
            })
        };
        for (table, fields) in made.iter().zip(&self.tables) {
            fields.iter().try_for_each(|(key, item)| table.raw_set(value(key)?, value(item)?))?;
        }
        Ok(made.swap_remove(0))
    }
}
