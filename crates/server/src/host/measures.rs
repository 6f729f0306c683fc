//! How matches report to the metrics.

use std::time::Instant;

use prometheus_client::metrics::gauge::Gauge;
use rondel_store::{Change, StoreError};

use super::Host;
use super::live::Live;

impl Host {
    pub(super) async fn commit(&self, change: Box<Change>) -> Result<(), StoreError> {
        let (author, began) = (change.entry.as_ref().map(|entry| entry.author), Instant::now());
        let result = self.store.commit(change).await;
        self.metrics.committed(author, began.elapsed(), &result);
        result
    }
}

/// One task's part in the count of live matches, which it gives back however it ends.
pub(super) struct Awake {
    gauge: Gauge,
    counts: bool,
}

impl Awake {
    pub(super) fn new(host: &Host) -> Self {
        Self { gauge: host.metrics.live.clone(), counts: false }
    }

    pub(super) fn follow(&mut self, live: Option<&Live>) {
        let counts = live.is_some_and(|live| live.status().is_unfinished());
        if counts != self.counts {
            self.gauge.inc_by(if counts { 1 } else { -1 });
            self.counts = counts;
        }
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        self.follow(None);
    }
}
