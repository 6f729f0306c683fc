//! A match as plain data. The referee changes it, and the store keeps it.
//!
//! Internal. It knows no rules, no wire and no database.

use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

/// Milliseconds since 1970.
pub type Millis = i64;
/// A SHA-256.
pub type Digest = [u8; 32];

/// An enum that the database holds by name.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($variant:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type {
            $($variant),+
        }

        impl $type {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

mod tournament;

pub use tournament::{
    EntrantStatus, TableKey, TournamentFormat, TournamentMatch, TournamentStatus,
};

named!(Status {
    Waiting = "waiting",
    Playing = "playing",
    Finished = "finished",
    Abandoned = "abandoned",
    Failed = "failed"
});

named!(EntryKind { Answer = "answer", Timer = "timer", Leave = "leave", Takeback = "takeback" });

named!(
    /// A seat's yes to a takeback.
    Consent { Asks = "asks", Agrees = "agrees" }
);

named!(
    /// Who made an entry. Only its own seat is told `Order` from `Player`.
    Author { Player = "player", Bot = "bot", StandIn = "stand_in", Clock = "clock", Order = "order" }
);

impl Status {
    pub fn is_unfinished(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }

    /// A match that has failed has not ended, since another build may play it on.
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Finished | Self::Abandoned)
    }
}

/// Bulletins carry it, so a field that is added after a release needs a default.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    /// It registered as a program.
    pub bot: bool,
    /// Who answers for it: an account's own id, a bot account's owner, or nothing for a guest.
    pub account: Option<Uuid>,
}

/// A match's terms, which are fixed once it has started. It holds the seed, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct Header {
    pub id: Uuid,
    pub game: String,
    pub version: u32,
    pub source: Option<Digest>,
    /// JSON: what lists say of the board.
    pub board: Option<String>,
    /// JSON.
    pub options: String,
    /// JSON. It may hold a long prologue, so a list of matches reads only its first 64 characters.
    pub practice: Option<String>,
    pub seed: [u8; 32],
    /// `None` is untimed.
    pub ask_seconds: Option<u32>,
    pub bank_seconds: u32,
    pub bot_pace_ms: u32,
    pub listed: bool,
    pub rated: bool,
    pub join_code: Option<Digest>,
    pub creator: Uuid,
    pub created_at: Millis,
    /// The hashes of the idempotency key and of the request that came with it.
    pub request: Option<(Digest, Digest)>,
    /// The match that this one follows. Only one can, unless it is abandoned before its start.
    pub rematch_of: Option<Uuid>,
    pub tournament: Option<Box<TournamentMatch>>,
}

