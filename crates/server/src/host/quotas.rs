//! How many matches a player may have, and how long a match may grow.

use rondel_protocol::{Code, Error};
use rondel_store::{SeatRow, Status, StoredMatch};
use uuid::Uuid;

use super::Host;
use super::live::Live;
use crate::errors::{Result, store_failed};
use crate::limits::{ENTRIES, Slot};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Quota {
    Live,
    BotsOnly,
}

/// Room for one match. It must be kept until the store has that match, so that requests which
/// arrive together cannot all take the last place.
pub(super) type Reservation = Option<Slot<(Uuid, Quota)>>;

impl Host {
    pub(super) async fn reserve_match(&self, player: Uuid) -> Result<Reservation> {
        self.reserve(player, Quota::Live).await
    }

    /// Reserves nothing unless these seats are all server bots'.
    pub(super) async fn reserve_bots(
        &self,
        creator: Uuid,
        seats: &[SeatRow],
    ) -> Result<Reservation> {
        if seats.iter().any(|seat| seat.bot.is_none()) {
            return Ok(None);
        }
        self.reserve(creator, Quota::BotsOnly).await
    }

    async fn reserve(&self, player: Uuid, quota: Quota) -> Result<Reservation> {
        if !self.settings.rate_limits {
            return Ok(None);
        }
        let slot = self.reserved.take((player, quota));
        match quota {
            Quota::Live => {
                let held = self.store.count_live(player).await.map_err(store_failed)? + slot.others;
                let what = "unfinished matches of one player";
                self.limiter.check_quota("live_matches", what, held, |it| it.live_matches)?;
            }
            Quota::BotsOnly => {
                let held = self.store.count_bots_only(player).await.map_err(store_failed)?;
                let (what, held) =
                    ("unfinished bot-only matches of one player", held + slot.others);
                self.limiter.check_quota("bot_matches", what, held, |it| it.bot_matches)?;
            }
        }
        Ok(Some(slot))
    }
}

impl Live {
    /// The last entry that there is room for and the match's end are stored together.
    pub(super) fn abandon_if_full(&mut self) {
        if self.status() == Status::Playing && self.stored.progress.seq >= ENTRIES {
            self.set_status(Status::Abandoned);
        }
    }
}

pub(super) fn is_too_long(stored: &StoredMatch) -> bool {
    stored.progress.status == Status::Abandoned && stored.progress.seq >= ENTRIES
}

pub(super) fn too_long() -> Error {
    let message = format!("the match was abandoned when it reached the limit of {ENTRIES} entries");
    Code::MatchOver.because(message).keyed("too_long").with("max", ENTRIES)
}
