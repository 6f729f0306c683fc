//! How much one `search` beats `random` in all the other seats.
//!
//! `search` finishes few games of a large game in the time, so a quicker search plays first.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rondel_engine::bout::QUICK_SEARCH;
use rondel_engine::pacing;

use super::tally::{Tally, Wins};
use super::{MAX_ENTRIES, Progress};
use crate::arena::Contest;

const MAX_GAMES: u32 = 200;

pub(crate) enum Skill {
    /// The fuller search comes last.
    Measured(Vec<Measured>),
    /// The game keeps secrets that it cannot deal again.
    NoSearch,
    NoOpponent,
    NotAskedFor,
    NotReached,
    UnderWay,
}

#[derive(Default)]
pub(crate) struct Measured {
    pub(super) bot: &'static str,
    pub(super) wins: Wins,
    /// The place of `search` among the entrants.
    pub(super) searcher: usize,
    pub(super) failed: u32,
    pub(super) first_failure: Option<String>,
    pub(super) cut: Option<Cut>,
}

/// Why fewer games were played than were meant to be.
pub(super) enum Cut {
    Cancelled,
    OutOfTime,
}

impl Skill {
    /// Whether measuring it takes games beside the contest's own.
    pub(crate) fn needs_games(contest: &Contest, time: Duration) -> bool {
        Self::obstacle(contest).is_none() && lone_searcher(contest).is_none() && !time.is_zero()
    }

    fn obstacle(contest: &Contest) -> Option<Self> {
        if contest.entrants.len() < 2 {
            return Some(Self::NoOpponent);
        }
        (!contest.rules.bot_names().contains(&"search")).then_some(Self::NoSearch)
    }

    pub(super) fn measure(
        contest: &Contest,
        tally: &Tally,
        (threads, time): (usize, Duration),
        progress: &Progress,
    ) -> Self {
        match (Self::obstacle(contest), lone_searcher(contest)) {
            (Some(obstacle), _) => obstacle,
            _ if tally.is_empty() || progress.is_cancelled() => Self::NotReached,
            (_, Some(searcher)) => {
                let wins = tally.wins.clone();
                Self::Measured(vec![Measured {
                    bot: "search",
                    wins,
                    searcher,
                    ..Measured::default()
                }])
            }
            _ if time.is_zero() => Self::NotAskedFor,
            _ => {
                let (began, bot) =
                    (Instant::now(), (QUICK_SEARCH, "Playing a quick search against random"));
                let quick = play(contest, bot, (threads, time / 2), progress);
                let (left, bot) = (
                    time.saturating_sub(began.elapsed()),
                    ("search", "Playing search against random"),
                );
                Self::Measured(vec![quick, play(contest, bot, (threads, left), progress)])
            }
        }
    }
}

/// The place of `search`, if the contest is already one of it against `random`.
fn lone_searcher(contest: &Contest) -> Option<usize> {
    let mut others = contest.entrants.iter().enumerate().filter(|(_, it)| it.name != "random");
    others.next().filter(|(_, it)| it.name == "search" && others.next().is_none()).map(|it| it.0)
}

fn against_random(contest: &Contest, bot: &str) -> Contest {
    let (mut contest, seats) = (contest.clone(), contest.entrants.len() as u32);
    for (place, entrant) in contest.entrants.iter_mut().enumerate() {
        entrant.name = if place == 0 { bot } else { "random" }.to_owned();
        entrant.command = None;
    }
    let games = (contest.games.min(MAX_GAMES) / seats).max(1) * seats;
    Contest { games, max_entries: MAX_ENTRIES, ..contest }
}

/// Games go in rounds, in which `search` has each seat once. No round begins in the second half of
/// the time, so that long games can end as well as short ones.
fn play(
    contest: &Contest,
    (bot, what): (&'static str, &'static str),
    (threads, time): (usize, Duration),
    progress: &Progress,
) -> Measured {
    let contest = against_random(contest, bot);
    let (began, seats) = (Instant::now(), contest.entrants.len() as u32);
    let (results, last_begun) = (Mutex::new(BTreeMap::new()), Mutex::new(seats));
    let may_begin = |game: u32| {
        let mut last = last_begun.lock();
        if began.elapsed() < time / 2 {
            *last = game.next_multiple_of(seats).max(*last);
        }
        game <= *last
    };
    progress.share_out((what, contest.games), threads, Some(began + time), |game| {
        if !may_begin(game) {
            return false;
        }
        let played = contest.play(game, false, None);
        if !pacing::is_cancelled() {
            results.lock().insert(game, played.map(|it| it.ranks).map_err(|it| it.cause));
        }
        true
    });

    let mut measured = Measured { bot, ..Measured::default() };
    let counted = whole_rounds(results.into_inner(), seats);
    if counted.len() < contest.games as usize {
        measured.cut = Some(if progress.is_cancelled() { Cut::Cancelled } else { Cut::OutOfTime });
    }
    for (game, result) in counted {
        match result {
            Ok(ranks) => measured.wins.add(&contest.seating(game), &ranks),
            Err(cause) => {
                measured.failed += 1;
                measured.first_failure.get_or_insert(cause);
            }
        }
    }
    measured
}

/// The rounds before the first game that did not end. A later game that did was likely a short one.
fn whole_rounds<T>(ended: BTreeMap<u32, T>, seats: u32) -> Vec<(u32, T)> {
    let unbroken = ended.keys().zip(1..).take_while(|(game, place)| *game == place).count();
    ended.into_iter().take(unbroken - unbroken % seats as usize).collect()
}

#[test]
fn games_that_overtook_an_unfinished_one_are_left_out() {
    let ended = [1, 2, 3, 5, 6, 7, 8].map(|game| (game, ())).into();
    assert_eq!(whole_rounds(ended, 2), [(1, ()), (2, ())]);
}
