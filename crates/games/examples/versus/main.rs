//! Plays `search` against a program at the other end of a pipe. `bench/searches.py` drives it.
//!
//! `versus four|leduc PLAYOUTS` reads a line `SEED SEAT` for each match, with the seat of `search`.
//! It writes lines of JSON: the `cards`, the `legal` moves before each move and then the one `played`,
//! and last seat 0's `payoff` with the CPU `seconds` that `search` took. It reads the other seat's moves.

mod leduc;

use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use cpu_time::ProcessTime;
use rondel_engine::{Bot, Decision, Dice, Game, Input, Match, SearchBot, Seed, Terms, play_out};
use rondel_games::four::{Command, Four};
use serde_json::json;

use leduc::Leduc;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A game as the other program knows it.
trait Numbered: Game {
    fn number(command: &Self::Command) -> u8;
    fn cards(state: &Self::State) -> &[u8];
    fn payoff(game: &Match<Self>) -> Option<i32>;
}

impl Numbered for Four {
    fn number(Command::Drop { column }: &Command) -> u8 {
        *column
    }

    fn cards(_: &Self::State) -> &[u8] {
        &[]
    }

    fn payoff(game: &Match<Self>) -> Option<i32> {
        game.outcome().map(|outcome| outcome.ranks()[1].cmp(&outcome.ranks()[0]) as i32)
    }
}

impl Numbered for Leduc {
    fn number(command: &u8) -> u8 {
        *command
    }

    fn cards(hand: &Self::State) -> &[u8] {
        &hand.cards
    }

    fn payoff(game: &Match<Self>) -> Option<i32> {
        game.outcome().map(|_| game.state().chips)
    }
}

fn read_numbers() -> Option<Vec<u64>> {
    let line = std::io::stdin().lines().next()?.ok()?;
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Both seats: `search` has one, and the pipe the other.
struct Players {
    search: SearchBot,
    seat: u64,
    seconds: Mutex<f64>,
}

impl<G: Numbered> Bot<G> for Players {
    fn name(&self) -> &str {
        "versus"
    }

    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command> {
        let choices = decision.ask().choices();
        println!("{}", json!({"legal": Vec::from_iter(choices.iter().map(G::number))}));
        if u64::from(decision.seat().number()) != self.seat {
            let sent = read_numbers().unwrap_or_default();
            let chosen = choices.into_iter().find(|it| sent == [u64::from(G::number(it))]);
            return Some(chosen.expect("the other program sends a legal move"));
        }
        let began = ProcessTime::now();
        let command = self.search.decide(decision);
        *self.seconds.lock().expect("one thread plays") += began.elapsed().as_secs_f64();
        command
    }
}

fn serve<G: Numbered>(game: G, playouts: u32) -> Result<(), Box<dyn std::error::Error>> {
    let (game, search) = (Arc::new(game), SearchBot::with_budget(playouts, u32::MAX));
    while let Some(&[number, seat]) = read_numbers().as_deref() {
        let (seed, players) =
            (Seed::from_number(number), Players { search, seat, seconds: Mutex::new(0.0) });
        let mut played = Match::start(game.clone(), Terms::new(2, seed))?;
        println!("{}", json!({"cards": G::cards(played.state())}));
        let mut dice = Dice::new(seed.derive("bots", seat));
        play_out(&mut played, &[&players, &players], &mut dice, u32::MAX, |_, input| {
            if let Input::Answer(_, command) = input {
                println!("{}", json!({"played": G::number(command)}));
            }
        })?;
        let seconds = players.seconds.into_inner()?;
        println!("{}", json!({"payoff": G::payoff(&played), "seconds": seconds}));
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let served = match (arguments.next().as_deref(), arguments.next().map(|it| it.parse())) {
        (Some("four"), Some(Ok(playouts))) => serve(Four, playouts),
        (Some("leduc"), Some(Ok(playouts))) => serve(Leduc, playouts),
        _ => Err("usage: versus four|leduc PLAYOUTS".into()),
    };
    served
        .inspect_err(|cause| eprintln!("{cause}"))
        .map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}
