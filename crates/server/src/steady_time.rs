//! The time by which matches are played: the system's, except that it never goes back.
//!
//! Journals and deadlines hold times that have passed. If the system's clock were followed back,
//! every bot and clock would stand still until it had caught up with them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use rondel_store::Millis;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
/// The time at `START`. It only rises.
static ORIGIN: AtomicI64 = AtomicI64::new(0);

fn system_time() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

pub(crate) fn now() -> Millis {
    not_before(system_time())
}

/// Moves on to a time that the database or another node has already reached, and returns the time.
pub(crate) fn not_before(reached: Millis) -> Millis {
    let (elapsed, origin) = (START.elapsed().as_millis() as Millis, ORIGIN.load(Relaxed));
    if reached > origin + elapsed {
        ORIGIN.fetch_max(reached - elapsed, Relaxed);
    }
    reached.max(origin + elapsed)
}

/// How far the system's clock is behind.
pub(crate) fn lead() -> Millis {
    now() - system_time()
}
