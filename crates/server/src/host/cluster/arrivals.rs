//! Commands that have reached a node and are not answered yet. A node tells the others of those that
//! are slow to be handled, so that no clock elsewhere runs over a move that came in time.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rondel_store::Millis;
use uuid::Uuid;

/// How long a command waits before it is reported, and how often the report is repeated.
pub(super) const REPORT_EVERY: Duration = Duration::from_millis(200);
/// A node that has died with a command in hand holds its clock for no longer than this.
const REPORT_LIFE: Duration = Duration::from_secs(3);

/// For each match, when its oldest unanswered command arrived.
pub(super) type Report = HashMap<Uuid, Millis>;

#[derive(Default)]
pub(super) struct Arrivals {
    own: Arc<Mutex<Unanswered>>,
    /// Each other node's latest report, and when it came.
    reported: Mutex<HashMap<i64, (Instant, Report)>>,
}

#[derive(Default)]
struct Unanswered {
    /// By their number, and so oldest first.
    commands: BTreeMap<u64, (Uuid, Millis)>,
    count: u64,
}

/// Its command counts as unanswered until this is dropped.
pub(crate) struct Arrival(Arc<Mutex<Unanswered>>, u64);

impl Drop for Arrival {
    fn drop(&mut self) {
        self.0.lock().commands.remove(&self.1);
    }
}

impl Arrivals {
    pub(super) fn add(&self, id: Uuid, now: Millis) -> Arrival {
        let Unanswered { commands, count } = &mut *self.own.lock();
        *count += 1;
        commands.insert(*count, (id, now));
        Arrival(self.own.clone(), *count)
    }

    pub(super) fn report(&self, now: Millis) -> Report {
        let (own, mut report) = (self.own.lock(), Report::new());
        let is_slow = |(_, at): &&(Uuid, Millis)| now - at >= REPORT_EVERY.as_millis() as Millis;
        for (id, at) in own.commands.values().take_while(is_slow) {
            report.entry(*id).or_insert(*at);
        }
        report
    }

    pub(super) fn note_report(&self, node: i64, report: Report) {
        let mut reported = self.reported.lock();
        reported.retain(|_, (heard_at, _)| heard_at.elapsed() < REPORT_LIFE);
        reported.insert(node, (Instant::now(), report));
    }

    /// Whether another node has a command for the match that arrived by that time.
    pub(super) fn is_any_elsewhere(&self, id: Uuid, by: Millis) -> bool {
        self.reported.lock().values().any(|(heard_at, report)| {
            heard_at.elapsed() < REPORT_LIFE && report.get(&id).is_some_and(|at| *at <= by)
        })
    }
}
