//! What can go wrong, by whose mistake it is.

use rondel_engine::{Fault, RecordError, Rejected};

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) enum Error {
    /// An argument, a file or a record that cannot be used.
    Invalid(String),
    /// An action or a command that the seat may not take. The match is as it was.
    Illegal(String),
    /// A mistake in the game's own code.
    Rules(String),
}

impl Error {
    /// Says where it happened.
    pub(crate) fn within(self, place: &str) -> Self {
        match self {
            Self::Invalid(cause) => Self::Invalid(format!("{place}: {cause}")),
            Self::Illegal(cause) => Self::Illegal(format!("{place}: {cause}")),
            Self::Rules(cause) => Self::Rules(format!("{place}: {cause}")),
        }
    }
}

pub(crate) fn invalid(cause: impl ToString) -> Error {
    Error::Invalid(cause.to_string())
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Rules(fault.to_string())
    }
}

impl From<Rejected> for Error {
    fn from(rejected: Rejected) -> Self {
        match rejected {
            Rejected::Failed(fault) => fault.into(),
            refused => Self::Illegal(refused.to_string()),
        }
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        invalid(error)
    }
}
