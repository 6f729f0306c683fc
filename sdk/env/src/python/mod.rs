//! The module `rondel_env._native`.
//!
//! No Python is called while a match is locked, so a thread that holds the GIL and waits for a
//! match never waits for one that needs the GIL.

mod batch;
mod convert;
mod matches;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::error::Error;
use crate::rules::LIBRARY;

pyo3::create_exception!(
    rondel_env,
    IllegalAction,
    PyValueError,
    "The seat may not take that action or send that command. The match is as it was."
);
pyo3::create_exception!(rondel_env, RulesError, PyRuntimeError, "The game's own code is at fault.");

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(cause) => PyValueError::new_err(cause),
            Error::Illegal(cause) => IllegalAction::new_err(cause),
            Error::Rules(cause) => RulesError::new_err(cause),
        }
    }
}

/// The ids of the built-in games.
#[pyfunction]
fn games() -> Vec<String> {
    LIBRARY.offered().iter().map(|game| game.about().id.clone()).collect()
}

/// The ids of a built-in game's boards, with its default first.
#[pyfunction]
fn boards(game: &str) -> PyResult<Vec<String>> {
    LIBRARY.offered_as(game).map_err(PyValueError::new_err)?;
    Ok(LIBRARY.boards(game).into_iter().map(|board| board.id).collect())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{IllegalAction, RulesError, batch::NativeBatch, boards, games, matches::Match};
}
