//! A file's `learning`: its numbered actions and its observations. Each hook is a look.

use std::sync::Arc;

use mlua::{Error, IntoLuaMulti, Result, Table, Value};
use rondel_engine::Ask;
use rondel_engine::encoding::{Action, Encoding, Features, Layout, Viewpoint};
use serde_json::{Value as Json, json};

use crate::LuaGame;
use crate::bot::forms_of;
use crate::data::{DEPTH, to_json, to_lua};
use crate::host::number;
use crate::look::{Found, Look, Subject};

const MOST_ACTIONS: u32 = 1_000_000;
/// A table within an observation counts as one.
const MOST_NUMBERS: usize = 1_000_000;

type At<'a> = Viewpoint<'a, LuaGame>;

impl LuaGame {
    /// `read` says what is wrong with the results, if anything is.
    fn call_hook<T>(
        &self,
        at: &At,
        (look, name): (Look, &str),
        arguments: impl IntoLuaMulti + Clone,
        read: impl Fn(Found) -> Result<T>,
    ) -> T {
        let (vm, description) = (&at.game.state().live().vm, &self.loaded.description);
        let read = |found| read(found).map_err(|error| description.place(name, error));
        vm.or_fail(vm.look((look, Subject::SharedCopy), arguments, read))
    }

    fn call_for_seat<T>(
        &self,
        at: &At,
        hook: (Look, &str),
        ask: &Json,
        read: impl Fn(Found) -> Result<T>,
    ) -> T {
        let vm = &at.game.state().live().vm;
        vm.refill();
        let ask = vm.or_fail(to_lua(&vm.lua, ask));
        self.call_hook(at, hook, (number(at.seat), ask, at.chosen), read)
    }
}

fn action_number(value: &Value) -> Option<u32> {
    let whole = value
        .as_u32()
        .or(value.as_f64().filter(|it| it.fract() == 0.0 && *it >= 0.0).map(|it| it as u32));
    whole.filter(|number| *number <= MOST_ACTIONS)
}

fn read_layout((given, ..): Found) -> Option<Layout> {
    let field = |name| given.as_table()?.raw_get::<Value>(name).ok();
    let action_count = action_number(&field("actions")?).filter(|count| *count > 0)?;
    let wait = match field("wait")? {
        Value::Nil => None,
        wait => Some(action_number(&wait).filter(|wait| *wait < action_count)?),
    };
    let shape = match field("shape")? {
        Value::Nil => None,
        sizes => Some(sizes.as_table()?.sequence_values().collect::<Result<_>>().ok()?),
    };
    Some(Layout { action_count, shape, wait })
}

impl Encoding<LuaGame> for LuaGame {
    fn layout(&self, at: &At) -> Layout {
        self.call_hook(at, (Look::Layout, "learning.layout"), (), |found| {
            read_layout(found).ok_or_else(|| {
                Error::runtime(format!(
                    "`layout` must return a table with `actions`, from 1 to {MOST_ACTIONS}, and \
                     perhaps a list `shape`, and an action `wait` that is below `actions`"
                ))
            })
        })
    }

    fn actions(&self, at: &At, ask: &Ask<LuaGame>, actions: &mut Vec<Action<Arc<Json>>>) {
        let lua = &at.game.state().live().vm.lua;
        let shown = json!({
            "kind": ask.kind(), "optional": ask.is_optional(),
            "choices": ask.choices(), "forms": forms_of(ask),
        });
        let misfit = || {
            Error::runtime(
                "`actions` must return a table of commands by their numbers, from 0, and perhaps \
                 a list of the numbers after which more follow",
            )
        };
        let read = |(sending, leading_on, ..): Found| {
            let mut found = Vec::new();
            sending.as_table().ok_or_else(misfit)?.for_each(|number: Value, command: Value| {
                let command = Arc::new(to_json(lua, "an action's command", &command)?);
                found.push((action_number(&number).ok_or_else(misfit)?, Some(command)));
                Ok(())
            })?;
            if !leading_on.is_nil() {
                for number in leading_on.as_table().ok_or_else(misfit)?.sequence_values() {
                    found.push((action_number(&number?).ok_or_else(misfit)?, None));
                }
            }
            Ok(found)
        };
        actions.extend(self.call_for_seat(at, (Look::Actions, "learning.actions"), &shown, read));
    }

    fn observe(&self, at: &At, out: &mut Features) {
        let ask = at.game.ask(at.seat);
        let ask = json!(ask.map(|ask| json!({"kind": ask.kind(), "optional": ask.is_optional()})));
        let read = |(observation, ..): Found| {
            let mut flat = Flattener { numbers: Vec::new(), room: MOST_NUMBERS };
            flat.add(&observation, DEPTH).map(|()| flat.numbers)
        };
        out.0.extend(self.call_for_seat(at, (Look::Observe, "learning.observe"), &ask, read));
    }
}

struct Flattener {
    numbers: Vec<f32>,
    room: usize,
}

impl Flattener {
    fn add(&mut self, value: &Value, depth: usize) -> Result<()> {
        self.take_room(1)?;
        let Value::Table(table) = value else {
            self.numbers.push(Self::number(value, self.numbers.len())?);
            return Ok(());
        };
        let too_deep = || Error::runtime(crate::data::too_deep("the observation"));
        let depth = depth.checked_sub(1).ok_or_else(too_deep)?;
        match table.raw_get::<Option<usize>>("size")? {
            Some(size) => self.add_block(table, size),
            None => table.sequence_values().try_for_each(|item| self.add(&item?, depth)),
        }
    }

    /// `size` numbers, which are `fill` or 0 but where the table has one.
    fn add_block(&mut self, table: &Table, size: usize) -> Result<()> {
        self.take_room(size)?;
        let (start, fill) = (self.numbers.len(), table.raw_get::<Value>("fill")?);
        let fill = if fill.is_nil() { 0.0 } else { Self::number(&fill, start)? };
        self.numbers.resize(start + size, fill);
        table.for_each(|key: Value, value: Value| {
            match key.as_usize() {
                Some(place) if (1..=size).contains(&place) => {
                    self.numbers[start + place - 1] = Self::number(&value, start + place - 1)?;
                }
                None if key.is_string() => {}
                _ => {
                    let key = key.to_string()?;
                    let cause =
                        format!("a block of size {size} in the observation has a place {key}");
                    return Err(Error::runtime(cause));
                }
            }
            Ok(())
        })
    }

    fn number(value: &Value, place: usize) -> Result<f32> {
        let cause = match *value {
            Value::Boolean(truth) => return Ok(truth.into()),
            Value::Integer(whole @ -1..=1) => return Ok(whole as f32),
            Value::Number(number) if number.abs() <= 1.0 => return Ok(number as f32),
            Value::Integer(_) | Value::Number(_) => value.to_string()?,
            _ => format!("a {}", value.type_name()),
        };
        Err(Error::runtime(format!(
            "an observation has numbers from -1 to 1, but its number {} is {cause}",
            place + 1
        )))
    }

    fn take_room(&mut self, count: usize) -> Result<()> {
        let too_long =
            || Error::runtime(format!("an observation has at most {MOST_NUMBERS} numbers"));
        self.room = self.room.checked_sub(count).ok_or_else(too_long)?;
        Ok(())
    }
}
