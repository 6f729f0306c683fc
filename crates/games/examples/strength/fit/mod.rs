//! Fits the weights by which Tycoon's bots appraise a position, and prints them.
//!
//! The matches are between the tuning styles alone, and use no weights, so the result depends only
//! on the seeds.

mod descent;
mod matches;

use std::ops::Range;

use indicatif::ProgressIterator;
use rondel_engine::{Dice, Seed};
use rondel_games::tycoon::appraisal::{Figures, Network, chances};

use descent::Descent;

const PASSES: usize = 6;
const FIRST_RATE: f32 = 0.004;
const POSITIONS_A_STEP: usize = 128;
/// How much of a position's target comes from the next one's target, and not from the next one's
/// appraisal. Less than all of it takes out some of the luck that came later.
const HINDSIGHT: f32 = 0.6;

/// A moment of a match.
struct Position {
    /// The seats in play, and the figures of each.
    seats: Vec<usize>,
    figures: Vec<Figures>,
    /// The chance of winning that each should be given.
    targets: Vec<f32>,
}

struct Played {
    positions: Vec<Position>,
    winner: usize,
}

pub(crate) fn print_weights(seeds: Range<u64>) -> bool {
    let mut dice = Dice::new(Seed::from_number(seeds.start).derive("fit", 0));
    let boards = matches::boards(&mut dice);
    let seeds = Vec::from_iter(seeds).into_iter().progress();
    let mut played: Vec<Played> = seeds.map(|seed| matches::play(&boards, seed)).collect();
    let unseen = played.split_off(played.len() - played.len() / 20);
    let mut descent = Descent::new(&mut dice);
    for pass in 0..PASSES {
        // The first pass has no appraisals worth leaning on.
        let hindsight = if pass == 0 { 1.0 } else { HINDSIGHT };
        played.iter_mut().for_each(|it| it.set_targets(&descent.network, hindsight));
        let mut positions: Vec<&Position> = played.iter().flat_map(|it| &it.positions).collect();
        dice.shuffle(&mut positions);
        let steps = positions.len().div_ceil(POSITIONS_A_STEP);
        for (step, batch) in positions.chunks(POSITIONS_A_STEP).enumerate() {
            let left = 1.0 - (pass * steps + step) as f32 / (PASSES * steps) as f32;
            descent.step(batch, FIRST_RATE * left);
        }
        let loss = loss(&descent.network, &unseen);
        eprintln!("pass {pass}: {} positions, log loss {loss:.4} on others", positions.len());
    }
    let weights: Vec<String> = descent.network.weights().map(|it| format!("{it:.4}")).collect();
    weights.chunks(12).for_each(|line| println!("{}", line.join(" ")));
    true
}

impl Position {
    fn appraised(&self, network: &Network) -> Vec<f32> {
        let scores = (0..self.seats.len()).map(|place| network.pass(&self.figures, place).score);
        chances(&Vec::from_iter(scores))
    }
}

impl Played {
    fn set_targets(&mut self, network: &Network, hindsight: f32) {
        let mut later = [0.0; 8];
        later[self.winner] = 1.0;
        for position in self.positions.iter_mut().rev() {
            position.targets = position.seats.iter().map(|seat| later[*seat]).collect();
            for (seat, chance) in position.seats.iter().zip(position.appraised(network)) {
                later[*seat] = hindsight * later[*seat] + (1.0 - hindsight) * chance;
            }
        }
    }
}

/// The mean surprise at who won.
fn loss(network: &Network, matches: &[Played]) -> f32 {
    let mut surprises = Vec::new();
    for Played { positions, winner } in matches {
        for position in positions {
            let place = position.seats.iter().position(|seat| seat == winner);
            surprises.extend(place.map(|place| -position.appraised(network)[place].ln()));
        }
    }
    surprises.iter().sum::<f32>() / surprises.len().max(1) as f32
}
