//! Threads for work whose cost a game or a visitor decides, so that none runs on an I/O thread.
//!
//! A job first waits for a *place*, of which each payer has a few. It then has a thread of its own,
//! but runs only while it has a *turn*, of which there are about as many as cores. Whenever others
//! wait, it gives its turn up after a short slice, and the payer who has used least goes next.

mod fair_queue;
mod places;
mod turns;

use std::io::{self, Write};
use std::sync::Arc;

use rondel_engine::pacing;
use rondel_protocol::Code;
use serde::Serialize;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::errors::{Result, shutting_down};
use crate::limits::Who;
use places::{Permits, Places};
use turns::{CancelOnDrop, Turn, Turns};

/// Whose share of a pool a job uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Payer {
    /// For a step, a view or a bot's decision in one of this player's matches.
    Player(Uuid),
    /// For a replay that one of this player's matches needs. It may be long, so it has places apart.
    Replays(Uuid),
    /// For what no match waits for. Only these jobs can be refused as `busy`.
    Visitor(Who),
}

pub(crate) struct Pools {
    /// For slow rules, and for replays.
    pub rules: Pool,
    /// For slow bots, and for making boards. It is apart so that these cannot hold up a move.
    pub thinking: Pool,
    pub passwords: Pool,
    /// For long replies. It is apart so that a reply that has been made is seldom refused.
    pub compression: Pool,
}

impl Pools {
    pub(crate) fn new(closing: &CancellationToken, stopping: &CancellationToken) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            rules: Pool::new("rules", cores, 5, stopping),
            thinking: Pool::new("thinking", cores.saturating_sub(1).max(1), 10, closing),
            compression: Pool::new("compression", cores.div_ceil(2), 5, stopping),
            passwords: Pool::new("passwords", cores.div_ceil(2), 5, stopping),
        }
    }
}

pub(crate) struct Pool {
    /// Only its blocking threads are used. It is absent once the pool is being dropped.
    threads: Option<Runtime>,
    places: Places,
    turns: Arc<Turns>,
    /// Cancels every job.
    closed: CancellationToken,
}

/// The right to run one job.
pub(crate) struct Place<'a> {
    pool: &'a Pool,
    payer: Payer,
    permits: Permits,
}

impl Pool {
    fn new(name: &str, turns: usize, niceness: i32, closed: &CancellationToken) -> Self {
        let threads = Builder::new_current_thread()
            .thread_name(name)
            .max_blocking_threads(places::TOTAL)
            .on_thread_start(move || lower_priority(niceness))
            .build()
            .expect("a runtime with no drivers asks nothing of the system");
        let (places, turns) = (Places::new(turns), Arc::new(Turns::new(turns)));
        Self { threads: Some(threads), places, turns, closed: closed.clone() }
    }

    /// Dropping the future cancels the work, as [`rondel_engine::pacing`] describes.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        payer: Payer,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.admit(payer).await?.run(work).await
    }

    /// For a job that has something to read first.
    pub(crate) async fn admit(&self, payer: Payer) -> Result<Place<'_>> {
        let permits = self.closed.run_until_cancelled(self.places.take(payer)).await;
        Ok(Place { pool: self, payer, permits: permits.ok_or_else(shutting_down)?? })
    }
}

impl Place<'_> {
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Self { pool, payer, permits } = self;
        let (turns, wanted) = (pool.turns.clone(), CancelOnDrop::default());
        let (is_cancelled, runtime) = (wanted.flag(), Handle::current());
        let threads = pool.threads.as_ref().expect("the pool outlives its places");
        let job = threads.spawn_blocking(move || {
            // A job that blocks on a future needs the server's runtime, which has the drivers.
            let _held = (permits, runtime.enter());
            let turn = Turn::wait_for(turns, payer, is_cancelled)?;
            Some(turn.run(work))
        });
        let done = pool.closed.run_until_cancelled(job).await.ok_or_else(shutting_down)?;
        let panicked =
            || Code::Internal.because("work beside the I/O threads stopped unexpectedly");
        done.ok().flatten().ok_or_else(panicked)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.threads.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// For a job that has to wait for the store. Others have its turn meanwhile.
pub(crate) fn wait_for<T: Send + 'static>(
    call: impl Future<Output = T> + Send + 'static,
) -> Result<T> {
    // In a task, since any thread that it started from here would inherit this one's priority.
    let (runtime, call) = (Handle::current(), tokio::spawn(call));
    let done = Turn::lend_during(|| runtime.block_on(call));
    done.ok().filter(|_| !pacing::is_cancelled()).ok_or_else(shutting_down)
}

