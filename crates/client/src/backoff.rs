//! How long to wait before trying again.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_protocol::Code;

use crate::Error;

const FIRST_DELAY: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(5);

pub(crate) type Warn = Arc<dyn Fn(&str) + Send + Sync>;

/// The waits in one run of failures. They are jittered, so that bots do not return together.
pub(crate) struct Backoff {
    patience: Option<Duration>,
    since: Option<Instant>,
    delay: Duration,
}

impl Backoff {
    pub(crate) fn new(patience: Option<Duration>) -> Self {
        Self { patience, since: None, delay: FIRST_DELAY }
    }

    /// Waits out an error that time may mend, with a warning at the first. Any other comes back,
    /// as do all once patience has run out.
    pub(crate) async fn after(&mut self, error: Error, warn: &Warn) -> Result<(), Error> {
        let retry_after = match &error {
            Error::Unreachable(_) => None,
            Error::Refused(it) if matches!(it.code, Code::Unavailable | Code::RateLimited) => {
                it.params.get("retry_after").and_then(|seconds| seconds.as_u64())
            }
            _ => return Err(error),
        };
        if self.since.is_none() {
            warn(&format!("{error}; retrying"));
        }
        let since = self.since.get_or_insert_with(Instant::now);
        if self.patience.is_some_and(|patience| since.elapsed() >= patience) {
            return Err(Error::Unreachable(error.to_string()));
        }
        // The server rounds its figure up, and a clock may be running.
        let least = Duration::from_secs(retry_after.unwrap_or(0).saturating_sub(1));
        tokio::time::sleep(least.max(self.delay.mul_f64(0.5 + fastrand::f64() / 2.0))).await;
        self.delay = (self.delay * 2).min(LONGEST_DELAY);
        Ok(())
    }
}
