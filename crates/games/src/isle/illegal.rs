//! Why a command is refused.

use rondel_engine::Refusal;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Card, Money, Square, Tool};

/// A refusal's `key`, beside its `params`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, JsonSchema)]
#[serde(tag = "key", rename_all = "snake_case")]
pub enum Illegal {
    #[error("that is no answer to a `{kind}` ask")]
    NotNow { kind: String },
    #[error("that takes {cost} and you have {cash}")]
    ShortOfCash { cost: Money, cash: Money },
    #[error("that takes {cost} points and you have {points}")]
    ShortOfPoints { cost: u16, points: u16 },
    #[error("`{field}` {}", up_to(*.most))]
    OutOfRange { field: &'static str, most: Money },
    #[error("you hold no {card} card")]
    NoSuchCard { card: Card },
    #[error("you have no {tool}")]
    NoSuchTool { tool: Tool },
    #[error("you may play one card in a turn")]
    OneCard,
    #[error("a {card} card cannot be played on that now")]
    BadCardTarget { card: Card },
    #[error("a {tool} cannot be used on that now")]
    BadToolTarget { tool: Tool },
    #[error("you may trade shares {limit} times in a turn")]
    TooManyTrades { limit: u8 },
    #[error("you may hold {limit} of those")]
    NoRoom { limit: u8 },
    #[error("this shop has no {card} card for you")]
    NotOnOffer { card: Card },
    #[error("no road leads from here to square {square}")]
    NoRoad { square: Square },
    #[error("square {square} is not one of the plots to choose from")]
    NotThatPlot { square: Square },
}

fn up_to(most: Money) -> String {
    if most == 0 { "is more than you have".to_owned() } else { format!("must be 1 to {most}") }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        crate::refusals::keyed(&illegal)
    }
}
