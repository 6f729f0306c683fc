//! Connections to a SQLite file, lent out one at a time.
//!
//! A call into SQLite blocks, so it is made on another thread. That hop costs more than most
//! statements do, so a batch makes it once for all of them.

use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Guard;
use crate::{Result, StoreError};

type Connect = dyn Fn() -> rusqlite::Result<Connection> + Send + Sync;

pub(crate) struct Pool {
    connect: Box<Connect>,
    idle: Mutex<Vec<Connection>>,
    places: Arc<Semaphore>,
    size: u32,
    /// Held by the task that waits to empty the log.
    pub log_emptier: Arc<tokio::sync::Mutex<()>>,
    /// Only a file that is served has one. It comes last, so that it is dropped last.
    guard: Option<Arc<Guard>>,
}

/// The use of one connection. A transaction that is left open is rolled back.
pub(crate) struct Lease {
    /// Away while a call runs, so that a call which is given up still ends before the next begins.
    place: Option<Place>,
    may_block: bool,
}

struct Place {
    /// Made on first use.
    connection: Option<Connection>,
    pool: Arc<Pool>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    pub(super) fn new(
        size: u32,
        guard: Option<Arc<Guard>>,
        connect: impl Fn() -> rusqlite::Result<Connection> + Send + Sync + 'static,
    ) -> Arc<Self> {
        let places = Semaphore::new(size as usize).into();
        let (idle, log_emptier) = Default::default();
        Arc::new(Self { connect: Box::new(connect), idle, places, size, log_emptier, guard })
    }

    /// Those who wait are served in order.
    pub(crate) async fn lease(self: &Arc<Self>) -> Result<Lease> {
        let _permit = self.places.clone().acquire_owned().await.map_err(|_| closed())?;
        let place = Place { connection: self.idle.lock().pop(), pool: self.clone(), _permit };
        Ok(Lease { place: Some(place), may_block: false })
    }

    /// Fails if the guard finds that the file is lost.
    fn check(&self, find_loss: fn(&Guard) -> Option<String>) -> rusqlite::Result<()> {
        let code = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CANTOPEN);
        let loss = self.guard.as_deref().and_then(find_loss);
        loss.map_or(Ok(()), |cause| Err(rusqlite::Error::SqliteFailure(code, Some(cause))))
    }

    /// Waits for every lease to end.
    pub(crate) async fn close(&self) {
        let _all = self.places.acquire_many(self.size).await;
        self.places.close();
        let connections = std::mem::take(&mut *self.idle.lock());
        let _ = tokio::task::spawn_blocking(|| drop(connections)).await;
    }
}

impl Lease {
    pub(crate) async fn call<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut place = self.place.take().ok_or_else(interrupted)?;
        let call = move || (place.connection().and_then(work), place);
        let (result, place) = if self.may_block { call() } else { run_blocking(call).await? };
        self.place = Some(place);
        Ok(result?)
    }

    pub(crate) async fn begin(&mut self) -> Result<()> {
        self.call(|it| it.prepare_cached("BEGIN IMMEDIATE")?.execute(()).map(drop)).await
    }

    /// Ends the open transaction. That counts only if the file still has its name afterwards.
    pub(crate) async fn commit(&mut self) -> Result<()> {
        let pool = self.place.as_ref().ok_or_else(interrupted)?.pool.clone();
        self.call(move |connection| {
            connection.prepare_cached("COMMIT")?.execute(())?;
            pool.check(Guard::look)
        })
        .await
    }

    /// Takes the lease to another thread, where its calls are ready when they are first polled.
    pub(crate) async fn block<T: Send + 'static>(
        self,
        work: impl FnOnce(Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        run_blocking(move || work(Self { may_block: true, ..self })).await?
    }
}

async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| interrupted())
}

fn closed() -> StoreError {
    StoreError::Unavailable("the database has been closed".into())
}

fn interrupted() -> StoreError {
    StoreError::Unavailable("a call into SQLite was interrupted".into())
}

impl Place {
    fn connection(&mut self) -> rusqlite::Result<&Connection> {
        // A new connection would open whatever file has the name now.
        self.pool.check(if self.connection.is_some() { Guard::loss } else { Guard::look })?;
        match &mut self.connection {
            Some(connection) => Ok(connection),
            absent => Ok(absent.insert((self.pool.connect)()?)),
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let is_clean = |it: &Connection| it.is_autocommit() || it.execute_batch("ROLLBACK").is_ok();
        let clean = self.connection.take().filter(is_clean);
        self.pool.idle.lock().extend(clean);
    }
}
