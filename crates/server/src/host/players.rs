//! Guests, their tokens, and their sockets.

use std::sync::Arc;

use rondel_protocol::{Code, HeldSeat, ToClient};
use rondel_store::Player;
use uuid::Uuid;

use super::{Host, Outbox, now};
use crate::errors::{Result, check_range, store_failed};
use crate::limits;
use crate::secrets::{entropy, sha256};

impl Host {
    /// Returns the guest and its token, of which only a hash is kept.
    pub(crate) async fn add_guest(&self, name: &str) -> Result<(Player, String)> {
        let player = Player { id: Uuid::new_v4(), name: check_name(name)?.to_owned() };
        let token = hex::encode(entropy());
        self.store.add_player(player.clone(), sha256(&token), now()).await.map_err(store_failed)?;
        Ok((player, token))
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

    pub(super) fn tell_seated(&self, player: Uuid, match_id: Uuid, seat: u8) {
        for outbox in self.online.lock().get(&player).into_iter().flatten() {
            outbox.push(ToClient::Seated(HeldSeat { match_id, seat }));
        }
    }
}

/// Names are shown beside other text, so they may not break a line or turn its direction.
fn check_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let length = check_range("a name's length", name.chars().count(), limits::NAME_CHARS);
    length.map_err(|error| error.keyed("name_length"))?;
    let steers = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match name.chars().find(|c| c.is_control() || steers(*c)) {
        None => Ok(name),
        Some(c) => {
            let message = format!("a name may not hold the control character U+{:04X}", c as u32);
            Err(Code::BadRequest.because(message).keyed("name_control"))
        }
    }
}
