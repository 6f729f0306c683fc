//! What a seat can send.

use rondel_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Company, Money, Spirit, Square, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    Roll {
        dice: u8,
    },
    /// A card, in one's turn or as a reaction.
    Play {
        card: Card,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        on: Option<Target>,
    },
    Use {
        tool: Tool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        on: Option<Target>,
    },
    BuyShares {
        company: Company,
        count: u8,
    },
    SellShares {
        company: Company,
        count: u8,
    },
    /// The next square, at a fork.
    Go {
        to: Square,
    },
    /// The plot underfoot.
    Buy,
    /// A level on the plot underfoot.
    Improve,
    Deposit {
        amount: Money,
    },
    Withdraw {
        amount: Money,
    },
    BuyCard {
        card: Card,
    },
    BuyTool {
        tool: Tool,
    },
    /// The plot to wreck or to seize.
    Pick {
        square: Square,
    },
    /// A plot, to meet a debt.
    Sell {
        square: Square,
    },
    Ticket {
        number: u8,
    },
    /// One of the choices of a script's question, from 1.
    Answer {
        choice: u8,
    },
    /// No, or nothing more.
    Pass,
}

/// What a card or a tool is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Target {
    Seat(Seat),
    /// By its place in the map's list.
    Street(u8),
    Square(Square),
    Company(Company),
    Spirit(Spirit),
    Steps(u8),
}
