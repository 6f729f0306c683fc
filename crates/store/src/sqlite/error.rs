//! SQLite's errors as sqlx's, so that the rest of the store knows one kind.

use std::borrow::Cow;
use std::error::Error;

use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
use sqlx::error::{DatabaseError, ErrorKind};

pub(super) fn translate(error: rusqlite::Error) -> sqlx::Error {
    let code = error.sqlite_error().map(|cause| cause.extended_code);
    let message = match error {
        // Without the statement's text.
        rusqlite::Error::SqlInputError { msg, .. } => msg,
        error => error.to_string(),
    };
    Failure { code, message }.into()
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Failure {
    code: Option<i32>,
    message: String,
}

impl DatabaseError for Failure {
    fn message(&self) -> &str {
        &self.message
    }

    fn code(&self) -> Option<Cow<'_, str>> {
        self.code.map(|code| code.to_string().into())
    }

    fn kind(&self) -> ErrorKind {
        match self.code {
            Some(SQLITE_CONSTRAINT_PRIMARYKEY | SQLITE_CONSTRAINT_UNIQUE) => {
                ErrorKind::UniqueViolation
            }
            _ => ErrorKind::Other,
        }
    }

    fn as_error(&self) -> &(dyn Error + Send + Sync + 'static) {
        self
    }

    fn as_error_mut(&mut self) -> &mut (dyn Error + Send + Sync + 'static) {
        self
    }

    fn into_error(self: Box<Self>) -> Box<dyn Error + Send + Sync + 'static> {
        self
    }
}
