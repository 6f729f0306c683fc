//! The latest report of each tournament that is being read. Its readers share each look at the
//! store's revision, and the making of each report.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::record::Record;
use super::{Report, Sheet, find};
use crate::context::Context;
use crate::errors::Result;
use crate::limits::{WAIT_FOR_A_REVISION, Who};
use crate::pool::Payer;

/// A new name or a ban raises no tournament's revision, so no report is used for longer than this.
const LIFE: Duration = Duration::from_secs(5);
/// For those who wait for a change, the store is looked at no more often than this.
const PACE: Duration = Duration::from_millis(400);

pub(crate) struct Reports {
    context: Arc<Context>,
    slots: Mutex<Slots>,
}

struct Slots {
    by_id: HashMap<Uuid, Arc<tokio::sync::Mutex<Option<Kept>>>>,
    tidied_at: Instant,
}

struct Kept {
    report: Arc<Report>,
    made_at: Instant,
    /// When the last look that found it current began.
    checked_at: Instant,
}

impl Reports {
    pub(super) fn new(context: Arc<Context>) -> Self {
        let slots = Slots { by_id: HashMap::new(), tidied_at: Instant::now() };
        Self { context, slots: Mutex::new(slots) }
    }

    /// With all that was stored before this call.
    pub(crate) async fn latest(&self, id: Uuid) -> Result<Arc<Report>> {
        self.no_older_than(id, Duration::ZERO).await
    }

    /// Waits a while for a later revision, and then gives what there is.
    pub(crate) async fn after(&self, id: Uuid, revision: i64) -> Result<Arc<Report>> {
        let (began, closing) = (Instant::now(), &self.context.closing);
        loop {
            let report = self.no_older_than(id, PACE).await?;
            if report.revision() > revision {
                return Ok(report);
            }
            let is_closing = closing.run_until_cancelled(sleep(PACE / 4)).await.is_none();
            if is_closing || began.elapsed() >= WAIT_FOR_A_REVISION {
                return self.latest(id).await;
            }
        }
    }

    /// The report as JSON, with the tables of that round.
    pub(crate) async fn round(&self, report: Arc<Report>, round: u32, by: Who) -> Result<Vec<u8>> {
        self.context.pools.rules.run(Payer::Visitor(by), move || report.write(Some(round))).await
    }

    pub(crate) async fn sheet(&self, id: Uuid, sheet: Sheet, by: Who) -> Result<Vec<u8>> {
        let report = self.latest(id).await?;
        self.context.pools.rules.run(Payer::Visitor(by), move || sheet.write(&report)).await
    }

    async fn no_older_than(&self, id: Uuid, age: Duration) -> Result<Arc<Report>> {
        let (asked_at, slot) = (Instant::now(), self.slot(id));
        let mut slot = slot.lock().await;
        if let Some(kept) = slot.as_ref().filter(|it| it.checked_at + age > asked_at) {
            return Ok(kept.report.clone());
        }
        let checked_at = Instant::now();
        let tournament = find(&self.context, id).await?;
        if let Some(kept) = &mut *slot
            && kept.report.revision() == tournament.revision
            && kept.made_at.elapsed() < LIFE
        {
            kept.checked_at = checked_at;
            return Ok(kept.report.clone());
        }
        let payer = Payer::Replays(tournament.organiser.id);
        let record = Record::read(&self.context.store, tournament).await?;
        let report = Arc::new(self.context.pools.rules.run(payer, || Report::new(record)).await?);
        *slot = Some(Kept { report: report.clone(), made_at: checked_at, checked_at });
        Ok(report)
    }

    fn slot(&self, id: Uuid) -> Arc<tokio::sync::Mutex<Option<Kept>>> {
        let mut slots = self.slots.lock();
        if slots.tidied_at.elapsed() > LIFE {
            let is_fresh =
                |kept: &Option<Kept>| kept.as_ref().is_some_and(|it| it.made_at.elapsed() < LIFE);
            slots.by_id.retain(|_, slot| slot.try_lock().ok().is_none_or(|kept| is_fresh(&kept)));
            slots.tidied_at = Instant::now();
        }
        slots.by_id.entry(id).or_default().clone()
    }
}
