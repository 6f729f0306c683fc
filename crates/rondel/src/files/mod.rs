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
pub(crate) use text::{read_bytes, read_text};
pub(crate) use watch::watch;

/// The longest id that a file's name may give.
pub(crate) const ID_CHARS: usize = 40;

/// One kind of file.
pub(crate) struct Kind {
    /// What a file holds. Its plural is the flag that names the folder.
    pub noun: &'static str,
    pub extension: &'static str,
    pub max_bytes: usize,
    /// The files of one such thing at that path: itself, or those of a folder. Nothing if there is none.
    pub files_of: fn(&Kind, &Path) -> Option<Vec<PathBuf>>,
    pub load: fn(&Path, &Library) -> Result<Offer, Problem>,
    /// Replaces all that the library has from such files.
    pub publish: fn(&Findings, &Library),
}

impl Kind {
    pub(crate) fn has(&self, path: &Path) -> bool {
        (self.files_of)(self, path).is_some()
    }

    /// For a kind of which each is one file.
    pub(crate) fn by_extension(&self, path: &Path) -> Option<Vec<PathBuf>> {
        path.extension()?.eq_ignore_ascii_case(self.extension).then(|| vec![path.to_owned()])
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

/// Hidden files, and the locks and copies that editors make.
pub(crate) fn is_ignored(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(['.', '~', '#'])
}

/// A folder's name, or a file's without its ending, in lower case and with hyphens for spaces.
pub(crate) fn id_of(path: &Path) -> String {
    let path =
        if path.file_name().is_none() { &path.canonicalize().unwrap_or_default() } else { path };
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    let stem = stem.and_then(|stem| stem.to_str()).unwrap_or_default();
    Vec::from_iter(stem.split_whitespace()).join("-").to_lowercase()
}
