//! Win rates beside their fair shares, for the charts and the findings alike.

use super::format::share;
use crate::balance::Report;
use crate::balance::labels::clip;
use crate::balance::skill::Measured;
use crate::balance::tally::Wins;
use rondel_engine::statistics::{is_beyond_chance, wilson};

pub(super) struct Rate {
    pub name: String,
    pub wins: u32,
    /// Wins over all games, as in the arena.
    pub rate: f64,
    pub interval: (f64, f64),
    /// The rate that it would have if all seats won equally often. Draws lower it.
    pub fair: f64,
    pub is_beyond_chance: bool,
}

impl Rate {
    /// For one of `rivals`, who holds `seats` seats in each game.
    fn new(name: String, wins: u32, all: &Wins, (seats, rivals): (usize, usize)) -> Self {
        let due = seats as f64 / all.by_seat.len() as f64;
        Self {
            name,
            wins,
            rate: share(wins, all.games),
            interval: wilson(wins, all.games),
            fair: due * share(all.decided(), all.games),
            is_beyond_chance: is_beyond_chance(wins, all.decided(), due, rivals),
        }
    }

    pub(super) fn is_ahead(&self) -> bool {
        self.is_beyond_chance && self.rate > self.fair
    }

    pub(super) fn is_behind(&self) -> bool {
        self.is_beyond_chance && self.rate < self.fair
    }
}

pub(super) fn of_seats(wins: &Wins) -> Vec<Rate> {
    let rate = |(seat, won): (u32, &u32)| {
        Rate::new(format!("Seat {seat}"), *won, wins, (1, wins.by_seat.len()))
    };
    (1..).zip(&wins.by_seat).map(rate).collect()
}

/// Entrants of one name count as one bot. Nothing if there is only one.
pub(super) fn of_bots(report: &Report) -> Vec<Rate> {
    let (wins, mut bots) = (&report.tally.wins, Vec::<(&str, usize, u32)>::new());
    for (entrant, won) in report.contest.entrants.iter().zip(&wins.by_entrant) {
        match bots.iter_mut().find(|(name, ..)| *name == entrant.name) {
            Some((_, seats, total)) => (*seats, *total) = (*seats + 1, *total + won),
            None => bots.push((&entrant.name, 1, *won)),
        }
    }
    let rate = |&(name, seats, won): &(&str, usize, u32)| {
        let name =
            if seats == 1 { clip(name) } else { format!("{}\u{a0}×\u{a0}{seats}", clip(name)) };
        Rate::new(name, won, wins, (seats, bots.len()))
    };
    bots.iter().filter(|_| bots.len() > 1).map(rate).collect()
}

/// Nothing if no game ended.
pub(super) fn of_search(measured: &Measured) -> Option<Rate> {
    let won = measured.wins.by_entrant.get(measured.searcher)?;
    Some(Rate::new(measured.bot.to_owned(), *won, &measured.wins, (1, 2)))
}
