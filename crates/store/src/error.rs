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
        Self::Unavailable(error.to_string())
    }
}

/// Each names the database by its path, or by an address that has no password in it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}:// databases are not supported; give a SQLite file's path or a postgres:// URL")]
    Unsupported(String),
    #[error("{0} is in use by another Rondel process, and a SQLite file serves only one")]
    InUse(String),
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
            error => Self::failed(name, error),
        }
    }
}
