use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Who is at a match. None of this is in the journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// The seats whose players have a socket on this match.
    pub connected: Vec<u8>,
    /// How many other sockets have entered the room.
    pub spectators: u32,
    /// The match that follows this one, once somebody has asked for it.
    pub rematch: Option<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChatLine {
    /// Rises with time. A line can come more than once, and spectators' lines come late to players.
    pub id: u32,
    pub player: Uuid,
    /// The author's name when it was said.
    pub name: String,
    /// The author had no seat. Players are sent such lines only once the match is over.
    pub spectator: bool,
    pub text: String,
    /// Milliseconds since 1970.
    pub at: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewChatLine {
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chat {
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// Oldest first.
    pub lines: Vec<ChatLine>,
}
