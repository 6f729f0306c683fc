//! The refusals that more than one place gives.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rondel_engine::{Fault, Refusal};
use rondel_protocol::{Code, Error};
use rondel_store::StoreError;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The cause may name paths and addresses, so it goes only to the log, where the store has put it.
pub(crate) fn store_failed(error: StoreError) -> Error {
    tracing::debug!(%error, "the store is unavailable");
    unconfirmed()
}

pub(crate) fn unconfirmed() -> Error {
    Code::Unavailable.because("the store did not confirm this; sending it again is safe")
}

pub(crate) fn no_match() -> Error {
    Code::NotFound.because("there is no match with that id")
}

pub(crate) fn no_token() -> Error {
    Code::Unauthorized.because("this needs a player's token")
}

pub(crate) fn match_failed(entry: u32) -> Error {
    let message = format!("the match failed at entry {entry}, through a fault in its rules");
    Code::MatchOver.because(message).keyed("match_failed").with("entry", entry)
}

pub(crate) fn not_seated() -> Error {
    Code::NotYourSeat.because("you have no seat to play in this match").keyed("not_seated")
}

pub(crate) fn not_started() -> Error {
    Code::IllegalCommand.because("the match has not started").keyed("not_started")
}

/// The cause goes to the log, since it may quote secrets.
pub(crate) fn rules_broke(game: &str, fault: &Fault) -> Error {
    let (entry, (cause, traceback)) = (fault.entry, for_the_log(&fault.cause));
    tracing::error!(game, entry, cause, traceback, "a game's rules broke");
    let place = if entry == 0 { "in the set-up".into() } else { format!("at entry {entry}") };
    Code::Internal.because(format!("the rules of {game} broke {place}; the server's log says why"))
}

/// A cause, and the traceback that a script's has: the calls on one line, the innermost first.
pub(crate) fn for_the_log(cause: &str) -> (&str, Option<String>) {
    let Some((cause, calls)) = cause.rsplit_once("\nstack traceback:\n") else {
        return (cause, None);
    };
    (cause, Some(Vec::from_iter(calls.lines().map(str::trim)).join(" < ")))
}

pub(crate) fn refused(code: Code, refusal: &Refusal) -> Error {
    let error = code.because(refusal.to_string()).keyed(refusal.key());
    Error { params: refusal.params().clone(), ..error }
}

pub(crate) fn check_range<T: PartialOrd + Display>(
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
