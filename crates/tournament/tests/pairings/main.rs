//! Whole tournaments, played with seeded luck. `RONDEL_PAIRING_CASES` sets how many are drawn.

mod examples;
mod properties;

use std::collections::{BTreeMap, BTreeSet};

use rondel_tournament::{Entrant, Format, Next, Place, Plan, Standing, Table, Tournament};

const SWISS: Format = Format::Swiss { rounds: None };

fn plan(format: Format, table_size: usize, least_seats: usize) -> Plan {
    Plan { format, table_size, least_seats, games: 1 }
}

/// A tournament under way, which checks what must hold of every round.
struct Run {
    plan: Plan,
    entrants: Vec<Entrant>,
    tables: Vec<Table>,
}

impl Run {
    fn new(plan: Plan, count: usize) -> Self {
        Self { plan, entrants: vec![Entrant::STARTER; count], tables: Vec::new() }
    }

    fn view(&self) -> Tournament<'_> {
        Tournament { plan: self.plan, entrants: &self.entrants, tables: &self.tables }
    }

    fn round(&self) -> u32 {
        self.tables.last().map_or(0, |table| table.round)
    }

    /// Plays what comes next, with the place that `place` gives each entrant. False if it is over.
    fn step(&mut self, mut place: impl FnMut(usize) -> Place) -> bool {
        let tables = match self.view().next() {
            Next::Play(tables) => tables,
            Next::Over => return false,
            Next::Wait => panic!("every table has its places"),
        };
        self.check(&tables);
        let from = self.tables.len();
        self.tables.extend(tables);
        assert_eq!(self.view().next(), Next::Wait);
        for table in &mut self.tables[from..] {
            table.places.get_or_insert_with(|| table.seats.iter().map(|it| place(*it)).collect());
        }
        true
    }

    fn finish(&mut self, mut place: impl FnMut(usize) -> Place) -> Vec<Standing> {
        while self.step(&mut place) {}
        self.view().standings()
    }

    fn check(&self, tables: &[Table]) {
        let (plan, round) = (self.plan, tables[0].round);
        let is_decider = tables[0].game > plan.games;
        assert_eq!(round, self.round() + u32::from(!is_decider));
        assert!(round as usize <= 20 + self.entrants.len().pow(2), "it does not end");
        assert!(tables.iter().any(|table| !table.is_bye()));
        let earlier = self.tables.iter().rev().take_while(|table| table.round == round);
        let mut names: BTreeSet<_> = earlier.map(|table| (table.number, table.game)).collect();
        let mut numbers = BTreeMap::new();
        for table in tables {
            assert!(table.round == round && names.insert((table.number, table.game)));
            assert_eq!(table.places.is_some(), table.is_bye());
            let size = table.seats.len();
            assert!(table.is_bye() || (plan.least_seats..=plan.table_size).contains(&size));
            assert_eq!(table.seats.iter().collect::<BTreeSet<_>>().len(), size);
            for who in &table.seats {
                assert!(self.entrants[*who].active && self.entrants[*who].first_round <= round);
                assert_eq!(*numbers.entry(*who).or_insert(table.number), table.number);
            }
        }
        if plan.format != Format::Knockout {
            assert_eq!(numbers.len(), self.entrants.iter().filter(|it| it.active).count());
        }
    }

    /// In how many rounds each two have met, the lower first.
    fn meetings(&self) -> BTreeMap<(usize, usize), u32> {
        let mut meetings = BTreeMap::new();
        for seats in self.tables.iter().filter(|it| it.game == 1).map(|it| &it.seats) {
            for one in seats {
                for other in seats.iter().filter(|other| one < *other) {
                    *meetings.entry((*one, *other)).or_default() += 1;
                }
            }
        }
        meetings
    }

    /// The most by which anybody has had one seat more often than another.
    fn seat_imbalance(&self) -> u32 {
        let mut counts = vec![vec![0; self.plan.table_size]; self.entrants.len()];
        for table in self.tables.iter().filter(|table| !table.is_bye()) {
            table.seats.iter().enumerate().for_each(|(seat, who)| counts[*who][seat] += 1);
        }
        counts.into_iter().map(spread).max().unwrap_or(0)
    }

    /// Who shared each table of that round, sorted.
    fn groups(&self, round: u32) -> Vec<Vec<usize>> {
        let tables = self.tables.iter().filter(|table| (table.round, table.game) == (round, 1));
        let mut groups: Vec<_> = tables.map(|table| table.seats.clone()).collect();
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups
    }
}

fn spread(counts: Vec<u32>) -> u32 {
    counts.iter().max().unwrap_or(&0) - counts.iter().min().unwrap_or(&0)
}

/// The better seed always wins.
fn by_seed(who: usize) -> Place {
    Place::Rank(who as u32)
}

/// Some games are drawn.
fn by_luck(seed: usize) -> impl FnMut(usize) -> Place {
    let mut luck = fastrand::Rng::with_seed(seed as u64);
    move |_| Place::Rank(luck.u32(..6))
}
