//! Sending alerts: the task that claims those that are due, and what it does with each.

use std::sync::Arc;
use std::time::Duration;

use rondel_protocol::Code;
use rondel_store::{Alert, Attempt, Destination, Millis, Settlement};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout};

use super::attention::Seen;
use super::reasons::{Kind, Situation};
use super::words::{self, Message};
use super::{Alerts, review, tournaments, webhook};
use crate::errors::{Result, store_failed};
use crate::limits::{ALERT_ATTEMPTS, OUTGOING_AT_ONCE};
use crate::steady_time::now;

/// If a node dies with an alert in hand, another takes it after this.
const CLAIM_MS: Millis = 60_000;
/// How long a shutdown waits for the requests under way, so that they are not made again.
const LAST_ANSWERS: Duration = Duration::from_secs(2);
/// Each wait before a new try is this many times the last, beginning from the delay.
const BACKOFF: Millis = 5;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60 * 60);

pub(super) async fn run(alerts: Arc<Alerts>) {
    let (store, mut sending, mut settled) = (&alerts.context.store, JoinSet::new(), Vec::new());
    while alerts.context.closing.run_until_cancelled(sleep(alerts.tick())).await.is_some() {
        settled.extend(std::iter::from_fn(|| sending.try_join_next()).flatten());
        if !settled.is_empty() && store.settle_alerts(&settled).await.is_err() {
            continue;
        }
        settled.clear();
        let room = OUTGOING_AT_ONCE - sending.len() as u32;
        if room == 0 {
            continue;
        }
        for alert in store.claim_alerts(now(), now() + CLAIM_MS, room).await.unwrap_or_default() {
            sending.spawn(handle(alerts.clone(), alert));
        }
    }
    let last = async {
        while let Some(done) = sending.join_next().await {
            settled.extend(done);
        }
    };
    let _ = timeout(LAST_ANSWERS, last).await;
    if !settled.is_empty() {
        let _ = store.settle_alerts(&settled).await;
    }
}

pub(super) enum Verdict {
    Send {
        to: Box<Destination>,
        message: Message,
        is_last: bool,
    },
    /// Its reason has been put off until then, as by an outage.
    Ripens(Millis),
    /// For so long.
    Wait(Millis),
    Drop,
}

async fn handle(alerts: Arc<Alerts>, mut alert: Alert) -> Settlement {
    let (mut attempt, mut ends_destination) = (None, false);
    let mut retry = None;
    alert.due_at = None;
    match judge(&alerts, &alert).await {
        // A webhook that its service has deleted is left alone, until a test succeeds.
        Ok(Verdict::Send { to, is_last, .. }) if to.last.is_some_and(is_gone) => {
            ends_destination = is_last;
        }
        Ok(Verdict::Send { to, .. }) if !alerts.rates.admit(&to) => {
            alert.due_at = Some(now() + alerts.delay_ms());
        }
        Ok(Verdict::Send { to, message, is_last }) => {
            let (tried, retry_after) = send(&alerts, &to, &message).await;
            if matches!(tried.status, None | Some(408 | 429 | 500..)) {
                retry = Some(retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER));
            }
            let is_settled = retry.is_none() || alert.failures + 1 >= ALERT_ATTEMPTS;
            ends_destination = (is_gone(tried) && to.keys.is_some()) || (is_last && is_settled);
            attempt = Some(tried);
        }
        Ok(Verdict::Ripens(at)) => (alert.ripe_at, alert.due_at) = (at, Some(at)),
        Ok(Verdict::Wait(ms)) => alert.due_at = Some(now() + ms),
        Ok(Verdict::Drop) => {}
        Err(error) => retry = (error.code != Code::NotFound).then_some(Duration::ZERO),
    }
    if let Some(at_least) = retry {
        alert.failures += 1;
        let wait = alerts.delay_ms() * BACKOFF.pow(alert.failures.min(ALERT_ATTEMPTS));
        let due_at = now() + wait.max(at_least.as_millis() as Millis);
        alert.due_at = (alert.failures < ALERT_ATTEMPTS).then_some(due_at);
    }
    Settlement { alert, attempt, ends_destination }
}

