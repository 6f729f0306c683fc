//! Guests, their tokens, and their sockets.

use std::sync::Arc;

use rondel_protocol::{Code, HeldSeat, ToClient};
use rondel_store::{Player, SeatRow, StoredMatch};
use uuid::Uuid;

use super::{Host, Notice, Outbox, now};
use crate::errors::{Result, store_failed};
use crate::limits;
use crate::secrets::{entropy, sha256};
use crate::text::one_line;

impl Host {
    /// Returns the guest and its token, of which only a hash is kept.
    pub(crate) async fn add_guest(&self, name: &str, bot: bool) -> Result<(Player, String)> {
        let player = Player { id: Uuid::new_v4(), name: check_name(name)?, bot };
        let token = hex::encode(entropy());
        self.store.add_player(player.clone(), sha256(&token), now()).await.map_err(store_failed)?;
        Ok((player, token))
    }

    pub(crate) async fn rename(&self, player: Player, name: &str) -> Result<Player> {
        let player = Player { name: check_name(name)?, ..player };
        self.store.rename(player.clone(), None).await.map_err(store_failed)?;
        let mut seats = self.unfinished_seats(player.id).await?;
        seats.dedup_by_key(|seat| seat.match_id);
        seats.iter().for_each(|seat| self.notify(seat.match_id, Notice::Renamed(player.clone())));
        Ok(player)
    }

    pub(crate) async fn identify(&self, token: &str) -> Result<Player> {
        let player = self.store.player_by_token(&sha256(token)).await.map_err(store_failed)?;
        player.ok_or_else(|| Code::Unauthorized.because("there is no such token"))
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

    /// For a request that is sent again: the first may have been stored without anyone being told.
    pub(super) fn remind_of_seats(&self, stored: &StoredMatch, player: Uuid) {
        let own = |seat: &SeatRow| {
            let is_live = stored.progress.status.is_unfinished() && !seat.out;
            SeatRow {
                player: seat.player.clone().filter(|it| it.id == player && is_live),
                ..SeatRow::default()
            }
        };
        self.tell_of_seats(
            stored.header.id,
            &[],
            &stored.seats.iter().map(own).collect::<Vec<_>>(),
        );
    }

    /// Tells players of the seats that they have lost and gained.
    pub(super) fn tell_of_seats(&self, match_id: Uuid, before: &[SeatRow], after: &[SeatRow]) {
        let online = self.online.lock();
        let holder =
            |seats: &[SeatRow], seat: u8| Some(seats.get(usize::from(seat))?.player.as_ref()?.id);
        let tell = |these: &[SeatRow], others, message: fn(HeldSeat) -> ToClient| {
            for seat in 0..these.len() as u8 {
                let player = holder(these, seat).filter(|it| Some(*it) != holder(others, seat));
                for outbox in player.and_then(|player| online.get(&player)).into_iter().flatten() {
                    outbox.push(message(HeldSeat { match_id, seat }));
                }
            }
        };
        tell(before, after, ToClient::Unseated);
        tell(after, before, ToClient::Seated);
    }
}

pub(super) fn check_name(name: &str) -> Result<String> {
    one_line("name", name, limits::NAME_CHARS).map(str::to_owned)
}
