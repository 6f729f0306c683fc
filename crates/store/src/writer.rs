//! Group commit: the writes that arrive during one sync to disk share the next.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use crate::database::{Database, Link};
use crate::{
    Change, ChatLine, Digest, Hint, Millis, NewMatch, Player, StoreError, bulletins, chat, matches,
    patiently, players, postgres,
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
pub(crate) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(crate) fn spawn(database: Arc<Database>, node: i64) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(run(database, node, jobs));
        Self(sender)
    }

    pub(crate) async fn write(&self, write: Write) -> Result<Written, StoreError> {
        let stopped = || StoreError::Unavailable("the database's writer has stopped".into());
        let (reply, outcome) = oneshot::channel();
        self.0.send((write, reply)).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

async fn run(database: Arc<Database>, node: i64, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, BATCH).await > 0 {
        let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
        let (writes, replies): (Vec<_>, Vec<_>) = wanted.unzip();
        let outcome = commit(&database, node, &writes).await;
        // Its failure is logged by those who wait for it. An empty batch succeeds on a full disk.
        if outcome.is_ok() && writes.iter().any(|write| !matches!(write, Write::Nothing)) {
            crate::outage::note_write();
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
