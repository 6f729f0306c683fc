//! The alerts that are waiting or have been sent, and how far each match has been reviewed for them.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::destinations::{Attempt, is_live, noting};
use crate::link::Link;
use crate::sql::{Row, Sql, sql};
use crate::{Millis, Result, Store, with_timeout};

/// One alert to one destination. Its row stays once it is sent, so that it is not raised again.
#[derive(Clone, Debug)]
pub struct Alert {
    pub destination: Uuid,
    /// A match or a tournament.
    pub subject: Uuid,
    pub kind: String,
    /// Whom it is about. It is nil if that is everybody.
    pub player: Uuid,
    /// With a higher cause, it is a new alert.
    pub cause: i64,
    /// When it was first due.
    pub ripe_at: Millis,
    /// When it is to be tried next, if ever.
    pub due_at: Option<Millis>,
    pub failures: u32,
}

/// All the alerts that one revision of a match calls for.
pub struct Review {
    pub number: i64,
    pub id: Uuid,
    pub revision: i64,
    pub is_over: bool,
    pub alerts: Vec<Alert>,
    /// The match's other alerts are forgotten, but for those of this kind while it is on.
    pub lasting_kind: &'static str,
}

/// What has become of a claimed alert.
pub struct Settlement {
    /// With its new times and count of failures.
    pub alert: Alert,
    pub attempt: Option<Attempt>,
    pub ends_destination: bool,
}

macro_rules! this_alert {
    ($start:literal) => {
        concat!($start, " WHERE destination = $1 AND subject = $2 AND kind = $3 AND player = $4")
    };
}

fn keyed(statement: &'static str, alert: &Alert) -> Sql {
    sql(statement).bind(alert.destination).bind(alert.subject).bind(&alert.kind).bind(alert.player)
}

fn alert(row: &Row) -> Result<Alert> {
    Ok(Alert {
        destination: row.get("destination")?,
        subject: row.get("subject")?,
        kind: row.get("kind")?,
        player: row.get("player")?,
        cause: row.get("cause")?,
        ripe_at: row.get("ripe_at")?,
        due_at: row.maybe("due_at")?,
        failures: row.get("failures")?,
    })
}

