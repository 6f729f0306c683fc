//! Sizes and counts, which always hold. `docs/limits.md` states those that a client can meet.

mod address;
mod allowances;
mod limiter;
#[cfg(test)]
mod manual;
mod slots;

use std::ops::RangeInclusive;
use std::time::Duration;

pub(crate) use address::Address;
pub use address::Proxies;
pub(crate) use allowances::Activity;
pub use allowances::{Allowances, Rate};
pub(crate) use limiter::{Limiter, SocketSlot, Who, over_quota};
pub(crate) use slots::Slot;
use slots::Slots;

pub(crate) const JOIN_CODE_CHARS: RangeInclusive<usize> = 1..=64;
pub(crate) const IDEMPOTENCY_KEY_BYTES: RangeInclusive<usize> = 1..=255;
/// The `id` of a socket message, as JSON.
pub(crate) const REQUEST_ID_BYTES: usize = 256;
pub(crate) const BOT_PACE_MS: RangeInclusive<u32> = 0..=60_000;

/// The games to which one socket of a bot takes invitations.
pub(crate) const BOT_GAMES: RangeInclusive<usize> = 0..=64;
pub(crate) const BOTS_LISTED: usize = 100;

pub(crate) const PASSWORD_CHARS: RangeInclusive<usize> = 8..=200;
/// The tokens of one account. A further sign-in ends the oldest.
pub(crate) const SESSIONS: u32 = 50;
pub(crate) const OWNED_BOTS: u32 = 10;
pub(crate) const LEADERS: u32 = 100;
pub(crate) const TICKET_CHARS: RangeInclusive<usize> = 1..=64;
/// The tickets with which one player waits for quick matches at once.
pub(crate) const TICKETS: u32 = 8;
/// How long a ticket is remembered after its last poll.
pub(crate) const TICKET_MEMORY: Duration = Duration::from_secs(60 * 60);

/// The invitations by name that one person may be sent in `INVITATION_WINDOW` and not accept.
pub(crate) const INVITATIONS_FROM_ONE: u32 = 5;
pub(crate) const INVITATIONS_FROM_STRANGERS: u32 = 20;
pub(crate) const INVITATION_WINDOW: Duration = Duration::from_secs(24 * 60 * 60);
/// The people played with are looked for in so many of a player's newest matches.
pub(crate) const PLAYED_WITH_MATCHES: u32 = 1000;
pub(crate) const PLAYED_WITH_LISTED: u32 = 100;

/// The address of a webhook or a push subscription.
pub(crate) const URL_BYTES: usize = 2000;
pub(crate) const PAGE_URL_BYTES: usize = 200;
pub(crate) const WEBHOOKS: u32 = 100;
pub(crate) const ALERT_ATTEMPTS: u32 = 6;
/// For an outgoing request, from the lookup to the reply's headers.
pub(crate) const OUTGOING_TIME: Duration = Duration::from_secs(10);
pub(crate) const OUTGOING_HEAD_BYTES: usize = 16 << 10;
pub(crate) const OUTGOING_AT_ONCE: u32 = 256;
/// So many at once, and then one in each such time.
pub(crate) const OUTGOING_TO_ADDRESS: (u32, Duration) = (10, Duration::from_secs(2));
pub(crate) const OUTGOING_BY_PLAYER: (u32, Duration) = (60, Duration::from_secs(1));
pub(crate) const ALERTS_OF_A_REQUEST: (u32, Duration) = (3, Duration::from_secs(60 * 60));

pub(crate) const CHAT_CHARS: RangeInclusive<usize> = 1..=500;
/// For the players of a match, and again for its spectators.
pub(crate) const CHAT_LINES: u32 = 1000;

/// How many of the latest boards from seeds are kept although no match has pinned them.
pub(crate) const SPARE_BOARDS: u32 = 2000;

/// The mistakes that a verdict on a board lists, and likewise its warnings.
pub(crate) const BOARD_REMARKS: usize = 500;
pub(crate) const BOARD_REMARK_CHARS: usize = 400;
pub(crate) const OWN_BOARDS_LISTED: u32 = 1000;
pub(crate) const TRIAL_GAMES: RangeInclusive<u32> = 1..=1000;

pub(crate) const TOURNAMENT_NAME_CHARS: RangeInclusive<usize> = 1..=80;
/// Of a Swiss or a knockout, with those who are invited.
pub(crate) const ENTRANTS: u32 = 1024;
/// A round robin's tables grow with the square of its entrants.
pub(crate) const ROUND_ROBIN_ENTRANTS: u32 = 64;
pub(crate) const TOURNAMENT_BOTS: u32 = 16;
pub(crate) const SWISS_ROUNDS: RangeInclusive<u32> = 1..=30;
pub(crate) const GAMES_A_TABLE: RangeInclusive<u32> = 1..=8;
pub(crate) const SHOW_UP_SECONDS: RangeInclusive<u32> = 1..=30 * 86_400;
pub(crate) const BREAK_SECONDS: RangeInclusive<u32> = 0..=30 * 86_400;
pub(crate) const ROSTER_CELLS: usize = 8192;
pub(crate) const TOURNAMENTS_A_PAGE: u32 = 50;
/// How long a reader of a tournament is kept waiting for a change.
pub(crate) const WAIT_FOR_A_REVISION: Duration = Duration::from_secs(20);

pub(crate) const MATCHES_A_PAGE: u32 = 50;
pub(crate) const FRAMES_A_PAGE: u32 = 200;

/// The jobs that one payer has under way in one pool. Further ones wait for a place.
pub(crate) const JOBS_OF_A_PAYER: usize = 4;
/// The same for all visitors together.
pub(crate) const JOBS_OF_VISITORS: usize = 64;
/// How long a visitor waits for a place before they are answered `busy`.
pub(crate) const WAIT_FOR_A_JOB: Duration = Duration::from_secs(5);

/// Requests waiting for one match. A command counts once more for each `INBOX_BYTES_A_REQUEST`.
pub(crate) const INBOX: usize = 8192;
pub(crate) const INBOX_BYTES_A_REQUEST: usize = 256;
/// A room with more members than this hears who is there once in `CROWDED_ROOM_PACE` at most.
pub(crate) const CROWDED_ROOM: usize = 16;
pub(crate) const CROWDED_ROOM_PACE: Duration = Duration::from_secs(1);
/// Unanswered messages from one socket. It is not read further until some are answered.
pub(crate) const SOCKET_IN_FLIGHT: u32 = 256;
/// Watches and rooms together.
pub(crate) const SOCKET_WATCHES: usize = 1024;
/// A socket with more than this waiting to be written is closed.
pub(crate) const OUTBOX_MESSAGES: usize = 4096;
pub(crate) const OUTBOX_BYTES: usize = 32 << 20;

/// How long a request's body may take to arrive.
pub(crate) const BODY: Duration = Duration::from_secs(10);
/// How long a request waits for its match before it is answered `unavailable`.
pub(crate) const REPLY: Duration = Duration::from_secs(8);
/// How long a new connection has to begin its request, if a shutdown overtakes it.
pub(crate) const FIRST_REQUEST: Duration = Duration::from_secs(1);
/// The connections that may wait to be accepted. A shutdown still takes them.
pub(crate) const BACKLOG: usize = 4096;
/// How long a shutdown waits for requests and sockets.
pub(crate) const DRAIN: Duration = Duration::from_secs(10);
