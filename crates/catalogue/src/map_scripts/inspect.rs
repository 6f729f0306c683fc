//! What a debugger sees of a map's scripts while their match waits.

use std::any::Any;

use rondel_games::isle::State;
use rondel_games::isle::scripted::{Running, Waiting};
use rondel_lua::debugger::{Inspection, Place, Script};

use super::chunk_name;
use super::language::Run;

/// Why an object's script was switched off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptFailure {
    /// Its line counts from the script's own first.
    pub place: Place,
    /// For the script's author.
    pub message: String,
    /// Each as `FILE:LINE: in FUNCTION`, innermost first.
    pub traceback: Vec<String>,
}

fn running(state: &dyn Any) -> Option<&Running> {
    state.downcast_ref::<State>()?.map_scripts()
}

/// Where each script waits, given a match's state. Nothing unless it is on a map with scripts.
///
/// Its `state` has each object's values, under the object's name. The stacks are empty unless the map
/// was [read](super::isle) with a depth.
pub fn inspection(state: &dyn Any) -> Option<Inspection> {
    let running = running(state)?;
    let scripts = running.map_waiting(|Waiting { info, run }| {
        let run = run.and_then(|run| (run as &dyn Any).downcast_ref::<Run>());
        Script {
            id: i64::from(info.id) as u32,
            parent: None,
            name: info.name,
            owner: info.owner,
            waits_for: info.waits_for,
            paused: false,
            running: false,
            stack: run.map(|run| run.0.stack()).unwrap_or_default(),
        }
    });
    Some(Inspection { state: running.all_values(), play: Vec::new(), aside: Vec::new(), scripts })
}

/// The failures so far in a match with this state, oldest first.
pub fn failures(state: &dyn Any) -> Vec<ScriptFailure> {
    let Some(running) = running(state) else { return Vec::new() };
    let each = running.failures().iter().map(|it| ScriptFailure {
        place: Place { file: chunk_name(running.name_of(it.object)).into(), line: it.line as u32 },
        message: it.message.clone(),
        traceback: it.traceback.clone(),
    });
    each.collect()
}
