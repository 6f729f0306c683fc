//! The list of Rondel's games, and the reading of games and boards from files. Internal.
//!
//! The command line and the package for Python share it, so it knows nothing of a server.

pub mod files;
pub mod map_scripts;
pub mod shelf;

use rondel_engine::Library;

/// The games that Rondel ships: those in Rust, and then its shelf of games in Lua. A game that you
/// add with the id of one of the shelf takes its place.
pub fn games() -> Library {
    let games = rondel_games::library();
    map_scripts::add_to(&games);
    shelf::add_to(&games);
    games
}
