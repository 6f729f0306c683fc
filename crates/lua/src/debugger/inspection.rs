//! The stacks of a match's coroutines, with their variables.

use mlua::{Function, Lua, LuaString, Result, Table, Thread, Value};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::library::Library;
use super::tree::{self, Trees};
use super::{PLAY, Place, SHARED, watch};

/// How many of a stack's calls are shown, innermost first, and how many scripts have their stacks shown.
const MAX_FRAMES: usize = 30;
const MAX_SCRIPT_STACKS: usize = 100;
/// How many values are shown of a local, of a variable from outside its function, and of all together.
const VALUES_OF_A_LOCAL: usize = 2_000;
const VALUES_OF_AN_OUTER: usize = 200;
const VALUES_OF_ALL: usize = 30_000;

/// A match at one moment. Its values are JSON that stands for Lua: a list is an array, a key that is
/// no name is written in brackets, and what JSON lacks is `{"$": WORDS}`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Inspection {
    /// Null until `setup` has returned.
    pub state: Json,
    /// The stack of `setup` or `play`.
    pub play: Vec<StackFrame>,
    /// That of a view, a question or `leave`, if the moment is inside one.
    pub aside: Vec<StackFrame>,
    pub scripts: Vec<Script>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Script {
    pub id: u32,
    pub parent: Option<u32>,
    pub name: String,
    pub owner: String,
    pub waits_for: String,
    pub paused: bool,
    /// The moment is inside it.
    pub running: bool,
    pub stack: Vec<StackFrame>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StackFrame {
    /// Its name, if that is known.
    pub function: Option<String>,
    /// The line at which the function begins; 0 for the top level of a file.
    pub defined_at: u32,
    pub place: Place,
    pub locals: Vec<Variable>,
    /// The variables that it uses from outside, apart from functions.
    pub outer: Vec<Variable>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Variable {
    pub name: String,
    pub value: Json,
}

/// Says which run of an object's script an interpreter is about to go on with.
pub(crate) fn note_run(lua: &Lua, run: Script) -> Result<()> {
    lua.try_set_app_data(run).map(drop).map_err(|_| mlua::Error::runtime("it is being inspected"))
}

/// The calls of a run of an object's script.
pub(crate) fn stack_of(lua: &Lua, thread: &Thread) -> Result<Vec<StackFrame>> {
    let trees = Trees::beside(&Value::Nil, VALUES_OF_ALL);
    Reader { debug: Library::of(lua)?, trees }.stack(thread)
}

/// The run is the only script. The state is that of the object whose line is about to run.
fn take_of_run(lua: &Lua, run: Script) -> Result<Inspection> {
    let stack = stack_of(lua, &lua.current_thread())?;
    let state = stack.first().map(|frame| watch::state_of(&frame.place.file)).unwrap_or_default();
    let scripts = vec![Script { stack, ..run }];
    Ok(Inspection { state, play: Vec::new(), aside: Vec::new(), scripts })
}

/// `is_running` if a hook calls it, and the game is in the middle of a line.
pub(super) fn take(lua: &Lua, is_running: bool) -> Result<Inspection> {
    if let Some(run) = lua.app_data_ref::<Script>().map(|run| run.clone()) {
        return take_of_run(lua, run);
    }
    let (debug, shared) = (Library::of(lua)?, lua.named_registry_value::<Table>(SHARED)?);
    let state: Value = shared.raw_get::<Table>("match")?.raw_get("state")?;
    let mut reader = Reader { debug, trees: Trees::beside(&state, VALUES_OF_ALL) };
    let running = is_running.then(|| lua.current_thread());
    // The stack that is running goes first, while there is room for its values.
    let mut stack_in_hand = running.as_ref().map(|it| reader.stack(it)).transpose()?;
    let mut stack_of = |thread: Option<Thread>| match thread {
        None => Ok(Vec::new()),
        thread if thread == running => Ok(stack_in_hand.take().unwrap_or_default()),
        Some(thread) => reader.stack(&thread),
    };

    let play = stack_of(lua.named_registry_value(PLAY)?)?;
    let list: Function = shared.raw_get::<Table>("entries")?.raw_get("list_scripts")?;
    let mut scripts = Vec::new();
    for script in list.call::<Table>(())?.sequence_values::<Table>() {
        let script = script?;
        let text = |name| script.raw_get(name).map(|it: LuaString| it.to_string_lossy());
        let thread: Option<Thread> = script.raw_get("thread")?;
        let is_running = thread.is_some() && thread == running;
        scripts.push(Script {
            id: script.raw_get("id")?,
            parent: script.raw_get("parent")?,
            name: text("name")?,
            owner: text("owner")?,
            waits_for: text("waits_for")?,
            paused: script.raw_get("paused")?,
            running: is_running,
            stack: stack_of(thread.filter(|_| is_running || scripts.len() < MAX_SCRIPT_STACKS))?,
        });
    }
    let aside = stack_in_hand.unwrap_or_default();
    Ok(Inspection { state: tree::of_state(&state), play, aside, scripts })
}

struct Reader {
    debug: Library,
    trees: Trees,
}

impl Reader {
    /// The game's own calls, innermost first.
    fn stack(&mut self, thread: &Thread) -> Result<Vec<StackFrame>> {
        let mut frames = Vec::new();
        for level in 0.. {
            let info: Option<Table> = self.debug.getinfo.call((thread, level, "Slnf"))?;
            let Some(info) = info.filter(|_| frames.len() < MAX_FRAMES) else { break };
            // The prelude and functions in C have the line -1.
            let Ok(line) = info.raw_get("currentline") else { continue };
            let file = info.raw_get::<String>("source")?.trim_start_matches('=').into();
            let function: Function = info.raw_get("func")?;
            let locals = variables(|at| self.debug.getlocal.call((thread, level, at)))?;
            let mut outer = variables(|at| self.debug.getupvalue.call((&function, at)))?;
            outer.retain(|(_, value)| !value.is_function());
            frames.push(StackFrame {
                function: info.raw_get::<Option<String>>("name")?.filter(|name| name != "?"),
                defined_at: info.raw_get("linedefined")?,
                place: Place { file, line },
                locals: self.shown(locals, VALUES_OF_A_LOCAL),
                outer: self.shown(outer, VALUES_OF_AN_OUTER),
            });
        }
        Ok(frames)
    }

    fn shown(&mut self, variables: Vec<(String, Value)>, most: usize) -> Vec<Variable> {
        let show = |(name, value)| Variable { name, value: self.trees.of(&value, most) };
        variables.into_iter().map(show).collect()
    }
}

/// Those that the author wrote, without Lua's temporaries and the tools that we compile in.
fn variables(
    read: impl Fn(u32) -> Result<(Option<String>, Value)>,
) -> Result<Vec<(String, Value)>> {
    let mut found = Vec::new();
    for at in 1.. {
        let (Some(name), value) = read(at)? else { break };
        let is_ours = name == "_ENV" || name.starts_with("__guard") || name.starts_with("__base");
        if !is_ours && !name.starts_with('(') {
            found.push((name, value));
        }
    }
    Ok(found)
}
