//! The interpreters of one board's scripts. Each serves one run at a time.

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mlua::{Error, Function, Lua, LuaString, Result, Table};

use crate::debugger::{self, Depth};
use crate::meter::{self, Budget};
use crate::{patterns, vm};

/// A fork of a match takes one for each of its waiting scripts.
const SPARES: usize = 24;
const BYTES_OF_A_SPARE: usize = 256 << 10;

pub(super) struct Files {
    /// Of their chunks.
    pub names: Vec<String>,
    pub bytecode: Vec<Vec<u8>>,
    pub orders: Vec<&'static str>,
}

pub(super) struct Interpreter {
    /// These three are in `prelude/objects.lua`.
    pub load: Function,
    pub run: Function,
    pub clear: Function,
    pub globals: Table,
    pub lua: Lua,
}

pub(super) struct Interpreters {
    pub files: Arc<Files>,
    pub depth: Option<Depth>,
    spares: Mutex<Vec<Interpreter>>,
}

impl Interpreters {
    pub(super) fn new(files: Files, depth: Option<Depth>) -> Arc<Self> {
        Arc::new(Self { files: Arc::new(files), depth, spares: Mutex::default() })
    }

    fn spares(&self) -> MutexGuard<'_, Vec<Interpreter>> {
        self.spares.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn lease(self: &Arc<Self>) -> Result<Lease> {
        let spare = self.spares().pop();
        let interpreter = spare.map_or_else(|| self.make(), Ok)?;
        Ok(Lease { interpreter: Some(interpreter), owner: self.clone() })
    }

    fn make(&self) -> Result<Interpreter> {
        let budget = Budget::of_a_run(super::INSTRUCTIONS);
        meter::refill(budget);
        let lua = vm::new_lua(self.depth)?;
        let (globals, shared) = (lua.create_table()?, lua.create_table()?);
        vm::run_prelude_of_objects(&lua, [&globals, &self.host(&lua)?, &shared])?;
        meter::install(&lua, budget, lua.create_table()?)?;
        self.depth.map_or(Ok(()), |depth| debugger::attach(&lua, &shared, depth))?;
        let [load, run, clear] = ["load", "run", "clear"].map(|name| shared.raw_get(name));
        Ok(Interpreter { load: load?, run: run?, clear: clear?, globals, lua })
    }

    /// What the prelude calls in Rust. It has no `notice_memory`, whose finaliser would add
    /// instructions to a run whenever the collector happened to work.
    fn host(&self, lua: &Lua) -> Result<Table> {
        let files = self.files.clone();
        let load = move |lua: &Lua, file: usize| {
            let object = files.names[file].strip_suffix(".lua").map(str::to_owned);
            Ok((vm::load(lua, &files.bytecode[file])?, object))
        };
        let log = |lua: &Lua, text: LuaString| {
            tracing::debug!(text = text.to_string_lossy(), "print");
            debugger::note_print(lua, &text);
            Ok(())
        };
        let refuse = |_: &Lua, cause: String| Err::<(), _>(Error::runtime(cause));
        let host = lua.create_table_from([
            ("load", lua.create_function(load)?),
            ("log", lua.create_function(log)?),
            ("refuse", lua.create_function(refuse)?),
            ("spend", lua.create_function(|lua, (work, bytes)| meter::spend(lua, work, bytes))?),
            ("pay_for_pattern", lua.create_function(patterns::pay)?),
        ])?;
        host.raw_set("has_metatables", true)?;
        host.raw_set("orders", self.files.orders.as_slice())?;
        Ok(host)
    }
}

/// An interpreter in use. Every value from it must be dropped first.
pub(super) struct Lease {
    interpreter: Option<Interpreter>,
    owner: Arc<Interpreters>,
}

impl Deref for Lease {
    type Target = Interpreter;

    fn deref(&self) -> &Interpreter {
        self.interpreter.as_ref().expect("it is taken only when the lease is dropped")
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let small = self.interpreter.take().filter(|it| it.lua.used_memory() <= BYTES_OF_A_SPARE);
        let mut spares = self.owner.spares();
        if spares.len() < SPARES {
            spares.extend(small);
        }
    }
}
