//! One board file, from its text to a game.

use std::path::Path;
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{BoardError, Library};
use rondel_games::board_file;

use super::{ID_CHARS, Problem, read_text};

pub fn load(path: &Path, games: &Library) -> Result<Arc<dyn AnyGame>, Problem> {
    // Text copied from a web page, or typed on a Chinese keyboard, has spaces that TOML refuses.
    let text =
        read_text(path, "board", board_file::MAX_BYTES)?.replace(['\u{a0}', '\u{3000}'], " ");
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
