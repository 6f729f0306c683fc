//! A folder of board files, and what of it can be offered.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fs, io};

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;

use super::file::{self, Problem};

const MAX_FILES: usize = 200;

#[derive(Clone)]
pub(super) struct Board {
    pub file: PathBuf,
    pub id: String,
    pub rules: Arc<dyn AnyGame>,
}

impl Board {
    /// A file may not take the id of a shipped board.
    pub(super) fn load(path: &Path, games: &Library) -> Result<Self, Problem> {
        let (id, rules) = (file::id_of(path)?, file::load(path, games)?);
        let game = &rules.about().id;
        if games.boards(game).iter().any(|it| it.shipped && it.id.to_lowercase() == id) {
            return Err(Problem::with(path, format!("rename it: {game} ships a board {id:?}")));
        }
        Ok(Self { file: path.to_owned(), id, rules })
    }

    fn key(&self) -> (String, String) {
        (self.rules.about().id.clone(), self.id.clone())
    }
}

/// What one look at a folder found. A file that has gone bad is in both lists.
#[derive(Default)]
pub(super) struct Findings {
    pub boards: Vec<Board>,
    pub problems: BTreeSet<Problem>,
}

pub(super) struct Folder {
    path: PathBuf,
    files: BTreeMap<PathBuf, File>,
    /// The first look takes the files as they are.
    has_looked: bool,
}

#[derive(Default)]
struct File {
    /// At the last look.
    seen: Option<Stamp>,
    /// When its text was last judged.
    judged: Option<Stamp>,
    last_good: Option<Board>,
    problem: Option<Problem>,
    /// It was not there at the last look. Some editors save by moving the old file away first.
    is_missing: bool,
    was_offered: bool,
}

/// The length and the time of the last change.
type Stamp = (u64, Option<SystemTime>);

impl Folder {
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), files: BTreeMap::new(), has_looked: false }
    }

    /// A change counts once two looks agree on it, so that a file is not read as it is written.
    pub(super) fn look(&mut self, games: &Library) -> io::Result<Findings> {
        let mut findings = Findings::default();
        let present = self.list(&mut findings.problems)?;
        self.files.retain(|path, file| {
            let was_missing = std::mem::replace(&mut file.is_missing, !present.contains(path));
            !(was_missing && file.is_missing)
        });
        for path in present {
            if self.files.len() < MAX_FILES || self.files.contains_key(&path) {
                self.files.entry(path.clone()).or_default().refresh(&path, self.has_looked, games);
            } else {
                let cause = format!("a folder has at most {MAX_FILES} board files");
                findings.problems.insert(Problem::with(&path, cause));
            }
        }
        self.has_looked = true;

        let mut offered = BTreeMap::new();
        // A file keeps its id against a newcomer.
        let mut files: Vec<_> = self.files.values_mut().collect();
        files.sort_by_key(|file| !file.was_offered);
        for file in files {
            findings.problems.extend(file.problem.clone());
            let Some(board) = &file.last_good else { continue };
            let first = &offered.entry(board.key()).or_insert(board).file;
            file.was_offered = *first == board.file;
            if !file.was_offered {
                let cause = format!("rename it: {} has the same id", first.display());
                findings.problems.insert(Problem::with(&board.file, cause));
            }
        }
        findings.boards = offered.into_values().cloned().collect();
        Ok(findings)
    }

    /// Leaves out hidden files, and the locks and copies that editors make.
    fn list(&self, problems: &mut BTreeSet<Problem>) -> io::Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            if name.starts_with(['.', '~', '#']) {
                continue;
            }
            if file::is_toml(&path) {
                paths.insert(path);
            } else if name.ends_with(".toml.txt") {
                problems.insert(Problem::with(&path, "rename it: a board's file ends in .toml"));
            }
        }
        Ok(paths)
    }
}

impl File {
    fn refresh(&mut self, path: &Path, must_settle: bool, games: &Library) {
        let stamp = match fs::metadata(path) {
            Ok(it) if it.is_file() => Some((it.len(), it.modified().ok())),
            _ => None,
        };
        let has_settled = std::mem::replace(&mut self.seen, stamp) == stamp || !must_settle;
        if !has_settled || (stamp.is_some() && stamp == self.judged) {
            return;
        }
        // Opening a pipe would wait for ever.
        let loaded = stamp.ok_or_else(|| Problem::with(path, "it is not an ordinary file"));
        // A file that is locked or forbidden may be freed with no change to its stamp.
        self.judged = stamp.filter(|_| fs::File::open(path).is_ok());
        match loaded.and_then(|_| Board::load(path, games)) {
            Ok(board) => (self.last_good, self.problem) = (Some(board), None),
            Err(problem) => self.problem = Some(problem),
        }
    }
}
