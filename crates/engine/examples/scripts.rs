//! Measures many scripts in one match: `cargo run --release -p rondel-engine --example scripts`.
//!
//! Each script sleeps a tick and gives an order, ten times, and then starts over. Each entry of the
//! match is one tick, and takes a checkpoint.

use std::alloc::System;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use rondel_engine::scripts::{Me, Script, Scripts};
use rondel_engine::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const TICKS: u32 = 45;
const RUNS: usize = 5;

#[derive(Clone, Debug)]
struct Walker;

impl Script for Walker {
    type Owner = ();
    type Order = u32;
    type Reply = u32;
    type Event = ();
    type Message = ();
    type Output = ();

    async fn run(self, me: &mut Me<Self>) {
        let mut place = 0;
        for _ in 0..10 {
            me.sleep(1).await;
            place = me.order(place).await;
        }
        me.start_over(self).await
    }
}

struct Crowd(u32);

impl Game for Crowd {
    type State = Scripts<Walker>;
    type Command = ();
    type Event = ();
    type View = ();
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("crowd", "Crowd", 1..=1)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<Self::State, Refusal> {
        let mut scripts = Scripts::new();
        (0..self.0).for_each(|_| _ = scripts.start((), Walker));
        Ok(scripts)
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        loop {
            while let Some((id, place)) = table.next_order() {
                table.reply(id, place + 1);
            }
            table.checkpoint();
            let _ = table.sleep(std::time::Duration::ZERO).await;
            table.tick();
        }
    }

    fn view(&self, _: &Self::State, _: Option<Seat>) {}

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, scripts: &Self::State, print: &mut Fingerprint) {
        scripts.fingerprint(print);
    }
}

/// For each script: nanoseconds a tick, nanoseconds to fork it and bring it back to life, and bytes.
fn measure(count: u32) -> [f64; 3] {
    let heap = Region::new(ALLOCATOR);
    let mut game = Match::start(Arc::new(Crowd(count)), Terms::new(1, Seed::from_number(1)))
        .expect("the match starts");
    let began = Instant::now();
    for _ in 0..TICKS {
        game.apply(Input::Timer).expect("a timer is running");
        black_box(game.fingerprint());
    }
    let tick = began.elapsed() / TICKS;
    let bytes = heap.change().bytes_allocated - heap.change().bytes_deallocated;

    let began = Instant::now();
    let mut fork = game.fork(Seat::new(0), Seed::from_number(2)).expect("the match forks");
    fork.apply(Input::Timer).expect("a timer is running");
    let fork_time = began.elapsed();
    assert_eq!(fork.state().list().len(), count as usize);
    [tick.as_nanos() as f64, fork_time.as_nanos() as f64, bytes as f64]
        .map(|it| it / f64::from(count))
}

fn main() {
    println!("{:>8} {:>12} {:>12} {:>8}", "scripts", "ns a tick", "ns a fork", "bytes");
    for count in [100, 1000, 10_000, 100_000] {
        let runs: Vec<_> = (0..RUNS).map(|_| measure(count)).collect();
        let [tick, fork, bytes] = [0, 1, 2].map(|figure| {
            let mut each: Vec<_> = runs.iter().map(|run| run[figure]).collect();
            each.sort_by(f64::total_cmp);
            each[RUNS / 2]
        });
        println!("{count:>8} {tick:>12.0} {fork:>12.0} {bytes:>8.0}");
    }
}
