//! Games with outside bots, which are ordinary matches on a server of the arena's own.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, stream};
use rondel_engine::Library;
use rondel_engine::bout::Played;
use rondel_server::{Contestant, Ending, Fixture, Local};
use rondel_store::Player;

use super::contest::{Contest, MAX_ENTRIES};
use super::process::Process;
use super::standings::Standings;
use crate::balance::Survey;
use crate::scratch;

/// How often the bots' processes and sockets are looked at.
const POLL: Duration = Duration::from_millis(20);

struct Referee<'a> {
    contest: &'a Contest,
    server: Local,
    creator: Player,
    /// In the order of the entrants.
    contestants: Vec<Contestant>,
    patience: u32,
}

pub(super) fn play(
    contest: &Contest,
    games: &Library,
    jobs: usize,
    patience: u32,
    standings: &mut Standings,
) -> anyhow::Result<()> {
    let played = scratch::serve(games, async |server, url| {
        // The processes end before the server does, so that no bot sees it go.
        let (mut contestants, mut processes) = (Vec::new(), Vec::new());
        for entrant in &contest.entrants {
            contestants.push(match &entrant.command {
                Some(words) => {
                    let (guest, token) = server.add_guest(&entrant.name, true).await?;
                    processes.push(Process::start(&entrant.name, words, &url, &token)?);
                    Contestant::Guest(guest)
                }
                None => Contestant::Bot(entrant.name.clone()),
            });
        }
        let (creator, _) = server.add_guest("Arena", false).await?;
        let referee = Referee { contest, server, creator, contestants, patience };
        tokio::select! {
            played = referee.play_all(jobs, standings) => played,
            exited = until_one_exits(&mut processes) => exited,
        }
    });
    played?.context("interrupted")
}

async fn until_one_exits(processes: &mut [Process]) -> anyhow::Result<()> {
    loop {
        processes.iter_mut().try_for_each(Process::check_running)?;
        tokio::time::sleep(POLL).await;
    }
}

impl Referee<'_> {
    async fn play_all(&self, jobs: usize, standings: &mut Standings<'_>) -> anyhow::Result<()> {
        self.await_connections().await?;
        let games = stream::iter(1..=self.contest.games);
        let games = games.map(|game| async move { (game, self.play_one(game).await) });
        let mut games = games.buffer_unordered(jobs);
        while let Some((game, played)) = games.next().await {
            let played = played.with_context(|| self.contest.locate(game))?;
            let record = played.record.as_ref().filter(|_| standings.tally.is_some());
            let survey = record.map(|record| Survey::of_record(record, &self.contest.rules));
            standings.add(game, played, survey);
        }
        Ok(())
    }

    async fn await_connections(&self) -> anyhow::Result<()> {
        let deadline = Instant::now() + Duration::from_secs(self.patience.into());
        for (contestant, entrant) in self.contestants.iter().zip(&self.contest.entrants) {
            let Contestant::Guest(guest) = contestant else { continue };
            while !self.server.is_connected(guest) {
                ensure!(
                    Instant::now() < deadline,
                    "`{}` did not connect within {} s (--patience). It must open a WebSocket to \
                     $RONDEL_URL/api/ws, and say hello with $RONDEL_TOKEN",
                    entrant.name,
                    self.patience
                );
                tokio::time::sleep(POLL).await;
            }
        }
        Ok(())
    }

    async fn play_one(&self, game: u32) -> anyhow::Result<Played> {
        let seating = self.contest.seating(game);
        let fixture = Fixture {
            rules: self.contest.rules.clone(),
            terms: self.contest.terms(game),
            seats: seating.iter().map(|who| self.contestants[*who].clone()).collect(),
            ask_seconds: self.patience,
            max_entries: MAX_ENTRIES,
        };
        match self.server.play(&self.creator, fixture).await? {
            Ending::Finished(record) => Ok(Played {
                ranks: record.ranks.clone().context("it was abandoned")?,
                commands: record.entries.iter().filter(|it| it.kind == "answer").count() as u64,
                record: Some(*record),
            }),
            // Playing on would credit the bot with the moves of the clock and of its stand-in.
            Ending::OutOfTime(seat) => bail!(
                "`{}` in seat {seat} sent no legal command within {} s (--patience). It has \
                 stalled or been refused, or needs fewer games at once (--jobs)",
                self.contest.entrants[seating[usize::from(seat)]].name,
                self.patience
            ),
            Ending::Paused => bail!("an outside bot paused it"),
            Ending::Endless => bail!("it has not ended after {MAX_ENTRIES} entries"),
        }
    }
}
