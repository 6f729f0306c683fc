//! Boards that players make: checking, trying, saving and reading them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::BoardInfo;

/// The longest text of a board, in bytes.
pub const MAX_BOARD_BYTES: usize = 256 * 1024;

/// The largest body of a request that carries a board. JSON can spend six bytes on one.
pub const MAX_BOARD_BODY_BYTES: usize = 6 * MAX_BOARD_BYTES + 1024;

/// The body of `POST /games/ID/boards`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBoard {
    /// The board's TOML.
    pub source: String,
    /// The id of one of the player's own boards. This one takes its place, and keeps that id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<String>,
    /// The `source_sha256` of that board when the edit began. If it has been given another text
    /// since, other than this one, it is not replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces_sha256: Option<String>,
}

/// A board that a player has saved.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SavedBoard {
    /// Its `id` begins with `saved:`, and works in a new match until the board is deleted.
    #[serde(flatten)]
    pub board: BoardInfo,
    /// The id of its game.
    pub game: String,
    /// In milliseconds since 1970.
    pub saved_at: i64,
    /// The hash of its text, in hex.
    pub source_sha256: String,
}

/// The reply to `GET /players/me/boards`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SavedBoards {
    /// The latest first.
    pub boards: Vec<SavedBoard>,
}

/// The reply to `GET /games/ID/boards/BOARD/source`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BoardSource {
    /// What it is called.
    pub board: BoardInfo,
    /// Its TOML.
    pub source: String,
    /// The hash of that, in hex.
    pub source_sha256: String,
}

/// The body of `POST /games/ID/board-checks`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardCheck {
    /// The board's TOML.
    pub source: String,
    /// Whether the reply is to have the `document`.
    #[serde(default)]
    pub document: bool,
}

/// What the server makes of a board's text.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct BoardVerdict {
    /// In the file's order. The board can be saved and played if there are none.
    pub mistakes: Vec<BoardRemark>,
    /// What is unwise, but can be played.
    pub warnings: Vec<BoardRemark>,
    /// The file's tables as JSON, in their standard spelling and without `game`. It is left out if
    /// they do not have the format's shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<Value>,
    /// By square, the share of throws that end there, for a game that has such odds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landing_odds: Option<Vec<f64>>,
}

/// A mistake or a warning.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BoardRemark {
    /// Lines count from 1.
    pub line: usize,
    /// The key or table that it is about, such as `squares.3.price`. Empty for the whole file.
    pub path: String,
    /// The cause, in English.
    pub message: String,
    /// A stable name for the cause, for translations.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// `min` and `max`, if a figure, a length or a count is outside those. A text that is
    /// too long or empty also has its `length`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub params: BTreeMap<String, i64>,
}

/// The body of `POST /games/ID/board-trials`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardTrial {
    /// The board's TOML.
    pub source: String,
    /// How many bots play each game.
    pub seats: u8,
    /// The most games to play. Fewer are played if the time allowed runs out.
    pub games: u32,
}

/// What came of games between copies of the game's first bot, with its default options.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TrialReport {
    /// The games that were finished in the time allowed.
    pub games: u32,
    /// Those of them that no one seat won.
    pub draws: u32,
    /// Those of them that lasted until the round limit.
    pub at_round_limit: u32,
    /// Their length, for a game that has rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<TrialLength>,
    /// By seat.
    pub seats: Vec<SeatWins>,
}

/// How long games lasted.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TrialLength {
    /// A tenth of them were no longer than this.
    pub short: u32,
    /// Half of them were no longer than this.
    pub median: u32,
    /// Nine tenths of them were no longer than this.
    pub long: u32,
}

/// How one seat fared in the games that were not drawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SeatWins {
    /// The games that it won alone.
    pub wins: u32,
    /// The lower end of the 95% Wilson interval of its share.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// Its share is too far from an even one to be chance, allowing for the number of seats.
    pub beyond_chance: bool,
}
