//! Plain data as the Lua that a person would write for it.

use std::fmt::Write;

use serde_json::Value as Json;

use crate::data::{DEPTH, too_deep};
use crate::saved::{Item, Saved};
use crate::syntax::tokens::KEYWORDS;

/// A table that is longer than this is spread over lines.
const WIDTH: usize = 100;
/// Tables that are shared are written at each place, which could go on for ever.
const MOST_VALUES: usize = 100_000;

pub(crate) enum Literal {
    Text(String),
    /// A field with no key is the next item of the list.
    Table(Vec<(Option<String>, Literal)>),
}

/// JSON from the wire as one line of Lua, with its seats counted from 1.
pub fn as_lua(json: &Json) -> String {
    let mut json = json.clone();
    rondel_engine::parts::shift_seats(&mut json, 1);
    Literal::of_json(&json).on_a_line()
}

pub(crate) fn is_name(text: &[u8]) -> bool {
    text.first().is_some_and(|first| !first.is_ascii_digit())
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
        && !KEYWORDS.iter().any(|word| word.as_bytes() == text)
}

pub(crate) fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '"' | '\\' => text.extend(['\\', c]),
                '\n' => text += "\\n",
                _ if c.is_control() => _ = write!(text, "\\u{{{:x}}}", u32::from(c)),
                _ => text.push(c),
            }
        }
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text + "\""
}

fn key(name: &[u8]) -> String {
    if is_name(name) { String::from_utf8_lossy(name).into() } else { format!("[{}]", quoted(name)) }
}

impl Literal {
    pub(crate) fn fields<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let named = |(name, value): (&str, Self)| (Some(key(name.as_bytes())), value);
        Self::Table(fields.into_iter().map(named).collect())
    }

    /// Its seats are written as they are.
    pub(crate) fn of_json(json: &Json) -> Self {
        match json {
            Json::Null => Self::Text("nil".to_owned()),
            Json::String(text) => Self::Text(quoted(text.as_bytes())),
            Json::Array(items) => {
                let has_gaps = items.contains(&Json::Null);
                let present = (1..).zip(items).filter(|(_, item)| !item.is_null());
                let field = |(place, item): (usize, _)| {
                    (has_gaps.then(|| format!("[{place}]")), Self::of_json(item))
                };
                Self::Table(present.map(field).collect())
            }
            Json::Object(fields) => {
                Self::fields(fields.iter().map(|(name, it)| (&**name, Self::of_json(it))))
            }
            plain => Self::Text(plain.to_string()),
        }
    }

    pub(crate) fn of_saved(saved: &Saved) -> Result<Self, String> {
        Self::of_item(saved, &Item::Table(0), DEPTH, &mut { MOST_VALUES })
    }

    fn of_item(saved: &Saved, item: &Item, depth: usize, room: &mut usize) -> Result<Self, String> {
        *room = room.checked_sub(1).ok_or("the position is too large to write")?;
        let mut fields = match item {
            Item::Boolean(truth) => return Ok(Self::Text(truth.to_string())),
            Item::Integer(number) => return Ok(Self::Text(number.to_string())),
            Item::Number(number) if number.is_finite() => {
                return Ok(Self::Text(format!("{number:?}")));
            }
            Item::Number(number) => return Ok(Self::Text(format!("{} / 0", number.signum()))),
            Item::String(text) => return Ok(Self::Text(quoted(text))),
            Item::Table(place) => Vec::from_iter(&saved.tables[*place]),
        };
        let depth = depth.checked_sub(1).ok_or_else(|| too_deep("the position"))?;
        fields.sort_by_key(|(name, _)| match name {
            Item::Integer(number) => (0, *number, None),
            Item::String(text) => (1, 0, Some(text)),
            _ => (2, 0, None),
        });
        let mut written = Vec::new();
        for (place, (name, value)) in (1..).zip(fields) {
            let is_in_list = written.last().is_none_or(|(key, _): &(Option<_>, _)| key.is_none());
            let key = match name {
                Item::Integer(number) if *number == place && is_in_list => None,
                Item::String(text) => Some(key(text)),
                other => {
                    Some(format!("[{}]", Self::of_item(saved, other, depth, room)?.on_a_line()))
                }
            };
            written.push((key, Self::of_item(saved, value, depth, room)?));
        }
        Ok(Self::Table(written))
    }

    fn on_a_line(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Table(fields) if fields.is_empty() => "{}".to_owned(),
            Self::Table(fields) => {
                let fields = fields.iter().map(|(key, it)| lead(key) + &it.on_a_line());
                format!("{{ {} }}", Vec::from_iter(fields).join(", "))
            }
        }
    }

    /// Its first line has no indent of its own, and begins `taken` columns after that of the others.
    pub(crate) fn write(&self, indent: usize, taken: usize) -> String {
        let short = self.on_a_line();
        let (Self::Table(fields), false) = (self, indent + taken + short.len() < WIDTH) else {
            return short;
        };
        let (inner, mut lines) = (indent + 2, Vec::<String>::new());
        let is_plain_list = fields.iter().all(|it| matches!(it, (None, Self::Text(_))));
        for (key, value) in fields {
            let lead = lead(key);
            let field = format!("{lead}{},", value.write(inner, lead.len()));
            match lines.last_mut().filter(|last| is_plain_list && last.len() + field.len() < WIDTH)
            {
                Some(last) => *last += &format!(" {field}"),
                None => lines.push(format!("{:inner$}{field}", "")),
            }
        }
        format!("{{\n{}\n{:indent$}}}", lines.join("\n"), "")
    }
}

fn lead(key: &Option<String>) -> String {
    key.as_ref().map(|key| format!("{key} = ")).unwrap_or_default()
}
