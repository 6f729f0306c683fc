//! A seeded slice of what the `balance` example plays in full.

#[path = "../../rondel/examples/balance/stats.rs"]
mod stats;

use std::sync::Arc;

use rondel_games::isle::Isle;
use stats::Stats;

fn played(isle: Isle, seats: u8, matches: u64) -> Stats {
    let (isle, mut stats) = (Arc::new(isle), Stats::new(seats));
    for seed in 0..matches {
        stats.play(&isle, seed).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
    }
    stats
}

/// So few matches show only a gross bias: a seat's wins have a standard deviation of 4.3 in 100.
#[test]
fn both_maps_meet_the_targets() {
    for isle in [Isle::lantern_bay(), Isle::butterfly_cay()] {
        let stats = played(isle, 4, 100);
        assert_eq!(stats.misses(0.6), [""; 0]);
        assert!(stats.mean(stats.with_early_bankruptcy) < 0.2);
        assert!(stats.doings["thief caught"] > 10 && stats.doings["thief got away"] > 10);
    }
}

#[test]
fn two_and_six_seats_play_to_a_last_one_standing() {
    for seats in [2, 6] {
        assert!(played(Isle::lantern_bay(), seats, 10).before_limit >= 8);
    }
}

#[test]
fn lopsided_stats_miss_every_target() {
    let mut stats = Stats::new(2);
    (stats.rounds, stats.wins) = (vec![100], vec![1, 0]);
    let misses = stats.misses(0.2).join("; ");
    for miss in ["mirror never", "seat 0 won 100", "seat 1 won 0", "85%", "median"] {
        assert!(misses.contains(miss), "{misses}");
    }
}
