//! A folder of files of one kind, and what of it can be offered.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use rondel_engine::Library;

use super::{Kind, Offer, Problem, id_of, is_ignored};

const MAX_FILES: usize = 200;

/// What one look at a folder found. A file that has gone bad is in both lists.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub offers: Vec<Offer>,
    pub problems: BTreeSet<Problem>,
    /// Those of the files that cannot be loaded.
    pub unusable_ids: BTreeSet<String>,
}

pub(crate) struct Folder {
    kind: &'static Kind,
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
    last_good: Option<Offer>,
    problem: Option<Problem>,
    /// It was not there at the last look. Some editors save by moving the old file away first.
    is_missing: bool,
    was_offered: bool,
}

/// Each file, with its length and the time of its last change.
type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

impl Folder {
    pub(crate) fn new(kind: &'static Kind, path: &Path) -> Self {
        Self { kind, path: path.to_owned(), files: BTreeMap::new(), has_looked: false }
    }

    /// A change counts once two looks agree on it, so that a file is not read as it is written.
    pub(crate) fn look(&mut self, games: &Library) -> io::Result<Findings> {
        let mut findings = Findings::default();
        let present = self.list(&mut findings.problems)?;
        self.files.retain(|path, file| {
            let was_missing = std::mem::replace(&mut file.is_missing, !present.contains_key(path));
            !(was_missing && file.is_missing)
        });
        for (path, members) in present {
            if self.files.len() < MAX_FILES || self.files.contains_key(&path) {
                let file = self.files.entry(path.clone()).or_default();
                file.refresh((&path, &members), self.has_looked, |path| {
                    (self.kind.load)(path, games)
                });
            } else {
                let cause = format!("a folder has at most {MAX_FILES} {} files", self.kind.noun);
                findings.problems.insert(Problem::with(&path, cause));
                findings.unusable_ids.insert(id_of(&path));
            }
        }
        self.has_looked = true;
        let unusable = self.files.iter().filter(|(_, file)| file.problem.is_some());
        findings.unusable_ids.extend(unusable.map(|(path, _)| id_of(path)));

        let mut offered = BTreeMap::new();
        // A file keeps its id against a newcomer.
        let mut files: Vec<_> = self.files.values_mut().collect();
        files.sort_by_key(|file| !file.was_offered);
        for file in files {
            findings.problems.extend(file.problem.clone());
            let Some(offer) = &file.last_good else { continue };
            let first = &offered.entry((&offer.rules.about().id, &offer.id)).or_insert(offer).file;
            file.was_offered = *first == offer.file;
            if !file.was_offered {
                let cause = format!("rename it: {} has the same id", first.display());
                findings.problems.insert(Problem::with(&offer.file, cause));
            }
        }
        findings.offers = offered.into_values().cloned().collect();
        Ok(findings)
    }

    /// Each thing of this kind, with its files.
    fn list(
        &self,
        problems: &mut BTreeSet<Problem>,
    ) -> io::Result<BTreeMap<PathBuf, Vec<PathBuf>>> {
        let (Kind { noun, extension, .. }, mut paths) = (self.kind, BTreeMap::new());
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            if is_ignored(&entry.file_name()) {
                continue;
            }
            if let Some(members) = (self.kind.files_of)(self.kind, &path) {
                paths.insert(path, members);
            } else if name.ends_with(&format!(".{extension}.txt")) {
                let cause = format!("rename it: a {noun}'s file ends in .{extension}");
                problems.insert(Problem::with(&path, cause));
            }
        }
        Ok(paths)
    }
}

impl File {
    fn refresh(
        &mut self,
        (path, members): (&Path, &[PathBuf]),
        must_settle: bool,
        load: impl Fn(&Path) -> Result<Offer, Problem>,
    ) {
        let stamp_of = |file: &PathBuf| {
            let it = fs::metadata(file).ok().filter(fs::Metadata::is_file)?;
            Some((file.clone(), it.len(), it.modified().ok()))
        };
        let stamp: Option<Stamp> = members.iter().map(stamp_of).collect();
        let has_settled = std::mem::replace(&mut self.seen, stamp.clone()) == stamp || !must_settle;
        if !has_settled || (stamp.is_some() && stamp == self.judged) {
            return;
        }
        // Opening a pipe would wait for ever.
        let loaded = stamp
            .as_ref()
            .map(drop)
            .ok_or_else(|| Problem::with(path, "it is not an ordinary file"));
        // A file that is locked or forbidden may be freed with no change to its stamp.
        self.judged = stamp.filter(|all| {
            !all.is_empty() && all.iter().all(|(file, ..)| fs::File::open(file).is_ok())
        });
        match loaded.and_then(|_| load(path)) {
            Ok(offer) => (self.last_good, self.problem) = (Some(offer), None),
            Err(problem) => self.problem = Some(problem),
        }
    }
}
