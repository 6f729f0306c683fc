//! A queue that serves first whichever payer has used the least time.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

pub(super) struct FairQueue<Payer, Job> {
    /// In order of arrival.
    waiting: Vec<(Payer, Job)>,
    used: HashMap<Payer, Duration>,
    /// What the payer who was served last had used. Nobody counts as having used less, so a
    /// newcomer goes next, but cannot claim the time in which they were away.
    floor: Duration,
}

impl<Payer, Job> Default for FairQueue<Payer, Job> {
    fn default() -> Self {
        Self { waiting: Vec::new(), used: HashMap::new(), floor: Duration::ZERO }
    }
}

impl<Payer: Copy + Eq + Hash, Job> FairQueue<Payer, Job> {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn push(&mut self, payer: Payer, job: Job) {
        self.waiting.push((payer, job));
    }

    pub(super) fn pop(&mut self) -> Option<Job> {
        let used = self.waiting.iter().map(|(payer, _)| self.used_by(*payer));
        let (least, place) = used.zip(0..).min()?;
        self.floor = least;
        Some(self.waiting.remove(place).1)
    }

    /// Time that kept nobody waiting is free, and wipes the slate.
    pub(super) fn charge(&mut self, payer: Payer, time: Duration) {
        if self.waiting.is_empty() {
            return self.used.clear();
        }
        if self.used.len() == self.used.capacity() {
            self.used.retain(|_, used| *used > self.floor);
            self.used.reserve(self.used.len());
        }
        self.used.insert(payer, self.used_by(payer) + time);
    }

    fn used_by(&self, payer: Payer) -> Duration {
        self.used.get(&payer).map_or(self.floor, |used| self.floor.max(*used))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Serves jobs that each take so many milliseconds and then queue again. Returns the time that
    /// each of two payers got.
    fn serve(queue: &mut FairQueue<usize, (usize, u64)>, turns: usize) -> [u64; 2] {
        let mut got = [0; 2];
        for _ in 0..turns {
            let (payer, cost) = queue.pop().unwrap();
            got[payer] += cost;
            queue.charge(payer, Duration::from_millis(cost));
            queue.push(payer, (payer, cost));
        }
        got
    }

    #[test]
    fn payers_get_equal_time_however_many_or_costly_their_jobs() {
        let mut queue = FairQueue::default();
        (0..4).for_each(|_| queue.push(0, (0, 30)));
        queue.push(1, (1, 2));
        let [greedy, modest] = serve(&mut queue, 1600);
        assert!(greedy.abs_diff(modest) <= 30, "{greedy} and {modest}");
    }

    #[test]
    fn a_newcomer_goes_next_but_has_saved_nothing_up() {
        let mut queue = FairQueue::default();
        (0..4).for_each(|_| queue.push(0, (0, 2)));
        serve(&mut queue, 1000);
        queue.push(1, (1, 2));
        assert_eq!(serve(&mut queue, 1), [0, 2]);
        assert_eq!(serve(&mut queue, 100), [100, 100]);
    }
}
