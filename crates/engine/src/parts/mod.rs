//! A view that the browser draws with no code of its own: text, scores, a grid, a track, dice and
//! cards.
//!
//! Use [`Parts`] as a game's `View`, or flatten it beside fields that only bots read.
//!
//! ```
//! use rondel_engine::Seat;
//! use rondel_engine::parts::{Part, Parts, Piece, Words};
//!
//! #[derive(serde::Serialize, schemars::JsonSchema)]
//! struct View {
//!     hand: Vec<u8>,
//!     #[serde(flatten)]
//!     parts: Parts<u8>,
//! }
//!
//! let (leader, hand) = (Seat::new(0), vec![3, 7]);
//! let cards = hand.iter().map(|&card| Piece::new().value(card).choice(card));
//! let parts = Parts::new()
//!     .with(Part::text(Words::new("{seat} leads").with("seat", leader)))
//!     .with(Part::cards(cards).title("Your hand"));
//!
//! let view = serde_json::to_value(View { hand, parts })?;
//! assert_eq!(view["parts"][1]["cards"][0], serde_json::json!({"value": 3, "choice": 3}));
//! # Ok::<(), serde_json::Error>(())
//! ```

mod face_down;
mod piece;
mod words;

use schemars::JsonSchema;
use serde::Serialize;

pub(crate) use face_down::conceal;
pub use piece::{Colour, Piece};
pub use words::{Words, blanks, fill_blanks, names_a_seat, shift_seats};

/// What is on the table, in the order in which it is drawn. `C` is the game's command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Parts<C> {
    parts: Vec<Part<C>>,
}

impl<C> Parts<C> {
    /// A bare table.
    pub fn new() -> Self {
        Self { parts: Vec::new() }
    }

    /// Adds a part after the others.
    #[must_use]
    pub fn with(mut self, part: Part<C>) -> Self {
        self.parts.push(part);
        self
    }
}

impl<C> Default for Parts<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C> FromIterator<Part<C>> for Parts<C> {
    fn from_iter<I: IntoIterator<Item = Part<C>>>(parts: I) -> Self {
        Self { parts: parts.into_iter().collect() }
    }
}

/// One thing on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Part<C> {
    #[serde(flatten)]
    kind: Kind<C>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<Words>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "part", rename_all = "snake_case")]
enum Kind<C> {
    Text(Words),
    Scores {
        values: Vec<i64>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        goal: Option<i64>,
    },
    Grid {
        rows: Vec<Vec<Piece<C>>>,
    },
    Track {
        spaces: Vec<Piece<C>>,
        tokens: Vec<Option<usize>>,
    },
    Dice {
        dice: Vec<Piece<C>>,
    },
    Cards {
        cards: Vec<Piece<C>>,
    },
}

impl<C> Part<C> {
    fn of(kind: Kind<C>) -> Self {
        Self { kind, title: None }
    }

    /// A line of text.
    pub fn text(words: impl Into<Words>) -> Self {
        Self::of(Kind::Text(words.into()))
    }

    /// A number for each seat.
    pub fn scores(values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self::of(Kind::Scores { values: values.into_iter().map(Into::into).collect(), goal: None })
    }

    /// A number for each seat, with a bar of its progress to `goal`.
    pub fn scores_to(goal: i64, values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        Self::of(Kind::Scores { values, goal: Some(goal) })
    }

    /// Rows of cells, the top one first. A piece that has a seat is a disc.
    pub fn grid(rows: impl IntoIterator<Item = impl IntoIterator<Item = Piece<C>>>) -> Self {
        Self::of(Kind::Grid { rows: rows.into_iter().map(Vec::from_iter).collect() })
    }

    /// A path of spaces, and for each seat the index of the space that its token is on.
    pub fn track(
        spaces: impl IntoIterator<Item = Piece<C>>,
        tokens: impl IntoIterator<Item = Option<usize>>,
    ) -> Self {
        Self::of(Kind::Track { spaces: Vec::from_iter(spaces), tokens: Vec::from_iter(tokens) })
    }

    /// Dice. A [value](Piece::value) from 1 to 6 has pips, and any other is written.
    pub fn dice(dice: impl IntoIterator<Item = Piece<C>>) -> Self {
        Self::of(Kind::Dice { dice: Vec::from_iter(dice) })
    }

    /// A hand or a row of cards. A [value](Piece::value) is a corner number.
    pub fn cards(cards: impl IntoIterator<Item = Piece<C>>) -> Self {
        Self::of(Kind::Cards { cards: Vec::from_iter(cards) })
    }

    /// Sets the heading. A line of text shows none.
    #[must_use]
    pub fn title(self, title: impl Into<Words>) -> Self {
        Self { title: Some(title.into()), ..self }
    }
}
