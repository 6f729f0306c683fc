//! Measures how often the server's bots win, and how long they think.
//!
//! `cargo run --release -p rondel-games --example strength -- CONTEST MATCHES FIRST_SEED`

mod contest;

use std::ops::Range;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressIterator};
use rondel_engine::{Bot, Decision, Game, RandomBot, SearchBot, Seat};
use rondel_games::four::Four;
use rondel_games::isle::Isle;
use rondel_games::liars_dice::LiarsDice;
use rondel_games::tycoon::{Event, Steady, Strong, Tycoon};

use contest::Contest;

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
fn measure<G: Game>(
    title: &str,
    contest: Contest<'_, G>,
    seeds: Range<u64>,
    mut observe: impl FnMut(Seat, &G::Event),
) -> f64 {
    let (timed, count) = (Timed(contest.challenger, Mutex::default()), seeds.end - seeds.start);
    let contest = Contest { challenger: &timed, ..contest };
    let seeds = seeds.progress_with(ProgressBar::new(count));
    let won = seeds.filter(|seed| contest.wins(*seed, &mut observe)).count();
    let mut times = timed.1.into_inner().expect("one thread plays");
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let (p99, longest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
    let share = 100.0 * won as f64 / count as f64;
    println!("{title}\n  won        {won} of {count}, {share:.1}%");
    println!("  decisions  {}: mean {mean:.1?}, p99 {p99:.1?}, longest {longest:.1?}", times.len());
    share
}

fn against_steady(title: &str, challenger: &dyn Bot<Tycoon>, seeds: Range<u64>) -> f64 {
    let count = (seeds.end - seeds.start) as f64;
    let (mut rounds, mut offers, mut own_trades, mut other_trades) = (count, 0.0, 0.0, 0.0);
    let game = Arc::new(Tycoon::classic());
    let contest = Contest { game, seats: 4, challenger, others: &Steady };
    let share = measure(title, contest, seeds, |seat, event| match event {
        Event::RoundBegan { .. } => rounds += 1.0,
        Event::Offered { offer, .. } if offer.from == seat => offers += 1.0,
        Event::Traded { offer } if [offer.from, offer.to].contains(&seat) => own_trades += 1.0,
        Event::Traded { .. } => other_trades += 1.0,
        _ => {}
    });
    let [rounds, offers, own, others] =
        [rounds, offers, own_trades, other_trades].map(|total: f64| total / count);
    println!("  a match    {rounds:.0} rounds, {offers:.1} offers by it, {own:.1} trades with it");
    println!("             and {others:.1} among the others");
    share
}

fn search_against_random<G: Game>(game: G, seeds: Range<u64>) -> f64 {
    let (game, challenger) = (Arc::new(game), &SearchBot::default());
    let contest = Contest { game, seats: 2, challenger, others: &RandomBot };
    measure("search against random", contest, seeds, |_, _| {})
}

fn isle_against_random(seeds: Range<u64>) -> f64 {
    let game = Arc::new(Isle::lantern_bay());
    let bots = game.bots();
    let contest = Contest { game, seats: 4, challenger: &*bots[0], others: &RandomBot };
    measure("steady against three random", contest, seeds, |_, _| {})
}

fn usage() -> ExitCode {
    eprintln!("usage: strength tycoon|isle|four|liars_dice|tycoon-search MATCHES FIRST_SEED");
    eprintln!("MATCHES and FIRST_SEED are whole numbers, with MATCHES at least 1");
    ExitCode::from(2)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [what, count, first] = &arguments[..] else { return usage() };
    let (Ok(count @ 1..), Ok(first)) = (count.parse::<u32>(), first.parse::<u32>()) else {
        return usage();
    };
    let seeds = u64::from(first)..u64::from(first) + u64::from(count);
    let (share, target) = match what.as_str() {
        "tycoon" => {
            let share =
                against_steady("strong against three steady", &Strong::TRADING, seeds.clone());
            against_steady("the same, when it does not trade", &Strong::NOT_TRADING, seeds.clone());
            against_steady("steady in its place", &Steady, seeds);
            (share, 35.0)
        }
        "isle" => (isle_against_random(seeds), 80.0),
        "four" => (search_against_random(Four, seeds), 98.0),
        "liars_dice" => (search_against_random(LiarsDice, seeds), 80.0),
        "tycoon-search" => (search_against_random(Tycoon::classic(), seeds), 0.0),
        _ => return usage(),
    };
    if share < target {
        eprintln!("{share:.1}% is below the target of {target}%");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
