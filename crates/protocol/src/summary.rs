use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::{BoardInfo, MatchTournament, RatingChange};

/// What anyone may know about a match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    /// It cannot be guessed, so it serves as the invitation.
    pub id: Uuid,
    /// The game's id.
    pub game: String,
    /// As in a game's description. If that has another, the game's file has since been edited, or the
    /// match is on another board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_sha256: Option<String>,
    /// The board as it was when the match was created, if the game has a choice of them.
    pub board: Option<BoardInfo>,
    /// The match's stage.
    pub status: Status,
    /// How many entries the journal has.
    pub seq: u32,
    /// The position or the dice were set by its creator.
    pub practice: bool,
    /// It starts from the position after this entry of another match. `practice` is then true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_on_from: Option<u32>,
    /// Its result counts for ratings.
    pub rated: bool,
    /// Once a rated match is finished, one for each seat whose account still exists.
    pub rating_changes: Vec<RatingChange>,
    /// The SHA-256 of the seed's 32 bytes, in hex.
    pub seed_sha256: String,
    /// The standings, once it is finished.
    pub result: Option<MatchResult>,
    /// Who sits where.
    pub seats: Vec<SeatInfo>,
    /// The seats with an ask that is not optional.
    pub waiting: Vec<u8>,
    /// By everyone's consent no clock or bot runs.
    pub paused: bool,
    /// The player who created it.
    pub creator: Uuid,
    /// The player who may change its seats, start it and cancel it: its creator, until they leave.
    #[serde(default)]
    pub host: Uuid,
    /// The game's options, with the defaults written out.
    pub options: Value,
    /// Null if it is untimed.
    pub clock: Option<Clock>,
    /// How long a server bot waits before it acts.
    pub bot_pace_ms: u32,
    /// Whether `GET /matches` shows it.
    pub listed: bool,
    /// Whether joining needs a code.
    pub needs_code: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// Milliseconds since 1970, once it has started. An abandoned match without it was cancelled or
    /// never filled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_at: Option<i64>,
    /// The entry at which a `failed` match broke.
    pub failed_entry: Option<u32>,
    /// It was abandoned because its journal reached the limit of entries.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub too_long: bool,
    /// The match that follows this one, once somebody has asked for it.
    pub rematch: Option<Uuid>,
    /// The tournament in which it is played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<MatchTournament>,
}

/// A match's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Some seats are open.
    Waiting,
    /// It has started, and may be paused.
    Playing,
    /// It has a result.
    Finished,
    /// It was cancelled, never filled, deserted or too long.
    Abandoned,
    /// Its rules broke. Another build of the server may yet carry it on.
    Failed,
}

/// The final standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MatchResult {
    /// By seat, from 1. Ties share a rank.
    pub ranks: Vec<u8>,
}

/// Who sits in a seat. An open seat has no player or bot, and no name unless it is kept for somebody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatInfo {
    /// The player who holds it.
    pub player: Option<Uuid>,
    /// The name of the server bot that holds it.
    pub bot: Option<String>,
    /// The name to show.
    pub name: Option<String>,
    /// A bot is playing for an absent player.
    pub stand_in: bool,
    /// The seat has resigned or been eliminated.
    pub out: bool,
    /// The only player who may take this open seat.
    pub kept_for: Option<Uuid>,
    /// Its player has asked for a pause, or agreed to one.
    pub wants_pause: bool,
    /// Its part in a takeback that is being asked for. The next entry clears it.
    pub takeback: Option<Consent>,
    /// Its player, or whoever it is kept for, registered as a program.
    pub outside_bot: bool,
    /// Its player, or whoever it is kept for, is an account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
}

/// A seat's yes to a takeback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Consent {
    /// It is this seat's move that would be taken back.
    Asks,
    /// It lets another seat's move be taken back.
    Agrees,
}

/// A seat has `ask_seconds` for each ask, and then draws on its bank, which lasts the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// From 1 second to 30 days.
    pub ask_seconds: u32,
    /// From 0 to 30 days.
    #[serde(default)]
    pub bank_seconds: u32,
}
