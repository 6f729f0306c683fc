use std::path::PathBuf;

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

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}:// databases are not supported; give the path of a SQLite file")]
    Unsupported(String),
    #[error("{} is in use by another Rondel process, and a SQLite file serves only one", .0.display())]
    InUse(PathBuf),
    #[error("{} was last used by a newer Rondel; upgrade this one", .0.display())]
    Newer(PathBuf),
    #[error("cannot open the database {}: {cause}", .path.display())]
    Failed { path: PathBuf, cause: String },
}
