//! How many matches a player may have, and how long a match may grow.

use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;
use rondel_protocol::{Code, Error};
use rondel_store::{Entry, EntryKind, Status, StoredMatch};
use uuid::Uuid;

use super::Host;
use super::live::Live;
use crate::errors::{Result, store_failed};
use crate::limits::ENTRIES;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Quota {
    Live,
    BotsOnly,
}

/// The matches that players are about to gain. They are kept by id, so that one which the store
/// has just taken is not counted twice.
#[derive(Default)]
pub(super) struct Reserved(Mutex<HashMap<(Uuid, Quota), Vec<Uuid>>>);

/// Room for one match. It must be kept until the store has that match, so that requests which
/// arrive together cannot all take the last place.
pub(super) struct Reservation<'a> {
    among: &'a Reserved,
    holder: (Uuid, Quota),
    id: Uuid,
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut all = self.among.0.lock();
        let ids = all.entry(self.holder).or_default();
        if let Some(place) = ids.iter().position(|id| *id == self.id) {
            ids.swap_remove(place);
        }
        if ids.is_empty() {
            all.remove(&self.holder);
        }
    }
}

impl Host {
    /// With no `id`, it only checks that there is room.
    pub(super) async fn reserve_match(
        &self,
        player: Uuid,
        id: Option<Uuid>,
    ) -> Result<Option<Reservation<'_>>> {
        self.reserve(player, Quota::Live, id).await
    }

    /// A match in which only server bots play takes a place.
    pub(super) async fn reserve_bots(
        &self,
        stored: &StoredMatch,
    ) -> Result<Option<Reservation<'_>>> {
        if !has_only_bots_standing(stored) {
            return Ok(None);
        }
        self.reserve(stored.header.creator, Quota::BotsOnly, Some(stored.header.id)).await
    }

    /// Decides whether the bots play on now that the last person is out. They stop if that person
    /// has resigned. One whom the rules put out wants to see the end, but a practice position can
    /// do that at once, and so needs a place.
    pub(super) async fn leave_to_bots(
        &self,
        live: &mut Live,
        entry: Option<&Entry>,
    ) -> Option<Reservation<'_>> {
        if entry.is_some_and(|entry| entry.kind == EntryKind::Leave) {
            live.set_status(Status::Abandoned);
        } else if live.stored.header.practice.is_some() {
            match self.reserve_bots(&live.stored).await {
                Err(error) if error.code == Code::RateLimited => live.set_status(Status::Abandoned),
                room => return room.unwrap_or_default(),
            }
        }
        None
    }

    async fn reserve(
        &self,
        player: Uuid,
        quota: Quota,
        id: Option<Uuid>,
    ) -> Result<Option<Reservation<'_>>> {
        if !self.settings.rate_limits {
            return Ok(None);
        }
        let (among, holder) = (&self.reserved, (player, quota));
        let mut held: HashSet<_> = {
            let mut all = among.0.lock();
            id.into_iter().for_each(|id| all.entry(holder).or_default().push(id));
            all.get(&holder).into_iter().flatten().copied().collect()
        };
        let reservation = id.map(|id| Reservation { among, holder, id });
        let stored = match quota {
            Quota::Live => self.store.live_matches(player).await,
            Quota::BotsOnly => self.store.bot_matches(player).await,
        };
        held.extend(stored.map_err(store_failed)?);
        let others = held.into_iter().filter(|it| Some(*it) != id).count() as u32;
        match quota {
            Quota::Live => {
                let what = "unfinished matches of one player";
                self.limiter.check_quota("live_matches", what, others, |it| it.live_matches)?;
            }
            Quota::BotsOnly => {
                let what = "unfinished bot-only matches of one player";
                self.limiter.check_quota("bot_matches", what, others, |it| it.bot_matches)?;
            }
        }
        Ok(reservation)
    }
}

fn has_only_bots_standing(stored: &StoredMatch) -> bool {
    stored.seats.iter().all(|seat| seat.bot.is_some() || seat.out)
}

impl Live {
    /// Whether it had people, and server bots would now play on without them.
    pub(super) fn is_left_to_bots(&self) -> bool {
        let had_people = || self.stored.seats.iter().any(|seat| seat.bot.is_none());
        self.status() == Status::Playing && has_only_bots_standing(&self.stored) && had_people()
    }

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
