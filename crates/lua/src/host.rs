//! What the prelude calls in Rust: luck, events, files and costs.

use std::cell::RefCell;
use std::mem::{swap, take};
use std::sync::Arc;

use mlua::{Error, Lua, LuaString, Result, Table as LuaTable, Value};
use rondel_engine::{Audience, Dice, MAX_SEATS, Seat, Seats, Seed, Setup, Table};
use serde_json::Value as Json;

use crate::compiled::Compiled;
use crate::data::to_json;
use crate::{LuaGame, debugger, deck, meter, patterns, vm};

const SLIP_CHARS: usize = 500;

/// What a file does to its match while it runs. The prelude sees to it that each part of the file
/// does only what it may.
struct Effects {
    /// The match's own, on loan.
    dice: Dice,
    events: Vec<(Audience, Json)>,
    eliminated: Vec<Seat>,
    has_revealed: bool,
}

thread_local! {
    /// Those of the file that the thread is running.
    static EFFECTS: RefCell<Effects> = RefCell::new(Effects {
        dice: no_dice(),
        events: Vec::new(),
        eliminated: Vec::new(),
        has_revealed: false,
    });
}

fn effects<T>(change: impl FnOnce(&mut Effects) -> T) -> T {
    EFFECTS.with_borrow_mut(change)
}

fn no_dice() -> Dice {
    Dice::new(Seed::new([0; 32]))
}

/// A seat as Lua counts it.
pub(crate) fn number(seat: Seat) -> u8 {
    seat.number() + 1
}

/// The prelude passes seats as bits from 0.
pub(crate) fn seats(mask: u32) -> Seats {
    (0..MAX_SEATS).filter(|number| mask >> number & 1 == 1).map(Seat::new).collect()
}

/// The prelude has checked their arguments.
pub(crate) fn functions(lua: &Lua, compiled: &Arc<Compiled>) -> Result<LuaTable> {
    let (files, decks, named) = (compiled.clone(), compiled.clone(), compiled.clone());
    let load = move |lua: &Lua, (name, is_guarded): (LuaString, bool)| {
        let all = if is_guarded { files.guarded.as_ref() } else { Some(&files.plain) };
        let bytecode = all.and_then(|all| all.get(&name.to_string_lossy()));
        bytecode.map(|bytecode| vm::load(lua, bytecode)).transpose()
    };
    let deck = move |lua: &Lua, name: LuaString| {
        decks.decks.get(&name.to_string_lossy()).map(|rows| deck::to_lua(lua, rows)).transpose()
    };
    let log = move |lua: &Lua, text: LuaString| {
        tracing::debug!(file = named.main, text = text.to_string_lossy(), "print");
        debugger::note_print(lua, &text);
        Ok(())
    };
    let game = compiled.clone();
    let note_slip = move |_: &Lua, text: LuaString| {
        let text = text.to_string_lossy().chars().take(SLIP_CHARS).collect();
        game.slip.lock().map(|mut slip| *slip = Some(text)).map_err(Error::runtime)
    };
    let host = lua.create_table_from([
        ("roll", lua.create_function(roll)?),
        ("draw", lua.create_function(|_, bound| Ok(effects(|it| it.dice.below(bound))))?),
        ("emit", lua.create_function(emit)?),
        ("eliminate", lua.create_function(eliminate)?),
        ("reveal", lua.create_function(reveal)?),
        ("load", lua.create_function(load)?),
        ("deck", lua.create_function(deck)?),
        ("log", lua.create_function(log)?),
        ("note_slip", lua.create_function(note_slip)?),
        ("traceback", lua.create_function(|lua, ()| lua.traceback(None, 0))?),
        ("spend", lua.create_function(|lua, (work, bytes)| meter::spend(lua, work, bytes))?),
        ("pay_for_pattern", lua.create_function(patterns::pay)?),
        ("notice_memory", lua.create_function(|lua, ()| meter::notice_memory(lua))?),
    ])?;
    host.raw_set("main", compiled.main.as_str())?;
    host.raw_set("is_folder", compiled.is_folder)?;
    host.raw_set("has_metatables", compiled.has_metatables)?;
    host.raw_set("has_field_settings", compiled.has_field_settings)?;
    // Otherwise a finaliser would be the only holder of `notice_memory`, which does not keep it alive.
    lua.set_named_registry_value("host", &host)?;
    Ok(host)
}

/// Each table that `between` or `some_of` has made, with a number that grows from call to call.
pub(crate) fn field_numbers(lua: &Lua) -> Result<LuaTable> {
    lua.named_registry_value::<LuaTable>("host")?.raw_get("field_numbers")
}

/// Returns a complaint, for the prelude to raise where the file made its call.
fn emit(lua: &Lua, (event, only): (Value, Option<u32>)) -> Result<Option<String>> {
    match to_json(lua, "event", &event) {
        Ok(event) => {
            let audience = only.map_or(Audience::Everyone, |mask| Audience::Only(seats(mask)));
            effects(|it| it.events.push((audience, event)));
            Ok(None)
        }
        Err(Error::RuntimeError(complaint)) => Ok(Some(complaint)),
        Err(other) => Err(other),
    }
}

fn roll(_: &Lua, sides: u32) -> Result<u32> {
    let result = effects(|it| it.dice.roll(sides));
    debugger::note_throw(result);
    Ok(result)
}

fn eliminate(_: &Lua, number: u8) -> Result<()> {
    let seat = Seat::new(number - 1);
    effects(|it| it.eliminated.extend((!it.eliminated.contains(&seat)).then_some(seat)));
    Ok(())
}

fn reveal(_: &Lua, (): ()) -> Result<()> {
    effects(|it| it.has_revealed = true);
    Ok(())
}

/// Lends `dice` to whatever `run` runs.
pub(crate) fn with_dice<T>(dice: &mut Dice, run: impl FnOnce() -> T) -> T {
    effects(|it| {
        // A panic may have kept the last match from taking its own.
        it.events.clear();
        it.eliminated.clear();
        it.has_revealed = false;
        swap(dice, &mut it.dice);
    });
    let result = run();
    effects(|it| swap(dice, &mut it.dice));
    result
}

/// Lets whatever `run` runs act on the match.
pub(crate) fn at_table<T>(table: &mut Table<LuaGame>, run: impl FnOnce() -> T) -> T {
    let result = with_dice(table.dice(), run);
    effects(|done| {
        done.events.drain(..).for_each(|(audience, event)| table.emit_to(audience, event));
        done.eliminated.drain(..).for_each(|seat| table.eliminate(seat));
        if take(&mut done.has_revealed) {
            table.reveal();
        }
    });
    result
}

/// The same before the match has a state, when there is no move to take back.
pub(crate) fn at_setup<T>(setup: &mut Setup<'_, LuaGame>, run: impl FnOnce() -> T) -> T {
    let result = with_dice(setup.dice(), run);
    effects(|done| {
        done.events.drain(..).for_each(|(audience, event)| setup.emit_to(audience, event));
        done.eliminated.drain(..).for_each(|seat| setup.eliminate(seat));
    });
    result
}
