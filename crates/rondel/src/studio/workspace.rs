//! The studio's folder. Every path that the studio reads or writes is checked here to lie within it.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use rondel_lua::folder::FileKind;
use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::boards::game_named_in;
use crate::board::BOARDS;
use crate::files::{Problem, id_of, is_ignored, read_text};
use crate::game::folder::{self, Member};
use crate::game::new::LIBRARY;
use crate::game::{GAMES, test};

const MAX_GAMES: usize = 200;

pub(super) struct Workspace {
    /// With no links in it.
    root: PathBuf,
}

/// A path that leads out of the folder, or to what is no part of a game.
#[derive(Debug)]
pub(super) struct OutOfBounds(String);

impl std::fmt::Display for OutOfBounds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OutOfBounds {}

/// A file's text, with `\n` for the ends of its lines.
#[derive(Serialize, JsonSchema)]
pub(super) struct FileText {
    pub text: String,
    /// The SHA-256 of that text.
    pub version: String,
}

impl FileText {
    fn new(text: String) -> Self {
        Self { version: hex::encode(Sha256::digest(&text)), text }
    }
}

/// What became of a save.
#[derive(Serialize, JsonSchema)]
pub(super) struct Written {
    /// False if the file was not as the sender last saw it, and so was left alone.
    pub saved: bool,
    /// As it is now; null if it is not there.
    pub file: Option<FileText>,
}

