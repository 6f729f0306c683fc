//! Invitations by name, and the people whom a player has played with.
//!
//! What keeps a seat is the seat's own row. These rows only say who was asked lately, and by whom.

use uuid::Uuid;

use super::hold_player;
use crate::sql::sql;
use crate::{Millis, Player, Result, Store, players, with_timeout};

#[derive(Clone, Copy, Debug)]
pub struct Invitation {
    pub id: Uuid,
    pub invitee: Uuid,
    pub inviter: Uuid,
    pub match_id: Uuid,
    /// The two have not played together.
    pub stranger: bool,
    pub sent_at: Millis,
}

/// How many invitations one person may have been sent `since` then, and not have accepted.
#[derive(Clone, Copy, Debug)]
pub struct InvitationLimits {
    pub since: Millis,
    pub from_one: u32,
    pub from_strangers: u32,
    /// The invitee's rows from before this are deleted.
    pub forget_before: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invited {
    Done,
    TooManyFromOne,
    TooManyFromStrangers,
    /// The invitee has just been deleted.
    Gone,
}

#[derive(Clone, Debug)]
pub struct PlayedWith {
    pub player: Player,
    pub matches: u32,
    pub last_at: Millis,
}

impl Store {
    /// Notes an invitation that is about to be made, unless it would go past the limits.
    pub async fn add_invitation(
        &self,
        new: Invitation,
        limits: InvitationLimits,
    ) -> Result<Invited> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            if !hold_player(&mut link, Some(new.invitee)).await? {
                return Ok(Invited::Gone);
            }
            let unaccepted = sql("
                SELECT count(*) FILTER (WHERE inviter = $2) AS own,
                    count(*) FILTER (WHERE stranger) AS strangers
                FROM invitations i WHERE invitee = $1 AND sent_at > $3 AND NOT EXISTS (
                    SELECT 1 FROM matches m JOIN seats s ON s.match_number = m.number
                    WHERE m.id = i.match_id AND s.player = $1)");
            let unaccepted = unaccepted.bind(new.invitee).bind(new.inviter).bind(limits.since);
            if let Some(counts) = unaccepted.row(&mut link).await? {
                if counts.get::<u32>("own")? >= limits.from_one {
                    return Ok(Invited::TooManyFromOne);
                }
                if new.stranger && counts.get::<u32>("strangers")? >= limits.from_strangers {
                    return Ok(Invited::TooManyFromStrangers);
                }
            }
            let forget = sql("DELETE FROM invitations WHERE invitee = $1 AND sent_at < $2");
            forget.bind(new.invitee).bind(limits.forget_before).run(&mut link).await?;
            sql("INSERT INTO invitations (id, invitee, inviter, match_id, stranger, sent_at, declined)
                 VALUES ($1, $2, $3, $4, $5, $6, FALSE)")
            .bind(new.id)
            .bind(new.invitee)
            .bind(new.inviter)
            .bind(new.match_id)
            .bind(new.stranger)
            .bind(new.sent_at)
            .run(&mut link)
            .await?;
            link.commit().await.map(|()| Invited::Done)
        })
        .await
    }

    /// For an invitation that was noted, and then not made.
    pub async fn forget_invitation(&self, id: Uuid) -> Result<()> {
        self.execute(sql("DELETE FROM invitations WHERE id = $1").bind(id)).await.map(drop)
    }

    pub async fn mark_declined(&self, match_id: Uuid, invitee: Uuid) -> Result<()> {
        let update =
            sql("UPDATE invitations SET declined = TRUE WHERE match_id = $1 AND invitee = $2");
        self.execute(update.bind(match_id).bind(invitee)).await.map(drop)
    }

    /// Those whose latest invitation to the match was declined, in the order of their names.
    pub async fn declined(&self, match_id: Uuid) -> Result<Vec<Player>> {
        let query = sql("
            SELECT id, name, is_bot, account FROM players WHERE id IN (
                SELECT invitee FROM invitations WHERE match_id = $1 AND declined
                EXCEPT SELECT invitee FROM invitations WHERE match_id = $1 AND NOT declined)
            ORDER BY name_key");
        self.read(query.bind(match_id), players::read).await
    }

    /// The people with accounts in those of the player's `recent` newest matches that have started,
    /// newest first. Older matches are not read, so a long past costs no more.
    pub async fn played_with(
        &self,
        player: Uuid,
        recent: u32,
        limit: u32,
    ) -> Result<Vec<PlayedWith>> {
        // `CROSS JOIN` fixes SQLite's order of the tables.
        let query = sql("
            SELECT p.id, p.name, p.is_bot, p.account, met.matches, met.last_at FROM (
                SELECT other.player, count(DISTINCT own.match_number) AS matches,
                    max(started_at) AS last_at, max(own.match_number) AS last_match
                FROM (SELECT DISTINCT match_number FROM seats WHERE player = $1
                      ORDER BY match_number DESC LIMIT $2) AS own
                CROSS JOIN progress CROSS JOIN seats other
                WHERE progress.match_number = own.match_number AND started_at IS NOT NULL
                    AND other.match_number = own.match_number AND other.player != $1
                GROUP BY other.player) AS met
            CROSS JOIN players p WHERE p.id = met.player AND p.account = p.id AND NOT p.banned
            ORDER BY met.last_match DESC, p.name_key LIMIT $3");
        self.read(query.bind(player).bind(recent).bind(limit), |row| {
            let (matches, last_at) = (row.get("matches")?, row.get("last_at")?);
            Ok(PlayedWith { player: players::read(row)?, matches, last_at })
        })
        .await
    }
}
