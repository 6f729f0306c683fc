//! The state, and the rules that ask nobody anything.

use rondel_engine::{BySeat, Dice, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fruit {
    Apples,
    Pears,
    Plums,
}

impl Fruit {
    pub const ALL: [Self; 3] = [Self::Apples, Self::Pears, Self::Plums];

    pub(crate) fn draw(dice: &mut Dice) -> Self {
        Self::ALL[dice.below(3) as usize]
    }
}

#[derive(Clone)]
pub struct Orchard {
    pub round: u8,
    pub rounds: u8,
    /// The ripe fruit, in the order of `Fruit::ALL`.
    pub trees: [u32; 3],
    pub baskets: BySeat<[u32; 3]>,
    /// Secret until `is_over`.
    pub favourites: BySeat<Fruit>,
    pub is_over: bool,
}

impl Orchard {
    pub fn ripe(&self, tree: Fruit) -> u32 {
        self.trees[tree as usize]
    }

    pub fn score(&self, seat: Seat) -> u32 {
        let basket = self.baskets[seat];
        basket.iter().sum::<u32>() + basket[self.favourites[seat] as usize]
    }

    /// Moves all of a tree's fruit to a basket, and returns how much it was.
    pub(crate) fn strip(&mut self, tree: Fruit, seat: Seat) -> u32 {
        let count = std::mem::take(&mut self.trees[tree as usize]);
        self.baskets[seat][tree as usize] += count;
        count
    }

    /// Whether `viewer` may know the favourite of `seat`.
    pub(crate) fn shows(&self, seat: Seat, viewer: Option<Seat>) -> bool {
        self.is_over || viewer == Some(seat)
    }
}
