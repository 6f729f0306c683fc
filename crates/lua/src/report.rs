//! Lua's errors, as a file's author wants to read them.

use mlua::{Error, Lua};

use crate::meter;

/// The longest message that is kept of a file's error.
const MESSAGE_CHARS: usize = 500;

/// Why a file is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct LoadError {
    /// Lines count from 1. A mistake that belongs to no line is on line 1.
    pub line: usize,
    /// For the file's author.
    pub cause: String,
}

impl LoadError {
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

pub(crate) struct Report {
    line: Option<usize>,
    message: String,
    /// The file's own, innermost first.
    frames: Vec<String>,
}

impl Report {
    pub(crate) fn new(lua: &Lua, file: &str, error: &Error) -> Self {
        let (message, traceback) = take_apart(lua, error);
        let frames = traceback.lines().map(str::trim).filter(|it| locate(file, it).is_some());
        // Lua names the file's functions by where it found them, which may be in the prelude.
        let mut frames: Vec<_> = frames.map(|it| it.replace("in upvalue", "in function")).collect();
        frames.dedup();
        let innermost = frames.first().and_then(|frame| locate(file, frame)).map(|(line, _)| line);
        let (line, message) = match locate(file, &message) {
            Some((line, rest)) => (Some(line), rest),
            // The prelude has no line numbers.
            None => (innermost, message.trim_start_matches("?:-1: ").trim_start_matches("?: ")),
        };
        Self { line, message: message.chars().take(MESSAGE_CHARS).collect(), frames }
    }

    /// The cause of a match's fault.
    pub(crate) fn cause(&self, file: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let mut text = format!("{file}{line}: {}", self.message);
        if !self.frames.is_empty() {
            text += "\nstack traceback:\n  ";
            text += &self.frames.join("\n  ");
        }
        text
    }
}

impl From<Report> for LoadError {
    fn from(report: Report) -> Self {
        Self::new(report.line.unwrap_or(1), report.message)
    }
}

/// The message and the traceback.
fn take_apart(lua: &Lua, error: &Error) -> (String, String) {
    let out_of_memory = || (meter::out_of_memory(), meter::last_hoarding(lua));
    match error {
        Error::CallbackError { traceback, cause } => {
            (take_apart(lua, cause).0, traceback.to_owned())
        }
        Error::MemoryError(_) => out_of_memory(),
        Error::SyntaxError { message, .. } | Error::RuntimeError(message) => {
            let (message, traceback) =
                message.rsplit_once("\nstack traceback:").unwrap_or((message, ""));
            (message.to_owned(), traceback.to_owned())
        }
        other => (other.to_string(), String::new()),
    }
}

/// Splits `FILE:LINE: REST`.
fn locate<'a>(file: &str, text: &'a str) -> Option<(usize, &'a str)> {
    let (line, rest) = text.strip_prefix(file)?.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, rest))
}
