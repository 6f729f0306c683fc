//! `--boards`: keeps a library in step with a folder.
//!
//! It polls, because the file system's own notices are lost on network shares and in containers.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Context;
use rondel_engine::Library;

use super::file::Problem;
use super::folder::{Findings, Folder};

const POLL: Duration = Duration::from_millis(500);

/// The folder is followed for as long as this lives.
pub(crate) struct Watch {
    _alive: mpsc::Sender<()>,
}

/// The folder's boards are on offer when this returns.
pub(crate) fn watch(path: &Path, games: &Library) -> anyhow::Result<Watch> {
    let (mut folder, path, games) = (Folder::new(path), path.to_owned(), games.clone());
    let first = folder.look(&games);
    let mut known = first.with_context(|| format!("cannot read --boards {}", path.display()))?;
    publish(&Findings::default(), &known, &games);
    let (alive, dropped) = mpsc::channel();
    std::thread::Builder::new().name("boards".into()).spawn(move || {
        while dropped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            let found = folder.look(&games).unwrap_or_else(|error| {
                let mut problems = known.problems.clone();
                problems.insert(Problem::with(&path, format!("cannot read the folder: {error}")));
                Findings { boards: known.boards.clone(), problems }
            });
            publish(&known, &found, &games);
            known = found;
        }
    })?;
    Ok(Watch { _alive: alive })
}

/// Logs only what is new.
fn publish(before: &Findings, now: &Findings, games: &Library) {
    games.set_board_files(now.boards.iter().map(|it| (it.id.clone(), it.rules.clone())));
    for board in &now.boards {
        if !before.boards.iter().any(|old| Arc::ptr_eq(&old.rules, &board.rules)) {
            let (file, game) = (&*board.file.to_string_lossy(), &board.rules.about().id);
            tracing::info!(file, game, id = board.id, "a board is on offer");
        }
    }
    for board in before.boards.iter().filter(|old| now.boards.iter().all(|it| it.file != old.file))
    {
        tracing::info!(file = &*board.file.to_string_lossy(), "a board is no longer on offer");
    }
    for Problem { file, line, cause } in now.problems.difference(&before.problems) {
        let keeps_last_good = now.boards.iter().any(|board| board.file.starts_with(file));
        let file = &*file.to_string_lossy();
        tracing::warn!(file, line, cause, keeps_last_good, "a board file cannot be used");
    }
}
