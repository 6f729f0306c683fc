//! Group commit: the writes that arrive during one sync to disk share the next.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use crate::StoreError;
use crate::backend::{Backend, Write, Written};

const QUEUE: usize = 4096;
const BATCH: usize = 512;

type Job = (Write, oneshot::Sender<Result<Written, StoreError>>);

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(crate) fn spawn(backend: Arc<dyn Backend>) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(run(backend, jobs));
        Self(sender)
    }

    pub(crate) async fn write(&self, write: Write) -> Result<Written, StoreError> {
        let stopped = || StoreError::Unavailable("the database's writer has stopped".into());
        let (reply, outcome) = oneshot::channel();
        self.0.send((write, reply)).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

async fn run(backend: Arc<dyn Backend>, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, BATCH).await > 0 {
        let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
        let (writes, replies): (Vec<_>, Vec<_>) = wanted.unzip();
        let outcome = backend.write(&writes).await.map_err(StoreError::from);
        if let Err(error) = &outcome {
            tracing::error!(writes = writes.len(), %error, "a commit failed");
        }
        for (place, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcome.as_ref().map(|each| each[place]).map_err(Clone::clone));
        }
    }
}
