//! Descriptions that stand for many spaces, which the page lays out.

use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Points, points, setters, switches};
use super::{Colour, Number, Paint, Space, SpaceShape};

/// Any of them, for [`Board::layout`](super::Board::layout).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "layout", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its name")]
pub enum Layout<C> {
    Squares(Squares),
    Intersections(Intersections),
    Hexes(Hexes<C>),
    Path(Path),
}

/// Squares 1 wide, with `a1` at the bottom left. The top left corner is at 0, 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Squares {
    columns: u8,
    rows: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fills: Vec<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<bool>,
}

impl Squares {
    /// It has at most 52 of each.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, fills: Vec::new(), letters: None, labels: None }
    }

    /// Sets the colours that alternate, from `a1`.
    #[must_use]
    pub fn fills(self, fills: impl IntoIterator<Item = Colour>) -> Self {
        Self { fills: Vec::from_iter(fills), ..self }
    }

    setters! {
        /// Gives each column its letter.
        letters: String,
        /// Shows the coordinates, as is usual, or leaves them out.
        labels: bool,
    }
}

/// The names and centres of [`Squares`], on the crossings of lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Intersections {
    columns: u8,
    rows: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    stroke: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dots: Vec<String>,
}

impl Intersections {
    /// It has at most 52 of each.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, stroke: None, letters: None, labels: None, dots: Vec::new() }
    }

    /// Marks the points that have these names.
    #[must_use]
    pub fn dots(self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { dots: names.into_iter().map(Into::into).collect(), ..self }
    }

    setters! {
        /// Sets the colour of the lines.
        stroke: Colour,
        /// Gives each column its letter.
        letters: String,
        /// Shows the coordinates, as is usual, or leaves them out.
        labels: bool,
    }
}

/// Hexes with a point at the top and sides of length 1. Each [cell](super::hex_name) is a space, and so
/// are its [corners](super::hex_corners) and [edges](super::hex_edges).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hexes<C> {
    cells: Vec<Cell<C>>,
    #[serde(flatten)]
    paint: Paint,
}

/// One of some [`Hexes`], from [`Space::cell`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Cell<C> {
    q: i32,
    r: i32,
    #[serde(flatten)]
    space: Space<C>,
}

impl<C> Space<C> {
    /// Makes an [unnamed](Self::unnamed) space the hex with these axial coordinates.
    #[must_use]
    pub fn cell(self, q: i32, r: i32) -> Cell<C> {
        Cell { q, r, space: self }
    }
}

impl<C> Hexes<C> {
    /// The cells may make any outline.
    pub fn new(cells: impl IntoIterator<Item = Cell<C>>) -> Self {
        Self { cells: Vec::from_iter(cells), paint: Paint::new() }
    }

    /// Paints all the cells.
    #[must_use]
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }
}

/// A space at each of some points, named 1, 2 and so on. Pieces hop along it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Path {
    points: Points,
    #[serde(skip_serializing_if = "Option::is_none")]
    prefix: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<SpaceShape>,
    #[serde(flatten)]
    paint: Paint,
}

impl Path {
    /// Each point is the centre of a space.
    pub fn new<N: Into<Number>>(centres: impl IntoIterator<Item = (N, N)>) -> Self {
        Self {
            points: points(centres),
            prefix: None,
            closed: false,
            line: None,
            size: None,
            shape: None,
            paint: Paint::new(),
        }
    }

    /// Paints all its spaces.
    #[must_use]
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    setters! {
        /// Puts this before the number in each name.
        prefix: String,
        /// Draws a line of this colour through its spaces.
        line: Colour,
        /// Sets the size of its spaces.
        size: Number,
        /// Sets the outline of its spaces.
        shape: SpaceShape,
    }

    switches! {
        /// Makes it a ring.
        closed,
    }
}

impl<C> From<Squares> for Layout<C> {
    fn from(layout: Squares) -> Self {
        Self::Squares(layout)
    }
}

impl<C> From<Intersections> for Layout<C> {
    fn from(layout: Intersections) -> Self {
        Self::Intersections(layout)
    }
}

impl<C> From<Hexes<C>> for Layout<C> {
    fn from(layout: Hexes<C>) -> Self {
        Self::Hexes(layout)
    }
}

impl<C> From<Path> for Layout<C> {
    fn from(layout: Path) -> Self {
        Self::Path(layout)
    }
}
