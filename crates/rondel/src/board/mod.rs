//! `rondel board`, and boards as files.

mod check;
mod file;
mod generate;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use rondel_games::board_file;

pub(crate) use file::{BOARDS, id_for};

const HOW_TO_USE: &str = "\
# Give this board a name of its own, in `translations` too, and save it as NAME.toml.
# `rondel board check NAME.toml` finds mistakes, and `rondel serve --boards FOLDER` offers the
# boards in a folder.
";

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print a shipped board, as a starting point for your own
    Export {
        /// The game's id, such as tycoon
        game: String,
        /// The board's id [default: the game's first]
        board: Option<String>,
    },
    /// Name the file, line and cause of a mistake in each board file
    Check {
        /// Board files, or folders of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Make a board from a seed: the fairest of several that bots have tried
    Generate(generate::Arguments),
}

pub(crate) fn run(command: Command, games: &Library) -> anyhow::Result<()> {
    match command {
        Command::Export { game, board } => export(games, &game, board.as_deref()),
        Command::Check { paths } => check::run(&paths, games),
        Command::Generate(arguments) => generate::run(arguments, games),
    }
}

fn export(games: &Library, game: &str, board: Option<&str>) -> anyhow::Result<()> {
    let (rules, readable) = (choose(games, game, board)?, games.games_with_board_files());
    let text = rules.source().filter(|_| readable.iter().any(|it| it == game));
    let text =
        text.with_context(|| format!("{game} has no board files; try {}", readable.join(", ")))?;
    let guide = board_file::guide(game).map(|it| format!("#\n{it}")).unwrap_or_default();
    match write!(std::io::stdout(), "{HOW_TO_USE}{guide}\n{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The game on the shipped board with this id, on the file at this path, or on its default board.
pub(crate) fn choose(
    games: &Library,
    game: &str,
    board: Option<&str>,
) -> anyhow::Result<Arc<dyn AnyGame>> {
    let default = games.offered_as(game).map_err(anyhow::Error::msg)?;
    let Some(id) = board else { return Ok(default) };
    let boards = games.boards(game);
    if let Some(board) = boards.iter().find(|it| it.id == id) {
        return Ok(board.rules.clone());
    }
    if BOARDS.has(Path::new(id)) {
        let rules = file::load(Path::new(id), games)?;
        ensure!(rules.about().id == game, "{id} is a board for {}", rules.about().id);
        return Ok(rules);
    }
    let ids: Vec<_> = boards.iter().map(|it| it.id.as_str()).collect();
    match ids.is_empty() {
        true => bail!("{game} has no choice of boards"),
        false => bail!("{game} has no board {id:?}; try {}", ids.join(", ")),
    }
}
