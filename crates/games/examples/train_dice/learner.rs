//! Learning by policy gradient, from one round at a time.

use rondel_engine::{Dice, Seat};
use rondel_games::liars_dice::Command;
use rondel_games::liars_dice::strong::{Layers, Network, OUTPUTS, Position, VALUE, draw};

use crate::round::Round;

/// How many rounds make one step of the weights.
const BATCH: u32 = 256;
/// About what a true bid earns over a false one, in a round that is worth 1 to win and -1 to lose.
const TRUTH: f32 = 0.8;

/// A move of the learner's, with all that it takes to learn from it.
struct Turn {
    seat: Seat,
    position: Position,
    runs: [Layers; 6],
    chances: Vec<f32>,
    /// Whether each candidate would have been right.
    rights: Vec<bool>,
    chosen: usize,
}

pub(crate) struct Learner {
    pub network: Network,
    turns: Vec<Turn>,
    rounds: u32,
    slopes: Vec<f32>,
    /// Adam's running means of each slope and of its square.
    moments: Vec<(f32, f32)>,
}

/// How a [`Learner`] learns at some point of its training.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub step: f32,
    /// The reward for mixing its moves. Without one, play against itself goes round in circles.
    pub entropy: f32,
}

impl Learner {
    pub(crate) fn new(network: Network) -> Self {
        let (slopes, moments) = (vec![0.0; Network::WEIGHTS], vec![(0.0, 1.0); Network::WEIGHTS]);
        Self { network, turns: Vec::new(), rounds: 0, slopes, moments }
    }

    pub(crate) fn decide(&mut self, round: &Round, dice: &mut Dice) -> Command {
        let position = Position::new(&round.view, round.turn);
        let runs = position.faces.map(|inputs| self.network.run(inputs));
        let chances = position.chances(&runs);
        let chosen = draw(chances.iter().copied(), dice);
        let command = position.candidates[chosen].command;
        let rights = position.candidates.iter().map(|it| round.is_right(it.command)).collect();
        self.turns.push(Turn { seat: round.turn, position, runs, chances, rights, chosen });
        command
    }

    /// Learns from its moves of a round that `loser` has lost. The other seats share the gain.
    pub(crate) fn finish(&mut self, seats: u8, loser: Seat, pace: Pace) {
        let share = 1.0 / f32::from(seats - 1);
        // So that a round is worth as much to learn from at a large table as at a small one.
        let scale = 2.0 / (1.0 + share);
        while let Some(turn) = self.turns.pop() {
            let reward = if turn.seat == loser { -1.0 } else { share };
            self.learn(&turn, scale * reward, (-scale, scale * share), pace);
        }
        self.rounds += 1;
        if self.rounds.is_multiple_of(BATCH) {
            self.step(pace.step);
        }
    }

    /// With all the dice known, a call's result is known too and a bid's can be guessed. So every
    /// candidate learns from the guess, and only the one that was played from the guess's error.
    fn learn(&mut self, turn: &Turn, reward: f32, (loss, gain): (f32, f32), pace: Pace) {
        let Turn { position, runs, chances, rights, chosen, .. } = turn;
        let value = runs.iter().map(|run| run.outputs[VALUE]).sum::<f32>() / 6.0;
        let guess = |place: usize| match (position.candidates[place].command, rights[place]) {
            (Command::Call {}, is_right) => {
                if is_right {
                    gain
                } else {
                    loss
                }
            }
            (Command::Bid { .. }, is_right) => value + TRUTH * (f32::from(is_right) - 0.5),
        };
        let error = reward - guess(*chosen);
        let worth = |(place, chance): (usize, &f32)| guess(place) - pace.entropy * chance.ln();
        let worths = Vec::from_iter(chances.iter().enumerate().map(worth));
        let mean: f32 = worths.iter().zip(chances).map(|(worth, chance)| worth * chance).sum();

        let mut wanted = [[0.0; OUTPUTS]; 6];
        for (place, candidate) in position.candidates.iter().enumerate() {
            let (chance, is_chosen) = (chances[place], f32::from(place == *chosen));
            wanted[candidate.face][candidate.output] =
                chance * (worths[place] - mean) + error * (is_chosen - chance);
        }
        for (run, mut wanted) in runs.iter().zip(wanted) {
            wanted[VALUE] = error / 12.0;
            self.network.add_slopes(run, wanted, &mut self.slopes);
        }
    }

    fn step(&mut self, size: f32) {
        let each = self.network.weights.iter_mut().zip(&mut self.slopes).zip(&mut self.moments);
        for ((weight, slope), (mean, square)) in each {
            // The small terms keep an idle weight's means from becoming subnormal, which is slow.
            let slope = std::mem::take(slope);
            *mean += 0.2 * (slope + 1e-12 - *mean);
            *square += 0.01 * (slope * slope + 1e-6 - *square);
            *weight += size * *mean / square.sqrt();
        }
    }
}
