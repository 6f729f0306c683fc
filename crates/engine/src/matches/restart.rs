//! Playing on from another match: its inputs under its luck, and then a start with new luck.

use std::sync::Arc;

use serde_json::json;

use super::{ALIVE, Input, Match, Step};
use crate::prologue::{PrologueInput, bad_prologue};
use crate::world::{Checkpoint, World};
use crate::{Dice, Game, Refusal, Seat, Seats, Secrets, Seed, Terms};

/// The luck with which a match goes on after a part of its prologue.
#[derive(Clone)]
pub(super) struct Restart {
    seed: Seed,
    set_dice: Vec<u32>,
    redraw: Option<Seat>,
}

impl<G: Game> Match<G> {
    /// The match at that checkpoint, or with none at its opening, which is after any prologue.
    pub(super) fn open(
        game: Arc<G>,
        terms: Arc<Terms<G::Options>>,
        checkpoint: Option<Box<Checkpoint<G>>>,
    ) -> Result<Self, Refusal> {
        let practice = terms.practice.as_ref().filter(|_| checkpoint.is_none());
        let mut opened = Self::begin(game, terms.clone(), checkpoint)?;
        let Some(practice) = practice else { return Ok(opened) };
        let (mut parts, mut numbers) = (practice.parts().iter().peekable(), 1..);
        while let Some(part) = parts.next() {
            for (input, number) in part.inputs.iter().zip(&mut numbers) {
                let taken = opened.take_earlier(input);
                taken
                    .map_err(|cause| bad_prologue(format!("input {number} is refused: {cause}")))?;
            }
            if opened.outcome().is_some() {
                return Err(bad_prologue("the match is over at its end"));
            }
            let (seed, set_dice) = match parts.peek() {
                Some(next) => (next.seed()?, next.dice.clone()),
                None => (terms.seed, practice.dice.clone()),
            };
            opened.restart(Restart { seed, set_dice, redraw: part.redraw });
        }
        Ok(opened)
    }

    fn take_earlier(&mut self, input: &PrologueInput) -> Result<(), Box<dyn std::error::Error>> {
        Ok(self.take(match *input {
            PrologueInput::Answer(seat, ref text) => {
                Input::Answer(seat, serde_json::from_str(text)?)
            }
            PrologueInput::Timer => Input::Timer,
            PrologueInput::Leave(seat) => Input::Leave(seat),
        })?)
    }

    /// Makes the present an opening position, with no events and no sealed answers.
    pub(super) fn restart(&mut self, restart: Restart) {
        let World { state, common } = &mut *self.handover.as_mut().expect(ALIVE).world;
        common.dice = Dice::loaded(restart.seed, &restart.set_dice);
        if let Some(seat) = restart.redraw {
            // With dice of its own, so that the match's throws are the first that its seed gives.
            self.game.redraw(state, seat, &mut Dice::new(restart.seed.derive("redraw", 0)));
        }
        common.seq = 0;
        common.events.clear();
        common.slots.reopen_all_but(None);
        common.slots.renumber(0);
        self.steps.push(Step::Restart(Box::new(restart)));
    }

    /// A seat whose redraw from `seed` changes nothing that anyone is shown, if that is so here.
    pub(crate) fn unseen_redraw(mut self, seed: Seed) -> Option<Seat> {
        let has_redraw = self.game.secrets() == Secrets::Redrawn;
        let seat = self.standing().iter().next().filter(|_| has_redraw)?;
        let mut shown_after = |redraw| {
            self.restart(Restart { seed, set_dice: Vec::new(), redraw });
            let viewers = Seats::all(self.seat_count()).iter().map(Some).chain([None]);
            Vec::from_iter(viewers.map(|viewer| {
                let ask = viewer.and_then(|seat| self.ask(seat));
                let ask =
                    ask.map(|it| json!([it.choices(), it.default(), it.forms(), it.values()]));
                (self.view_text(viewer), ask)
            }))
        };
        (shown_after(None) == shown_after(Some(seat))).then_some(seat)
    }
}
