//! Finding a script's mistakes without playing it.

use std::ops::Range;

use rondel_engine::BoardError;
use rondel_games::board_file::{carries_scripts, line_at};
use rondel_games::isle::scripted::{self, Failure, Host, Source, check_outline};
use rondel_lua::UnknownName;
use rondel_lua::objects::ObjectScripts;

use super::language::{compile, outline};

/// Something to mark in a script's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Counted from the script's own first line.
    pub line: usize,
    /// Where it is in the script's text, if that is known better than the line.
    pub bytes: Option<Range<usize>>,
    /// In lower case, for the script's author.
    pub message: String,
    /// A map with such a mistake is refused. Any other mark is a warning.
    pub is_error: bool,
}

impl Mark {
    fn error(line: usize, message: String) -> Self {
        Self { line, bytes: None, message, is_error: true }
    }
}

/// Checks one script apart from any map. `file` is its chunk's name, such as `street/quay.lua`.
///
/// It runs the script's top level, in the sandbox. What depends on the map is left to [`super::isle`],
/// such as whether a square with an `on_buy` is a plot.
pub fn check_script(file: &str, text: &str) -> Vec<Mark> {
    let object = file.strip_suffix(".lua").unwrap_or(file);
    let Some(host) = Host::of(object) else {
        return vec![Mark::error(1, format!("{file} is no square, street or character"))];
    };
    let failed = |it: Failure| Mark::error(it.line, it.message);
    let source = Source { object: object.to_owned(), text: text.to_owned(), lines: [1, 1] };
    let scripts = match compile(&[source], None) {
        Ok(scripts) => scripts,
        Err(failure) => return vec![failed(failure)],
    };
    let mut marks = match outline(&scripts, 0) {
        Ok(outline) => {
            let mistakes = check_outline(host, &outline).into_iter();
            mistakes.map(|(line, cause)| Mark::error(line, cause)).collect()
        }
        Err(failure) => vec![failed(failure)],
    };
    marks.extend(unknown_in(&scripts, 0, text));
    marks.sort_by_key(|mark| mark.line);
    marks
}

/// The names in a sound map's scripts that can only be nil, each at its line of the map's file.
pub fn unknown_globals(map: &str) -> Vec<BoardError> {
    let sources = carries_scripts(map).then(|| scripted::sources(map).ok()).flatten();
    let Some((scripts, sources)) = sources.and_then(|it| Some((compile(&it, None).ok()?, it)))
    else {
        return Vec::new();
    };
    let in_each = sources.iter().enumerate().flat_map(|(nth, source)| {
        unknown_in(&scripts, nth, &source.text).map(|mark| {
            BoardError::new(
                source.line_in_map(mark.line),
                format!("{}: {}", source.object, mark.message),
            )
        })
    });
    in_each.collect()
}

fn unknown_in(scripts: &ObjectScripts, nth: usize, text: &str) -> impl Iterator<Item = Mark> {
    scripts.unknown_names(nth).into_iter().map(|UnknownName { name, bytes }| Mark {
        line: line_at(text, bytes.start),
        bytes: Some(bytes),
        message: format!("nothing defines `{name}`"),
        is_error: false,
    })
}
