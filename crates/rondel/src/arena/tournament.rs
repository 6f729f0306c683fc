//! A tournament among the bots: its terms, and its tables so far.

use std::ops::RangeInclusive;

use anyhow::ensure;
use clap::{ValueEnum, value_parser};
use rondel_tournament::{Entrant, Format, Next, Place, Plan, Standing, Table, Tournament};

use super::contest::Contest;

const MAX_BOTS: usize = 256;
const MAX_BOTS_IN_A_ROUND_ROBIN: usize = 64;
const MAX_GAMES_AT_A_TABLE: u32 = 1000;
const DEFAULT_GAMES_FOR_A_SEAT: u32 = 10;

#[derive(clap::Args)]
#[group(id = "tournament")]
pub(super) struct Arguments {
    /// Play a tournament [default: round-robin, if there are more bots than seats]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<FormatName>,
    /// Play a tournament at tables of this many [default: the fewest that the game allows]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..))]
    table_size: Option<u8>,
    /// The rounds of a Swiss [default: as many as a knockout would need]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=30))]
    rounds: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    #[value(alias = "round_robin")]
    RoundRobin,
    Swiss,
    Knockout,
}

/// `None` if all the bots fit at one table, and no tournament is asked for.
pub(super) fn plan(all: &super::Arguments, contest: &Contest) -> anyhow::Result<Option<Plan>> {
    let Arguments { format, table_size, rounds } = all.tournament;
    ensure!(rounds.is_none() || format == Some(FormatName::Swiss), "--rounds needs --format swiss");
    let (about, bots) = (contest.rules.about(), contest.entrants.len());
    let (least, most) = (usize::from(*about.seats.start()).max(2), usize::from(*about.seats.end()));
    if format.is_none() && table_size.is_none() && bots <= most {
        return Ok(None);
    }
    let (game, table_size) = (&about.id, table_size.map_or(least, usize::from));
    ensure!(most >= 2, "{game} has one seat, so it takes one bot and has no tournaments");
    ensure!(
        (least..=most).contains(&table_size),
        "--table-size is from {least} to {most} for {game}, not {table_size}"
    );
    ensure!(bots >= table_size, "a table of {table_size} needs that many bots, not {bots}");
    let (format, max_bots) = match format {
        Some(FormatName::RoundRobin) | None => (Format::RoundRobin, MAX_BOTS_IN_A_ROUND_ROBIN),
        Some(FormatName::Swiss) => (Format::Swiss { rounds }, MAX_BOTS),
        Some(FormatName::Knockout) => (Format::Knockout, MAX_BOTS),
    };
    ensure!(bots <= max_bots, "a {} takes at most {max_bots} bots, not {bots}", name(format));
    let games = all.games.unwrap_or(DEFAULT_GAMES_FOR_A_SEAT * table_size as u32);
    ensure!(
        games <= MAX_GAMES_AT_A_TABLE,
        "in a tournament --games counts the games at each table, up to {MAX_GAMES_AT_A_TABLE}"
    );
    ensure!(
        all.report.is_none(),
        "--report needs the same bots in every game, which a tournament does not have"
    );
    // The options may rule out a size that the game otherwise has.
    let smaller = (least..table_size).rev().take_while(|size| contest.opens_with(*size).is_ok());
    let least_seats = smaller.last().unwrap_or(table_size);
    Ok(Some(Plan { format, table_size, least_seats, games }))
}

fn name(format: Format) -> &'static str {
    match format {
        Format::RoundRobin => "round robin",
        Format::Swiss { .. } => "Swiss",
        Format::Knockout => "knockout",
    }
}

/// The bots are seeded in the order in which they were given.
pub(super) struct Rounds {
    plan: Plan,
    entrants: Vec<Entrant>,
    tables: Vec<Table>,
    /// For each game from game 1 on, its place in `tables`. A bye is no game.
    games: Vec<usize>,
}

impl Rounds {
    pub(super) fn new(plan: Plan, bots: usize) -> Self {
        Self { plan, entrants: vec![Entrant::STARTER; bots], tables: Vec::new(), games: Vec::new() }
    }

    fn view(&self) -> Tournament<'_> {
        Tournament { plan: self.plan, entrants: &self.entrants, tables: &self.tables }
    }

    /// Pairs the next round, and gives the numbers of its games.
    pub(super) fn advance(&mut self) -> Option<RangeInclusive<u32>> {
        let Next::Play(tables) = self.view().next() else { return None };
        let first = self.games.len() as u32 + 1;
        for table in tables {
            self.games.extend((!table.is_bye()).then_some(self.tables.len()));
            self.tables.push(table);
        }
        Some(first..=self.games.len() as u32)
    }

    pub(super) fn seating(&self, game: u32) -> &[usize] {
        &self.tables[self.games[game as usize - 1]].seats
    }

    pub(super) fn record(&mut self, game: u32, places: Vec<Place>) {
        self.tables[self.games[game as usize - 1]].places = Some(places);
    }

    pub(super) fn withdraw(&mut self, who: usize) {
        self.entrants[who].active = false;
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        self.view().standings()
    }

    pub(super) fn round(&self) -> u32 {
        self.tables.last().map_or(0, |table| table.round)
    }

    pub(super) fn stage(&self) -> String {
        format!("Round {} of {}: ", self.round(), self.view().rounds())
    }

    /// As a server's API has it.
    pub(super) fn format_id(&self) -> String {
        name(self.plan.format).to_lowercase().replace(' ', "_")
    }

    pub(super) fn describe(&self) -> String {
        let Plan { format, table_size, games, .. } = self.plan;
        let (format, rounds) = (name(format), self.round());
        format!(
            "A {format} at tables of {table_size}. Rounds: {rounds}. Games at each table: {games}."
        )
    }
}
