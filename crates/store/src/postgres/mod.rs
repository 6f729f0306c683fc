//! Opening PostgreSQL, which any number of nodes share.

mod address;
mod batch;
mod database;
mod hints;
mod pools;

use std::io::ErrorKind::{ConnectionRefused, NotFound, PermissionDenied};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection, query_scalar};
use tokio::sync::Semaphore;

use crate::{Access, OpenError, PATIENCE, migrations};
pub(crate) use database::{DIALECT, Postgres};
use hints::HintSender;
pub use hints::{Hint, Hints};

/// The tables and views where ours would go, apart from those of extensions.
const TABLES: &str = "
    SELECT relname::text FROM pg_class t JOIN pg_namespace n ON n.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p', 'v', 'm')
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = t.oid AND deptype = 'e')";

/// Returns the database's name too.
pub(crate) async fn open(
    url: &str,
    access: Access,
    node: i64,
) -> Result<(Postgres, String), OpenError> {
    let (mut first, options, name) = connect(url).await?;
    if access.prepares() {
        check_fit(&mut first, &name).await?;
        let migrated = migrations::for_postgres().run_direct(None, &mut first, false).await;
        migrated.map_err(|error| OpenError::migrating(&name, error))?;
    }
    let _ = first.close().await;

    let (writer, readers) = pools::open(&options, access.prepares());
    let hinter = HintSender::spawn(readers.clone(), node);
    let turns = Semaphore::new(pools::WRITERS as usize - 1).into();
    Ok((Postgres { writer, turns, readers, hinter }, name))
}

/// Refuses a database in which Rondel's tables cannot or should not be.
pub(crate) async fn check_fit(link: &mut PgConnection, name: &str) -> Result<(), OpenError> {
    let failed = |error| OpenError::failed(name, crate::error::explain(&error));
    if pools::is_read_only(link).await.map_err(failed)? {
        return Err(OpenError::failed(name, pools::READ_ONLY));
    }
    let encoding = query_scalar("SHOW server_encoding").fetch_one(&mut *link).await;
    let encoding: String = encoding.map_err(failed)?;
    // `SQL_ASCII` keeps any bytes as they are.
    if encoding != "UTF8" && encoding != "SQL_ASCII" {
        let remedy = "make one with `createdb --encoding=UTF8 --template=template0`";
        let cause = format!("its encoding is {encoding}, and players' names need UTF8; {remedy}");
        return Err(OpenError::failed(name, cause));
    }
    let tables: Vec<String> = query_scalar(TABLES).fetch_all(&mut *link).await.map_err(failed)?;
    let is_own = if tables.iter().any(|table| table == "_sqlx_migrations") {
        let version = query_scalar::<_, i64>(migrations::OWN_VERSION).fetch_optional(link).await;
        version.map_err(failed)?.is_some_and(|version| version > 0 || tables.len() == 1)
    } else {
        tables.is_empty()
    };
    if is_own { Ok(()) } else { Err(OpenError::Foreign(name.to_owned())) }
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
    let options = address::options(url);
    let options = options.map_err(|cause| OpenError::failed("at that postgres:// URL", cause))?;
    let (host, port) = (options.get_host(), options.get_port());
    let database = options.get_database().unwrap_or(options.get_username());
    let name = format!("postgres://{host}:{port}/{database}");

    // A pool would hide the cause behind its own timeout.
    let first = tokio::time::timeout(PATIENCE, PgConnection::connect_with(&options)).await;
    let first = first.map_err(|_| OpenError::failed(&name, "it did not answer in time"))?;
    let first = first.map_err(|error| OpenError::failed(&name, explain(&error, &options)))?;
    Ok((first, options, name))
}
