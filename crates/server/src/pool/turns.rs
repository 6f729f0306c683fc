//! Which of a pool's jobs are running. The others' threads are blocked.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use rondel_engine::pacing::{Pace, Pacer, with_pacer};

use super::Payer;
use super::fair_queue::FairQueue;

/// How long a job keeps its turn while others wait.
const SLICE: Duration = Duration::from_millis(2);
/// A longer turn was mostly taken while nobody else wanted one, and is not held against its payer.
const MOST_CHARGED: Duration = Duration::from_millis(100);

thread_local! {
    static CURRENT: RefCell<Weak<Turn>> = const { RefCell::new(Weak::new()) };
}

pub(super) struct Turns {
    state: Mutex<State>,
    /// Spares a running job the lock.
    is_contended: AtomicBool,
}

struct State {
    free: usize,
    waiting: FairQueue<Payer, mpsc::SyncSender<()>>,
}

impl Turns {
    pub(super) fn new(count: usize) -> Self {
        let state = State { free: count, waiting: FairQueue::default() };
        Self { state: Mutex::new(state), is_contended: AtomicBool::new(false) }
    }

    /// Queues the payer, and blocks until it is their turn.
    fn wait(&self, mut state: MutexGuard<'_, State>, payer: Payer) {
        let (go, told) = mpsc::sync_channel(1);
        state.waiting.push(payer, go);
        self.hand_out(state);
        told.recv().expect("a waiting job leaves the queue only with a turn");
    }

    fn hand_out(&self, mut state: MutexGuard<'_, State>) {
        let next = if state.free > 0 { state.waiting.pop() } else { None };
        state.free -= usize::from(next.is_some());
        self.is_contended.store(!state.waiting.is_empty(), Relaxed);
        drop(state);
        next.into_iter().for_each(|go| _ = go.send(()));
    }
}

/// A job's hold on a turn, on the job's own thread.
pub(super) struct Turn {
    turns: Arc<Turns>,
    payer: Payer,
    since: Cell<Instant>,
    is_cancelled: Arc<AtomicBool>,
}

impl Turn {
    /// Returns nothing if the job was cancelled in the meantime.
    pub(super) fn wait_for(
        turns: Arc<Turns>,
        payer: Payer,
        is_cancelled: Arc<AtomicBool>,
    ) -> Option<Self> {
        turns.wait(turns.state.lock(), payer);
        let turn = Self { turns, payer, since: Cell::new(Instant::now()), is_cancelled };
        (!turn.is_cancelled.load(Relaxed)).then_some(turn)
    }

    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        let turn = Rc::new(self);
        CURRENT.set(Rc::downgrade(&turn));
        with_pacer(turn, work)
    }

    /// Lends this thread's turn to others while `wait` blocks, which must not panic.
    pub(super) fn lend_during<T>(wait: impl FnOnce() -> T) -> T {
        let Some(turn) = CURRENT.with_borrow(Weak::upgrade) else { return wait() };
        turn.turns.hand_out(turn.give_up());
        let done = wait();
        turn.turns.wait(turn.turns.state.lock(), turn.payer);
        turn.since.set(Instant::now());
        done
    }

    fn give_up(&self) -> MutexGuard<'_, State> {
        let mut state = self.turns.state.lock();
        state.waiting.charge(self.payer, self.since.get().elapsed().min(MOST_CHARGED));
        state.free += 1;
        state
    }
}

impl Pacer for Turn {
    fn offer_pause(&self) -> Pace {
        let must_pause =
            self.turns.is_contended.load(Relaxed) && self.since.get().elapsed() >= SLICE;
        if must_pause {
            self.turns.wait(self.give_up(), self.payer);
            self.since.set(Instant::now());
        }
        if self.is_cancelled.load(Relaxed) { Pace::Cancel } else { Pace::Continue }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.turns.hand_out(self.give_up());
    }
}

/// Held by whoever waits for a job.
#[derive(Default)]
pub(super) struct CancelOnDrop(Arc<AtomicBool>);

impl CancelOnDrop {
    pub(super) fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
