//! Descriptions of commands that are too many to list.

use std::borrow::Cow;
use std::ops::{Bound, RangeBounds, RangeInclusive};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use smallvec::SmallVec;

use crate::Dice;

/// An open-ended command, such as a bid or a trade: a template, and the fields to fill in.
///
/// A field's path names a place in the command's JSON, with dots between levels (`give.cash`).
/// The page shows the fields in the order in which they were added, and each starts at its value in
/// the template. A form only describes: the question that offers it must refuse what is out of
/// bounds, and may also refuse a combination.
///
/// ```
/// # use rondel_engine::Form;
/// # use serde_json::json;
/// let template = json!({"type": "offer", "give": {"cash": 50, "cards": []}});
/// let form = Form::new(template).integer("give.cash", 0..=500);
/// let form = form.numbers("give.cards", [3, 8, 9]).count(1..=2);
/// assert_eq!(
///     json!(form)["fields"],
///     json!([
///         {"kind": "integer", "path": "give.cash", "min": 0, "max": 500},
///         {"kind": "subset", "path": "give.cards", "of": [3, 8, 9], "min": 1, "max": 2},
///     ]),
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Form<Command> {
    pub(crate) command: Command,
    pub(crate) fields: Vec<Field>,
    #[serde(skip)]
    is_filled_by_name: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Field {
    Integer {
        path: Cow<'static, str>,
        min: i64,
        max: i64,
    },
    Subset {
        path: Cow<'static, str>,
        of: Vec<Item>,
        #[serde(skip_serializing_if = "Option::is_none")]
        min: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        max: Option<usize>,
    },
}

impl Field {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        let (Self::Integer { path, .. } | Self::Subset { path, .. }) = self;
        path.split('.').filter(|key| !key.is_empty())
    }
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
        Self { command, fields: Vec::with_capacity(6), is_filled_by_name: false }
    }

    /// The command into which the fields are filled.
    pub fn template(&self) -> &Command {
        &self.command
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

    /// Bounds how many items the list that was added last may have, as in `3..=3`, `1..` or `..=2`.
    ///
    /// # Panics
    ///
    /// If the last field is not a list.
    #[must_use]
    pub fn count(mut self, count: impl RangeBounds<usize>) -> Self {
        let Some(Field::Subset { min, max, .. }) = self.fields.last_mut() else {
            panic!("a form's `count` follows `numbers` or `names`");
        };
        let (least, most) = (count.start_bound().cloned(), count.end_bound().cloned());
        *min = match least {
            Bound::Unbounded | Bound::Included(0) => None,
            Bound::Included(least) => Some(least),
            Bound::Excluded(below) => Some(below.saturating_add(1)),
        };
        *max = match most {
            Bound::Unbounded => None,
            Bound::Included(most) => Some(most),
            Bound::Excluded(above) => Some(above.saturating_sub(1)),
        };
        self
    }

    /// Has [`fill`](Self::fill) go through the fields by their paths, so that the order in which
    /// they are shown has no effect on the dice.
    #[doc(hidden)]
    #[must_use]
    pub fn filled_by_name(self) -> Self {
        Self { is_filled_by_name: true, ..self }
    }

    fn subset(
        mut self,
        path: impl Into<Cow<'static, str>>,
        of: impl Iterator<Item = Item>,
    ) -> Self {
        self.fields.push(Field::Subset {
            path: path.into(),
            of: of.collect(),
            min: None,
            max: None,
        });
        self
    }
}

impl<Command: Serialize + DeserializeOwned> Form<Command> {
    /// Fills it in at random, as a client would, through its JSON. The rules may refuse the result.
    pub fn fill(&self, dice: &mut Dice) -> serde_json::Result<Command> {
        let mut command = serde_json::to_value(&self.command)?;
        let mut fields = SmallVec::<[_; 8]>::from_iter(&self.fields);
        if self.is_filled_by_name {
            fields.sort_by(|a, b| a.keys().cmp(b.keys()));
        }
        for field in fields {
            let value = match field {
                Field::Integer { min, max, .. } => number_within(*min, *max, dice)?,
                Field::Subset { of, min, max, .. } => some_of(of, *min, *max, dice)?,
            };
            *field.keys().fold(&mut command, |place, key| &mut place[key]) = value;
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
fn some_of(
    items: &[Item],
    min: Option<usize>,
    max: Option<usize>,
    dice: &mut Dice,
) -> serde_json::Result<Value> {
    let (min, max) = (min.unwrap_or(0), max.unwrap_or(usize::MAX).min(items.len()));
    if min > max {
        return Err(serde::de::Error::custom("one of its lists cannot be as long as it must"));
    }
    let mut places = Vec::from_iter(0..items.len());
    dice.shuffle(&mut places);
    places.truncate(min + dice.below((max - min) as u32 + 1) as usize);
    places.sort_unstable();
    Ok(places.into_iter().map(|place| json!(items[place])).collect())
}
