//! Moves tournaments on. A step starts from what is stored and holds nothing between steps, so any
//! node may take it, twice or half way.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use parking_lot::Mutex;
use rondel_store::{Millis, StoreError, Tournament, TournamentStatus};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::record::{Next, Record};
use super::tables::Tables;
use crate::context::Context;
use crate::errors::{Result, store_failed};
use crate::host::Host;
use crate::pool::Payer;
use crate::steady_time::now;

/// How often it looks for the end of a break, and for work that another process has left.
const EVERY: Duration = Duration::from_secs(1);
/// How many tournaments take a step at once.
const AT_ONCE: u32 = 256;
/// How long an organiser's request waits to see its effect.
const CATCH_UP: Duration = Duration::from_secs(2);

pub(super) struct Director {
    context: Arc<Context>,
    host: Arc<Host>,
    stepped: Notify,
    unconfirmed: Mutex<HashSet<Uuid>>,
}

impl Director {
    pub(super) fn start(context: Arc<Context>, host: Arc<Host>) -> Arc<Self> {
        let director =
            Arc::new(Self { context, host, stepped: Notify::new(), unconfirmed: Mutex::default() });
        let (running, closing) = (director.clone(), director.context.closing.clone());
        director.context.tasks.spawn(closing.run_until_cancelled_owned(running.run()));
        director
    }

    /// Waits a little for the tournament to have nothing due, so that a reply shows what its
    /// request has led to.
    pub(super) async fn catch_up(&self, number: i64) {
        let settled = async {
            loop {
                let stepped = self.stepped.notified();
                if !self.context.store.is_tournament_due(number, now()).await.unwrap_or(false) {
                    return;
                }
                // Another node may be taking the step.
                let _ = timeout(CATCH_UP / 10, stepped).await;
            }
        };
        let _ = timeout(CATCH_UP, settled).await;
    }

    async fn run(self: Arc<Self>) {
        let (store, mut busy) = (&self.context.store, HashSet::new());
        let mut steps = FuturesUnordered::new();
        loop {
            for id in store.due_tournaments(now(), AT_ONCE).await.unwrap_or_default() {
                if busy.insert(id) {
                    let step = AbortOnDropHandle::new(tokio::spawn(self.clone().try_step(id)));
                    steps.push(async move {
                        // What has failed is still due, and must not be tried without a rest.
                        if !step.await.unwrap_or(false) {
                            sleep(EVERY).await;
                        }
                        id
                    });
                }
            }
            tokio::select! {
                Some(id) = steps.next() => {
                    busy.remove(&id);
                }
                () = store.until_a_tournament_is_due() => {}
                () = sleep(EVERY) => {}
            }
        }
    }

    /// Returns whether it succeeded.
    async fn try_step(self: Arc<Self>, id: Uuid) -> bool {
        let stepped = self.step(id).await;
        self.stepped.notify_waiters();
        stepped
            .inspect_err(|error| tracing::debug!(tournament = %id, %error, "a step failed"))
            .is_ok()
    }

    async fn step(&self, id: Uuid) -> Result<()> {
        let store = &self.context.store;
        let Some(seen) = store.tournament(id).await.map_err(store_failed)? else { return Ok(()) };
        let tables = Tables {
            context: &self.context,
            host: &self.host,
            tournament: &seen,
            unconfirmed: &self.unconfirmed,
        };
        let has_open_tables = seen.has_started && tables.tend().await?;
        let lapses_at = seen.since + self.context.settings.timing.deserted.as_millis() as Millis;
        let rest = |until| store.rest_tournament(seen.number, seen.calls, until);
        let written = match seen.status {
            TournamentStatus::Open | TournamentStatus::Paused if now() < lapses_at => {
                rest(Some(lapses_at)).await
            }
            TournamentStatus::Open | TournamentStatus::Paused => {
                store.cancel_tournament(seen.number, Some(seen.revision), now()).await.map(drop)
            }
            TournamentStatus::Playing if has_open_tables => rest(None).await,
            TournamentStatus::Playing => match seen.next_round_at.filter(|at| now() < *at) {
                Some(at) => rest(Some(at)).await,
                None => return self.move_on(&seen).await,
            },
            TournamentStatus::Finished | TournamentStatus::Cancelled => rest(None).await,
        };
        written.map_err(store_failed)
    }

    /// Follows a round that is over. The tournament stays due, for the step after this one.
    async fn move_on(&self, seen: &Tournament) -> Result<()> {
        let Context { store, pools, .. } = &*self.context;
        let record = Record::read(store, seen.clone()).await?;
        let next = pools.rules.run(Payer::Replays(seen.organiser.id), move || record.next());
        let break_ms = Millis::from(seen.terms.break_seconds) * 1000;
        let is_break_due = break_ms > 0 && seen.round > 0 && seen.next_round_at.is_none();
        let written = match next.await? {
            Next::Wait => Ok(()),
            Next::Play(tables)
                if is_break_due && tables.iter().all(|it| it.key.round > seen.round) =>
            {
                store.begin_break(seen, now() + break_ms).await
            }
            Next::Play(tables) => store.add_round(seen, &tables).await,
            Next::Finish => store.finish_tournament(seen, now()).await,
        };
        match written {
            Ok(()) | Err(StoreError::Conflict) => Ok(()),
            Err(error) => Err(store_failed(error)),
        }
    }
}
