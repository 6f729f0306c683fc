//! House rules.

use rondel_engine::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Money;
use crate::refusals::check_option;

/// The most cash that an option or a position may give a seat.
pub(crate) const MAX_CASH: Money = 1_000_000;
const MAX_ROUNDS: u16 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// What each player starts with.
    #[schemars(title = "Starting cash", range(min = 0, max = MAX_CASH))]
    pub start_cash: Money,
    /// After this many rounds, the highest net worth wins.
    #[schemars(title = "Round limit", range(min = 1, max = MAX_ROUNDS))]
    pub max_rounds: u16,
    /// A deed that the mover declines goes to the highest bidder.
    #[schemars(title = "Auctions")]
    pub auctions: bool,
    /// Taxes, fines and card payments pile up for whoever lands on the rest square.
    #[schemars(title = "Jackpot")]
    pub jackpot: bool,
    /// Landing exactly on the start pays twice the salary.
    #[schemars(title = "Double salary")]
    pub double_salary: bool,
    /// Prisoners collect no rent.
    #[schemars(title = "No rent in jail")]
    pub no_rent_in_jail: bool,
    /// The streets of a group may be built up and sold off in any order.
    #[schemars(title = "Uneven building")]
    pub uneven_building: bool,
    /// The bank never runs out of houses or hotels.
    #[schemars(title = "Unlimited buildings")]
    pub unlimited_buildings: bool,
    /// Each player is dealt this many deeds at the start, free.
    #[schemars(title = "Deeds dealt", range(max = 14))]
    pub dealt_deeds: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            start_cash: 1500,
            max_rounds: 150,
            auctions: true,
            jackpot: false,
            double_salary: false,
            no_rent_in_jail: false,
            uneven_building: false,
            unlimited_buildings: false,
            dealt_deeds: 0,
        }
    }
}

impl Options {
    pub(crate) fn check(&self, deeds_for_each_seat: usize) -> Result<(), Refusal> {
        check_option("start_cash", self.start_cash, 0, MAX_CASH)?;
        check_option("max_rounds", self.max_rounds.into(), 1, MAX_ROUNDS.into())?;
        check_option("dealt_deeds", self.dealt_deeds.into(), 0, deeds_for_each_seat as i64)
    }
}
