use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::Clock;

/// The body of `POST /matches`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    /// The game's id.
    pub game: String,
    /// The id of one of the game's boards. If it is left out, the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// Who sits where. The match starts when no seat is open.
    pub seats: Vec<SeatSpec>,
    /// In the game's own shape. Those left out have their defaults.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub options: Value,
    /// Null is untimed. If it is left out, one person among bots is untimed and others are timed.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub clock: Option<Option<Clock>>,
    /// How long a server bot waits before it acts; 600 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_pace_ms: Option<u32>,
    /// Whether `GET /matches` shows it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub listed: bool,
    /// Whether it counts for ratings. That needs a different account in each seat, a clock, a
    /// shipped board and the default options.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// If set, only those who give it may join. Letter case, width and spacing do not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
    /// A set position and set dice. Every viewer is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
}

/// The body of `POST /matches/ID/play-on`. The game, board and options are those of that match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayOn {
    /// The new match starts from the position after this entry; 0 is the opening.
    pub entry: u32,
    /// One for each seat of that match. A seat that is out there is `"open"` or a bot, and nobody
    /// is awaited in it.
    pub seats: Vec<SeatSpec>,
    /// As in a new match.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub clock: Option<Option<Clock>>,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_pace_ms: Option<u32>,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub listed: bool,
    /// As in a new match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
}

/// The reply to `GET /matches/ID/play-on`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayOnSeats {
    /// The seats that have resigned or been eliminated by that entry.
    pub out: Vec<u8>,
}

/// The body of `POST /matches/ID/terms`. What is left out stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TermsChange {
    /// A game's id. Another game has its first board and its default options, unless they are given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The id of one of the game's boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// As in a new match: they replace all the options.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub options: Value,
    /// Null is untimed.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub clock: Option<Option<Clock>>,
}

/// Tells a null from a missing field.
pub(crate) fn present<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Option<Clock>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// `"me"`, `"open"`, `"bot:NAME"`, `"invite:NAME"`, or `"me:NAME"` for somebody else at the same screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum SeatSpec {
    /// The sender's seat.
    Me,
    /// The sender's seat, under the name of somebody beside them.
    Beside(String),
    /// A seat that anyone may join.
    Open,
    /// One of the game's bots on the server.
    Bot(String),
    /// A seat that is kept for the account of that name, until it joins or declines.
    Invite(String),
}

impl TryFrom<String> for SeatSpec {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match (text.as_str(), text.split_once(':')) {
            ("me", _) => Ok(Self::Me),
            ("open", _) => Ok(Self::Open),
            (_, Some(("me", name))) => Ok(Self::Beside(name.to_owned())),
            (_, Some(("bot", name))) => Ok(Self::Bot(name.to_owned())),
            (_, Some(("invite", name))) => Ok(Self::Invite(name.to_owned())),
            _ => Err(format!(
                r#"a seat is "me", "me:NAME", "open", "invite:NAME" or "bot:NAME", not {text:?}"#
            )),
        }
    }
}

impl From<SeatSpec> for String {
    fn from(seat: SeatSpec) -> Self {
        match seat {
            SeatSpec::Me => "me".into(),
            SeatSpec::Beside(name) => format!("me:{name}"),
            SeatSpec::Open => "open".into(),
            SeatSpec::Bot(name) => format!("bot:{name}"),
            SeatSpec::Invite(name) => format!("invite:{name}"),
        }
    }
}

impl JsonSchema for SeatSpec {
    fn schema_name() -> Cow<'static, str> {
        "SeatSpec".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        schemars::json_schema!({"type": "string", "pattern": "^(me|me:.+|open|bot:.+|invite:.+)$"})
    }
}

/// Where a practice match starts.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Practice {
    /// In the game's own shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Value>,
    /// What the first dice show.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u32>,
}

/// What a match's creator can do to its seats before the start. `holder` must be the player who is
/// in that seat, or null for none, so that nobody is removed who sat down unseen. With `count`, the
/// match must have that many seats, so that a change that is sent twice is made once.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum SeatChange {
    /// Adds a seat at the end.
    Add {
        /// Who sits there.
        seat: SeatSpec,
        /// If given, the match must have this many seats.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u8>,
    },
    /// A guest who loses their seat this way cannot join again.
    Set {
        /// The seat to replace.
        seat: u8,
        /// The player in that seat, or null for none.
        holder: Option<Uuid>,
        /// Who sits there instead.
        to: SeatSpec,
        /// If given, the match must have this many seats.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u8>,
    },
    /// Keeps a seat that is open to all for a connected outside bot, and asks it.
    Invite {
        /// The seat to keep.
        seat: u8,
        /// The bot's player id.
        bot: Uuid,
        /// If given, the match must have this many seats.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u8>,
    },
    /// As with `set`, a guest cannot come back. Later seats move up.
    Remove {
        /// The seat to remove.
        seat: u8,
        /// The player in that seat, or null for none.
        holder: Option<Uuid>,
        /// If given, the match must have this many seats.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u8>,
    },
}

impl SeatChange {
    /// Who is to sit in the seat that it adds or sets.
    pub fn spec(&self) -> Option<&SeatSpec> {
        match self {
            Self::Add { seat: spec, .. } | Self::Set { to: spec, .. } => Some(spec),
            Self::Invite { .. } | Self::Remove { .. } => None,
        }
    }

    /// The number of seats that the sender expects the match to have.
    pub fn count(&self) -> Option<u8> {
        let (Self::Add { count, .. }
        | Self::Set { count, .. }
        | Self::Invite { count, .. }
        | Self::Remove { count, .. }) = self;
        *count
    }
}
