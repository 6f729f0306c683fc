use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{setters, switches};
use super::{Name, Number, Paint, Text, Words};

/// A named place on a [board](super::Board). It is invisible unless it has paint, a text or a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Space<C> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<SpaceShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    angle: Option<Number>,
    #[serde(flatten)]
    paint: Paint,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<Stack>,
    #[serde(default, skip_serializing_if = "Not::not")]
    marked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<C>,
    #[serde(default, skip_serializing_if = "Not::not")]
    first: bool,
}

/// A space's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its name")]
#[non_exhaustive]
pub enum SpaceShape {
    Square,
    Circle,
    Hex,
}

/// How several pieces lie on one space: in a row that runs some way, or in a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its name")]
#[non_exhaustive]
pub enum Stack {
    Up,
    Down,
    Left,
    Right,
    Pile,
}

impl<C> Space<C> {
    /// `x` and `y` are its centre.
    pub fn new(name: impl Into<Name>, x: impl Into<Number>, y: impl Into<Number>) -> Self {
        Self { x: Some(x.into()), y: Some(y.into()), ..Self::named(name) }
    }

    /// Adds its fields to the earlier space of this name, such as one square of a layout.
    pub fn named(name: impl Into<Name>) -> Self {
        Self { name: Some(name.into()), ..Self::unnamed() }
    }

    /// One that gets its name and centre from being a [cell](Self::cell).
    pub fn unnamed() -> Self {
        Self {
            name: None,
            x: None,
            y: None,
            size: None,
            width: None,
            height: None,
            shape: None,
            angle: None,
            paint: Paint::new(),
            text: None,
            picture: None,
            label: None,
            stack: None,
            marked: false,
            choice: None,
            first: false,
        }
    }

    /// Sets its fill and its outline.
    #[must_use]
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Lets a press on it send this command, whenever that is one of the viewer's choices.
    #[must_use]
    pub fn choice(self, command: C) -> Self {
        Self { choice: Some(command), ..self }
    }

    setters! {
        /// Sets both its width and its height.
        size: Number,
        /// Sets its width.
        width: Number,
        /// Sets its height.
        height: Number,
        /// Sets its outline.
        shape: SpaceShape,
        /// Rotates it, with any road on it, by this many degrees.
        angle: Number,
        /// Sets what is written in its middle.
        text: Text,
        /// Fills it with one of [the game's pictures](crate::Texts::picture).
        picture: String,
        /// Sets what buttons and screen readers call it.
        label: Words,
        /// Sets how several pieces lie on it.
        stack: Stack,
    }

    switches! {
        /// Tints it, as for the last move.
        marked,
        /// When steps are made in any order, puts those from it before all others.
        first,
    }
}
