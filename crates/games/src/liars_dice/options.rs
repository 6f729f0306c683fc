//! House rules.

use rondel_engine::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_DICE_EACH: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many dice each player starts with.
    #[schemars(title = "Dice each", range(min = 1, max = MAX_DICE_EACH))]
    pub dice_each: u8,
    /// A one counts as whatever face is bid.
    #[schemars(title = "Ones are wild")]
    pub ones_wild: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { dice_each: 5, ones_wild: true }
    }
}

impl Options {
    pub(super) fn check(self) -> Result<(), Refusal> {
        let each = self.dice_each;
        if (1..=MAX_DICE_EACH).contains(&each) {
            return Ok(());
        }
        let message = format!("options: dice_each must be 1 to {MAX_DICE_EACH}, not {each}");
        let refusal = Refusal::new("option_out_of_range", message).with("option", "dice_each");
        Err(refusal.with("min", 1).with("max", MAX_DICE_EACH))
    }

    /// The other face that counts towards a bid on `face`.
    pub(super) fn wild(self, face: u8) -> Option<u8> {
        (self.ones_wild && face != 1).then_some(1)
    }

    /// How many of `dice` count towards a bid on `face`.
    pub fn count<'a>(self, face: u8, dice: impl IntoIterator<Item = &'a u8>) -> u8 {
        let wild = self.wild(face);
        dice.into_iter().filter(|die| **die == face || Some(**die) == wild).count() as u8
    }
}
