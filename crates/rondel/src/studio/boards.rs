//! The board files in the studio's folder: making one, reading it, and judging it as it is edited.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use rondel_engine::Record;
use rondel_engine::erased::AnyGame;
use rondel_games::isle::scripted;
use rondel_lua::debugger::Place;
use rondel_protocol::{BoardTrial, BoardVerdict, TrialReport};
use rondel_server::{Judgement, Scripts, judge_board, try_board};

use super::Studio;
use super::rules::Mistake;
use super::workspace::id_in_studio;
use crate::board::{self, BOARDS};
use crate::files::Problem;
use crate::map_scripts::chunk_name;

/// The game that a file says it is a board of. It need not be sound TOML, or a mistake would take a
/// board off the list.
pub(super) fn game_named_in(path: &Path) -> Option<String> {
    let bare = |word: &str| word.trim().trim_matches(['"', '\'']).trim().to_lowercase();
    BOARDS.read(path).ok()?.lines().find_map(|line| {
        let (key, value) = line.split('#').next()?.split_once('=')?;
        (bare(key) == "game").then(|| bare(value))
    })
}

/// The text of each script that a game's board carries, by the name that it has in stacks.
pub(super) fn scripts_of(game: &dyn AnyGame) -> BTreeMap<String, String> {
    let text = game.source().filter(|_| game.runs_scripts());
    let sources = text.and_then(|text| scripted::sources(text).ok()).unwrap_or_default();
    sources.into_iter().map(|it| (chunk_name(&it.object), it.text)).collect()
}

impl Studio {
    /// A mistake within a script is placed in that script.
    pub(super) fn read_board(&self, path: &Path) -> Result<Arc<dyn AnyGame>, Mistake> {
        let placed = |Problem { line, cause, .. }| {
            let Some(line) = line else { return Mistake::new(cause) };
            let sources = scripted::sources(&BOARDS.read(path).unwrap_or_default());
            let in_script = sources.into_iter().flatten().find_map(|it| {
                let cause = cause.strip_prefix(&it.object)?.strip_prefix(": ")?;
                Some((chunk_name(&it.object), line.checked_sub(it.lines[0])? + 1, cause))
            });
            let (file, line, cause) = in_script.unwrap_or((id_in_studio(path), line, &cause));
            let place = Place { file: file.into(), line: line as u32 };
            Mistake { place: Some(place), ..Mistake::new(cause) }
        };
        (BOARDS.load)(path, &self.games).map(|offer| offer.rules).map_err(placed)
    }

    /// Copies a shipped board into the folder, and returns its id there.
    pub(super) fn create_board(
        &self,
        name: &str,
        game: &str,
        from: &str,
    ) -> anyhow::Result<String> {
        let boards = self.games.boards(game);
        let original = boards.iter().find(|it| it.id == from).and_then(|it| it.rules.source());
        let original = original.with_context(|| format!("{game} has no board {from:?}"))?;
        let words = Vec::from_iter(name.trim_end_matches(".toml").split_whitespace());
        let file = format!("{}.toml", words.join("-").to_lowercase());
        let (path, _) = self.workspace.locate(&file)?;
        board::id_for(&path, game, &self.games).map_err(|it| anyhow!(it.cause))?;
        let written = self.workspace.write(&file, renamed(original, &words.join(" ")), None)?;
        ensure!(written.saved, "{file} is there already, and was left as it is");
        Ok(id_in_studio(&path))
    }

    /// The folder's board that has the name of the record's.
    pub(super) fn board_of_record(&self, record: &Record) -> Option<String> {
        let played = record.rules(&self.games).ok().filter(|it| it.source().is_some())?;
        let is_namesake = |board: Arc<dyn AnyGame>| {
            board.about().id == record.game && board.board()["name"] == played.board()["name"]
        };
        let mut boards = self.workspace.games().into_iter().filter(|path| BOARDS.has(path));
        let found = boards.find(|path| self.read_board(path).is_ok_and(is_namesake));
        found.map(|path| id_in_studio(&path))
    }

    pub(super) fn judge_board(&self, game: &str, source: &str) -> anyhow::Result<BoardVerdict> {
        Ok(self.judgement(game, source)?.verdict)
    }

    pub(super) fn try_board(&self, game: &str, trial: &BoardTrial) -> anyhow::Result<TrialReport> {
        let rules = self.judgement(game, &trial.source)?.into_rules();
        rules
            .and_then(|rules| try_board(&*rules, trial.seats, trial.games))
            .map_err(|refusal| anyhow!(refusal.message))
    }

    fn judgement(&self, game: &str, source: &str) -> anyhow::Result<Judgement> {
        judge_board(&self.games, game, source, Scripts::Allowed).map_err(|it| anyhow!(it.message))
    }
}

/// A shipped board's text with another name, and without the translations of its old one.
fn renamed(text: &str, name: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(|line| format!("{line}\n")));
    if let Some(at) = lines.iter().position(|line| line.starts_with("name =")) {
        lines[at] = format!("name = {}\n", serde_json::json!(name));
        if lines.get(at + 1).is_some_and(|line| line.starts_with("translations =")) {
            lines.remove(at + 1);
        }
    }
    lines.concat()
}
