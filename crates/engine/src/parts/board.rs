use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{setters, switches};
use super::{Layout, Name, Number, Piece, Shape, Space};

/// A map in any unit, with `x` to the right and `y` down. The page scales it to fit.
///
/// ```
/// use rondel_engine::parts::{Board, Colour, Kind, Paint, Part, Piece, Shape, Space, Squares, Texture};
///
/// let wood = Paint::new().fill(Colour::rgb(0x5b3a21)).texture(Texture::Wood);
/// let board = Board::<()>::new()
///     .shapes([Shape::rect(-0.3, -0.3, 8.6, 8.6).paint(wood)])
///     .layout(Squares::new(8, 8))
///     .spaces([Space::named("e4").marked(true)])
///     .pieces([Piece::new().kind(Kind::ChessKing).colour(Colour::White).at("e1")]);
///
/// let part = serde_json::to_value(Part::board(board))?;
/// assert_eq!(part["pieces"][0]["kind"], "chess_king");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Board<C> {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shapes: Vec<Shape>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spaces: Vec<SpaceOrLayout<C>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<Placed<C>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Number>,
    #[serde(default, skip_serializing_if = "Not::not")]
    any_order: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
enum SpaceOrLayout<C> {
    Space(Space<C>),
    Layout(Layout<C>),
}

impl<C> Board<C> {
    /// An empty board.
    pub fn new() -> Self {
        Self {
            shapes: Vec::new(),
            spaces: Vec::new(),
            pieces: Vec::new(),
            turn: None,
            any_order: false,
        }
    }

    /// Adds artwork, which is drawn in order.
    #[must_use]
    pub fn shapes(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.shapes.extend(shapes);
        self
    }

    /// Adds named places.
    #[must_use]
    pub fn spaces(mut self, spaces: impl IntoIterator<Item = Space<C>>) -> Self {
        self.spaces.extend(spaces.into_iter().map(SpaceOrLayout::Space));
        self
    }

    /// Adds many spaces at once.
    #[must_use]
    pub fn layout(mut self, layout: impl Into<Layout<C>>) -> Self {
        self.spaces.push(SpaceOrLayout::Layout(layout.into()));
        self
    }

    /// Adds pieces. The last of a space's is on top.
    #[must_use]
    pub fn pieces(mut self, pieces: impl IntoIterator<Item = Placed<C>>) -> Self {
        self.pieces.extend(pieces);
        self
    }

    setters! {
        /// Rotates it clockwise by this many degrees, to face its player.
        turn: Number,
    }

    switches! {
        /// Lets the steps of a turn be made in any order.
        any_order,
    }
}

impl<C> Default for Board<C> {
    fn default() -> Self {
        Self::new()
    }
}

/// A piece on a board, from [`Piece::at`] or [`Piece::at_point`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Placed<C> {
    #[serde(flatten)]
    piece: Piece<C>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    angle: Option<Number>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    via: Vec<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    knocked_to: Option<Name>,
}

impl<C> Piece<C> {
    /// Puts it on a board's space.
    #[must_use]
    pub fn at(self, space: impl Into<Name>) -> Placed<C> {
        Placed::new(self, Some(space.into()))
    }

    /// Puts its centre at a point of a board.
    #[must_use]
    pub fn at_point(self, x: impl Into<Number>, y: impl Into<Number>) -> Placed<C> {
        Placed::new(self, None).offset(x, y)
    }
}

impl<C> Placed<C> {
    fn new(piece: Piece<C>, at: Option<Name>) -> Self {
        Self {
            piece,
            at,
            x: None,
            y: None,
            size: None,
            angle: None,
            via: Vec::new(),
            knocked_to: None,
        }
    }

    /// Sets how far it lies from the centre of its space.
    #[must_use]
    pub fn offset(self, x: impl Into<Number>, y: impl Into<Number>) -> Self {
        Self { x: Some(x.into()), y: Some(y.into()), ..self }
    }

    /// Has it hop along the spaces that it passed on its last move.
    #[must_use]
    pub fn via(self, spaces: impl IntoIterator<Item: Into<Name>>) -> Self {
        Self { via: spaces.into_iter().map(Into::into).collect(), ..self }
    }

    setters! {
        /// Sets its width.
        size: Number,
        /// Rotates it by this many degrees.
        angle: Number,
        /// Sets the space that it is shown going to when a step lands on it.
        knocked_to: Name,
    }
}
