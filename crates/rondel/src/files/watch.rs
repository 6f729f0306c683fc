//! `--boards` and `--games`: keeps a library in step with a folder.
//!
//! It polls, because the file system's own notices are lost on network shares and in containers.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Context;
use rondel_engine::Library;

use super::{Findings, Folder, Kind, Problem};

const POLL: Duration = Duration::from_millis(500);

/// The folder is followed for as long as this lives.
pub(crate) struct Watch {
    _alive: mpsc::Sender<()>,
}

/// The folder's files are on offer when this returns.
pub(crate) fn watch(kind: &'static Kind, path: &Path, games: &Library) -> anyhow::Result<Watch> {
    let (mut folder, path, games) = (Folder::new(kind, path), path.to_owned(), games.clone());
    let (first, flag) = (folder.look(&games), format!("{}s", kind.noun));
    let mut known = first.with_context(|| format!("cannot read --{flag} {}", path.display()))?;
    publish(kind, &Findings::default(), &known, &games);
    let (alive, dropped) = mpsc::channel();
    std::thread::Builder::new().name(flag).spawn(move || {
        while dropped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            let found = folder.look(&games).unwrap_or_else(|error| {
                let mut problems = known.problems.clone();
                problems.insert(Problem::with(&path, format!("cannot read the folder: {error}")));
                Findings { problems, ..known.clone() }
            });
            publish(kind, &known, &found, &games);
            known = found;
        }
    })?;
    Ok(Watch { _alive: alive })
}

/// Logs only what is new.
fn publish(kind: &Kind, before: &Findings, now: &Findings, games: &Library) {
    (kind.publish)(now, games);
    let noun = kind.noun;
    for offer in &now.offers {
        if !before.offers.iter().any(|old| Arc::ptr_eq(&old.rules, &offer.rules)) {
            let (file, game) = (&*offer.file.to_string_lossy(), &offer.rules.about().id);
            tracing::info!(file, game, id = offer.id, "a {noun} is on offer");
            for Problem { line, cause, .. } in &offer.flaws {
                tracing::warn!(file, line, cause, "a {noun} file has a mistake");
            }
        }
    }
    for old in before.offers.iter().filter(|old| now.offers.iter().all(|it| it.file != old.file)) {
        tracing::info!(file = &*old.file.to_string_lossy(), "a {noun} is no longer on offer");
    }
    for Problem { file, line, cause } in now.problems.difference(&before.problems) {
        let keeps_last_good = now
            .offers
            .iter()
            .any(|offer| offer.file.starts_with(file) || file.starts_with(&offer.file));
        let file = &*file.to_string_lossy();
        tracing::warn!(file, line, cause, keeps_last_good, "a {noun} file cannot be used");
    }
}
