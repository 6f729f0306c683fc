//! What a test plays, as plain data from which the studio can play it too.

use rondel_engine::{Input, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::read::Test;
use crate::LuaGame;
use crate::literal::Literal;

#[derive(Clone, Debug)]
pub struct Scene {
    pub seats: u8,
    pub options: Json,
    pub seed: WrittenSeed,
    /// What the first throws show.
    pub dice: Vec<u32>,
    /// In Lua, as [`LuaGame::at_position`] takes it.
    pub position: Option<String>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug)]
pub struct Move {
    /// What the next throws are set to show, before the input.
    pub dice: Option<Vec<u32>>,
    /// Its seats count from 0.
    pub input: Input<Json>,
}

impl Scene {
    /// With no moves yet.
    pub(super) fn of(game: &LuaGame, test: &Test) -> Self {
        let position = test.position.as_deref().and_then(|it| Literal::of_saved(it).ok());
        Self {
            seats: test.seats.unwrap_or(*game.loaded.description.about.seats.start()),
            options: test.options.clone(),
            seed: test.seed,
            dice: test.dice.clone(),
            position: position.map(|it| it.write(0, 0)),
            moves: Vec::new(),
        }
    }
}

/// A seed as a test gives it: a number, or the 64 hex digits of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub enum WrittenSeed {
    Number(u64),
    Whole(Seed),
}

impl WrittenSeed {
    pub fn seed(self) -> Seed {
        match self {
            Self::Number(number) => Seed::from_number(number),
            Self::Whole(seed) => seed,
        }
    }
}

impl Default for WrittenSeed {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl TryFrom<Json> for WrittenSeed {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        let mut bytes = [0; 32];
        match (json.as_u64(), json.as_str().map(|text| hex::decode_to_slice(text, &mut bytes))) {
            (Some(number), _) => Ok(Self::Number(number)),
            (_, Some(Ok(()))) => Ok(Self::Whole(Seed::new(bytes))),
            _ => Err("a seed is a whole number from 0, or a string of 64 hex digits"),
        }
    }
}

impl From<WrittenSeed> for Json {
    fn from(seed: WrittenSeed) -> Self {
        match seed {
            WrittenSeed::Number(number) => number.into(),
            WrittenSeed::Whole(seed) => hex::encode(seed.reveal()).into(),
        }
    }
}
