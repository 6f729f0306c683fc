//! `rondel board`, and boards as files.

mod generate;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, bail};
use rondel_engine::Library;
use rondel_engine::erased::AnyGame;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print a shipped board, as a starting point for your own
    Export {
        /// The game's id, such as tycoon
        game: String,
        /// The board's id [default: the game's first]
        board: Option<String>,
    },
    /// Make a board from a seed: the fairest of several that bots have tried
    Generate(generate::Arguments),
}

pub(crate) fn run(command: Command, games: &Library) -> anyhow::Result<()> {
    match command {
        Command::Generate(arguments) => generate::run(arguments, games),
        Command::Export { game, board } => {
            let rules = choose(games, &game, board.as_deref())?;
            let text = rules.source().with_context(|| format!("{game} has no board"))?;
            Ok(std::io::stdout().write_all(text.as_bytes())?)
        }
    }
}

/// The game on the shipped board with this id, or on its default one.
pub(crate) fn choose(
    games: &Library,
    game: &str,
    board: Option<&str>,
) -> anyhow::Result<Arc<dyn AnyGame>> {
    let offered = games.offered();
    let Some(default) = offered.iter().find(|it| it.about().id == game) else {
        let ids: Vec<_> = offered.iter().map(|it| it.about().id.as_str()).collect();
        bail!("there is no game {game:?}; try {}", ids.join(", "));
    };
    let Some(id) = board else { return Ok(default.clone()) };
    let boards = games.boards(game);
    if let Some(board) = boards.iter().find(|it| it.id == id) {
        return Ok(board.rules.clone());
    }
    let ids: Vec<_> = boards.iter().map(|it| it.id.as_str()).collect();
    match ids.is_empty() {
        true => bail!("{game} has no choice of boards"),
        false => bail!("{game} has no board {id:?}; try {}", ids.join(", ")),
    }
}
