//! The results so far. They come out the same in whatever order the games end.

use std::collections::BTreeMap;

use indicatif::{ProgressBar, ProgressStyle};
use rondel_engine::Record;
use rondel_engine::bout::Played;

use super::contest::Contest;
use crate::balance::{Survey, Tally};

pub(super) struct Standings<'a> {
    pub contest: &'a Contest,
    /// In the order of the entrants.
    pub scores: Vec<Score>,
    pub commands: u64,
    /// The lowest-numbered games that the first entrant did not win.
    pub lost: BTreeMap<u32, Record>,
    to_keep: usize,
    /// Kept only for a balance report.
    pub tally: Option<Tally>,
    /// Drawn only if the standard error is a terminal.
    pub progress: ProgressBar,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    /// Games in which it alone came first.
    pub wins: u32,
    /// Games in which it shared first place.
    pub ties: u32,
}

impl<'a> Standings<'a> {
    pub(super) fn new(contest: &'a Contest, to_keep: usize) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let style = style.expect("the template is well formed");
        Self {
            contest,
            scores: vec![Score::default(); contest.entrants.len()],
            commands: 0,
            lost: BTreeMap::new(),
            to_keep,
            tally: None,
            progress: ProgressBar::new(contest.games.into()).with_style(style),
        }
    }

    /// Whether a game with a higher number than any so far might be kept.
    pub(super) fn wants_records(&self) -> bool {
        self.lost.len() < self.to_keep
    }

    pub(super) fn add(&mut self, game: u32, played: Played, survey: Option<Survey>) {
        if let Some((tally, survey)) = self.tally.as_mut().zip(survey) {
            tally.add(self.contest, game, &played, survey);
        }
        let seats = self.contest.seating(game).into_iter().zip(played.ranks);
        let first: Vec<_> = seats.filter(|(_, rank)| *rank == 1).map(|(who, _)| who).collect();
        match first[..] {
            [winner] => self.scores[winner].wins += 1,
            _ => first.iter().for_each(|who| self.scores[*who].ties += 1),
        }
        if let Some(record) = played.record.filter(|_| first != [0]) {
            self.lost.insert(game, record);
            if self.lost.len() > self.to_keep {
                self.lost.pop_last();
            }
        }
        self.commands += played.commands;
        self.progress.inc(1);
    }
}
