use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::Words;
use crate::Seat;

/// A cell, a space, a die or a card, as the part that holds it decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Piece<C> {
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "Not::not")]
    marked: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    hidden: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<C>,
}

/// A piece's own colour, such as a card's suit.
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
}

impl<C> Piece<C> {
    /// An empty place.
    pub fn new() -> Self {
        Self {
            text: None,
            value: None,
            seat: None,
            colour: None,
            marked: false,
            hidden: false,
            choice: None,
        }
    }

    /// A piece that lies face down. The viewer is sent only its [seat](Self::seat), its
    /// [mark](Self::marked), and its [choice](Self::choice) while that is one of the viewer's.
    pub fn hidden() -> Self {
        Self { hidden: true, ..Self::new() }
    }

    /// Sets what is written on it.
    #[must_use]
    pub fn text(self, text: impl Into<Words>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// Sets its number.
    #[must_use]
    pub fn value(self, value: impl Into<i64>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// Sets its owner, whose colour and mark it bears.
    #[must_use]
    pub fn seat(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { seat: seat.into(), ..self }
    }

    /// Sets its own colour.
    #[must_use]
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Makes it stand out, as the last move or a held die does.
    #[must_use]
    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    /// Lets a press on it send this command, whenever that is one of the viewer's choices.
    #[must_use]
    pub fn choice(self, command: C) -> Self {
        Self { choice: Some(command), ..self }
    }
}

impl<C> Default for Piece<C> {
    fn default() -> Self {
        Self::new()
    }
}
