//! Tournaments. A request only changes what is stored, and the director then does what follows.
//!
//! | File | Job |
//! |---|---|
//! | `terms.rs`, `roster.rs` | Check a request for a new tournament, and read lists of names |
//! | `director.rs` | Takes each tournament that is due one step on: a round, a break or the end |
//! | `tables.rs` | Makes a round's matches, and has them follow a pause, a withdrawal or a replay |
//! | `record.rs` | All that is stored of one tournament, as `rondel_tournament` takes it |
//! | `report.rs`, `reports.rs`, `spreadsheet.rs` | What readers are sent, which they share |

mod director;
mod record;
mod refusals;
mod report;
mod reports;
mod roster;
mod spreadsheet;
mod tables;
mod terms;

use std::sync::Arc;

use rondel_protocol::{Code, NewTournament, OwnTournament, ReplayTable, Roster, TournamentList};
use rondel_referee::rated::check_account;
use rondel_store::{
    Digest, EntrantStatus, Millis, Player, StoreError, TableKey, Tournament, TournamentLimits,
    TournamentRefusal,
};
use serde_json::json;
use uuid::Uuid;

use crate::context::Context;
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::Host;
use crate::limits::{TOURNAMENT_BOTS, TOURNAMENTS_A_PAGE, Who};
use crate::pool::Payer;
use crate::secrets::sha256;
use crate::steady_time::now;
use director::Director;
pub(crate) use report::Report;
use reports::Reports;
pub(crate) use spreadsheet::Sheet;

pub(crate) struct Tournaments {
    context: Arc<Context>,
    host: Arc<Host>,
    director: Arc<Director>,
    pub reports: Reports,
}

/// What only a tournament's organiser may ask for.
pub(crate) enum Order {
    Start,
    Pause(bool),
    Cancel,
    Invite(Roster),
    Remove(Uuid),
    Replay(ReplayTable),
}

impl Tournaments {
    pub(crate) fn start(context: &Arc<Context>, host: &Arc<Host>) -> Self {
        Self {
            director: Director::start(context.clone(), host.clone()),
            reports: Reports::new(context.clone()),
            context: context.clone(),
            host: host.clone(),
        }
    }

    /// Returns its id. With a `key`, the same request from the same player always gives the same one.
    pub(crate) async fn create(
        &self,
        organiser: &Player,
        new: NewTournament,
        key: Option<&[u8]>,
    ) -> Result<Uuid> {
        let Context { store, settings, .. } = &*self.context;
        let request = key.map(|key| (sha256(key), sha256(json!(new).to_string())));
        if let Some(first) = self.made_before(organiser, request).await? {
            return Ok(first);
        }
        let (terms, rules) = terms::check(&self.context, &self.host, organiser, &new).await?;
        let roster = match &new.roster {
            Some(names) => roster::read(store, names, (organiser, &terms, &*rules)).await?,
            None => Vec::new(),
        };
        let (id, source) = (Uuid::new_v4(), rules.source().map(str::to_owned));
        let (organiser_id, created_at) = (organiser.id, now());
        let new = rondel_store::NewTournament {
            id,
            organiser: organiser_id,
            terms,
            source,
            roster,
            request,
            created_at,
        };
        let limits = TournamentLimits {
            most: if settings.rate_limits { settings.allowances.tournaments } else { u32::MAX },
            most_bots: TOURNAMENT_BOTS,
            open_ms: settings.timing.deserted.as_millis() as Millis,
        };
        match store.add_tournament(&new, limits).await {
            Ok(verdict) => verdict.map(|()| id).map_err(|it| refusals::explain(it, &new.terms)),
            Err(StoreError::Conflict) => {
                self.made_before(organiser, request).await?.ok_or_else(unconfirmed)
            }
            Err(error) => Err(store_failed(error)),
        }
    }

