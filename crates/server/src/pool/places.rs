//! How many jobs may be under way at once. Each holds a thread, and perhaps a whole journal.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Payer;
use crate::errors::{Result, busy};
use crate::limits::{JOBS_OF_A_PAYER, JOBS_OF_VISITORS, WAIT_FOR_A_JOB};

const STEPS: usize = 256;
const REPLAYS: usize = 64;
pub(super) const TOTAL: usize = STEPS + REPLAYS + JOBS_OF_VISITORS;

type ByPayer = Arc<Mutex<HashMap<Payer, Arc<Semaphore>>>>;

/// Each kind of payer has its own, so that long jobs never keep a move from starting.
pub(super) struct Places {
    steps: Arc<Semaphore>,
    replays: Arc<Semaphore>,
    visitors: Arc<Semaphore>,
    by_payer: ByPayer,
    of_a_player: usize,
}

/// In the order in which they are given back.
pub(super) struct Permits {
    _permits: [OwnedSemaphorePermit; 2],
    _account: Account,
}

/// Keeps a payer's semaphore in the map, for as long as one of their jobs has or wants a place.
struct Account {
    among: ByPayer,
    payer: Payer,
    own: Option<Arc<Semaphore>>,
}

impl Places {
    /// A player may use all of a pool's `turns`, as the one who runs an arena does.
    pub(super) fn new(turns: usize) -> Self {
        let [steps, replays, visitors] =
            [STEPS, REPLAYS, JOBS_OF_VISITORS].map(|count| Arc::new(Semaphore::new(count)));
        Self {
            steps,
            replays,
            visitors,
            by_payer: ByPayer::default(),
            of_a_player: turns.max(JOBS_OF_A_PAYER),
        }
    }

    pub(super) async fn take(&self, payer: Payer) -> Result<Permits> {
        match payer {
            Payer::Player(_) => Ok(self.wait(payer, &self.steps).await),
            Payer::Replays(_) => Ok(self.wait(payer, &self.replays).await),
            Payer::Visitor(_) => {
                let permits =
                    tokio::time::timeout(WAIT_FOR_A_JOB, self.wait(payer, &self.visitors));
                permits.await.map_err(|_| busy())
            }
        }
    }

    async fn wait(&self, payer: Payer, kind: &Arc<Semaphore>) -> Permits {
        let count = if let Payer::Player(_) = payer { self.of_a_player } else { JOBS_OF_A_PAYER };
        let fresh = || Arc::new(Semaphore::new(count));
        let own = self.by_payer.lock().entry(payer).or_insert_with(fresh).clone();
        let account = Account { among: self.by_payer.clone(), payer, own: Some(own.clone()) };
        let permits = [own.acquire_owned().await, kind.clone().acquire_owned().await];
        let permits = permits.map(|permit| permit.expect("these semaphores are never closed"));
        Permits { _permits: permits, _account: account }
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        let mut all = self.among.lock();
        self.own = None;
        if all.get(&self.payer).is_some_and(|own| Arc::strong_count(own) == 1) {
            all.remove(&self.payer);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_payer_is_forgotten_with_their_last_job() {
        let (places, payer) = (Places::new(1), Payer::Player(uuid::Uuid::new_v4()));
        let held = Vec::from_iter((0..).map_while(|_| places.take(payer).now_or_never()));
        assert_eq!(held.len(), JOBS_OF_A_PAYER);
        drop(held);
        assert!(places.by_payer.lock().is_empty());
    }
}
