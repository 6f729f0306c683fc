//! Forks whose secrets fit what the other seats have done.

use crate::erased::fail;
use crate::{Decision, Fault, Game, Match, Seed};

/// How many deals are weighed for the first fork, and for each later one.
const FIRST_DEALS: u32 = 32;
const DEALS: u32 = 3;

/// A Metropolis chain over redraws: a new deal takes the place of the last with the ratio of their
/// [plausibilities](Game::plausibility), so each comes up in proportion to its own.
#[derive(Default)]
pub(super) struct Guesses {
    /// The seed that deals it, and its plausibility.
    last: Option<(Seed, f64)>,
}

impl Guesses {
    /// A fork, and how many entries it counts as.
    pub(super) fn fork<G: Game>(
        &mut self,
        decision: &mut Decision<'_, G>,
    ) -> Result<(Match<G>, u32), Fault> {
        let (seat, mut seed) = (decision.seat(), decision.new_seed());
        let mut fork = decision.game().fork(seat, seed)?;
        let replayed = fork.replay_length();
        let deals = if self.last.is_none() { FIRST_DEALS } else { DEALS };
        let weighed = Fault::contain(fork.seq(), || {
            for deal in 0..deals {
                if deal > 0 {
                    seed = decision.new_seed();
                    fork.redraw(seat, seed);
                }
                let Some(weight) = fork.rules().plausibility(fork.state(), seat) else {
                    return deal;
                };
                if !(weight.is_finite() && weight >= 0.0) {
                    fail(format!("a plausibility is a number from 0 up, not {weight}"));
                }
                let bar = f64::from(decision.dice().below(1 << 30) + 1) / f64::from(1 << 30);
                if self.last.is_none_or(|(_, last)| weight >= bar * last) {
                    self.last = Some((seed, weight));
                }
            }
            if let Some((kept, _)) = self.last.filter(|(kept, _)| *kept != seed) {
                fork.redraw(seat, kept);
            }
            // A deal that comes up again must not bring the same luck after it.
            fork.change_luck(decision.new_seed());
            deals
        })?;
        Ok((fork, replayed + weighed))
    }
}
