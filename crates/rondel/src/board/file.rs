//! One board file, from its bytes to a game.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{BoardError, Library};
use rondel_games::board_file::{self, MAX_BYTES};

const ID_CHARS: usize = 40;

/// Why a file is not on offer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Problem {
    pub file: PathBuf,
    /// `None` if the fault is not in its text.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub(super) fn with(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let text = format!("{}{line}: {}", self.file.display(), self.cause);
        f.write_str(&text.replace(char::is_control, "\u{fffd}"))
    }
}

impl std::error::Error for Problem {}

pub(super) fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
}

pub(super) fn load(path: &Path, games: &Library) -> Result<Arc<dyn AnyGame>, Problem> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::with(path, format!("cannot read it: {error}")))?;
    let rules = decode(&bytes).and_then(|text| build(&text, games));
    rules.map_err(|error| Problem { line: Some(error.line), ..Problem::with(path, error.cause) })
}

/// Whichever way a board was saved, its text is the same, and so is its hash.
fn decode(bytes: &[u8]) -> Result<String, BoardError> {
    if bytes.len() > MAX_BYTES {
        return Err(board_file::too_large());
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Text copied from a web page, or typed on a Chinese keyboard, has spaces that TOML refuses.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    match text.find(|c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER)) {
        Some(place) => {
            let line = board_file::line_at(&text, place);
            Err(BoardError::new(line, "this is not UTF-8 text; save the file as UTF-8"))
        }
        None => Ok(text),
    }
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

/// The file's name without its ending, in lower case and with hyphens for spaces.
pub(super) fn id_of(path: &Path) -> Result<String, Problem> {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let id = Vec::from_iter(stem.split_whitespace()).join("-").to_lowercase();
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
