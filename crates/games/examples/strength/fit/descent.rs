//! Gradient descent on the network, by the Adam method.

use rondel_engine::Dice;
use rondel_games::tycoon::appraisal::{Network, chances};

use super::Position;

/// What each step takes off every weight, for a rate of 1. It keeps the appraisal smooth.
const DECAY: f32 = 0.01;

pub(super) struct Descent {
    pub network: Network,
    /// For each weight, running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Descent {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let mut network = Network::from_fn(|| (dice.below(2001) as f32 - 1000.0) / 4000.0);
        let moments = network.weights().map(|_| (0.0, 0.0)).collect();
        Self { network, moments, steps: 0 }
    }

    pub(super) fn step(&mut self, batch: &[&Position], rate: f32) {
        let mut gradient = Network::from_fn(|| 0.0);
        batch.iter().for_each(|position| self.add_gradient(position, &mut gradient));
        self.steps += 1;
        let warmed = (1.0 - 0.9f32.powi(self.steps), 1.0 - 0.999f32.powi(self.steps));
        let weights = self.network.weights().zip(gradient.weights());
        for ((weight, slope), (mean, square)) in weights.zip(&mut self.moments) {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.001 * (*slope * *slope - *square);
            let pull = *mean / warmed.0 / ((*square / warmed.1).sqrt() + 1e-3);
            *weight -= rate * (pull + DECAY * *weight);
        }
    }

    fn add_gradient(&self, position: &Position, gradient: &mut Network) {
        let network = &self.network;
        let places = 0..position.seats.len();
        let passes: Vec<_> = places.map(|place| network.pass(&position.figures, place)).collect();
        let chances = chances(&Vec::from_iter(passes.iter().map(|it| it.score)));
        for ((pass, chance), target) in passes.iter().zip(chances).zip(&position.targets) {
            let last = [chance - target];
            let second = blame(&network.last, &pass.second, &last);
            let first = blame(&network.second, &pass.first, &second);
            add(&mut gradient.last, &pass.second, &last);
            add(&mut gradient.second, &pass.first, &second);
            add(&mut gradient.first, &pass.inputs, &first);
        }
    }
}

/// The errors of the units that gave `outputs`, from those of the layer after them.
fn blame<const UNITS: usize, const NEXT: usize>(
    rows: &[[f32; NEXT]],
    outputs: &[f32; UNITS],
    errors: &[f32; NEXT],
) -> [f32; UNITS] {
    std::array::from_fn(|unit| {
        let passed: f32 = rows[unit].iter().zip(errors).map(|(weight, it)| weight * it).sum();
        passed * Network::slope(outputs[unit])
    })
}

fn add<const UNITS: usize>(rows: &mut [[f32; UNITS]], inputs: &[f32], errors: &[f32; UNITS]) {
    for (row, input) in rows.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}