/// Whether the receiver has said that the address is no more.
pub(super) fn is_gone(attempt: Attempt) -> bool {
    matches!(attempt.status, Some(404 | 410))
}

async fn judge(alerts: &Alerts, alert: &Alert) -> Result<Verdict> {
    let to = alerts.context.store.destination(alert.destination).await.map_err(store_failed)?;
    let Some(to) = to else { return Ok(Verdict::Drop) };
    if to.tournament.is_some() {
        return tournaments::judge(alerts, alert, to).await;
    }
    let stored = alerts.context.find_match(alert.subject).await?;
    let at = review::situation(alerts, stored, std::slice::from_ref(&to)).await?;
    let reason = at.reasons(&to).into_iter().find(|it| {
        (it.kind.name(), it.player) == (&alert.kind, alert.player) && it.cause <= alert.cause
    });
    let Some(reason) = reason else { return Ok(Verdict::Drop) };
    if let Some(later) = reason.at.filter(|it| *it > at.now + at.delay_ms) {
        return Ok(Verdict::Ripens(later));
    }
    // The last match's page shows the offer of a rematch.
    let earlier = at.stored.header.rematch_of.filter(|_| reason.kind == Kind::Rematch);
    let seen = |id| alerts.context.attention.seen((alert.player, id), alert.ripe_at, at.now);
    let seen = [seen(alert.subject), earlier.map_or(Seen::No, seen)];
    if seen.contains(&Seen::Yes) {
        return Ok(Verdict::Drop);
    } else if seen.contains(&Seen::Perhaps) {
        return Ok(Verdict::Wait(2 * at.delay_ms));
    }
    let requester = match reason.kind {
        Kind::Takeback | Kind::Pause => Some(alert.subject),
        // Each offer of a rematch is a new match.
        Kind::Rematch => Some(at.stored.host()),
        _ => None,
    };
    if let Some(from) = requester.filter(|_| alert.failures == 0)
        && let Err(wait) = alerts.rates.admit_request(&to, reason.kind, from)
    {
        return Ok(Verdict::Wait(wait.as_millis() as Millis));
    }
    let is_last = reason.kind == Kind::End;
    let message = words::of_match(&at, reason, &to, game_name(alerts, &at, &to).await);
    Ok(Verdict::Send { to: to.into(), message, is_last })
}

async fn game_name(alerts: &Alerts, at: &Situation, to: &Destination) -> String {
    let (header, library) = (at.stored.header.clone(), alerts.context.library.clone());
    // It may have to load a game from the shelf.
    let find = move || {
        let pinned = library.in_memory(&header.game, header.version, header.source);
        pinned.or_else(|| library.offered_as(&header.game).ok())
    };
    let game = spawn_blocking(find).await.ok().flatten();
    game.map_or_else(|| at.stored.header.game.clone(), |game| words::game_name(&*game, to))
}

/// Also returns how long the receiver has asked to be left alone.
pub(super) async fn send(
    alerts: &Alerts,
    to: &Destination,
    message: &Message,
) -> (Attempt, Option<Duration>) {
    let site = alerts.context.settings.public_url.as_deref().or(to.page_url.as_deref());
    let (channel, post) = if to.keys.is_some() {
        let signer = alerts.signer().await.ok();
        ("push", signer.and_then(|it| it.post(to, message, site, now()).ok()))
    } else {
        ("webhook", Some(webhook::post(&to.address, message, site)))
    };
    let answer = match post {
        Some(post) => alerts.client.send(&to.address, post).await,
        None => Err(std::io::Error::other("it could not be signed or encrypted")),
    };
    let destination = to.id;
    let answer = answer.inspect_err(|error| tracing::debug!(%destination, %error, "not sent")).ok();
    let status = answer.as_ref().map(|it| u32::from(it.status));
    let result = match status {
        Some(200..300) => "sent",
        Some(404 | 410) => "gone",
        Some(_) => "refused",
        None => "unreachable",
    };
    tracing::debug!(%destination, channel, kind = message.kind, status, result, "an alert");
    alerts.context.metrics.alerted(channel, result);
    (Attempt { at: now(), status }, answer.and_then(|it| it.retry_after))
}
