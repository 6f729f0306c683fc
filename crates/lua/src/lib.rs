//! Games that are written in Lua. Internal: `docs/lua.md` describes what is stable.
//!
//! A [`LuaGame`] is a [`Game`](rondel_engine::Game) like any other. Each match has an interpreter
//! of its own as its state, and the file's `play` is a coroutine in it, which the match's one
//! generator resumes.

mod call;
mod data;
mod description;
mod fingerprint;
mod flow;
mod form;
mod game;
mod likeness;
mod meter;
mod options;
mod patterns;
mod power;
mod question;
mod report;
mod vm;

pub use game::LuaGame;
pub use report::LoadError;

/// The version of the API that new matches play. Under version 1, `^` was the system's own, and an
/// option whose name is that of a seat arrived one too high.
const VERSION: u32 = 2;

/// The longest file.
pub const MAX_SOURCE_BYTES: usize = 256 * 1024;

/// A working game to begin from. `GAME_NAME` stands for its name, inside a Lua string.
pub const STARTER: &str = include_str!("../assets/starter.lua");

/// The whole API, as the Lua language server reads it.
pub const ANNOTATIONS: &str = include_str!("../assets/rondel.lua");
