//! Push subscriptions and webhooks.

use uuid::Uuid;

use crate::link::Link;
use crate::sql::{Row, Sql, sql};
use crate::{Digest, Millis, Result, Store, StoredMatch, with_timeout};

/// A browser's push subscription, or a webhook. Its address is a secret, so it has no `Debug`.
#[derive(Clone)]
pub struct Destination {
    pub id: Uuid,
    pub owner: Uuid,
    pub address: String,
    /// Only a push subscription has them.
    pub keys: Option<Vec<u8>>,
    pub language: String,
    pub page_url: Option<String>,
    /// With neither of these two, it gets its owner's own alerts.
    pub match_id: Option<Uuid>,
    pub tournament: Option<Uuid>,
    pub created_at: Millis,
    pub last: Option<Attempt>,
}

/// An attempt to send something to a destination.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub at: Millis,
    /// The HTTP status, if there was an answer.
    pub status: Option<u32>,
}

/// Whether the destination `d` may be sent anything. Its owner must be able to come and remove it.
macro_rules! is_live {
    () => {
        " EXISTS (SELECT 1 FROM players o LEFT JOIN players boss ON boss.id = o.account
                  WHERE o.id = d.owner AND NOT (o.deleted OR o.banned OR coalesce(boss.banned, FALSE))
                      AND (o.account IS NOT NULL
                           OR EXISTS (SELECT 1 FROM tokens WHERE player = o.id))) "
    };
}
pub(super) use is_live;

macro_rules! destinations_where {
    ($($condition:expr),+) => {
        sql(concat!(
            "SELECT d.id, d.owner, d.address, d.keys, d.language, d.page_url, d.match_id,
                 d.tournament, d.created_at, d.tried_at, d.tried_status
             FROM destinations d WHERE ",
            $($condition),+
        ))
    };
}

fn destination(row: &Row) -> Result<Destination> {
    let status = row.maybe("tried_status")?;
    Ok(Destination {
        id: row.get("id")?,
        owner: row.get("owner")?,
        address: row.get("address")?,
        keys: row.maybe("keys")?,
        language: row.get("language")?,
        page_url: row.maybe("page_url")?,
        match_id: row.maybe("match_id")?,
        tournament: row.maybe("tournament")?,
        created_at: row.get("created_at")?,
        last: row.maybe("tried_at")?.map(|at| Attempt { at, status }),
    })
}

impl Store {
    /// Nothing, if its owner is banned or gone.
    pub async fn destination(&self, id: Uuid) -> Result<Option<Destination>> {
        self.read_one(destinations_where!("d.id = $1 AND", is_live!()).bind(id), destination).await
    }

    /// The match's webhooks, and the destinations of its players and invitees.
    pub async fn destinations_at(&self, stored: &StoredMatch) -> Result<Vec<Destination>> {
        let query = destinations_where!(
            "d.id IN (SELECT id FROM destinations WHERE match_id = $1 UNION
                      SELECT id FROM seats JOIN destinations ON owner = coalesce(player, kept_for)
                      WHERE match_number = $2 AND match_id IS NULL AND tournament IS NULL) AND",
            is_live!()
        );
        self.read(query.bind(stored.header.id).bind(stored.number), destination).await
    }

    pub async fn push_of(&self, token: Digest) -> Result<Option<Destination>> {
        self.read_one(destinations_where!("d.token = $1").bind(token), destination).await
    }

    pub async fn webhooks_of(&self, owner: Uuid) -> Result<Vec<Destination>> {
        let query = destinations_where!("d.owner = $1 AND d.token IS NULL ORDER BY created_at, id");
        self.read(query.bind(owner), destination).await
    }

    /// It replaces the token's subscription, and the same browser's under any other token.
    pub async fn set_push(&self, new: &Destination, token: Digest) -> Result<()> {
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            let delete = sql("DELETE FROM destinations
                              WHERE token = $1 OR (token IS NOT NULL AND address = $2)");
            delete.bind(token).bind(&new.address).run(&mut link).await?;
            add(&mut link, new, Some(token)).await?;
            link.commit().await
        })
        .await
    }

    pub async fn end_push(&self, token: Digest) -> Result<()> {
        self.execute(sql("DELETE FROM destinations WHERE token = $1").bind(token)).await.map(drop)
    }

    /// It replaces its owner's webhook for the same thing. Returns false, and changes nothing, if
    /// the owner has `most` others.
    pub async fn set_webhook(&self, new: &Destination, most: u32) -> Result<bool> {
        with_timeout(async {
            let mut link = self.begin_alerts().await?;
            let delete = sql("DELETE FROM destinations WHERE owner = $1 AND token IS NULL
                AND match_id IS NOT DISTINCT FROM $2 AND tournament IS NOT DISTINCT FROM $3");
            delete.bind(new.owner).bind(new.match_id).bind(new.tournament).run(&mut link).await?;
            let count = "SELECT count(*) AS n FROM destinations WHERE owner = $1 AND token IS NULL";
            let others = sql(count).bind(new.owner).row(&mut link).await?;
            if others.map_or(Ok(0), |row| row.get::<u32>("n"))? >= most {
                return Ok(false);
            }
            add(&mut link, new, None).await?;
            link.commit().await.map(|()| true)
        })
        .await
    }

    pub async fn delete_destination(&self, owner: Uuid, id: Uuid) -> Result<()> {
        let delete = sql("DELETE FROM destinations WHERE owner = $1 AND id = $2");
        self.execute(delete.bind(owner).bind(id)).await.map(drop)
    }

    pub async fn note_attempt(&self, id: Uuid, attempt: Attempt) -> Result<()> {
        self.execute(noting(id, attempt)).await.map(drop)
    }
}

pub(super) fn noting(id: Uuid, attempt: Attempt) -> Sql {
    let update = sql("UPDATE destinations SET tried_at = $2, tried_status = $3 WHERE id = $1");
    update.bind(id).bind(attempt.at).bind(attempt.status)
}

/// The matches that it concerns lose their marks, and so are reviewed again.
async fn add(link: &mut Link, new: &Destination, token: Option<Digest>) -> Result<()> {
    let insert = sql("
        INSERT INTO destinations (id, owner, token, address, keys, language, page_url, match_id,
            tournament, created_at)
        SELECT $1, id, $3, $4, $5, $6, $7, $8, $9, $10 FROM players WHERE id = $2 AND NOT deleted")
    .bind(new.id)
    .bind(new.owner)
    .bind(token)
    .bind(&new.address)
    .bind(new.keys.clone())
    .bind(&new.language)
    .bind(new.page_url.as_ref())
    .bind(new.match_id)
    .bind(new.tournament)
    .bind(new.created_at);
    insert.run(link).await?;
    let unmark = sql("UPDATE alert_marks SET revision = -1 WHERE match_number IN (
        SELECT match_number FROM seats WHERE player = $1 AND unfinished UNION
        SELECT match_number FROM seats WHERE kept_for = $1 AND unfinished UNION
        SELECT number FROM matches WHERE id = $2)");
    unmark.bind(new.owner).bind(new.match_id).run(link).await.map(drop)
}
