use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The reply to `GET /server`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ServerInfo {
    /// The release of Rondel.
    pub version: String,
    /// The address for invitations, if the host gave one. It ends with a slash.
    pub public_url: Option<String>,
    /// The server's address on its local network, if it listens there.
    pub local_url: Option<String>,
    /// Whether new guests and accounts can be made.
    pub sign_up: bool,
}

/// The reply to `GET /games`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameList {
    /// One for each id.
    pub games: Vec<GameInfo>,
}

/// A game: one that new matches can play, or the one that a match pinned.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameInfo {
    /// The name in requests and records.
    pub id: String,
    /// The name for people.
    pub name: String,
    /// A sentence about it, in English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tagline: Option<String>,
    /// The name of its small square picture, for `GET /games/ID/pictures/NAME`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    /// The name of its wide picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<String>,
    /// The SHA-256 of its Lua source or its board's text, in hex, if it has either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_sha256: Option<String>,
    /// The fewest who may play.
    pub min_seats: u8,
    /// The most who may play.
    pub max_seats: u8,
    /// The first is the one that stands in for absent players.
    pub bots: Vec<String>,
    /// Whether it makes boards from a seed, for a socket's `generate`.
    pub generator: bool,
    /// A JSON Schema.
    pub options: Value,
    /// Whether it hides anything from its players, such as cards.
    pub has_secrets: bool,
    /// Whether it has rules text.
    pub has_rules: bool,
    /// That text, in English. `GET /games` leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// By language tag, and then by key. `GET /games` has only those of the name, the tagline and
    /// the options.
    pub translations: BTreeMap<String, BTreeMap<String, String>>,
    /// What pieces may show, by name, each as a `data:` URL. `GET /games` leaves them out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
}

/// The reply to `GET /games/ID/limits`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OptionLimits {
    /// By option, for those that these seats and this board hold below the schema's `maximum`.
    pub maximum: BTreeMap<String, i64>,
}
