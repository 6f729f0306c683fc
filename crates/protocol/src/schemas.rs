use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The reply to `GET /schemas/socket`. Each field is a whole JSON Schema (2020-12).
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SocketSchemas {
    /// Any message that a client may send.
    pub from_client: Value,
    /// Any message that the server sends.
    pub to_client: Value,
}

/// The reply to `GET /games/ID/schemas`. Each field but `version` is a whole JSON Schema (2020-12).
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameSchemas {
    /// The version of the rules that these describe, which is the one that new matches play.
    pub version: u32,
    /// A command, and so an ask's choices, its default and its forms' templates.
    pub command: Value,
    /// A frame's `view`.
    pub view: Value,
    /// One of a frame's `events`.
    pub event: Value,
    /// A new match's `options`.
    pub options: Value,
}
