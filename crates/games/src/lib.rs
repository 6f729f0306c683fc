//! The games that Rondel ships. Internal: only their wire names are stable.

pub mod board_file;
pub mod four;
pub mod isle;
pub mod liars_dice;
mod refusals;
pub mod tycoon;

use rondel_engine::Library;
use rondel_engine::review::Reviewer;

use board_file::carries_scripts;

/// Every shipped game, and the means to rebuild one from what a match pinned.
pub fn library() -> Library {
    let library = Library::new();
    library.add_board("classic", tycoon::Tycoon::classic());
    library.add_board_reader("tycoon", tycoon::Tycoon::on_board);
    library.add_board_reviewer("tycoon", Reviewer { carries_scripts, review: tycoon::review });
    library.add_loader(|id, version, board| {
        (id == "tycoon").then(|| tycoon::Tycoon::earlier(version, board))?
    });
    library.add_board("lantern-bay", isle::Isle::lantern_bay());
    library.add_board("butterfly-cay", isle::Isle::butterfly_cay());
    library.add_board_reader("isle", isle::Isle::on_map);
    library.add_board_reviewer("isle", Reviewer { carries_scripts, review: isle::review });
    library.add_generator("isle", isle::generate::Search::new);
    library.add(four::Four).add(liars_dice::LiarsDice);
    library
}
