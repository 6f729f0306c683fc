use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{setters, switches};
use super::{Colour, Name, Text, Words};
use crate::Seat;

/// A cell, a card, a die or a chessman. Without a [kind](Self::kind), its part decides which.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Piece<C> {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suit: Option<Suit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    marked: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    dim: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    hidden: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<C>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<Name>,
}

/// The standard pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its name")]
#[non_exhaustive]
pub enum Kind {
    Card,
    ChessKing,
    ChessQueen,
    ChessRook,
    ChessBishop,
    ChessKnight,
    ChessPawn,
    Stone,
    Checker,
    Pawn,
    House,
    City,
    Road,
    Die,
    Token,
    Tile,
    Picture,
}

/// A playing card's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

/// A playing card's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Rank {
    #[serde(rename = "A")]
    Ace,
    #[serde(rename = "2")]
    Two,
    #[serde(rename = "3")]
    Three,
    #[serde(rename = "4")]
    Four,
    #[serde(rename = "5")]
    Five,
    #[serde(rename = "6")]
    Six,
    #[serde(rename = "7")]
    Seven,
    #[serde(rename = "8")]
    Eight,
    #[serde(rename = "9")]
    Nine,
    #[serde(rename = "10")]
    Ten,
    #[serde(rename = "J")]
    Jack,
    #[serde(rename = "Q")]
    Queen,
    #[serde(rename = "K")]
    King,
}

impl<C> Piece<C> {
    /// An empty place.
    pub fn new() -> Self {
        Self {
            kind: None,
            id: None,
            text: None,
            title: None,
            value: None,
            rank: None,
            suit: None,
            picture: None,
            seat: None,
            colour: None,
            label: None,
            count: None,
            marked: false,
            dim: false,
            hidden: false,
            to_seat: None,
            choice: None,
            item: None,
        }
    }

    /// A piece that lies face down. The viewer is sent nothing of its face or its
    /// [id](Self::id), and its [choice](Self::choice) only while that is one of the viewer's.
    pub fn hidden() -> Self {
        Self { hidden: true, ..Self::new() }
    }

    /// A playing card.
    pub fn card(rank: Rank, suit: Suit) -> Self {
        Self { rank: Some(rank), suit: Some(suit), ..Self::new() }
    }

    /// Turns it face down, as a [`hidden`](Self::hidden) piece is, or face up.
    #[must_use]
    pub fn face_down(self, hidden: bool) -> Self {
        Self { hidden, ..self }
    }

    /// Sets its owner, whose colour and mark it bears.
    #[must_use]
    pub fn seat(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { seat: seat.into(), ..self }
    }

    /// Has it swept off the table to that player.
    #[must_use]
    pub fn to_seat(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { to_seat: seat.into(), ..self }
    }

    /// Gives it a badge, which says that it stands for this many.
    #[must_use]
    pub fn count(self, count: u32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Lets a press on it send this command, whenever that is one of the viewer's choices.
    #[must_use]
    pub fn choice(self, command: C) -> Self {
        Self { choice: Some(command), ..self }
    }

    setters! {
        /// Makes it one of the standard pieces.
        kind: Kind,
        /// Sets what the page follows it by, and what choices call it. It is unique in the view.
        id: Name,
        /// Sets what is written on it.
        text: Text,
        /// Sets a card's heading.
        title: Text,
        /// Sets its number.
        value: i64,
        /// Shows one of [the game's pictures](crate::Texts::picture).
        picture: String,
        /// Sets its own colour.
        colour: Colour,
        /// Sets what a screen reader says of it.
        label: Words,
        /// Lets a press on it tick this item of a [form's list](crate::Form::names).
        item: Name,
    }

    switches! {
        /// Makes it stand out, as the last move or a held die does.
        marked,
        /// Fades it, as a die that has been used is.
        dim,
    }
}

impl<C> Default for Piece<C> {
    fn default() -> Self {
        Self::new()
    }
}
