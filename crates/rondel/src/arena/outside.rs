//! Games with outside bots, which are ordinary matches on a server of the arena's own.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::future::try_join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use rondel_engine::bout::{Conduct, Played};
use rondel_engine::{Library, Record};
use rondel_server::{Contestant, Ending, Fixture, Local};
use rondel_store::{Author, EntryKind, Player};

use super::contest::{Contest, MAX_ENTRIES};
use super::keeper::Keeper;
use super::standings::Standings;
use crate::balance::Survey;
use crate::scratch;

struct Referee<'a> {
    contest: &'a Contest,
    server: Local,
    creator: Player,
    /// In the order of the entrants. The game's own bots have none.
    keepers: Vec<Option<Keeper<'a>>>,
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
        let mut keepers = Vec::new();
        for entrant in &contest.entrants {
            keepers.push(match &entrant.command {
                Some(words) => Some(Keeper::new(&server, &entrant.name, words).await?),
                None => None,
            });
        }
        let (creator, _) = server.add_guest("Arena", false).await?;
        let referee = Referee { contest, server, creator, keepers, patience };
        // The processes end with this future, before the server does, so that no bot sees it go.
        let keepers = referee.keepers.iter().flatten();
        let keeping = try_join_all(keepers.map(|it| it.run(&referee.server, &url, patience)));
        tokio::select! {
            played = referee.play_all(jobs, standings) => played,
            Err(error) = keeping => Err(error),
        }
    });
    played?.context("interrupted")
}

impl Referee<'_> {
    async fn play_all(&self, jobs: usize, standings: &mut Standings<'_>) -> anyhow::Result<()> {
        let is_tournament = standings.rounds.is_some();
        let standings = RefCell::new(standings);
        loop {
            let Some(games) = standings.borrow_mut().next_games() else { return Ok(()) };
            // Without a tournament, a bot that is gone leaves nothing to play.
            let games = games.take_while(|_| is_tournament || self.gone().next().is_none());
            let games = stream::iter(games).map(|game| {
                let seating = standings.borrow().seating(game);
                async move { (game, self.play_one(game, &seating, is_tournament).await) }
            });
            let mut games = games.buffer_unordered(jobs);
            while let Some((game, played)) = games.next().await {
                let Some(played) = played.with_context(|| self.contest.locate(game))? else {
                    continue;
                };
                let mut standings = standings.borrow_mut();
                let record = played.record.as_ref().filter(|_| standings.tally.is_some());
                let survey = record.map(|record| Survey::of_record(record, &self.contest.rules));
                standings.add(game, played, survey);
            }
            for (who, cause) in self.gone() {
                let mut standings = standings.borrow_mut();
                let is_cut_short = standings.games < self.contest.games;
                match &mut standings.rounds {
                    Some(rounds) => rounds.withdraw(who),
                    None if is_cut_short => bail!(cause),
                    None => {}
                }
                standings.scores[who].given_up = Some(cause);
            }
        }
    }

    /// The entrants who have been given up, and why.
    fn gone(&self) -> impl Iterator<Item = (usize, String)> {
        let keepers = self.keepers.iter().enumerate();
        keepers.filter_map(|(who, keeper)| Some((who, keeper.as_ref()?.why_gone()?)))
    }

    /// A game with a bot that is gone is not played. It is then a walkover, or `None`.
    async fn play_one(
        &self,
        game: u32,
        seating: &[usize],
        has_walkovers: bool,
    ) -> anyhow::Result<Option<Played>> {
        let mut conduct = vec![Conduct::default(); seating.len()];
        let (exits, quitters) = (RefCell::new(vec![None; seating.len()]), FuturesUnordered::new());
        for (seat, who) in seating.iter().enumerate() {
            let Some(keeper) = &self.keepers[*who] else { continue };
            let exits = &exits;
            match keeper.ready().await {
                Ok(mut exit) => quitters.push(async move {
                    let _ = exit.changed().await;
                    exits.borrow_mut()[seat] = Some(exit.borrow().clone());
                    seat as u8
                }),
                Err(cause) => conduct[seat].forfeit = Some(cause),
            }
        }
        if conduct.iter().any(|seat| seat.forfeit.is_some()) {
            let walkover =
                Played { ranks: vec![1; seating.len()], commands: 0, conduct, record: None };
            return Ok(has_walkovers.then_some(walkover));
        }

        let contestant = |who: &usize| match &self.keepers[*who] {
            Some(keeper) => Contestant::Guest(keeper.guest.clone()),
            None => Contestant::Bot(self.contest.entrants[*who].name.clone()),
        };
        let fixture = Fixture {
            rules: self.contest.rules.clone(),
            terms: self.contest.terms_for(game, seating.len()),
            seats: seating.iter().map(contestant).collect(),
            ask_seconds: self.patience,
            max_entries: MAX_ENTRIES,
        };
        match self.server.play(&self.creator, fixture, quitters).await? {
            Ending::Finished(record) => self.judge(*record, seating, &exits.take()).map(Some),
            Ending::Paused => bail!("an outside bot paused it"),
            Ending::Endless => bail!("it has not ended after {MAX_ENTRIES} entries"),
        }
    }

    /// `exits` has the cause for each seat whose process ended during the game.
    fn judge(
        &self,
        record: Record,
        seating: &[usize],
        exits: &[Option<String>],
    ) -> anyhow::Result<Played> {
        let mut conduct = vec![Conduct::default(); seating.len()];
        let mut last_at = None;
        for entry in &record.entries {
            let gap = entry.at.zip(std::mem::replace(&mut last_at, entry.at)).map(|it| it.0 - it.1);
            let Some(seat) = entry.seat.map(|seat| seat.index()) else { continue };
            let (conduct, kind) = (&mut conduct[seat], EntryKind::from_name(&entry.kind));
            if entry.author.as_deref() == Some(Author::Clock.name()) {
                conduct.forfeit.get_or_insert_with(|| {
                    format!(
                        "`{}` in seat {seat} sent no legal command within {} s (--patience). It has \
                         stalled or been refused, or needs fewer games at once (--jobs)",
                        self.contest.entrants[seating[seat]].name, self.patience
                    )
                });
            } else if kind == Some(EntryKind::Leave) {
                let keeper = self.keepers[seating[seat]].as_ref();
                let error = keeper.and_then(|it| it.error_in(record.id.as_deref()?, seat));
                conduct.forfeit = conduct.forfeit.take().or(error).or_else(|| exits[seat].clone());
            } else if kind == Some(EntryKind::Answer) {
                conduct.answers += 1;
                // The server's own bots have no clock.
                let ms = if self.keepers[seating[seat]].is_some() { entry.clock_ms } else { gap };
                let ms = ms.unwrap_or(0).try_into().unwrap_or(0);
                conduct.thinking += Duration::from_millis(ms);
            }
        }
        for (who, _) in seating.iter().zip(exits).filter(|(_, exit)| exit.is_none()) {
            self.keepers[*who].iter().for_each(Keeper::note_finished_game);
        }
        Ok(Played {
            ranks: record.ranks.clone().context("it was abandoned")?,
            commands: conduct.iter().map(|seat| seat.answers).sum(),
            conduct,
            record: Some(record),
        })
    }
}
