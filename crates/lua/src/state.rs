//! One match of a Lua game: its interpreter, or a checkpoint from which one can be filled.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use mlua::{Thread, Value};
use serde_json::Value as Json;

use crate::data::to_json;
use crate::game::Loaded;
use crate::look::{Found, Look, Subject};
use crate::saved::Saved;
use crate::vm::Lease;

/// One match of a [`LuaGame`](crate::LuaGame).
pub struct State {
    /// Absent in a checkpoint, until `play` starts from it.
    pub(crate) live: Option<Live>,
    /// In a live match, only while the engine copies it.
    pub(crate) checkpoint: Option<Arc<Checkpoint>>,
    pub(crate) game: Arc<Loaded>,
    /// A redraw is the only change to the state that its questions outlive.
    pub(crate) redraws: u32,
    /// It is a fork that `search` plays out, which is never replayed.
    pub(crate) is_playout: bool,
}

pub(crate) struct Live {
    /// What `setup` returned.
    pub data: Value,
    /// The coroutine that ran `setup`, and goes on to `play`.
    pub play: Thread,
    pub vm: Arc<Lease>,
}

pub(crate) struct Checkpoint {
    pub saved: Saved,
    /// A `play` that started from it has been seen to change nothing on its way back.
    pub is_proven: AtomicBool,
}

/// Only a checkpoint is ever copied.
impl Clone for State {
    fn clone(&self) -> Self {
        Self { checkpoint: self.checkpoint.clone(), ..Self::new(self.game.clone(), None) }
    }
}

impl State {
    pub(crate) fn new(game: Arc<Loaded>, live: Option<Live>) -> Self {
        Self { live, checkpoint: None, game, redraws: 0, is_playout: false }
    }

    /// For a look that a replay of the match may not make.
    pub(crate) fn subject(&self, usually: Subject) -> Subject {
        if self.is_playout { Subject::Itself } else { usually }
    }

    pub(crate) fn live(&self) -> &Live {
        self.live.as_ref().expect("`play` fills an interpreter before anything else")
    }

    /// An error names the first of the game's invariants that does not hold.
    pub fn check_invariants(&self) -> Result<(), String> {
        if !self.game.description.has_invariants {
            return Ok(());
        }
        let vm = &self.live().vm;
        let read = |(name, detail, ..): Found| {
            let text = |value| to_json(&vm.lua, "what an invariant returns", value);
            Ok(match (text(&name)?, text(&detail)?) {
                (Json::String(name), Json::String(detail)) => Some(format!("{name:?} ({detail})")),
                (Json::String(name), _) => Some(format!("{name:?}")),
                _ => None,
            })
        };
        let broken = vm.or_fail(vm.look((Look::Invariants, Subject::OwnCopy), (), read));
        broken.map_or(Ok(()), |name| Err(format!("the invariant {name} does not hold")))
    }
}
