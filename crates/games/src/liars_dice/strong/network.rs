//! The network, which is run once for each face with the same weights.

use std::fmt;
use std::str::FromStr;

use super::features::{COUNTS, INPUTS};

const WIDTH: usize = 32;
/// A score for each count that might be bid on the face, one for calling it, and [`VALUE`].
pub const OUTPUTS: usize = COUNTS + 2;
/// The output with which training estimates how the round will go.
pub const VALUE: usize = OUTPUTS - 1;

/// Where each layer's weights begin. A layer has a row for each input, and then one of biases.
const SECOND: usize = (INPUTS + 1) * WIDTH;
const THIRD: usize = SECOND + (WIDTH + 1) * WIDTH;

/// Two hidden layers of rectified units.
#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// One run of the network.
pub struct Layers {
    inputs: [f32; INPUTS],
    first: [f32; WIDTH],
    second: [f32; WIDTH],
    pub outputs: [f32; OUTPUTS],
}

impl Network {
    pub const WEIGHTS: usize = THIRD + (WIDTH + 1) * OUTPUTS;

    pub fn run(&self, inputs: [f32; INPUTS]) -> Layers {
        let first = rectified(forward(&self.weights[..SECOND], &inputs));
        let second = rectified(forward(&self.weights[SECOND..THIRD], &first));
        Layers { inputs, first, second, outputs: forward(&self.weights[THIRD..], &second) }
    }

    /// Adds to `slopes` how much each weight moves the sum of the outputs times `wanted`.
    pub fn add_slopes(&self, run: &Layers, wanted: [f32; OUTPUTS], slopes: &mut [f32]) {
        add_rows(&mut slopes[THIRD..], &run.second, wanted);
        let wanted = backward(&self.weights[THIRD..], &run.second, wanted);
        add_rows(&mut slopes[SECOND..THIRD], &run.first, wanted);
        let wanted = backward(&self.weights[SECOND..THIRD], &run.first, wanted);
        add_rows(&mut slopes[..SECOND], &run.inputs, wanted);
    }
}

fn rectified(mut sums: [f32; WIDTH]) -> [f32; WIDTH] {
    for sum in &mut sums {
        *sum = sum.max(0.0);
    }
    sums
}

/// A bit for each input that is not 0.
fn active<const N: usize>(inputs: &[f32; N]) -> u64 {
    (0..N).fold(0, |set, place| set | u64::from(inputs[place] != 0.0) << place)
}

#[inline(always)]
fn for_each_bit(mut set: u64, mut visit: impl FnMut(usize)) {
    while set != 0 {
        visit(set.trailing_zeros() as usize);
        set &= set - 1;
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for place in 0..N {
        sums[place] += factor * terms[place];
    }
}

fn forward<const I: usize, const O: usize>(weights: &[f32], inputs: &[f32; I]) -> [f32; O] {
    let rows = weights.as_chunks::<O>().0;
    let mut sums = rows[I];
    for_each_bit(active(inputs), |place| add_times(&mut sums, inputs[place], &rows[place]));
    sums
}

fn add_rows<const I: usize, const O: usize>(
    slopes: &mut [f32],
    inputs: &[f32; I],
    wanted: [f32; O],
) {
    let rows = slopes.as_chunks_mut::<O>().0;
    for_each_bit(active(inputs), |place| add_times(&mut rows[place], inputs[place], &wanted));
    add_times(&mut rows[I], 1.0, &wanted);
}

fn backward<const O: usize>(
    weights: &[f32],
    units: &[f32; WIDTH],
    wanted: [f32; O],
) -> [f32; WIDTH] {
    let (rows, mut sums) = (weights.as_chunks::<O>().0, [0.0; WIDTH]);
    for_each_bit(active(units), |unit| {
        // Four sums side by side, since the compiler may not reorder one.
        let mut lanes = [0.0; 4];
        for place in 0..O {
            lanes[place % 4] += rows[unit][place] * wanted[place];
        }
        sums[unit] = lanes[0] + lanes[1] + lanes[2] + lanes[3];
    });
    sums
}

/// Whole thousandths, with spaces between them.
impl FromStr for Network {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |word: &str| match word.parse::<i16>() {
            Ok(number) => Ok(f32::from(number) / 1000.0),
            Err(_) => Err(format!("{word:?} is not a weight")),
        };
        let weights = text.split_whitespace().map(read).collect::<Result<Vec<_>, _>>()?;
        match weights.len() {
            Self::WEIGHTS => Ok(Self { weights }),
            count => Err(format!("there are {count} weights, not {}", Self::WEIGHTS)),
        }
    }
}

impl fmt::Display for Network {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.weights.chunks(WIDTH / 2).try_for_each(|line| {
            let numbers = line.iter().map(|it| ((it * 1000.0).round() as i16).to_string());
            writeln!(out, "{}", Vec::from_iter(numbers).join(" "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slopes_agree_with_small_changes_of_the_weights() {
        let wave = |place: usize| (place as f32 * 1.7).sin() / 3.0;
        let network =
            Network { weights: (0..Network::WEIGHTS).map(|it| wave(it * it % 97)).collect() };
        let (inputs, wanted) = (std::array::from_fn(wave), std::array::from_fn(|it| wave(it + 1)));
        let sum = |network: &Network| -> f32 {
            network.run(inputs).outputs.iter().zip(wanted).map(|(it, wanted)| it * wanted).sum()
        };
        let mut slopes = vec![0.0; Network::WEIGHTS];
        network.add_slopes(&network.run(inputs), wanted, &mut slopes);
        assert!(slopes[..SECOND].iter().any(|slope| slope.abs() > 0.01));
        for (place, slope) in slopes.into_iter().enumerate() {
            let mut changed = network.clone();
            changed.weights[place] += 0.001;
            let measured = (sum(&changed) - sum(&network)) / 0.001;
            assert!((measured - slope).abs() < 0.002, "weight {place}: {measured} and {slope}");
        }
    }
}
