//! Polling a source only once it has asked for that.
//!
//! `select!` polls every branch whichever has woken the task. For a socket that is woken to write a
//! frame, the others cost more than the frame does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::task::{Context, Poll, Wake, Waker};

/// It stays with the task that first polls it.
pub(super) struct WakeFilter(Option<(Arc<Alarm>, Waker)>);

struct Alarm {
    has_rung: AtomicBool,
    task: Waker,
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.has_rung.store(true, SeqCst);
        self.task.wake_by_ref();
    }
}

impl WakeFilter {
    pub(super) fn new() -> Self {
        Self(None)
    }

    /// Calls `poll`, unless it was pending last time and has woken nobody since.
    pub(super) fn poll<T>(
        &mut self,
        context: &Context<'_>,
        poll: impl FnOnce(&mut Context<'_>) -> Poll<T>,
    ) -> Poll<T> {
        let (alarm, waker) = self.0.get_or_insert_with(|| {
            let alarm = Arc::new(Alarm { has_rung: true.into(), task: context.waker().clone() });
            (alarm.clone(), alarm.into())
        });
        if !alarm.has_rung.swap(false, SeqCst) {
            return Poll::Pending;
        }
        let polled = poll(&mut Context::from_waker(waker));
        if polled.is_ready() {
            alarm.has_rung.store(true, SeqCst);
        }
        polled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pending_source_is_left_alone_until_it_wakes() {
        let (mut filter, context) = (WakeFilter::new(), Context::from_waker(Waker::noop()));
        let mut kept = None;
        let pending = filter.poll::<()>(&context, |context| {
            kept = Some(context.waker().clone());
            Poll::Pending
        });
        assert!(pending.is_pending());
        assert!(filter.poll(&context, |_| Poll::Ready(1)).is_pending());
        kept.unwrap().wake();
        assert_eq!(filter.poll(&context, |_| Poll::Ready(2)), Poll::Ready(2));
        assert_eq!(filter.poll(&context, |_| Poll::Ready(3)), Poll::Ready(3));
    }
}
