//! Having bots play on a board, to show how long its games last and who wins them.

use std::rc::Rc;
use std::time::{Duration, Instant};

use rondel_engine::bout::Bout;
use rondel_engine::erased::AnyGame;
use rondel_engine::statistics::{is_beyond_chance, wilson};
use rondel_engine::watcher::{Position, Watcher};
use rondel_engine::{Input, Seed, Terms, pacing};
use rondel_protocol::{Code, Error, SeatWins, TrialLength, TrialReport};
use rondel_referee::limits::ENTRIES;
use serde_json::{Value, json};

use crate::Timing;
use crate::errors::check_range;
use crate::limits::TRIAL_GAMES;

/// Notes the `round` of the last view, in a game whose views have one.
struct LastRound(Option<u32>);

impl Watcher for LastRound {
    fn see(&mut self, _: Option<Input<Value>>, position: &dyn Position) {
        if position.is_over() {
            self.0 = position.public_view()["round"].as_u64().and_then(|it| it.try_into().ok());
        }
    }
}

/// Plays until it has `games`, its time is up or the thread's pacer cancels it, and reports on the
/// games that ended. Each game's seed is its number, so a board gets the same results every time.
pub fn try_board(rules: &dyn AnyGame, seats: u8, games: u32) -> Result<TrialReport, Error> {
    try_for(rules, seats, games, Timing::default().trial)
}

pub(super) fn try_for(
    rules: &dyn AnyGame,
    seats: u8,
    games: u32,
    time: Duration,
) -> Result<TrialReport, Error> {
    check_range("seats", seats, rules.about().seats.clone())?;
    check_range("games", games, TRIAL_GAMES)?;
    let options = rules.full_options(&json!({})).map_err(|it| cannot_play(it.to_string()))?;
    let bots = vec![rules.bot_names().first().copied().unwrap_or("random"); seats.into()];
    let bout = Bout { bots: &bots, max_entries: ENTRIES, recorded: false };
    let (mut winners, mut lengths, deadline) = (Vec::new(), Vec::new(), Instant::now() + time);
    pacing::with_deadline(Rc::new(move || Instant::now() > deadline), || {
        for number in 0..games {
            let seed = Seed::from_number(number.into());
            let (terms, mut last) =
                (Terms::<Value>::new(seats, seed).options(options.clone()), LastRound(None));
            match rules.watch_bout(terms, bout, Some(&mut last)) {
                _ if pacing::is_cancelled() => break,
                Ok(played) => winners.push(sole_winner(&played.ranks)),
                Err(broken) => return Err(cannot_play(broken.cause)),
            }
            lengths.extend(last.0);
        }
        Ok(())
    })?;
    Ok(report(seats.into(), &winners, lengths, options["max_rounds"].as_u64()))
}

fn cannot_play(cause: String) -> Error {
    Code::BadRequest
        .because(format!("bots cannot play this board: {cause}"))
        .keyed("bots_cannot_play")
}

fn sole_winner(ranks: &[u8]) -> Option<usize> {
    let mut first = (0..ranks.len()).filter(|seat| ranks[*seat] == 1);
    first.next().filter(|_| first.next().is_none())
}

fn report(
    seats: usize,
    winners: &[Option<usize>],
    mut lengths: Vec<u32>,
    round_limit: Option<u64>,
) -> TrialReport {
    let decided = winners.iter().flatten().count() as u32;
    let of_seat = |seat| {
        let wins = winners.iter().filter(|winner| **winner == Some(seat)).count() as u32;
        let (low, high) = if decided == 0 { (0.0, 1.0) } else { wilson(wins, decided) };
        let beyond_chance = is_beyond_chance(wins, decided, 1.0 / seats as f64, seats);
        SeatWins { wins, low, high, beyond_chance }
    };
    lengths.sort_unstable();
    let tenths = |count: usize| lengths[(lengths.len() * count).div_ceil(10) - 1];
    let is_at_limit = |length: &&u32| round_limit.is_some_and(|limit| u64::from(**length) >= limit);
    TrialReport {
        games: winners.len() as u32,
        draws: winners.len() as u32 - decided,
        at_round_limit: lengths.iter().filter(is_at_limit).count() as u32,
        rounds: (!lengths.is_empty()).then(|| TrialLength {
            short: tenths(1),
            median: tenths(5),
            long: tenths(9),
        }),
        seats: (0..seats).map(of_seat).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_left_out_of_the_shares_and_no_game_says_nothing() {
        let winners = [[Some(0); 8].as_slice(), &[None, sole_winner(&[1, 1])]].concat();
        let TrialReport { games, draws, at_round_limit, rounds, seats } =
            report(2, &winners, (1..=10).rev().collect(), Some(9));
        let TrialLength { short, median, long } = rounds.unwrap();
        assert_eq!([games, draws, at_round_limit, short, median, long], [10, 2, 2, 1, 5, 9]);
        assert_eq!((seats[0].wins, seats[0].beyond_chance), (8, true));
        assert_eq!(format!("{:.3} {:.3}", seats[0].low, seats[1].high), "0.676 0.324");

        let empty = report(2, &[], Vec::new(), None);
        assert!(empty.rounds.is_none() && !empty.seats[0].beyond_chance);
        assert_eq!((empty.seats[0].low, empty.seats[0].high), (0.0, 1.0));
    }
}
