//! Tickets for quick match. They are closed in the transaction that adds their match.

use uuid::Uuid;

use super::ratings::NEWCOMER;
use crate::sql::{Row, sql};
use crate::writer::{Write, Written};
use crate::{Digest, Millis, NewMatch, Player, Result, Store, StoreError, players, with_timeout};

/// Only those who wait for the same are matched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    pub game: String,
    pub seats: u8,
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub player: Player,
    pub sha256: Digest,
    pub queue: Queue,
    pub people_only: bool,
    /// The player's at the queue's game, when the ticket was read.
    pub rating: i32,
    pub since: Millis,
    pub polled_at: Millis,
    pub state: TicketState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicketState {
    /// It counts only for as long as it is polled.
    Open,
    Matched {
        id: Uuid,
        seat: u8,
    },
    Cancelled,
}

/// A ticket that a new match uses up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub player: Uuid,
    pub sha256: Digest,
    pub seat: u8,
}

macro_rules! tickets_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT p.id, p.name, p.is_bot, p.account, sha256, game, seats, rated, people_only,
                 since, polled_at, closed, match_id, seat,
                 (SELECT rating FROM ratings r WHERE r.player = p.id AND r.game = tickets.game)
                     AS rating
             FROM tickets JOIN players p ON p.id = player
             LEFT JOIN players owner ON owner.id = p.account WHERE ",
            $condition
        ))
    };
}

fn ticket(row: &Row) -> Result<Ticket> {
    Ok(Ticket {
        player: players::read(row)?,
        sha256: row.get("sha256")?,
        queue: Queue { game: row.get("game")?, seats: row.get("seats")?, rated: row.get("rated")? },
        people_only: row.get("people_only")?,
        rating: row.maybe("rating")?.unwrap_or(NEWCOMER.rating).round() as i32,
        since: row.get("since")?,
        polled_at: row.get("polled_at")?,
        state: match row.maybe("match_id")? {
            Some(id) => TicketState::Matched { id, seat: row.get("seat")? },
            None if row.get("closed")? => TicketState::Cancelled,
            None => TicketState::Open,
        },
    })
}

impl Store {
    pub async fn ticket(&self, player: Uuid, sha256: Digest) -> Result<Option<Ticket>> {
        let query = tickets_where!("player = $1 AND sha256 = $2");
        self.read_one(query.bind(player).bind(sha256), ticket).await
    }

    /// The open tickets that were polled after `fresh`, longest wait first.
    pub async fn waiting(&self, queue: &Queue, fresh: Millis, limit: u32) -> Result<Vec<Ticket>> {
        let query = tickets_where!(
            "NOT closed AND game = $1 AND seats = $2 AND rated = $3 AND polled_at > $4
             AND NOT (p.deleted OR p.banned OR coalesce(owner.banned, FALSE))
             ORDER BY since, player LIMIT $5"
        );
        let query = query.bind(&queue.game).bind(queue.seats).bind(queue.rated);
        self.read(query.bind(fresh).bind(limit), ticket).await
    }

    /// Adds an open ticket, or renews its times. Returns false if it has been closed, or if its
    /// player has `most` others that were polled after `fresh`.
    pub async fn hold_ticket(&self, ticket: &Ticket, fresh: Millis, most: u32) -> Result<bool> {
        let upsert = sql("
            INSERT INTO tickets (player, sha256, game, seats, rated, people_only, since, polled_at,
                closed)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, FALSE
            WHERE (SELECT count(*) FROM tickets
                   WHERE player = $1 AND sha256 != $2 AND NOT closed AND polled_at > $9) < $10
            ON CONFLICT (player, sha256) DO UPDATE SET since = $7, polled_at = $8
            WHERE NOT tickets.closed")
        .bind(ticket.player.id)
        .bind(ticket.sha256)
        .bind(&ticket.queue.game)
        .bind(ticket.queue.seats)
        .bind(ticket.queue.rated)
        .bind(ticket.people_only)
        .bind(ticket.since)
        .bind(ticket.polled_at);
        Ok(self.execute(upsert.bind(fresh).bind(most)).await? == 1)
    }

    /// Closes a ticket, even one whose first poll is still on its way. A match that it has stands.
    pub async fn cancel_ticket(&self, player: Uuid, sha256: Digest, now: Millis) -> Result<()> {
        let upsert = sql("
            INSERT INTO tickets (player, sha256, game, seats, rated, people_only, since, polled_at,
                closed)
            VALUES ($1, $2, '', 0, FALSE, FALSE, $3, $3, TRUE)
            ON CONFLICT (player, sha256) DO UPDATE SET closed = TRUE");
        self.execute(upsert.bind(player).bind(sha256).bind(now)).await.map(drop)
    }

    /// Notes that the ticket's player is being told of its match.
    pub async fn mark_told(&self, player: Uuid, sha256: Digest) -> Result<()> {
        let update =
            sql("UPDATE tickets SET untold = FALSE WHERE player = $1 AND sha256 = $2 AND untold");
        self.execute(update.bind(player).bind(sha256)).await.map(drop)
    }

    /// Whether the player was seated in that match by a ticket, and has not polled it since.
    pub async fn is_untold(&self, player: Uuid, match_id: Uuid) -> Result<bool> {
        let query = sql("SELECT seat FROM tickets WHERE player = $1 AND match_id = $2 AND untold");
        Ok(!self.rows(query.bind(player).bind(match_id)).await?.is_empty())
    }

    pub async fn forget_tickets(&self, polled_before: Millis) -> Result<()> {
        let delete = sql("DELETE FROM tickets WHERE polled_at < $1");
        self.execute(delete.bind(polled_before)).await.map(drop)
    }

    /// Adds the match and closes its tickets, or does neither: [`StoreError::Conflict`] means that
    /// one of them was closed first. Returns the match's number.
    pub async fn add_quick_match(&self, new: NewMatch, mut claims: Vec<Claim>) -> Result<i64> {
        // Two transactions that lock in the same order cannot deadlock.
        claims.sort();
        let (id, bulletins) = (new.header.id, new.bulletin.is_some());
        let number = with_timeout(async {
            let mut link = self.database.begin().await?;
            for Claim { player, sha256, seat } in claims {
                let close = sql("UPDATE tickets SET closed = TRUE, match_id = $3, seat = $4,
                                     untold = TRUE
                                 WHERE player = $1 AND sha256 = $2 AND NOT closed");
                if close.bind(player).bind(sha256).bind(id).bind(seat).run(&mut link).await? == 0 {
                    return Err(StoreError::Conflict);
                }
            }
            match Write::Match(Box::new(new)).make(&mut link, self.node).await? {
                Written::Numbered(number) => link.commit().await.map(|()| number),
                _ => Err(StoreError::Conflict),
            }
        });
        let number = number.await?;
        if bulletins {
            self.database.announce_bulletin();
        }
        Ok(number)
    }
}
