//! The refusals that more than one place gives.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rondel_engine::{Fault, Refusal, pacing};
use rondel_model::StoredMatch;
use rondel_protocol::{Code, Error};

use crate::limits::ENTRIES;
use crate::roster::is_too_long;

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub fn no_token() -> Error {
    Code::Unauthorized.because("this needs a player's token")
}

pub fn match_failed(entry: u32) -> Error {
    let message = format!("the match failed at entry {entry}, through a fault in its rules");
    Code::MatchOver.because(message).keyed("match_failed").with("entry", entry)
}

pub fn not_seated() -> Error {
    Code::NotYourSeat.because("you have no seat to play in this match").keyed("not_seated")
}

pub fn not_started() -> Error {
    Code::IllegalCommand.because("the match has not started").keyed("not_started")
}

pub fn removed() -> Error {
    Code::NotYourSeat.because("the match's host has removed you").keyed("removed")
}

pub fn bot_away() -> Error {
    Code::IllegalCommand.because("that bot is not connected for this game").keyed("bot_away")
}

pub fn at_a_tournament(cause: &str) -> Error {
    Code::IllegalCommand.because(format!("a tournament's match {cause}")).keyed("tournament_table")
}

pub(crate) fn paused() -> Error {
    Code::IllegalCommand.because("the match is paused").keyed("paused")
}

pub(crate) fn check_not_over(stored: &StoredMatch) -> Result<()> {
    match (&stored.progress.failure, stored.progress.status) {
        (Some(failure), _) => Err(match_failed(failure.entry)),
        (None, status) if status.is_unfinished() => Ok(()),
        (None, _) if is_too_long(stored) => {
            let message =
                format!("the match was abandoned when it reached the limit of {ENTRIES} entries");
            Err(Code::MatchOver.because(message).keyed("too_long").with("max", ENTRIES))
        }
        (None, status) => Err(Code::MatchOver.because(format!("the match is {}", status.name()))),
    }
}

/// The cause goes to the log, since it may quote secrets.
pub fn rules_broke(game: &str, fault: &Fault) -> Error {
    let (entry, (cause, traceback)) = (fault.entry, for_the_log(&fault.cause));
    if !pacing::is_cancelled() {
        tracing::error!(game, entry, cause, traceback, "a game's rules broke");
    }
    let place = if entry == 0 { "in the set-up".into() } else { format!("at entry {entry}") };
    Code::Internal.because(format!("the rules of {game} broke {place}; the server's log says why"))
}

/// A cause, and the traceback that one from Lua has: the calls on one line, the innermost first.
pub fn for_the_log(cause: &str) -> (&str, Option<String>) {
    let Some((cause, calls)) = cause.rsplit_once("\nstack traceback:\n") else {
        return (cause, None);
    };
    (cause, Some(Vec::from_iter(calls.lines().map(str::trim)).join(" < ")))
}

pub fn refused(code: Code, refusal: &Refusal) -> Error {
    let error = code.because(refusal.to_string()).keyed(refusal.key());
    Error { params: refusal.params().clone(), ..error }
}

pub fn check_range<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(Code::BadRequest.because(format!("{what} must be {min} to {max}, not {value}")))
}
