//! One board file, from its text to a game.

use std::path::Path;
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{BoardError, Library};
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

pub(super) fn load(path: &Path, games: &Library) -> Result<Arc<dyn AnyGame>, Problem> {
    // Text copied from a web page, or typed on a Chinese keyboard, has spaces that TOML refuses.
    let text = BOARDS.read(path)?.replace(['\u{a0}', '\u{3000}'], " ");
    build(&text, games).map_err(|error| Problem::at(path, error.line, error.cause))
}

fn build(text: &str, games: &Library) -> Result<Arc<dyn AnyGame>, BoardError> {
    let (game, line) = board_file::game_of(text)?;
    let known = games.games_with_board_files();
    let id = known.iter().find(|id| id.to_lowercase() == game);
    id.and_then(|id| games.read_board(id, text)).unwrap_or_else(|| {
        let game: String = game.chars().take(ID_CHARS).collect();
        let cause = format!("no game {game:?} has board files; try {}", known.join(", "));
        Err(BoardError::new(line, cause))
    })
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
