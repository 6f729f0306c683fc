//! The refusals that more than one place gives. The referee has those about a match's conduct.

use rondel_protocol::{Code, Error};
pub(crate) use rondel_referee::errors::{Result, check_range, no_token, rules_broke};
use rondel_store::StoreError;

const BUSY: &str = "busy";
const RULES_MISSING: &str = "rules_missing";

/// The cause may name paths and addresses, so it goes only to the log, where the store has put it.
pub(crate) fn store_failed(error: StoreError) -> Error {
    tracing::debug!(%error, "a call to the store failed");
    if matches!(error, StoreError::Busy) { busy() } else { unconfirmed() }
}

pub(crate) fn unconfirmed() -> Error {
    Code::Unavailable.because("the store did not confirm this; sending it again is safe")
}

pub(crate) fn busy() -> Error {
    Code::Unavailable.because("the server is too busy; sending this again is safe").keyed(BUSY)
}

pub(crate) fn is_busy(error: &Error) -> bool {
    error.key.as_deref() == Some(BUSY)
}

pub(crate) fn shutting_down() -> Error {
    Code::Unavailable.because("the server is shutting down; sending this again is safe")
}

pub(crate) fn rules_missing(game: &str, version: u32) -> Error {
    let message = format!("this server lacks version {version} of {game}, which the match needs");
    Code::Unavailable.because(message).keyed(RULES_MISSING)
}

pub(crate) fn are_rules_missing(error: &Error) -> bool {
    error.key.as_deref() == Some(RULES_MISSING)
}

pub(crate) fn no_match() -> Error {
    Code::NotFound.because("there is no match with that id")
}
