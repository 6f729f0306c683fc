use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// It is malformed, or names an unknown game, bot, option or field.
    BadRequest,
    /// The token is missing or unknown, or a sign-in has the wrong name or password.
    Unauthorized,
    /// The seat is another's, or the join code is wrong.
    NotYourSeat,
    /// The sender may not do this: it needs an account or the right password, or they are banned.
    Forbidden,
    /// There is no such match, player, game or route.
    NotFound,
    /// That seat has no open ask with that id, or the match has moved on.
    StaleAsk,
    /// No seat is open to the player.
    MatchFull,
    /// The match has ended or failed.
    MatchOver,
    /// This is possible only after the end.
    MatchNotOver,
    /// An account has that name, or one too like it.
    NameTaken,
    /// The saved board has been given another text since the edit began.
    BoardChanged,
    /// A body or a message is over the limit.
    TooLarge,
    /// The rules refuse it, or it is not possible at this stage.
    IllegalCommand,
    /// A rate or a quota is used up. `params.retry_after` is the wait in seconds.
    RateLimited,
    /// The store did not confirm, or the server lacks the match's rules. Try again.
    Unavailable,
    /// A game's rules broke outside a live match.
    Internal,
}

impl Code {
    /// The status with which HTTP sends it.
    pub fn http_status(self) -> u16 {
        match self {
            Self::BadRequest => 400,
            Self::Unauthorized => 401,
            Self::NotYourSeat | Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::StaleAsk | Self::MatchFull | Self::MatchOver | Self::MatchNotOver => 409,
            Self::NameTaken | Self::BoardChanged => 409,
            Self::TooLarge => 413,
            Self::IllegalCommand => 422,
            Self::RateLimited => 429,
            Self::Internal => 500,
            Self::Unavailable => 503,
        }
    }

    /// A refusal of this kind.
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into(), key: None, params: Map::new() }
    }
}

/// Why a request came to nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ApiError")]
pub struct Error {
    /// The kind of cause.
    pub code: Code,
    /// The cause, in English.
    pub message: String,
    /// A stable name for the cause, finer than `code`, for translations.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The values that `message` mentions.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub params: Map<String, Value>,
}

impl Error {
    /// Sets `key`.
    #[must_use]
    pub fn keyed(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Adds one of `params`.
    #[must_use]
    pub fn with(mut self, param: impl Into<String>, value: impl Into<Value>) -> Self {
        self.params.insert(param.into(), value.into());
        self
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The body of every failure under `/api`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ErrorBody {
    /// What went wrong.
    pub error: Error,
}
