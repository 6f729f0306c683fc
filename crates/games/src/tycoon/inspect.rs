//! The view as Rust values, for bots outside this crate.

use rondel_engine::{Seat, Seats};

use super::board::Kind;
use super::odds::landing_odds;
use super::{Deal, Money, Square, Squares, View};

/// The match so far.
impl View {
    pub fn round(&self) -> u16 {
        self.0.round
    }

    pub fn in_play(&self) -> Seats {
        self.0.in_play()
    }

    pub fn mortgaged(&self) -> Squares {
        self.0.deeds.mortgaged()
    }

    /// The deed on sale, and the highest bid.
    pub fn auction(&self) -> Option<(Square, Money)> {
        self.0.auction.map(|lot| (lot.square, lot.high))
    }

    /// The streets of each colour.
    pub fn colours(&self) -> &[Squares] {
        &self.0.board.colours
    }
}

/// A seat.
impl View {
    pub fn cash(&self, seat: Seat) -> Money {
        self.0.cash(seat)
    }

    pub fn position(&self, seat: Seat) -> Square {
        self.0.players[seat].at
    }

    pub fn owned_by(&self, seat: Seat) -> Squares {
        self.0.owned_by(seat)
    }

    pub fn is_jailed(&self, seat: Seat) -> bool {
        self.0.is_jailed(seat)
    }

    pub fn has_release_card(&self, seat: Seat) -> bool {
        !self.0.players[seat].release_cards.is_empty()
    }

    /// Whether it owes more than it can raise.
    pub fn is_ruined(&self, seat: Seat) -> bool {
        self.0.is_ruined(seat)
    }

    /// The id and terms of the oldest offer that it has yet to answer.
    pub fn offer_to(&self, seat: Seat) -> Option<(u32, Deal)> {
        self.0.offer_to(seat).map(|offer| (offer.id, self.0.deal_in(offer)))
    }

    pub fn has_open_offer(&self, seat: Seat) -> bool {
        self.0.has_open_offer(seat)
    }

    pub fn offers_this_turn(&self, seat: Seat) -> u8 {
        self.0.players[seat].offers_this_turn
    }
}

/// A deed. These may panic for a square that cannot be owned.
impl View {
    pub fn is_street(&self, square: Square) -> bool {
        self.0.board.is_street(square)
    }

    /// The streets of its colour, or all railways, or all utilities.
    pub fn group(&self, square: Square) -> Squares {
        self.0.board.title(square).group
    }

    pub fn price(&self, square: Square) -> Money {
        self.0.board.title(square).price
    }

    pub fn mortgage(&self, square: Square) -> Money {
        self.0.board.title(square).mortgage
    }

    pub fn lift_cost(&self, square: Square) -> Money {
        self.0.board.title(square).lift_cost
    }

    pub fn house_cost(&self, square: Square) -> Money {
        self.0.board.title(square).house_cost
    }

    /// Houses; 5 is a hotel.
    pub fn level(&self, square: Square) -> u8 {
        self.0.deed(square).level
    }

    /// What a visitor owes now, after a throw of 7.
    pub fn rent(&self, square: Square) -> Money {
        self.0.rent(square, 7)
    }

    /// The printed rent at a level up to 5, or 0 if it is no street.
    pub fn street_rent(&self, square: Square, level: u8) -> Money {
        match self.0.board.kind(square) {
            Kind::Street { rent, .. } => rent[usize::from(level)],
            _ => 0,
        }
    }

    /// The share of all throws that end there.
    pub fn landing_odds(&self, square: Square) -> f64 {
        landing_odds(&self.0.board)[square.index()]
    }
}
