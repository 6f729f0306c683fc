//! When players could not be served. Clocks leave that time out.
//!
//! An outage is the time between one server's last heartbeat and the next one's start, or a time in
//! which a node was asleep or without its database. That of any node counts on all of them.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rondel_referee::Outages;
use rondel_store::{Millis, Store, StoreError};

use crate::context::Context;
use crate::steady_time::{self, now};

/// After a crash, up to this much more than the downtime is given back.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// Going this long without a look at the time means that the process, or its machine, was asleep.
pub(crate) const GAP_MS: Millis = 5000;
/// A system clock that falls behind by this much is logged.
const STEP_MS: Millis = 2000;

/// The outages that the store has recorded, and then the time since its last heartbeat.
pub(crate) async fn read_outages(store: &Store) -> Result<(Outages, Range<Millis>), StoreError> {
    let heartbeat = store.last_heartbeat().await?.unwrap_or(0);
    let silence = heartbeat..steady_time::not_before(heartbeat).max(now());
    Ok((Outages::default().with(store.outages().await?), silence))
}

pub(super) struct Uptime(Mutex<Known>);

struct Known {
    outages: Outages,
    last_look: Millis,
    /// This node's latest.
    own: Range<Millis>,
    /// This node's that the store has yet to take.
    unsaved: Outages,
}

impl Uptime {
    pub(super) async fn start(store: &Store) -> Self {
        // If the store does not say, all the time before now may have been an outage.
        let unknown = || (Outages::default().with(Some(0..now())), now()..now());
        let (outages, own) = read_outages(store).await.unwrap_or_else(|_| unknown());
        Self::after(&outages, own)
    }

    fn after(earlier: &Outages, own: Range<Millis>) -> Self {
        let (outages, unsaved) =
            (earlier.with([own.clone()]), Outages::default().with([own.clone()]));
        Self(Mutex::new(Known { outages, last_look: own.end, own, unsaved }))
    }

    /// Must be called every second or so.
    pub(super) fn outages(&self, now: Millis) -> Outages {
        let mut known = self.0.lock();
        if now - known.last_look > GAP_MS {
            let asleep = known.last_look..now;
            known.add_own(asleep);
        }
        known.last_look = known.last_look.max(now);
        known.outages.clone()
    }

    /// For the other nodes.
    pub(super) fn latest_own(&self) -> Range<Millis> {
        self.0.lock().own.clone()
    }

    pub(super) fn add_from_peer(&self, outage: Range<Millis>) {
        let mut known = self.0.lock();
        let first = known.outages.after(outage.end - 1).first();
        if first.is_none_or(|it| it.start > outage.start) {
            known.outages = known.outages.with([outage]);
        }
    }

    /// Keeps the heartbeat, whose failure is how an idle node learns that its database is out.
    /// `on_outage` is called whenever this node's latest outage has grown.
    pub(super) async fn run(self: Arc<Self>, context: Arc<Context>, on_outage: impl Fn()) {
        let beats = async {
            let (mut last_success, mut is_failing) = (now(), false);
            loop {
                let unsaved = std::mem::take(&mut self.0.lock().unsaved);
                let unsaved = unsaved.after(Millis::MIN);
                let has_failed = context.store.beat(now(), unsaved).await.is_err();
                if has_failed || is_failing {
                    let mut known = self.0.lock();
                    known.unsaved = known.unsaved.with(unsaved.iter().cloned());
                    known.add_own(last_success..now());
                    on_outage();
                }
                is_failing = has_failed;
                last_success = if has_failed { last_success } else { now() };
                tokio::time::sleep(if has_failed { HEARTBEAT / 4 } else { HEARTBEAT }).await;
            }
        };
        // Apart from the beats, which a slow store can hold up.
        let looks = async {
            let mut logged_lead = 0;
            loop {
                self.outages(now());
                let lead = steady_time::lead();
                if lead > logged_lead + STEP_MS {
                    let seconds = lead / 1000;
                    tracing::warn!(
                        seconds,
                        "the system clock is behind the matches' time, which runs on"
                    );
                    logged_lead = lead;
                }
                logged_lead = logged_lead.min(lead);
                tokio::time::sleep(HEARTBEAT / 2).await;
            }
        };
        context.closing.run_until_cancelled(async { tokio::join!(beats, looks) }).await;
    }
}

impl Known {
    fn add_own(&mut self, outage: Range<Millis>) {
        self.outages = self.outages.with([outage.clone()]);
        self.unsaved = self.unsaved.with([outage.clone()]);
        self.own = outage;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_is_an_outage_and_those_that_touch_are_one() {
        let uptime = Uptime::after(&Outages::default(), 0..1000);
        [4000, 8000, 60_000, 61_000].into_iter().for_each(|now| _ = uptime.outages(now));
        assert_eq!(uptime.outages(62_000).after(0), [0..1000, 8000..60_000]);
        [9000..10_000, 500..2000, 59_000..61_000]
            .into_iter()
            .for_each(|it| uptime.add_from_peer(it));
        assert_eq!(uptime.outages(62_000).after(0), [0..2000, 8000..61_000]);
        assert_eq!(uptime.outages(62_000).after(2000).len(), 1);
    }
}
