use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// An address that lets its holder send messages, so `Debug` does not show it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct SecretUrl(pub String);

impl fmt::Debug for SecretUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretUrl(..)")
    }
}

/// The reply to `GET /alerts`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AlertsInfo {
    /// The server's VAPID public key, in base64url. It is null if the host has turned alerts off.
    pub push_key: Option<String>,
}

/// The language in which alerts are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AlertLanguage {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

/// The body of `POST /players/me/push`: a browser's push subscription. It ends with the token.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPush {
    /// Where the browser's push service takes its messages.
    pub endpoint: SecretUrl,
    /// The browser's public key, in base64url.
    pub p256dh: String,
    /// The browser's authentication secret, in base64url.
    pub auth: String,
    /// English, if it is left out.
    #[serde(default)]
    pub language: AlertLanguage,
    /// The address of the front page, for a server that has no `public_url`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page_url: Option<String>,
}

/// The body of `POST /players/me/webhooks`. With neither `match` nor `tournament`, the webhook gets
/// the player's own alerts. It replaces any that the player has for the same thing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// A public HTTPS address. No reply ever repeats it.
    pub url: SecretUrl,
    /// A match in which the player has a seat, or which they host.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Uuid>,
    /// A tournament that the player organises.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Uuid>,
    /// English, if it is left out.
    #[serde(default)]
    pub language: AlertLanguage,
    /// The address of the front page, for the links of a server that has no `public_url`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page_url: Option<String>,
}

/// A webhook, as its owner sees it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Webhook {
    /// Names it in requests.
    pub id: Uuid,
    /// The host in its address, such as `discord.com`.
    pub host: String,
    /// The match that it follows.
    #[serde(rename = "match")]
    pub match_id: Option<Uuid>,
    /// The tournament that it follows.
    pub tournament: Option<Uuid>,
    /// The latest attempt to send it something.
    pub last: Option<Delivery>,
}

/// The reply to `GET /players/me/webhooks`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Webhooks {
    /// Oldest first.
    pub webhooks: Vec<Webhook>,
}

/// An attempt to send a message.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Delivery {
    /// In milliseconds since 1970.
    pub at: i64,
    /// Whether the receiver took it.
    pub ok: bool,
    /// The receiver's HTTP status. It is null if no public address answered in time.
    pub status: Option<u16>,
}
