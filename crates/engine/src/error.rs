//! The ways in which an input can come to nothing.

use std::any::Any;
use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Map, Value};

/// Why the rules do not allow something: a sentence, and a stable key with parameters from which a
/// client can build that sentence in another language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    key: Cow<'static, str>,
    message: Cow<'static, str>,
    params: Map<String, Value>,
}

impl Refusal {
    /// `message` is English, in lower case, and names the cause.
    pub fn new(key: impl Into<Cow<'static, str>>, message: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), message: message.into(), params: Map::new() }
    }

    /// Adds a value that a translation needs.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.params.insert(name.into(), value.into());
        self
    }

    /// The stable name of this kind of refusal.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The values given to [`Refusal::with`].
    pub fn params(&self) -> &Map<String, Value> {
        &self.params
    }
}

/// A fault in the rules themselves: a panic, or a journal that no longer replays.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match failed at entry {entry}: {cause}")]
#[non_exhaustive]
pub struct Fault {
    /// The entry that could not be played or shown; 0 is the opening position.
    pub entry: u32,
    /// What happened. It may quote secrets, so it is for the log and not for viewers.
    pub cause: String,
}

impl Fault {
    pub(crate) fn new(entry: u32, cause: impl Into<String>) -> Self {
        Self { entry, cause: cause.into() }
    }

    /// Runs a game's code, and turns its panic into a fault.
    #[inline]
    pub(crate) fn contain<T>(entry: u32, rules: impl FnOnce() -> T) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(rules)).map_err(|panic| {
            match panic.downcast::<RulesFailure>() {
                Ok(raised) => Self::new(entry, raised.0),
                Err(panic) => Self::new(entry, format!("the rules panicked: {}", message(&*panic))),
            }
        })
    }
}

/// The cause with which rules have failed their own match.
pub(crate) struct RulesFailure(pub String);

/// An error is the message of a panic.
pub(crate) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(code)).map_err(|panic| message(&*panic).to_owned())
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

/// Why a match did not start or did not take an input. All but `Failed` leave it as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejected {
    /// The match has ended.
    #[error("the match is over")]
    Over,
    /// That seat has no open ask, or no timer is running.
    #[error("the match is not waiting for that")]
    NotAsked,
    /// The rules do not allow it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The rules broke, and the match takes no more input.
    #[error(transparent)]
    Failed(#[from] Fault),
}
