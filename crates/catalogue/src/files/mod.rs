//! Boards and Lua games as files that people edit.

pub mod board;
pub mod folder;
pub mod game;
mod text;

use std::fmt;
use std::path::{Path, PathBuf};

pub use text::read_text;

/// The longest id that a file's name may give.
pub const ID_CHARS: usize = 40;

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: PathBuf,
    /// `None` if the fault is not in its text.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn with(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    pub fn at(file: &Path, line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::with(file, cause) }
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

/// Hidden files, and the locks and copies that editors make.
pub fn is_ignored(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(['.', '~', '#'])
}

/// A folder's name, or a file's without its ending, in lower case and with hyphens for spaces.
pub fn id_of(path: &Path) -> String {
    let path =
        if path.file_name().is_none() { &path.canonicalize().unwrap_or_default() } else { path };
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let stem = stem.and_then(|stem| stem.to_str()).unwrap_or_default();
    Vec::from_iter(stem.split_whitespace()).join("-").to_lowercase()
}
