//! A game that is a folder, from its files to the text that a match pins.

use std::path::{Path, PathBuf};

use rondel_lua::LoadError;
use rondel_lua::folder::{FileKind, Folder, MAIN, MAX_BYTES, MAX_FILES};
use walkdir::WalkDir;

use super::text::read_bytes;
use super::{Problem, is_ignored, read_text};

/// How many files and folders are looked at, of any kind.
const MAX_ENTRIES: usize = 5_000;

#[derive(Clone)]
pub struct Member {
    pub path: PathBuf,
    /// Its path within the folder, with `/` between the parts.
    pub name: String,
    pub kind: FileKind,
}

pub fn is_game(path: &Path) -> bool {
    let entries = path.read_dir().into_iter().flatten().flatten();
    entries.take(MAX_ENTRIES).any(|entry| entry.file_name().eq_ignore_ascii_case(MAIN))
}

/// The files that belong to the game or test it, in order of their names.
pub fn members(folder: &Path) -> Result<Vec<Member>, Problem> {
    let entries = WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name();
    let entries = entries.into_iter().filter_entry(|entry| !is_ignored(entry.file_name()));
    let mut members = Vec::new();
    for (count, entry) in (1..).zip(entries) {
        let entry =
            entry.map_err(|error| Problem::with(folder, format!("cannot read it: {error}")))?;
        let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
        if let Some(kind) = FileKind::of(&name).filter(|_| entry.file_type().is_file()) {
            members.push(Member { path: entry.into_path(), name, kind });
        }
        if count > MAX_ENTRIES || members.len() > MAX_FILES {
            let cause =
                format!("a game has at most {MAX_FILES} files, among {MAX_ENTRIES} of any kind");
            return Err(Problem::with(folder, cause));
        }
    }
    Ok(members)
}

/// The text that one file has in an editor, which counts in place of what is on the disk.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl Draft<'_> {
    pub(super) fn of(self, path: &Path) -> Option<String> {
        (self.path == path).then(|| self.text.to_owned())
    }
}

/// Tests are left out, so that adding one does not make it another game.
pub(super) fn source(
    folder: &Path,
    members: &[Member],
    draft: Option<Draft<'_>>,
) -> Result<String, Problem> {
    let (mut pinned, mut bytes) = (Folder::default(), 0);
    for Member { path, name, kind } in members {
        let drafted = || draft.and_then(|draft| draft.of(path));
        let text = |noun| drafted().map_or_else(|| read_text(path, noun, kind.max_bytes()), Ok);
        let added: Result<(), LoadError> = match kind {
            FileKind::Test => continue,
            FileKind::Lua => pinned.add_lua(name, &text("Lua")?),
            FileKind::Deck => pinned.add_deck(name, &text("deck")?),
            FileKind::Picture => {
                pinned.add_picture(name, &read_bytes(path, "picture", kind.max_bytes())?)
            }
        };
        added.map_err(|error| Problem::at(path, error.line, error.cause))?;
        bytes += path.metadata().map_or(0, |it| it.len());
        if bytes > MAX_BYTES as u64 {
            let cause = format!("a game's files come to at most {} MiB", MAX_BYTES >> 20);
            return Err(Problem::with(folder, cause));
        }
    }
    Ok(pinned.into_source())
}
