use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::{BoardInfo, BoardSize, Chat, Error, Frame, Json, Room};

/// A message to the server. An `id` is any JSON value, and comes back in the `ack` or `error`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum FromClient {
    /// The first message. Without a token the socket can only watch as a spectator.
    Hello {
        /// The player's token.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
        /// The games to which a bot takes invitations while this socket is open.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        games: Vec<String>,
    },
    /// Asks for the current frame, and then one at each change.
    Watch {
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// One of the player's seats, or none to watch as a spectator.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
        /// The first frame has all events after this seq. -1 includes the opening's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        since: Option<i64>,
    },
    /// Ends a watch.
    Unwatch {
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// As in the watch.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
    },
    /// Answers an ask. Sending it again is safe.
    Act {
        /// If given, it comes back in the `ack` or `error`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// One of the sender's seats.
        seat: u8,
        /// The id of the ask that this answers.
        ask: u32,
        /// In the game's own shape.
        command: Json,
    },
    /// Resigns a seat. Sending it again is safe.
    Resign {
        /// If given, it comes back in the `ack` or `error`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// One of the sender's seats.
        seat: u8,
    },
    /// Takes a seat back from its stand-in.
    Return {
        /// If given, it comes back in the `ack` or `error`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// One of the sender's seats.
        seat: u8,
    },
    /// Leaves standing orders for a seat. Sending it again is safe.
    Orders {
        /// If given, it comes back in the `ack` or `error`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
        /// One of the sender's seats.
        seat: u8,
        /// In the game's own shape. They replace all that the seat has, and null cancels them.
        orders: Json,
    },
    /// Follows a match's chat and who is there, also after its end.
    Enter {
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
    },
    /// Ends an `enter`.
    Exit {
        /// The match's id.
        #[serde(rename = "match")]
        match_id: Uuid,
    },
    /// Says that the player has a match before their eyes, so that they get no alerts for it. Send
    /// it again every 15 seconds for as long as that holds.
    Looking {
        /// The match's id, or null once they look away.
        #[serde(rename = "match")]
        match_id: Option<Uuid>,
    },
    /// Has a board made from a seed. It takes the place of this socket's unfinished one.
    Generate {
        /// If given, it comes back in `generating`, `generated` or `error`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The game's id.
        game: String,
        /// With the size, it decides the board.
        seed: u32,
        /// Medium, if it is left out.
        #[serde(default)]
        size: BoardSize,
    },
    /// Cancels this socket's unfinished board, if it has one.
    StopGenerating,
    /// Asks for a `pong`.
    Ping,
}

/// A message from the server.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ToClient {
    /// The answer to `hello`.
    Welcome {
        /// The protocol's version.
        protocol: u32,
        /// The player behind the token, if there was one.
        player: Option<Uuid>,
        /// Every unfinished seat of that player.
        seats: Vec<HeldSeat>,
    },
    /// A watched match has changed, or a watch has begun.
    Frame(Box<Frame>),
    /// A message with an `id` has been accepted, and is durable.
    Ack {
        /// The message's `id`.
        id: Value,
        /// The entry that it made, or else the match's latest.
        seq: u32,
    },
    /// A message was refused. The socket stays open.
    Error {
        /// The message's `id`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// The message's `match`.
        #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
        match_id: Option<Uuid>,
        /// The message's `seat`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<u8>,
        /// What went wrong.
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
    /// A board has been begun, or has come further.
    Generating {
        /// The `id` of the `generate`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// How much of the work is done: 0 to 99.
        percent: u8,
    },
    /// A board is ready for new matches, on any node.
    Generated {
        /// The `id` of the `generate`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<Value>,
        /// Its id and names.
        board: BoardInfo,
    },
    /// The answer to `ping`.
    Pong,
}

/// One of a player's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HeldSeat {
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// The seat's number.
    pub seat: u8,
}

/// A request to an outside bot to take a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Invitation {
    /// The match's id.
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// The seat that is kept for it.
    pub seat: u8,
    /// The game's id.
    pub game: String,
    /// The name of the match's creator.
    pub by: String,
}
