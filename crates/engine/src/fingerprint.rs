//! The hash that notices when a replay goes differently. Journals store it, so it may never change.

use crate::Fingerprintable;

/// A hash over the integers that describe a position.
///
/// It detects changed rules, not forgery, and may give secrets away, so viewers never see it.
#[derive(Clone, Debug)]
pub struct Fingerprint {
    hash: u64,
    /// How many numbers have been added.
    count: u64,
}

impl Fingerprint {
    /// The algorithm's name, as records give it.
    pub(crate) const NAME: &str = "splitmix64";

    #[doc(hidden)]
    #[allow(clippy::new_without_default, reason = "a game is handed its fingerprint")]
    #[inline]
    pub fn new() -> Self {
        Self { hash: 0, count: 0 }
    }

    /// Adds an integer, a `bool` or a seat.
    #[inline]
    pub fn add(&mut self, number: impl Into<i64>) -> &mut Self {
        self.add_bits(number.into() as u64)
    }

    /// Adds a list, or an `Option`, so that where it ends counts too.
    pub fn add_all<N: Into<i64>>(&mut self, numbers: impl IntoIterator<Item = N>) -> &mut Self {
        let mut count = 0u32;
        for number in numbers {
            self.add(number);
            count += 1;
        }
        self.add(count)
    }

    /// Adds a whole value, such as a state that has an [`impl_fingerprint!`](crate::impl_fingerprint).
    pub fn add_value(&mut self, value: &(impl Fingerprintable + ?Sized)) -> &mut Self {
        value.add_to(self);
        self
    }

    /// Adds values with nothing to mark where they end, which suits a list whose length is fixed.
    pub fn add_each(&mut self, values: impl IntoIterator<Item: Fingerprintable>) -> &mut Self {
        values.into_iter().for_each(|value| value.add_to(self));
        self
    }

    /// Ends with the count of numbers and not of values, so that it agrees with
    /// [`Fingerprint::add_all`] over the same numbers.
    pub(crate) fn add_list(&mut self, values: impl IntoIterator<Item: Fingerprintable>) {
        let before = self.count;
        self.add_each(values);
        self.add_bits(self.count - before);
    }

    /// Adds 64 bits, such as a bitboard.
    #[inline]
    pub fn add_bits(&mut self, bits: u64) -> &mut Self {
        let mut mixed = self.hash.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ bits;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.hash = mixed ^ (mixed >> 31);
        self.count += 1;
        self
    }

    /// Adds a name, or any other bytes.
    #[inline]
    pub fn add_text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        for chunk in text.chunks(8) {
            self.add_bits(chunk.iter().fold(0, |bits, byte| bits << 8 | u64::from(*byte)));
        }
        self.add_bits(text.len() as u64)
    }

    #[doc(hidden)]
    #[inline]
    pub fn finish(&self) -> u64 {
        self.hash
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_frozen() {
        // The first output of SplitMix64 seeded with 0.
        assert_eq!(Fingerprint::new().add(0).finish(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn the_end_of_a_list_counts() {
        let print = |a: &[u8], b: &[u8]| {
            Fingerprint::new().add_all(a.iter().copied()).add_all(b.iter().copied()).finish()
        };
        assert_ne!(print(&[1, 2], &[3]), print(&[1], &[2, 3]));
    }
}
