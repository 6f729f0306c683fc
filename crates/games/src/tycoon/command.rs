//! What a seat can send.

use rondel_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Money, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    Roll,
    PayFine,
    UseRelease,
    Buy,
    Decline,
    Bid {
        amount: Money,
    },
    Pass,
    Bankrupt,
    Keep,
    EndTurn,
    Sell {
        square: Square,
    },
    Mortgage {
        square: Square,
    },
    Build {
        square: Square,
    },
    Unmortgage {
        square: Square,
    },
    // Boxed, since a match in memory keeps its commands since the last checkpoint.
    Offer {
        to: Seat,
        #[serde(default)]
        give: Box<Bundle>,
        #[serde(default)]
        take: Box<Bundle>,
        /// The offer that this one counters or amends.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        replaces: Option<u32>,
    },
    Accept {
        offer: u32,
    },
    Reject {
        offer: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        why: Option<Objection>,
    },
}

/// Why an offer is turned down. It is passed on, and affects nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    TooLittle,
    NeedsCash,
    CompletesColour,
    BreaksColour,
    UnevenSwap,
    Haggling,
    Impossible,
}

/// One side of a trade.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bundle {
    #[serde(skip_serializing_if = "is_zero")]
    pub cash: Money,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<Square>,
    /// By card id.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub release_cards: Vec<String>,
}

fn is_zero(cash: &Money) -> bool {
    *cash == 0
}
