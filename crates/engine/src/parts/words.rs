use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// Past this many bytes of a sentence, its blanks stay as they are.
const LONGEST_FILLED: usize = 4096;

/// Whether a number under this key of a view, an event or a command is a seat, as are the numbers of
/// a list there. The keys are `seat`, `seats`, and those that end in `_seat`.
pub fn names_a_seat(key: &str) -> bool {
    key == "seat" || key == "seats" || key.ends_with("_seat")
}

/// Adds `by` to every number that is a seat in `json`.
#[doc(hidden)]
pub fn shift_seats(json: &mut Value, by: i64) {
    fn shift(json: &mut Value, by: i64, is_seat: bool) {
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| shift(item, by, is_seat)),
            Value::Object(all) => {
                all.iter_mut().for_each(|(key, it)| shift(it, by, names_a_seat(key)))
            }
            _ => {
                if let Some(seat) = json.as_i64().filter(|_| is_seat) {
                    *json = seat.wrapping_add(by).into();
                }
            }
        }
    }
    shift(json, by, false);
}

/// The names of the blanks in `text`.
#[doc(hidden)]
pub fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let is_name = |it: &&str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '_');
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_name)
}

/// Fills the blanks of `text` from the fields of `values`. A seat is shown by its name, if it has one.
#[doc(hidden)]
pub fn fill_blanks(text: &str, values: &Value, names: &[String]) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let named = |seat: &Value| {
        seat.as_u64().and_then(|it| names.get(it as usize)).cloned().unwrap_or_else(|| plain(seat))
    };
    let filled = |piece: &str| {
        let (blank, rest) = piece.split_once('}')?;
        let show = |value| if names_a_seat(blank) { named(value) } else { plain(value) };
        Some(match values.get(blank)? {
            Value::Array(items) => Vec::from_iter(items.iter().map(show)).join(", ") + rest,
            value => show(value) + rest,
        })
    };
    let mut pieces = text.split('{');
    let mut line = pieces.next().unwrap_or_default().to_owned();
    // A game could repeat a long value in many blanks.
    for piece in pieces {
        let filled = (line.len() < LONGEST_FILLED).then(|| filled(piece)).flatten();
        line += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    line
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn blanks_are_filled_once_and_unknown_ones_stay() {
        let words = json!({"seat": 1, "seats": [0, 9], "n": 3, "fruit": "plums"});
        let names = ["Ada".to_owned(), "{n}".to_owned()];
        let text = "{seat} takes {n} {fruit} from {seats} {why} {";
        assert_eq!(
            super::fill_blanks(text, &words, &names),
            "{n} takes 3 plums from Ada, 9 {why} {"
        );
    }
}
