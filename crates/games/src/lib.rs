//! The games that Rondel ships. Internal: only their wire names are stable.

pub mod four;
pub mod isle;
pub mod liars_dice;
mod refusals;
pub mod tycoon;

use rondel_engine::Library;

/// Every shipped game, and the means to rebuild one from what a match pinned.
pub fn library() -> Library {
    let library = Library::new();
    library.add(tycoon::Tycoon::classic()).add(isle::Isle::lantern_bay());
    library.add(four::Four).add(liars_dice::LiarsDice);
    library.add_loader(|_, _, board| tycoon::Tycoon::on_board(board).ok());
    library.add_loader(|_, _, map| isle::Isle::on_map(map).ok());
    library
}
