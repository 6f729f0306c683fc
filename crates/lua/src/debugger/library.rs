//! Lua's debug library, which is the only way to read a local.

use mlua::{Function, Lua, LuaOptions, Nil, Result, StdLib, Table};

/// These only read. The rest of the library is dropped.
const KEPT: [&str; 3] = ["getinfo", "getlocal", "getupvalue"];

/// An interpreter with these `libraries`, and three functions of `debug` where only Rust can reach them.
pub(crate) fn new_interpreter(libraries: StdLib) -> Result<Lua> {
    assert!(!libraries.contains(StdLib::PACKAGE), "`package` could load code in C");
    // SAFETY: this differs from `Lua::new_with` only in allowing `debug`, and in not disarming
    // `package`, which is absent. What is unsafe in `debug` is writing to locals, upvalues,
    // metatables and the registry. Before any Lua has run, the library is emptied and its global is
    // removed. The three functions that are kept write nothing, and lie in the registry, which no Lua
    // can read without `debug`. What they return is only ever printed, and never called or changed.
    #[allow(unsafe_code)]
    let lua = unsafe { Lua::unsafe_new_with(libraries | StdLib::DEBUG, LuaOptions::new()) };
    let debug: Table = lua.globals().raw_get("debug")?;
    for name in KEPT {
        lua.set_named_registry_value(name, debug.raw_get::<Function>(name)?)?;
    }
    debug.clear()?;
    lua.globals().raw_set("debug", Nil)?;
    Ok(lua)
}

pub(super) struct Library {
    pub getinfo: Function,
    pub getlocal: Function,
    pub getupvalue: Function,
}

impl Library {
    /// An error unless it is a [new interpreter](new_interpreter) of this module's.
    pub(super) fn of(lua: &Lua) -> Result<Self> {
        let [getinfo, getlocal, getupvalue] = KEPT.map(|name| lua.named_registry_value(name));
        Ok(Self { getinfo: getinfo?, getlocal: getlocal?, getupvalue: getupvalue? })
    }
}
