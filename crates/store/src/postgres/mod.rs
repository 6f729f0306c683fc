//! Opening PostgreSQL, which any number of nodes share.

pub(crate) mod batch;
mod hints;

use std::io::ErrorKind::{ConnectionRefused, NotFound, PermissionDenied};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, PgPool};
use tokio::sync::Semaphore;

use crate::database::Database;
use crate::{Access, OpenError, PATIENCE, migrations};
pub(crate) use hints::Hinter;
pub use hints::{Hint, Hints};

/// One of them listens for hints.
const READERS: u32 = 8;
/// One for the group commit, and the rest for accounts and the like.
const WRITERS: u32 = 3;
/// A connection that has rested this long is tried before it is used.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);

/// A node that freezes in a transaction must lose its locks before others give up waiting for them.
/// A commit must wait for the disk, and a batch counts on seeing what it has locked, whatever the
/// server's defaults are.
const SESSION: &str = "
    SET idle_in_transaction_session_timeout = '2s';
    SET lock_timeout = '3s';
    SET statement_timeout = '4s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// Writes find their rows by key. A plan that was made while a table was small would go on reading
/// all of it, and planning each batch anew costs as much as writing it.
const WRITING: &str = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan";

/// Returns the database's name too.
pub(crate) async fn open(
    url: &str,
    access: Access,
    node: i64,
) -> Result<(Database, String), OpenError> {
    let (mut first, options, name) = connect(url).await?;
    if access.prepares() {
        let migrated = migrations::for_postgres().run_direct(None, &mut first, false).await;
        migrated.map_err(|error| OpenError::migrating(&name, error))?;
    }
    let _ = first.close().await;

    let (writer, readers) =
        (pool(&options, WRITERS, &[SESSION, WRITING]), pool(&options, READERS, &[SESSION]));
    let hinter = Hinter::spawn(readers.clone(), node);
    let turns = Semaphore::new(WRITERS as usize - 1).into();
    Ok((Database::Postgres { writer, turns, readers, hinter }, name))
}

/// sqlx says neither which file it could not read, nor which setting gives it a root.
fn explain(error: &sqlx::Error, options: &PgConnectOptions) -> String {
    let over_tcp = options.get_socket().is_none() && !options.get_host().starts_with('/');
    let advice = match error {
        sqlx::Error::Io(cause)
            if over_tcp && matches!(cause.kind(), NotFound | PermissionDenied) =>
        {
            "; check any files that sslrootcert, sslcert and sslkey name"
        }
        sqlx::Error::Io(cause) if cause.kind() == ConnectionRefused => "; is PostgreSQL running?",
        _ if error.to_string().contains("UnknownIssuer") => {
            "; sslrootcert must name the root that signed the database's certificate"
        }
        _ => "",
    };
    format!("{error}{advice}")
}

/// One connection with no time limits, what it was made with, and the database's name.
pub(crate) async fn connect(
    url: &str,
) -> Result<(PgConnection, PgConnectOptions, String), OpenError> {
    let options = url.parse::<PgConnectOptions>();
    let options = options.map_err(|error| OpenError::failed("at that postgres:// URL", error))?;
    let options = match options.get_application_name() {
        Some(_) => options,
        None => options.application_name("rondel"),
    };
    let (host, port) = (options.get_host(), options.get_port());
    let database = options.get_database().unwrap_or(options.get_username());
    let name = format!("postgres://{host}:{port}/{database}");

    // A pool would hide the cause behind its own timeout.
    let first = tokio::time::timeout(PATIENCE, PgConnection::connect_with(&options)).await;
    let first = first.map_err(|_| OpenError::failed(&name, "it did not answer in time"))?;
    let first = first.map_err(|error| OpenError::failed(&name, explain(&error, &options)))?;
    Ok((first, options, name))
}

fn pool(options: &PgConnectOptions, size: u32, settings: &'static [&str]) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE - Duration::from_secs(1))
        .test_before_acquire(false)
        .before_acquire(|link, state| {
            Box::pin(async move { Ok(state.idle_for < TRUSTED_IDLE || link.ping().await.is_ok()) })
        })
        // The pool's own ping has no time limit, so a peer that vanished would keep its place.
        .after_release(|link, _| {
            Box::pin(async move {
                let answer = tokio::time::timeout(PATIENCE, link.ping()).await;
                answer.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map(|()| true)
            })
        })
        .after_connect(move |link, _| {
            Box::pin(async move { link.execute(AssertSqlSafe(settings.join(";"))).await.map(drop) })
        })
        .connect_lazy_with(options.clone())
}
