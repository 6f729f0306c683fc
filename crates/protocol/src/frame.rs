use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::{Json, MatchResult, SeatInfo, Status};

/// A match as one viewer sees it at one seq.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Frame {
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// The viewer's seat; null for a spectator.
    pub seat: Option<u8>,
    /// How many entries the journal has; 0 is the opening position.
    pub seq: u32,
    /// The match's stage.
    pub status: Status,
    /// Whole every time. Null if the match has not started or has failed, or with `view_failed`.
    pub view: Option<Json>,
    /// The game could not make this viewer's view. The match goes on, and the rest of the frame holds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub view_failed: bool,
    /// What happened since this viewer's last frame.
    pub events: Vec<Json>,
    /// The viewer's own moves since then, and any seat's resignation or move by the server.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    /// The seats with an ask that is not optional.
    pub waiting: Vec<u8>,
    /// The standings, once the match is finished.
    pub result: Option<MatchResult>,
    /// The viewer's open ask.
    pub ask: Option<Ask>,
    /// The standing orders that the viewer's seat has in force, in the game's own shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub orders: Option<Json>,
    /// The clocks that are running.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clocks: Vec<RunningClock>,
    /// Who sits where. A socket sends it with a watch's first frame, and when it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<SeatInfo>>,
    /// The position or the dice were set by the match's creator.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// By everyone's consent no clock or bot runs, and commands are refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The rules would let this seat take its last move back, if the others agree.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_take_back: bool,
    /// The entry at which a `failed` match broke.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed_entry: Option<u32>,
    /// It was abandoned because its journal reached the limit of entries.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub too_long: bool,
}

/// Who caused some of a frame's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Move {
    /// The seat that it was made for.
    pub seat: u8,
    /// Who made it.
    pub cause: MoveCause,
    /// How many of the frame's events came before it.
    pub from: u32,
    /// The same, with its own events added. It may have none.
    pub to: u32,
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MoveCause {
    /// The viewer.
    Player,
    /// A standing order of the viewer's.
    Order,
    /// The time ran out, and the server played the default.
    Clock,
    /// A bot that plays for an absent player.
    StandIn,
    /// The player resigned.
    Resignation,
    /// The server resigned the seat.
    Forfeit,
}

/// A question that a seat has not answered yet.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ask {
    /// The seq that opened it. It stays the same while other seats act.
    pub id: u32,
    /// The game's name for it, such as `bid`.
    pub kind: String,
    /// It has no clock and no default, and may be ignored.
    pub optional: bool,
    /// The time until the seat starts to draw on its bank; null when untimed.
    pub remaining_ms: Option<u64>,
    /// Commands that can be sent as they are.
    #[schemars(with = "Vec<Value>")]
    pub choices: Json,
    /// What the server plays when the time and the bank have run out.
    pub default: Option<Json>,
    /// The open-ended commands.
    #[schemars(with = "Vec<Form>")]
    pub forms: Json,
    /// What fills the blanks of its prompt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub values: Option<serde_json::Map<String, Value>>,
}

/// A command to fill in. The rules may still refuse a combination of its fields.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Form {
    /// The template. Its value for a field is where that field's control starts.
    pub command: Value,
    /// The places in it to fill, in the order in which to show them.
    pub fields: Vec<Field>,
}

/// `path` names a place in the command, with dots between levels.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Field {
    /// A whole number from `min` to `max`.
    Integer {
        /// Where the value goes.
        path: String,
        /// The least that is allowed.
        min: i64,
        /// The most that is allowed.
        max: i64,
    },
    /// A list of any of the numbers or names in `of`.
    Subset {
        /// Where the value goes.
        path: String,
        /// What may be in the list.
        of: Vec<Value>,
        /// The fewest items that the list may have, if that is more than none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        min: Option<u32>,
        /// The most that it may have, if the game sets a limit.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        max: Option<u32>,
    },
}

/// The time that a seat has left, when the frame was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RunningClock {
    /// The seat that is awaited.
    pub seat: u8,
    /// What is left of this ask's time.
    pub remaining_ms: u64,
    /// What is left in the bank, which runs once `remaining_ms` is 0.
    pub bank_ms: u64,
}
