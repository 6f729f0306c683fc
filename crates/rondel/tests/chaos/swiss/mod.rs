//! Outside bots play a Swiss through two nodes, which are killed under them.

mod audit;
mod bots;

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rondel_engine::{Dice, Seed};
use serde_json::{Value, json};

use crate::audit::count;
use crate::cluster::Cluster;
use crate::faults::{Fault, strike};
use audit::Evidence;
use bots::Bots;

/// A tournament that takes longer is stuck. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(900);

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_of_eight_loses_and_repeats_nothing() {
    run(1, 8, 10).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "it takes minutes; scripts/chaos runs it"]
async fn a_swiss_of_sixty_four_loses_and_repeats_nothing() {
    run(crate::chosen_seed(), 64, 20).await;
}

/// `seconds` is the time for each move, and for turning up.
async fn run(seed: u64, entrants: usize, seconds: u32) {
    let began = Instant::now();
    let mut cluster = Cluster::start(&format!("swiss-{seed}-{entrants}")).await;
    println!("seed {seed}; the nodes' logs are in {}", cluster.folder.display());
    let api = cluster.api();
    let organiser = api.signed_in(&api.post("/players", &json!({"name": "Host"})).await.unwrap());
    let terms = json!({
        "name": "Open", "game": "four", "format": "swiss", "show_up_seconds": seconds,
        "clock": {"ask_seconds": seconds, "bank_seconds": 0},
    });
    let made = organiser.post("/tournaments", &terms).await.unwrap();
    let id = made["id"].as_str().unwrap();
    let path = format!("/tournaments/{id}");

    let mut bots = Bots::enter(&api, id, entrants, seed).await;
    while api.get(&path).await.unwrap()["standings"].as_array().unwrap().len() < entrants {
        assert!(began.elapsed() < PATIENCE, "the bots did not all join");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    organiser.post(&format!("{path}/start"), &json!({})).await.unwrap();

    let mut breaker =
        Breaker { cluster: &mut cluster, struck: Vec::new(), seen: Vec::new(), cut: 0 };
    let dice = Dice::new(Seed::from_number(seed).derive("faults", 0));
    let standings = tokio::time::timeout(PATIENCE, async {
        breaker.until_finished(&path, &mut bots, dice).await;
        bots.standings().await
    });
    let standings = standings.await.expect("the tournament is stuck");
    let Breaker { struck, seen, cut, .. } = breaker;

    let evidence = Evidence::gather(&cluster, &path, seen, standings).await;
    assert_eq!(cluster.complaints(), Vec::<String>::new());
    assert_eq!(evidence.check(), Ok(()));
    evidence.every_check_can_fail();
    assert!(struck.len() > entrants.ilog2() as usize, "{struck:?}");
    println!("faults: {:?}", count(struck.iter()));
    println!("kills between a round's pairing and the making of its last match: {cut}");
    println!("restarts of a bot: {}\n{evidence}", bots.restarts);
    println!("seconds: {}", began.elapsed().as_secs());
}

struct Breaker<'a> {
    cluster: &'a mut Cluster,
    struck: Vec<Fault>,
    /// Every table that a node has shown.
    seen: Vec<Value>,
    /// The kills that left a table with no match.
    cut: u32,
}

impl Breaker<'_> {
    /// Kills both nodes as soon as each round is paired, and strikes at random while it is played.
    async fn until_finished(&mut self, path: &str, bots: &mut Bots, mut dice: Dice) {
        let (mut round, mut next_at) = (0, 0);
        loop {
            let paired = self.latest_round(round).await;
            let fault = if paired > round {
                Fault::KillBoth
            } else if bots.moves.load(Relaxed) >= next_at {
                *dice.pick(&[Fault::Kill, Fault::Kill, Fault::KillBoth, Fault::Crash]).unwrap()
            } else if self.number("count(*) FROM tournaments WHERE status = 'finished'").await > 0 {
                return;
            } else {
                continue;
            };
            if paired > round {
                (0..2).for_each(|node| self.cluster.kill(node));
                let unmade = "count(*) FROM tournament_tables WHERE ranks IS NULL AND NOT EXISTS \
                              (SELECT 1 FROM matches WHERE id = match_id)";
                self.cut += u32::from(self.number(unmade).await > 0);
                (0..2).for_each(|node| self.cluster.launch(node));
            } else {
                let length = Duration::from_millis((100 + dice.below(900)).into());
                strike(self.cluster, fault, dice.below(2) as usize, length).await;
                bots.restart_one(&mut dice);
            }
            self.struck.push(fault);
            // A round has about ten moves for each entrant.
            let moves = bots.count * 2 + dice.below(bots.count as u32 * 4) as usize;
            (round, next_at) = (paired, bots.moves.load(Relaxed) + moves);
            let state = self.cluster.api().get(path).await.unwrap();
            self.seen.extend(state["tables"].as_array().unwrap().iter().cloned());
        }
    }

    /// Waits a moment for a round after `known`. The database itself looks, so as to be quick.
    async fn latest_round(&self, known: i64) -> i64 {
        let look = format!(
            "DO $$ BEGIN FOR i IN 1..40 LOOP
                 EXIT WHEN (SELECT round FROM tournaments) > {known};
                 PERFORM pg_sleep(0.003);
             END LOOP; END $$"
        );
        self.cluster.database.sql(&look).await;
        self.number("round FROM tournaments").await
    }

    async fn number(&self, what: &str) -> i64 {
        self.cluster.database.number(&format!("SELECT {what}")).await
    }
}
