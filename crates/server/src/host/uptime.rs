//! Since when players could have reached every node. Clocks do not count the time before that.

use parking_lot::Mutex;
use rondel_store::Millis;

/// Going this long without a look at the time means that the process, or its machine, was asleep.
const GAP_MS: Millis = 5000;

pub(super) struct Uptime(Mutex<Span>);

struct Span {
    since: Millis,
    last_look: Millis,
}

impl Uptime {
    pub(super) fn new(now: Millis) -> Self {
        Self(Mutex::new(Span { since: now, last_look: now }))
    }

    /// Must be called every second or so.
    pub(super) fn since(&self, now: Millis) -> Millis {
        let mut span = self.0.lock();
        if now - span.last_look > GAP_MS {
            span.since = now;
        }
        span.last_look = now;
        span.since
    }

    /// The store was out until then, or another node's players were kept away.
    pub(super) fn restart(&self, at: Millis) {
        let mut span = self.0.lock();
        span.since = span.since.max(at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_starts_the_uptime_again() {
        let uptime = Uptime::new(0);
        assert_eq!(
            [4000, 8000, 60_000, 61_000].map(|now| uptime.since(now)),
            [0, 0, 60_000, 60_000]
        );
    }
}
