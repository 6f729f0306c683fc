//! The times in which players could not be served, which clocks leave out.

use std::ops::Range;
use std::sync::Arc;

use rondel_model::Millis;

/// In order, and apart from each other. Copies are cheap.
#[derive(Clone, Default)]
pub struct Outages(Option<Arc<[Range<Millis>]>>);

impl Outages {
    pub fn with(&self, more: impl IntoIterator<Item = Range<Millis>>) -> Self {
        let mut all = Vec::from_iter(self.after(Millis::MIN).iter().cloned().chain(more));
        all.sort_by_key(|outage| outage.start);
        all.dedup_by(|later, earlier| {
            let touch = later.start <= earlier.end;
            if touch {
                earlier.end = earlier.end.max(later.end);
            }
            touch
        });
        Self(Some(all.into()))
    }

    /// Those that ended after `moment`.
    pub fn after(&self, moment: Millis) -> &[Range<Millis>] {
        let all = self.0.as_deref().unwrap_or_default();
        &all[all.partition_point(|outage| outage.end <= moment)..]
    }
}
