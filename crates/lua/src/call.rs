//! What a file's coroutine yields, and the calls that are answered on the spot.

use mlua::{Error, FromLuaMulti, Lua, MultiValue, Result, Table as LuaTable, Thread, Value};
use rondel_engine::{Audience, Dice, MAX_SEATS, Seat, Seats, Setup, Table};
use serde_json::Value as Json;

use crate::LuaGame;
use crate::data::to_json;

pub(crate) enum Call {
    /// An entry has ended with these results.
    Done(Value, Value),
    Roll(u32),
    Draw(u32),
    Emit(Value, Audience),
    Eliminate(Seat),
    Reveal,
    Ask(Posed),
    AskAll(Posed),
    /// With a time in milliseconds.
    AskAny(Vec<Posed>, Option<u64>),
    /// What a seat that is out answers to a named question.
    Default(Posed),
}

/// A question as the file puts it.
pub(crate) struct Posed {
    pub seats: Seats,
    pub kind: String,
    /// The choices, or what a named question is about.
    pub about: Value,
    pub optional: bool,
}

impl Posed {
    fn read(ask: &LuaTable) -> Result<Self> {
        let (seats, kind) = (seats(ask.raw_get(1)?), ask.raw_get(2)?);
        Ok(Self { seats, kind, about: ask.raw_get(3)?, optional: ask.raw_get(4)? })
    }
}

fn seats(mask: u32) -> Seats {
    (0..MAX_SEATS).filter(|number| mask >> number & 1 == 1).map(Seat::new).collect()
}

/// A seat as Lua counts it.
pub(crate) fn number(seat: Seat) -> u8 {
    seat.number() + 1
}

/// The numbers are those in `prelude/rules.lua`, which has checked the arguments.
impl FromLuaMulti for Call {
    fn from_lua_multi(values: MultiValue, lua: &Lua) -> Result<Self> {
        let (call, first, second, third): (u8, Value, Value, Value) = lua.unpack_multi(values)?;
        let seat = |value| lua.unpack(value).map(|number: u8| Seat::new(number - 1));
        let posed = |seats, kind| {
            Ok::<_, Error>(Posed { seats, kind: lua.unpack(kind)?, about: third, optional: false })
        };
        Ok(match call {
            0 => Self::Done(first, second),
            1 => Self::Roll(lua.unpack(first)?),
            2 => Self::Draw(lua.unpack(first)?),
            3 => {
                let only = lua.unpack::<Option<u32>>(second)?.map(seats);
                Self::Emit(first, only.map_or(Audience::Everyone, Audience::Only))
            }
            4 => Self::Eliminate(seat(first)?),
            5 => Self::Reveal,
            6 => Self::Ask(posed(seats(lua.unpack(first)?), second)?),
            7 => Self::AskAll(posed(seats(lua.unpack(first)?), second)?),
            8 => {
                let asks: Vec<LuaTable> = lua.unpack(first)?;
                Self::AskAny(
                    asks.iter().map(Posed::read).collect::<Result<_>>()?,
                    lua.unpack(second)?,
                )
            }
            9 => Self::Default(posed(seat(first)?.into(), second)?),
            _ => unreachable!("only the prelude can yield"),
        })
    }
}

/// As much of the match as the running part of a file may touch.
pub(crate) enum Host<'a, 'b> {
    /// A view, a question, or the top level of the file.
    None,
    Redraw(&'a mut Dice),
    Setup(&'a mut Setup<'b, LuaGame>),
    Table(&'a mut Table<LuaGame>),
}

impl Host<'_, '_> {
    fn dice(&mut self) -> Result<&mut Dice> {
        match self {
            Self::None => {
                Err(Error::runtime("only `setup`, `play`, `leave` and `redraw` have luck"))
            }
            Self::Redraw(dice) => Ok(dice),
            Self::Setup(setup) => Ok(setup.dice()),
            Self::Table(table) => Ok(table.dice()),
        }
    }

    fn emit(&mut self, audience: Audience, event: Json) -> Result<()> {
        match self {
            Self::Setup(setup) => setup.emit_to(audience, event),
            Self::Table(table) => table.emit_to(audience, event),
            _ => return Err(out_of_place("emit")),
        }
        Ok(())
    }

    fn eliminate(&mut self, seat: Seat) -> Result<()> {
        match self {
            Self::Setup(setup) => setup.eliminate(seat),
            Self::Table(table) => table.eliminate(seat),
            _ => return Err(out_of_place("eliminate")),
        }
        Ok(())
    }

    fn reveal(&mut self) -> Result<()> {
        match self {
            Self::Setup(_) => {}
            Self::Table(table) => table.reveal(),
            _ => return Err(out_of_place("reveal")),
        }
        Ok(())
    }
}

fn out_of_place(call: &str) -> Error {
    Error::runtime(format!("only `setup`, `play` and `leave` can {call}"))
}

/// Answers `call` and those that follow, up to one that is a wait or the end.
pub(crate) fn serve(
    lua: &Lua,
    thread: &Thread,
    mut call: Call,
    host: &mut Host<'_, '_>,
) -> Result<Call> {
    loop {
        let answer = match call {
            Call::Roll(sides) => host.dice().map(|dice| Some(dice.roll(sides))),
            Call::Draw(bound) => host.dice().map(|dice| Some(dice.below(bound))),
            Call::Emit(event, audience) => to_json(lua, "event", &event)
                .and_then(|event| host.emit(audience, event))
                .map(|()| None),
            Call::Eliminate(seat) => host.eliminate(seat).map(|()| None),
            Call::Reveal => host.reveal().map(|()| None),
            other => return Ok(other),
        };
        call = match answer {
            Ok(result) => thread.resume((Value::Nil, result))?,
            Err(error) => complain(thread, error)?,
        };
    }
}

/// Raises the error where the file made its call, so that it gets a line and a traceback.
pub(crate) fn complain(thread: &Thread, error: Error) -> Result<Call> {
    match error {
        Error::RuntimeError(message) => thread.resume(message),
        other => Err(other),
    }
}
