//! Games that are written in Lua. Internal: `docs/lua.md` describes what is stable.
//!
//! A [`LuaGame`] is a [`Game`](rondel_engine::Game) like any other. Each match has an interpreter
//! as its state, and the file's `play` is a coroutine in it, which the match's one generator resumes.

mod bot;
mod checkpoint;
mod compiled;
mod data;
pub mod debugger;
mod deck;
mod description;
mod field;
mod fingerprint;
mod flow;
pub mod folder;
mod form;
mod game;
mod host;
mod learning;
mod likeness;
mod literal;
mod look;
mod meter;
pub mod objects;
mod offer;
mod options;
mod patterns;
mod question;
mod report;
pub mod rule_tests;
mod saved;
mod state;
mod syntax;
mod unknown_names;
mod vm;

pub use game::LuaGame;
pub use literal::as_lua;
pub use report::LoadError;
pub use state::State;
pub use unknown_names::UnknownName;

/// The version of the API that new matches play. Version 1 has no scripts, checkpoints, folders or
/// settings for a form's fields. Its `^` is the system's own, and an option whose name is that of a
/// seat arrives one too high.
const VERSION: u32 = 2;

/// The longest file.
pub const MAX_SOURCE_BYTES: usize = 256 * 1024;

/// A working game to begin from. `GAME_NAME` stands for its name, inside a Lua string.
pub const STARTER: &str = include_str!("../assets/starter.lua");

/// The whole API, as the Lua language server reads it.
pub const ANNOTATIONS: &str = include_str!("../assets/rondel.lua");
