//! Isle's maps with scripts in Lua. This joins `rondel_games`, which has the rules and knows no Lua,
//! to `rondel_lua`, which runs the scripts and knows no Isle.

mod check;
mod inspect;
mod language;
mod trial;

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, erase};
use rondel_engine::{BoardError, Library};
use rondel_games::isle::Isle;
use rondel_lua::debugger::Depth;

pub use check::{Mark, check_script, unknown_globals};
pub use inspect::{ScriptFailure, failures, inspection};
use language::Lua;
pub use trial::failures_in_play;

/// The scripts' whole API, as the Lua language server reads it.
pub const ANNOTATIONS: &str = include_str!("isle.lua");

/// The text of the shipped map that has scripts.
pub const SMUGGLERS_COVE: &str = include_str!("smugglers-cove.toml");

/// Isle on any map. With a `depth`, the debugger can see the map's scripts.
pub fn isle(text: &str, depth: Option<Depth>) -> Result<Isle, BoardError> {
    Isle::on_scripted_map(text, &Lua { depth, is_strict: false })
}

/// For an author: a script that fails is not switched off, but breaks its match.
pub fn read_strictly(text: &str, depth: Option<Depth>) -> Result<Arc<dyn AnyGame>, BoardError> {
    Isle::on_scripted_map(text, &Lua { depth, is_strict: true }).map(erase)
}

/// Lets the library's Isle read maps with scripts, and gives it the shipped one.
pub(crate) fn add_to(games: &Library) {
    games.add_board_reader("isle", |text| isle(text, None));
    games
        .add_board("smugglers-cove", isle(SMUGGLERS_COVE, None).expect("the shipped map is sound"));
}

/// The name of an object's chunk, which is the `file` of a debugger's places.
pub fn chunk_name(object: &str) -> String {
    format!("{object}.lua")
}
