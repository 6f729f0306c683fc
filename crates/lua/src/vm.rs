//! Interpreters. Each serves one match at a time, and is then cleared for the next.

use std::ops::Deref;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcIncParams, GcMode};
use mlua::{
    Error, FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, Result, StdLib, Table, Thread,
};

use crate::compiled::Compiled;
use crate::debugger::{self, Depth};
use crate::host;
use crate::meter::{self, Budget};
use crate::report::Report;
use crate::syntax::power;

/// How many interpreters a game keeps for its next matches and forks, and how large they may be.
const SPARES: usize = 4;
const BYTES_OF_A_SPARE: usize = 2 << 20;

/// Our own Lua, without its line numbers: they would only confuse a file's tracebacks.
macro_rules! prelude {
    ($name:literal) => {{
        static BYTECODE: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let (lua, text) = (Lua::new(), include_str!(concat!("prelude/", $name, ".lua")));
            lua.load(text).into_function().expect("the prelude compiles").dump(true)
        });
        &BYTECODE
    }};
}

pub(crate) fn load(lua: &Lua, bytecode: &[u8]) -> Result<Function> {
    lua.load(bytecode).set_mode(ChunkMode::Binary).into_function()
}

/// With the libraries that the prelude needs.
pub(crate) fn new_lua(depth: Option<Depth>) -> Result<Lua> {
    let libraries =
        StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
    match depth {
        None => Lua::new_with(libraries, LuaOptions::new()),
        Some(_) => debugger::new_interpreter(libraries),
    }
}

/// Scripts on objects get a game's library, metered in the same way, and none of its other globals.
pub(crate) fn run_prelude_of_objects(lua: &Lua, [base, host, shared]: [&Table; 3]) -> Result<()> {
    shared.raw_set("wrap_base", power::base(lua, load(lua, prelude!("power"))?)?)?;
    let files: [&[u8]; 3] = [prelude!("library"), prelude!("costs"), prelude!("objects")];
    files.into_iter().try_for_each(|bytecode| load(lua, bytecode)?.call((base, host, shared)))
}

pub(crate) struct Vm {
    /// See `prelude/entries.lua`.
    entries: Table,
    pub look: Function,
    pub lua: Lua,
    pub compiled: Arc<Compiled>,
    /// The globals that a game is given.
    pub globals: Table,
    budget: Budget,
}

impl Vm {
    pub(crate) fn new(compiled: Arc<Compiled>, budget: Budget) -> Result<Self> {
        Self::debugged(compiled, budget, None)
    }

    fn debugged(compiled: Arc<Compiled>, budget: Budget, depth: Option<Depth>) -> Result<Self> {
        meter::refill(budget);
        let lua = new_lua(depth)?;
        // Each file is given the game's globals, the host's functions, and what the files share.
        let (base, host, shared) =
            (lua.create_table()?, host::functions(&lua, &compiled)?, lua.create_table()?);
        let run = |bytecode: &[u8]| load(&lua, bytecode)?.call::<()>((&base, &host, &shared));
        run(prelude!("library"))?;
        run(prelude!("costs"))?;
        run(prelude!("rules"))?;
        run(prelude!("forms"))?;
        run(prelude!("waits"))?;
        run(prelude!("parts"))?;
        if compiled.has_scripts {
            run(prelude!("scripts"))?;
        }
        if compiled.has_powers {
            shared.raw_set("wrap_base", power::base(&lua, load(&lua, prelude!("power"))?)?)?;
        }
        run(prelude!("files"))?;
        run(prelude!("guard"))?;
        run(prelude!("looks"))?;
        run(prelude!("entries"))?;
        compiled.hidden_globals.iter().try_for_each(|name| base.raw_set(*name, mlua::Nil))?;

        // By default the garbage would grow as large as all the rest. The pause holds in the other mode
        // too, for as long as the game is growing.
        lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().pause(130)));
        lua.gc_set_mode(GcMode::Generational(
            GcGenParams::default().minor_multiplier(20).minor_to_major(40),
        ));
        meter::install(&lua, budget, shared.raw_get("cache")?)?;
        depth.map_or(Ok(()), |depth| debugger::attach(&lua, &shared, depth))?;
        let (entries, look) = (shared.raw_get("entries")?, shared.raw_get("look")?);
        Ok(Self { entries, look, lua, compiled, globals: base, budget })
    }

    /// Begins a step, with new budgets.
    pub(crate) fn refill(&self) {
        meter::refill(self.budget);
    }

    /// A coroutine that has yet to start at `entry`.
    pub(crate) fn thread(&self, entry: &str) -> Result<Thread> {
        self.lua.create_thread(self.entries.raw_get::<Function>(entry)?)
    }

    /// Runs an entry that does not wait, as a step of its own.
    pub(crate) fn run<T: FromLuaMulti>(
        &self,
        entry: &str,
        arguments: impl IntoLuaMulti,
    ) -> Result<T> {
        self.refill();
        self.entries.raw_get::<Function>(entry)?.call(arguments)
    }

    pub(crate) fn report(&self, error: &Error) -> Report {
        let others = self.compiled.plain.keys().filter(|name| **name != self.compiled.main);
        let files =
            Vec::from_iter([&self.compiled.main].into_iter().chain(others).map(String::as_str));
        Report::new(&files, error)
    }

    /// Fails the match if the file did.
    pub(crate) fn or_fail<T>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|error| rondel_engine::erased::fail(self.report(&error).cause()))
    }
}

/// One game's interpreters.
pub(crate) struct Vms {
    compiled: Arc<Compiled>,
    budget: Budget,
    /// How much of them a debugger can see.
    pub depth: Option<Depth>,
    spares: Mutex<Vec<Vm>>,
}

impl Vms {
    pub(crate) fn new(compiled: Arc<Compiled>, budget: Budget) -> Arc<Self> {
        Arc::new(Self { compiled, budget, depth: None, spares: Mutex::default() })
    }

    pub(crate) fn debugged(&self, depth: Depth) -> Arc<Self> {
        let (compiled, budget) = (self.compiled.clone(), self.budget);
        Arc::new(Self { compiled, budget, depth: Some(depth), spares: Mutex::default() })
    }

    pub(crate) fn lease(self: &Arc<Self>) -> Lease {
        let spare = self.spares.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let make = || Vm::debugged(self.compiled.clone(), self.budget, self.depth);
        let made = spare.map_or_else(make, Ok);
        let vm = made.unwrap_or_else(|error| rondel_engine::erased::fail(error.to_string()));
        vm.refill();
        Lease { vm: Some(vm), owner: self.clone() }
    }
}

/// An interpreter in use. Every value from it must be dropped first, since dropping one waits for
/// whoever is running the interpreter.
pub(crate) struct Lease {
    vm: Option<Vm>,
    owner: Arc<Vms>,
}

impl Deref for Lease {
    type Target = Vm;

    fn deref(&self) -> &Vm {
        self.vm.as_ref().expect("it is taken only when the lease is dropped")
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // What a spare has cached would change which lines a trace of the same move has.
        if self.owner.depth == Some(Depth::Lines) {
            return;
        }
        let is_fit =
            |vm: &Vm| vm.lua.used_memory() <= BYTES_OF_A_SPARE && vm.run::<()>("clear", ()).is_ok();
        let Some(vm) = self.vm.take().filter(is_fit) else { return };
        let mut spares = self.owner.spares.lock().unwrap_or_else(PoisonError::into_inner);
        if spares.len() < SPARES {
            spares.push(vm);
        }
    }
}
