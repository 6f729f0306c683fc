//! Drives matches. Each one in memory is a task with an inbox, and a cache of its journal.

mod actor;
pub mod admin;
mod archive;
mod backlog;
mod boards;
mod catch_up;
mod clocks;
mod commands;
mod countdown;
mod create;
mod departures;
mod durability;
mod forfeits;
mod frames;
mod generating;
mod inbox;
mod invitations;
mod join_code;
mod journal;
mod letter;
mod live;
mod local;
mod measures;
mod news;
mod options;
mod outbox;
mod pause;
mod peers;
mod people;
mod players;
mod presence;
mod quotas;
mod relay;
mod rematch;
mod request;
mod residents;
mod room;
mod roster;
mod schedule;
mod seating;
mod sweeper;
mod takeback;
mod terms;
mod uptime;
mod watchers;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use parking_lot::Mutex;
use rondel_engine::Library;
use rondel_protocol::Code;
use rondel_store::{PATIENCE, Store};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use crate::errors::Result;
use crate::metrics::Metrics;
use crate::steady_time::now;
use crate::{Settings, limits};
pub(crate) use archive::List;
pub(crate) use generating::Job;
use inbox::Inbox;
use invitations::OnCall;
pub(crate) use invitations::check_games;
pub(crate) use letter::Letter;
pub use local::{Contestant, Ending, Fixture, Local};
pub(crate) use outbox::{Letters, Outbox};
use peers::Peers;
pub(crate) use people::{names::name_key, public};
use relay::Relay;
pub(crate) use request::{Command, Reply, Request, Viewer};
use uptime::Uptime;

pub(crate) struct Host {
    store: Store,
    pub library: Library,
    pub settings: Settings,
    uptime: Uptime,
    /// An inbox is cloned only under this lock, which is how an idle match knows that it can go.
    resident: Mutex<HashMap<Uuid, Arc<Inbox>>>,
    /// Each player's sockets.
    online: Mutex<HashMap<Uuid, Vec<Arc<Outbox>>>>,
    cut_offs: AtomicU64,
    on_call: Mutex<Vec<OnCall>>,
    peers: Peers,
    relay: Relay,
    pub limiter: limits::Limiter,
    pub metrics: Metrics,
    reserved: quotas::Reserved,
    /// Bounds the replays that run beside the I/O threads.
    workers: Arc<Semaphore>,
    /// Bounds the slow bots and the making of boards, apart, so that they cannot keep a match from waking.
    thinkers: Arc<Semaphore>,
    /// Boards in the making queue here first, so that only one is ever ahead of a bot.
    makers: Semaphore,
    /// Bounds the hashing of passwords, so that a crowd of sign-ins leaves cores for play.
    hashers: Arc<Semaphore>,
    tasks: TaskTracker,
    /// Players are being shut out, so no clock or bot may act. Requests are still answered.
    pub closing: CancellationToken,
    stopping: CancellationToken,
}

impl Host {
    pub(crate) async fn start(store: Store, library: Library, settings: Settings) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let limiter = limits::Limiter::new(&settings);
        let host = Arc::new(Self {
            uptime: Uptime::start(&store).await,
            store,
            library,
            settings,
            resident: Mutex::default(),
            online: Mutex::default(),
            cut_offs: AtomicU64::default(),
            limiter,
            metrics: Metrics::default(),
            reserved: quotas::Reserved::default(),
            workers: Arc::new(Semaphore::new(cores)),
            // One core is left to the I/O threads.
            makers: Semaphore::new(1),
            thinkers: Arc::new(Semaphore::new(cores.saturating_sub(1).max(1))),
            hashers: Arc::new(Semaphore::new(cores.div_ceil(2))),
            on_call: Mutex::default(),
            peers: Peers::default(),
            relay: Relay::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
            stopping: CancellationToken::new(),
        });
        // Before any socket opens, so that none misses news.
        let bulletins = host.store.bulletins().await.ok();
        host.tasks.spawn(relay::run(host.clone(), bulletins));
        host.tasks.spawn(uptime::run(host.clone()));
        host.tasks.spawn(sweeper::run(host.clone()));
        host
    }

    /// Lets each match finish the write that it has in flight.
    pub(crate) async fn stop(&self) {
        self.stopping.cancel();
        self.resident.lock().values().for_each(|inbox| inbox.close());
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Waits for a turn at replaying.
    async fn worker(&self) -> Result<OwnedSemaphorePermit> {
        let turn = tokio::time::timeout(PATIENCE, self.workers.clone().acquire_owned()).await;
        let busy = || Code::Unavailable.because("the server is too busy; try again");
        turn.ok().and_then(Result::ok).ok_or_else(busy)
    }

    /// Runs a replay away from the I/O threads.
    async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run_aside(self.worker().await?, work).await
    }
}

async fn run_aside<T: Send + 'static>(
    turn: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
    done.map_err(|_| Code::Internal.because("work beside the I/O threads stopped unexpectedly"))
}
