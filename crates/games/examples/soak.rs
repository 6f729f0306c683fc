//! Plays four-seat matches of `steady` bots, and fails if they break or too few reach an end.
//!
//! `cargo run --release -p rondel-games --example soak -- [MATCHES] [FIRST_SEED]`

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressIterator};
use rondel_engine::{Bot, Dice, Match, Rejected, Seed, Terms, play_out};
use rondel_games::tycoon::{Event, Steady, Tycoon};

/// The least share of matches, in percent, that must end by bankruptcy.
const TARGET: usize = 85;
/// A match that is longer than this has a bot going round in circles.
const MAX_ENTRIES: u32 = 50_000;

struct Played {
    rounds: u32,
    entries: u32,
    offers: u32,
    by_bankruptcy: bool,
}

enum Broken {
    Panic(String),
    Refusal(String),
    Endless,
}

fn play(game: &Arc<Tycoon>, number: u64) -> Result<Played, Broken> {
    let broken = |rejected| match rejected {
        Rejected::Failed(fault) => Broken::Panic(fault.to_string()),
        refused => Broken::Refusal(refused.to_string()),
    };
    let seed = Seed::from_number(number);
    let mut game = Match::start(game.clone(), Terms::new(4, seed)).map_err(broken)?;
    let (bots, mut dice) = ([&Steady as &dyn Bot<Tycoon>; 4], Dice::new(seed.derive("bots", 0)));
    let (mut rounds, mut offers) = (1, 0);
    let count = |game: &Match<Tycoon>, _: &_| {
        for event in game.events(None) {
            rounds += u32::from(matches!(event, Event::RoundBegan { .. }));
            offers += u32::from(matches!(event, Event::Offered { .. }));
        }
    };
    catch_unwind(AssertUnwindSafe(|| play_out(&mut game, &bots, &mut dice, MAX_ENTRIES, count)))
        .map_err(|_| Broken::Panic("the bot panicked".into()))?
        .map_err(broken)?;
    game.outcome().ok_or(Broken::Endless)?;
    Ok(Played { rounds, entries: game.seq(), offers, by_bankruptcy: game.standing().len() == 1 })
}

fn median(played: &[Played], figure: fn(&Played) -> u32) -> u32 {
    let mut figures: Vec<u32> = played.iter().map(figure).collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or(0)
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|it| it.parse()).collect();
    let (count, first) = match numbers.as_deref() {
        Ok([]) => (10_000, 0),
        Ok(&[count @ (1..)]) => (count, 0),
        Ok(&[count @ (1..), first]) => (count, u64::from(first)),
        _ => {
            eprintln!("usage: soak [MATCHES] [FIRST_SEED], whole numbers with MATCHES at least 1");
            return ExitCode::from(2);
        }
    };

    let (game, began) = (Arc::new(Tycoon::classic()), Instant::now());
    let (mut played, mut panics, mut refusals, mut endless) = (Vec::new(), 0, 0, 0);
    let bar = ProgressBar::new(count.into());
    for number in (first..first + u64::from(count)).progress_with(bar.clone()) {
        let (count, cause) = match play(&game, number) {
            Ok(one) => {
                played.push(one);
                continue;
            }
            Err(Broken::Panic(cause)) => (&mut panics, cause),
            Err(Broken::Refusal(cause)) => (&mut refusals, cause),
            Err(Broken::Endless) => (&mut endless, format!("no end in {MAX_ENTRIES} entries")),
        };
        *count += 1;
        bar.suspend(|| eprintln!("seed {number}: {cause}"));
    }

    let bankruptcies = played.iter().filter(|one| one.by_bankruptcy).count();
    let share = 100.0 * bankruptcies as f64 / f64::from(count);
    println!("matches           {count}, from seed {first}");
    println!("panics            {panics}");
    println!("refused commands  {refusals}");
    println!("endless matches   {endless}");
    println!("by bankruptcy     {share:.2}% (target {TARGET}%)");
    println!("median rounds     {}", median(&played, |one| one.rounds));
    println!("median entries    {}", median(&played, |one| one.entries));
    println!("median offers     {}", median(&played, |one| one.offers));
    println!("matches a second  {:.0}", f64::from(count) / began.elapsed().as_secs_f64());
    let passes = played.len() == count as usize && bankruptcies * 100 >= TARGET * played.len();
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
