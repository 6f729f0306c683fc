//! What all parties have counted.

use std::time::Duration;

use hdrhistogram::Histogram;

pub(super) struct Measurements {
    /// From when a command was due until every viewer had its frame.
    pub latency: Times,
    /// From a watch until every viewer had its first frame.
    pub opening: Times,
    pub commands: u64,
    /// Their asks had closed by the time that they arrived.
    pub stale: u64,
    /// Still unanswered, or unsent, some time after the end.
    pub overdue: u64,
    pub frames: u64,
    pub bytes: u64,
    pub finished: u64,
    pub bot_moves: u64,
}

/// In microseconds, to three digits.
pub(super) struct Times(pub Histogram<u64>);

impl Times {
    fn new() -> Self {
        Self(Histogram::new(3).expect("three digits are allowed"))
    }

    pub(super) fn add(&mut self, time: Duration) {
        self.0.record(time.as_micros() as u64).expect("the histogram grows to fit");
    }

    /// With the samples that a closed loop leaves out while it waits: each time beyond the median
    /// also stands for the commands that would have gone meanwhile, one every median.
    pub(super) fn corrected(&self) -> Self {
        Self(self.0.clone_correct(self.0.value_at_quantile(0.5)))
    }
}

impl Measurements {
    pub(super) fn new() -> Self {
        Self {
            latency: Times::new(),
            opening: Times::new(),
            commands: 0,
            stale: 0,
            overdue: 0,
            frames: 0,
            bytes: 0,
            finished: 0,
            bot_moves: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_of_half_the_run_shows_in_a_closed_loops_percentiles() {
        let mut times = Times::new();
        (0..1000).for_each(|_| times.add(Duration::from_millis(1)));
        times.add(Duration::from_secs(1));
        assert_eq!(times.0.value_at_quantile(0.99) / 1000, 1);
        assert!((490..510).contains(&(times.corrected().0.value_at_quantile(0.75) / 1000)));
    }
}
