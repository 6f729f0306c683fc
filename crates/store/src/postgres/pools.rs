//! Pools of connections. A server's hold only connections to a database that takes writes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{
    AssertSqlSafe, Connection, Error, Executor, PgConnection, PgPool, Result, query_scalar,
};

use crate::{PATIENCE, StoreError, outage};

/// One of them listens for hints.
const READERS: u32 = 8;
/// One for the group commit, and the rest for accounts and the like.
pub(super) const WRITERS: u32 = 3;
/// A connection that has rested this long is tried before it is used.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);

pub(super) const READ_ONLY: &str = "it is read-only, as a standby is; a server needs the primary";

/// A node that freezes in a transaction must lose its locks before others give up waiting for them.
/// A commit must wait for the disk, and a batch counts on seeing what it has locked, whatever the
/// server's defaults are.
const SESSION: &str = "
    SET idle_in_transaction_session_timeout = '2s';
    SET lock_timeout = '3s';
    SET statement_timeout = '4s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// Writes find their rows by key. A plan that was made while a table was small would go on reading
/// all of it, and planning each batch anew costs as much as writing it.
const WRITING: &str = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan";

/// When a connection was last found to be read-only. No older one is used again, since a database
/// that is no longer the primary would answer reads with what it had then.
#[derive(Clone, Default)]
struct Demotion(Arc<Mutex<Option<Instant>>>);

impl Demotion {
    async fn check(&self, link: &mut PgConnection) -> Result<()> {
        if !is_read_only(link).await? {
            return Ok(());
        }
        *self.0.lock() = Some(Instant::now());
        outage::note_failure(&StoreError::Unavailable(READ_ONLY.into()));
        Err(Error::Protocol(READ_ONLY.into()))
    }

    fn is_within(&self, age: Duration) -> bool {
        self.0.lock().is_some_and(|at| at.elapsed() < age)
    }
}

pub(super) async fn is_read_only(link: &mut PgConnection) -> Result<bool> {
    query_scalar("SELECT current_setting('transaction_read_only')::boolean").fetch_one(link).await
}

/// The writers and the readers. Unless they `need_primary`, a standby will do.
pub(super) fn open(options: &PgConnectOptions, need_primary: bool) -> (PgPool, PgPool) {
    let demotion = need_primary.then(Demotion::default);
    (pool(options, true, demotion.clone()), pool(options, false, demotion))
}

fn pool(options: &PgConnectOptions, writes: bool, demotion: Option<Demotion>) -> PgPool {
    let (size, settings): (_, &[_]) =
        if writes { (WRITERS, &[SESSION, WRITING]) } else { (READERS, &[SESSION]) };
    let settings = settings.join(";");
    let (on_acquire, on_release) = (demotion.clone(), demotion.clone().filter(|_| writes));
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(PATIENCE - Duration::from_secs(1))
        .test_before_acquire(false)
        .before_acquire(move |link, state| {
            let is_stale = on_acquire.as_ref().is_some_and(|it| it.is_within(state.age));
            let is_trusted = state.idle_for < TRUSTED_IDLE;
            Box::pin(async move { Ok(!is_stale && (is_trusted || link.ping().await.is_ok())) })
        })
        // The pool's own ping has no time limit, so a peer that vanished would keep its place.
        .after_release(move |link, _| {
            let demotion = on_release.clone();
            Box::pin(async move {
                let answer = async {
                    match demotion {
                        Some(demotion) => demotion.check(link).await,
                        None => link.ping().await,
                    }
                };
                let answer = tokio::time::timeout(PATIENCE, answer).await;
                answer.unwrap_or(Err(Error::PoolTimedOut)).map(|()| true)
            })
        })
        .after_connect(move |link, _| {
            let (settings, demotion) = (settings.clone(), demotion.clone());
            Box::pin(async move {
                link.execute(AssertSqlSafe(settings)).await?;
                if let Some(demotion) = demotion { demotion.check(link).await } else { Ok(()) }
            })
        })
        .connect_lazy_with(options.clone())
}
