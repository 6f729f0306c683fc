//! Group commit: the writes that arrive during one sync to disk share the next.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::database::{Database, Link};
use crate::{
    Change, ChatLine, Digest, Hint, Millis, NewMatch, Player, StoreError, bulletins, chat, matches,
    outage, patiently, players, postgres,
};

const QUEUE: usize = 4096;
const BATCH: usize = 512;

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

    fn bulletin(&self) -> Option<&str> {
        match self {
            Self::Rename { bulletin, .. } | Self::Chat { bulletin, .. } => bulletin.as_deref(),
            Self::Match(new) => new.bulletin.as_deref(),
            Self::Change(change) => change.bulletin.as_deref(),
            Self::Bulletin(body) => Some(body),
            Self::Player { .. } | Self::Nothing => None,
        }
    }

    /// Runs its statements, inside its batch's transaction.
    pub(crate) async fn make(&self, link: &mut Link, node: i64) -> sqlx::Result<Written> {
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
    pub(crate) fn spawn(database: Arc<Database>, node: i64) -> Self {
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
    database: Arc<Database>,
    node: i64,
    mut jobs: mpsc::Receiver<Job>,
    failed_at: FailedAt,
) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, BATCH).await > 0 {
        let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
        let (writes, replies): (Vec<_>, Vec<_>) = wanted.unzip();
        let outcome = commit(&database, node, &writes).await;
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
        for (place, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcome.as_ref().map(|each| each[place]).map_err(Clone::clone));
        }
    }
}

/// Makes all the writes in one durable transaction, and answers for each in order.
async fn commit(database: &Database, node: i64, writes: &[Write]) -> crate::Result<Vec<Written>> {
    if let Database::Postgres { writer, hinter, .. } = database {
        // A write that is given up may still land. It then looks like another node's.
        let written = patiently(postgres::batch::write(writer, node, writes)).await?;
        let made = writes.iter().zip(&written).filter(|(_, it)| !matches!(it, Written::Conflict));
        let mut made = made.map(|(write, _)| write);
        let changes = made.clone().filter_map(Write::change);
        hinter.tell(Hint {
            changed: changes.map(|change| (change.id, change.progress.revision)).collect(),
            bulletins: made.any(|write| write.bulletin().is_some()),
        });
        return Ok(written);
    }
    let mut link = database.begin_batch().await?;
    let mut written = Vec::with_capacity(writes.len());
    for write in writes {
        written.push(write.make(&mut link, node).await?);
    }
    link.commit().await?;
    Ok(written)
}
