//! Boards and Lua games as files that people edit, alone and in watched folders.

mod folder;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;

pub(crate) use folder::{Findings, Folder};
pub(crate) use rondel_catalogue::files::{ID_CHARS, Problem, id_of, is_ignored, read_text};
pub(crate) use watch::watch;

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

    pub(crate) fn read(&self, path: &Path) -> Result<String, Problem> {
        read_text(path, self.noun, self.max_bytes)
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
