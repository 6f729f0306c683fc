//! Raising alerts: the task that looks at the matches that have changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rondel_store::{Alert, Destination, Review, Status, StoreError, StoredMatch};
use uuid::Uuid;

use super::reasons::{Kind, Situation};
use super::{Alerts, tournaments};
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::Viewer;
use crate::steady_time::now;

/// A node that dies just after a move leaves it unreviewed, until any node makes this scan.
const SCAN_EVERY: Duration = Duration::from_secs(60);
const NUMBERS_A_QUERY: usize = 2000;
const READ_TOGETHER: usize = 4;
/// A transaction of these holds up the moves of a SQLite server.
const REVIEWS_A_WRITE: usize = 64;
/// How far back a player's last move is looked for.
const ENTRIES: u32 = 256;

pub(super) async fn run(alerts: Arc<Alerts>) {
    let passes = async {
        let mut scanned_at = None::<Instant>;
        loop {
            tokio::time::sleep(alerts.tick()).await;
            let scans = scanned_at.is_none_or(|at| at.elapsed() > SCAN_EVERY);
            if scans {
                alerts.context.attention.forget_old_looks(now());
                alerts.rates.forget_idle();
                scanned_at = Some(Instant::now());
            }
            if let Err(error) = pass(&alerts, scans).await {
                tracing::debug!(%error, "cannot review matches for alerts");
                scanned_at = None;
            }
        }
    };
    alerts.context.closing.run_until_cancelled(passes).await;
}

async fn pass(alerts: &Alerts, scans: bool) -> Result<(), StoreError> {
    let (store, changed) = (&alerts.context.store, alerts.context.attention.take_changed());
    let mut ids = std::mem::take(&mut *alerts.to_review.lock());
    if scans {
        ids.extend(store.unreviewed_matches().await?);
    }
    if store.has_destinations().await? {
        tournaments::review(alerts).await?;
        for numbers in changed.chunks(NUMBERS_A_QUERY) {
            ids.extend(store.matches_to_review(numbers).await?);
        }
    }
    ids.sort_unstable();
    ids.dedup();
    for ids in ids.chunks(REVIEWS_A_WRITE) {
        let mut reviews = Vec::new();
        for ids in ids.chunks(READ_TOGETHER) {
            // One that cannot be read now is left to the next scan.
            let read = join_all(ids.iter().map(|id| review(alerts, *id))).await;
            reviews.extend(read.into_iter().flatten());
        }
        if !reviews.is_empty() {
            store.store_reviews(&reviews).await?;
        }
    }
    Ok(())
}

async fn review(alerts: &Alerts, id: Uuid) -> Result<Review> {
    let stored = alerts.context.find_match(id).await?;
    let destinations = alerts.context.store.destinations_at(&stored).await.map_err(store_failed)?;
    let at = situation(alerts, stored, &destinations).await?;
    let mut raised = Vec::new();
    for to in &destinations {
        raised.extend(at.reasons(to).into_iter().map(|reason| {
            let ripe_at = reason.at.unwrap_or(0).max(at.now + at.delay_ms);
            Alert {
                destination: to.id,
                subject: id,
                kind: reason.kind.name().to_owned(),
                player: reason.player,
                cause: reason.cause,
                ripe_at,
                due_at: (!reason.is_known).then_some(ripe_at),
                failures: 0,
            }
        }));
    }
    let StoredMatch { number, progress, .. } = at.stored;
    Ok(Review {
        number,
        id,
        revision: progress.revision,
        is_over: !progress.status.is_unfinished(),
        alerts: raised,
        // An offer may stand through a time in which it cannot be answered.
        lasting_kind: Kind::Offer.name(),
    })
}

/// Reads what the alerts of these destinations depend on. A frame wakes the match.
pub(super) async fn situation(
    alerts: &Alerts,
    stored: StoredMatch,
    destinations: &[Destination],
) -> Result<Situation> {
    let (id, number, seq) = (stored.header.id, stored.number, stored.progress.seq);
    let (entries, sights, delay_ms) = (Vec::new(), Vec::new(), alerts.delay_ms());
    let mut at = Situation { stored, entries, sights, now: now(), delay_ms };
    if at.stored.progress.status != Status::Playing || destinations.is_empty() {
        return Ok(at);
    }
    let latest = seq.saturating_sub(ENTRIES) + 1..=seq;
    at.entries = alerts.context.store.entries(number, latest).await.map_err(store_failed)?;
    let mut seats = Vec::new();
    for to in destinations.iter().filter(|to| to.match_id.is_none()) {
        seats.extend(at.seats_of(to.owner).map(|(seat, _)| (seat, to.owner)));
    }
    seats.sort_unstable();
    seats.dedup();
    for (seat, player) in seats {
        let viewer = Viewer { player: Some(player), seat: Some(seat) };
        let frame = alerts.matches.frame(alerts.matches.wake(id), viewer).await?;
        at.sights.push((seat, serde_json::from_slice(&frame.text).map_err(|_| unconfirmed())?));
    }
    at.now = now();
    Ok(at)
}
