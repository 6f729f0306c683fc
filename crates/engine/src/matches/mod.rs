//! One match: a coroutine, and the inputs from which another like it can be made.

mod orders;
mod restart;
mod snapshot;
mod takeback;

use std::sync::Arc;

pub use self::orders::ReviewedOrders;
use self::restart::Restart;
pub(crate) use self::snapshot::Snapshot;
use self::takeback::Line;
use crate::coroutine::{Coroutine, Handover, Reply, Stopped};
use crate::wait::{Status, Wait};
use crate::world::{Checkpoint, World};
use crate::{
    Ask, Dice, Fault, Fingerprint, Game, Outcome, Refusal, Rejected, Seat, Seats, Secrets, Seed,
    Table, Terms, Timer, pacing, parts, setup,
};

/// One entry of a match's journal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input<Command> {
    /// A seat answers its open ask.
    Answer(Seat, Command),
    /// The timer has run out.
    Timer,
    /// A seat resigns.
    Leave(Seat),
    /// A seat's last answer is undone, with all that followed it; see [`Game::taken_back`].
    Takeback(Seat),
}

impl<Command> Input<Command> {
    /// The same input, with an answer's command in another form.
    pub fn map<'a, Other>(&'a self, convert: impl FnOnce(&'a Command) -> Other) -> Input<Other> {
        match *self {
            Self::Answer(seat, ref command) => Input::Answer(seat, convert(command)),
            Self::Timer => Input::Timer,
            Self::Leave(seat) => Input::Leave(seat),
            Self::Takeback(seat) => Input::Takeback(seat),
        }
    }
}

/// A match of `G`, suspended until its next [`Input`].
///
/// # Panics
/// Once the rules have broken, the state is gone: [`Match::fault`] and [`Match::apply`] report
/// that, nobody is asked or standing, and the methods that need the state or the events panic.
/// Those that only look, such as [`Match::view`], let a panic in the game's code through.
pub struct Match<G: Game> {
    game: Arc<G>,
    terms: Arc<Terms<G::Options>>,
    /// Where `steps` start from; without one, they start from the set-up.
    checkpoint: Option<Box<Checkpoint<G>>>,
    steps: Vec<Step<G::Command>>,
    /// Only in a game that has takebacks, and never in a fork.
    line: Option<Line<G>>,
    /// Absent while the rules run, and after they have broken.
    handover: Option<Handover<G>>,
    stage: Stage<G>,
}

#[derive(Clone)]
enum Step<Command> {
    Input(Input<Command>),
    Redraw(Seat, Box<Seed>),
    Reopen(Seat, u32),
    Restart(Box<Restart>),
    SetDice(Box<[u32]>),
}

enum Stage<G: Game> {
    Waiting(Coroutine<G>),
    Over(Outcome),
    Failed(Fault),
}

const ALIVE: &str = "a match that has failed has no table to look at";

/// How many sealed waits in a row may need no answer before the rules count as stuck.
const MAX_EMPTY_WAITS: u32 = 10_000;

/// Playing.
impl<G: Game> Match<G> {
    /// Sets a match up and plays it as far as its first wait.
    pub fn start(game: Arc<G>, terms: Terms<G::Options>) -> Result<Self, Rejected> {
        Ok(Fault::contain(0, || {
            let line = game.taken_back(Seat::new(0)).map(|_| Line::new(terms.seats));
            Self::open(game, Arc::new(terms), None).map(|started| Self { line, ..started })
        })??)
    }

    /// The same with no takebacks, which saves keeping every input.
    pub(crate) fn start_without_takebacks(
        game: Arc<G>,
        terms: Terms<G::Options>,
    ) -> Result<Self, Rejected> {
        Ok(Fault::contain(0, || Self::open(game, Arc::new(terms), None))??)
    }

    /// Plays one input as far as the next wait, and returns the seq of its entry.
    pub fn apply(&mut self, input: Input<G::Command>) -> Result<u32, Rejected> {
        if let Some(fault) = self.fault() {
            return Err(fault.clone().into());
        }
        let seq = self.seq() + 1;
        match Fault::contain(seq, || self.advance(input)) {
            Ok(taken) => taken.map(|()| seq),
            Err(fault) => {
                self.handover = None;
                self.stage = Stage::Failed(fault.clone());
                Err(fault.into())
            }
        }
    }

