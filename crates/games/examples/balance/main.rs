//! Plays `steady` bots on each of Isle's designed maps, and fails if a map misses a target.
//!
//! `cargo run -p rondel-games --example balance -- [MATCHES] [FIRST_SEED] [SEATS]`

mod stats;

use std::process::ExitCode;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressIterator};
use rondel_games::isle::Isle;
use stats::{EARLY, Stats};

/// With four seats, each must win 20% to 30%.
const SLACK: f64 = 0.2;

fn print(stats: &Stats) {
    let percent = |count: u32| format!("{:.1}%", 100.0 * stats.mean(count));
    let wins: Vec<_> = stats.wins.iter().map(|it| percent(*it)).collect();
    let [short, median, long] = [10, 50, 90].map(|it| stats.rounds_at(it));
    println!("  wins by turn order        {}", wins.join("  "));
    println!("  ended before the limit    {}", percent(stats.before_limit));
    println!("  rounds                    median {median}, p10 {short}, p90 {long}");
    println!("  bankruptcy before day {EARLY}  {}", percent(stats.with_early_bankruptcy));
    for (doing, count) in &stats.doings {
        println!("  {doing:26}{:.2} a match", stats.mean(*count));
    }
    let pieces: Vec<_> = stats.pieces.iter().collect();
    for row in pieces.chunks(6) {
        let row = row.iter().map(|(name, count)| format!("{name:>11} {:5.2}", stats.mean(**count)));
        println!("{}", row.collect::<String>());
    }
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|it| it.parse()).collect();
    let (count, first, seats) = match numbers.as_deref() {
        Ok([]) => (2000, 0, 4),
        Ok(&[count @ (1..)]) => (count, 0, 4),
        Ok(&[count @ (1..), first]) => (count, first, 4),
        Ok(&[count @ (1..), first, seats @ 2..=6]) => (count, first, seats as u8),
        _ => {
            eprintln!(
                "usage: balance [MATCHES] [FIRST_SEED] [SEATS], with 1 or more matches and 2 to 6 seats"
            );
            return ExitCode::from(2);
        }
    };

    let mut code = ExitCode::SUCCESS;
    let maps = [("Lantern Bay", Isle::lantern_bay()), ("Butterfly Cay", Isle::butterfly_cay())];
    for (name, isle) in maps {
        let (isle, mut stats) = (Arc::new(isle), Stats::new(seats));
        let seeds = u64::from(first)..u64::from(first) + u64::from(count);
        for number in seeds.progress_with(ProgressBar::new(count.into())) {
            if let Err(cause) = stats.play(&isle, number) {
                eprintln!("{name}, seed {number}: {cause}");
                return ExitCode::FAILURE;
            }
        }
        println!("{name}: {count} matches of {seats} seats, from seed {first}");
        print(&stats);
        for miss in stats.misses(SLACK) {
            println!("  MISSED: {miss}");
            code = ExitCode::FAILURE;
        }
    }
    code
}
