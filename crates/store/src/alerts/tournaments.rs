//! What tournaments' webhooks have yet to be told.

use uuid::Uuid;

use super::destinations::is_live;
use crate::sql::sql;
use crate::{Result, Store};

/// A tournament's latest round, or its end.
pub struct UntoldStage {
    pub destination: Uuid,
    pub tournament: Uuid,
    pub kind: String,
    /// The round, or the time of the end, since a tournament can be reopened.
    pub cause: i64,
}

impl Store {
    /// The stages for which a webhook has no alert of the kind `round`, or of the kind `end`.
    pub async fn untold_stages(&self, round: &str, end: &str) -> Result<Vec<UntoldStage>> {
        let query = sql(concat!(
            "SELECT * FROM (
                 SELECT d.id AS destination, d.tournament,
                     CASE WHEN status IN ('finished', 'cancelled') THEN $2 ELSE $1 END AS kind,
                     CASE WHEN status IN ('finished', 'cancelled') THEN since ELSE round END AS cause
                 FROM destinations d JOIN tournaments t ON t.id = d.tournament
                 WHERE d.tournament IS NOT NULL AND",
            is_live!(),
            ") AS stage
             WHERE cause > coalesce((SELECT max(cause) FROM alerts
                                     WHERE destination = stage.destination AND kind = stage.kind), 0)"
        ));
        let stages = self.read(query.bind(round).bind(end), |row| {
            Ok(UntoldStage {
                destination: row.get("destination")?,
                tournament: row.get("tournament")?,
                kind: row.get("kind")?,
                cause: row.get("cause")?,
            })
        });
        stages.await
    }
}
