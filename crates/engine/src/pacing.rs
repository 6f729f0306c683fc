//! Lets whoever runs a long piece of work, such as a replay or a search, pause or cancel it.
//!
//! Internal. The engine asks the thread's [`Pacer`] before each input that it plays, and the Lua
//! interpreter asks within a step too. A thread that has no pacer never pauses.

use std::cell::RefCell;
use std::rc::Rc;

/// What became of an offer to pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Continue,
    /// Nobody wants the result.
    Cancel,
}

pub trait Pacer {
    /// May block the thread.
    fn offer_pause(&self) -> Pace;
}

thread_local! {
    static PACER: RefCell<Option<Rc<dyn Pacer>>> = const { RefCell::new(None) };
}

/// Runs `work` under `pacer`. Once that cancels, every match that is given an input fails, so the
/// result must be thrown away.
pub fn with_pacer<T>(pacer: Rc<dyn Pacer>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Rc<dyn Pacer>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            PACER.set(self.0.take());
        }
    }
    let _restore = Restore(PACER.replace(Some(pacer)));
    work()
}

/// Runs `work` as though it were cancelled from when `is_late` holds, under the thread's own pacer too.
pub fn with_deadline<T>(is_late: Rc<dyn Fn() -> bool>, work: impl FnOnce() -> T) -> T {
    struct Deadline(Rc<dyn Fn() -> bool>, Option<Rc<dyn Pacer>>);
    impl Pacer for Deadline {
        fn offer_pause(&self) -> Pace {
            let pace = self.1.as_ref().map_or(Pace::Continue, |outer| outer.offer_pause());
            if self.0() { Pace::Cancel } else { pace }
        }
    }
    with_pacer(Rc::new(Deadline(is_late, PACER.with_borrow(Clone::clone))), work)
}

#[inline]
pub fn offer_pause() -> Pace {
    PACER.with_borrow(|pacer| pacer.as_ref().map_or(Pace::Continue, |it| it.offer_pause()))
}

/// Whether the work is cancelled, in which case its faults are not the rules' own.
#[inline]
pub fn is_cancelled() -> bool {
    offer_pause() == Pace::Cancel
}
