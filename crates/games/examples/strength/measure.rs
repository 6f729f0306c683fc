//! Plays a contest's matches, and prints the result.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressIterator;
use rondel_engine::statistics::wilson;
use rondel_engine::{Bot, Decision, Game, Seat};

use crate::contest::Contest;

/// A bot with a stopwatch. Optional asks that it lets be are left out, as they would flatter it.
struct Timed<'a, G: Game>(&'a dyn Bot<G>, Mutex<Vec<Duration>>);

impl<G: Game> Bot<G> for Timed<'_, G> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command> {
        let began = Instant::now();
        let command = self.0.decide(decision);
        if command.is_some() || !decision.ask().is_optional() {
            self.1.lock().expect("one thread plays").push(began.elapsed());
        }
        command
    }
}

/// Prints the challenger's share and times, and returns the share in percent.
pub(crate) fn measure<G: Game>(
    title: &str,
    contest: Contest<'_, G>,
    seeds: impl Iterator<Item = u64>,
    mut observe: impl FnMut(Seat, &G::Event),
) -> f64 {
    let (timed, seeds) = (Timed(contest.challenger, Mutex::default()), Vec::from_iter(seeds));
    let contest = Contest { challenger: &timed, ..contest };
    let won = seeds.iter().progress().filter(|it| contest.wins(**it, &mut observe)).count();
    let mut times = timed.1.into_inner().expect("one thread plays");
    times.sort_unstable();
    let Some(longest) = times.last() else { return 0.0 };
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let (p99, count) = (times[times.len() * 99 / 100], seeds.len());
    let (share, (low, high)) =
        (100.0 * won as f64 / count as f64, wilson(won as u32, count as u32));
    let (low, high) = (100.0 * low, 100.0 * high);
    println!("{title}\n  won        {won} of {count}, {share:.1}% ({low:.1} to {high:.1})");
    println!("  decisions  {}: mean {mean:.1?}, p99 {p99:.1?}, longest {longest:.1?}", times.len());
    share
}
