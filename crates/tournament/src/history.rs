//! What the tables so far say about each entrant.

use crate::table::POINT;
use crate::{Entrant, Format, Plan, Table, Tournament};

pub(crate) struct History<'a> {
    pub plan: Plan,
    pub entrants: &'a [Entrant],
    /// By round, number and game.
    pub tables: Vec<&'a Table>,
    /// The latest round, or 0 before the first.
    pub round: u32,
    /// By entrant.
    pub pasts: Vec<Past>,
}

#[derive(Clone, Default)]
pub(crate) struct Past {
    pub score: u64,
    pub byes: u32,
    /// Sorted, and once for each round in which they met.
    pub opponents: Vec<usize>,
    /// How many games it has had in each seat.
    pub seats: Vec<u32>,
    pub last_seat: Option<usize>,
}

impl<'a> History<'a> {
    pub(crate) fn of(tournament: &Tournament<'a>) -> Self {
        let (plan, entrants) = (tournament.plan.clamped(), tournament.entrants);
        let mut tables: Vec<_> = tournament.tables.iter().collect();
        tables.sort_by_key(|table| (table.round, table.number, table.game));
        let blank = Past { seats: vec![0; plan.table_size], ..Past::default() };
        let mut pasts = vec![blank; entrants.len()];
        for table in &tables {
            for (seat, who) in table.seats.iter().enumerate() {
                let past = &mut pasts[*who];
                if table.is_bye() {
                    past.byes += 1;
                    past.score += bye_score(&plan);
                    continue;
                }
                past.score += table.score(seat);
                past.last_seat = Some(seat);
                if let Some(games) = past.seats.get_mut(seat) {
                    *games += 1;
                }
                if table.game == 1 {
                    past.opponents.extend(table.seats.iter().filter(|other| *other != who));
                }
            }
        }
        pasts.iter_mut().for_each(|past| past.opponents.sort_unstable());
        let round = tables.last().map_or(0, |table| table.round);
        Self { plan, entrants, tables, round, pasts }
    }

    /// In how many rounds those two have shared a table.
    pub(crate) fn meetings(&self, one: usize, other: usize) -> i64 {
        let opponents = &self.pasts[one].opponents;
        let from = opponents.partition_point(|who| *who < other);
        opponents[from..].iter().take_while(|who| **who == other).count() as i64
    }

    /// Those who may play in the next round, by seed.
    pub(crate) fn available(&self) -> Vec<usize> {
        let may_play = |entrant: &Entrant| entrant.active && entrant.first_round <= self.round + 1;
        (0..self.entrants.len()).filter(|who| may_play(&self.entrants[*who])).collect()
    }

    /// Those who had a table or a bye in round 1, or who will have, by seed.
    pub(crate) fn starters(&self) -> Vec<usize> {
        if self.round == 0 {
            return self.available();
        }
        let first = self.tables.iter().filter(|table| (table.round, table.game) == (1, 1));
        let mut starters: Vec<_> = first.flat_map(|table| table.seats.iter().copied()).collect();
        starters.sort_unstable();
        starters
    }
}

fn bye_score(plan: &Plan) -> u64 {
    let for_a_game = match plan.format {
        Format::Swiss { .. } => POINT,
        // At larger tables the byes do not come out even, so one is worth an average game.
        Format::RoundRobin if plan.table_size > 2 => POINT / 2,
        Format::RoundRobin | Format::Knockout => 0,
    };
    for_a_game * u64::from(plan.games)
}
