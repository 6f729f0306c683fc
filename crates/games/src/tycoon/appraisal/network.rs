//! A small neural network that scores one seat from its own figures and the mean of its rivals'.

use std::sync::LazyLock;

pub const FIGURES: usize = 24;
pub type Figures = [f32; FIGURES];

const INPUTS: usize = 2 * FIGURES;
const FIRST: usize = 24;
const SECOND: usize = 12;

/// Each layer has a row of weights for each of its inputs, and a last row that is always added.
#[derive(Clone)]
pub struct Network {
    pub first: [[f32; FIRST]; INPUTS + 1],
    pub second: [[f32; SECOND]; FIRST + 1],
    pub last: [[f32; 1]; SECOND + 1],
}

/// What each layer made of one seat.
pub struct Pass {
    pub inputs: [f32; INPUTS],
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub score: f32,
}

impl Network {
    /// The weights that the `strength` example's `tycoon-fit` printed.
    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            let mut words = include_str!("weights.txt").split_whitespace();
            Network::from_fn(|| {
                words.next().and_then(|it| it.parse().ok()).expect("the file has every weight")
            })
        });
        &FITTED
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let mut network = Self { first: [[0.0; _]; _], second: [[0.0; _]; _], last: [[0.0; _]; _] };
        network.weights().for_each(|it| *it = weight());
        network
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let (first, second) = (self.first.as_flattened_mut(), self.second.as_flattened_mut());
        first.iter_mut().chain(second).chain(self.last.as_flattened_mut())
    }

    /// Scores `seats[place]`.
    pub fn pass(&self, seats: &[Figures], place: usize) -> Pass {
        let mut inputs = [0.0; INPUTS];
        let (own, rivals) = inputs.split_at_mut(FIGURES);
        own.copy_from_slice(&seats[place]);
        let share = 1.0 / (seats.len() - 1).max(1) as f32;
        for rival in seats[..place].iter().chain(&seats[place + 1..]) {
            rivals.iter_mut().zip(rival).for_each(|(mean, figure)| *mean += share * figure);
        }
        let first = layer(&self.first, &inputs).map(bend);
        let second = layer(&self.second, &first).map(bend);
        let [score] = layer(&self.last, &second);
        Pass { inputs, first, second, score }
    }

    /// The slope of a unit at the point where it gives `output`.
    pub fn slope(output: f32) -> f32 {
        output * output / (output * output + 0.25)
    }
}

/// The chances of winning that the scores of all seats in play stand for.
pub fn chances(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|it| (it - best).exp()).sum();
    scores.iter().map(|it| (it - best).exp() / total).collect()
}

fn layer<const UNITS: usize>(rows: &[[f32; UNITS]], inputs: &[f32]) -> [f32; UNITS] {
    let mut sums = rows[inputs.len()];
    for (row, input) in rows.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// A smooth form of `max(sum, 0)`, so that a price has no kinks for a haggler to find.
fn bend(sum: f32) -> f32 {
    0.5 * (sum + (sum * sum + 1.0).sqrt())
}
