//! What a script says to players. It is text with named blanks, which each page fills in.

use std::collections::BTreeMap;

use rondel_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::orders::{MOST_MONEY, Names};
use crate::isle::{Money, Square};

pub(super) const LABEL_CHARS: usize = 40;
pub(super) const SENTENCE_CHARS: usize = 200;
const MOST_FIELDS: usize = 32;
const BLANKS: &str = "a blank is a whole number, or a player or a square under a key that ends in \
    `seat` or `square`; join any other text to the words with `..`";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "ScriptWords")]
pub struct Words {
    /// In English if the script gave that, with `{name}` for each blank.
    pub text: String,
    /// By language tag.
    pub translations: BTreeMap<String, String>,
    pub blanks: BTreeMap<String, Blank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Blank {
    Seat(Seat),
    Square(Square),
    Number(i64),
}

impl Words {
    /// From a string, or a table of languages and blanks. Without `names` there is no match yet, and
    /// so no seat or square.
    pub(super) fn read(given: &Value, most: usize, names: Option<Names>) -> Result<Self, String> {
        let mut words = Self::default();
        match given {
            Value::String(text) => words.text = fit(text, most)?,
            Value::Object(fields) if fields.len() <= MOST_FIELDS => {
                for (key, value) in fields {
                    words.add(key, value, most, names).map_err(|it| format!("`{key}`: {it}"))?;
                }
                let english = words.translations.remove("en");
                let text = english.or_else(|| words.translations.values().next().cloned());
                words.text = text.ok_or("words need a language, as in { en = \"Hello\" }")?;
            }
            Value::Object(_) => return Err(format!("words have at most {MOST_FIELDS} fields")),
            _ => return Err("words are a string, or a table such as { en = \"Hello\" }".into()),
        }
        let texts = words.translations.values().chain([&words.text]);
        let unfilled =
            texts.flat_map(|it| blanks_in(it)).find(|it| !words.blanks.contains_key(*it));
        match unfilled {
            // A short key with text under it has been taken for a language.
            Some(name) if given.get(name).is_some() => {
                Err(format!("`{name}` is text, but {BLANKS}"))
            }
            Some(name) => Err(format!("the words have no value for {{{name}}}: {BLANKS}")),
            None => Ok(words),
        }
    }

    fn add(
        &mut self,
        key: &str,
        value: &Value,
        most: usize,
        names: Option<Names>,
    ) -> Result<(), String> {
        if key.len() > LABEL_CHARS || !is_name(key) {
            return Err(format!("a key has up to {LABEL_CHARS} letters, digits and underscores"));
        }
        let names = || names.ok_or("a sign cannot name a seat or a square");
        let is_language =
            (2..=3).contains(&key.len()) && key.bytes().all(|it| it.is_ascii_lowercase());
        let blank = match (key.rsplit('_').next(), value) {
            (Some("seat"), _) => Blank::Seat(names()?.seat(value)?),
            (Some("square"), _) => Blank::Square(names()?.square(value)?),
            (_, Value::String(text)) if is_language => {
                self.translations.insert(key.to_owned(), fit(text, most)?);
                return Ok(());
            }
            (_, Value::String(_)) => {
                return Err(format!("text goes under a language such as `en`, and {BLANKS}"));
            }
            _ => {
                let number = value.as_i64().filter(|it| (-MOST_MONEY..=MOST_MONEY).contains(it));
                Blank::Number(number.ok_or_else(|| {
                    format!("expected a whole number within {MOST_MONEY} of 0, or text under a language such as `en`")
                })?)
            }
        };
        self.blanks.insert(key.to_owned(), blank);
        Ok(())
    }

    /// What the script says that a choice or a quest is worth to its seat, for bots.
    pub(crate) fn worth(&self) -> Money {
        match self.blanks.get("worth") {
            Some(Blank::Number(worth)) => *worth,
            _ => 0,
        }
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

fn blanks_in(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    inside.filter(|name| is_name(name))
}

fn fit(text: &str, most: usize) -> Result<String, String> {
    crate::board_file::fit_to_show("a text", text, most).map(str::to_owned)
}
