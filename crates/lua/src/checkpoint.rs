//! Taking a checkpoint of a Lua match, and starting another interpreter from one.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use mlua::{Result, Value};
use rondel_engine::Table;

use crate::saved::Saved;
use crate::state::{Checkpoint, Live, State};
use crate::vm::Lease;
use crate::{LuaGame, fingerprint};

/// `offered` is the state with the scripts, or why the prelude could not give those. Without a new
/// checkpoint, copies go on starting from the one before.
pub(crate) fn take(table: &mut Table<LuaGame>, offered: Value) -> Result<()> {
    let saved = match offered {
        Value::Table(all) => Saved::of(&table.live().vm.lua, all)?
            .map_err(|what| format!("the state or a script's arguments hold {what}")),
        reason => Err(reason.as_string().map(|it| it.to_string_lossy()).unwrap_or_default()),
    };
    match saved {
        Ok(saved) => {
            table.checkpoint = Some(Arc::new(Checkpoint { saved, is_proven: false.into() }));
            table.checkpoint();
            table.checkpoint = None;
        }
        Err(reason) => {
            if let Ok(mut last) = table.game.skipped_checkpoint.lock() {
                *last = Some(reason);
            }
        }
    }
    Ok(())
}

/// A checkpoint whose `play` has yet to be seen coming back to it.
pub(crate) struct Unproven {
    checkpoint: Arc<Checkpoint>,
    fingerprint: u64,
}

/// Fills `vm`, if the state is a checkpoint.
pub(crate) fn restore(state: &mut State, vm: &Arc<Lease>) -> Result<Option<Unproven>> {
    let Some(checkpoint) = state.checkpoint.take() else { return Ok(None) };
    let play = vm.thread("restore")?;
    let data = play.resume(checkpoint.saved.to_lua(&vm.lua)?)?;
    let live = state.live.insert(Live { data, play, vm: vm.clone() });
    if checkpoint.is_proven.load(Relaxed) {
        return Ok(None);
    }
    Ok(Some(Unproven { checkpoint, fingerprint: fingerprint::of("the state", &live.data)?.0 }))
}

impl Unproven {
    pub(crate) fn arrive(self, state: &State) -> Result<()> {
        if fingerprint::of("the state", &state.live().data)?.0 != self.fingerprint {
            let message = "started afresh, `play` changes the state before it reaches checkpoint()";
            return Err(state.game.description.blame("play", message));
        }
        self.checkpoint.is_proven.store(true, Relaxed);
        Ok(())
    }
}
