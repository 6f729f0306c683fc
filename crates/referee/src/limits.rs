//! The sizes and counts that hold within a match. `docs/limits.md` states them.

use std::ops::RangeInclusive;
use std::time::Duration;

const THIRTY_DAYS: u32 = 30 * 24 * 60 * 60;

pub const NAME_CHARS: RangeInclusive<usize> = 1..=40;
pub const ASK_SECONDS: RangeInclusive<u32> = 1..=THIRTY_DAYS;
pub const BANK_SECONDS: RangeInclusive<u32> = 0..=THIRTY_DAYS;
/// How many removed guests a match remembers.
pub const REMOVED_GUESTS: usize = 64;
/// A match whose journal reaches this is abandoned, so that no replay takes longer.
pub const ENTRIES: u32 = 100_000;
/// In an untimed tournament, an entrant who takes this long over a move forfeits.
pub const UNTIMED_ABSENCE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// In a competitive match, this many timeouts in a row resign a seat even within one turn.
pub const TIMEOUTS_IN_A_TURN: u8 = 10;
/// The most entries that may lead up to a match that plays on, those of earlier such matches included.
pub const PROLOGUE_ENTRIES: u32 = 20_000;
/// The most JSON that they may come to, since it is read whenever the match is.
pub const PROLOGUE_BYTES: usize = 512 * 1024;
/// The most JSON that one seat's standing orders may come to.
pub const ORDERS_BYTES: usize = 4096;
