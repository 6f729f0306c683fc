//! Carrying a SQLite installation over to PostgreSQL.
//!
//! It goes by the databases' own catalogues and names no table, so a new one is carried too.

mod catalogue;
mod copy;

use std::collections::BTreeMap;

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection, query_scalar};

use crate::error::explain;
use crate::{Access, OpenError, Store, is_postgres, migrations, postgres, sqlite};
use catalogue::Column;
use copy::quoted;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("the database to carry over must be a SQLite file, and its new home a postgres:// URL")]
    Direction,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("{name} is not empty: its table {table} has rows")]
    NotEmpty { name: String, table: String },
    #[error("cannot carry over the table {table}: {cause}")]
    Table { table: String, cause: String },
    #[error("{}", explain(.0))]
    Database(#[from] sqlx::Error),
}

/// Copies every row of the file into the empty database at `url`, and makes its tables too, in one
/// transaction. No server can use the file meanwhile. `progress` is told how many rows have been
/// copied, of how many. Returns each table with its number of rows.
pub async fn transfer(
    file: &str,
    url: &str,
    progress: impl FnMut(u64, u64),
) -> Result<Vec<(String, u64)>, TransferError> {
    if is_postgres(file) || !is_postgres(url) {
        return Err(TransferError::Direction);
    }
    let source = Store::open_for(file, Access::Alone).await?;
    let done = from_file(file, url, progress).await;
    source.database.close().await;
    done
}

async fn from_file(
    file: &str,
    url: &str,
    progress: impl FnMut(u64, u64),
) -> Result<Vec<(String, u64)>, TransferError> {
    let mut source = SqliteConnection::connect_with(&sqlite::options(file.as_ref())).await?;
    let (mut target, _, name) = postgres::connect(url).await?;
    postgres::check_fit(&mut target, &name).await?;
    // It writes nothing, but keeps out the admin commands, whose changes would be left behind.
    let mut from = source.begin_with("BEGIN IMMEDIATE").await?;
    let mut to = target.begin().await?;
    let patient = "SET LOCAL statement_timeout = 0; SET LOCAL synchronous_commit = on;
                   SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL lock_timeout = '30s'";
    to.execute(patient).await?;
    let migrated = migrations::for_postgres().run_direct(None, &mut *to, false).await;
    migrated.map_err(|error| OpenError::migrating(&name, error))?;

    let tables = plan(&mut from, &mut to, &name).await?;
    let counts = carry(&mut from, &mut to, &tables, progress).await?;
    to.commit().await?;
    from.rollback().await?;
    source.close().await?;
    Ok(counts)
}

/// Locks the target's tables, and gives those to fill, each after all that it refers to.
async fn plan(
    from: &mut SqliteConnection,
    to: &mut PgConnection,
    name: &str,
) -> Result<Vec<(String, Vec<Column>)>, TransferError> {
    let mut targets = catalogue::of_postgres(to).await?;
    for table in targets.keys() {
        to.execute(AssertSqlSafe(format!("LOCK {} IN EXCLUSIVE MODE", quoted(table)))).await?;
        let has_rows = format!("SELECT EXISTS (SELECT FROM {})", quoted(table));
        if query_scalar(AssertSqlSafe(has_rows)).fetch_one(&mut *to).await? {
            return Err(TransferError::NotEmpty { name: name.to_owned(), table: table.clone() });
        }
    }
    let mut left = BTreeMap::new();
    for (table, names) in catalogue::of_sqlite(from).await? {
        let columns = targets.remove(&table).ok_or_else(|| stuck(&table, "it is not Rondel's"))?;
        if names != columns.iter().map(|column| column.name.clone()).collect() {
            return Err(stuck(&table, "its columns are not the same in both databases"));
        }
        left.insert(table, columns);
    }
    let (references, mut ordered) = (catalogue::references(to).await?, Vec::new());
    while let Some(first) = left.keys().next() {
        let is_free = |table: &&String| {
            references.get(*table).into_iter().flatten().all(|other| !left.contains_key(other))
        };
        let next = left.keys().find(is_free).cloned();
        let next =
            next.ok_or_else(|| stuck(first, "the tables refer to each other in a circle"))?;
        ordered.extend(left.remove_entry(&next));
    }
    Ok(ordered)
}

async fn carry(
    from: &mut SqliteConnection,
    to: &mut PgConnection,
    tables: &[(String, Vec<Column>)],
    mut progress: impl FnMut(u64, u64),
) -> Result<Vec<(String, u64)>, TransferError> {
    let count = |table: &str| AssertSqlSafe(format!("SELECT count(*) FROM {}", quoted(table)));
    let mut counts = Vec::new();
    for (table, _) in tables {
        let rows: i64 = query_scalar(count(catalogue::whole(table))).fetch_one(&mut *from).await?;
        counts.push((table.clone(), rows as u64));
    }
    let (mut done, total) = (0, counts.iter().map(|(_, rows)| rows).sum());
    for ((table, columns), (_, expected)) in tables.iter().zip(&counts) {
        let failed = |error| stuck(table, explain(&error));
        let copied = |rows| {
            done += rows;
            progress(done, total);
        };
        copy::rows(from, to, table, columns, copied).await.map_err(failed)?;
        copy::sequences(from, to, table, columns).await.map_err(failed)?;
        let arrived: i64 = query_scalar(count(table)).fetch_one(&mut *to).await.map_err(failed)?;
        if arrived as u64 != *expected {
            return Err(stuck(table, format!("{arrived} of its {expected} rows arrived")));
        }
        to.execute(AssertSqlSafe(format!("ANALYZE {}", quoted(table)))).await.map_err(failed)?;
    }
    Ok(counts)
}

fn stuck(table: &str, cause: impl Into<String>) -> TransferError {
    TransferError::Table { table: table.to_owned(), cause: cause.into() }
}
