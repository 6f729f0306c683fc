//! Taking a move back, by playing the match again without it.

use super::{ALIVE, Input, Match, Stage, Step};
use crate::{Audience, BySeat, Fault, Game, Refusal, Rejected, Seat};

/// The inputs that led to the present, less those that were taken back.
#[derive(Clone)]
pub(super) struct Line<Command> {
    inputs: Vec<Input<Command>>,
    /// This many of them stand for good, because the last of those showed something new.
    fixed: usize,
    /// Where among them each seat's last answer is.
    last_answers: BySeat<Option<u32>>,
}

impl<Command> Line<Command> {
    pub(super) fn new(seat_count: u8) -> Self {
        let last_answers = BySeat::from_fn(seat_count, |_| None);
        Self { inputs: Vec::with_capacity(32), fixed: 0, last_answers }
    }

    fn push(&mut self, input: Input<Command>) {
        if let Input::Answer(seat, _) = input {
            self.last_answers[seat] = Some(self.inputs.len() as u32);
        }
        self.inputs.push(input);
    }

    fn truncate(&mut self, kept: usize) {
        self.last_answers.values_mut().for_each(|place| *place = None);
        let inputs = std::mem::take(&mut self.inputs);
        inputs.into_iter().take(kept).for_each(|input| self.push(input));
    }
}

impl<G: Game> Match<G> {
    /// Whether [`Input::Takeback`] would be accepted from `seat`, and if not, why.
    pub fn check_takeback(&self, seat: Seat) -> Result<(), Rejected> {
        self.last_answer_of(seat).map(drop)
    }

    pub(crate) fn has_takebacks(&self) -> bool {
        self.line.is_some()
    }

    /// Plays any input, and keeps the line of a game that has takebacks.
    pub(super) fn advance(&mut self, input: Input<G::Command>) -> Result<(), Rejected> {
        if let Input::Takeback(seat) = input {
            return self.take_back(seat);
        }
        if self.line.is_none() {
            return self.take(input);
        }
        let marks = |game: &Self| {
            let common = &game.world().common;
            (common.dice.used(), common.reveals, common.standing)
        };
        let before = marks(self);
        self.take(input.clone())?;
        let is_private = |(audience, _): &(Audience, _)| *audience != Audience::Everyone;
        let showed = marks(self) != before || self.world().common.events.iter().any(is_private);
        if let Some(line) = &mut self.line {
            line.push(input);
            line.fixed = if showed { line.inputs.len() } else { line.fixed };
        }
        Ok(())
    }

    fn last_answer_of(&self, seat: Seat) -> Result<usize, Rejected> {
        let refuse = |key, message| Err(Refusal::new(key, message).into());
        let Some(line) = &self.line else {
            return refuse("no_takebacks", "this game has no takebacks");
        };
        if !matches!(self.stage, Stage::Waiting(..)) {
            return Err(Rejected::Over);
        }
        match line.last_answers.get(seat).copied().flatten().map(|place| place as usize) {
            None => refuse("nothing_to_take_back", "that seat has no move to take back"),
            Some(place) if place < line.fixed => refuse(
                "takeback_reveals",
                "since that move was made there has been a die, a draw, a secret shown or a departure",
            ),
            Some(place) => Ok(place),
        }
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Rejected> {
        let kept = self.last_answer_of(seat)?;
        let (seq, mut line) = (self.seq() + 1, self.line.take().expect("it has a last answer"));
        line.truncate(kept);
        let mut earlier = Self::begin(self.game.clone(), self.terms.clone(), None).expect(SAME);
        line.inputs.iter().for_each(|input| earlier.take(input.clone()).expect(SAME));
        earlier.reopen(seat, seq);
        *self = Self { line: Some(line), ..earlier };
        Ok(())
    }

    /// For a replay that has left out what was taken back, and so stands where that takeback led.
    pub(crate) fn mark_taken_back(&mut self, seat: Seat, seq: u32) -> Result<(), Fault> {
        if self.line.is_none() || !matches!(self.stage, Stage::Waiting(..)) {
            return Err(Fault::new(seq, "the rules refuse it: there is nothing to take back"));
        }
        Fault::contain(seq, || self.reopen(seat, seq))
    }

    /// Makes the present the result of entry `seq`, in which `seat` took a move back.
    pub(super) fn reopen(&mut self, seat: Seat, seq: u32) {
        let common = &mut self.handover.as_mut().expect(ALIVE).world.common;
        common.seq = seq;
        common.slots.renumber(seq);
        common.events.clear();
        common.events.extend(self.game.taken_back(seat).map(|event| (Audience::Everyone, event)));
        self.steps.push(Step::Reopen(seat, seq));
    }
}

const SAME: &str = "deterministic rules accept what they accepted before";
