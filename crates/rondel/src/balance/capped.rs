//! A map whose size a game cannot drive up.

use std::collections::BTreeMap;

/// Keeps the `MOST` lowest keys that it has been given. A key that is still there at the end was
/// never dropped, so its figures are whole, in whatever order the keys came.
pub(super) struct Capped<K, V, const MOST: usize> {
    pub kept: BTreeMap<K, V>,
    pub has_dropped: bool,
}

impl<K, V, const MOST: usize> Default for Capped<K, V, MOST> {
    fn default() -> Self {
        Self { kept: BTreeMap::new(), has_dropped: false }
    }
}

impl<K: Ord, V: Default, const MOST: usize> Capped<K, V, MOST> {
    pub(super) fn update(&mut self, key: K, change: impl FnOnce(&mut V)) {
        change(self.kept.entry(key).or_default());
        if self.kept.len() > MOST {
            self.kept.pop_last();
            self.has_dropped = true;
        }
    }

    pub(super) fn merge<W>(&mut self, other: Capped<K, W, MOST>, add: impl Fn(&mut V, W)) {
        self.has_dropped |= other.has_dropped;
        for (key, value) in other.kept {
            self.update(key, |own| add(own, value));
        }
    }
}
