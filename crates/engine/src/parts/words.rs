use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// Whether a number under this key of a view, an event or a command is a seat, as are the numbers of
/// a list there. The keys are `seat`, `seats`, and those that end in `_seat`.
pub fn names_a_seat(key: &str) -> bool {
    key == "seat" || key == "seats" || key.ends_with("_seat")
}

/// A sentence that the page translates as a whole, by its English, and then fills in.
///
/// As a game's `Event`, it is a line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Words {
    text: String,
    #[serde(flatten)]
    blanks: BTreeMap<String, Value>,
}

impl Words {
    /// `text` is English, with `{name}` for each blank.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), blanks: BTreeMap::new() }
    }

    /// Fills `{name}`. If that [names a seat](names_a_seat), its numbers show as players' names. A
    /// string is itself translated.
    ///
    /// # Panics
    ///
    /// If `name` is `text` or `part`, which the wire form uses, or if `value` is not JSON.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Serialize) -> Self {
        let name = name.into();
        assert!(name != "text" && name != "part", "a blank cannot be named {name:?}");
        self.blanks.insert(name, serde_json::to_value(value).expect("a blank is JSON"));
        self
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}
