//! Bots play through two nodes while the nodes and PostgreSQL are broken under them.
//!
//! `docs/durability.md` says what is checked, and `scripts/chaos` runs it at full size.

#![cfg(unix)]

mod api;
mod audit;
mod cluster;
mod faults;
mod ratings;
mod sabotage;
mod swiss;
mod tables;
mod viewer;
mod wire;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rondel_engine::Seed;
use tokio::task::JoinSet;

use crate::audit::AuditCounts;
use crate::cluster::Cluster;
use crate::tables::Hall;

/// How many matches are played at once.
const TABLES: usize = 12;
/// Play that stands still for this long is stuck. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(90);

#[tokio::test(flavor = "multi_thread")]
async fn nothing_confirmed_is_lost_in_five_faults() {
    run(1, 20, 5).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "it takes minutes; scripts/chaos runs it"]
async fn nothing_confirmed_is_lost_in_fifty_faults() {
    run(chosen_seed(), 200, 50).await;
}

fn chosen_seed() -> u64 {
    let seed = std::env::var("RONDEL_CHAOS_SEED").map_or(Ok(1), |seed| seed.parse());
    seed.expect("the seed is a whole number")
}

/// Matches go on being started until there have been `matches` of them, and all the faults.
async fn run(number: u64, matches: u64, faults: usize) {
    let (seed, began) = (Seed::from_number(number), Instant::now());
    let mut cluster = Cluster::start(&format!("chaos-{number}-{faults}")).await;
    println!("seed {number}; the nodes' logs are in {}", cluster.folder.display());
    let hall = Arc::new(Hall::open(cluster.api(), seed, matches).await);

    let tables: JoinSet<()> = (0..TABLES).map(|_| hall.clone().host_matches()).collect();
    let mut struck = Vec::new();
    let breaking = async {
        faults::inflict(&mut cluster, &hall, seed, faults, &mut struck).await;
        hall.may_close.store(true, Relaxed);
    };
    tokio::select! {
        _ = async { tokio::join!(breaking, tables.join_all()) } => {}
        () = standstill(&hall) => println!("play stood still for {PATIENCE:?}"),
    }

    let (played, mut counts) = (hall.played(), AuditCounts::default());
    let mut wrongs = cluster.complaints();
    let mut ends = Vec::new();
    for one in &played {
        match audit::check(&cluster, one, &mut counts).await {
            Ok(end) => ends.push(end),
            Err(wrong) => wrongs.push(format!("match {}: {wrong}", one.id)),
        }
    }
    wrongs.extend(ratings::check(&hall, &ends).await.err());
    assert!(wrongs.is_empty(), "{} things are wrong:\n{}", wrongs.len(), wrongs.join("\n"));
    let stored = cluster.database.number("SELECT count(*) FROM matches").await;
    assert_eq!(stored as usize, played.len(), "a request that was sent twice made two matches");
    assert!(played.len() as u64 >= matches && struck.len() == faults);

    let in_flight = |at| ends.iter().filter(|end| end.span.contains(at)).count();
    let fewest = struck.iter().map(|(_, at)| in_flight(at)).min().unwrap();
    assert!(fewest > 0, "a fault came while no match was in flight");
    assert!(counts.resent > 0, "no fault cut a command off from its answer");
    println!("faults: {faults}, each with at least {fewest} matches in flight");
    println!("  {:?}", audit::count(struck.iter().map(|(fault, _)| fault)));
    println!(
        "matches: {}, of which {} rated",
        ends.len(),
        ends.iter().filter(|it| it.rated).count()
    );
    println!("  {:?}", audit::count(ends.iter().map(|end| &end.game)));
    println!("{counts}\nseconds: {}", began.elapsed().as_secs());

    sabotage::every_check_can_fail(&cluster, &hall, played, &ends).await;
}

async fn standstill(hall: &Hall) {
    loop {
        let before = hall.acks.load(Relaxed);
        tokio::time::sleep(PATIENCE).await;
        if hall.acks.load(Relaxed) == before {
            return;
        }
    }
}