macro_rules! alerts_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT destination, subject, kind, player, cause, ripe_at, due_at, failures
             FROM alerts WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn has_destinations(&self) -> Result<bool> {
        let query = sql("SELECT id FROM destinations LIMIT 1");
        Ok(self.read_one(query, |row| row.get::<Uuid>("id")).await?.is_some())
    }

    /// The ids of those among these matches that concern any destination, or have done.
    pub async fn matches_to_review(&self, numbers: &[i64]) -> Result<Vec<Uuid>> {
        let query = format!(
            "SELECT m.id FROM matches m WHERE m.number IN ({}) AND (
                 EXISTS (SELECT 1 FROM seats JOIN destinations ON owner = coalesce(player, kept_for)
                         WHERE match_number = m.number AND match_id IS NULL AND tournament IS NULL)
                 OR EXISTS (SELECT 1 FROM destinations WHERE match_id = m.id)
                 OR EXISTS (SELECT 1 FROM alert_marks WHERE match_number = m.number))",
            self.database.dialect().listed_numbers
        );
        let query = sql(AssertSqlSafe(query)).bind(format!("{numbers:?}"));
        self.read(query, |row| row.get("id")).await
    }

    /// The same for all matches that have changed since their last review, or have had none.
    pub async fn unreviewed_matches(&self) -> Result<Vec<Uuid>> {
        let query = sql(concat!(
            "SELECT id FROM matches WHERE number IN (
                 SELECT k.match_number FROM alert_marks k WHERE k.revision !=
                     (SELECT revision FROM progress WHERE match_number = k.match_number)
                 UNION SELECT number FROM (
                     SELECT match_number AS number FROM seats WHERE unfinished AND player IN (
                         SELECT owner FROM destinations)
                     UNION SELECT match_number FROM seats WHERE unfinished AND kept_for IN (
                         SELECT owner FROM destinations)
                     UNION SELECT m.number FROM destinations d JOIN matches m ON m.id = d.match_id
                     WHERE",
            is_live!(),
            ") AS concerned
                 WHERE NOT EXISTS (SELECT 1 FROM alert_marks WHERE match_number = concerned.number))"
        ));
        self.read(query, |row| row.get("id")).await
    }

    /// A review is passed over if another node has stored one that is as new.
    pub async fn store_reviews(&self, reviews: &[Review]) -> Result<()> {
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            for review in reviews {
                store_review(&mut link, review).await?;
            }
            link.commit().await
        })
        .await
    }

    /// Those that have been raised already are passed over.
    pub async fn raise_alerts(&self, alerts: &[Alert]) -> Result<()> {
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            for alert in alerts {
                raise(&mut link, alert).await?;
            }
            link.commit().await
        })
        .await
    }

    /// Takes up to `most` alerts that are due, which no other node can take before `until`.
    pub async fn claim_alerts(&self, now: Millis, until: Millis, most: u32) -> Result<Vec<Alert>> {
        let due = || alerts_where!("due_at <= $1 ORDER BY due_at LIMIT $2").bind(now);
        if self.read(due().bind(1_u32), alert).await?.is_empty() {
            return Ok(Vec::new());
        }
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            let rows = due().bind(most).rows(&mut link).await?;
            let claimed = rows.iter().map(alert).collect::<Result<Vec<_>>>()?;
            for alert in &claimed {
                let update = keyed(this_alert!("UPDATE alerts SET due_at = $5"), alert);
                update.bind(until).run(&mut link).await?;
            }
            link.commit().await.map(|()| claimed)
        })
        .await
    }

    pub async fn settle_alerts(&self, settlements: &[Settlement]) -> Result<()> {
        const UPDATE: &str = concat!(
            this_alert!("UPDATE alerts SET ripe_at = $6, due_at = $7, failures = $8"),
            " AND cause = $5"
        );
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            for Settlement { alert, attempt, ends_destination } in settlements {
                if *ends_destination {
                    let delete = sql("DELETE FROM destinations WHERE id = $1");
                    delete.bind(alert.destination).run(&mut link).await?;
                    continue;
                }
                if let Some(attempt) = attempt {
                    noting(alert.destination, *attempt).run(&mut link).await?;
                }
                let update = keyed(UPDATE, alert).bind(alert.cause).bind(alert.ripe_at);
                update.bind(alert.due_at).bind(alert.failures).run(&mut link).await?;
            }
            link.commit().await
        })
        .await
    }
}

async fn store_review(link: &mut Link, review: &Review) -> Result<()> {
    let mark = sql("
        INSERT INTO alert_marks (match_number, revision)
        SELECT number, $2 FROM matches WHERE number = $1
        ON CONFLICT (match_number) DO UPDATE SET revision = excluded.revision
        WHERE alert_marks.revision < excluded.revision");
    if mark.bind(review.number).bind(review.revision).run(link).await? == 0 {
        return Ok(());
    }
    for row in alerts_where!("subject = $1").bind(review.id).rows(link).await? {
        let old = alert(&row)?;
        let is_same = |new: &Alert| {
            (new.destination, &new.kind, new.player) == (old.destination, &old.kind, old.player)
        };
        let lasts = old.kind == review.lasting_kind && !review.is_over;
        if !lasts && !review.alerts.iter().any(is_same) {
            keyed(this_alert!("DELETE FROM alerts"), &old).run(link).await?;
        }
    }
    for alert in &review.alerts {
        raise(link, alert).await?;
    }
    if review.is_over {
        let delete = sql("DELETE FROM alert_marks WHERE match_number = $1");
        delete.bind(review.number).run(link).await?;
    }
    Ok(())
}

async fn raise(link: &mut Link, alert: &Alert) -> Result<()> {
    let upsert = "
        INSERT INTO alerts (destination, subject, kind, player, cause, ripe_at, due_at, failures)
        SELECT id, $2, $3, $4, $5, $6, $7, 0 FROM destinations WHERE id = $1
        ON CONFLICT (destination, subject, kind, player) DO UPDATE SET cause = excluded.cause,
            ripe_at = excluded.ripe_at, due_at = excluded.due_at, failures = 0
        WHERE alerts.cause < excluded.cause";
    let upsert = keyed(upsert, alert).bind(alert.cause).bind(alert.ripe_at).bind(alert.due_at);
    upsert.run(link).await.map(drop)
}
