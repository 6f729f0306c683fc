//! How the store fails. Each driver's errors are put into these words where they arise.

use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
use sqlx::migrate::MigrateError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("another write came first")]
    Conflict,
    /// A read never got its turn, though the database was answering others.
    #[error("too many reads are waiting")]
    Busy,
    /// A unique key would have been there twice.
    #[error("{0}")]
    Duplicate(String),
    /// A row is not as Rondel would have written it.
    #[error("{0}")]
    Damaged(String),
    /// A write may or may not have happened.
    #[error("{0}")]
    Unavailable(String),
}

impl StoreError {
    pub(crate) fn is_duplicate(&self) -> bool {
        matches!(self, Self::Duplicate(_))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match &error {
            sqlx::Error::Database(cause) if cause.is_unique_violation() => {
                Self::Duplicate(explain(&error))
            }
            sqlx::Error::ColumnDecode { .. } => Self::Damaged(explain(&error)),
            _ => Self::Unavailable(explain(&error)),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let code = error.sqlite_error().map(|cause| cause.extended_code);
        let message = match error {
            // Without the statement's text.
            rusqlite::Error::SqlInputError { msg, .. } => msg,
            error => error.to_string(),
        };
        match code {
            Some(SQLITE_CONSTRAINT_PRIMARYKEY | SQLITE_CONSTRAINT_UNIQUE) => {
                Self::Duplicate(message)
            }
            _ => Self::Unavailable(with_gist(&code.unwrap_or(0).to_string(), &message)),
        }
    }
}

/// The cause in an operator's words, where sqlx's own would hide it.
pub(crate) fn explain(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::PoolTimedOut => "the database is down, cut off or too busy".into(),
        sqlx::Error::Io(cause) => format!("the database is down or cut off ({cause})"),
        sqlx::Error::Database(cause) => {
            with_gist(&cause.code().unwrap_or_default(), cause.message())
        }
        _ => error.to_string(),
    }
}

/// `code` is one of SQLite's extended result codes, or PostgreSQL's SQLSTATE.
fn with_gist(code: &str, message: &str) -> String {
    let gist = match code {
        "13" | "53100" => "the disk is full",
        "778" | "1034" | "4874" => "the disk refused a write, and may be full",
        "25006" => "the database is read-only, as a standby is",
        "5" => "another process is holding the database",
        _ => return message.to_owned(),
    };
    format!("{gist} ({message})")
}

/// Each names the database by its path, or by an address that has no password in it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}:// databases are not supported; give a SQLite file's path or a postgres:// URL")]
    Unsupported(String),
    #[error("{0} is in use by another Rondel process, and a SQLite file serves only one")]
    InUse(String),
    #[error(
        "{0} is not Rondel's, since it has another program's tables; give it a database of its own"
    )]
    Foreign(String),
    #[error("{0} was last used by a newer Rondel; upgrade this one")]
    Newer(String),
    #[error("{0} was last used by an older Rondel; `rondel serve` upgrades it")]
    Older(String),
    #[error("cannot open the database {name}: {cause}")]
    Failed { name: String, cause: String },
}

impl OpenError {
    pub(crate) fn failed(name: &str, cause: impl ToString) -> Self {
        Self::Failed { name: name.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn migrating(name: &str, error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer(name.to_owned()),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                Self::failed(name, explain(&error))
            }
            error => Self::failed(name, error),
        }
    }
}
