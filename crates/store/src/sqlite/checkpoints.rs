//! When the write-ahead log is copied into the file.
//!
//! Commits wait for that. It writes each page once however often the page has changed, so its
//! length goes by how many matches have moved, and not by how long the log is.

use std::collections::HashSet;
use std::sync::Arc;

use super::Pool;

const MATCHES: usize = 512;

/// The matches that have changed since the last checkpoint.
#[derive(Default)]
pub(crate) struct Checkpoints(HashSet<i64>);

impl Checkpoints {
    /// To be called once a batch has been answered, so that its frames go out meanwhile.
    pub(crate) async fn follow(&mut self, writer: &Arc<Pool>, matches: impl Iterator<Item = i64>) {
        self.0.extend(matches);
        if self.0.len() < MATCHES {
            return;
        }
        self.0.clear();
        // After a failure the log is still whole, and the next commit meets the same cause.
        if let Ok(mut lease) = writer.lease().await {
            let copy = "PRAGMA wal_checkpoint(PASSIVE)";
            let _ = lease.call(|connection| connection.query_row(copy, (), |_| Ok(()))).await;
        }
    }
}
