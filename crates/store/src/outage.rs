//! Logging that the database is failing, without a line for every call that meets the failure.
//!
//! The log belongs to the process, and so does this memory of what it has been told.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::StoreError;

/// How often a failure that goes on is logged again.
const REMINDER: Duration = Duration::from_secs(60);
/// A write that succeeds this long after the last failure ends the outage. On a disk that is nearly
/// full, small writes pass between large ones that fail.
pub(crate) const CALM: Duration = Duration::from_secs(2);
/// Between reminders. Further causes are only counted.
const MOST_CAUSES: usize = 8;

static OUTAGE: Mutex<Option<Outage>> = Mutex::new(None);

struct Outage {
    failures: u64,
    last_failure: Instant,
    causes: Vec<String>,
    causes_since: Instant,
}

impl Outage {
    fn new(now: Instant) -> Self {
        Self { failures: 0, last_failure: now, causes: Vec::new(), causes_since: now }
    }

    /// Counts a failure, and returns whether it is news.
    fn add(&mut self, cause: &str, now: Instant) -> bool {
        (self.failures, self.last_failure) = (self.failures + 1, now);
        if now - self.causes_since >= REMINDER {
            (self.causes, self.causes_since) = (Vec::new(), now);
        }
        let is_news = self.causes.len() < MOST_CAUSES && !self.causes.iter().any(|it| it == cause);
        self.causes.extend(is_news.then(|| cause.to_owned()));
        is_news
    }
}

pub(crate) fn note_failure(error: &StoreError) {
    if matches!(error, StoreError::Conflict | StoreError::Busy) {
        return;
    }
    let cause = &error.to_string();
    let news = {
        let (mut outage, now) = (OUTAGE.lock(), Instant::now());
        let outage = outage.get_or_insert_with(|| Outage::new(now));
        outage.add(cause, now).then_some(outage.failures)
    };
    if let Some(failures) = news {
        tracing::error!(cause, failures, "the database is failing; nothing confirmed is lost");
    }
}

pub(crate) fn note_write() {
    let ended = OUTAGE.lock().take_if(|outage| outage.last_failure.elapsed() >= CALM);
    if let Some(Outage { failures, .. }) = ended {
        tracing::info!(failures, "the database is working again");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_is_news_once_a_minute_and_only_so_many_are() {
        let start = Instant::now();
        let mut outage = Outage::new(start);
        assert!(outage.add("full", start));
        assert!(!outage.add("full", start + REMINDER / 2));
        let others = (0..100).filter(|n| outage.add(&n.to_string(), start + REMINDER / 2));
        assert_eq!(others.count(), MOST_CAUSES - 1);
        assert!(outage.add("full", start + REMINDER));
        assert_eq!(outage.failures, 103);
    }
}
