//! Descriptions of commands that are too many to list.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Dice;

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

impl<Command: Serialize + DeserializeOwned> Form<Command> {
    /// Fills it in at random, as a client would, through its JSON. The rules may refuse the result.
    pub fn fill(&self, dice: &mut Dice) -> serde_json::Result<Command> {
        let mut command = serde_json::to_value(&self.command)?;
        for field in &self.fields {
            let (path, value) = match field {
                Field::Integer { path, min, max } => (path, number_within(*min, *max, dice)?),
                Field::Subset { path, of } => (path, some_of(of, dice)),
            };
            let keys = path.split('.').filter(|key| !key.is_empty());
            *keys.fold(&mut command, |place, key| &mut place[key]) = value;
        }
        serde_json::from_value(command)
    }
}

/// Half of them lie near the least, since rules often refuse most of a wide range.
fn number_within(min: i64, max: i64, dice: &mut Dice) -> serde_json::Result<Value> {
    if min > max {
        return Err(serde::de::Error::custom("one of its fields has an empty range"));
    }
    let span = u32::try_from(max.abs_diff(min)).unwrap_or(u32::MAX).saturating_add(1);
    let span = if dice.below(2) == 0 { span } else { span.isqrt() };
    Ok((min + i64::from(dice.below(span))).into())
}

/// Each size is as likely as any other, since rules often want an exact one.
fn some_of(items: &[Item], dice: &mut Dice) -> Value {
    let mut places = Vec::from_iter(0..items.len());
    dice.shuffle(&mut places);
    places.truncate(dice.below(items.len() as u32 + 1) as usize);
    places.sort_unstable();
    places.into_iter().map(|place| json!(items[place])).collect()
}
