use sqlx::migrate::MigrateError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("another write came first")]
    Conflict,
    /// A write may or may not have happened.
    #[error("{0}")]
    Unavailable(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Unavailable(explain(&error))
    }
}

/// The cause in an operator's words, where the driver's own would hide it.
pub(crate) fn explain(error: &sqlx::Error) -> String {
    use sqlx::Error::{Database, Io, PoolTimedOut};
    let gist = match error {
        PoolTimedOut => {
            return "the database is down, cut off or too busy".into();
        }
        Io(cause) => return format!("the database is down or cut off ({cause})"),
        // SQLite's extended result codes, and PostgreSQL's SQLSTATE.
        Database(cause) => match cause.code().as_deref() {
            Some("13" | "53100") => "the disk is full",
            Some("778" | "1034" | "4874") => "the disk refused a write, and may be full",
            Some("25006") => "the database is read-only, as a standby is",
            Some("5") => "another process is holding the database",
            _ => return cause.message().to_owned(),
        },
        _ => return error.to_string(),
    };
    format!("{gist} ({})", error.as_database_error().map_or("", |cause| cause.message()))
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
