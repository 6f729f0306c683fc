//! Boards and Lua games as files that people edit, alone and in watched folders.

mod folder;
mod text;
mod watch;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;

pub(crate) use folder::{Findings, Folder};
pub(crate) use watch::watch;

/// The longest id that a file's name may give.
pub(crate) const ID_CHARS: usize = 40;

/// One kind of file.
pub(crate) struct Kind {
    /// What a file holds. Its plural is the flag that names the folder.
    pub noun: &'static str,
    pub extension: &'static str,
    pub max_bytes: usize,
    pub load: fn(&Path, &Library) -> Result<Offer, Problem>,
    /// Replaces all that the library has from such files.
    pub publish: fn(&[Offer], &Library),
}

impl Kind {
    pub(crate) fn has(&self, path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension))
    }
}

/// A file that can be played.
#[derive(Clone)]
pub(crate) struct Offer {
    pub file: PathBuf,
    pub id: String,
    pub rules: Arc<dyn AnyGame>,
    /// Mistakes that do not keep it from being played.
    pub flaws: Vec<Problem>,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Problem {
    pub file: PathBuf,
    /// `None` if the fault is not in its text.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub(crate) fn with(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    pub(crate) fn at(file: &Path, line: usize, cause: impl ToString) -> Self {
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

/// The file's name without its ending, in lower case and with hyphens for spaces.
pub(crate) fn id_of(path: &Path) -> String {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    Vec::from_iter(stem.split_whitespace()).join("-").to_lowercase()
}
