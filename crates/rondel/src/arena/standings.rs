//! The games to come, and the results so far, which are the same in whatever order the games end.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use rondel_engine::Record;
use rondel_engine::bout::{Conduct, Played};
use rondel_tournament::{Place, Plan};

use super::contest::Contest;
use super::meter::Meter;
use super::tournament::Rounds;
use crate::balance::{Survey, Tally};
use crate::terminal::printable_lines;

pub(super) struct Standings<'a> {
    pub contest: &'a Contest,
    /// Only in a tournament.
    pub rounds: Option<Rounds>,
    /// In the order of the entrants.
    pub scores: Vec<Score>,
    /// Those that have ended.
    pub games: u32,
    pub commands: u64,
    /// The lowest-numbered games that the first entrant played and did not win.
    pub lost: BTreeMap<u32, Record>,
    to_keep: usize,
    /// Kept only for a balance report.
    pub tally: Option<Tally>,
    pub meter: Meter,
}

#[derive(Clone, Default)]
pub(super) struct Score {
    pub games: u32,
    /// Games in which it alone came first.
    pub wins: u32,
    /// Games in which it shared first place.
    pub ties: u32,
    pub forfeits: u32,
    /// The lowest-numbered game that it forfeited, and why.
    pub first_forfeit: Option<(u32, String)>,
    /// Why it was given up. With a bye, that may have cost it no game.
    pub given_up: Option<String>,
    /// Doubled, since those who tie share the mean of their places.
    rank_sum: u64,
    answers: u64,
    thinking: Duration,
}

impl Score {
    pub(super) fn mean_rank(&self) -> Option<f64> {
        (self.games > 0).then(|| self.rank_sum as f64 / 2.0 / f64::from(self.games))
    }

    pub(super) fn ms_per_move(&self) -> Option<f64> {
        (self.answers > 0).then(|| self.thinking.as_secs_f64() * 1000.0 / self.answers as f64)
    }

    fn add(&mut self, game: u32, place: Place, table: &[Place], conduct: Conduct) {
        let ahead = table.iter().filter(|other| **other < place).count() as u64;
        let level = table.iter().filter(|other| **other == place).count() as u64;
        self.games += 1;
        self.rank_sum += 2 * ahead + level + 1;
        self.answers += conduct.answers;
        self.thinking += conduct.thinking;
        if let Some(cause) = conduct.forfeit {
            self.forfeits += 1;
            self.first_forfeit = self.first_forfeit.take().into_iter().chain([(game, cause)]).min();
        } else if place == Place::Rank(1) {
            *if level == 1 { &mut self.wins } else { &mut self.ties } += 1;
        }
    }
}

impl<'a> Standings<'a> {
    pub(super) fn new(contest: &'a Contest, plan: Option<Plan>, to_keep: usize) -> Self {
        Self {
            contest,
            rounds: plan.map(|plan| Rounds::new(plan, contest.entrants.len())),
            scores: vec![Score::default(); contest.entrants.len()],
            games: 0,
            commands: 0,
            lost: BTreeMap::new(),
            to_keep,
            tally: None,
            meter: Meter::new(),
        }
    }

    /// The games that can be played now: a tournament's next round, or else all. Those that were
    /// given before must have been added.
    pub(super) fn next_games(&mut self) -> Option<RangeInclusive<u32>> {
        let (games, stage) = match &mut self.rounds {
            Some(rounds) => (rounds.advance()?, rounds.stage()),
            None if self.games == 0 => (1..=self.contest.games, String::new()),
            None => return None,
        };
        self.meter.begin(stage, games.end() - games.start() + 1);
        Some(games)
    }

    /// For each seat, its entrant's place in the list.
    pub(super) fn seating(&self, game: u32) -> Vec<usize> {
        let in_rounds = self.rounds.as_ref().map(|rounds| rounds.seating(game).to_vec());
        in_rounds.unwrap_or_else(|| self.contest.seating(game))
    }

    /// Whether a game with a higher number than any so far might be kept.
    pub(super) fn wants_records(&self) -> bool {
        self.lost.len() < self.to_keep
    }

    pub(super) fn add(&mut self, game: u32, played: Played, survey: Option<Survey>) {
        if let Some((tally, survey)) = self.tally.as_mut().zip(survey) {
            tally.add(self.contest, game, &played, survey);
        }
        let (seating, places) = (self.seating(game), places(&played));
        let wins_before = self.scores[0].wins;
        for ((who, place), conduct) in seating.iter().zip(&places).zip(played.conduct) {
            if let (Some(cause), 0) = (&conduct.forfeit, self.scores[*who].forfeits) {
                let line = format!("A forfeit in {}: {cause}", self.contest.locate(game));
                self.meter.say(&printable_lines(&line));
            }
            self.scores[*who].add(game, *place, &places, conduct);
        }
        let is_lost = seating.contains(&0) && self.scores[0].wins == wins_before;
        if let Some(record) = played.record.filter(|_| is_lost) {
            self.lost.insert(game, record);
            if self.lost.len() > self.to_keep {
                self.lost.pop_last();
            }
        }
        if let Some(rounds) = &mut self.rounds {
            rounds.record(game, places);
        }
        self.games += 1;
        self.commands += played.commands;
        self.meter.count_game();
    }
}

/// Whoever forfeits comes last, even if the game ranks it higher, and the others move up.
fn places(played: &Played) -> Vec<Place> {
    let seats = played.ranks.iter().zip(&played.conduct);
    let place = |(rank, conduct): (&u8, &Conduct)| {
        let passed = seats.clone().filter(|(other, it)| it.forfeit.is_some() && *other < rank);
        match conduct.forfeit {
            Some(_) => Place::Forfeit,
            None => Place::Rank(u32::from(*rank).saturating_sub(passed.count() as u32).max(1)),
        }
    };
    seats.clone().map(place).collect()
}
