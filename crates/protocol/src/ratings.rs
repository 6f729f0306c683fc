use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Player;

/// An account's strength at one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    /// The game's id.
    pub game: String,
    /// It starts at 1500.
    pub rating: i32,
    /// The standard deviation of `rating`. It starts at 500, and shrinks with each match.
    pub deviation: i32,
    /// How many rated matches it rests on.
    pub matches: u32,
    /// In how many of them the player ranked first, alone.
    pub wins: u32,
    /// It rests on fewer than 5 matches.
    pub provisional: bool,
}

/// What a rated match did to one seat's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RatingChange {
    /// The seat's number.
    pub seat: u8,
    /// The rating just before the match's end.
    pub before: i32,
    /// The rating just after it.
    pub after: i32,
}

/// The reply to `GET /games/ID/leaderboard`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Leaderboard {
    /// The best 100, best first. Provisional ratings come after all others.
    pub leaders: Vec<Leader>,
}

/// A line of a leaderboard.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Leader {
    /// Its `bot` marks a program.
    pub player: Player,
    /// At the leaderboard's game.
    pub rating: Rating,
}

/// The reply to `GET /players/ID`: what anyone may know about a player.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    /// Who it is.
    pub player: Player,
    /// When they first came, in milliseconds since 1970.
    pub created_at: i64,
    /// One for each game at which they have finished a rated match.
    pub ratings: Vec<Rating>,
    /// The account that owns this bot account.
    pub owner: Option<Player>,
    /// The bot accounts that this account owns.
    pub bots: Vec<Player>,
}
