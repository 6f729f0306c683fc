//! Boards as a kind of file.

use std::path::Path;

pub(super) use rondel_catalogue::files::board::load;
use rondel_engine::Library;
use rondel_games::board_file;

use crate::files::{self, ID_CHARS, Kind, Offer, Problem};
use crate::map_scripts;

pub(crate) static BOARDS: Kind = Kind {
    noun: "board",
    extension: "toml",
    max_bytes: board_file::MAX_BYTES,
    files_of: Kind::by_extension,
    load: offer,
    publish: |found, games| {
        games.set_board_files(found.offers.iter().map(|it| (it.id.clone(), it.rules.clone())));
    },
};

pub(super) fn offer(path: &Path, games: &Library) -> Result<Offer, Problem> {
    let rules = id_of(path).and_then(|_| load(path, games))?;
    let id = id_for(path, &rules.about().id, games)?;
    let text = rules.source().unwrap_or_default();
    let flaws = board_file::namesakes(text).into_iter().chain(map_scripts::unknown_globals(text));
    let flaws = flaws.map(|flaw| Problem::at(path, flaw.line, flaw.cause)).collect();
    Ok(Offer { file: path.to_owned(), id, rules, flaws })
}

/// A file may not take the id of a shipped board.
pub(crate) fn id_for(path: &Path, game: &str, games: &Library) -> Result<String, Problem> {
    let id = id_of(path)?;
    if games.boards(game).iter().any(|it| it.shipped && it.id.to_lowercase() == id) {
        return Err(Problem::with(path, format!("rename it: {game} ships a board {id:?}")));
    }
    Ok(id)
}

fn id_of(path: &Path) -> Result<String, Problem> {
    let id = files::id_of(path);
    // A colon is kept for boards that are known by their hash.
    let is_unfit = |c: char| {
        c.is_control() || matches!(c, ':' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !(1..=ID_CHARS).contains(&id.chars().count()) || id.contains(is_unfit) {
        let rule = format!("1 to {ID_CHARS} characters, with no colon or control character");
        return Err(Problem::with(path, format!("rename it: a board's file name has {rule}")));
    }
    Ok(id)
}
