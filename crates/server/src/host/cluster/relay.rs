//! The loops that post this node's bulletins, and read the others' bulletins and hints.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_store::{BULLETIN_LIFE, Bulletins, StoreError};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::arrivals::REPORT_EVERY;
use super::{Cluster, ClusterEvent, bulletin};
use crate::context::Context;
use crate::steady_time::now;

/// Hints can be lost, so everything is also looked up this often.
const POLL: Duration = Duration::from_secs(2);
/// Events are gathered for this long, to share a bulletin.
const GATHER: Duration = Duration::from_millis(20);
const TIDY: Duration = Duration::from_secs(60);
const REVISIONS_A_QUERY: usize = 2000;
/// Beyond this, while the store is out, the oldest events are dropped and all is announced afresh.
const MOST_UNSENT: usize = 50_000;

/// `reader` is absent if the store did not answer at the start.
pub(super) async fn run(cluster: Arc<Cluster>, reader: Option<Bulletins>) {
    let (Context { store, stopping, .. }, to_read) = (&*cluster.context, Notify::new());
    // Even a SQLite file gets bulletins, from the operator's commands.
    let always = async { tokio::join!(read(&cluster, reader, &to_read), tidy(&cluster)) };
    if !store.is_shared() {
        stopping.run_until_cancelled(always).await;
        return;
    }
    let sending = async { tokio::join!(post(&cluster), report_arrivals(&cluster)) };
    let all = async { tokio::join!(always, listen(&cluster, &to_read), poll(&cluster), sending) };
    stopping.run_until_cancelled(all).await;
    let mut last = std::mem::take(&mut *cluster.unsent.lock());
    last.push(ClusterEvent::Gone);
    let _ = store.post(bulletin(&last)).await;
}

async fn listen(cluster: &Cluster, to_read: &Notify) {
    let Some(mut hints) = cluster.context.store.hints() else { return };
    loop {
        let hint = hints.next().await;
        cluster.inboxes.hint(&hint.changed);
        if hint.bulletins {
            to_read.notify_one();
        }
    }
}

async fn poll(cluster: &Cluster) {
    loop {
        sleep(POLL).await;
        for ids in cluster.inboxes.attended().chunks(REVISIONS_A_QUERY) {
            let Ok(revisions) = cluster.context.store.revisions(ids).await else { break };
            cluster.inboxes.hint(&revisions);
        }
    }
}

async fn report_arrivals(cluster: &Cluster) {
    let mut had_any = false;
    loop {
        sleep(REPORT_EVERY).await;
        let matches = cluster.arrivals.report(now());
        let has_any = !matches.is_empty();
        if std::mem::replace(&mut had_any, has_any) || has_any {
            // Or they would pile up while the store is out.
            cluster.unsent.lock().retain(|it| !matches!(it, ClusterEvent::Unanswered { .. }));
            cluster.tell_others(ClusterEvent::Unanswered { matches });
        }
    }
}

/// Every bulletin also tells the other nodes that this one is alive.
async fn post(cluster: &Cluster) {
    let mut has_dropped = false;
    loop {
        let mut events = std::mem::take(&mut *cluster.unsent.lock());
        let (count, outage) = (events.len(), cluster.uptime.latest_own());
        let since = outage.end;
        events.extend([ClusterEvent::Time { now: now(), outage }, ClusterEvent::Alive { since }]);
        let failed = cluster.context.store.post(bulletin(&events)).await.is_err();
        if failed {
            events.truncate(count);
            let mut unsent = cluster.unsent.lock();
            unsent.splice(..0, events);
            let excess = unsent.len().saturating_sub(MOST_UNSENT);
            has_dropped |= unsent.drain(..excess).len() > 0;
        } else if std::mem::take(&mut has_dropped) {
            cluster.announce_all();
        }
        let _ = timeout(POLL, cluster.to_post.notified()).await;
        sleep(if failed { POLL / 4 } else { GATHER }).await;
    }
}

async fn read(cluster: &Cluster, mut reader: Option<Bulletins>, to_read: &Notify) {
    let mut read_at = Instant::now();
    loop {
        let is_late = reader.is_none() || read_at.elapsed() > BULLETIN_LIFE / 2;
        if read_all(cluster, &mut reader).await.is_ok() {
            read_at = Instant::now();
            // Only now is it sure that a silence is not this node's own.
            cluster.peers.silent().into_iter().for_each(|node| cluster.lose_peer(node));
            cluster.peers.forget_old().into_iter().for_each(|node| cluster.bots.remove_node(node));
            if is_late && cluster.context.store.is_shared() {
                // Some may have been tidied away. A new welcome gives a player their seats again.
                cluster.sockets.close_all();
                cluster.inboxes.notify_attended(|it| {
                    (it.reread, it.viewers.said, it.viewers.unsaid) = (true, true, true);
                });
            }
        }
        let _ = timeout(POLL, to_read.notified()).await;
    }
}

async fn read_all(cluster: &Cluster, reader: &mut Option<Bulletins>) -> Result<(), StoreError> {
    let reader = match reader {
        Some(reader) => reader,
        absent => absent.insert(cluster.context.store.bulletins().await?),
    };
    loop {
        let (page, more) = reader.read().await?;
        for bulletin in page {
            let node = bulletin.node;
            let events: Vec<ClusterEvent> =
                serde_json::from_str(&bulletin.body).unwrap_or_else(|error| {
                    tracing::warn!(node, %error, "a bulletin does not parse");
                    Vec::new()
                });
            let is_heartbeat = matches!(events.last(), Some(ClusterEvent::Alive { .. }));
            if is_heartbeat && cluster.peers.mark_heard(node) {
                tracing::info!(node, "another node is serving");
                cluster.announce_all();
            }
            events.into_iter().for_each(|event| cluster.receive(node, event));
        }
        if !more {
            return Ok(());
        }
    }
}

async fn tidy(cluster: &Cluster) {
    loop {
        sleep(TIDY).await;
        let _ = cluster.context.store.forget_old_bulletins().await;
    }
}
