//! Telling the other nodes, quickly and with no promise, that there is something to read.
//!
//! `NOTIFY` takes a lock that the whole database shares, so it stays out of the commits. A payload
//! is the sender's node, and then words: `MATCH:REVISION`, or `+` for new bulletins.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::PATIENCE;

const CHANNEL: &str = "rondel";
/// A payload must be under 8,000 bytes.
const WORDS_A_PAYLOAD: usize = 140;
/// A busy node gathers hints for this long.
const GATHER: Duration = Duration::from_millis(3);
const RETRY: Duration = Duration::from_millis(500);
/// Nodes post a bulletin every few seconds, so a link that is silent for this long is dead.
const SILENCE: Duration = Duration::from_secs(15);

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// Matches, each with the revision that it has reached.
    pub changed: Vec<(Uuid, i64)>,
    pub bulletins: bool,
}

#[derive(Default)]
struct Unsent {
    changed: HashMap<Uuid, i64>,
    bulletins: bool,
}

pub(crate) struct HintSender {
    sender: Arc<Sender>,
    bell: mpsc::Sender<()>,
}

struct Sender {
    pool: PgPool,
    node: i64,
    unsent: Mutex<Unsent>,
}

impl HintSender {
    pub(super) fn spawn(pool: PgPool, node: i64) -> Self {
        let sender = Arc::new(Sender { pool, node, unsent: Mutex::default() });
        let (bell, mut rung) = mpsc::channel(1);
        let sending = sender.clone();
        tokio::spawn(async move {
            while rung.recv().await.is_some() {
                sending.send().await;
                tokio::time::sleep(GATHER).await;
            }
        });
        Self { sender, bell }
    }

    pub(crate) fn tell(&self, hint: Hint) {
        if hint != Hint::default() {
            let mut unsent = self.sender.unsent.lock();
            unsent.changed.extend(hint.changed);
            unsent.bulletins |= hint.bulletins;
            let _ = self.bell.try_send(());
        }
    }

    pub(crate) async fn finish(&self) {
        self.sender.send().await;
    }

    pub(crate) fn listen(&self) -> Hints {
        Hints { pool: self.sender.pool.clone(), node: self.sender.node, listener: None }
    }
}

impl Sender {
    async fn send(&self) {
        let Unsent { changed, bulletins } = std::mem::take(&mut *self.unsent.lock());
        let mut payloads: Vec<String> = Vec::new();
        for (count, (id, revision)) in changed.into_iter().enumerate() {
            if count % WORDS_A_PAYLOAD == 0 {
                payloads.push(self.node.to_string());
            }
            let _ = write!(payloads[count / WORDS_A_PAYLOAD], " {}:{revision}", id.simple());
        }
        payloads.extend(bulletins.then(|| format!("{} +", self.node)));
        if !payloads.is_empty() {
            let notify = sqlx::query("SELECT pg_notify($1, payload) FROM unnest($2) AS payload");
            let sent = notify.bind(CHANNEL).bind(payloads).execute(&self.pool);
            let _ = tokio::time::timeout(PATIENCE, sent).await;
        }
    }
}

/// The hints of other nodes. Some are lost, so whoever listens must poll as well.
pub struct Hints {
    pool: PgPool,
    node: i64,
    listener: Option<PgListener>,
}

impl Hints {
    pub async fn next(&mut self) -> Hint {
        loop {
            match tokio::time::timeout(SILENCE, self.receive()).await {
                Ok(Ok(Some(hint))) => return hint,
                Ok(Ok(None)) => {}
                Ok(Err(_)) | Err(_) => {
                    self.listener = None;
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }

    async fn receive(&mut self) -> sqlx::Result<Option<Hint>> {
        let listener = match &mut self.listener {
            Some(listener) => listener,
            absent => {
                let mut listener = PgListener::connect_with(&self.pool).await?;
                listener.listen(CHANNEL).await?;
                absent.insert(listener)
            }
        };
        Ok(parse(listener.recv().await?.payload(), self.node))
    }
}

/// Gives nothing for a node's own hints. Words that it does not know are skipped.
fn parse(payload: &str, own: i64) -> Option<Hint> {
    let mut words = payload.split(' ');
    words.next()?.parse().ok().filter(|sender: &i64| *sender != own)?;
    let change = |word: &str| {
        let (id, revision) = word.split_once(':')?;
        Some((id.parse().ok()?, revision.parse().ok()?))
    };
    let bulletins = words.clone().any(|word| word == "+");
    Some(Hint { changed: words.filter_map(change).collect(), bulletins })
}
