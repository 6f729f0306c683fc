//! What the store needs of a database. `sqlite` and `postgres` each have an implementation.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use uuid::Uuid;

use crate::link::Link;
use crate::sqlite::Guard;
use crate::writer::{Write, Written};
use crate::{Hints, Result, StoreError};

pub(crate) trait Database: Send + Sync {
    fn dialect(&self) -> &'static Dialect;

    fn reader(&self) -> BoxFuture<'_, Result<Link>>;

    /// A transaction for a rare write. On SQLite it runs alone. On PostgreSQL it is
    /// `READ COMMITTED`, and others run beside it. These queue among themselves first, so a batch
    /// waits behind one of them on SQLite, and behind none on PostgreSQL.
    fn begin(&self) -> BoxFuture<'_, Result<Link>>;

    /// Makes all the writes in one durable transaction, and answers for each in order.
    fn commit(&self, node: i64, batch: Arc<[Write]>) -> BoxFuture<'_, Result<Vec<Written>>>;

    /// Upkeep that can wait until the batch has been answered.
    fn after_commit<'a>(&'a self, _batch: &'a [Write]) -> BoxFuture<'a, ()> {
        Box::pin(async {})
    }

    fn close(&self) -> BoxFuture<'_, ()>;

    /// Whether other nodes may be serving from it. The next three matter only then.
    fn is_shared(&self) -> bool {
        false
    }

    fn hints(&self) -> Option<Hints> {
        None
    }

    /// Tells the other nodes that there is a bulletin to read.
    fn announce_bulletin(&self) {}

    fn revisions<'a>(&'a self, _ids: &'a [Uuid]) -> BoxFuture<'a, Result<Vec<(Uuid, i64)>>> {
        Box::pin(async { Ok(Vec::new()) })
    }

    /// Of a file that is being served.
    fn guard(&self) -> Option<&Arc<Guard>> {
        None
    }

    /// Leaves no copy of what has just been deleted in the database's files, if it can.
    fn scrub(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }

    fn copy_into<'a>(&'a self, _file: &'a str) -> BoxFuture<'a, Result<()>> {
        let cause = "only a SQLite database can be copied";
        Box::pin(async { Err(StoreError::Unavailable(cause.to_owned())) })
    }
}

/// The few statements that cannot be written once for both databases.
pub(crate) struct Dialect {
    /// Takes an entry's ten columns.
    pub append_entry: &'static str,
    /// The tables behind the view `journal`.
    pub journal_tables: &'static [&'static str],
    /// Gives a row if the source `$1` is there, and then nobody can delete it before the commit.
    pub hold_source: &'static str,
    /// Waits for whoever holds the source `$1`, if it seems unused, unless transactions run alone.
    pub lock_unused_source: Option<&'static str>,
    /// Takes the lock `$1` to the transaction's end, unless transactions run alone.
    pub advisory_lock: Option<&'static str>,
    /// Selects the numbers in `$1`, a JSON list.
    pub listed_numbers: &'static str,
    /// The first `$2` of the bulletins after `$1` and of those in `$3`, a list of ids that each end
    /// in a comma.
    pub read_bulletins: &'static str,
}
