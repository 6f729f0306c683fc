use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The body of `POST /quick`, which is sent again and again until the wait is over.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuickRequest {
    /// 1 to 64 characters that the sender makes up for this wait. A ticket gives one match at most.
    pub ticket: String,
    /// The game's id.
    pub game: String,
    /// How many are to play; the game's fewest, and at least 2, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
    /// Wait for a rated match, which needs an account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Do not be matched with outside bots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub people_only: bool,
    /// Once they are offered, server bots fill the empty seats. Such a match is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub accept_bots: bool,
}

/// The body of `POST /quick/cancel`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuickCancel {
    /// As in the wait.
    pub ticket: String,
}

/// What has become of a ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "status", rename_all = "snake_case")]
#[non_exhaustive]
pub enum QuickStatus {
    /// Ask again after `poll_ms`, or the ticket lapses.
    Waiting {
        /// How long it has waited.
        waited_ms: u64,
        /// It has waited long enough for `accept_bots` to count.
        bots_offered: bool,
        /// How long to wait before asking again.
        poll_ms: u32,
    },
    /// The match has started. A cancellation that comes too late is answered with this too.
    Matched {
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// The sender's seat.
        seat: u8,
    },
    /// It will give no match.
    Cancelled,
}
