//! Sizes and counts, which always hold. `docs/limits.md` states those that a client can meet.

mod address;
mod allowances;
mod limiter;
#[cfg(test)]
mod manual;
mod tally;

use std::ops::RangeInclusive;
use std::time::Duration;

pub(crate) use address::Address;
pub use address::Proxies;
pub(crate) use allowances::Activity;
pub use allowances::{Allowances, Rate};
pub(crate) use limiter::{Limiter, SocketSlot, Who, over_quota};
use tally::{Slot, Tally};

const THIRTY_DAYS: u32 = 30 * 24 * 60 * 60;

pub(crate) const NAME_CHARS: RangeInclusive<usize> = 1..=40;
pub(crate) const JOIN_CODE_CHARS: RangeInclusive<usize> = 1..=64;
pub(crate) const IDEMPOTENCY_KEY_BYTES: RangeInclusive<usize> = 1..=255;
/// The `id` of a socket message, as JSON.
pub(crate) const REQUEST_ID_BYTES: usize = 256;
pub(crate) const ASK_SECONDS: RangeInclusive<u32> = 1..=THIRTY_DAYS;
pub(crate) const BANK_SECONDS: RangeInclusive<u32> = 0..=THIRTY_DAYS;
pub(crate) const BOT_PACE_MS: RangeInclusive<u32> = 0..=60_000;

/// The games to which one socket of a bot takes invitations.
pub(crate) const BOT_GAMES: RangeInclusive<usize> = 0..=64;
pub(crate) const BOTS_LISTED: usize = 100;
/// How many removed guests a match remembers.
pub(crate) const REMOVED_GUESTS: usize = 64;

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

pub(crate) const CHAT_CHARS: RangeInclusive<usize> = 1..=500;
/// For the players of a match, and again for its spectators.
pub(crate) const CHAT_LINES: u32 = 1000;

/// A match whose journal reaches this is abandoned, so that no replay takes longer.
pub(crate) const ENTRIES: u32 = 100_000;
/// In a rated match, this many timeouts in a row resign a seat even within one turn.
pub(crate) const TIMEOUTS_IN_A_TURN: u8 = 10;

/// How many of the latest boards from seeds are kept although no match has pinned them.
pub(crate) const SPARE_BOARDS: u32 = 2000;

pub(crate) const MATCHES_A_PAGE: u32 = 50;
pub(crate) const FRAMES_A_PAGE: u32 = 200;

/// Requests waiting for one match. Further senders wait their turn.
pub(crate) const INBOX: usize = 64;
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
