//! When the write-ahead log is copied into the file.
//!
//! Commits wait for that. It writes each page once however often the page has changed, so its
//! length goes by how many matches have moved, and not by how long the log is.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{BUSY_TIMEOUT, Pool};
use crate::writer::Write;

const MATCHES: usize = 512;
/// How long commits wait while the log's readers finish, when it is being emptied.
const READERS_WAIT: Duration = Duration::from_millis(50);
const RETRY: Duration = Duration::from_secs(2);

/// The matches that have changed since the last checkpoint.
#[derive(Default)]
pub(crate) struct Checkpoints(Mutex<HashSet<i64>>);

impl Checkpoints {
    /// To be called once a batch has been answered, so that its frames go out meanwhile.
    pub(crate) async fn follow(&self, writer: &Arc<Pool>, batch: &[Write]) {
        {
            let mut changed = self.0.lock();
            changed.extend(batch.iter().filter_map(Write::number));
            if changed.len() < MATCHES {
                return;
            }
            changed.clear();
        }
        // After a failure the log is still whole, and the next commit meets the same cause.
        if let Ok(mut lease) = writer.lease().await {
            let copy = "PRAGMA wal_checkpoint(PASSIVE)";
            let _ = lease.call(|connection| connection.query_row(copy, (), |_| Ok(()))).await;
        }
    }
}

/// Empties the log, which still holds pages as they were before a deletion. While a long reader such
/// as a backup is in the way, one task goes on trying.
pub(crate) async fn empty_log(writer: &Arc<Pool>) {
    if try_to_empty(writer).await {
        return;
    }
    let Ok(only_one) = writer.log_emptier.clone().try_lock_owned() else { return };
    let writer = writer.clone();
    tokio::spawn(async move {
        while !try_to_empty(&writer).await {
            tokio::time::sleep(RETRY).await;
        }
        drop(only_one);
    });
}

/// Returns false if a reader is in the way.
async fn try_to_empty(writer: &Arc<Pool>) -> bool {
    let Ok(mut lease) = writer.lease().await else { return true };
    let is_busy = lease.call(|connection| {
        connection.busy_timeout(READERS_WAIT)?;
        let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", (), |row| row.get(0));
        connection.busy_timeout(BUSY_TIMEOUT).and(is_busy)
    });
    !is_busy.await.unwrap_or(false)
}
