use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The reply to `GET /games/ID/boards`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BoardList {
    /// The default first. It is empty for a game that has no choice of boards.
    pub boards: Vec<BoardInfo>,
}

/// A board or map that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BoardInfo {
    /// The name in requests. A board that is not in the game's list has `sha256:` and the hash of
    /// its text, in hex, or `saved:` and a key if a player has saved it.
    pub id: String,
    /// The name for people.
    pub name: String,
    /// The name in other languages, by tag, such as `zh`.
    pub translations: BTreeMap<String, String>,
    /// It is part of the server's program. Only such a board can be rated.
    pub shipped: bool,
    /// What the server made it from, if it is a board from a seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<BoardOrigin>,
}

/// What a socket's `generate` needs to make a board again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BoardOrigin {
    /// The board's seed, which has nothing to do with a match's dice.
    pub seed: u32,
    /// The size that was asked for.
    pub size: BoardSize,
}

/// How large a board from a seed is. Each game has its own measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardSize {
    /// The smallest.
    Small,
    /// About that of the shipped boards.
    #[default]
    Medium,
    /// The largest.
    Large,
}
