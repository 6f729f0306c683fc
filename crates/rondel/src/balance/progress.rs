//! Sharing games out among threads, where another thread can watch that and cancel it.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use parking_lot::Mutex;
use rondel_engine::pacing;

use crate::arena::on_threads;

#[derive(Default)]
pub(crate) struct Progress {
    is_cancelled: Arc<AtomicBool>,
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// Words for a person.
    pub what: &'static str,
    pub done: u32,
    /// A stage that runs out of time ends short of this.
    pub of: u32,
}

impl Default for Stage {
    fn default() -> Self {
        Self { what: "Starting", done: 0, of: 0 }
    }
}

impl Progress {
    /// Drops the games in hand, even in the middle of a bot's move.
    pub(crate) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn read(&self) -> Stage {
        *self.stage.lock()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// Calls `play` with the numbers from 1 to `games`, starting them in order. A thread takes no
    /// more once `play` returns false. A cancel or the deadline [cancels](pacing) the calls in hand.
    pub(crate) fn share_out(
        &self,
        (what, games): (&'static str, u32),
        threads: usize,
        deadline: Option<Instant>,
        play: impl Fn(u32) -> bool + Sync,
    ) {
        *self.stage.lock() = Stage { what, done: 0, of: games };
        let numbers = Mutex::new(1..=games);
        let next = || numbers.lock().next().filter(|_| !pacing::is_cancelled());
        on_threads(threads, || {
            let is_cancelled = self.is_cancelled.clone();
            let is_late = move || {
                is_cancelled.load(Ordering::Relaxed)
                    || deadline.is_some_and(|it| Instant::now() >= it)
            };
            pacing::with_deadline(Rc::new(is_late), || {
                while next().is_some_and(&play) && !pacing::is_cancelled() {
                    self.stage.lock().done += 1;
                }
            });
        });
    }
}
