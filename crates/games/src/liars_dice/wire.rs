//! What clients send and are sent.

use rondel_engine::{BySeat, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Claims that at least `count` of all the dice show `face`.
    Bid { count: u8, face: u8 },
    /// Says that the last bid is false.
    // The braces make serde refuse unknown fields.
    Call {},
}

/// A seat's claim that at least `count` of all the dice show `face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Bid {
    pub seat: Seat,
    pub count: u8,
    pub face: u8,
}

/// A call, and what was under the cups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Showdown {
    pub caller: Seat,
    pub bid: Bid,
    /// Each seat's dice, in the order thrown.
    pub hands: BySeat<Vec<u8>>,
    /// The face that counted besides the bid's own, if any.
    pub wild: Option<u8>,
    /// How many dice counted towards the bid.
    pub found: u8,
    /// Who lost a die.
    pub loser: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    RoundBegan {
        round: u16,
        counts: BySeat<u8>,
    },
    /// Only the seat that threw is told.
    Threw {
        seat: Seat,
        dice: Vec<u8>,
    },
    Bid(Bid),
    Called(Showdown),
    /// The seat has lost its last die.
    Out {
        seat: Seat,
    },
    /// The round is void, and `hands` were its dice.
    Resigned {
        seat: Seat,
        hands: BySeat<Vec<u8>>,
    },
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    /// How many dice each seat has.
    pub counts: BySeat<u8>,
    /// The viewer's own dice, in the order thrown; null for a spectator.
    pub dice: Option<Vec<u8>>,
    /// Counted from 1.
    pub round: u16,
    /// This round's bids, lowest first.
    pub bids: Vec<Bid>,
    /// The call that ended the last round, unless a resignation did.
    pub showdown: Option<Showdown>,
    pub options: Options,
}
