//! Copying a match, by playing its steps again from its last checkpoint.

use std::sync::Arc;

use super::{Match, Step};
use crate::world::Checkpoint;
use crate::{Fault, Game, Rejected, Terms};

/// What it takes to make a copy of a match, on any thread, while the match goes on.
pub(crate) struct Snapshot<G: Game> {
    game: Arc<G>,
    terms: Arc<Terms<G::Options>>,
    checkpoint: Option<Box<Checkpoint<G>>>,
    steps: Vec<Step<G::Command>>,
    seq: u32,
}

impl<G: Game> Snapshot<G> {
    pub(crate) fn of(original: &Match<G>) -> Result<Self, Fault> {
        if let Some(fault) = original.fault() {
            return Err(fault.clone());
        }
        Fault::contain(original.seq(), || Self {
            game: original.game.clone(),
            terms: original.terms.clone(),
            checkpoint: original.checkpoint.as_ref().map(|checkpoint| checkpoint.copy()),
            steps: original.steps.clone(),
            seq: original.seq(),
        })
    }

    /// The copy has no takebacks.
    pub(crate) fn restore(self) -> Result<Match<G>, Fault> {
        let Self { game, terms, checkpoint, steps, seq } = self;
        let replay = || -> Result<Match<G>, Rejected> {
            let mut copy = Match::begin(game, terms, checkpoint)?;
            for step in steps {
                match step {
                    Step::Input(input) => copy.take(input)?,
                    Step::Redraw(seat, seed) => copy.redraw(seat, *seed),
                    Step::Reopen(seat, seq) => copy.reopen(seat, seq),
                    Step::Restart(restart) => copy.restart(*restart),
                    Step::SetDice(results) => copy.load_dice(results),
                }
            }
            Ok(copy)
        };
        Fault::contain(seq, replay)?.map_err(|rejected| {
            Fault::new(seq, format!("a replay from the checkpoint went astray: {rejected}"))
        })
    }
}
