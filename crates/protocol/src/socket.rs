use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::{Chat, Error, Frame, Json, Room};

/// A message to the server. An `id` is any JSON value, and comes back in the `ack` or `error`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum FromClient {
    /// The first message. Without a token the socket can only watch as a spectator.
    Hello {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
        /// The games to which a bot takes invitations while this socket is open.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        games: Vec<String>,
    },
    Watch {
        #[serde(rename = "match")]
        match_id: Uuid,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
        /// The first frame has all events after this seq. -1 includes the opening's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        since: Option<i64>,
    },
    Unwatch {
        #[serde(rename = "match")]
        match_id: Uuid,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
    },
    Act {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        #[serde(rename = "match")]
        match_id: Uuid,
        seat: u8,
        ask: u32,
        command: Json,
    },
    Resign {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        #[serde(rename = "match")]
        match_id: Uuid,
        seat: u8,
    },
    /// Takes a seat back from its stand-in.
    Return {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        #[serde(rename = "match")]
        match_id: Uuid,
        seat: u8,
    },
    /// Follows a match's chat and who is there, also after its end.
    Enter {
        #[serde(rename = "match")]
        match_id: Uuid,
    },
    Exit {
        #[serde(rename = "match")]
        match_id: Uuid,
    },
    Ping,
}

/// A message from the server.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ToClient {
    Welcome {
        protocol: u32,
        player: Option<Uuid>,
        /// Every unfinished seat of that player.
        seats: Vec<HeldSeat>,
    },
    Frame(Box<Frame>),
    Ack {
        id: Value,
        seq: u32,
    },
    Error {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
        match_id: Option<Uuid>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
        #[serde(flatten)]
        error: Error,
    },
    /// The player has gained a seat.
    Seated(HeldSeat),
    /// The player has lost a seat before the start, or it has a new number. Its watch has ended.
    Unseated(HeldSeat),
    /// A seat is kept for this bot, which should join the match or decline.
    Invited(Invitation),
    /// Sent on `enter`, and at each change.
    Room(Room),
    /// On `enter`, every line that the viewer may read. After that, the new ones.
    Chat(Chat),
    Pong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HeldSeat {
    #[serde(rename = "match")]
    pub match_id: Uuid,
    pub seat: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Invitation {
    #[serde(rename = "match")]
    pub match_id: Uuid,
    pub seat: u8,
    pub game: String,
    /// The name of the match's creator.
    pub by: String,
}
