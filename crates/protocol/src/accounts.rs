use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Text that `Debug` does not show, so that it cannot reach a log by accident.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// The body of `POST /accounts` and of `POST /sessions`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    /// 1 to 40 characters. Case, spacing and punctuation do not tell two accounts apart.
    pub name: String,
    /// 8 to 200 characters.
    pub password: Password,
}

/// The body of `POST /players/me/password`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordChange {
    /// The present one.
    pub password: Password,
    /// 8 to 200 characters.
    pub new_password: Password,
}

/// The body of `POST /players/me/delete`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deletion {
    /// The account's password. A guest has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<Password>,
}

/// What was asked for is durable, and there is no more to say.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Done {}

/// The body of `POST /players/me/bots`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBot {
    /// Unique among all accounts, as a person's is.
    pub name: String,
}

/// A bot account, as its owner sees it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OwnedBot {
    /// Its player id.
    pub id: Uuid,
    /// Unique among all accounts.
    pub name: String,
    /// When its token was issued, in milliseconds since 1970. Null once that is revoked.
    pub token_issued_at: Option<i64>,
    /// Only in the reply that issues it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

/// The reply to `GET /players/me/bots`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OwnedBots {
    /// Oldest first.
    pub bots: Vec<OwnedBot>,
    /// How many an account may own.
    pub limit: u32,
}
