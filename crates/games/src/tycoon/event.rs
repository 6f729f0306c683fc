//! What happened. Every event of Tycoon is public.

use rondel_engine::{BySeat, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use super::state::Offer;
use super::{Money, Objection, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Event {
    Dealt { seat: Seat, squares: Vec<Square> },
    RoundBegan { round: u16, net_worth: BySeat<Money> },
    TurnBegan { seat: Seat },
    /// A throw `for_rent` moves nobody.
    Threw { seat: Seat, dice: [u8; 2], for_rent: bool },
    Moved { seat: Seat, from: Square, to: Square, backwards: bool },
    /// The token goes straight to the jail.
    Jailed { seat: Seat, from: Square, cause: Arrest },
    StayedInJail { seat: Seat },
    Released { seat: Seat, by: Release },
    Drew { seat: Seat, deck: String, card: String },
    /// Every change of cash is one of these. The bank is null.
    Paid {
        from: Option<Seat>,
        to: Option<Seat>,
        amount: Money,
        reason: Reason,
        /// The square that it was paid for, if any.
        square: Option<Square>,
    },
    /// More is due than the seat has in cash.
    Owed { seat: Seat, to: Option<Seat>, amount: Money, reason: Reason },
    Bought { seat: Seat, square: Square, price: Money, at_auction: bool },
    Declined { seat: Seat, square: Square },
    AuctionOpened { square: Square },
    Bid { seat: Seat, amount: Money },
    Passed { seat: Seat },
    Unsold { square: Square },
    /// `level` is what now stands there; 5 is a hotel.
    Built { seat: Seat, square: Square, level: u8 },
    /// `level` is what still stands there.
    Sold { seat: Seat, square: Square, level: u8 },
    Mortgaged { seat: Seat, square: Square },
    Unmortgaged { seat: Seat, square: Square },
    MortgageKept { seat: Seat, square: Square },
    Offered { offer: Box<Offer>, replaces: Option<u32> },
    Traded { offer: Box<Offer> },
    Rejected {
        offer: Box<Offer>,
        by: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        why: Option<Objection>,
    },
    Lapsed { offer: Box<Offer> },
    /// `squares` pass to the creditor, or with null to the bank.
    Bankrupt { seat: Seat, to: Option<Seat>, squares: Vec<Square>, resigned: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrest {
    Doubles,
    Square,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Release {
    Fine,
    Card,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Salary,
    Purchase,
    Rent,
    Tax,
    Fine,
    Card,
    Jackpot,
    Building,
    BuildingSale,
    Mortgage,
    Unmortgage,
    Interest,
    Trade,
    Bankruptcy,
}
