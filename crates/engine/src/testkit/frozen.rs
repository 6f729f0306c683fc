//! Journals that must replay for ever. This is the engine's only use of files, and only in tests.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::frames::json;
use super::{Failure, Kit};
use crate::erased::erase_shared;
use crate::{Game, Record};

impl<G: Game> Kit<G> {
    /// Replays every `.json` record in `folder` that pins this game's version, and fails if there is none.
    ///
    /// A failure means that the rules changed under stored matches. Never edit the record: raise
    /// the [version](crate::About::version), keep the old behaviour for the old one, and call this
    /// for both. With `RONDEL_FREEZE=1` set, this kit's matches are first added to the folder.
    pub fn frozen(&self, folder: impl AsRef<Path>) -> Result<(), Failure> {
        let folder = folder.as_ref();
        let about = self.game.about();
        if std::env::var_os("RONDEL_FREEZE").is_some_and(|value| value == "1") {
            for (seed, record) in (self.seed..).zip(self.run()?) {
                let path = folder.join(format!("v{}-seed{seed}.json", about.version));
                freeze(&path, record).map_err(|error| failure(&path, error))?;
            }
        }
        let mut replayed = 0;
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let path = entry.map_err(|error| failure(folder, error))?.path();
            if path.extension().is_none_or(|extension| extension != "json") {
                continue;
            }
            let text = fs::read_to_string(&path).map_err(|error| failure(&path, error))?;
            let record = Record::parse(&text).map_err(|error| failure(&path, error))?;
            if record.game == about.id && record.version == about.version {
                let replay = record.replay(erase_shared(self.game.clone()), |_| Ok(()));
                replay.map_err(|error| failure(&path, error))?;
                replayed += 1;
            }
        }
        if replayed == 0 {
            let advice = "run this test once with RONDEL_FREEZE=1, and commit what it writes";
            return Err(failure(
                folder,
                format!("no journal of version {}; {advice}", about.version),
            ));
        }
        Ok(())
    }
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{}: {cause}", path.display()))
}

/// Writes one entry a line, so that a person can read it. An existing file is left alone.
fn freeze(path: &Path, mut record: Record) -> std::io::Result<()> {
    let lines: Vec<String> = record.entries.drain(..).map(|entry| json(&entry)).collect();
    let head = json(&record);
    let head = head.strip_suffix("]}").expect("the entries are a record's last field");
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    match fs::File::create_new(path) {
        Ok(mut file) => writeln!(file, "{head}\n{}\n]}}", lines.join(",\n")),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
    }
}
