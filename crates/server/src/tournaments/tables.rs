//! Brings a tournament's matches into line with its tables.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use rondel_engine::erased::AnyGame;
use rondel_protocol::Code;
use rondel_referee::seating::seat_notices;
use rondel_referee::{Command, Plan};
use rondel_store::{
    Entrant, EntrantStatus, Millis, Player, SeatRow, Table, Tournament, TournamentMatch,
    TournamentStatus,
};
use uuid::Uuid;

use super::terms::{clock, pinned_rules};
use crate::context::Context;
use crate::errors::{Result, store_failed};
use crate::host::{Host, default_plan};
use crate::pool::Payer;

/// How many matches are made or told at once. Their writes share a commit.
const AT_ONCE: usize = 32;
/// One who has just forfeited has a tenth of the time to show up, but no less than this.
const SHORTEST_WAIT_MS: Millis = 5000;

pub(super) struct Tables<'a> {
    pub context: &'a Context,
    pub host: &'a Host,
    pub tournament: &'a Tournament,
    /// The matches whose writes were not confirmed. They may be stored, with nobody told.
    pub unconfirmed: &'a Mutex<HashSet<Uuid>>,
}

impl Tables<'_> {
    /// Returns whether any table had no result.
    pub(super) async fn tend(&self) -> Result<bool> {
        let (store, Tournament { id, number, status, .. }) = (&self.context.store, self.tournament);
        // In this order, a running match that no table names has really lost its table.
        let running = store.running_matches(*id).await.map_err(store_failed)?;
        let open = store.open_tables(*number).await.map_err(store_failed)?;
        if running.is_empty() && open.is_empty() {
            return Ok(false);
        }
        let entrants = store.entrants(*number).await.map_err(store_failed)?;
        let seated = |table: &Table| {
            Vec::from_iter(table.seeds.iter().filter_map(|seed| entrants.get(*seed as usize)))
        };

        let by_match: HashMap<_, _> = open.iter().flat_map(|it| Some((it.match_id?, it))).collect();
        let mut sends = Vec::new();
        for (id, is_paused) in running {
            if self.unconfirmed.lock().contains(&id) {
                self.announce(id).await?;
            }
            let entrants = by_match.get(&id).map(|table| seated(table));
            for (sender, command) in self.commands_for(entrants, is_paused) {
                sends.push(self.send(id, sender, command));
            }
        }
        all(sends).await?;

        // A pairing's games are played one after another.
        let pairing = |table: &Table| (table.key.round, table.key.number);
        let mut taken: HashSet<_> = by_match.values().map(|table| pairing(table)).collect();
        let ready = Vec::from_iter(open.iter().filter(|table| taken.insert(pairing(table))));
        if *status == TournamentStatus::Playing && !ready.is_empty() {
            let payer = Payer::Player(self.tournament.organiser.id);
            let rules = pinned_rules(self.context, &self.tournament.terms, payer).await?;
            let starts = ready.into_iter().map(|it| self.start(it, seated(it), rules.clone()));
            all(Vec::from_iter(starts)).await?;
        }
        Ok(!open.is_empty())
    }

    /// What a running match has yet to be told. It has no `entrants` if it has lost its table. An
    /// organiser has no power over a rated match, since ratings could be won that way.
    fn commands_for(
        &self,
        entrants: Option<Vec<&Entrant>>,
        is_paused: bool,
    ) -> Vec<(Player, Command)> {
        let Tournament { organiser, terms, status, .. } = self.tournament;
        let Some(entrants) = entrants else {
            return Vec::from_iter((!terms.rated).then(|| (organiser.clone(), Command::CallOff)));
        };
        let has_left = |it: &&Entrant| match it.status {
            EntrantStatus::Withdrawn => true,
            EntrantStatus::Removed => !terms.rated && it.bot.is_none(),
            _ => false,
        };
        let leavers = entrants.into_iter().filter(has_left);
        let mut commands = Vec::from_iter(leavers.map(|it| (it.player.clone(), Command::Withdraw)));
        let is_held = *status == TournamentStatus::Paused && !terms.rated;
        if is_held != is_paused {
            commands.push((organiser.clone(), Command::Hold(is_held)));
        }
        commands
    }

    async fn announce(&self, id: Uuid) -> Result<()> {
        let notices = seat_notices(id, &[], &self.context.find_match(id).await?.seats);
        self.host.cluster.broadcast(notices.into_iter().map(Into::into));
        self.unconfirmed.lock().remove(&id);
        Ok(())
    }

    /// Any refusal but `unavailable` means that the match has ended meanwhile.
    async fn send(&self, id: Uuid, sender: Player, command: Command) -> Result<()> {
        match self.host.matches.command(id, sender, command).await {
            Err(error) if error.code == Code::Unavailable => Err(error),
            _ => Ok(()),
        }
    }

    /// Gives the table its match, or its result if there is nothing to play.
    async fn start(
        &self,
        table: &Table,
        seated: Vec<&Entrant>,
        rules: Arc<dyn AnyGame>,
    ) -> Result<()> {
        let is_active = |it: &&Entrant| it.status == EntrantStatus::Active;
        let is_walkover = seated.iter().copied().filter(is_active).count() < 2;
        if !is_walkover {
            match self.host.lobby.lay_out(self.plan(table, &seated, rules)).await {
                // Rules may end a match as they set it up, and no later write would count it.
                Ok(referee) if !referee.stored().progress.status.is_unfinished() => {}
                Ok(referee) => {
                    let id = referee.stored().header.id;
                    let launched = self.host.lobby.launch(referee, Vec::new()).await;
                    self.unconfirmed.lock().extend(launched.is_err().then_some(id));
                    return launched.map(drop);
                }
                Err(error) if error.code == Code::Unavailable => return Err(error),
                Err(error) => {
                    let id = self.tournament.id;
                    tracing::warn!(tournament = %id, %error, "a table cannot be set up");
                }
            }
        }
        let ranks = Vec::from_iter(seated.iter().map(|it| is_active(it).then_some(1)));
        let (store, number) = (&self.context.store, self.tournament.number);
        store.count_unplayed(number, table.key, (&ranks, !is_walkover)).await.map_err(store_failed)
    }

    fn plan(&self, table: &Table, seated: &[&Entrant], rules: Arc<dyn AnyGame>) -> Plan {
        let Tournament { id, organiser, terms, .. } = self.tournament;
        let seat = |it: &&Entrant| SeatRow {
            player: it.bot.is_none().then(|| it.player.clone()),
            bot: it.bot.clone(),
            ..SeatRow::default()
        };
        let full = Millis::from(terms.show_up_seconds) * 1000;
        let wait = |it: &&Entrant| match (it.status, it.misses) {
            (EntrantStatus::Active, 0) => full,
            (EntrantStatus::Active, _) => (full / 10).max(SHORTEST_WAIT_MS).min(full),
            _ => 0,
        };
        let (name, show_up_ms) = (terms.name.clone(), seated.iter().map(wait).collect());
        // A table is unrated if somebody at it has left, or if one person answers for two seats.
        let active = seated.iter().filter(|it| it.status == EntrantStatus::Active);
        let owners: HashSet<_> = active.filter_map(|it| it.player.account).collect();
        let seats = seated.iter().map(seat).collect();
        let plan = default_plan(&self.context.library, organiser.id, rules, seats);
        Plan {
            board: terms.board.as_ref().and_then(|it| serde_json::from_str(it).ok()),
            options: serde_json::from_str(&terms.options).unwrap_or_default(),
            clock: clock(terms),
            bot_pace_ms: terms.bot_pace_ms,
            rated: terms.rated && owners.len() == seated.len(),
            tournament: Some(
                TournamentMatch { id: *id, name, table: table.key, show_up_ms }.into(),
            ),
            ..plan
        }
    }
}

/// Runs every job, and returns the first error if there was one.
async fn all(jobs: Vec<impl Future<Output = Result<()>>>) -> Result<()> {
    stream::iter(jobs).buffer_unordered(AT_ONCE).collect::<Vec<_>>().await.into_iter().collect()
}
