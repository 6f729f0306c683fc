//! What a player can leave to be done while they are away.

use rondel_engine::{Refusal, Seat, in_plain_words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::questions::{Bid, EndTurn, Roll};
use super::rules::orders::May;
use super::square::Squares;
use super::state::Town;
use super::{Command, Money, Square};

/// How far ahead throws may be ordered, so that no match runs to its end unattended.
const MOST_ROUNDS_AHEAD: u16 = 10;

/// All of one seat's standing orders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StandingOrders {
    /// For the auction that is open. It lapses with that auction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auction: Option<HighestBid>,
    /// For deeds that the bank holds. Each becomes `auction` when its deed is next auctioned.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ahead: Vec<HighestBid>,
    /// Ends each turn that has nothing left to decide.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub end_turn: bool,
    /// Up to and including this round, throws the dice whenever there is nothing to decide first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll_until: Option<u16>,
}

/// Outbids the others up to `most`, and then passes. 0 passes at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HighestBid {
    pub square: Square,
    pub most: u32,
}

impl StandingOrders {
    pub(super) fn read(json: &Value, town: &Town) -> Result<Self, Refusal> {
        let bad = |cause: String| Refusal::new("bad_orders", format!("orders: {cause}"));
        if !json.is_object() {
            return Err(bad("expected a JSON object, or null for none".into()));
        }
        let orders = Self::deserialize(json).map_err(|it| bad(in_plain_words(&it.to_string())))?;
        let mut named = Squares::default();
        for &HighestBid { square, .. } in orders.auction.iter().chain(&orders.ahead) {
            if !town.board.ownable.iter().any(|deed| deed == square) {
                return Err(bad(format!("square {square} is no deed")));
            }
            if named.contains(square) {
                return Err(bad(format!("square {square} has two highest bids")));
            }
            named.insert(square);
        }
        let last = town.round.saturating_add(MOST_ROUNDS_AHEAD);
        if orders.roll_until.is_some_and(|round| round > last) {
            return Err(bad(format!("roll_until can be round {last} at most")));
        }
        Ok(orders)
    }

    pub(super) fn still_held(mut self, town: &Town, seat: Seat) -> Self {
        let open = town.auction.map(|lot| lot.square);
        let is_bidding = town.auction.is_some_and(|lot| lot.bidders.contains(seat));
        let is_open = |bid: &HighestBid| Some(bid.square) == open;
        let mut bids = self.auction.iter().chain(&self.ahead).copied();
        self.auction = bids.find(is_open).filter(|_| is_bidding);
        self.ahead.retain(|bid| !is_open(bid) && town.deed(bid.square).owner.is_none());
        self.ahead.sort_by_key(|bid| bid.square);
        let next_turn = town.round + u16::from(!town.yet_to_move.contains(seat));
        self.roll_until = self.roll_until.filter(|round| *round >= next_turn);
        self
    }

    pub(super) fn into_json(self) -> Value {
        if self == Self::default() { Value::Null } else { json!(self) }
    }

    /// `asked` is the kind of the seat's ask.
    pub(super) fn answer(&self, town: &Town, seat: Seat, asked: &str) -> Option<Command> {
        match asked {
            Bid::KIND => self.auction?.answer(town, seat),
            EndTurn::KIND if self.end_turn && !has_decision(town, seat) => Some(Command::EndTurn),
            Roll::KIND if self.roll_until.is_some() && !town.is_jailed(seat) => {
                (!has_decision(town, seat)).then_some(Command::Roll)
            }
            _ => None,
        }
    }
}

impl HighestBid {
    /// A raise is a tenth of the price, or of the high bid once that is more. So two orders settle
    /// in a few bids, and the size of a raise says nothing of `most` until that is reached.
    fn answer(self, town: &Town, seat: Seat) -> Option<Command> {
        let lot = town.auction?;
        let is_unopposed = lot.bidders.without(seat).is_empty();
        let tenth = town.board.title(lot.square).price.max(lot.high) / 10;
        let raise = if is_unopposed { 1 } else { tenth.max(1) };
        let amount = (lot.high + raise).min(Money::from(self.most)).min(town.cash(seat));
        Some(if amount > lot.high { Command::Bid { amount } } else { Command::Pass })
    }
}

/// Whether the seat has an offer to answer, or could build or lift a mortgage.
fn has_decision(town: &Town, seat: Seat) -> bool {
    let spends = |command| matches!(command, Command::Build { .. } | Command::Unmortgage { .. });
    town.offers.iter().any(|offer| offer.to == seat)
        || town.orders(seat, May::RaiseTradeAndSpend).any(spends)
}
