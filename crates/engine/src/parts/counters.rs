use schemars::JsonSchema;
use serde::Serialize;

use super::{Piece, Text};

/// A figure in each player's panel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Counters<C> {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    icon: Option<Piece<C>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<Vec<Piece<C>>>,
}

impl<C> Counters<C> {
    /// With nothing to show yet.
    pub fn new() -> Self {
        Self { values: Vec::new(), icon: None, pieces: Vec::new() }
    }

    /// Sets a number or words for each seat.
    #[must_use]
    pub fn values(self, values: impl IntoIterator<Item: Into<Text>>) -> Self {
        Self { values: values.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the piece that stands beside each value.
    #[must_use]
    pub fn icon(self, icon: Piece<C>) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Sets a list of pieces for each seat.
    #[must_use]
    pub fn pieces(self, pieces: impl IntoIterator<Item: IntoIterator<Item = Piece<C>>>) -> Self {
        Self { pieces: pieces.into_iter().map(Vec::from_iter).collect(), ..self }
    }
}

impl<C> Default for Counters<C> {
    fn default() -> Self {
        Self::new()
    }
}
