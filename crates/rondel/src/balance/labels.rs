//! The short names under which commands, events and parts are counted.

use rondel_engine::parts::shift_seats;
use serde_json::{Map, Value, json};

use crate::terminal::printable;

const MAX_CHARS: usize = 100;

pub(super) fn clip(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Commands that are alike, such as every `{"type": "bid", …}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Family {
    /// Objects with this `type`.
    Type(String),
    /// Objects with no `type`, and these fields.
    Fields(String),
    /// Strings, and the likes of `true`.
    Words,
    Numbers,
    Lists,
}

impl Family {
    pub(super) fn of(command: &Value) -> Self {
        match command {
            Value::Object(fields) => match fields.get("type").and_then(Value::as_str) {
                Some(name) => Self::Type(clip(name)),
                None => Self::Fields(field_names(fields)),
            },
            Value::Number(_) => Self::Numbers,
            Value::Array(_) => Self::Lists,
            _ => Self::Words,
        }
    }

    /// The family of the commands that filling the form in gives.
    pub(super) fn of_form(form: &Value) -> Self {
        let mut command = form["command"].clone();
        for field in form["fields"].as_array().into_iter().flatten() {
            let path = field["path"].as_str().unwrap_or_default();
            match (path.split('.').find(|key| !key.is_empty()), command.as_object_mut()) {
                (None, _) if field["kind"] == "integer" => return Self::Numbers,
                (None, _) => return Self::Lists,
                (Some(key), Some(fields)) => _ = fields.entry(key).or_insert(Value::Null),
                (Some(key), None) => command = json!({key: null}),
            }
        }
        Self::of(&command)
    }
}

/// What tells a command from the others of its family, with seats counted from 1.
pub(super) fn variant(command: &Value) -> String {
    let mut command = command.clone();
    shift_seats(&mut command, 1);
    let Value::Object(fields) = &command else { return clip(&plain(&command)) };
    let fields = fields.iter().filter(|(key, value)| *key != "type" || !value.is_string());
    clip(&Vec::from_iter(fields.map(|(key, value)| format!("{key} {}", plain(value)))).join(", "))
}

/// An event's `type`, or its words with their blanks unfilled.
pub(super) fn event_kind(event: &Value) -> String {
    match (event["type"].as_str().or(words(event)), event) {
        (Some(name), _) => clip(name),
        (_, Value::Object(fields)) => format!("{{{}}}", field_names(fields)),
        _ => "(no type or text)".to_owned(),
    }
}

/// The text of words, with its blanks unfilled.
pub(super) fn words(words: &Value) -> Option<&str> {
    words.as_str().or(words["text"].as_str())
}

pub(super) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn field_names(fields: &Map<String, Value>) -> String {
    let mut names = Vec::from_iter(fields.keys().map(String::as_str));
    names.sort_unstable();
    clip(&names.join(", "))
}
