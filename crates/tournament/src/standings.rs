//! Scores, tie-breaks and ranks.

use std::cmp::Reverse;

use crate::history::History;
use crate::table::{POINT, as_points};
use crate::{Format, Place, Table, knockout};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Entrants whom no tie-break parts share a rank, and are listed by seed.
    pub rank: u32,
    pub points: f64,
    /// Games that are over, with forfeits and without byes.
    pub played: u32,
    /// Games in which it alone came first.
    pub wins: u32,
    /// Games in which it shared first place.
    pub draws: u32,
    pub losses: u32,
    /// These are among the losses.
    pub forfeits: u32,
    pub byes: u32,
    /// The sum, over its games, of its opponents' mean points.
    pub buchholz: f64,
    /// The sum of what it took from each opponent times that opponent's points.
    pub sonneborn_berger: f64,
    /// What it took from those who have as many points as it has.
    pub head_to_head: f64,
    /// The round in which it went out of a knockout.
    pub out_in: Option<u32>,
}

/// Whole numbers, whose unit is [`POINT`] or its square.
#[derive(Clone, Copy, Default)]
struct TieBreaks {
    buchholz: u128,
    sonneborn_berger: u128,
    head_to_head: u128,
}

pub(crate) fn of(history: &History) -> Vec<Standing> {
    let score = |who: usize| u128::from(history.pasts[who].score);
    let blank = history.pasts.iter().enumerate().map(|(entrant, past)| Standing {
        entrant,
        points: as_points(past.score),
        byes: past.byes,
        ..Standing::default()
    });
    let mut standings: Vec<_> = blank.collect();
    let mut ties = vec![TieBreaks::default(); standings.len()];
    for table in history.tables.iter().filter(|table| !table.is_bye()) {
        let stake = u128::from(POINT) / (table.seats.len() as u128 - 1);
        for (seat, who) in table.seats.iter().copied().enumerate() {
            standings[who].count(table, seat);
            for (other, taken) in table.takings(seat) {
                ties[who].buchholz += stake * score(other);
                ties[who].sonneborn_berger += u128::from(taken) * score(other);
                if score(other) == score(who) {
                    ties[who].head_to_head += u128::from(taken);
                }
            }
        }
    }

    let is_knockout = history.plan.format == Format::Knockout;
    let progress = if is_knockout { knockout::progress(history) } else { Vec::new() };
    let merit = |standing: &Standing| {
        let (who, wins) = (standing.entrant, u128::from(standing.wins));
        let TieBreaks { buchholz, sonneborn_berger, head_to_head } = ties[who];
        let figures = match history.plan.format {
            Format::Swiss { .. } => [score(who), buchholz, sonneborn_berger, head_to_head, wins],
            Format::RoundRobin => [score(who), head_to_head, sonneborn_berger, wins, 0],
            Format::Knockout => [0; 5],
        };
        (progress.get(who).map(knockout::Progress::merit), figures)
    };
    standings.sort_by_cached_key(|standing| Reverse(merit(standing)));

    let (point, mut ahead) = (POINT as f64, None);
    for (place, standing) in (1..).zip(&mut standings) {
        let (merit, ties) = (merit(standing), ties[standing.entrant]);
        standing.rank = ahead.filter(|(it, _)| *it == merit).map_or(place, |(_, rank)| rank);
        ahead = Some((merit, standing.rank));
        standing.buchholz = ties.buchholz as f64 / (point * point);
        standing.sonneborn_berger = ties.sonneborn_berger as f64 / (point * point);
        standing.head_to_head = ties.head_to_head as f64 / point;
        standing.out_in = progress.get(standing.entrant).and_then(|it| it.out_in);
    }
    standings
}

impl Standing {
    fn count(&mut self, table: &Table, seat: usize) {
        let Some((mine, places)) = table.place(seat).zip(table.places.as_ref()) else { return };
        self.played += 1;
        self.forfeits += u32::from(mine == Place::Forfeit);
        if mine == Place::Forfeit || places.iter().any(|place| *place < mine) {
            self.losses += 1;
        } else if places.iter().filter(|place| **place == mine).count() > 1 {
            self.draws += 1;
        } else {
            self.wins += 1;
        }
    }
}
