//! What a game does while it is watched. A step runs on one thread, so the notes are that thread's.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use mlua::debug::Debug;
use mlua::{Lua, LuaString};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::inspection::{self, Inspection};

/// The most lines that one watch notes.
pub const MAX_LINES: usize = 1_000_000;
/// The most prints that it notes, and how much of each.
const MAX_PRINTS: usize = 200;
const PRINT_CHARS: usize = 1_000;
/// Calls are counted no deeper than this.
const MAX_CALLS: usize = 200;

/// What to note besides prints and throws.
#[derive(Clone, Copy, Default)]
pub struct Watch {
    /// Each line that runs, in a game that is debugged to [that depth](super::Depth::Lines).
    pub lines: bool,
    /// Those of a file's top level too. It is run again whenever a fresh copy of the file is needed.
    pub top_level: bool,
    /// An inspection, just before the line with this index runs.
    pub inspect_at: Option<usize>,
}

#[derive(Default)]
pub struct Seen {
    pub prints: Vec<Print>,
    /// How many more there were.
    pub prints_left_out: usize,
    /// What each call of `dice` gave.
    pub throws: Vec<u32>,
    pub lines: Vec<Line>,
    pub inspection: Option<Inspection>,
    /// The line at which the function begins that has just been called.
    entered: Option<u32>,
}

/// A line of one of the game's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize, JsonSchema)]
pub struct Place {
    /// Its name within the game.
    pub file: Arc<str>,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Print {
    pub text: String,
    pub place: Option<Place>,
}

/// One line, as it was about to run.
#[derive(Clone, Debug)]
pub struct Line {
    pub place: Place,
    /// The same for the lines of one coroutine.
    pub coroutine: usize,
    /// How many calls deep that was.
    pub calls: usize,
    /// The line at which its function begins, if it is the first of a call.
    entered: Option<u32>,
}

impl Line {
    /// A breakpoint on a function's heading stops each call at its first line.
    pub fn stops_at(&self, breakpoints: &[Place]) -> bool {
        let is_here = |line| line == self.place.line || Some(line) == self.entered;
        breakpoints.iter().any(|it| is_here(it.line) && it.file == self.place.file)
    }
}

thread_local! {
    static WATCHING: RefCell<Option<(Watch, Seen)>> = const { RefCell::new(None) };
    /// What each object's script keeps, by the name of its chunk.
    static STATES: RefCell<BTreeMap<String, Json>> = RefCell::default();
}

/// Notes what any Lua game does on this thread while `run` runs.
pub fn watch<T>(what: Watch, run: impl FnOnce() -> T) -> (T, Seen) {
    struct Unwatch;
    impl Drop for Unwatch {
        fn drop(&mut self) {
            WATCHING.take();
            STATES.take();
        }
    }
    let _unwatch = Unwatch;
    WATCHING.set(Some((what, Seen::default())));
    let result = run();
    (result, WATCHING.take().map(|(_, seen)| seen).unwrap_or_default())
}

fn note<T>(change: impl FnOnce(Watch, &mut Seen) -> T) -> Option<T> {
    WATCHING.with_borrow_mut(|it| it.as_mut().map(|(what, seen)| change(*what, seen)))
}

/// Scripts on objects keep their state outside Lua, so their rules hand it over before each step.
/// `states` is called only while a watch awaits its inspection.
pub fn note_states(states: impl FnOnce() -> BTreeMap<String, Json>) {
    if note(|what, seen| what.inspect_at.is_some() && seen.inspection.is_none()) == Some(true) {
        STATES.set(states());
    }
}

pub(super) fn state_of(file: &str) -> Json {
    STATES.with_borrow(|states| states.get(file).cloned().unwrap_or_default())
}

pub(crate) fn note_throw(result: u32) {
    note(|_, seen| seen.throws.push(result));
}

pub(crate) fn note_print(lua: &Lua, text: &LuaString) {
    note(|_, seen| {
        if seen.prints.len() == MAX_PRINTS {
            seen.prints_left_out += 1;
            return;
        }
        let mut callers =
            (0..MAX_CALLS).map_while(|it| lua.inspect_stack(it, |it| place(it, None)));
        let text = text.to_string_lossy().chars().take(PRINT_CHARS).collect();
        seen.prints.push(Print { text, place: callers.find_map(|it| it) });
    });
}

pub(super) fn note_call(debug: &Debug) {
    note(|what, seen| {
        let is_the_games = what.lines && debug.current_line().is_some();
        let heading = is_the_games.then(|| debug.source().line_defined).flatten();
        seen.entered = heading.and_then(|line| line.try_into().ok());
    });
}

pub(super) fn note_line(lua: &Lua, debug: &Debug) {
    let is_due = note(|what, seen| {
        if !what.lines || seen.lines.len() == MAX_LINES {
            return false;
        }
        let Some(place) = place(debug, seen.lines.last()) else { return false };
        let (entered, mut calls) = (seen.entered.take(), 0);
        let is_top_level = |level| lua.inspect_stack(level, |it| it.source().what == "main");
        for is_top_level in (0..MAX_CALLS).map_while(is_top_level) {
            if is_top_level && !what.top_level {
                return false;
            }
            calls += 1;
        }
        let coroutine = lua.current_thread().to_pointer().addr();
        seen.lines.push(Line { place, coroutine, calls, entered });
        what.inspect_at == Some(seen.lines.len() - 1)
    });
    if is_due == Some(true) {
        let inspection = inspection::take(lua, true).ok();
        note(|_, seen| seen.inspection = inspection);
    }
}

/// Nothing in the prelude, which has no line numbers. The file is usually that of the `last` line.
fn place(debug: &Debug, last: Option<&Line>) -> Option<Place> {
    let line = debug.current_line()?.try_into().ok()?;
    let source = debug.source().source?;
    let name = source.strip_prefix('=')?;
    let known = last.map(|it| &it.place.file).filter(|file| ***file == *name);
    Some(Place { file: known.cloned().unwrap_or_else(|| name.into()), line })
}
