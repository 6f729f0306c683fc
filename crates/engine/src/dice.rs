//! Luck. Stored matches replay through this file, so no result of it may ever change.

use std::sync::Arc;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Fingerprint, Seed};

/// Dice, draws and shuffles, from ChaCha20 keyed with a [`Seed`].
///
/// Dice read stream 0 and everything else stream 1, so anyone with the seed can recompute a
/// match's throws without knowing its rules.
///
/// ```
/// # use rondel_engine::{Dice, Seed};
/// let mut dice = Dice::new(Seed::from_number(1));
/// let mut same = dice.clone();
///
/// let mut deck: Vec<u8> = (0..52).collect();
/// dice.shuffle(&mut deck);
/// assert!(!deck.is_sorted());
/// assert_eq!(dice.roll(6), same.roll(6), "a shuffle does not disturb the throws");
/// ```
#[derive(Clone)]
pub struct Dice {
    seed: Seed,
    throws: Stream,
    draws: Stream,
    set_results: Option<Arc<[u32]>>,
    set_results_used: u32,
}

impl Dice {
    /// Dice that have not been thrown yet.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            throws: Stream::new(0),
            draws: Stream::new(1),
            set_results: None,
            set_results_used: 0,
        }
    }

    /// Dice that show `results` first, for practice.
    pub(crate) fn loaded(seed: Seed, results: &[u32]) -> Self {
        Self { set_results: (!results.is_empty()).then(|| results.into()), ..Self::new(seed) }
    }

    /// Has the next throws show `results`, in place of any that were set before.
    pub(crate) fn set_next(&mut self, results: &[u32]) {
        let spent = self.set_results.iter().flat_map(|all| &all[..self.set_results_used as usize]);
        self.set_results = Some(spent.chain(results).copied().collect());
    }

    /// The set results that have yet to be thrown.
    pub(crate) fn set_ahead(&self) -> &[u32] {
        self.set_results.as_ref().map_or(&[], |all| &all[self.set_results_used as usize..])
    }

    /// Throws one die: a number from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        let used = self.set_results_used as usize;
        if let Some(result) = self.set_results.as_ref().and_then(|results| results.get(used)) {
            self.set_results_used += 1;
            return (result - 1) % sides + 1;
        }
        self.throws.below(&self.seed, sides) + 1
    }

    /// Draws a number from 0 to `bound - 1`. Practice dice do not affect it.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.draws.below(&self.seed, bound)
    }

    /// Draws one of `items`, or nothing if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index_below(items.len())])
    }

    /// Shuffles `items` (Fisher-Yates, from the last place to the second).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index_below(last + 1));
        }
    }

    fn index_below(&mut self, length: usize) -> usize {
        self.below(length.try_into().expect("a draw is from fewer than 2^32 items")) as usize
    }

    /// Frees the generator of draws, which many games need only for their first shuffle.
    pub(crate) fn rest(&mut self) {
        self.draws.generator = None;
    }

    /// Rises with every throw and draw.
    pub(crate) fn used(&self) -> u64 {
        self.throws.words_used + self.draws.words_used + u64::from(self.set_results_used)
    }

    /// How many words each stream has given.
    pub(crate) fn words_used(&self) -> [u64; 2] {
        [self.throws.words_used, self.draws.words_used]
    }

    /// The same dice but for one result.
    pub(crate) fn nudged(mut self, nudge: Option<Nudge>) -> Self {
        if let Some(Nudge { stream, word }) = nudge {
            [&mut self.throws, &mut self.draws][stream].nudged_word = Some(word);
        }
        self
    }

    pub(crate) fn fingerprint(&self, print: &mut Fingerprint) {
        print.add_bits(self.throws.words_used);
        print.add_bits(self.draws.words_used);
        print.add(self.set_results_used);
    }
}

/// The one result that comes out a step higher in a twin, which the test kit compares with a match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nudge {
    pub stream: usize,
    /// Counted from 1.
    pub word: u64,
}

/// A place in one ChaCha stream. The generator is only a cache, made on first use and left behind
/// by a copy, which keeps checkpoints and games without luck small.
struct Stream {
    number: u64,
    words_used: u64,
    nudged_word: Option<u64>,
    generator: Option<Box<ChaCha20Rng>>,
}

impl Stream {
    fn new(number: u64) -> Self {
        Self { number, words_used: 0, nudged_word: None, generator: None }
    }

    fn word(&mut self, seed: &Seed) -> u32 {
        let generator = self.generator.get_or_insert_with(|| {
            let mut generator = Box::new(ChaCha20Rng::from_seed(seed.reveal()));
            generator.set_stream(self.number);
            generator.set_word_pos(self.words_used.into());
            generator
        });
        self.words_used += 1;
        generator.next_u32()
    }

    /// Skips the words at or above the largest multiple of `bound`, which would favour low results.
    fn below(&mut self, seed: &Seed, bound: u32) -> u32 {
        assert!(bound > 0, "a draw needs at least one possible result");
        let surplus = bound.wrapping_neg() % bound;
        loop {
            let word = self.word(seed);
            if word <= u32::MAX - surplus {
                let is_nudged = self.nudged_word == Some(self.words_used);
                return if is_nudged { (word % bound + 1) % bound } else { word % bound };
            }
        }
    }
}

impl Clone for Stream {
    fn clone(&self) -> Self {
        Self { generator: None, ..*self }
    }
}
