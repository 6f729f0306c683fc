//! Measures a Lua game on one core: `cargo run --release -p rondel-lua --example speed -- FILE`.
//!
//! It keeps many two-seat matches alive and gives each a random command in turn, as a server would.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use rondel_engine::erased::{AnyGame, AnyMatch, erase};
use rondel_engine::{Dice, Input, Seat, Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::value::RawValue;

/// The one that the executable has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const MATCHES: u64 = 100;
/// So many that what the process needs anyway is lost among them.
const MATCHES_WEIGHED: u64 = 500;
const RUNS: usize = 5;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let path = std::env::args().nth(1).ok_or("give the path of a .lua file")?;
    let id = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
    let game = erase(LuaGame::load(&id, &std::fs::read_to_string(&path)?)?);
    // First, since later matches would find memory that earlier ones have left.
    let before = peak_kib();
    run(&game, MATCHES_WEIGHED, true)?;
    if let Some((before, after)) = before.zip(peak_kib()) {
        println!("{:>8} KiB a live match, resident", (after - before) / MATCHES_WEIGHED);
    }
    for (frames, what) in [(false, ""), (true, ", with both seats' views and events")] {
        let mut rates =
            (0..RUNS).map(|_| run(&game, MATCHES, frames)).collect::<Outcome<Vec<_>>>()?;
        rates.sort_by(f64::total_cmp);
        println!("{:>8.0} commands a second{what}", rates[RUNS / 2]);
    }
    Ok(())
}

/// Only Linux says.
fn peak_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// Plays the matches to their ends, and returns the commands a second.
fn run(game: &Arc<dyn AnyGame>, matches: u64, frames: bool) -> Outcome<f64> {
    let start = |number| game.clone().start(Terms::new(2, Seed::from_number(number)));
    let mut matches = (0..matches).map(start).collect::<Result<Vec<_>, _>>()?;
    let (mut dice, mut commands, began) = (Dice::new(Seed::from_number(0)), 0, Instant::now());
    while matches.iter().any(|it| it.outcome().is_none()) {
        for live in matches.iter_mut().filter(|it| it.outcome().is_none()) {
            step(&mut **live, &mut dice, frames)?;
            commands += 1;
        }
    }
    Ok(f64::from(commands) / began.elapsed().as_secs_f64())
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