impl Workspace {
    pub(super) fn open(dir: &Path) -> anyhow::Result<Self> {
        ensure!(!dir.is_file(), "{} is a file; name the folder that it is in", dir.display());
        let root = fs::create_dir_all(dir).and_then(|()| dir.canonicalize());
        let root = root.and_then(|root| root.read_dir().map(|_| root));
        Ok(Self { root: root.with_context(|| format!("cannot open {}", dir.display()))? })
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn is_one_game(&self) -> bool {
        folder::is_game(&self.root)
    }

    /// Whether another game or a board can be made in it.
    pub(super) fn check_room(&self) -> anyhow::Result<()> {
        ensure!(!self.is_one_game(), "this folder is one game; open the folder that it is in");
        Ok(())
    }

    /// The file or folder of each game, and the file of each board, in order. Of two with one id,
    /// only the first is listed.
    pub(super) fn games(&self) -> Vec<PathBuf> {
        if self.is_one_game() {
            return vec![self.root.clone()];
        }
        let entries = self.root.read_dir().into_iter().flatten().flatten();
        let paths = entries.filter(|it| !is_ignored(&it.file_name())).map(|it| it.path());
        let is_board = |path: &Path| {
            BOARDS.has(path) && self.confine(path).is_ok() && game_named_in(path).is_some()
        };
        let is_game = |path: &PathBuf| {
            folder::is_game(path) || path.is_file() && (GAMES.has(path) || is_board(path))
        };
        let mut ids = BTreeSet::new();
        let games = BTreeSet::from_iter(paths).into_iter().filter(is_game);
        games.filter(|path| ids.insert(id_in_studio(path))).take(MAX_GAMES).collect()
    }

    pub(super) fn game(&self, id: &str) -> Option<PathBuf> {
        self.games().into_iter().find(|path| id_in_studio(path) == id)
    }

    /// A game's files, its tests included. It is an error if a link takes any of them outside.
    pub(super) fn members(&self, game: &Path) -> Result<Vec<Member>, Problem> {
        let confine = |path: &Path| self.confine(path).map_err(|it| Problem::with(path, it));
        confine(game)?;
        let mut members = test::files_of(game)?;
        if !game.is_dir() {
            let name = format!("{}.lua", id_of(game));
            members.insert(0, Member { path: game.to_owned(), name, kind: FileKind::Lua });
        }
        members.iter().try_for_each(|member| confine(&member.path).map(drop))?;
        Ok(members)
    }

    /// As the page knows it, with `/` between its parts.
    pub(super) fn relative(&self, path: &Path) -> String {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    }

    /// The file that the page means, and the most bytes that it may have. It must be a board, or
    /// text that a game can use, and need not exist.
    pub(super) fn locate(&self, relative: &str) -> Result<(PathBuf, usize), OutOfBounds> {
        let is_plain = |part| matches!(part, Component::Normal(name) if !is_ignored(name));
        if !Path::new(relative).components().all(is_plain) || relative.contains(['\\', ':', '\0']) {
            return Err(OutOfBounds(format!(
                "{relative:?} is not a path within the studio's folder"
            )));
        }
        let path = self.root.join(relative);
        let target = self.confine(&path)?;
        let most_bytes = |file: &Path| match BOARDS.has(file) {
            true => (file.parent() == Some(&self.root)).then_some(BOARDS.max_bytes),
            false => editable_kind(&file.to_string_lossy()).map(FileKind::max_bytes),
        };
        match most_bytes(&target).and(most_bytes(&path)) {
            Some(most) => Ok((path, most)),
            None => Err(OutOfBounds(
                "the studio edits only .lua, .csv, .tsv and .svg files, and boards".into(),
            )),
        }
    }

    /// Where `path` leads once every link is followed, as far as it exists.
    fn confine(&self, path: &Path) -> Result<PathBuf, OutOfBounds> {
        let existing = path.ancestors().find(|it| it.symlink_metadata().is_ok());
        let target = existing.and_then(|existing| {
            let rest = path.strip_prefix(existing).ok()?;
            Some(existing.canonicalize().ok()?.components().chain(rest.components()).collect())
        });
        target.filter(|it: &PathBuf| it.starts_with(&self.root)).ok_or_else(|| {
            OutOfBounds(format!("{} is a link out of the studio's folder", self.relative(path)))
        })
    }

    /// Nothing if it is not there.
    pub(super) fn read(&self, relative: &str) -> anyhow::Result<Option<FileText>> {
        let (path, most) = self.locate(relative)?;
        if !path.exists() {
            return Ok(None);
        }
        // Opening a pipe would wait for ever.
        ensure!(path.is_file(), "{relative} is not an ordinary file");
        match read_text(&path, "game's", most) {
            Ok(text) => Ok(Some(FileText::new(text))),
            Err(problem) => bail!("{relative}: {}", problem.cause),
        }
    }

    /// Replaces the file only if it is still at version `base`, or with none, still absent.
    pub(super) fn write(
        &self,
        relative: &str,
        text: String,
        base: Option<&str>,
    ) -> anyhow::Result<Written> {
        static ONE_AT_A_TIME: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let ((path, most), file) = (self.locate(relative)?, self.read(relative)?);
        if file.as_ref().map(|it| &*it.version) != base {
            return Ok(Written { saved: false, file });
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        ensure!(!text.contains('\0'), "{relative} has a NUL character, which no text has");
        let bytes = in_the_manner_of(&fs::read(&path).unwrap_or_default(), &text);
        ensure!(bytes.len() <= most, "{relative} may have at most {} KiB", most / 1024);
        let written = replace(&self.confine(&path)?, bytes.as_bytes(), true);
        written.with_context(|| format!("cannot write {relative}"))?;
        Ok(Written { saved: true, file: Some(FileText::new(text)) })
    }

    /// A new game comes with annotations for editors, whose place might be a link.
    pub(super) fn check_annotations(&self) -> Result<(), OutOfBounds> {
        self.confine(&self.root.join(LIBRARY).join("rondel.lua")).map(drop)
    }

    /// The place of something that the studio keeps for itself. It may not exist yet.
    pub(super) fn own_path(&self, name: &str) -> Result<PathBuf, OutOfBounds> {
        self.confine(&self.root.join(LIBRARY).join("studio").join(name))
    }

    /// The same, with its folders made, and kept out of Git.
    pub(super) fn prepare_own_path(&self, name: &str) -> anyhow::Result<PathBuf> {
        let (path, ignore) = (self.own_path(name)?, self.own_path(".gitignore")?);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        if !ignore.exists() {
            fs::write(ignore, "*\n")?;
        }
        Ok(path)
    }
}

/// A board's ends in `.toml`, so that it is never that of a game.
pub(super) fn id_in_studio(path: &Path) -> String {
    id_of(path) + if BOARDS.has(path) && !path.is_dir() { ".toml" } else { "" }
}

pub(super) fn editable_kind(name: &str) -> Option<FileKind> {
    FileKind::of(name)
        .filter(|it| *it != FileKind::Picture || name.to_lowercase().ends_with(".svg"))
}

/// `text` with the line ends of the `old` file, and its byte order mark, which a spreadsheet needs.
fn in_the_manner_of(old: &[u8], text: &str) -> String {
    let (old, _) = encoding_rs::UTF_8.decode_without_bom_handling(old);
    let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    format!("{mark}{}", text.replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" }))
}

/// Nobody ever reads half of the file. If it `is_precious`, a power cut leaves the old or the new.
pub(super) fn replace(path: &Path, bytes: &[u8], is_precious: bool) -> std::io::Result<()> {
    let folder = path.parent().expect("it lies in the studio's folder");
    fs::create_dir_all(folder)?;
    let create = |name: &Path| fs::File::create_new(name);
    let mut file = tempfile::Builder::new().prefix(".saving-").make_in(folder, create)?;
    file.write_all(bytes)?;
    if let Ok(old) = path.metadata().map(|it| it.permissions()) {
        if old.readonly() {
            return Err(std::io::Error::other("it is read-only"));
        }
        file.as_file().set_permissions(old)?;
    }
    if is_precious {
        file.as_file().sync_data()?;
    }
    file.persist(path).map(drop).map_err(|failed| failed.error)
}
