//! Measures the engine on one core: `cargo run --release -p rondel-games --example engine`.
//!
//! Every game is played through its coroutine, from a set-up of its own. Words on the command line
//! pick the rows that contain them.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rondel_engine::{Bot, Dice, Game, Input, Match, RandomBot, Seat, Seed, Terms, play_out};
use rondel_games::four::Four;
use rondel_games::isle::Isle;
use rondel_games::liars_dice::LiarsDice;
use rondel_games::tycoon::Tycoon;

/// A move makes a few small allocations, so this is the allocator that the executable has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RUNS: usize = 3;
const RUN: Duration = Duration::from_secs(1);
const MAX_ENTRIES: u32 = 1_000_000;

fn main() {
    println!("{:<34} {:>10} {:>12} {:>12}", "", "a second", "entries each", "ns an entry");
    row("four: random playouts", games(Four, 2, "random"));
    row("liars_dice: random games of 4", games(LiarsDice, 4, "random"));
    row("tycoon: steady games of 4", games(Tycoon::classic(), 4, "steady"));
    row("isle: steady games of 4", games(Isle::lantern_bay(), 4, "steady"));
    row("tycoon: replays, with fingerprints", replays(Tycoon::classic(), "steady"));
    row("tycoon: forks in mid-game", forks(Tycoon::classic(), "steady"));
}

/// `work` is given a number that is new each time, and returns how many entries it played.
fn row(name: &str, mut work: impl FnMut(u64) -> u32) {
    if !std::env::args().skip(1).all(|word| name.contains(&word)) {
        return;
    }
    let mut runs = [(); RUNS].map(|()| {
        let (began, mut count, mut entries) = (Instant::now(), 0, 0.0);
        while count % 64 != 0 || began.elapsed() < RUN {
            entries += f64::from(work(count));
            count += 1;
        }
        (count as f64 / began.elapsed().as_secs_f64(), entries / count as f64)
    });
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    match runs[RUNS / 2] {
        (rate, 0.0) => println!("{name:<34} {rate:>10.0}"),
        (rate, each) => {
            println!("{name:<34} {rate:>10.0} {each:>12.1} {:>12.0}", 1e9 / rate / each)
        }
    }
}

fn start<G: Game>(game: &Arc<G>, seats: u8, number: u64) -> Match<G> {
    Match::start(game.clone(), Terms::new(seats, Seed::from_number(number))).expect("it sets up")
}

fn bot<G: Game>(game: &G, name: &str) -> Box<dyn Bot<G>> {
    let mut bots = game.bots().into_iter().chain([Box::new(RandomBot) as _]);
    bots.find(|bot| bot.name() == name).expect("the game has that bot")
}

fn games<G: Game>(game: G, seats: u8, name: &str) -> impl FnMut(u64) -> u32 {
    let (bot, game, mut dice) = (bot(&game, name), Arc::new(game), Dice::new(Seed::from_number(0)));
    move |number| {
        let mut played = start(&game, seats, number);
        play_out(&mut played, &[&*bot; 4][..seats.into()], &mut dice, MAX_ENTRIES, |_, _| {})
            .expect("the bots play legally");
        assert!(played.outcome().is_some(), "the game has ended");
        played.seq()
    }
}

/// A match of four bots as far as `entries`, and its inputs.
fn journal<G: Game>(game: &Arc<G>, name: &str, entries: u32) -> (Match<G>, Vec<Input<G::Command>>) {
    let (mut played, mut inputs) = (start(game, 4, 0), Vec::new());
    let (bot, mut dice) = (bot(&**game, name), Dice::new(Seed::from_number(0)));
    play_out(&mut played, &[&*bot; 4], &mut dice, entries, |_, input| inputs.push(input.clone()))
        .expect("the bots play legally");
    (played, inputs)
}

fn replays<G: Game>(game: G, name: &str) -> impl FnMut(u64) -> u32 {
    let game = Arc::new(game);
    let (_, inputs) = journal(&game, name, MAX_ENTRIES);
    move |_| {
        let mut played = start(&game, 4, 0);
        for input in &inputs {
            played.apply(input.clone()).expect("it was accepted before");
            black_box(played.fingerprint());
        }
        played.seq()
    }
}

fn forks<G: Game>(game: G, name: &str) -> impl FnMut(u64) -> u32 {
    let (played, _) = journal(&Arc::new(game), name, 200);
    move |number| {
        black_box(played.fork(Seat::new(0), Seed::from_number(number)).expect("it forks"));
        0
    }
}
