//! Trains Liar's Dice's `strong` against itself, or trains a rival whose one aim is to beat it.
//!
//! ```sh
//! cargo run --release -p rondel-games --example train_dice -- self ROUNDS WEIGHTS_FILE
//! cargo run --release -p rondel-games --example train_dice -- rival ROUNDS WEIGHTS_FILE
//! ```

mod learner;
mod round;

use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressIterator};
use rondel_engine::statistics::wilson;
use rondel_engine::{BySeat, Dice, Seat, Seed};
use rondel_games::liars_dice::Command;
use rondel_games::liars_dice::strong::{Network, draw};

use learner::{Learner, Pace};
use round::Round;

/// One move in so many is a raise at random, so that it learns to meet any.
const STRAY_EVERY: u32 = 30;
const RIVAL_MATCHES: u32 = 10_000;

/// Each part of the pace falls from `first` to `last` by equal ratios.
fn paces(rounds: u32, first: Pace, last: Pace) -> impl Iterator<Item = Pace> {
    (0..rounds).progress_with(ProgressBar::new(rounds.into())).map(move |round| {
        let between =
            |first: f32, last: f32| first * (last / first).powf(round as f32 / rounds as f32);
        Pace { step: between(first.step, last.step), entropy: between(first.entropy, last.entropy) }
    })
}

/// Mostly two seats, since every match ends with two.
fn any_round(dice: &mut Dice) -> Round {
    let seats = *dice.pick(&[2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]).expect("it has some");
    let counts = BySeat::from_fn(seats, |_| {
        *dice.pick(&[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6]).expect("it has some")
    });
    Round::new(counts, dice.below(4) > 0, dice)
}

fn stray_raise(round: &Round, dice: &mut Dice) -> Option<Command> {
    let (face, total) = (dice.roll(6) as u8, round.view.counts.values().sum::<u8>());
    let lowest = round.view.bids.last().map_or(1, |it| it.count + u8::from(face <= it.face));
    let reach = (total / 2 + 2).saturating_sub(lowest).max(1);
    let count = lowest + dice.below(reach.into()) as u8;
    (count <= total).then_some(Command::Bid { count, face })
}

fn train(rounds: u32, dice: &mut Dice) -> Network {
    let weights =
        (0..Network::WEIGHTS).map(|_| (dice.below(501) as f32 - 250.0) / 1000.0).collect();
    let mut learner = Learner::new(Network { weights });
    let (first, last) = (Pace { step: 0.005, entropy: 0.2 }, Pace { step: 0.0003, entropy: 0.04 });
    for pace in paces(rounds, first, last) {
        let mut round = any_round(dice);
        let loser = loop {
            let stray = (dice.below(STRAY_EVERY) == 0).then(|| stray_raise(&round, dice)).flatten();
            let command = stray.unwrap_or_else(|| learner.decide(&round, dice));
            if let Some(loser) = round.play(command) {
                break loser;
            }
        };
        learner.finish(round.seat_count(), loser, pace);
    }
    learner.network
}

type Player<'a> = &'a mut dyn FnMut(&Round, &mut Dice) -> Command;

/// Plays a round of two with the default options, which `players[opener]` opens. Returns who lost it.
fn duel(counts: [u8; 2], opener: usize, players: [Player; 2], dice: &mut Dice) -> usize {
    let player = |seat: Seat| (seat.index() + opener) % 2;
    let mut round = Round::new(BySeat::from_fn(2, |seat| counts[player(seat)]), true, dice);
    loop {
        let command = players[player(round.turn)](&round, dice);
        if let Some(loser) = round.play(command) {
            return player(loser);
        }
    }
}

/// It plays as `strong` does, or else always its likeliest move.
fn player(network: &Network, mixes: bool) -> impl FnMut(&Round, &mut Dice) -> Command {
    move |round, dice| {
        let moves = network.play(&round.view, round.turn);
        let likeliest = moves.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("it has a move");
        if mixes { moves[draw(moves.iter().map(|it| it.1), dice)].0 } else { likeliest.0 }
    }
}

/// Trains a copy of `target` against it, and returns how many matches of five dice the copy then wins.
fn exploit(target: &Network, mixes: bool, rounds: u32, dice: &mut Dice) -> u32 {
    let (mut learner, mut target) = (Learner::new(target.clone()), player(target, mixes));
    let (first, last) = (Pace { step: 0.003, entropy: 0.04 }, Pace { step: 0.0003, entropy: 0.01 });
    for pace in paces(rounds, first, last) {
        let (counts, opener) = ([(); 2].map(|()| dice.roll(5) as u8), dice.below(2) as usize);
        let mut rival = |round: &Round, dice: &mut Dice| learner.decide(round, dice);
        let loser = duel(counts, opener, [&mut rival, &mut target], dice);
        learner.finish(2, Seat::new(((loser + opener) % 2) as u8), pace);
    }
    let mut rival = player(&learner.network, false);
    let wins = |number: &u32| {
        let (mut counts, mut opener) = ([5, 5], *number as usize % 2);
        while !counts.contains(&0) {
            opener = duel(counts, opener, [&mut rival, &mut target], dice);
            counts[opener] -= 1;
        }
        counts[0] > 0
    };
    (0..RIVAL_MATCHES).filter(wins).count() as u32
}

fn run(arguments: &[String]) -> Result<(), String> {
    let usage = "usage: train_dice self|rival ROUNDS WEIGHTS_FILE\n\
                 `self` writes the file, and `rival` reads it. ROUNDS is a whole number.";
    let [mode, rounds, path] = arguments else { return Err(usage.to_owned()) };
    let (rounds, mut dice) = (rounds.parse().or(Err(usage))?, Dice::new(Seed::from_number(0)));
    let in_file = |cause: &dyn std::fmt::Display| format!("{path}: {cause}");
    match mode.as_str() {
        "self" => {
            // A path that cannot be written should fail before the training, and not after it.
            std::fs::File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|it| in_file(&it))?;
            std::fs::write(path, train(rounds, &mut dice).to_string()).map_err(|it| in_file(&it))
        }
        "rival" => {
            let text = std::fs::read_to_string(path).map_err(|it| in_file(&it))?;
            let target = text.parse().map_err(|it: String| in_file(&it))?;
            for (mixes, name) in [(true, "strong"), (false, "strong's likeliest move alone")] {
                let won = exploit(&target, mixes, rounds, &mut dice);
                let (low, high) = wilson(won, RIVAL_MATCHES);
                let (low, high) = (100.0 * low, 100.0 * high);
                println!("a rival to {name} wins {won} of {RIVAL_MATCHES}, {low:.1} to {high:.1}%");
            }
            Ok(())
        }
        _ => Err(usage.to_owned()),
    }
}

fn main() -> ExitCode {
    let done = run(&Vec::from_iter(std::env::args().skip(1)));
    done.inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}
