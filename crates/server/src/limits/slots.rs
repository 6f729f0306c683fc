//! Counting what each holder has open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

pub(crate) struct Slots<K>(Arc<Mutex<HashMap<K, u32>>>);

/// Counts against its holder until it is dropped.
pub(crate) struct Slot<K: Copy + Eq + Hash> {
    among: Slots<K>,
    holder: K,
    /// How many others the holder had when it was taken.
    pub others: u32,
}

impl<K> Default for Slots<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Slots<K> {
    pub(crate) fn take(&self, holder: K) -> Slot<K> {
        let mut counts = self.0.lock();
        let count = counts.entry(holder).or_default();
        *count += 1;
        Slot { among: Self(self.0.clone()), holder, others: *count - 1 }
    }

    pub(crate) fn count(&self, holder: K) -> u32 {
        self.0.lock().get(&holder).copied().unwrap_or(0)
    }
}

impl<K: Copy + Eq + Hash> Drop for Slot<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.among.0.lock().entry(self.holder) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
