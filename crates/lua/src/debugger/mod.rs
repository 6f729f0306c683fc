//! What the studio sees of a running game: its stacks, its locals, its prints and its lines.
//!
//! Nothing here ever holds a coroutine still. To stop at a line, the studio plays the move again under
//! a [`watch`] that takes an [`Inspection`] as that line comes by, and lets the move run to its end.

mod inspection;
mod library;
mod tree;
mod watch;

use mlua::debug::DebugEvent;
use mlua::{HookTriggers, Lua, Result, Table, Thread, VmState};

use crate::{LuaGame, State, meter};
pub use inspection::{Inspection, Script, StackFrame, Variable};
pub(crate) use inspection::{note_run, stack_of};
pub(crate) use library::new_interpreter;
pub use watch::{Line, MAX_LINES, Place, Print, Seen, Watch, note_states, watch};
pub(crate) use watch::{note_print, note_throw};

/// In the registry: what the files of the prelude share, and the coroutine of `play`.
const SHARED: &str = "shared";
const PLAY: &str = "play";

/// How much of an interpreter can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Where it waits. That costs no time.
    Stacks,
    /// Each line as it runs too, which makes it several times slower.
    Lines,
}

impl LuaGame {
    /// The same game, whose matches can be [inspected](State::inspection).
    pub fn debugged(&self, depth: Depth) -> Self {
        Self { matches: self.matches.debugged(depth), ..self.clone() }
    }
}

impl State {
    /// Where the match waits. Nothing unless its game is [debugged](LuaGame::debugged).
    pub fn inspection(&self) -> Option<Inspection> {
        let vm = &self.live.as_ref()?.vm;
        vm.refill();
        inspection::take(&vm.lua, false).ok()
    }

    /// The state alone, as an [`Inspection`] has it.
    pub fn tree(&self) -> serde_json::Value {
        tree::of_state(&self.live().data)
    }
}

pub(crate) fn attach(lua: &Lua, shared: &Table, depth: Depth) -> Result<()> {
    lua.set_named_registry_value(SHARED, shared)?;
    if depth == Depth::Stacks {
        return Ok(());
    }
    // An interpreter has one hook, so this one does the meter's work too.
    let triggers = HookTriggers { every_line: true, on_calls: true, ..meter::EVERY_STRIDE };
    lua.set_global_hook(triggers, |lua, debug| match debug.event() {
        DebugEvent::Line => {
            watch::note_line(lua, debug);
            Ok(VmState::Continue)
        }
        DebugEvent::Call | DebugEvent::TailCall => {
            watch::note_call(debug);
            Ok(VmState::Continue)
        }
        _ => meter::pay_for_stride(lua),
    })
}

pub(crate) fn note_play(lua: &Lua, play: &Thread) -> Result<()> {
    lua.set_named_registry_value(PLAY, play)
}
