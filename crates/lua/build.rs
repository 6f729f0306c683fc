//! Builds Lua with a fixed seed for its hashes.
//!
//! Lua otherwise seeds them from the time and from addresses. The layout of a table then differs
//! between runs, and with it the `#` of a list that has gaps, so a match could replay differently.

use std::env;
use std::process::Command;

const FIXED_SEED: &str = "-Dluai_makeseed(L)=0";

fn main() {
    let flags = env::var("CFLAGS").unwrap_or_default();
    if !flags.contains(FIXED_SEED) {
        // `lua-src` takes flags only from the environment, which is safe to set only for a child.
        let this = env::current_exe().expect("a build script knows its own path");
        let built = Command::new(this).env("CFLAGS", format!("{flags} {FIXED_SEED}")).status();
        return assert!(built.is_ok_and(|status| status.success()), "Lua did not build");
    }
    let lua = lua_src::Build::new().opt_level("2").build(lua_src::Lua54);
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-search=native={}", lua.lib_dir().display());
    for library in lua.libs() {
        // mlua calls into it, and comes later on the linker's command line.
        println!("cargo::rustc-link-lib=static:+whole-archive={library}");
    }
}
