//! When commands are due. At a fixed rate that is settled beforehand, whatever the server does.

use tokio::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub warm_up: Instant,
    pub begins: Instant,
    pub ends: Instant,
}

impl Window {
    pub(super) fn includes(&self, moment: Instant) -> bool {
        (self.begins..self.ends).contains(&moment)
    }
}

/// One party's share of the rate: every `parties`th command of all.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub rate: u32,
    pub parties: u32,
    pub next: u64,
}

impl Beat {
    pub(super) fn due(&self, window: &Window) -> Instant {
        window.warm_up + Duration::from_secs_f64(self.next as f64 / f64::from(self.rate))
    }

    /// Passes the next command, if it was due by `now`, and says when it was.
    pub(super) fn take(&mut self, window: &Window, now: Instant) -> Option<Instant> {
        let due = Some(self.due(window)).filter(|due| *due <= now && *due < window.ends)?;
        self.next += u64::from(self.parties);
        Some(due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_that_a_stall_held_up_keep_their_times() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let window = Window { warm_up: start, begins: start, ends: start + second };
        let mut beat = Beat { rate: 8, parties: 2, next: 1 };
        assert_eq!(beat.take(&window, start), None);
        let late = std::iter::from_fn(|| beat.take(&window, start + 5 * second));
        assert_eq!(Vec::from_iter(late.map(|due| (due - start).as_millis())), [125, 375, 625, 875]);
    }
}
