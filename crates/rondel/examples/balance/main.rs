//! Plays `steady` bots on each of Isle's designed maps, and fails if a map misses a target.
//!
//! `cargo run -p rondel --example balance -- [MATCHES] [FIRST_SEED] [SEATS] [MAP]`

mod stats;

use std::process::ExitCode;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressIterator};
use rondel::map_scripts::{self, SMUGGLERS_COVE};
use rondel_games::isle::Isle;
use stats::{EARLY, Stats};

/// With four seats, each must win 20% to 30%.
const SLACK: f64 = 0.2;

const SHIPPED: [(&str, &str); 3] = [
    ("lantern-bay", Isle::LANTERN_BAY),
    ("butterfly-cay", Isle::BUTTERFLY_CAY),
    ("smugglers-cove", SMUGGLERS_COVE),
];

fn text_of(name: &str) -> std::io::Result<String> {
    let shipped = SHIPPED.iter().find(|(id, _)| *id == name);
    shipped.map_or_else(|| std::fs::read_to_string(name), |(_, text)| Ok((*text).to_owned()))
}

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
    for ((object, deed), count) in &stats.deeds {
        println!("  {:38}{:.2} a match", format!("{object} {deed}"), stats.mean(*count));
    }
    let pieces: Vec<_> = stats.pieces.iter().collect();
    for row in pieces.chunks(6) {
        let row = row.iter().map(|(name, count)| format!("{name:>11} {:5.2}", stats.mean(**count)));
        println!("{}", row.collect::<String>());
    }
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> =
        std::env::args().skip(1).take(3).map(|it| it.parse()).collect();
    let (count, first, seats) = match numbers.as_deref() {
        Ok([]) => (2000, 0, 4),
        Ok(&[count @ (1..)]) => (count, 0, 4),
        Ok(&[count @ (1..), first]) => (count, first, 4),
        Ok(&[count @ (1..), first, seats @ 2..=6]) => (count, first, seats as u8),
        _ => {
            eprintln!(
                "usage: balance [MATCHES] [FIRST_SEED] [SEATS] [MAP], with 1 or more matches and 2 to 6 seats"
            );
            return ExitCode::from(2);
        }
    };

    let maps = match std::env::args().nth(4) {
        None => SHIPPED.map(|(id, text)| (id.to_owned(), text.to_owned())).into(),
        Some(name) => match text_of(&name) {
            Ok(text) => vec![(name, text)],
            Err(cause) => {
                eprintln!("{name} is no shipped map, and cannot be read as a file: {cause}");
                return ExitCode::from(2);
            }
        },
    };

    let mut code = ExitCode::SUCCESS;
    for (name, text) in maps {
        let isle = match map_scripts::isle(&text, None) {
            Ok(isle) => isle,
            Err(cause) => {
                eprintln!("{name}: {cause}");
                return ExitCode::from(2);
            }
        };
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
