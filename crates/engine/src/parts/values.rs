//! The small values that parts are made of.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::Words;

/// A coordinate, a length, an angle or a share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Number(serde_json::Number);

impl From<f64> for Number {
    /// # Panics
    ///
    /// If it is not finite.
    fn from(number: f64) -> Self {
        let whole = number as i64;
        if whole as f64 == number {
            return Self(whole.into());
        }
        Self(serde_json::Number::from_f64(number).expect("a view's numbers are finite"))
    }
}

/// What a piece, a space or an item is called: a string or a whole number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Name {
    Number(i64),
    Text(String),
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Something to write: words, or a number, which is not translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Text {
    Number(i64),
    Words(Words),
}

impl<W: Into<Words>> From<W> for Text {
    fn from(words: W) -> Self {
        Self::Words(words.into())
    }
}

macro_rules! from_whole_numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Number {
            fn from(number: $whole) -> Self {
                Self(number.into())
            }
        }

        impl From<$whole> for Name {
            fn from(number: $whole) -> Self {
                Self::Number(number as i64)
            }
        }

        impl From<$whole> for Text {
            fn from(number: $whole) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

from_whole_numbers!(i8, i16, i32, i64, u8, u16, u32, usize);

/// One of the page's colours, or [any other](Self::rgb).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its name")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Grey,
    Black,
    White,
    #[doc(hidden)]
    #[serde(untagged)]
    Mixed(Rgba),
}

impl Colour {
    /// As in `0x5b3a21`.
    pub const fn rgb(rgb: u32) -> Self {
        Self::rgba(rgb << 8 | 0xff)
    }

    /// With its opacity last, as in `0x5b3a2180`.
    pub const fn rgba(rgba: u32) -> Self {
        Self::Mixed(Rgba(rgba))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(u32);

impl Serialize for Rgba {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 & 0xff {
            0xff => serializer.collect_str(&format_args!("#{:06x}", self.0 >> 8)),
            _ => serializer.collect_str(&format_args!("#{:08x}", self.0)),
        }
    }
}

impl JsonSchema for Rgba {
    fn schema_name() -> Cow<'static, str> {
        "Rgba".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        schemars::json_schema!({"type": "string", "pattern": "^#"})
    }
}

pub(super) type Points = Vec<[Number; 2]>;

pub(super) fn points<N: Into<Number>>(points: impl IntoIterator<Item = (N, N)>) -> Points {
    points.into_iter().map(|(x, y)| [x.into(), y.into()]).collect()
}

/// For each optional field, a method that sets it.
macro_rules! setters {
    ($($(#[$doc:meta])* $field:ident: $value:ty,)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $field(self, $field: impl Into<$value>) -> Self {
            Self { $field: Some($field.into()), ..self }
        }
    )*};
}

/// The same for fields that are true or false.
macro_rules! switches {
    ($($(#[$doc:meta])* $field:ident,)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $field(self, $field: bool) -> Self {
            Self { $field, ..self }
        }
    )*};
}

pub(super) use {setters, switches};