    pub(crate) async fn list(&self, player: Uuid, before: Option<i64>) -> Result<TournamentList> {
        let (before, limit) = (before.unwrap_or(i64::MAX), TOURNAMENTS_A_PAGE + 1);
        let found = self.context.store.tournaments_of(player, before, limit).await;
        let found = found.map_err(store_failed)?;
        let page = &found[..found.len().min(TOURNAMENTS_A_PAGE as usize)];
        let next = page.last().filter(|_| found.len() > page.len()).map(|(last, _)| last.number);
        let tournaments = page.iter().map(|(it, entry)| report::own(it, *entry)).collect();
        Ok(TournamentList { tournaments, next })
    }

    pub(crate) async fn join(&self, id: Uuid, player: &Player) -> Result<OwnTournament> {
        let found = find(&self.context, id).await?;
        if found.terms.rated {
            check_account(player)?;
        }
        heed(self.context.store.join_tournament(found.number, player.id).await, &found)?;
        self.part_in(&found, player).await
    }

    pub(crate) async fn withdraw(&self, id: Uuid, player: &Player) -> Result<OwnTournament> {
        let (found, store) = (find(&self.context, id).await?, &self.context.store);
        heed(store.take_out(found.number, player.id, EntrantStatus::Withdrawn).await, &found)?;
        self.director.catch_up(found.number).await;
        self.part_in(&found, player).await
    }

    pub(crate) async fn order(&self, id: Uuid, sender: &Player, order: Order) -> Result<()> {
        let (found, store) = (find(&self.context, id).await?, &self.context.store);
        if found.organiser.id != sender.id {
            return Err(refusals::not_organiser());
        }
        let number = found.number;
        let verdict = match order {
            Order::Start => store.start_tournament(number, now()).await,
            Order::Pause(paused) => store.pause_tournament(number, paused, now()).await,
            Order::Cancel => store.cancel_tournament(number, None, now()).await,
            Order::Remove(player) => store.take_out(number, player, EntrantStatus::Removed).await,
            Order::Invite(names) => {
                let asker = Payer::Visitor(Who::Player(sender.id));
                let rules = terms::pinned_rules(&self.context, &found.terms, asker).await?;
                let roster = roster::read(store, &names, (sender, &found.terms, &*rules)).await?;
                if roster.is_empty() {
                    return Err(refusals::empty_roster());
                }
                store.add_to_roster(number, &roster, TOURNAMENT_BOTS).await
            }
            Order::Replay(table) => {
                let (round, game) = (table.round, table.game.unwrap_or(1));
                let key = TableKey { round, number: table.number, game };
                store.replay_table(number, (key, table.match_id), now()).await
            }
        };
        heed(verdict, &found)?;
        self.director.catch_up(number).await;
        Ok(())
    }

    async fn part_in(&self, found: &Tournament, player: &Player) -> Result<OwnTournament> {
        let entry = self.context.store.entrant_status(found.number, player.id).await;
        Ok(report::own(found, entry.map_err(store_failed)?))
    }

    /// The tournament that this request has made before, if any.
    async fn made_before(
        &self,
        organiser: &Player,
        request: Option<(Digest, Digest)>,
    ) -> Result<Option<Uuid>> {
        let Some((key, body)) = request else { return Ok(None) };
        let first = self.context.store.requested_tournament(organiser.id, key).await;
        match first.map_err(store_failed)? {
            Some(first) if first.request_sha256 != Some(body) => {
                Err(Code::BadRequest.because("that Idempotency-Key was used for another request"))
            }
            first => Ok(first.map(|it| it.id)),
        }
    }
}

async fn find(context: &Context, id: Uuid) -> Result<Tournament> {
    context.store.tournament(id).await.map_err(store_failed)?.ok_or_else(refusals::no_tournament)
}

fn heed(verdict: Result<Result<(), TournamentRefusal>, StoreError>, of: &Tournament) -> Result<()> {
    verdict.map_err(store_failed)?.map_err(|refusal| refusals::explain(refusal, &of.terms))
}
