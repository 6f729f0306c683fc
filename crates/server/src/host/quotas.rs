//! How many matches a player may have.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::context::Context;
use crate::errors::{Result, store_failed};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Quota {
    /// The unfinished matches that a player has created or sits in.
    Live,
    /// Those that they have created, and in which only server bots play.
    BotsOnly,
}

/// The matches that players are about to gain. They are kept by id, so that one which the store
/// has just taken is not counted twice.
type Reserved = Arc<Mutex<HashMap<(Uuid, Quota), Vec<Uuid>>>>;

pub(super) struct Quotas {
    context: Arc<Context>,
    reserved: Reserved,
}

/// Room for one match. It must be kept until the store has that match, so that requests which
/// arrive together cannot all take the last place.
pub(super) struct Reservation {
    among: Reserved,
    holder: (Uuid, Quota),
    id: Uuid,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut all = self.among.lock();
        let ids = all.entry(self.holder).or_default();
        if let Some(place) = ids.iter().position(|id| *id == self.id) {
            ids.swap_remove(place);
        }
        if ids.is_empty() {
            all.remove(&self.holder);
        }
    }
}

impl Quotas {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, reserved: Reserved::default() }
    }

    /// Reserves room for the match `id`. Without one, it only checks that there is room.
    pub(super) async fn reserve(
        &self,
        quota: Quota,
        player: Uuid,
        id: Option<Uuid>,
    ) -> Result<Option<Reservation>> {
        let Context { store, limiter, settings, .. } = &*self.context;
        if !settings.rate_limits {
            return Ok(None);
        }
        let holder = (player, quota);
        let mut held: HashSet<_> = {
            let mut all = self.reserved.lock();
            id.into_iter().for_each(|id| all.entry(holder).or_default().push(id));
            all.get(&holder).into_iter().flatten().copied().collect()
        };
        let reservation = id.map(|id| Reservation { among: self.reserved.clone(), holder, id });
        let stored = match quota {
            Quota::Live => store.live_matches(player).await,
            Quota::BotsOnly => store.bot_matches(player).await,
        };
        held.extend(stored.map_err(store_failed)?);
        let others = held.into_iter().filter(|it| Some(*it) != id).count() as u32;
        match quota {
            Quota::Live => {
                let what = "unfinished matches of one player";
                limiter.check_quota("live_matches", what, others, |it| it.live_matches)?;
            }
            Quota::BotsOnly => {
                let what = "unfinished bot-only matches of one player";
                limiter.check_quota("bot_matches", what, others, |it| it.bot_matches)?;
            }
        }
        Ok(reservation)
    }
}
