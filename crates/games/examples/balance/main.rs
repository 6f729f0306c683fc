//! Plays `steady` bots on each of Isle's designed maps, and fails if a map misses a target.
//!
//! `cargo run -p rondel-games --example balance -- [MATCHES] [FIRST_SEED] [SEATS]`

mod tally;

use std::process::ExitCode;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressIterator};
use rondel_games::isle::Isle;
use tally::{EARLY, Tally};

/// With four seats, each must win 20% to 30%.
const SLACK: f64 = 0.2;

fn print(tally: &Tally) {
    let percent = |count: u32| format!("{:.1}%", 100.0 * tally.mean(count));
    let wins: Vec<_> = tally.wins.iter().map(|it| percent(*it)).collect();
    let [short, median, long] = [10, 50, 90].map(|it| tally.rounds_at(it));
    println!("  wins by turn order        {}", wins.join("  "));
    println!("  ended before the limit    {}", percent(tally.before_limit));
    println!("  rounds                    median {median}, p10 {short}, p90 {long}");
    println!("  bankruptcy before day {EARLY}  {}", percent(tally.with_early_bankruptcy));
    for (doing, count) in &tally.doings {
        println!("  {doing:26}{:.2} a match", tally.mean(*count));
    }
    let pieces: Vec<_> = tally.pieces.iter().collect();
    for row in pieces.chunks(6) {
        let row = row.iter().map(|(name, count)| format!("{name:>11} {:5.2}", tally.mean(**count)));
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
        let (isle, mut tally) = (Arc::new(isle), Tally::new(seats));
        let seeds = u64::from(first)..u64::from(first) + u64::from(count);
        for number in seeds.progress_with(ProgressBar::new(count.into())) {
            if let Err(cause) = tally.play(&isle, number) {
                eprintln!("{name}, seed {number}: {cause}");
                return ExitCode::FAILURE;
            }
        }
        println!("{name}: {count} matches of {seats} seats, from seed {first}");
        print(&tally);
        for miss in tally.misses(SLACK) {
            println!("  MISSED: {miss}");
            code = ExitCode::FAILURE;
        }
    }
    code
}
