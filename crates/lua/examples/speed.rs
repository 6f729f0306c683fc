//! Measures Lua games on one core: `cargo run --release -p rondel-lua --example speed -- FILE...`.
//!
//! It keeps many two-seat matches alive and gives each a random command in turn, as a server would.

use std::alloc::System;
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use rondel_engine::erased::{AnyGame, AnyMatch, erase};
use rondel_engine::{Dice, Input, Seat, Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::value::RawValue;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const MATCHES: u64 = 100;
const RUNS: usize = 5;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("game      commands/s  with frames  starts/s  KiB a match  at most");
    for path in std::env::args().skip(1) {
        let id = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        let game = erase(LuaGame::load(&id, &std::fs::read_to_string(&path)?)?);
        let runs = |frames| (0..RUNS).map(|_| run(&game, frames)).collect::<Outcome<Vec<_>>>();
        let (bare, framed) = (runs(false)?, runs(true)?);
        println!(
            "{id:<9} {:>10.0} {:>12.0} {:>9.0} {:>12.1} {:>8.1}",
            median(&bare, |run| run.commands_a_second),
            median(&framed, |run| run.commands_a_second),
            median(&bare, |run| run.starts_a_second),
            median(&framed, |run| run.mean_kib),
            median(&framed, |run| run.most_kib),
        );
    }
    Ok(())
}

struct Run {
    commands_a_second: f64,
    starts_a_second: f64,
    /// For each live match, garbage included, over the rounds of the run.
    mean_kib: f64,
    most_kib: f64,
}

fn run(game: &Arc<dyn AnyGame>, frames: bool) -> Outcome<Run> {
    let (heap, began) = (Region::new(ALLOCATOR), Instant::now());
    let start = |number| game.clone().start(Terms::new(2, Seed::from_number(number)));
    let mut matches = (0..MATCHES).map(start).collect::<Result<Vec<_>, _>>()?;
    let starts_a_second = MATCHES as f64 / began.elapsed().as_secs_f64();

    let (mut dice, mut sizes, began) =
        (Dice::new(Seed::from_number(0)), Vec::new(), Instant::now());
    let mut commands = 0;
    while matches.iter().any(|it| it.outcome().is_none()) {
        for live in matches.iter_mut().filter(|it| it.outcome().is_none()) {
            step(&mut **live, &mut dice, frames)?;
            commands += 1;
        }
        let change = heap.change();
        let bytes = change.bytes_allocated as f64 - change.bytes_deallocated as f64;
        sizes.push(bytes / 1024.0 / MATCHES as f64);
    }
    Ok(Run {
        commands_a_second: f64::from(commands) / began.elapsed().as_secs_f64(),
        starts_a_second,
        mean_kib: sizes.iter().sum::<f64>() / sizes.len() as f64,
        most_kib: sizes.iter().copied().fold(0.0, f64::max),
    })
}

/// Lists the choices, plays one from its JSON and takes the fingerprint. With `frames`, it also
/// writes each seat's view and events.
fn step(live: &mut dyn AnyMatch, dice: &mut Dice, frames: bool) -> Outcome<()> {
    if let Some(seat) = live.waiting().iter().next() {
        let prompt = live.prompt(seat)?.ok_or("an awaited seat has an ask")?;
        let choices: Vec<&RawValue> = serde_json::from_str(prompt.choices.get())?;
        live.apply(Input::Answer(seat, dice.pick(&choices).ok_or("no choices")?.get()))?;
    } else {
        live.apply(Input::Timer)?;
    }
    black_box(live.fingerprint()?);
    for viewer in (0..2).filter(|_| frames).map(|number| Some(Seat::new(number))) {
        black_box((live.view(viewer)?, live.events(viewer)?));
    }
    Ok(())
}

fn median(runs: &[Run], figure: impl Fn(&Run) -> f64) -> f64 {
    let mut figures: Vec<_> = runs.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
