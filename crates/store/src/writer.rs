//! Group commit: the writes that arrive during one sync to disk share the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::database::Database;
use crate::link::Link;
use crate::{
    Change, ChatLine, Digest, Millis, NewMatch, Player, Result, StoreError, bulletins, chat,
    matches, outage, players,
};

const QUEUE: usize = 4096;
const BATCH: usize = 512;
/// A batch waits to be as full as the last suggests, up to this size and for this long. Beyond this
/// size the sync is a small part of its cost.
const ENOUGH: usize = 48;
const GATHER: Duration = Duration::from_millis(1);

pub(crate) enum Write {
    Player { player: Player, token: Digest, now: Millis },
    Rename { player: Player, bulletin: Option<String> },
    Chat { number: i64, line: ChatLine, most: u32, bulletin: Option<String> },
    Match(Box<NewMatch>),
    Change(Box<Change>),
    Bulletin(String),
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Written {
    Done,
    /// With the number of the new match, or the id of the new line.
    Numbered(i64),
    /// This write alone was left out.
    Conflict,
}

impl Write {
    pub(crate) fn change(&self) -> Option<&Change> {
        if let Self::Change(change) = self { Some(change) } else { None }
    }

    /// The stored match that it must have to itself.
    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Chat { number, .. } => Some(*number),
            _ => self.change().map(|change| change.number),
        }
    }

    pub(crate) fn bulletin(&self) -> Option<&str> {
        match self {
            Self::Rename { bulletin, .. } | Self::Chat { bulletin, .. } => bulletin.as_deref(),
            Self::Match(new) => new.bulletin.as_deref(),
            Self::Change(change) => change.bulletin.as_deref(),
            Self::Bulletin(body) => Some(body),
            Self::Player { .. } | Self::Nothing => None,
        }
    }

    /// Runs its statements, inside its batch's transaction.
    pub(crate) async fn make(&self, link: &mut Link, node: i64) -> Result<Written> {
        let written = match self {
            Self::Change(change) => return matches::write::commit(link, node, change).await,
            Self::Player { player, token, now } => players::add(link, player, token, *now).await?,
            Self::Rename { player, .. } => players::rename(link, player).await?,
            Self::Chat { number, line, most, .. } => chat::add(link, *number, line, *most).await?,
            Self::Match(new) => matches::write::add(link, new).await?,
            Self::Bulletin(_) | Self::Nothing => Written::Done,
        };
        if let Some(body) = self.bulletin().filter(|_| !matches!(written, Written::Conflict)) {
            bulletins::post(link, node, body).await?;
        }
        Ok(written)
    }
}

type Job = (Write, oneshot::Sender<Result<Written, StoreError>>);

#[derive(Clone)]
pub(crate) struct Writer {
    jobs: mpsc::Sender<Job>,
    failed_at: FailedAt,
}

/// When a batch last failed, until one has been written a while after that.
type FailedAt = Arc<Mutex<Option<Instant>>>;

impl Writer {
    pub(crate) fn spawn(database: Arc<dyn Database>, node: i64) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE);
        let failed_at = FailedAt::default();
        tokio::spawn(run(database, node, jobs, failed_at.clone()));
        Self { jobs: sender, failed_at }
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.failed_at.lock().is_some()
    }

    pub(crate) async fn write(&self, write: Write) -> Result<Written, StoreError> {
        let stopped = || StoreError::Unavailable("the database's writer has stopped".into());
        let (reply, outcome) = oneshot::channel();
        self.jobs.send((write, reply)).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

async fn run(
    database: Arc<dyn Database>,
    node: i64,
    mut jobs: mpsc::Receiver<Job>,
    failed_at: FailedAt,
) {
    let (mut batch, mut expected) = (Vec::new(), 0);
    while jobs.recv_many(&mut batch, BATCH).await > 0 {
        gather(&mut jobs, &mut batch, expected).await;
        let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
        let (writes, replies): (Vec<_>, Vec<_>) = wanted.unzip();
        let writes = Arc::<[Write]>::from(writes);
        let outcome = database.commit(node, writes.clone()).await;
        // Its failure is logged by those who wait for it. A batch that changes nothing succeeds on
        // a full disk.
        let changes = |(write, written): (&Write, &Written)| {
            !matches!(write, Write::Nothing) && !matches!(written, Written::Conflict)
        };
        match &outcome {
            Ok(written) if writes.iter().zip(written).any(changes) => {
                failed_at.lock().take_if(|at| at.elapsed() >= outage::CALM);
                outage::note_write();
            }
            Ok(_) => {}
            Err(_) => *failed_at.lock() = Some(Instant::now()),
        }
        expected = ENOUGH.min(writes.len() + jobs.len());
        for (place, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcome.as_ref().map(|each| each[place]).map_err(Clone::clone));
        }
        database.after_commit(&writes).await;
    }
}

/// Those whom the last batch answered are likely to write again, and a sync costs as much as dozens
/// of rows do. A match that plays alone never waits.
async fn gather(jobs: &mut mpsc::Receiver<Job>, batch: &mut Vec<Job>, expected: usize) {
    let fill = async {
        while batch.len() < expected && jobs.recv_many(batch, BATCH - batch.len()).await > 0 {}
    };
    let _ = tokio::time::timeout(GATHER, fill).await;
}
