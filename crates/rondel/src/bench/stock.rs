//! Matches that are well under way before the server starts. Over sockets that would take too long.

use std::sync::Arc;

use anyhow::bail;
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use rondel_engine::erased::AnyGame;
use rondel_engine::{Library, Seed, Terms};
use rondel_server::{Local, serve_while};
use rondel_store::{Player, Store};
use serde_json::Value;
use tokio::net::TcpListener;
use uuid::Uuid;

use super::plan::{CLOCK, Plan};
use crate::serve::plain_settings;

/// Enough to share a commit, and few enough entries that it is soon over.
const ENTRIES_AT_ONCE: u32 = 20_000;
const MATCHES_AT_ONCE: u32 = 200;
/// Seeds for one match, all of which ended too soon.
const ATTEMPTS: u64 = 200;

/// What one party starts with.
#[derive(Default)]
pub(super) struct Stock {
    pub tokens: Vec<String>,
    pub matches: Vec<Uuid>,
}

pub(super) struct Order<'a> {
    pub plan: &'a Plan,
    pub rules: Arc<dyn AnyGame>,
    pub entries: u32,
    /// Further matches, which belong to no party.
    pub asleep: u32,
    pub progress: &'a ProgressBar,
}

impl Order<'_> {
    pub(super) async fn fill(&self, database: &str, games: &Library) -> anyhow::Result<Vec<Stock>> {
        let (listener, store) = (TcpListener::bind("127.0.0.1:0").await?, Store::open(database));
        let work = async |server| self.write(server).await;
        serve_while(listener, store.await?, games.clone(), plain_settings(), work).await
    }

    async fn write(&self, server: Local) -> anyhow::Result<Vec<Stock>> {
        let Plan { parties, matches, seats, .. } = *self.plan;
        let (mut stocks, mut guests) = (Vec::new(), Vec::new());
        for _ in 0..=parties {
            let added = stream::iter(0..seats).map(|_| server.add_guest("Bench", false));
            let (players, tokens): (Vec<_>, _) = added.buffered(seats.into()).try_collect().await?;
            guests.push(players);
            stocks.push(Stock { tokens, matches: Vec::new() });
        }
        let owner = |number| if number < matches { number % parties } else { parties } as usize;
        let (server, guests) = (&server, &guests);
        let stored = stream::iter(0..matches + self.asleep).map(|number| async move {
            anyhow::Ok((owner(number), self.one(server, &guests[owner(number)], number).await?))
        });
        let at_once = (ENTRIES_AT_ONCE / self.entries.max(1)).clamp(1, MATCHES_AT_ONCE);
        let mut stored = stored.buffer_unordered(at_once as usize);
        while let Some((party, id)) = stored.try_next().await? {
            stocks[party].matches.push(id);
            self.progress.inc(1);
        }
        stocks.pop();
        Ok(stocks)
    }

    async fn one(&self, server: &Local, guests: &[Player], number: u32) -> anyhow::Result<Uuid> {
        for attempt in 0..ATTEMPTS {
            let seed = Seed::from_number(number.into()).derive("bench", attempt);
            let terms = Terms::<Value>::new(self.plan.seats, seed);
            let terms = terms.options(self.plan.options.clone());
            let stored = server.stock(self.rules.clone(), terms, guests, CLOCK, self.entries);
            if let Some(id) = stored.await? {
                return Ok(id);
            }
        }
        bail!("{ATTEMPTS} random matches in a row ended within --entries {}", self.entries)
    }
}
