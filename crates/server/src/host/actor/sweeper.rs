//! Wakes the matches that are due, so that clocks and bots run with nobody connected.

use std::sync::Arc;
use std::time::Duration;

use rondel_store::{Millis, StoreError};

use super::{GRACE_MS, Matches};
use crate::steady_time::now;

const EVERY: Duration = Duration::from_secs(1);
/// A match is woken this early, so that it acts on time.
const AHEAD_MS: Millis = 1500;
/// After a long outage everything is due, and is woken a page at a time.
const PAGE: u32 = 200;
const BETWEEN_PAGES: Duration = Duration::from_millis(20);

pub(super) async fn run(matches: Arc<Matches>) {
    let sweeps = async {
        loop {
            if let Err(error) = sweep(&matches).await {
                tracing::debug!(%error, "cannot look for matches that are due");
            }
            tokio::time::sleep(EVERY).await;
        }
    };
    matches.context.closing.run_until_cancelled(sweeps).await;
}

async fn sweep(matches: &Arc<Matches>) -> Result<(), StoreError> {
    let (own, overdue, mut after) = (now() + AHEAD_MS, now() - GRACE_MS, (Millis::MIN, 0));
    loop {
        let page = matches.context.store.due(own, overdue, after, PAGE).await?;
        for due in &page {
            let inbox = matches.wake(due.id);
            // It may be in memory already, at a revision in which nothing was due.
            if due.at <= overdue && matches.context.store.is_shared() {
                inbox.hint(due.revision);
                inbox.notify(|_| {});
            }
            after = (due.at, due.number);
        }
        if page.len() < PAGE as usize {
            return Ok(());
        }
        tokio::time::sleep(BETWEEN_PAGES).await;
    }
}
