//! A tournament's webhook, which is told of each round and of the end. An entrant's alert for a
//! round comes from their match.

use rondel_store::{Alert, Destination, StoreError, TournamentStatus};
use uuid::Uuid;

use super::Alerts;
use super::delivery::Verdict;
use super::reasons::Kind;
use super::words;
use crate::errors::{Result, store_failed};
use crate::steady_time::now;

pub(super) async fn review(alerts: &Alerts) -> Result<(), StoreError> {
    let (store, ripe_at) = (&alerts.context.store, now() + alerts.delay_ms());
    let news = store.untold_stages(Kind::Round.name(), Kind::End.name()).await?;
    let raised = Vec::from_iter(news.into_iter().map(|stage| Alert {
        destination: stage.destination,
        subject: stage.tournament,
        kind: stage.kind,
        player: Uuid::nil(),
        cause: stage.cause,
        ripe_at,
        due_at: Some(ripe_at),
        failures: 0,
    }));
    if raised.is_empty() { Ok(()) } else { store.raise_alerts(&raised).await }
}

pub(super) async fn judge(alerts: &Alerts, alert: &Alert, to: Destination) -> Result<Verdict> {
    let found = alerts.context.store.tournament(alert.subject).await.map_err(store_failed)?;
    let is_last = alert.kind == Kind::End.name();
    let Some(tournament) = found.filter(|it| match it.status.is_over() {
        true => is_last,
        false => !is_last && alert.cause == i64::from(it.round),
    }) else {
        return Ok(Verdict::Drop);
    };
    let winners = match tournament.status {
        TournamentStatus::Finished => {
            alerts.tournaments.reports.latest(tournament.id).await?.leaders()
        }
        _ => Vec::new(),
    };
    let message = words::of_tournament(&tournament, winners, &to);
    Ok(Verdict::Send { to: to.into(), message, is_last })
}
