//! Whether a board's text can be played, and all that is wrong with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::pacing::offer_pause;
use rondel_engine::review::{Cause, Remark, Review};
use rondel_engine::{BoardError, Library};
use rondel_protocol::{BoardRemark, BoardVerdict, Code, Error, MAX_BOARD_BYTES};

use crate::limits::{BOARD_REMARK_CHARS, BOARD_REMARKS};

const SCRIPTED: &str = "scripted_board";

/// Whether a board may carry scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scripts {
    /// It comes from the host.
    Allowed,
    /// It is a mistake, and none of them is compiled.
    Refused,
}

pub struct Judgement {
    pub verdict: BoardVerdict,
    /// The game on the board, if that has no mistake.
    pub rules: Option<Arc<dyn AnyGame>>,
}

impl Judgement {
    /// The game on the board, or else a refusal with all its mistakes.
    pub fn into_rules(self) -> Result<Arc<dyn AnyGame>, Error> {
        self.rules.ok_or_else(|| {
            let mistakes = &self.verdict.mistakes;
            let BoardRemark { line, message, key, .. } = &mistakes[0];
            let key = if key.as_deref() == Some(SCRIPTED) { SCRIPTED } else { "bad_board" };
            let refusal = Code::BadRequest.because(format!("line {line}: {message}")).keyed(key);
            refusal.with("line", *line).with("mistakes", serde_json::json!(mistakes))
        })
    }
}

/// Reads `source` as the same text in a file would be read. A text that is too long, or a game that
/// has no board files, is an error and not a verdict.
pub fn judge_board(
    library: &Library,
    game: &str,
    source: &str,
    scripts: Scripts,
) -> Result<Judgement, Error> {
    if !library.games_with_board_files().iter().any(|id| id == game) {
        return Err(Code::NotFound
            .because(format!("{game} has no board files"))
            .keyed("no_board_files"));
    }
    // Other readers were written for a host's files, and may accept a board that stalls a server.
    if scripts == Scripts::Refused && library.board_reviewer(game).is_none() {
        let cause = format!("boards for {game} come only from the host's folder");
        return Err(Code::NotFound.because(cause).keyed("no_board_files"));
    }
    let text = plain_text(source);
    if text.len() > MAX_BOARD_BYTES {
        let cause = format!("a board has at most {} KiB", MAX_BOARD_BYTES / 1024);
        return Err(Code::TooLarge
            .because(cause)
            .keyed("board_too_large")
            .with("max", MAX_BOARD_BYTES));
    }
    let review = library.board_reviewer(game).map(|reviewer| (reviewer.review)(&text));
    let Review { mut mistakes, warnings, scripts: places, document, landing_odds } =
        review.unwrap_or_default();
    let is_refusing = scripts == Scripts::Refused;
    if is_refusing && (!places.is_empty() || carries_scripts(library, game, &text)) {
        mistakes = refuse_scripts(places.clone());
    }
    offer_pause();
    let mut rules = None;
    // Only the reader compiles scripts.
    match mistakes.is_empty().then(|| library.read_board(game, &text)).flatten() {
        Some(Ok(read)) if is_refusing && read.runs_scripts() => {
            mistakes = refuse_scripts(Vec::new());
        }
        Some(Ok(read)) => rules = Some(read),
        Some(Err(BoardError { line, cause, .. })) => {
            // What the review has passed can be wrong only in a script, or in a character's table.
            let path = places.into_iter().filter(|(start, _)| *start <= line).max();
            let is_in_script =
                cause.split_once(": ").is_some_and(|(object, _)| object.contains('/'));
            let path = path.filter(|_| is_in_script).map(|(_, path)| path).unwrap_or_default();
            mistakes.push(Remark { line, path, cause: cause.into() });
        }
        None => {}
    }
    let (mistakes, warnings) = (for_wire(mistakes), for_wire(warnings));
    Ok(Judgement { verdict: BoardVerdict { mistakes, warnings, document, landing_odds }, rules })
}

/// A mistake for each script, or one for the whole file if their places are not known.
fn refuse_scripts(mut places: Vec<(usize, String)>) -> Vec<Remark> {
    if places.is_empty() {
        places.push((1, String::new()));
    }
    places.sort();
    let cause = Cause::keyed(SCRIPTED, "a board with scripts can come only from the host's folder");
    places.into_iter().map(|(line, path)| Remark { line, path, cause: cause.clone() }).collect()
}

pub(super) fn carries_scripts(library: &Library, game: &str, text: &str) -> bool {
    library.board_reviewer(game).is_some_and(|reviewer| (reviewer.carries_scripts)(text))
}

/// However it was typed or saved, a board has one text, and so one hash.
pub(super) fn plain_text(source: &str) -> String {
    let text = source.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{3000}'], " ")
}

fn for_wire(remarks: Vec<Remark>) -> Vec<BoardRemark> {
    let remark = |Remark { line, path, cause: Cause { text, key, range, length } }| {
        let ends = range.into_iter().flat_map(|it| [("min", *it.start()), ("max", *it.end())]);
        let figures = ends.chain(length.map(|it| ("length", it as i64)));
        let params = BTreeMap::from_iter(figures.map(|(name, it)| (name.to_owned(), it)));
        // It may quote a text of any length.
        let message = text.chars().take(BOARD_REMARK_CHARS).collect();
        BoardRemark { line, path, message, key: Some(key.to_owned()), params }
    };
    remarks.into_iter().take(BOARD_REMARKS).map(remark).collect()
}
