//! The CPU time to pair one round, among 100, 1,000 and 10,000 entrants.

use std::time::Duration;

use cpu_time::ProcessTime;
use rondel_tournament::{Entrant, Format, Next, Place, Plan, Tournament};

/// So that every size has as much history behind it.
const ROUNDS: u32 = 10;

fn main() {
    let swiss = Format::Swiss { rounds: Some(ROUNDS) };
    println!("The slowest of the first {ROUNDS} rounds, in ms, as the median of five tournaments");
    println!("{:24}{:>10}{:>10}{:>10}", "Entrants", 100, 1000, 10_000);
    for (name, format, table_size) in [
        ("Swiss", swiss, 2),
        ("Swiss, tables of 4", swiss, 4),
        ("Knockout", Format::Knockout, 2),
        ("Round robin", Format::RoundRobin, 2),
    ] {
        print!("{name:24}");
        let plan = Plan { format, table_size, least_seats: 2, games: 1 };
        for count in [100, 1000, 10_000] {
            let mut times = [1, 2, 3, 4, 5].map(|seed| slowest_round(plan, count, seed));
            times.sort();
            print!("{:10.2}", times[2].as_secs_f64() * 1000.0);
        }
        println!();
    }
}

fn slowest_round(plan: Plan, count: usize, seed: u64) -> Duration {
    let (entrants, mut tables) = (vec![Entrant::STARTER; count], Vec::new());
    let (mut luck, mut slowest) = (fastrand::Rng::with_seed(seed), Duration::ZERO);
    for _ in 0..ROUNDS {
        let began = ProcessTime::now();
        let next = Tournament { plan, entrants: &entrants, tables: &tables }.next();
        slowest = slowest.max(began.elapsed());
        let Next::Play(round) = next else { break };
        for mut table in round {
            let ranks = table.seats.iter().map(|_| Place::Rank(luck.u32(..10))).collect();
            table.places.get_or_insert(ranks);
            tables.push(table);
        }
    }
    slowest
}
