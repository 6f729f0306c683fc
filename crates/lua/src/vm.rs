//! One match's interpreter.

use std::sync::{Arc, LazyLock};

use mlua::state::{GcGenParams, GcMode};
use mlua::{
    Error, Function, IntoLuaMulti, Lua, LuaOptions, Result, StdLib, Table, Thread, Value,
    chunk::ChunkMode,
};

use crate::call::{Call, Host, serve};
use crate::report::{LoadError, Report};
use crate::{meter, patterns, power};

/// What starting a coroutine counts for, since its own count may never reach a stride.
const INSTRUCTIONS_OF_AN_ENTRY: f64 = 1_000.0;

/// Our own Lua, without its line numbers: they would only confuse a file's tracebacks.
static PRELUDE: LazyLock<[Vec<u8>; 5]> = LazyLock::new(|| {
    let texts = [
        include_str!("prelude/library.lua"),
        include_str!("prelude/rules.lua"),
        include_str!("prelude/parts.lua"),
        include_str!("prelude/entries.lua"),
        include_str!("prelude/power.lua"),
    ];
    let lua = Lua::new();
    texts.map(|text| lua.load(text).into_function().expect("the prelude compiles").dump(true))
});

/// A file that has been compiled, once for all its matches.
pub(crate) struct CompiledFile {
    pub file: String,
    bytecode: Vec<u8>,
    /// It takes the function that wraps the bases of its powers.
    wraps_bases: bool,
}

impl CompiledFile {
    /// Only text is accepted. The file's globals become an argument, so that each run has its own.
    pub(crate) fn compile(
        file: String,
        source: &str,
        version: u32,
    ) -> std::result::Result<Self, LoadError> {
        let lua = Lua::new();
        let compile = |locals: &str, source: &str| {
            let chunk = lua.load(format!("local {locals} = ...; {source}"));
            let function = chunk.set_name(format!("={file}")).set_mode(ChunkMode::Text);
            let function = function.into_function().map_err(|it| Report::new(&lua, &file, &it))?;
            Ok::<_, Report>(function.dump(false))
        };
        // As it was written first, so that a mistake is reported in its author's own words.
        let mut bytecode = compile("_ENV", source)?;
        let wrapped = if version >= 2 { power::wrap_bases(source) } else { None };
        if let Some(wrapped) = &wrapped {
            bytecode = compile(&format!("_ENV, {}", power::BASE), wrapped)?;
        }
        Ok(Self { file, bytecode, wraps_bases: wrapped.is_some() })
    }
}

pub(crate) struct Vm {
    /// See `prelude/entries.lua`.
    entries: Table,
    pub lua: Lua,
    compiled: Arc<CompiledFile>,
}

impl Vm {
    pub(crate) fn new(compiled: Arc<CompiledFile>) -> Result<Self> {
        let libraries =
            StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        let load = |bytecode: &[u8]| lua.load(bytecode).set_mode(ChunkMode::Binary).into_function();
        let [library, rules, parts, entries, powers] = &*PRELUDE;

        let spend = lua.create_function(|lua, (work, bytes)| meter::spend(lua, work, bytes))?;
        let notice_memory = lua.create_function(|lua, ()| meter::notice_memory(lua))?;
        // Its only caller is a finaliser, which does not keep it from being finalised itself.
        lua.set_named_registry_value("notice_memory", &notice_memory)?;
        let named = compiled.clone();
        let log = lua.create_function(move |_, text: mlua::LuaString| {
            tracing::debug!(file = named.file, text = text.to_string_lossy(), "print");
            Ok(())
        })?;
        let pay_for_pattern = lua.create_function(patterns::pay)?;
        let base: Table = load(library)?.call((spend, pay_for_pattern, notice_memory, log))?;
        let this_match = lua.create_table_from([("out", 0)])?;
        load(rules)?.call::<()>((&base, &this_match))?;
        load(parts)?.call::<()>(&base)?;
        let wrap = compiled.wraps_bases.then(|| power::base(&lua, load(powers)?)).transpose()?;
        let entries = load(entries)?.call((base, this_match, load(&compiled.bytecode)?, wrap))?;

        // By default the garbage would grow as large as all the rest.
        lua.gc_set_mode(GcMode::Generational(
            GcGenParams::default().minor_multiplier(20).minor_to_major(40),
        ));
        meter::install(&lua)?;
        Ok(Self { entries, lua, compiled })
    }

    /// Begins a step, with new budgets.
    pub(crate) fn refill(&self) {
        meter::refill(&self.lua);
    }

    /// A coroutine that has yet to start at `entry`.
    pub(crate) fn thread(&self, entry: &str) -> Result<Thread> {
        meter::spend(&self.lua, INSTRUCTIONS_OF_AN_ENTRY, 0.0)?;
        self.lua.create_thread(self.entries.raw_get::<Function>(entry)?)
    }

    /// Runs an entry that may not wait, and returns its two results.
    pub(crate) fn run(
        &self,
        entry: &str,
        arguments: impl IntoLuaMulti,
        host: &mut Host<'_, '_>,
    ) -> Result<(Value, Value)> {
        self.finish(&self.thread(entry)?, arguments, host)
    }

    /// Resumes `thread` until it is done, and refuses it whatever `host` cannot do.
    pub(crate) fn finish(
        &self,
        thread: &Thread,
        arguments: impl IntoLuaMulti,
        host: &mut Host<'_, '_>,
    ) -> Result<(Value, Value)> {
        let mut call = serve(&self.lua, thread, thread.resume(arguments)?, host)?;
        loop {
            if let Call::Done(first, second) = call {
                return Ok((first, second));
            }
            call = serve(&self.lua, thread, thread.resume("only `play` can ask or sleep")?, host)?;
        }
    }

    pub(crate) fn report(&self, error: &Error) -> Report {
        Report::new(&self.lua, &self.compiled.file, error)
    }

    /// Fails the match if the file did.
    pub(crate) fn or_fail<T>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|error| {
            rondel_engine::erased::fail(self.report(&error).cause(&self.compiled.file))
        })
    }
}
