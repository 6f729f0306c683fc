//! What the creator of a match may choose.

use rondel_engine::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Money;
use crate::refusals::check_option;

const MIN_CASH: Money = 100;
/// The most that an option or a position may give a seat.
pub(crate) const MAX_CASH: Money = 1_000_000;
const MAX_ROUNDS: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// What the first player starts with. The price index compares wealth with it.
    #[schemars(title = "Starting cash", range(min = MIN_CASH, max = MAX_CASH))]
    pub start_cash: Money,
    /// After this many rounds, the highest net worth wins.
    #[schemars(title = "Round limit", range(min = 1, max = MAX_ROUNDS))]
    pub max_rounds: u16,
}

impl Default for Options {
    fn default() -> Self {
        Self { start_cash: 2000, max_rounds: 100 }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_option("start_cash", self.start_cash, MIN_CASH, MAX_CASH)?;
        check_option("max_rounds", self.max_rounds.into(), 1, MAX_ROUNDS.into())
    }
}
