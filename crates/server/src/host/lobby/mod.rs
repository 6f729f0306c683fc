//! How matches come to be: creating them, filling their seats, rematches, playing on, quick match,
//! and the lists.

mod create;
mod departures;
mod invitations;
mod party;
mod play_on;
mod quick;
mod rematch;
mod tables;

use std::sync::Arc;

use rondel_engine::Practice;
use rondel_protocol::{MatchList, NewMatch, PlayOn, PlayOnSeats, Summary};
use rondel_referee::roster::{has_only_bots_standing, summary};
use rondel_referee::seating::seat_notices;
use rondel_referee::{Plan, Referee};
use rondel_store::{self as store, Claim, Player, Selection, Status, StoreError, StoredMatch};
use uuid::Uuid;

use super::Matches;
use super::cluster::{Cluster, ClusterEvent};
use super::quotas::{Quota, Quotas};
use crate::context::Context;
use crate::errors::{Result, store_failed};
use crate::limits::{MATCHES_A_PAGE, Who};
use crate::pool::Payer;
use crate::steady_time::now;
pub(crate) use create::{DEFAULT_BOT_PACE_MS, DEFAULT_CLOCK, default_plan};
use departures::Departures;
use invitations::Invitations;
use quick::QuickMatch;
use tables::Tables;

pub(crate) struct Lobby {
    context: Arc<Context>,
    matches: Arc<Matches>,
    cluster: Arc<Cluster>,
    quotas: Arc<Quotas>,
}

pub(crate) enum List {
    /// A player's own matches, listed or not.
    Unfinished(Uuid),
    /// Those that are listed, or in which `viewer` played too.
    Finished {
        player: Uuid,
        viewer: Option<Uuid>,
    },
    Listed,
    Waiting,
    Playing,
}

impl Lobby {
    pub(super) fn start(
        context: &Arc<Context>,
        matches: Arc<Matches>,
        cluster: Arc<Cluster>,
        quotas: Arc<Quotas>,
    ) -> Self {
        context.tasks.spawn(quick::forget_old_tickets(context.clone()));
        Self { context: context.clone(), matches, cluster, quotas }
    }

    pub(crate) fn tables(&self) -> Tables<'_> {
        Tables(self)
    }

    pub(crate) fn invitations(&self) -> Invitations<'_> {
        Invitations(self)
    }

    pub(crate) fn quick(&self) -> QuickMatch<'_> {
        QuickMatch(self)
    }

    pub(crate) fn departures(&self) -> Departures<'_> {
        Departures(self)
    }

    /// With a `key`, the same request from the same player always gives the same match.
    pub(crate) async fn create(
        &self,
        creator: &Player,
        new: NewMatch,
        key: Option<&[u8]>,
    ) -> Result<Summary> {
        create::create(self, creator, new, key).await
    }

    /// Creates a match from a position of the match `id`. A `key` works as in [`Self::create`].
    pub(crate) async fn play_on(
        &self,
        creator: &Player,
        (id, wanted): (Uuid, PlayOn),
        key: Option<&[u8]>,
    ) -> Result<Summary> {
        play_on::create(self, creator, (id, wanted), key).await
    }

    /// Refuses an entry as [`Self::play_on`] would.
    pub(crate) async fn play_on_seats(
        &self,
        id: Uuid,
        entry: u32,
        asker: Who,
    ) -> Result<PlayOnSeats> {
        play_on::seats(self, id, entry, asker).await
    }

    /// Creates the rematch, or seats the player in the one that there is.
    pub(crate) async fn rematch(&self, id: Uuid, player: Player) -> Result<Summary> {
        rematch::rematch(self, id, player).await
    }

    pub(crate) async fn summary(&self, id: Uuid) -> Result<Summary> {
        self.context.find_match(id).await.map(|stored| summary(&stored))
    }

    pub(crate) async fn list(&self, list: List, before: Option<i64>) -> Result<MatchList> {
        let (before, limit) = (before.unwrap_or(i64::MAX), MATCHES_A_PAGE + 1);
        let selection = match list {
            List::Unfinished(player) => Selection::Unfinished { player, before, limit },
            List::Finished { player, viewer } => {
                Selection::Finished { player, viewer, before, limit }
            }
            List::Listed => Selection::Listed { before, limit },
            List::Waiting => Selection::Lobby { status: Status::Waiting, before, limit },
            List::Playing => Selection::Lobby { status: Status::Playing, before, limit },
        };
        let found = self.context.store.matches(selection).await.map_err(store_failed)?;
        let page = &found[..found.len().min(MATCHES_A_PAGE as usize)];
        let next = page.last().filter(|_| found.len() > page.len()).map(|last| last.number);
        Ok(MatchList { matches: page.iter().map(summary).collect(), next })
    }

    /// Has the game set the match up, which is not yet stored.
    pub(crate) async fn lay_out(&self, plan: Plan) -> Result<Box<Referee>> {
        let payer = match plan.practice.as_ref().and_then(Practice::played_on_from) {
            Some(_) => Some(Payer::Replays(plan.creator)),
            None => plan.rules.is_slow().then_some(Payer::Player(plan.creator)),
        };
        let config = self.matches.config.clone();
        let create = move || Referee::create(config, plan, now()).map(Box::new);
        match payer {
            Some(payer) => self.context.pools.rules.run(payer, create).await?,
            None => create(),
        }
    }

    /// Stores a match and sets it going, with no quota checked. A quick match uses up the `tickets`
    /// of its players. Returns nothing if one of those, the request's key, the match that this one
    /// follows or its table in a tournament has been used.
    pub(crate) async fn launch(
        &self,
        mut referee: Box<Referee>,
        tickets: Vec<Claim>,
    ) -> Result<Option<Summary>> {
        let (StoredMatch { header, seats, .. }, store) = (referee.stored(), &self.context.store);
        let mut events =
            Vec::from_iter(seat_notices(header.id, &[], seats).into_iter().map(Into::into));
        events.extend(header.rematch_of.map(|id| ClusterEvent::Changed { id }));
        let row = store::NewMatch { bulletin: self.cluster.bulletin(&events), ..new_row(&referee) };
        let added = match tickets.is_empty() {
            true => store.add_match(row).await,
            false => store.add_quick_match(row, tickets).await,
        };
        match added {
            Ok(number) => referee.set_number(number),
            Err(StoreError::Conflict) => return Ok(None),
            Err(error) => return Err(store_failed(error)),
        }
        let created = summary(referee.stored());
        self.matches.adopt(referee);
        self.cluster.deliver(events);
        Ok(Some(created))
    }

    /// Lays a match out and launches it, within its creator's quotas.
    async fn add(&self, plan: Plan) -> Result<Option<Summary>> {
        let (creator, id) = (plan.creator, Some(plan.id));
        let referee = self.lay_out(plan).await?;
        let _match = self.quotas.reserve(Quota::Live, creator, id).await?;
        let _bots = match has_only_bots_standing(referee.stored()) {
            true => self.quotas.reserve(Quota::BotsOnly, creator, id).await?,
            false => None,
        };
        self.launch(referee, Vec::new()).await
    }
}

/// A match that is not yet stored, as the store takes it.
pub(crate) fn new_row(referee: &Referee) -> store::NewMatch {
    let StoredMatch { header, progress, seats, .. } = referee.stored().clone();
    let source = referee.rules().source().map(str::to_owned);
    store::NewMatch { header, source, progress, seats, entries: Vec::new(), bulletin: None }
}
