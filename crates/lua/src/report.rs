//! Lua's errors, as a file's author wants to read them.

use mlua::Error;

use crate::meter;

/// The longest message that is kept of a file's error.
const MESSAGE_CHARS: usize = 500;
/// And the most lines of its traceback.
const FRAMES: usize = 50;

/// Why a file is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct LoadError {
    /// Its path within the game's folder, or its name. With none, it is the file that returns the game.
    pub file: Option<String>,
    /// Lines count from 1. A mistake that belongs to no line is on line 1.
    pub line: usize,
    /// For the file's author.
    pub cause: String,
}

impl LoadError {
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { file: None, line, cause: cause.into() }
    }

    pub(crate) fn within(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }
}

pub(crate) struct Report {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
    /// The file's own, innermost first.
    pub frames: Vec<String>,
}

impl Report {
    /// An error that has no place is put down to the first of the game's `files`.
    pub(crate) fn new(files: &[&str], error: &Error) -> Self {
        let (message, traceback) = take_apart(error);
        let frames = traceback.lines().map(str::trim).filter(|it| locate(files, it).is_some());
        // Lua names the file's functions by where it found them, which may be in the prelude.
        let frames = frames.map(|it| it.replace("in upvalue", "in function"));
        let mut frames = Vec::from_iter(frames.map(cut_short).take(FRAMES));
        frames.dedup();
        let innermost = frames.first().and_then(|frame| locate(files, frame));
        let (place, message) = match locate(files, &message) {
            Some((place, rest)) => (Some(place), rest),
            // The prelude has no line numbers.
            None => (
                innermost.map(|(place, _)| place),
                message.trim_start_matches("?:-1: ").trim_start_matches("?: "),
            ),
        };
        let (file, line) = place.map_or((files[0], None), |(file, line)| (file, Some(line)));
        Self { file: file.to_owned(), line, message: cut_short(message), frames }
    }

    /// The cause of a match's fault.
    pub(crate) fn cause(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let mut text = format!("{}{line}: {}", self.file, self.message);
        if !self.frames.is_empty() {
            text += "\nstack traceback:\n  ";
            text += &self.frames.join("\n  ");
        }
        text
    }
}

impl From<Report> for LoadError {
    fn from(report: Report) -> Self {
        Self::new(report.line.unwrap_or(1), report.message).within(&report.file)
    }
}

/// The message and the traceback.
fn take_apart(error: &Error) -> (String, String) {
    match error {
        Error::CallbackError { traceback, cause } => (take_apart(cause).0, traceback.to_owned()),
        Error::MemoryError(_) => meter::lack_of_memory(),
        Error::SyntaxError { message, .. } | Error::RuntimeError(message) => {
            let (message, traceback) =
                message.split_once("\nstack traceback:").unwrap_or((message, ""));
            (message.to_owned(), traceback.to_owned())
        }
        other => (other.to_string(), String::new()),
    }
}

fn cut_short(text: impl AsRef<str>) -> String {
    text.as_ref().chars().take(MESSAGE_CHARS).collect()
}

/// Splits `FILE:LINE: REST`.
fn locate<'a, 'b>(files: &[&'a str], text: &'b str) -> Option<((&'a str, usize), &'b str)> {
    files.iter().find_map(|file| {
        let (line, rest) = text.strip_prefix(file)?.strip_prefix(':')?.split_once(": ")?;
        Some(((*file, line.parse().ok()?), rest))
    })
}