    /// A match that could be this one, for all that `seat` knows, with new luck from `seed`.
    ///
    /// What the seat cannot see is [redrawn](Game::redraw), and the others' sealed answers are
    /// open again. So two matches that differ only in secrets give the same forks. A game whose
    /// secrets are [kept](Secrets::Kept) gives none.
    pub fn fork(&self, seat: Seat, seed: Seed) -> Result<Self, Fault> {
        if !self.game.secrets().allow_forks() {
            return Err(Fault::new(self.seq(), "a fork would show secrets that have no `redraw`"));
        }
        let mut fork = Snapshot::of(self)?.restore()?;
        Fault::contain(self.seq(), || fork.redraw(seat, seed))?;
        Ok(fork)
    }

    /// Has the next throws show `results`, in place of any that were set before. No journal tells of
    /// it, so it is only for tests and the studio.
    #[doc(hidden)]
    pub fn set_dice(&mut self, results: &[u32]) -> Result<(), Refusal> {
        setup::check_dice(results, self.game.about().die_sides)?;
        self.line.iter_mut().for_each(|line| line.note_set_dice(results));
        self.load_dice(results.into());
        Ok(())
    }

    /// An exact copy, secrets and luck included, made by replay from the last checkpoint.
    pub fn duplicate(&self) -> Result<Self, Fault> {
        Ok(Self { line: self.line.clone(), ..Snapshot::of(self)?.restore()? })
    }
}

/// Looking.
impl<G: Game> Match<G> {
    /// How many inputs have been played.
    #[inline]
    pub fn seq(&self) -> u32 {
        match self.fault() {
            Some(fault) => fault.entry - 1,
            None => self.world().common.seq,
        }
    }

    /// How many seats there are, standing or not.
    pub fn seat_count(&self) -> u8 {
        self.terms.seats
    }

    /// The seats that have neither resigned nor been eliminated.
    pub fn standing(&self) -> Seats {
        self.handover.as_ref().map_or(Seats::NONE, |handover| handover.world.common.standing)
    }

    /// The whole state, secrets included.
    #[inline]
    pub fn state(&self) -> &G::State {
        &self.world().state
    }

    /// What `viewer` sees; a spectator is `None`.
    pub fn view(&self, viewer: Option<Seat>) -> G::View {
        self.game.view(self.state(), viewer)
    }

    /// Appends the view as the JSON that `viewer` is sent, in which face-down pieces are blank.
    pub(crate) fn write_view(&self, viewer: Option<Seat>, out: &mut Vec<u8>) {
        let start = out.len();
        serde_json::to_writer(&mut *out, &self.view(viewer)).expect("a game's views are JSON");
        let choices = || viewer.and_then(|seat| self.ask(seat)).map(|ask| ask.choices());
        if let Some(view) = parts::conceal(&out[start..], || choices().unwrap_or_default()) {
            out.truncate(start);
            out.extend_from_slice(view.to_string().as_bytes());
        }
    }

    pub(crate) fn view_text(&self, viewer: Option<Seat>) -> String {
        let mut text = Vec::new();
        self.write_view(viewer, &mut text);
        String::from_utf8(text).expect("JSON is text")
    }

    /// The events of the last entry that `viewer` is told of.
    pub fn events(&self, viewer: Option<Seat>) -> impl Iterator<Item = &G::Event> {
        let events = self.world().common.events.iter();
        events.filter(move |(audience, _)| audience.includes(viewer)).map(|(_, event)| event)
    }

    /// The events of the last entry, whoever is told of them.
    pub fn all_events(&self) -> impl Iterator<Item = &G::Event> {
        self.world().common.events.iter().map(|(_, event)| event)
    }

