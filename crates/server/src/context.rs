//! What every part of a running server uses.

use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::AnyGame;
use rondel_protocol::Code;
use rondel_store::{Store, StoredMatch};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use crate::Settings;
use crate::alerts::Attention;
use crate::errors::{Result, no_match, store_failed};
use crate::limits::Limiter;
use crate::metrics::Metrics;
use crate::pool::Pools;

pub(crate) struct Context {
    pub store: Store,
    pub library: Library,
    pub settings: Settings,
    pub limiter: Limiter,
    pub metrics: Metrics,
    pub pools: Pools,
    pub attention: Attention,
    /// Long journals are read a page at a time under this, which leaves the store to shorter reads.
    pub long_reads: Arc<Semaphore>,
    /// What a shutdown waits for before it closes the store.
    pub tasks: TaskTracker,
    /// Players are being shut out, so no clock or bot may act. Requests are still answered.
    pub closing: CancellationToken,
    /// The connections have closed, and all other work is to end.
    pub stopping: CancellationToken,
}

impl Context {
    pub(crate) fn new(store: Store, library: Library, settings: Settings) -> Self {
        let (closing, stopping) = (CancellationToken::new(), CancellationToken::new());
        Self {
            limiter: Limiter::new(&settings),
            metrics: Metrics::default(),
            pools: Pools::new(&closing, &stopping),
            attention: Attention::new(&settings),
            long_reads: Arc::new(Semaphore::new(2)),
            tasks: TaskTracker::new(),
            store,
            library,
            settings,
            closing,
            stopping,
        }
    }

    /// The match as the store has it, which wakes nothing.
    pub(crate) async fn find_match(&self, id: Uuid) -> Result<StoredMatch> {
        self.store.find_match(id).await.map_err(store_failed)?.ok_or_else(no_match)
    }

    /// A game that new matches can play, on its default board.
    pub(crate) fn offered(&self, id: &str) -> Result<Arc<dyn AnyGame>> {
        self.library.offered_as(id).map_err(|cause| Code::BadRequest.because(cause))
    }
}
