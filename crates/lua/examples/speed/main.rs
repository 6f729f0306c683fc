//! Measures Lua games on one core, beside the bare interpreter:
//! `cargo run --release -p rondel-lua --example speed -- FILE[:NAME=VALUE...]...`.
//!
//! `NAME=VALUE` replaces the value of the file's line `local NAME = ...`.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_engine::erased::{AnyMatch, Shown, erase};
use rondel_engine::{Bot, Dice, Game, Input, Match, RandomBot, Seat, Seats, Seed, Terms, play_out};
use rondel_lua::LuaGame;

/// The one that the executable has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BARE: &str = include_str!("bare.lua");
/// So many that what the process needs anyway is lost among them.
const MATCHES_WEIGHED: u64 = 200;
const ENTRIES_WEIGHED: u32 = 15;
const WEIGHING: Duration = Duration::from_secs(5);
/// Each figure is the median of this many runs, of at least this length.
const RUNS: usize = 5;
const RUN: Duration = Duration::from_millis(300);

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let paths = Vec::from_iter(std::env::args().skip(1));
    if let [flag, path] = &paths[..]
        && flag == "--weigh"
    {
        return weigh(&load(path)?);
    }
    println!("| Game | Bare µs | Rondel µs | Ratio | A view µs | A fork µs | KiB a match |");
    for path in &paths {
        let game = load(path)?;
        // In turns, so that a change in the machine's speed falls on both. Scripts cannot run bare.
        let mut runs = [const { Vec::new() }; 5];
        for _ in 0..RUNS {
            let bare = run(|_| play_bare(&game)).unwrap_or(f64::NAN);
            let played = run(|seed| play(&game, seed))?;
            let (view, fork) = (run(|seed| show(&game, seed))?, run(|seed| fork(&game, seed)));
            let figures = [bare, played, played / bare, view, fork.unwrap_or(f64::NAN)];
            runs.iter_mut().zip(figures).for_each(|(all, figure)| all.push(figure));
        }
        let [bare, played, ratio, view, fork] = runs.map(|mut all| {
            all.sort_by(f64::total_cmp);
            all[RUNS / 2]
        });
        // In a process of its own, since matches would find memory that earlier ones have left.
        let weighed = Command::new(std::env::current_exe()?).args(["--weigh", path]).output()?;
        let kib = String::from_utf8_lossy(&weighed.stdout);
        println!(
            "| {path} | {bare:.1} | {played:.1} | {ratio:.1} | {view:.1} | {fork:.0} | {} |",
            kib.trim()
        );
    }
    Ok(())
}

fn load(argument: &str) -> Outcome<Arc<LuaGame>> {
    let (path, settings) = argument.split_once(':').unwrap_or((argument, ""));
    let mut source = std::fs::read_to_string(path)?;
    for (name, value) in settings.split(':').filter_map(|it| it.split_once('=')) {
        let start = format!("local {name} =");
        let line = source.lines().find(|line| line.starts_with(&start)).ok_or("no such local")?;
        source = source.replace(line, &format!("{start} {value}"));
    }
    let id = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Arc::new(LuaGame::load(&id, &source)?))
}

fn seats(game: &LuaGame) -> u8 {
    *game.about().seats.start()
}

fn start(game: &Arc<LuaGame>, seed: u64) -> Outcome<Match<LuaGame>> {
    Ok(Match::start(game.clone(), Terms::new(seats(game), Seed::from_number(seed)))?)
}

/// `measure` takes a seed, and returns a time with the count of what it did. The result is in
/// microseconds for each.
fn run(mut measure: impl FnMut(u64) -> Outcome<(Duration, u64)>) -> Outcome<f64> {
    let (began, mut time, mut count, mut seed) = (Instant::now(), Duration::ZERO, 0, 0);
    while began.elapsed() < RUN {
        let measured = measure(seed)?;
        (time, count, seed) = (time + measured.0, count + measured.1, seed + 1);
    }
    Ok(time.as_secs_f64() * 1e6 / count as f64)
}

fn play_bare(game: &LuaGame) -> Outcome<(Duration, u64)> {
    let (lua, began) = (mlua::Lua::new(), Instant::now());
    let commands = lua.load(BARE).call((game.source(), seats(game), 20))?;
    Ok((began.elapsed(), commands))
}

/// Random play, of which the commands are counted.
fn play(game: &Arc<LuaGame>, seed: u64) -> Outcome<(Duration, u64)> {
    let (began, mut commands) = (Instant::now(), 0);
    play_on(&mut start(game, seed)?, u32::MAX, |_, input| {
        commands += u64::from(matches!(input, Input::Answer(..)));
    })?;
    Ok((began.elapsed(), commands))
}

fn play_on(
    live: &mut Match<LuaGame>,
    entries: u32,
    observe: impl FnMut(&Match<LuaGame>, &Input<Arc<serde_json::Value>>),
) -> Outcome<()> {
    let bots = vec![&RandomBot as &dyn Bot<LuaGame>; live.seat_count().into()];
    let mut dice = Dice::new(Seed::from_number(live.fingerprint()));
    Ok(play_out(live, &bots, &mut dice, entries, observe)?)
}

/// Writes every seat's view after each entry, as a server does.
fn show(game: &Arc<LuaGame>, seed: u64) -> Outcome<(Duration, u64)> {
    let (mut inputs, mut time, mut views) = (Vec::new(), Duration::ZERO, 0);
    play_on(&mut start(game, seed)?, 500, |_, input| inputs.push(input.map(ToString::to_string)))?;
    let terms = Terms::new(seats(game), Seed::from_number(seed));
    let mut live: Box<dyn AnyMatch> = erase(LuaGame::clone(game)).start(terms)?;
    for input in &inputs {
        live.apply(input.map(String::as_str))?;
        let began = Instant::now();
        for seat in Seats::all(seats(game)) {
            live.write(Shown::View(Some(seat)), black_box(&mut Vec::new()))?;
            views += 1;
        }
        time += began.elapsed();
    }
    Ok((time, views))
}

/// Forks a match after every tenth of its first 300 entries.
fn fork(game: &Arc<LuaGame>, seed: u64) -> Outcome<(Duration, u64)> {
    let (mut live, mut time, mut forks) = (start(game, seed)?, Duration::ZERO, 0);
    while live.outcome().is_none() && forks < 30 {
        let began = Instant::now();
        live.fork(Seat::new(0), Seed::from_number(forks))?;
        (time, forks) = (time + began.elapsed(), forks + 1);
        play_on(&mut live, 10, |_, _| {})?;
    }
    Ok((time, forks))
}

/// Prints the growth of the resident set for each match that is under way and has been shown.
fn weigh(game: &Arc<LuaGame>) -> Outcome<()> {
    let (before, mut matches) = (peak_kib(), Vec::new());
    let began = Instant::now();
    for seed in (0..MATCHES_WEIGHED).take_while(|_| began.elapsed() < WEIGHING) {
        let mut live = start(game, seed)?;
        play_on(&mut live, ENTRIES_WEIGHED, |live, _| _ = live.view(Some(Seat::new(0))))?;
        matches.push(live);
    }
    if let Some((before, after)) = before.zip(peak_kib()) {
        println!("{}", (after - before) / matches.len() as u64);
    }
    Ok(())
}

/// Only Linux says.
fn peak_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
