use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Who is at a match. None of this is in the journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// As in a summary.
    #[serde(default)]
    pub host: Uuid,
    /// The seats whose players have a socket on this match.
    pub connected: Vec<u8>,
    /// How many other sockets have entered the room.
    pub spectators: u32,
    /// The match that follows this one, once somebody has asked for it.
    pub rematch: Option<Uuid>,
    /// The players whom the host has removed, and who may not join again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Uuid>,
}

/// Something that was said at a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChatLine {
    /// Rises with time. A line can come more than once, and spectators' lines come late to players.
    pub id: u32,
    /// The author.
    pub player: Uuid,
    /// The author's name when it was said.
    pub name: String,
    /// The author had no seat. Players are sent such lines only once the match is over.
    pub spectator: bool,
    /// Plain text, never markup.
    pub text: String,
    /// Milliseconds since 1970.
    pub at: i64,
}

/// The body of `POST /matches/ID/chat`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewChatLine {
    /// 1 to 500 characters, with no control characters.
    pub text: String,
}

/// Lines of a match's chat.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chat {
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// Oldest first.
    pub lines: Vec<ChatLine>,
    /// The ids of lines that have been removed, which are no longer to be shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<u32>,
}