    /// The open ask of `seat`.
    #[inline]
    pub fn ask(&self, seat: Seat) -> Option<Ask<'_, G>> {
        let (posed, beside) = self.wait()?.posed_to(seat)?;
        let World { state, common } = self.world();
        Some(Ask { seat, slot: common.slots.open(seat)?, posed, beside, state })
    }

    /// The seats with an open ask that is not optional.
    pub fn waiting(&self) -> Seats {
        let required = self.wait().map_or(Seats::NONE, Wait::required);
        required.iter().filter(|seat| self.world().common.slots.open(*seat).is_some()).collect()
    }

    /// The timer that is running.
    pub fn timer(&self) -> Option<Timer> {
        self.handover.as_ref()?.world.common.slots.timer
    }

    /// The standings, once the match is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        if let Stage::Over(outcome) = &self.stage { Some(outcome) } else { None }
    }

    /// How the rules broke, if they did.
    #[inline]
    pub fn fault(&self) -> Option<&Fault> {
        if let Stage::Failed(fault) = &self.stage { Some(fault) } else { None }
    }

    /// A hash of where the match stands: the state, the dice, who is asked what, and the outcome.
    pub fn fingerprint(&self) -> u64 {
        let World { state, common } = self.world();
        let mut print = Fingerprint::new();
        self.game.fingerprint(state, &mut print);
        common.dice.fingerprint(&mut print);
        common.slots.fingerprint(&mut print);
        print.add_all(common.eliminated.iter().copied());
        print.add_all(self.outcome().map_or(&[][..], Outcome::ranks).iter().copied()).finish()
    }

    /// Whether answers are being held back until all are in.
    pub(crate) fn is_sealed(&self) -> bool {
        self.wait().is_some_and(|wait| wait.sealed)
    }

    /// How many steps a copy of this match replays.
    pub(crate) fn replay_length(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(crate) fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// For a playout, which is never copied.
    pub(crate) fn stop_taking_checkpoints(&mut self) {
        self.handover.as_mut().expect(ALIVE).mailbox.takes_checkpoints = false;
    }

    /// For a playout too, since a copy would not have the new luck.
    pub(crate) fn change_luck(&mut self, seed: Seed) {
        self.world_mut().common.dice = Dice::new(seed);
    }

    /// Whether the next input can come only from one seat, or only from the timer.
    pub(crate) fn has_one_mover(&self) -> bool {
        let movers = |wait: &Wait<G>| wait.asked().len() + usize::from(wait.timer.is_some());
        self.wait().is_some_and(|wait| !wait.sealed && movers(wait) == 1)
    }

    #[doc(hidden)]
    #[inline]
    pub fn rules(&self) -> &G {
        &self.game
    }

    pub(crate) fn dice(&self) -> &Dice {
        &self.world().common.dice
    }

    pub(crate) fn seed(&self) -> &Seed {
        &self.terms.seed
    }

    #[inline]
    fn world(&self) -> &World<G> {
        &self.handover.as_ref().expect(ALIVE).world
    }

    fn world_mut(&mut self) -> &mut World<G> {
        &mut self.handover.as_mut().expect(ALIVE).world
    }

    #[inline]
    fn wait(&self) -> Option<&Wait<G>> {
        let handover = self.handover.as_ref().filter(|_| matches!(self.stage, Stage::Waiting(_)));
        handover.map(|handover| &handover.mailbox.wait)
    }
}

/// Driving the coroutine. All of this runs a game's code, so its callers contain panics.
impl<G: Game> Match<G> {
    fn begin(
        game: Arc<G>,
        terms: Arc<Terms<G::Options>>,
        checkpoint: Option<Box<Checkpoint<G>>>,
    ) -> Result<Self, Refusal> {
        let world = match &checkpoint {
            Some(checkpoint) => checkpoint.restore(),
            None => setup::open(&*game, &terms)?,
        };
        let (coroutine, stopped) = Coroutine::start(game.clone(), world);
        let (steps, stage) = (Vec::new(), Stage::Waiting(coroutine));
        let mut started =
            Self { game, terms, checkpoint, steps, line: None, handover: None, stage };
        started.settle(stopped);
        started.resume(None);
        Ok(started)
    }

