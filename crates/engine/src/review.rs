//! All that an editor is told of a board's text, for callers that know the game only by name.
//!
//! Internal. A game's reader stops at the first mistake, and may compile scripts. A review goes
//! on, and runs nothing. A board from an editor must pass both.

use std::ops::RangeInclusive;

use serde_json::Value;

/// Neither function may compile or run a board's scripts.
#[derive(Clone, Copy)]
pub struct Reviewer {
    pub carries_scripts: fn(&str) -> bool,
    pub review: fn(&str) -> Review,
}

#[derive(Debug, Default)]
pub struct Review {
    pub mistakes: Vec<Remark>,
    /// What is unwise, but can be played.
    pub warnings: Vec<Remark>,
    /// The line and the path of each script.
    pub scripts: Vec<(usize, String)>,
    /// The file's tables as JSON, in their standard spelling, if they have the format's shape.
    pub document: Option<Value>,
    /// By square, the share of throws that end there, for a sound board that has such odds.
    pub landing_odds: Option<Vec<f64>>,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub line: usize,
    /// The key or table that it is about, such as `squares.3.price`. Empty for the whole file.
    pub path: String,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub struct Cause {
    /// In English and in lower case.
    pub text: String,
    /// A stable name for it, for translations.
    pub key: &'static str,
    /// What a figure, a length or a count should have been.
    pub range: Option<RangeInclusive<i64>>,
    /// How many characters a text of the wrong length has.
    pub length: Option<usize>,
}

impl Cause {
    pub fn keyed(key: &'static str, text: impl Into<String>) -> Self {
        Self { text: text.into(), key, range: None, length: None }
    }

    #[must_use]
    pub fn within<N: TryInto<i64>>(self, range: RangeInclusive<N>) -> Self {
        let (least, most) = range.into_inner();
        let range = least.try_into().ok().zip(most.try_into().ok());
        Self { range: range.map(|(least, most)| least..=most), ..self }
    }
}

/// For a cause that has no name of its own.
impl From<String> for Cause {
    fn from(text: String) -> Self {
        Self::keyed("other", text)
    }
}
