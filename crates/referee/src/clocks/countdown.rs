//! A length of time that runs only while the match can be played.

use rondel_model::Millis;

use super::Outages;

/// What is left at least after an outage, so that players can connect again. A shorter countdown
/// starts over.
const TO_RECONNECT_MS: Millis = 10_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Countdown {
    length: Millis,
    /// When it started or was last resumed.
    since: Millis,
    /// What it had used by then.
    used: Millis,
}

impl Countdown {
    pub(super) fn new(length: Millis, since: Millis) -> Self {
        Self { length, since, used: 0 }
    }

    pub(super) fn with_length(self, length: Millis) -> Self {
        Self { length, ..self }
    }

    pub(super) fn since(self) -> Millis {
        self.since
    }

    /// It goes on past its length.
    pub(super) fn used(self, now: Millis, outages: &Outages) -> Millis {
        let Self { since, used, .. } = self.past(outages, now);
        used + (now - since).max(0)
    }

    pub(super) fn ends(self, outages: &Outages) -> Millis {
        let Self { length, since, used } = self.past(outages, Millis::MAX);
        since.saturating_add(length - used)
    }

    /// The same countdown as of the end of the last outage that began before `moment`.
    fn past(self, outages: &Outages, moment: Millis) -> Self {
        let outages = outages.after(self.since).iter().take_while(|it| it.start < moment);
        outages.fold(self, |running, outage| {
            let used = running.used + (outage.start - running.since).max(0);
            let most_used = (self.length - TO_RECONNECT_MS).max(0);
            Self { since: outage.end, used: used.min(most_used), ..self }
        })
    }

    /// Has it go on from `at` with that much used, unless it has started since.
    pub(super) fn resume(&mut self, at: Millis, used: Millis) {
        if self.since < at {
            (self.since, self.used) = (at, used);
        }
    }
}
