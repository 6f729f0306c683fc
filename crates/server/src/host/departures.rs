//! Players who leave a match, or will never come to it, so that nobody is left waiting for them.

use std::sync::Arc;

use rondel_engine::{Input, Seat};
use rondel_protocol::Code;
use rondel_store::{Player, SeatRow, Status};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::live::Live;
use super::news::News;
use super::players::seat_news;
use super::roster::{holder, occupant};
use super::seating::{Reseating, check_waiting};
use super::{Command, Host, Request};
use crate::errors::{Result, store_failed};

impl Host {
    /// Gives the command to each unfinished match that involves the player, and returns those.
    pub(super) async fn tell_matches_of(
        self: &Arc<Self>,
        player: &Player,
        command: Command,
    ) -> Result<Vec<Uuid>> {
        let ids = self.store.matches_involving(player.id).await.map_err(store_failed)?;
        for id in &ids {
            let (player, command) = (player.clone().into(), command.clone());
            match self.call(*id, |reply| Request::Command { player, command, reply }).await {
                Err(error) if error.code == Code::Unavailable && error.key.is_none() => {
                    return Err(error);
                }
                // The match has moved on, or this server lacks its rules. If it is played again, it
                // sees for itself who has gone.
                _ => {}
            }
        }
        Ok(ids)
    }

    /// Has the matches of a player who has just gone look at their seats again.
    pub(super) async fn notice_gone(&self, player: Uuid) -> Result<()> {
        let ids = self.store.matches_involving(player).await.map_err(store_failed)?;
        if ids.is_empty() {
            return Ok(());
        }
        let news: Vec<_> = ids.iter().map(|id| News::Changed { id: *id }).collect();
        self.store.make_due(&ids, self.bulletin(&news).as_deref()).await.map_err(store_failed)?;
        self.hear_own(news);
        Ok(())
    }

    /// Gives a guest's seats and tables to the account that they are signing in to.
    pub(super) async fn carry_over(self: &Arc<Self>, guest: &Player, heir: &Player) -> Result<()> {
        let ids = self.tell_matches_of(guest, Command::HandOver(heir.clone().into())).await?;
        self.store.pass_on_created(guest.id, heir.id).await.map_err(store_failed)?;
        ids.into_iter().for_each(|id| self.spread(News::Changed { id }));
        Ok(())
    }
}

impl Live {
    /// Whether a table that has not started has a seat or a host that will never come.
    pub(super) fn waits_for_the_gone(&self) -> bool {
        let mut awaited = self.stored.seats.iter().filter_map(occupant).chain([self.stored.host()]);
        awaited.any(|player| self.stored.gone.contains(&player))
    }

    /// Whether the seat's player will never come, while somebody else is still playing.
    pub(super) fn is_deserted(&self, row: &SeatRow) -> bool {
        let is_gone = |row: &SeatRow| holder(row).map(|player| self.stored.gone.contains(&player));
        let mut standing = self.stored.seats.iter().filter(|row| !row.out);
        is_gone(row) == Some(true) && standing.any(|other| is_gone(other) == Some(false))
    }
}

impl Actor {
    /// Before the start. A host who leaves passes the table on.
    pub(super) async fn leave_table(&mut self, player: Uuid) -> Result<u32, Setback> {
        let live = self.load().await?;
        check_waiting(live)?;
        let is_own = |row: &SeatRow| holder(row) == Some(player);
        let stored = &live.stored;
        if !stored.seats.iter().any(is_own) && !stored.progress.host_queue.contains(&player) {
            return Ok(0);
        }
        let seats = opened(&stored.seats, is_own);
        self.reseat(Reseating { leavers: vec![player], ..seats.into() }).await
    }

    /// Opens the seats of those who have `gone` for good, and cancels a table that has no other host.
    pub(super) async fn clear_table_of(&mut self, gone: Vec<Uuid>) -> Result<u32, Setback> {
        let stored = &self.load().await?.stored;
        let seats = opened(&stored.seats, |row| occupant(row).is_some_and(|it| gone.contains(&it)));
        let queue = &stored.progress.host_queue;
        let has_person = seats.iter().any(|row| row.player.as_ref().is_some_and(|it| !it.bot));
        let has_host = has_person || queue.iter().any(|it| !gone.contains(it));
        if !has_host && gone.contains(&stored.header.creator) {
            return self.abandon().await.map(|()| 0);
        }
        self.reseat(Reseating { leavers: gone, ..seats.into() }).await
    }

    /// Takes a player who is going for good out of the match, at whatever stage it is.
    pub(super) async fn withdraw(&mut self, player: Uuid) -> Result<u32, Setback> {
        loop {
            let live = self.load().await?;
            let is_own = |row: &SeatRow| holder(row) == Some(player) && !row.out;
            match (live.status(), live.stored.seats.iter().position(is_own)) {
                (Status::Waiting, _) => return self.clear_table_of(vec![player]).await,
                (Status::Playing, Some(seat)) => {
                    self.play(Input::Leave(Seat::new(seat as u8))).await?
                }
                _ => return Ok(live.stored.progress.seq),
            };
        }
    }

    /// Puts `heir` in the guest's place. The guest withdraws instead if the heir is playing here
    /// too, has been removed, or has no room for another match.
    pub(super) async fn hand_over(&mut self, guest: Uuid, heir: &Player) -> Result<u32, Setback> {
        let (host, id) = (self.host.clone(), self.id);
        let stored = &self.load().await?.stored;
        let sits = |player| stored.seats.iter().any(|it| occupant(it) == Some(player) && !it.out);
        let is_barred =
            (sits(guest) && sits(heir.id)) || stored.progress.removed.contains(&heir.id);
        let _room = match host.reserve_match(heir.id, Some(id)).await {
            Ok(room) if !is_barred => room,
            Err(error) if error.code != Code::RateLimited => return Err(error.into()),
            _ => return self.withdraw(guest).await,
        };
        let live = self.load().await?;
        let (before, seq) = (live.stored.seats.clone(), live.stored.progress.seq);
        for row in &mut live.stored.seats {
            let own = row.player.iter_mut().chain(&mut row.kept_for).filter(|it| it.id == guest);
            own.for_each(|player| *player = heir.clone());
        }
        let queue = &mut live.stored.progress.host_queue;
        queue.iter_mut().filter(|it| **it == guest).for_each(|it| *it = heir.id);
        live.news.extend(seat_news(id, &before, &live.stored.seats));
        live.roster_changed = true;
        self.commit(None).await.map(|()| seq)
    }
}

/// The seats, with those that `is_left` picks open to all.
pub(super) fn opened(seats: &[SeatRow], is_left: impl Fn(&SeatRow) -> bool) -> Vec<SeatRow> {
    seats.iter().map(|row| if is_left(row) { SeatRow::default() } else { row.clone() }).collect()
}
