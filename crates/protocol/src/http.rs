use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Json, Summary, ToClient};

/// A page of matches.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MatchList {
    /// Newest first.
    pub matches: Vec<Summary>,
    /// The `before` that gives the next page.
    pub next: Option<i64>,
}

/// The body of `POST /matches/ID/join`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinBody {
    /// The join code, if the match has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

/// The reply to a join.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Joined {
    /// The same one again if the player was already seated.
    pub seat: u8,
}

/// The body of `POST /matches/ID/commands`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswerBody {
    /// One of the sender's seats.
    pub seat: u8,
    /// The id of the ask that this answers.
    pub ask: u32,
    /// In the game's own shape.
    pub command: Json,
}

/// The body of a resignation or a return.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatBody {
    /// One of the sender's seats.
    pub seat: u8,
}

/// The body of `POST /matches/ID/orders`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OrdersBody {
    /// One of the sender's seats.
    pub seat: u8,
    /// In the game's own shape. They replace all that the seat has, and null cancels them.
    pub orders: Json,
}

/// The body of `POST /matches/ID/pause`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PauseBody {
    /// True asks for a pause or agrees to one. False withdraws, declines or resumes, for everyone.
    pub paused: bool,
}

/// The body of `POST /matches/ID/takeback`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TakebackBody {
    /// One of the sender's seats.
    pub seat: u8,
    /// The match's seq as the sender sees it, so that a request sent twice takes back one move.
    pub seq: u32,
    /// True asks for a takeback or agrees to one. False withdraws or declines, for everyone.
    pub wanted: bool,
}

/// What was asked for is durable.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ack {
    /// The entry that it made, or else the match's latest.
    pub seq: u32,
}

/// A page of a match's history.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct FramePage {
    /// `frame` messages, one for each entry.
    pub frames: Vec<ToClient>,
    /// The `from` that gives the next page.
    pub next: Option<u32>,
}
