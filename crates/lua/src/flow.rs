//! Runs a file's `play` from inside the match's coroutine.

use std::time::Duration;

use mlua::{Error, IntoLuaMulti, MultiValue, Result, Value};
use rondel_engine::{Asks, Outcome, Seats, Table};

use crate::LuaGame;
use crate::call::{Call, Host, Posed, complain, number, serve};
use crate::question::{Answer, LuaQuestion};

/// A file that only ever sleeps would write to its journal for ever.
const TIMERS_IN_A_ROW: u32 = 1_000;

/// What the prelude takes for a timer that ran out.
const NO_SEAT: u8 = 0;

enum Wait {
    First(Asks<LuaGame, Answer>, Option<Duration>),
    All(Seats, LuaQuestion),
}

pub(crate) async fn play(table: &mut Table<LuaGame>) -> Result<Outcome> {
    let (vm, thread) = (table.vm.clone(), table.play.clone());
    let (lua, mut timers) = (&vm.lua, 0);
    vm.refill();
    let mut call = thread.resume(())?;
    loop {
        let wait = match serve(lua, &thread, call, &mut Host::Table(table))? {
            Call::Done(result, _) => return outcome(table, "play", result),
            Call::Default(posed) => {
                let answer = LuaQuestion::default_of_absent(table, posed)?;
                call = thread.resume((Value::Nil, answer))?;
                continue;
            }
            _ if timers == TIMERS_IN_A_ROW => Err(Error::runtime(format!(
                "{TIMERS_IN_A_ROW} waits in a row ended with no answer: is there an endless loop?"
            ))),
            wait => prepare(table, wait),
        };
        let reply = match wait {
            Err(error) => {
                call = complain(&thread, error)?;
                continue;
            }
            Ok(Wait::First(asks, time)) => {
                let first = match time {
                    Some(time) => table.ask_within(time, asks).await,
                    None => table.ask_any(asks).await.map(Some),
                };
                vm.refill();
                timers = if let Ok(None) = first { timers + 1 } else { 0 };
                match first {
                    Ok(Some((seat, answer))) => {
                        (Value::Nil, number(seat), answer).into_lua_multi(lua)?
                    }
                    Ok(None) => (Value::Nil, NO_SEAT).into_lua_multi(lua)?,
                    Err(_) => MultiValue::new(),
                }
            }
            Ok(Wait::All(seats, question)) => {
                let answers = table.ask_all(seats, question).await.ok();
                vm.refill();
                timers = 0;
                let by_seat = answers.map(|answers| {
                    lua.create_table_from(answers.into_iter().map(|(seat, it)| (number(seat), it)))
                });
                (Value::Nil, by_seat.transpose()?).into_lua_multi(lua)?
            }
        };
        call = thread.resume(reply)?;
    }
}

fn prepare(table: &Table<LuaGame>, call: Call) -> Result<Wait> {
    let (posed, time) = match call {
        Call::AskAll(posed) => return Ok(Wait::All(posed.seats, LuaQuestion::new(table, posed)?)),
        Call::Ask(posed) => {
            return Ok(Wait::First(Asks::of(posed.seats, LuaQuestion::new(table, posed)?), None));
        }
        Call::AskAny(posed, time) => (posed, time.map(Duration::from_millis)),
        _ => unreachable!("the other calls are no waits"),
    };
    let (mut asks, mut asked) = (Asks::none(), Seats::NONE);
    for posed @ Posed { seats, optional, .. } in posed {
        if let Some(seat) = seats.among(asked).iter().next() {
            return Err(Error::runtime(format!("ask_any asks seat {} twice", number(seat))));
        }
        asked = asked.with(seats);
        let question = LuaQuestion::new(table, posed)?;
        asks = if optional { asks.optional(seats, question) } else { asks.and(seats, question) };
    }
    Ok(Wait::First(asks, time))
}

/// Reads what `won_by` or one of its like made.
pub(crate) fn outcome(table: &Table<LuaGame>, function: &str, result: Value) -> Result<Outcome> {
    let read = || {
        let result: mlua::Table = table.vm.lua.unpack(result)?;
        Ok::<(Vec<u8>, bool), Error>((
            result.raw_get("beaten")?,
            result.raw_get("counts_everyone")?,
        ))
    };
    let (beaten, counts_everyone) = read().map_err(|_| {
        let message = format!("`{function}` must return what won_by, ranked_by or drawn gives");
        table.description.blame(function, &message)
    })?;
    let score = |seat: rondel_engine::Seat| beaten.get(seat.index()).copied();
    Ok(if counts_everyone { table.all_ranked_by(score) } else { table.ranked_by(score) })
}
