//! The traffic between this node and the others, all of which passes through the store.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rondel_store::{BULLETIN_LIFE, Bulletins, StoreError};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::news::{News, bulletin};
use super::{Host, now};

/// Hints can be lost, so everything is also looked up this often.
const POLL: Duration = Duration::from_secs(2);
/// News is gathered for this long, to share a bulletin.
const GATHER: Duration = Duration::from_millis(20);
const TIDY: Duration = Duration::from_secs(60);
const REVISIONS_A_QUERY: usize = 2000;
/// Beyond this, while the store is out, the oldest news is dropped and all is announced afresh.
const MOST_UNSENT: usize = 50_000;

#[derive(Default)]
pub(super) struct Relay {
    unsent: Mutex<Vec<News>>,
    to_post: Notify,
    to_read: Notify,
}

impl Relay {
    /// Posts without waiting for the next heartbeat.
    pub(super) fn hurry(&self) {
        self.to_post.notify_one();
    }
}

impl Host {
    /// For news that goes with no write. It is posted again until the store takes it, so it can
    /// arrive twice.
    pub(super) fn tell_others(&self, news: News) {
        if self.store.is_shared() {
            self.relay.unsent.lock().push(news);
            self.relay.hurry();
        }
    }
}

/// `reader` is absent if the store did not answer at the start.
pub(super) async fn run(host: Arc<Host>, reader: Option<Bulletins>) {
    // Even a SQLite file gets bulletins, from the operator's commands.
    let always = async { tokio::join!(read(&host, reader), tidy(&host)) };
    if !host.store.is_shared() {
        host.stopping.run_until_cancelled(always).await;
        return;
    }
    let all = async { tokio::join!(always, listen(&host), poll(&host), post(&host)) };
    host.stopping.run_until_cancelled(all).await;
    let mut last = std::mem::take(&mut *host.relay.unsent.lock());
    last.push(News::Gone);
    let _ = host.store.post(bulletin(&last)).await;
}

async fn listen(host: &Host) {
    let Some(mut hints) = host.store.hints() else { return };
    loop {
        let hint = hints.next().await;
        host.hint(&hint.changed);
        if hint.bulletins {
            host.relay.to_read.notify_one();
        }
    }
}

async fn poll(host: &Host) {
    loop {
        sleep(POLL).await;
        for ids in host.attended().chunks(REVISIONS_A_QUERY) {
            let Ok(revisions) = host.store.revisions(ids).await else { break };
            host.hint(&revisions);
        }
    }
}

/// Every bulletin also tells the other nodes that this one is alive.
async fn post(host: &Host) {
    let mut has_dropped = false;
    loop {
        let mut news = std::mem::take(&mut *host.relay.unsent.lock());
        let (count, outage) = (news.len(), host.uptime.latest_own());
        let since = outage.end;
        news.extend([News::Time { now: now(), outage }, News::Alive { since }]);
        let failed = host.store.post(bulletin(&news)).await.is_err();
        if failed {
            news.truncate(count);
            let mut unsent = host.relay.unsent.lock();
            unsent.splice(..0, news);
            let excess = unsent.len().saturating_sub(MOST_UNSENT);
            has_dropped |= unsent.drain(..excess).len() > 0;
        } else if std::mem::take(&mut has_dropped) {
            host.announce_all();
        }
        let _ = timeout(POLL, host.relay.to_post.notified()).await;
        sleep(if failed { POLL / 4 } else { GATHER }).await;
    }
}

async fn read(host: &Host, mut reader: Option<Bulletins>) {
    let mut read_at = Instant::now();
    loop {
        let is_late = reader.is_none() || read_at.elapsed() > BULLETIN_LIFE / 2;
        if read_all(host, &mut reader).await.is_ok() {
            read_at = Instant::now();
            host.count_peers();
            if is_late && host.store.is_shared() {
                // Some may have been tidied away. A new welcome gives a player their seats again.
                host.close_all_sockets();
                host.ring_attended(|it| (it.reread, it.said, it.unsaid) = (true, true, true));
            }
        }
        let _ = timeout(POLL, host.relay.to_read.notified()).await;
    }
}

async fn read_all(host: &Host, reader: &mut Option<Bulletins>) -> Result<(), StoreError> {
    let reader = match reader {
        Some(reader) => reader,
        absent => absent.insert(host.store.bulletins().await?),
    };
    loop {
        let (page, more) = reader.read().await?;
        for bulletin in page {
            let news: Vec<News> = serde_json::from_str(&bulletin.body).unwrap_or_else(|error| {
                tracing::warn!(node = bulletin.node, %error, "a bulletin does not parse");
                Vec::new()
            });
            if matches!(news.last(), Some(News::Alive { .. })) {
                host.greet_peer(bulletin.node);
            }
            news.into_iter().for_each(|news| host.hear(bulletin.node, news));
        }
        if !more {
            return Ok(());
        }
    }
}

async fn tidy(host: &Host) {
    loop {
        sleep(TIDY).await;
        let _ = host.store.forget_old_bulletins().await;
        host.forget_old_tickets().await;
    }
}
