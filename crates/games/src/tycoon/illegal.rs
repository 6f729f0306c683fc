//! Why a command is refused.

use rondel_engine::{Refusal, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Money, Square};
pub(crate) use crate::refusals::require;

/// A refusal's `key`, beside its `params`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, JsonSchema)]
#[serde(tag = "key", rename_all = "snake_case")]
pub enum Illegal {
    #[error("that is no answer to a `{kind}` ask")]
    NotNow { kind: String },
    #[error("that takes {cost} and you have {cash}")]
    ShortOfCash { cost: Money, cash: Money },
    #[error("you are not in jail")]
    NotInJail,
    #[error("you hold no release card")]
    NoReleaseCard,
    #[error("a bid must be at least {least}")]
    BidTooLow { least: Money },
    #[error("you can raise {raisable}, which covers your debt of {amount}")]
    Solvent { raisable: Money, amount: Money },
    #[error("you cannot spend while in debt")]
    InDebt,
    #[error("the choice is about square {square}")]
    OtherDeed { square: Square },
    #[error("seat {seat} does not own square {square}")]
    NotOwner { seat: Seat, square: Square },
    #[error("nothing can be built on square {square}, which is not a street")]
    NotAStreet { square: Square },
    #[error("building on square {square} needs its whole group")]
    GroupIncomplete { square: Square },
    #[error("a street in the group of square {square} is mortgaged")]
    GroupMortgaged { square: Square },
    #[error("the group of square {square} has buildings")]
    GroupBuilt { square: Square },
    #[error("square {square} already has a hotel")]
    FullyBuilt { square: Square },
    #[error("square {square} has no building")]
    NothingBuilt { square: Square },
    #[error("that would leave the group of square {square} unevenly built")]
    Uneven { square: Square },
    #[error("the bank has no houses left")]
    NoHouses,
    #[error("the bank has no hotels left")]
    NoHotels,
    #[error("square {square} is already mortgaged")]
    Mortgaged { square: Square },
    #[error("square {square} is not mortgaged")]
    NotMortgaged { square: Square },
    #[error("the new owner of square {square} has yet to decide on its mortgage")]
    Undecided { square: Square },
    #[error("you may raise or spend {limit} times in a turn")]
    TooManyOrders { limit: u8 },
    #[error("you may make {limit} offers in a turn")]
    TooManyOffers { limit: u8 },
    #[error("seat {seat} is not another player in the match")]
    NoSuchPartner { seat: Seat },
    #[error("a trade must move a deed or a release card: there are no loans")]
    Loan,
    #[error("cash in a trade cannot be negative")]
    NegativeCash,
    #[error("a deed or card is listed twice")]
    ListedTwice,
    #[error("seat {seat} does not hold card {card:?}")]
    NotHolder { seat: Seat, card: String },
    #[error("seat {seat} does not have {amount} in cash")]
    CannotCover { seat: Seat, amount: Money },
    #[error("seat {seat} would not be left with the {interest} of interest due")]
    CannotPayInterest { seat: Seat, interest: Money },
    #[error("seat {seat} could not pay its debt after this trade")]
    CannotPayDebt { seat: Seat },
    #[error("there is no open offer {offer} for you to answer")]
    NoSuchOffer { offer: u32 },
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        crate::refusals::keyed(&illegal)
    }
}
