//! Guests, their tokens, and their sockets.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use rondel_protocol::{Code, HeldSeat, ToClient};
use rondel_store::{Player, SeatRow, StoredMatch};
use uuid::Uuid;

use super::news::News;
use super::people::banned;
use super::roster::holder;
use super::{Host, Outbox, now};
use crate::errors::{Result, store_failed};
use crate::limits;
use crate::secrets::{new_token, sha256};
use crate::text::one_line;

impl Host {
    /// Returns the guest and its token, of which only a hash is kept.
    pub(crate) async fn add_guest(&self, name: &str, bot: bool) -> Result<(Player, String)> {
        let player = Player { id: Uuid::new_v4(), name: check_name(name)?, bot, account: None };
        let token = new_token();
        self.store.add_player(player.clone(), sha256(&token), now()).await.map_err(store_failed)?;
        Ok((player, token))
    }

    pub(crate) async fn rename(&self, player: Player, name: &str) -> Result<Player> {
        if player.account.is_some() {
            return self.rename_account(player, name).await;
        }
        let player = Player { name: check_name(name)?, ..player };
        let news = self.news_of_name(player.id).await?;
        self.store.rename(player.clone(), self.bulletin(&news)).await.map_err(store_failed)?;
        self.hear_own(news);
        Ok(player)
    }

    /// Has the player's unfinished matches read their seats again.
    pub(super) async fn news_of_name(&self, player: Uuid) -> Result<Vec<News>> {
        let mut seats = self.unfinished_seats(player).await?;
        seats.dedup_by_key(|seat| seat.match_id);
        Ok(seats.iter().map(|seat| News::Changed { id: seat.match_id }).collect())
    }

    pub(crate) async fn identify(&self, token: &str) -> Result<Player> {
        match self.store.account_by_token(&sha256(token)).await.map_err(store_failed)? {
            None => Err(Code::Unauthorized.because("there is no such token")),
            Some(account) if account.banned => Err(banned()),
            Some(account) => Ok(account.player),
        }
    }

    /// The token's player, unless it is unknown or they are banned.
    pub(crate) async fn holder_of(&self, token: &str) -> Result<Option<Player>> {
        let account = self.store.account_by_token(&sha256(token)).await.map_err(store_failed)?;
        Ok(account.filter(|account| !account.banned).map(|account| account.player))
    }

    pub(crate) async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<HeldSeat>> {
        let seats = self.store.unfinished_seats(player).await.map_err(store_failed)?;
        Ok(seats.into_iter().map(|(match_id, seat)| HeldSeat { match_id, seat }).collect())
    }

    pub(crate) fn connect(&self, player: Uuid, outbox: &Arc<Outbox>) {
        self.online.lock().entry(player).or_default().push(outbox.clone());
    }

    pub(crate) fn disconnect(&self, player: Uuid, outbox: &Arc<Outbox>) {
        let mut online = self.online.lock();
        let sockets = online.entry(player).or_default();
        sockets.retain(|each| !Arc::ptr_eq(each, outbox));
        if sockets.is_empty() {
            online.remove(&player);
        }
    }

    /// Rises whenever anybody's sockets are closed.
    pub(crate) fn cut_offs(&self) -> u64 {
        self.cut_offs.load(SeqCst)
    }

    pub(super) fn close_sockets(&self, player: Uuid) {
        self.cut_offs.fetch_add(1, SeqCst);
        self.online.lock().get(&player).into_iter().flatten().for_each(|outbox| outbox.close());
    }

    pub(super) fn close_all_sockets(&self) {
        self.cut_offs.fetch_add(1, SeqCst);
        self.online.lock().values().flatten().for_each(|outbox| outbox.close());
    }

    pub(super) fn tell_player(&self, player: Uuid, message: &ToClient) {
        for outbox in self.online.lock().get(&player).into_iter().flatten() {
            outbox.push(message.clone());
        }
    }

    /// For a request that is sent again: the first may have been stored without anyone being told.
    pub(super) fn remind_of_seats(&self, stored: &StoredMatch, player: Uuid) {
        let seats = (0..).zip(&stored.seats).filter(|_| stored.progress.status.is_unfinished());
        for (seat, _) in seats.filter(|(_, row)| holder(row) == Some(player) && !row.out) {
            let seat = HeldSeat { match_id: stored.header.id, seat };
            self.spread(News::Seated { player, seat });
        }
    }
}

/// The seats that players have lost, and then those that they have gained.
pub(super) fn seat_news(match_id: Uuid, before: &[SeatRow], after: &[SeatRow]) -> Vec<News> {
    let only_in = |these: &[SeatRow], others: &[SeatRow], news: fn(Uuid, HeldSeat) -> News| {
        let each = (0..).zip(these).filter_map(|(seat, row)| {
            let other = others.get(usize::from(seat)).and_then(holder);
            Some(news(holder(row).filter(|it| Some(*it) != other)?, HeldSeat { match_id, seat }))
        });
        each.collect::<Vec<_>>()
    };
    let lost = only_in(before, after, |player, seat| News::Unseated { player, seat });
    [lost, only_in(after, before, |player, seat| News::Seated { player, seat })].concat()
}

pub(super) fn check_name(name: &str) -> Result<String> {
    one_line("name", name, limits::NAME_CHARS).map(str::to_owned)
}
