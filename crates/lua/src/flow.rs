//! Runs a file's `play` from inside the match's coroutine.

use std::sync::Arc;
use std::time::Duration;

use mlua::{Error, IntoLuaMulti, Lua, Nil, Result, Table as LuaTable, Thread, Value};
use rondel_engine::{Asks, Outcome, Seats, Table};

use crate::host::{self, number, seats};
use crate::question::{Answer, LuaQuestion, Posed};
use crate::vm::Lease;
use crate::{LuaGame, checkpoint};

/// A file that only ever sleeps would write to its journal for ever.
const TIMERS_IN_A_ROW: u32 = 1_000;

/// What the prelude takes for a timer that ran out.
const NO_SEAT: u8 = 0;

/// What the coroutine yields.
enum Call {
    Done(Value),
    Ask(Posed),
    AskAll(Posed),
    /// With a time in milliseconds.
    AskAny(Vec<Posed>, Option<u64>),
    /// What a seat that is out answers to a named question.
    Default(Posed),
    /// Whether a checkpoint is wanted.
    Checkpoint,
    /// The checkpoint, or why there can be none.
    Save(Value),
    /// A `play` that started from a checkpoint is back at it.
    Arrived,
}

enum Wait {
    First(Asks<LuaGame, Answer>, Option<Duration>),
    All(Seats, LuaQuestion),
}

/// The call's number, the seats and the kind of its one ask, and two more arguments.
type Yielded = (u8, Option<u32>, Option<String>, Value, Value);

impl Call {
    /// The numbers are those in `prelude/waits.lua`, which has checked the arguments.
    fn read(lua: &Lua, (call, mask, kind, first, second): Yielded) -> Result<Self> {
        let posed = |about, values| {
            let (seats, kind) = (seats(mask.unwrap_or(0)), kind.unwrap_or_default());
            Posed { seats, kind, about, values, optional: false, place: 1 }
        };
        let listed = |ask: LuaTable| {
            Ok(Posed {
                seats: seats(ask.raw_get("seats")?),
                kind: ask.raw_get("kind")?,
                about: ask.raw_get("about")?,
                values: ask.raw_get("values")?,
                optional: ask.raw_get("optional")?,
                place: ask.raw_get("place")?,
            })
        };
        Ok(match call {
            0 => Self::Done(first),
            1 => Self::Ask(posed(first, second)),
            2 => Self::AskAll(posed(first, second)),
            3 => {
                let asks = lua.unpack::<Vec<LuaTable>>(first)?.into_iter().map(listed);
                Self::AskAny(asks.collect::<Result<_>>()?, lua.unpack(second)?)
            }
            4 => Self::Default(posed(first, second)),
            5 => Self::Checkpoint,
            6 => Self::Save(first),
            7 => Self::Arrived,
            _ => unreachable!("only the prelude can yield"),
        })
    }
}

/// The coroutine is resumed with a complaint or nil, and then the results of its call.
struct Coroutine<'a>(&'a Lua, Thread);

impl Coroutine<'_> {
    fn resume(&self, table: &mut Table<LuaGame>, reply: impl IntoLuaMulti) -> Result<Call> {
        Call::read(self.0, host::at_table(table, || self.1.resume(reply))?)
    }

    /// Raises the error where the file made its call, so that it gets a line and a traceback.
    fn complain(&self, table: &mut Table<LuaGame>, error: Error) -> Result<Call> {
        match error {
            Error::RuntimeError(message) => self.resume(table, message),
            other => Err(other),
        }
    }
}