    fn take(&mut self, input: Input<G::Command>) -> Result<(), Rejected> {
        if pacing::is_cancelled() {
            crate::erased::fail("the work was cancelled".to_owned());
        }
        let Stage::Waiting(_) = self.stage else { return Err(Rejected::Over) };
        let Handover { world, mailbox } = self.handover.as_mut().expect(ALIVE);
        let (World { state, common }, wait) = (&mut **world, &mailbox.wait);
        let reply = match &input {
            &Input::Answer(seat, ref command) => {
                let asked = wait.posed_to(seat).zip(common.slots.open(seat));
                let ((posed, beside), slot) = asked.ok_or(Rejected::NotAsked)?;
                let (answer, bonus) = Ask { seat, slot, posed, beside, state }.parse(command)?;
                if wait.sealed {
                    common.slots.set(seat, Status::Sealed(command.clone()));
                    None
                } else {
                    common.slots.set(seat, Status::Answered(bonus));
                    Some(Reply::One(seat, answer))
                }
            }
            Input::Timer if wait.timer.is_some() => Some(Reply::Timer),
            Input::Timer | Input::Takeback(_) => return Err(Rejected::NotAsked),
            &Input::Leave(seat) if common.standing.contains(seat) => Some(Reply::Left(seat)),
            Input::Leave(seat) => {
                let message = format!("seat {seat} is already out of the match");
                return Err(Refusal::new("already_out", message).into());
            }
        };
        common.seq += 1;
        common.events.clear();
        if !matches!(input, Input::Leave(_)) {
            common.slots.timer = None;
        }
        self.steps.push(Step::Input(input));

        if let Some(Reply::Left(seat)) = reply
            && let Some(outcome) = self.leave(seat)
        {
            self.end(outcome);
        } else {
            self.resume(reply);
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat) -> Option<Outcome> {
        let mut table = Table::new(self.handover.take().expect(ALIVE), None);
        table.eliminate(seat);
        let outcome = self.game.leave(&mut table, seat);
        self.handover = Some(table.hand_over());
        outcome
    }

    /// The answers to a sealed wait, once all are in.
    fn unseal(&mut self) -> Option<Reply> {
        if !self.wait()?.sealed || !self.waiting().is_empty() {
            return None;
        }
        let Handover { world, mailbox } = self.handover.as_mut().expect(ALIVE);
        let (World { state, common }, wait) = (&mut **world, &mailbox.wait);
        common.reveals += 1;
        let open = |seat| {
            let question = &wait.posed_to(seat)?.0.question;
            let Status::Sealed(command) = common.slots.set(seat, Status::Answered(None)) else {
                return None;
            };
            Some((seat, question.parse(state, seat, &command).ok()?))
        };
        let answers = wait.asked().iter().map(open).collect::<Option<_>>();
        Some(Reply::All(answers.expect("a sealed answer parses again in the same state")))
    }

    /// Hands the rules `reply`, and then the answers to each sealed wait that lacks none. One can
    /// be complete as it opens: the seat that left may have been the only one still missing.
    fn resume(&mut self, mut reply: Option<Reply>) {
        for _ in 0..=MAX_EMPTY_WAITS {
            let Some(reply) = reply.take().or_else(|| self.unseal()) else { return };
            let Stage::Waiting(coroutine) = &mut self.stage else {
                unreachable!("only a wait is resumed")
            };
            self.handover.as_mut().expect(ALIVE).mailbox.reply = Some(reply);
            let stopped = coroutine.resume(self.handover.take());
            self.settle(stopped);
        }
        panic!("`ask_all` asked nobody {MAX_EMPTY_WAITS} times in a row");
    }

    fn settle(&mut self, (handover, outcome): Stopped<G>) {
        let Handover { world, mailbox } = self.handover.insert(handover);
        let (World { state, common }, wait) = (&mut **world, &mailbox.wait);
        if mailbox.checkpoint.is_some() {
            self.checkpoint = mailbox.checkpoint.take();
            self.steps.clear();
            self.steps.shrink_to(8);
        }
        if let Some(outcome) = outcome {
            return self.end(outcome);
        }
        let absent = wait.asked().without(common.standing);
        assert!(absent.is_empty(), "seats {absent:?} were asked but are not in the match");
        let can_end = wait.sealed || wait.timer.is_some() || !wait.required().is_empty();
        assert!(can_end, "a wait needs a timer or an ask that is not optional");
        common.slots.follow(wait, state, common.seq);
    }

    fn end(&mut self, outcome: Outcome) {
        self.world_mut().common.slots.clear();
        self.stage = Stage::Over(outcome);
    }

    fn load_dice(&mut self, results: Box<[u32]>) {
        self.world_mut().common.dice.set_next(&results);
        self.steps.push(Step::SetDice(results));
    }

    pub(crate) fn redraw(&mut self, seat: Seat, seed: Seed) {
        let World { state, common } = &mut *self.handover.as_mut().expect(ALIVE).world;
        common.dice = Dice::new(seed);
        if self.game.secrets() == Secrets::Redrawn {
            self.game.redraw(state, seat, &mut common.dice);
        }
        common.events.clear();
        common.slots.reopen_all_but(Some(seat));
        self.steps.push(Step::Redraw(seat, Box::new(seed)));
    }
}
