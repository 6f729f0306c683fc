//! Finding matches, ending one, and moving one onto mended rules.

use uuid::Uuid;

use super::WINDOW;
use crate::link::Link;
use crate::matches::{read, write};
use crate::people::ratings;
use crate::sql::sql;
use crate::{
    Change, Failure, Millis, NewTerms, Progress, Result, Selection, Status, Store, StoredMatch,
    with_timeout,
};

pub struct MatchFilter {
    pub statuses: Statuses,
    pub game: Option<String>,
    /// Somebody who has a seat in it.
    pub player: Option<Uuid>,
}

#[derive(Clone, Copy)]
pub enum Statuses {
    Any,
    /// Waiting, playing or failed.
    NotOver,
    Only(Status),
}

impl Store {
    /// The newest that fit, up to `limit`.
    pub async fn search_matches(&self, filter: &MatchFilter, limit: u32) -> Result<Vec<Uuid>> {
        let (mut top, mut found) = (self.highest_number().await?, Vec::new());
        let (only, over_too) = match filter.statuses {
            Statuses::Any => (None, true),
            Statuses::NotOver => (None, false),
            Statuses::Only(status) => (Some(status.name()), true),
        };
        while top > 0 && found.len() < limit as usize {
            let query = sql("
                SELECT id FROM matches JOIN progress ON match_number = number
                WHERE number <= $1 AND number > $2 AND match_number <= $1 AND match_number > $2
                    AND status = coalesce($3, status) AND game = coalesce($4, game)
                    AND ($5 OR status NOT IN ('finished', 'abandoned'))
                    AND ($6 IS NULL OR EXISTS (
                        SELECT 1 FROM seats s WHERE s.match_number = number AND player = $6))
                ORDER BY number DESC LIMIT $7");
            let query = query.bind(top).bind(top - WINDOW).bind(only).bind(filter.game.as_ref());
            let query = query.bind(over_too).bind(filter.player).bind(limit - found.len() as u32);
            found.extend(self.read(query, |row| row.get::<Uuid>("id")).await?);
            top -= WINDOW;
        }
        Ok(found)
    }

    /// Abandons the match unless it is over, and returns it as it was.
    pub async fn end_match(
        &self,
        id: Uuid,
        bulletin: impl FnOnce(&StoredMatch) -> String,
    ) -> Result<Option<StoredMatch>> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let Some(stored) = hold(&mut link, id).await? else { return Ok(None) };
            if matches!(stored.progress.status, Status::Finished | Status::Abandoned) {
                return Ok(Some(stored));
            }
            let progress = Progress {
                revision: stored.progress.revision + 1,
                status: Status::Abandoned,
                due_at: None,
                waiting: 0,
                // Otherwise the next build would try it again, and might play on.
                failure: None,
                ..stored.progress.clone()
            };
            let seats = Some(stored.seats.clone());
            let change = Change { seats, ..change_to(&stored, progress, bulletin(&stored)) };
            ratings::lock(&mut link).await?;
            write::commit(&mut link, self.node, &change).await?;
            link.commit().await.map(|()| Some(stored))
        })
        .await
    }

    /// Gives a running or failed match these terms, unless it no longer stands at `seq`. A failed one
    /// falls due `now`, so that a server tries it again.
    pub async fn move_match(
        &self,
        seq: u32,
        terms: NewTerms,
        bulletin: String,
        now: Millis,
    ) -> Result<bool> {
        with_timeout(async {
            let (mut link, id) = (self.database.begin().await?, terms.header.id);
            let is_unchanged = |it: &StoredMatch| {
                it.progress.seq == seq
                    && matches!(it.progress.status, Status::Playing | Status::Failed)
            };
            let Some(stored) = hold(&mut link, id).await?.filter(is_unchanged) else {
                return Ok(false);
            };
            let mut progress =
                Progress { revision: stored.progress.revision + 1, ..stored.progress.clone() };
            if let Some(failure) = &mut progress.failure {
                (failure.build, progress.due_at) = (Failure::MENDED.to_owned(), Some(now));
            }
            let change =
                Change { terms: Some(terms.into()), ..change_to(&stored, progress, bulletin) };
            write::commit(&mut link, self.node, &change).await?;
            link.commit().await.map(|()| true)
        })
        .await
    }
}

/// An operator's change, which adds no entry and applies whichever node has the match.
fn change_to(stored: &StoredMatch, progress: Progress, bulletin: String) -> Change {
    Change {
        number: stored.number,
        id: stored.header.id,
        progress,
        is_rated: stored.header.rated,
        tournament: stored.header.tournament.as_ref().map(|it| it.id),
        moves_due: true,
        seats: None,
        terms: None,
        orders: None,
        entry: None,
        if_node: None,
        bulletin: Some(bulletin),
    }
}

/// Reads a match and holds its row, since a compare-and-set would lose to fast bots every time.
async fn hold(link: &mut Link, id: Uuid) -> Result<Option<StoredMatch>> {
    let hold = sql("UPDATE progress SET revision = revision
                    WHERE match_number = (SELECT number FROM matches WHERE id = $1)");
    hold.bind(id).run(link).await?;
    Ok(read::matches(&read::query(Selection::Id(id)).rows(link).await?)?.pop())
}
