//! What clients send and see.

use rondel_engine::{BySeat, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Fruit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    Climb {
        #[serde(rename = "for")]
        tree: Fruit,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Ripened { apples: u32, pears: u32, plums: u32 },
    Picked { seat: Seat, fruit: Fruit, count: u32 },
    ChasedOff { seat: Seat, from: Fruit },
    ClimbedDown { seat: Seat },
    WentHome { seat: Seat },
    Scored { seat: Seat, favourite: Fruit, points: u32 },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many times everyone climbs a tree.
    #[schemars(range(min = 1, max = 20))]
    pub rounds: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 6 }
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    pub round: u8,
    pub rounds: u8,
    pub players: BySeat<Player>,
    pub board: [Tree; 3],
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Player {
    pub apples: u32,
    pub pears: u32,
    pub plums: u32,
    /// Null for other seats until the end.
    pub favourite: Option<Fruit>,
    /// Likewise, since it would give the favourite away.
    pub points: Option<u32>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Tree {
    pub fruit: Fruit,
    pub ripe: u32,
    /// The points that the viewer would get for them; null for a spectator.
    pub worth_to_you: Option<u32>,
}