/// For a job that writes a long text, and gives way to others as it does.
pub(crate) fn to_json(value: &impl Serialize) -> Vec<u8> {
    struct Paced(Vec<u8>);
    impl Write for Paced {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            pacing::offer_pause();
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut text = Paced(Vec::new());
    serde_json::to_writer(&mut text, value).expect("what the server sends is JSON");
    text.0
}

/// Lets the I/O threads go first. Only Linux gives each thread a niceness of its own.
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "a pool's thread keeps its priority");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use rondel_engine::pacing::{Pace, offer_pause};

    use super::*;
    use crate::errors::is_busy;
    use crate::limits::JOBS_OF_A_PAYER;

    fn pool_with_one_turn() -> (Pool, CancellationToken) {
        let closed = CancellationToken::new();
        (Pool::new("test", 1, 0, &closed), closed)
    }

    /// Work that ends only if it is cancelled, and says when it begins and ends.
    fn endless(says: mpsc::Sender<()>) -> impl FnOnce() + Send {
        move || {
            says.send(()).unwrap();
            while offer_pause() != Pace::Cancel {}
            says.send(()).unwrap();
        }
    }

    #[tokio::test]
    async fn a_long_job_gives_way_and_ends_when_nobody_waits_for_it() {
        let ((pool, _), (says, hears)) = (pool_with_one_turn(), mpsc::channel());
        let mut long = Box::pin(pool.run(Payer::Player(Uuid::new_v4()), endless(says)));
        assert!(long.as_mut().now_or_never().is_none());
        hears.recv().unwrap();
        assert_eq!(pool.run(Payer::Player(Uuid::new_v4()), || 7).await.unwrap(), 7);
        drop(long);
        hears.recv().unwrap();
    }

    #[tokio::test]
    async fn closing_cancels_a_job_and_withholds_its_result() {
        let ((pool, closed), (says, hears)) = (pool_with_one_turn(), mpsc::channel());
        let mut long = Box::pin(pool.run(Payer::Player(Uuid::new_v4()), endless(says)));
        assert!(long.as_mut().now_or_never().is_none());
        hears.recv().unwrap();
        closed.cancel();
        assert_eq!(long.await.unwrap_err().code, Code::Unavailable);
        hears.recv().unwrap();
    }

    #[tokio::test]
    async fn a_job_that_waits_for_the_store_lends_its_turn() {
        let ((pool, _), (go, told)) = (pool_with_one_turn(), tokio::sync::oneshot::channel());
        let (payer, (says, hears)) = (Payer::Player(Uuid::new_v4()), mpsc::channel());
        let mut reader = Box::pin(pool.run(payer, move || {
            says.send(()).unwrap();
            wait_for(told)
        }));
        assert!(reader.as_mut().now_or_never().is_none());
        hears.recv().unwrap();
        pool.run(payer, || go.send(7).unwrap()).await.unwrap();
        assert_eq!(reader.await.unwrap().unwrap(), Ok(7));
    }

    #[tokio::test]
    async fn a_job_that_panics_gives_its_turn_back() {
        let ((pool, _), payer) = (pool_with_one_turn(), Payer::Player(Uuid::new_v4()));
        assert_eq!(pool.run(payer, || panic!("oops")).await.unwrap_err().code, Code::Internal);
        assert_eq!(pool.run(payer, || 7).await.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_visitor_is_refused_and_only_for_their_own_jobs() {
        let ((pool, _), greedy) = (pool_with_one_turn(), Uuid::new_v4());
        let (visitor, player) = (Payer::Visitor(Who::Player(greedy)), Payer::Player(greedy));
        let mut held = Vec::new();
        for payer in [visitor, player].repeat(JOBS_OF_A_PAYER) {
            held.push(pool.admit(payer).await.unwrap());
        }
        assert!(pool.admit(visitor).await.is_err_and(|error| is_busy(&error)));
        assert!(pool.admit(Payer::Visitor(Who::Player(Uuid::new_v4()))).await.is_ok());

        let mut waiting = Box::pin(pool.admit(player));
        let an_hour = std::time::Duration::from_secs(3600);
        assert!(tokio::time::timeout(an_hour, &mut waiting).await.is_err());
        drop(held);
        assert!(waiting.await.is_ok());
    }
}
