//! A view that the browser draws with no code of its own: a board, a hand of cards, dice, scores
//! and more. `docs/parts.md` says how each is drawn.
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

mod board;
mod counters;
mod face_down;
mod hex;
mod layout;
mod piece;
mod shape;
mod space;
mod values;
mod words;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

pub use board::{Board, Placed};
pub use counters::Counters;
pub(crate) use face_down::conceal;
pub use hex::{hex_corners, hex_edges, hex_name};
pub use layout::{Cell, Hexes, Intersections, Layout, Path, Squares};
pub use piece::{Kind, Piece, Rank, Suit};
pub use shape::{Paint, Shape, Texture};
pub use space::{Space, SpaceShape, Stack};
pub use values::{Colour, Name, Number, Text};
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
    content: Content<C>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<Words>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "part", rename_all = "snake_case")]
enum Content<C> {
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
    Board(Board<C>),
    Trick {
        cards: Vec<Piece<C>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        held: Vec<usize>,
    },
    Hand {
        cards: Vec<Piece<C>>,
    },
    Pile {
        cards: Vec<Piece<C>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<usize>,
    },
    Counters(Box<Counters<C>>),
    Icons {
        icons: BTreeMap<String, Piece<C>>,
    },
    Ending(Words),
}

impl<C> Part<C> {
    fn of(content: Content<C>) -> Self {
        Self { content, title: None }
    }

    /// A line of text.
    pub fn text(words: impl Into<Words>) -> Self {
        Self::of(Content::Text(words.into()))
    }

    /// A number for each seat.
    pub fn scores(values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self::of(Content::Scores {
            values: values.into_iter().map(Into::into).collect(),
            goal: None,
        })
    }

    /// A number for each seat, with a bar of its progress to `goal`.
    pub fn scores_to(goal: i64, values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        Self::of(Content::Scores { values, goal: Some(goal) })
    }

    /// Rows of cells, the top one first. A piece that has a seat is a disc.
    pub fn grid(rows: impl IntoIterator<Item = impl IntoIterator<Item = Piece<C>>>) -> Self {
        Self::of(Content::Grid { rows: rows.into_iter().map(Vec::from_iter).collect() })
    }

    /// A path of spaces, and for each seat the index of the space that its token is on.
    pub fn track(
        spaces: impl IntoIterator<Item = Piece<C>>,
        tokens: impl IntoIterator<Item = Option<usize>>,
    ) -> Self {
        Self::of(Content::Track { spaces: Vec::from_iter(spaces), tokens: Vec::from_iter(tokens) })
    }

    /// Dice. A [value](Piece::value) from 1 to 6 has pips, and any other is written.
    pub fn dice(dice: impl IntoIterator<Item = Piece<C>>) -> Self {
        Self::of(Content::Dice { dice: Vec::from_iter(dice) })
    }

    /// Cards side by side. A [value](Piece::value) is a corner number.
    pub fn cards(cards: impl IntoIterator<Item = Piece<C>>) -> Self {
        Self::of(Content::Cards { cards: Vec::from_iter(cards) })
    }

    /// A board, which takes all the room that the other parts leave.
    pub fn board(board: Board<C>) -> Self {
        Self::of(Content::Board(board))
    }

    /// A round table, with each card before its [seat](Piece::seat). `held` is how many cards each
    /// seat holds, and may be empty.
    pub fn trick(
        cards: impl IntoIterator<Item = Piece<C>>,
        held: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self::of(Content::Trick { cards: Vec::from_iter(cards), held: Vec::from_iter(held) })
    }

    /// The viewer's cards, fanned and pinned under the table.
    pub fn hand(cards: impl IntoIterator<Item = Piece<C>>) -> Self {
        Self::of(Content::Hand { cards: Vec::from_iter(cards) })
    }

    /// A stack, with its top card last. It needs a `count` only if it has more than these.
    pub fn pile(
        cards: impl IntoIterator<Item = Piece<C>>,
        count: impl Into<Option<usize>>,
    ) -> Self {
        Self::of(Content::Pile { cards: Vec::from_iter(cards), count: count.into() })
    }

    /// A figure in each player's panel.
    pub fn counters(counters: Counters<C>) -> Self {
        Self::of(Content::Counters(Box::new(counters)))
    }

    /// A piece for each of some words, to show on buttons and in forms.
    pub fn icons(icons: impl IntoIterator<Item = (impl Into<String>, Piece<C>)>) -> Self {
        let icons = icons.into_iter().map(|(word, piece)| (word.into(), piece));
        Self::of(Content::Icons { icons: icons.collect() })
    }

    /// Why the match ended, for the standings.
    pub fn ending(words: impl Into<Words>) -> Self {
        Self::of(Content::Ending(words.into()))
    }

    /// Sets the heading. A line of text, icons and an ending show none.
    #[must_use]
    pub fn title(self, title: impl Into<Words>) -> Self {
        Self { title: Some(title.into()), ..self }
    }
}
