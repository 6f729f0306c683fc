//! Descriptions of commands that are too many to list.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::Serialize;

/// An open-ended command, such as a bid or a trade: a template, and the fields to fill in.
///
/// A field's path names a place in the command's JSON, with dots between levels (`give.cash`).
/// A form bounds each field by itself, so the rules may still refuse a combination.
///
/// ```
/// # use rondel_engine::Form;
/// # use serde_json::json;
/// let template = json!({"type": "offer", "give": {"cash": 0, "cards": []}});
/// let form = Form::new(template).integer("give.cash", 0..=500).numbers("give.cards", [3, 8]);
/// assert_eq!(
///     json!(form)["fields"],
///     json!([
///         {"kind": "integer", "path": "give.cash", "min": 0, "max": 500},
///         {"kind": "subset", "path": "give.cards", "of": [3, 8]},
///     ]),
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Form<Command> {
    pub(crate) command: Command,
    pub(crate) fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Field {
    Integer { path: Cow<'static, str>, min: i64, max: i64 },
    Subset { path: Cow<'static, str>, of: Vec<Item> },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Item {
    Number(i64),
    Name(String),
}

impl<Command> Form<Command> {
    /// A form whose fields are filled into a copy of `command`.
    pub fn new(command: Command) -> Self {
        Self { command, fields: Vec::with_capacity(6) }
    }

    /// Adds a whole number within `range`.
    #[must_use]
    pub fn integer(
        mut self,
        path: impl Into<Cow<'static, str>>,
        range: RangeInclusive<i64>,
    ) -> Self {
        let (min, max) = range.into_inner();
        self.fields.push(Field::Integer { path: path.into(), min, max });
        self
    }

    /// Adds a list of any of these numbers.
    #[must_use]
    pub fn numbers(
        self,
        path: impl Into<Cow<'static, str>>,
        of: impl IntoIterator<Item: Into<i64>>,
    ) -> Self {
        self.subset(path, of.into_iter().map(|number| Item::Number(number.into())))
    }

    /// Adds a list of any of these names.
    #[must_use]
    pub fn names(
        self,
        path: impl Into<Cow<'static, str>>,
        of: impl IntoIterator<Item: Into<String>>,
    ) -> Self {
        self.subset(path, of.into_iter().map(|name| Item::Name(name.into())))
    }

    fn subset(
        mut self,
        path: impl Into<Cow<'static, str>>,
        of: impl Iterator<Item = Item>,
    ) -> Self {
        self.fields.push(Field::Subset { path: path.into(), of: of.collect() });
        self
    }
}