pub(crate) async fn play(table: &mut Table<LuaGame>, vm: &Arc<Lease>) -> Result<Outcome> {
    let mut restored = checkpoint::restore(table, vm)?;
    let (play, mut timers) = (Coroutine(&vm.lua, table.live().play.clone()), 0);
    vm.refill();
    let mut call = play.resume(table, ())?;
    loop {
        let wait = match call {
            Call::Done(result) => return outcome(table, "play", result),
            Call::Default(posed) => {
                let answer = LuaQuestion::default_of_absent(table, &posed)?;
                call = play.resume(table, (Nil, answer))?;
                continue;
            }
            Call::Checkpoint => {
                let is_wanted = table.takes_checkpoints();
                call = play.resume(table, (Nil, is_wanted))?;
                continue;
            }
            Call::Save(saved) => {
                call = match checkpoint::take(table, saved) {
                    Ok(()) => play.resume(table, ())?,
                    Err(error) => play.complain(table, error)?,
                };
                continue;
            }
            Call::Arrived => {
                restored.take().map_or(Ok(()), |it| it.arrive(table))?;
                call = play.resume(table, ())?;
                continue;
            }
            _ if timers == TIMERS_IN_A_ROW => Err(Error::runtime(format!(
                "{TIMERS_IN_A_ROW} waits in a row ended with no answer: is there an endless loop?"
            ))),
            wait => {
                table.is_playout = !table.takes_checkpoints();
                prepare(table, wait)
            }
        };
        call = match wait {
            Err(error) => play.complain(table, error)?,
            Ok(Wait::First(asks, time)) => {
                let first = match time {
                    Some(time) => table.ask_within(time, asks).await,
                    None => table.ask_any(asks).await.map(Some),
                };
                vm.refill();
                timers = if let Ok(None) = first { timers + 1 } else { 0 };
                match first {
                    Ok(Some((seat, Answer { place, choice }))) => {
                        play.resume(table, (Nil, number(seat), choice, place))?
                    }
                    Ok(None) => play.resume(table, (Nil, NO_SEAT))?,
                    Err(_) => play.resume(table, ())?,
                }
            }
            Ok(Wait::All(seats, question)) => {
                let answers = table.ask_all(seats, question).await.ok();
                vm.refill();
                timers = 0;
                let by_seat = answers.map(|all| {
                    vm.lua.create_table_from(
                        all.into_iter().map(|(seat, it)| (number(seat), it.choice)),
                    )
                });
                play.resume(table, (Nil, by_seat.transpose()?))?
            }
        };
    }
}

fn prepare(table: &Table<LuaGame>, call: Call) -> Result<Wait> {
    let (posed, time) = match call {
        Call::AskAll(posed) => return Ok(Wait::All(posed.seats, LuaQuestion::new(table, posed)?)),
        Call::Ask(posed) => {
            let (seats, question) = (posed.seats, LuaQuestion::new(table, posed)?);
            question.prepare(table, seats)?;
            return Ok(Wait::First(Asks::of(seats, question), None));
        }
        Call::AskAny(posed, time) => (posed, time.map(Duration::from_millis)),
        _ => unreachable!("the other calls are no waits"),
    };
    let mut asks = Asks::none();
    for posed @ Posed { seats, optional, .. } in posed {
        let question = LuaQuestion::new(table, posed)?;
        asks = if optional { asks.optional(seats, question) } else { asks.and(seats, question) };
    }
    Ok(Wait::First(asks, time))
}

/// Reads what `won_by` or one of its like made.
pub(crate) fn outcome(table: &Table<LuaGame>, function: &str, result: Value) -> Result<Outcome> {
    let read = || {
        let result: LuaTable = table.live().vm.lua.unpack(result)?;
        Ok::<(Vec<u8>, bool), Error>((
            result.raw_get("beaten")?,
            result.raw_get("counts_everyone")?,
        ))
    };
    let (beaten, counts_everyone) = read().map_err(|_| {
        let message = format!("`{function}` must return what won_by, ranked_by or drawn gives");
        table.game.description.blame(function, &message)
    })?;
    let score = |seat: rondel_engine::Seat| beaten.get(seat.index()).copied();
    Ok(if counts_everyone { table.all_ranked_by(score) } else { table.ranked_by(score) })
}
