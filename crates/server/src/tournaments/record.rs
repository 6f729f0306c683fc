//! All that is stored of one tournament, and what `rondel_tournament` makes of it.

use rondel_store::{
    Entrant, EntrantStatus, Store, Table, TableKey, Tournament, TournamentFormat, TournamentTerms,
};
use rondel_tournament as pairing;

use crate::errors::{Result, store_failed};

/// Its parts are read one after another, so the later ones may be newer than its revision says.
pub(super) struct Record {
    pub tournament: Tournament,
    /// By seed. Before the start, those who have joined.
    pub field: Vec<Entrant>,
    pub invited: Vec<Entrant>,
    pub tables: Vec<Table>,
}

/// What a tournament does next.
pub(super) enum Next {
    Wait,
    Play(Vec<Table>),
    Finish,
}

impl Record {
    pub(super) async fn read(store: &Store, tournament: Tournament) -> Result<Self> {
        // The entrants come last, so that no table names one who is missing.
        let tables = match tournament.has_started {
            true => store.tables(tournament.number).await.map_err(store_failed)?,
            false => Vec::new(),
        };
        let entrants = store.entrants(tournament.number).await.map_err(store_failed)?;
        let (field, mut invited): (Vec<_>, Vec<_>) =
            entrants.into_iter().partition(|it| match tournament.has_started {
                true => it.seed.is_some(),
                false => it.status == EntrantStatus::Active,
            });
        invited.retain(|it| it.status == EntrantStatus::Invited);
        Ok(Self { tournament, field, invited, tables })
    }

    /// It may take some milliseconds, as may [`Self::standings`].
    pub(super) fn next(&self) -> Next {
        self.consult(|it| match it.next() {
            pairing::Next::Wait => Next::Wait,
            pairing::Next::Play(tables) => Next::Play(tables.iter().map(to_store).collect()),
            pairing::Next::Over => Next::Finish,
        })
    }

    /// With the number of rounds that are expected.
    pub(super) fn standings(&self) -> (Vec<pairing::Standing>, u32) {
        let (mut standings, rounds) = self.consult(|it| (it.standings(), it.rounds()));
        if !self.tournament.has_started {
            standings.sort_by_key(|it| it.entrant);
        }
        (standings, if self.tournament.status.is_over() { self.tournament.round } else { rounds })
    }

    fn consult<T>(&self, ask: impl FnOnce(pairing::Tournament) -> T) -> T {
        let terms = &self.tournament.terms;
        // In a round robin of pairs, whoever has left forfeits the rest. Otherwise only those who
        // met them early would have their point.
        let meets_all = terms.format == TournamentFormat::RoundRobin && terms.table_size == 2;
        let entrant = |it: &Entrant| pairing::Entrant {
            first_round: it.first_round,
            active: meets_all || it.status == EntrantStatus::Active,
        };
        let entrants = Vec::from_iter(self.field.iter().map(entrant));
        let tables = Vec::from_iter(self.tables.iter().map(from_store));
        ask(pairing::Tournament { plan: plan(terms), entrants: &entrants, tables: &tables })
    }
}

/// What each seat of a table has scored, once it has a result.
pub(super) fn points(table: &Table) -> Option<Vec<f64>> {
    from_store(table).points()
}

fn plan(terms: &TournamentTerms) -> pairing::Plan {
    let format = match terms.format {
        TournamentFormat::RoundRobin => pairing::Format::RoundRobin,
        TournamentFormat::Swiss => pairing::Format::Swiss { rounds: terms.rounds },
        TournamentFormat::Knockout => pairing::Format::Knockout,
    };
    let (table_size, least_seats) = (terms.table_size.into(), terms.least_seats.into());
    pairing::Plan { format, table_size, least_seats, games: terms.games }
}

fn from_store(table: &Table) -> pairing::Table {
    let place = |rank: &Option<u8>| {
        rank.map_or(pairing::Place::Forfeit, |it| pairing::Place::Rank(it.into()))
    };
    let TableKey { round, number, game } = table.key;
    let seats = table.seeds.iter().map(|seed| *seed as usize).collect();
    let places = table.ranks.as_ref().map(|ranks| ranks.iter().map(place).collect());
    pairing::Table { round, number, game, seats, places }
}

/// A table that has just been paired.
fn to_store(table: &pairing::Table) -> Table {
    Table {
        key: TableKey { round: table.round, number: table.number, game: table.game },
        seeds: table.seats.iter().map(|seed| *seed as u32).collect(),
        match_id: None,
        ranks: table.is_bye().then(|| vec![Some(1)]),
        unfinished: false,
    }
}
