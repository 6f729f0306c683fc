use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The body that registers or renames a guest.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// 1 to 40 characters. It need not be unique.
    pub name: String,
    /// A program, which people can invite while it is connected. Renaming ignores this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

/// A guest or an account, be it a person or an outside bot.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    /// Public, unlike the token.
    pub id: Uuid,
    /// Unique among accounts. A guest may have any.
    pub name: String,
    /// It registered as a program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// It is an account, and not a guest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// Only in the reply that registers the player or signs them in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

/// The outside bots that are connected and take invitations to a game.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BotList {
    /// Those that have been connected longest come first.
    pub bots: Vec<Player>,
}

/// The reply to `POST /sessions/recall`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Recalled {
    /// With its token. Null if the browser's cookie holds none that works.
    pub player: Option<Player>,
}

/// The reply to `GET /matches/ID/declined`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerList {
    /// In the order of their names.
    pub players: Vec<Player>,
}

/// The reply to `GET /players/me/played-with`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayedWithList {
    /// Those of the newest matches come first.
    pub people: Vec<PlayedWith>,
}

/// A person with an account who has sat in one of the sender's recent matches.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayedWith {
    /// Who it is.
    pub player: Player,
    /// How many of those matches they sat in.
    pub matches: u32,
    /// When the last of them started, in milliseconds since 1970.
    pub last_at: i64,
}
