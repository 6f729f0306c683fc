//! Taking a move back, by playing the match again without it.

use super::{ALIVE, Input, Match, Stage, Step};
use crate::world::Checkpoint;
use crate::{Audience, BySeat, Fault, Game, Refusal, Rejected, Seat};

/// The fewest inputs between two checkpoints that a line keeps.
const CHECKPOINT_SPACING: usize = 16;

/// The inputs that led to the present, less those that were taken back.
pub(super) struct Line<G: Game> {
    inputs: Vec<Input<G::Command>>,
    /// This many of them stand for good, because the last of those showed something new.
    fixed: usize,
    /// Where among them each seat's last answer is.
    last_answers: BySeat<Option<u32>>,
    /// What [`Match::set_dice`] was given, each with the number of inputs that came before it.
    set_dice: Vec<(usize, Box<[u32]>)>,
    /// Each with the number of inputs that led to it. See [`Match::keep_checkpoints`].
    checkpoints: Option<Vec<(usize, Box<Checkpoint<G>>)>>,
}

impl<G: Game> Clone for Line<G> {
    fn clone(&self) -> Self {
        let (inputs, last_answers) = (self.inputs.clone(), self.last_answers.clone());
        let (fixed, set_dice) = (self.fixed, self.set_dice.clone());
        Self { inputs, fixed, last_answers, set_dice, checkpoints: None }
    }
}

impl<G: Game> Line<G> {
    pub(super) fn new(seat_count: u8) -> Self {
        let last_answers = BySeat::from_fn(seat_count, |_| None);
        let (inputs, set_dice) = (Vec::with_capacity(32), Vec::new());
        Self { inputs, fixed: 0, last_answers, set_dice, checkpoints: None }
    }

    pub(super) fn note_set_dice(&mut self, results: &[u32]) {
        self.set_dice.push((self.inputs.len(), results.into()));
    }

    fn push(&mut self, input: Input<G::Command>) {
        if let Input::Answer(seat, _) = input {
            self.last_answers[seat] = Some(self.inputs.len() as u32);
        }
        self.inputs.push(input);
    }

    fn truncate(&mut self, kept: usize) {
        self.inputs.truncate(kept);
        self.set_dice.retain(|(played, _)| *played < kept);
        for (number, place) in (0..).zip(self.last_answers.values_mut()) {
            if place.is_some_and(|place| place as usize >= kept) {
                let is_theirs =
                    |input: &_| matches!(input, Input::Answer(seat, _) if seat.number() == number);
                *place = self.inputs.iter().rposition(is_theirs).map(|place| place as u32);
            }
        }
        self.checkpoints.iter_mut().for_each(|all| all.retain(|(played, _)| *played <= kept));
    }

    /// Keeps the checkpoint that `game` has just taken, if any, after `played` inputs.
    ///
    /// Older ones are thinned out, so that no gap is longer than the way from it to the present.
    /// There are then few of them, and a takeback replays about as much as it undoes.
    fn note_checkpoint(&mut self, game: &Match<G>, played: usize) {
        let Some(kept) = &mut self.checkpoints else { return };
        let is_due = played >= kept.last().map_or(0, |(at, _)| *at) + CHECKPOINT_SPACING;
        let Some(new) = game.checkpoint.as_ref().filter(|_| is_due && game.steps.is_empty()) else {
            return;
        };
        kept.push((played, new.copy()));
        for place in (1..kept.len() - 1).rev() {
            let (before, after) = (kept[place - 1].0, kept[place + 1].0);
            if after - before <= played - after {
                kept.remove(place);
            }
        }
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

    /// Has takebacks replay from a checkpoint, and not from the start. It is for replays that are
    /// only looked at, so that a checkpoint in the wrong place cannot change a live match.
    pub(crate) fn keep_checkpoints(&mut self) {
        if let Some(line) = &mut self.line {
            line.checkpoints.get_or_insert_default();
        }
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
        let mut line = self.line.take().expect("it was there before the input");
        line.push(input);
        line.fixed = if showed { line.inputs.len() } else { line.fixed };
        line.note_checkpoint(self, line.inputs.len());
        self.line = Some(line);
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
        let last = line.checkpoints.iter().flatten().last();
        let (played, checkpoint) = last.map_or((0, None), |(at, it)| (*at, Some(it.copy())));
        let mut earlier =
            Self::open(self.game.clone(), self.terms.clone(), checkpoint).expect(SAME);
        for place in played..kept {
            let set_here = line.set_dice.iter().filter(|(played, _)| *played == place);
            set_here.for_each(|(_, results)| earlier.load_dice(results.clone()));
            earlier.take(line.inputs[place].clone()).expect(SAME);
            line.note_checkpoint(&earlier, place + 1);
        }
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
