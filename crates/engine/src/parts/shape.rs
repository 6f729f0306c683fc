use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Points, points, setters, switches};
use super::{Colour, Number, Text};
use crate::Seat;

/// A stroke of a [board's](super::Board) artwork.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Shape {
    #[serde(flatten)]
    outline: Outline,
    #[serde(flatten)]
    paint: Paint,
    #[serde(default, skip_serializing_if = "Not::not")]
    over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "shape", rename_all = "snake_case")]
enum Outline {
    Rect {
        x: Number,
        y: Number,
        width: Number,
        height: Number,
        #[serde(skip_serializing_if = "Option::is_none")]
        radius: Option<Number>,
    },
    Circle {
        x: Number,
        y: Number,
        radius: Number,
    },
    Polygon {
        points: Points,
    },
    Line {
        points: Points,
    },
    Path {
        d: String,
    },
    Text {
        x: Number,
        y: Number,
        text: Text,
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<Number>,
        #[serde(default, skip_serializing_if = "Not::not")]
        bold: bool,
    },
    Picture {
        x: Number,
        y: Number,
        width: Number,
        height: Number,
        picture: String,
    },
}

impl Shape {
    fn of(outline: Outline) -> Self {
        Self { outline, paint: Paint::new(), over: false }
    }

    /// `x` and `y` are its top left corner.
    pub fn rect(
        x: impl Into<Number>,
        y: impl Into<Number>,
        width: impl Into<Number>,
        height: impl Into<Number>,
    ) -> Self {
        let (x, y, width, height) = (x.into(), y.into(), width.into(), height.into());
        Self::of(Outline::Rect { x, y, width, height, radius: None })
    }

    /// `x` and `y` are its centre.
    pub fn circle(x: impl Into<Number>, y: impl Into<Number>, radius: impl Into<Number>) -> Self {
        Self::of(Outline::Circle { x: x.into(), y: y.into(), radius: radius.into() })
    }

    /// A closed shape with these corners.
    pub fn polygon<N: Into<Number>>(corners: impl IntoIterator<Item = (N, N)>) -> Self {
        Self::of(Outline::Polygon { points: points(corners) })
    }

    /// A line through these points.
    pub fn line<N: Into<Number>>(through: impl IntoIterator<Item = (N, N)>) -> Self {
        Self::of(Outline::Line { points: points(through) })
    }

    /// A path as in SVG. It does not count towards the board's size.
    pub fn path(d: impl Into<String>) -> Self {
        Self::of(Outline::Path { d: d.into() })
    }

    /// `x` and `y` are its centre.
    pub fn text(x: impl Into<Number>, y: impl Into<Number>, text: impl Into<Text>) -> Self {
        let (x, y, text) = (x.into(), y.into(), text.into());
        Self::of(Outline::Text { x, y, text, size: None, bold: false })
    }

    /// One of [the game's pictures](crate::Texts::picture). `x` and `y` are its top left corner.
    pub fn picture(
        x: impl Into<Number>,
        y: impl Into<Number>,
        width: impl Into<Number>,
        height: impl Into<Number>,
        picture: impl Into<String>,
    ) -> Self {
        let (x, y, width, height) = (x.into(), y.into(), width.into(), height.into());
        Self::of(Outline::Picture { x, y, width, height, picture: picture.into() })
    }

    /// Rounds a rectangle's corners. Other shapes stay as they are.
    #[must_use]
    pub fn rounded(mut self, by: impl Into<Number>) -> Self {
        if let Outline::Rect { radius, .. } = &mut self.outline {
            *radius = Some(by.into());
        }
        self
    }

    /// Sets the height of a text's letters. Other shapes stay as they are.
    #[must_use]
    pub fn size(mut self, height: impl Into<Number>) -> Self {
        if let Outline::Text { size, .. } = &mut self.outline {
            *size = Some(height.into());
        }
        self
    }

    /// Makes a text bold. Other shapes stay as they are.
    #[must_use]
    pub fn bold(mut self, is_bold: bool) -> Self {
        if let Outline::Text { bold, .. } = &mut self.outline {
            *bold = is_bold;
        }
        self
    }

    /// Sets its fill and its outline.
    #[must_use]
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    switches! {
        /// Draws it above the spaces.
        over,
    }
}

/// How a shape or a space is filled and outlined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Paint {
    #[serde(skip_serializing_if = "Option::is_none")]
    fill: Option<Fill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    texture: Option<Texture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stroke: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stroke_width: Option<Number>,
    #[serde(default, skip_serializing_if = "Not::not")]
    dashed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    opacity: Option<Number>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
enum Fill {
    Plain(Colour),
    Gradient([Colour; 2]),
}

/// A grain over a fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its name")]
#[non_exhaustive]
pub enum Texture {
    Wood,
    Felt,
    Water,
}

impl Paint {
    /// No paint.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fills it with one colour.
    #[must_use]
    pub fn fill(self, colour: Colour) -> Self {
        Self { fill: Some(Fill::Plain(colour)), ..self }
    }

    /// Fills it with one colour that turns into another.
    #[must_use]
    pub fn gradient(self, top: Colour, bottom: Colour) -> Self {
        Self { fill: Some(Fill::Gradient([top, bottom])), ..self }
    }

    setters! {
        /// Fills it with that player's colour.
        seat: Seat,
        /// Lays a grain over its fill.
        texture: Texture,
        /// Sets the outline's colour.
        stroke: Colour,
        /// Sets the outline's width.
        stroke_width: Number,
        /// Sets its opacity, from 0 to 1.
        opacity: Number,
    }

    switches! {
        /// Breaks its outline into dashes.
        dashed,
    }
}