impl Header {
    /// Whether its result counts for something, so that it has forfeits in place of stand-ins, and
    /// no takebacks.
    pub fn is_competitive(&self) -> bool {
        self.rated || self.tournament.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Counts every change to the match.
    pub revision: i64,
    pub status: Status,
    pub seq: u32,
    pub started_at: Option<Millis>,
    /// When a clock, bot or timer next needs the match, or somewhat earlier.
    pub due_at: Option<Millis>,
    pub ranks: Option<Vec<u8>>,
    pub failure: Option<Failure>,
    /// The fingerprint of the opening position, which changes with the number of seats.
    pub opening: u64,
    /// A bit for each seat that the match waits for.
    pub waiting: u32,
    pub paused_at: Option<Millis>,
    /// When the last pause or outage ended.
    pub resumed_at: Option<Millis>,
    /// What each seat's open ask, and then the rules' timer, had used by then.
    pub used_ms: Vec<Millis>,
    /// What each seat has in its bank. It is empty as long as the journal alone tells that.
    pub bank_ms: Vec<Millis>,
    /// Who manages the match, and then who would, in order. If it is empty, the creator does.
    pub host_queue: Vec<Uuid>,
    /// The guests who may not join again.
    pub removed: Vec<Uuid>,
    /// The node that runs its bots and clocks. Others step in when those are overdue.
    pub node: i64,
}

impl Progress {
    /// That of a match that has not started.
    pub fn new(opening: u64) -> Self {
        Self {
            revision: 0,
            status: Status::Waiting,
            seq: 0,
            started_at: None,
            due_at: None,
            ranks: None,
            failure: None,
            opening,
            waiting: 0,
            paused_at: None,
            resumed_at: None,
            used_ms: Vec::new(),
            bank_ms: Vec::new(),
            host_queue: Vec::new(),
            removed: Vec::new(),
            node: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub entry: u32,
    /// The build that could not play it. Any other may try again.
    pub build: String,
    /// JSON: the input that broke the rules, unless the journal has it or none did.
    pub input: Option<String>,
}

impl Failure {
    /// In place of a build: the match has been moved onto mended rules, so all are to try again.
    pub const MENDED: &str = "mended";

    /// As the database holds it beside the entry: the build, and on a second line any input.
    pub fn to_text(&self) -> String {
        let Self { build, input, .. } = self;
        input.as_ref().map_or_else(|| build.clone(), |input| format!("{build}\n{input}"))
    }

    pub fn from_text(entry: u32, text: &str) -> Self {
        let (build, input) = text.split_once('\n').unzip();
        Self { entry, build: build.unwrap_or(text).to_owned(), input: input.map(str::to_owned) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatRow {
    pub player: Option<Player>,
    pub bot: Option<String>,
    /// The name of somebody else at the player's screen.
    pub label: Option<String>,
    /// The only player who may take this open seat.
    pub kept_for: Option<Player>,
    pub wants_pause: bool,
    pub takeback: Option<Consent>,
    /// How many asks in a row the clock has answered, or [`Self::FORFEITED`].
    pub misses: u8,
    pub out: bool,
}

impl SeatRow {
    /// In place of `misses`: the server has resigned this seat of a tournament's match for absence.
    pub const FORFEITED: u8 = u8::MAX;

    pub fn has_forfeited(&self) -> bool {
        self.misses == Self::FORFEITED
    }
}

/// The seats' standing orders, as JSON. Each is its seat's secret, so `Debug` shows none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Orders(pub BTreeMap<u8, String>);

impl std::fmt::Debug for Orders {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Orders").finish_non_exhaustive()
    }
}

/// In whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub seat: u8,
    pub before: i32,
    pub after: i32,
}

#[derive(Clone, PartialEq, Eq)]
pub struct StoredMatch {
    /// The database's own key, in order of creation.
    pub number: i64,
    pub header: Arc<Header>,
    pub progress: Progress,
    pub seats: Vec<SeatRow>,
    pub orders: Orders,
    /// The match that follows this one.
    pub rematch: Option<Uuid>,
    /// As they were when it was read. The store works them out, with the last entry.
    pub rating_changes: Vec<RatingChange>,
    /// Those of its players and invitees, and before the start its creator, who cannot come to it:
    /// they are deleted or banned, or are guests with no token. As they were when it was read.
    pub gone: Vec<Uuid>,
}

impl StoredMatch {
    /// The player who may change its seats, start it and cancel it.
    pub fn host(&self) -> Uuid {
        self.progress.host_queue.first().copied().unwrap_or(self.header.creator)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub seq: u32,
    pub kind: EntryKind,
    pub seat: Option<u8>,
    /// The id of the ask that it answered.
    pub ask: Option<u32>,
    /// Canonical JSON, never a client's own bytes.
    pub command: Option<String>,
    pub author: Author,
    pub at: Millis,
    /// The time that it took off the seat's clock.
    pub clock_ms: i64,
    /// Of the position that it led to.
    pub fingerprint: u64,
}

/// Another game, board, options or clock for a match that has not started, or mended rules for one
/// that has.
#[derive(Clone)]
pub struct NewTerms {
    /// Only those parts of it are written.
    pub header: Arc<Header>,
    /// The text whose hash the header has.
    pub source: Option<String>,
}

impl std::fmt::Debug for NewTerms {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("NewTerms").field("game", &self.header.game).finish_non_exhaustive()
    }
}

/// One revision of a match, written whole or not at all.
#[derive(Clone, Debug)]
pub struct Change {
    pub number: i64,
    pub id: Uuid,
    pub is_rated: bool,
    /// The tournament in which the match is played.
    pub tournament: Option<Uuid>,
    /// Its revision is one more than the stored one.
    pub progress: Progress,
    /// Whether `progress.due_at` may differ from the stored one.
    pub moves_due: bool,
    /// All seats, if any of them or the status has changed.
    pub seats: Option<Vec<SeatRow>>,
    pub terms: Option<Box<NewTerms>>,
    /// Those of all seats, if any have changed.
    pub orders: Option<Orders>,
    pub entry: Option<Entry>,
    /// The change is made only if this is still the match's node.
    pub if_node: Option<i64>,
    pub bulletin: Option<String>,
}
