//! What is counted over all games.

use rondel_engine::bout::Played;

use super::capped::Capped;
use super::choices::{Choices, FamilyCounts};
use super::counters::{Counter, MAX_COUNTERS, Name};
use super::distribution::Distribution;
use super::survey::{MAX_EVENT_KINDS, Survey};
use super::{FAILURES_KEPT, Failure};
use crate::arena::Contest;

/// A game that failed or was forfeited adds to `failed` and `failures`, and to nothing else.
#[derive(Default)]
pub(crate) struct Tally {
    pub(super) wins: Wins,
    /// In answers.
    pub(super) length: Distribution,
    pub(super) choices: Choices,
    pub(super) counters: Capped<Name, Counter, MAX_COUNTERS>,
    pub(super) events: Capped<String, Frequency, MAX_EVENT_KINDS>,
    /// The first game whose survey has a gap, and why.
    pub(super) gap: Option<(u32, String)>,
    pub(super) failed: u32,
    /// In the order of their games.
    pub(super) failures: Vec<Failure>,
}

#[derive(Clone, Default)]
pub(super) struct Wins {
    pub games: u32,
    /// Games in which every seat came first.
    pub drawn: u32,
    /// Games in which several did, but not all.
    pub shared: u32,
    /// First places alone.
    pub by_seat: Vec<u32>,
    pub by_entrant: Vec<u32>,
    /// First places with others, in games that were not drawn.
    pub shared_by_seat: Vec<u32>,
}

/// Of one kind of event.
#[derive(Default)]
pub(super) struct Frequency {
    pub total: u64,
    /// The games that had any.
    pub games: u32,
    pub most_in_a_game: u64,
}

impl Wins {
    /// `seating` has each seat's entrant.
    pub(super) fn add(&mut self, seating: &[usize], ranks: &[u8]) {
        for counts in [&mut self.by_seat, &mut self.by_entrant, &mut self.shared_by_seat] {
            counts.resize(ranks.len(), 0);
        }
        self.games += 1;
        let first = Vec::from_iter((0..ranks.len()).filter(|seat| ranks[*seat] == 1));
        match first[..] {
            [seat] => {
                self.by_seat[seat] += 1;
                self.by_entrant[seating[seat]] += 1;
            }
            _ if first.is_empty() || first.len() == ranks.len() => self.drawn += 1,
            _ => {
                self.shared += 1;
                first.iter().for_each(|seat| self.shared_by_seat[*seat] += 1);
            }
        }
    }

    /// The games that had one winner.
    pub(super) fn decided(&self) -> u32 {
        self.games - self.drawn - self.shared
    }
}

impl Tally {
    /// Whether no game has come to its end.
    pub(crate) fn is_empty(&self) -> bool {
        self.wins.games == 0
    }

    pub(crate) fn add(&mut self, contest: &Contest, game: u32, played: &Played, survey: Survey) {
        if let Some(cause) = played.conduct.iter().find_map(|seat| seat.forfeit.clone()) {
            let record = played.record.clone().filter(|_| self.would_keep_failure(game));
            return self.add_failure(record.map(|record| Failure { game, cause, record }));
        }
        self.wins.add(&contest.seating(game), &played.ranks);
        self.length.add(played.commands as f64);
        self.choices.merge(survey.offers.counts, FamilyCounts::merge);
        self.events.merge(survey.events, |all, count| {
            all.total += count;
            all.games += 1;
            all.most_in_a_game = all.most_in_a_game.max(count);
        });
        for (place, (name, values)) in survey.counters.into_iter().enumerate() {
            self.counters.update(name, |counter| counter.add(place, &values, &played.ranks));
        }
        self.gap = self.gap.take().into_iter().chain(survey.gap.map(|cause| (game, cause))).min();
    }

    pub(super) fn would_keep_failure(&self, game: u32) -> bool {
        self.failures.get(FAILURES_KEPT - 1).is_none_or(|last| game < last.game)
    }

    /// One that would not be kept is only counted, and need not be given.
    pub(super) fn add_failure(&mut self, failure: Option<Failure>) {
        self.failed += 1;
        self.failures.extend(failure);
        self.failures.sort_by_key(|failure| failure.game);
        self.failures.truncate(FAILURES_KEPT);
    }
}
