//! Carrying out what the page asks of a session.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};
use rondel_engine::{Practice, Rejected, Seat, Seats};
use rondel_lua::debugger::{Depth, Place, Print};
use rondel_lua::rule_tests::WrittenSeed;
use rondel_protocol::{Code, Error};
use rondel_referee::errors::refused;
use rondel_referee::limits::ENTRIES;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::bots::{self, Decided};
use super::playback::{Playback, Stop};
use super::request::{MatchRequest, NewMatch, Order, Played, Run};
use super::stepping::Stride;
use super::{Session, Shown, Snapshot};
use crate::studio::Studio;
use crate::studio::rules::Mistake;
use crate::studio::timeline::{Action, Branch, Move, Start};

/// Bots start no move after this long, so that the page can show those that they have made.
const RUN_SLICE: Duration = Duration::from_millis(150);

/// What came of an order, besides the position.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Outcome {
    /// Why the rules refused the move.
    refused: Option<Error>,
    /// How many moves the bots made.
    bot_moves: u32,
    /// They would have made more.
    has_more: bool,
    /// What stopped them, or kept the match from being written down.
    trouble: Option<Mistake>,
}

impl Session {
    pub(in crate::studio) fn handle(
        &mut self,
        studio: &Studio,
        MatchRequest { order, breakpoints, known }: MatchRequest,
    ) -> anyhow::Result<Snapshot> {
        self.catch_up(studio, &breakpoints);
        let (mut outcome, is_look) = (Outcome::default(), matches!(order, Order::Look));
        if !is_look && let Some(shown) = &mut self.shown {
            shown.changed_from = None;
        }
        match order {
            Order::Look => {}
            Order::Start(new) => self.start(studio, new, &breakpoints)?,
            Order::Play { at, action } => {
                outcome.refused = self.play(studio, at, action, &breakpoints)?
            }
            Order::Run(run) => outcome = self.run(studio, &run, &breakpoints)?,
            Order::Go { at } => self.go(at, &breakpoints),
            Order::Choose { branch } => {
                self.timeline.choose(branch)?;
                self.turn_to_other_branch();
            }
            Order::Discard => {
                self.timeline.remove_current(&studio.workspace);
                self.turn_to_other_branch();
            }
            Order::Hand { seat, bot } => self.hand(seat, bot)?,
            Order::SetDice { results } => self.set_dice(results)?,
            Order::Enter { at, place } => self.enter(at, place)?,
            Order::Step { stride } => self.step(stride, &breakpoints),
        }
        if self.shown.is_none() {
            self.catch_up(studio, &[]);
        }
        if !is_look && let Err(error) = self.timeline.save_current(&studio.workspace) {
            let cause = format!("the match will be gone when the studio stops: {error:#}");
            outcome.trouble.get_or_insert(Mistake::new(cause));
        }
        self.serial += 1;
        Ok(self.snapshot(studio, &known, outcome))
    }

    fn start(
        &mut self,
        studio: &Studio,
        new: NewMatch,
        breakpoints: &[Place],
    ) -> anyhow::Result<()> {
        let NewMatch { seats, mut options, seed, dice, position, board } = new;
        let fresh = Start::fresh(seats);
        // A game that only a record has is played again under that record's rules.
        let pinned = self.timeline.current().filter(|_| self.latest.is_none());
        let pinned = pinned.and_then(|it| it.start.pinned.clone());
        let seed = seed.map_or(fresh.seed, WrittenSeed::Number);
        let mut start = Start { seed, board, pinned, ..fresh };
        let rules = self.rules_for(studio, &start).context("mend the game's files first")?;

        let usual = rules.plain.full_options(&Value::Null)?;
        options
            .as_object_mut()
            .into_iter()
            .for_each(|all| all.retain(|name, it| usual[name] != *it));
        start.options = options;
        let position = position.filter(|text| !text.trim().is_empty());
        let (lua, json) = if rules.lua.is_some() { (position, None) } else { (None, position) };
        let json = json.map(|text| text.parse::<Value>()).transpose().context("position")?;
        start.position = lua;
        start.practice = (json.is_some() || !dice.is_empty()).then(|| Practice::new(json, dice));
        // An error in `setup` is for the debugger, but terms that are refused are for the form.
        let (_, stop) = Playback::replay(&rules, (&start, &[]), Depth::Stacks);
        if let Some(Stop { mistake, .. }) = stop.filter(|it| !it.is_error) {
            bail!(mistake.message);
        }

        let mut branch = Branch::new("New match".to_owned(), start, Vec::new());
        let before = self.timeline.current().map(|it| it.bots.clone()).unwrap_or_default();
        branch.bots.iter_mut().zip(before).for_each(|(bot, before)| *bot = before);
        self.open(studio, branch);
        self.stop_at_breakpoint(0, 0, breakpoints);
        Ok(())
    }

    fn live(&mut self) -> anyhow::Result<&mut Playback> {
        let shown = self.shown.as_mut().context("there is no match in hand")?;
        ensure!(shown.pause.is_none(), "the match is paused inside a move; continue it first");
        shown.playback.as_mut().context("the match does not open")
    }

    fn seat(&self, number: u8) -> anyhow::Result<Seat> {
        let seats = self.timeline.current().map_or(0, |it| it.start.seats);
        ensure!(number < seats, "the match has no such seat");
        Ok(Seat::new(number))
    }

    fn play(
        &mut self,
        studio: &Studio,
        at: usize,
        played: Played,
        breakpoints: &[Place],
    ) -> anyhow::Result<Option<Error>> {
        if self.live()?.at() != at {
            return Ok(Some(Code::StaleAsk.because("the match has moved on")));
        }
        let action = match played {
            Played::Answer { seat, command } => Action::Answer(self.seat(seat)?, command),
            Played::Resign { seat } => Action::Leave(self.seat(seat)?),
            Played::Timer => Action::Timer,
        };
        Ok(match self.make(studio, Move::new(action), Vec::new())? {
            Some(Rejected::Refused(refusal)) => Some(refused(Code::IllegalCommand, &refusal)),
            Some(other) => Some(Code::StaleAsk.because(other.to_string())),
            None => {
                self.stop_at_breakpoint(at + 1, at + 1, breakpoints);
                None
            }
        })
    }

    /// Plays a new move, unless it is refused. One that breaks the rules is kept, for when they are
    /// mended. One that differs from the move that the branch has there begins another branch.
    fn make(
        &mut self,
        studio: &Studio,
        next: Move,
        prints: Vec<Print>,
    ) -> anyhow::Result<Option<Rejected>> {
        let mut next = Move { dice: self.set_dice.clone(), ..next };
        let playback = self.live()?;
        let (at, before) = (playback.at(), playback.state());
        next.is_sleep = next.action == Action::Timer && playback.is_asleep();
        ensure!(at < ENTRIES as usize, "a match has at most {ENTRIES} moves");
        let has_broken = match playback.play(&next) {
            Ok(()) => {
                let step = playback.steps.last_mut().expect("the move has a step");
                step.prints.splice(..0, prints);
                (next.fingerprint, playback.before) = (Some(step.fingerprint), Some(before));
                false
            }
            Err((Rejected::Failed(_), _)) => true,
            Err((refusal, _)) => return Ok(Some(refusal)),
        };
        self.set_dice = None;
        let branch = self.timeline.current_mut().expect("a match in hand has a branch");
        match branch.moves.get(at) {
            Some(known) if (&known.action, &known.dice) == (&next.action, &next.dice) => {}
            Some(_) => {
                let (title, moves) =
                    (format!("Branch at move {at}"), [&branch.moves[..at], &[next]].concat());
                let other = Branch {
                    bots: branch.bots.clone(),
                    ..Branch::new(title, branch.start.clone(), moves)
                };
                self.timeline.add(&studio.workspace, other);
                self.epoch = fastrand::u32(1..);
            }
            None => branch.moves.push(next),
        }
        self.timeline.current_mut().into_iter().for_each(|branch| branch.at = at + 1);
        self.shown.iter_mut().for_each(|shown| shown.stop = None);
        if has_broken {
            self.replay_to(at + 1);
        }
        Ok(None)
    }

    fn run(
        &mut self,
        studio: &Studio,
        run: &Run,
        breakpoints: &[Place],
    ) -> anyhow::Result<Outcome> {
        let (began, from, is_interrupted) =
            (Instant::now(), self.live()?.at(), self.is_interrupted());
        let (id, length) = self.in_hand().map(|(branch, ..)| (branch.id, branch.moves.len()))?;
        let mut outcome = Outcome { has_more: true, ..Outcome::default() };
        while outcome.has_more && began.elapsed() < RUN_SLICE {
            let (branch, rules, at) = self.in_hand()?;
            let known = rules.plain.bot_names();
            let spare = run.everyone.then(|| known[0]);
            let handed = branch.bots.iter().map(|it| it.as_deref().filter(|it| known.contains(it)));
            let bots = Vec::from_iter(handed.map(|bot| bot.or(spare)));
            let last = branch.moves[..at].last().and_then(|it| it.action.seat());
            let game = self.shown.as_ref().and_then(|it| it.playback.as_ref()).map(|it| &*it.game);
            let game = game.expect("there is a match in hand");
            outcome.has_more = match bots::decide((game, rules), &bots, last, &is_interrupted) {
                Decided::Interrupted => break,
                Decided::Nothing => false,
                Decided::Failed(mistake) => {
                    outcome.trouble = Some(mistake);
                    false
                }
                Decided::Move(next, prints) => {
                    if let Some(refusal) = self.make(studio, next, prints)? {
                        bail!("a bot's move was refused: {refusal}");
                    }
                    outcome.bot_moves += 1;
                    outcome.bot_moves < run.moves
                        && !self.is_stepping
                        && !self.calls_for_a_look(run)
                }
            };
        }
        if let Some(kind) =
            run.until.as_ref().filter(|_| self.live().is_ok_and(|it| it.game.outcome().is_some()))
        {
            outcome
                .trouble
                .get_or_insert(Mistake::new(format!("the match ended with no ask {kind:?}")));
        }
        let to = from + outcome.bot_moves as usize;
        if to > from && self.stop_at_breakpoint(from + 1, to, breakpoints) {
            // The bots have played on past the pause, and those moves are not yet to be seen.
            let branch = self.timeline.current_mut().expect("it is paused");
            branch.moves.truncate(if branch.id == id { length.max(branch.at) } else { branch.at });
            let has_more = outcome.has_more || branch.at < to;
            outcome =
                Outcome { bot_moves: (branch.at - from) as u32, has_more, ..Outcome::default() };
        }
        Ok(outcome)
    }

    /// Whether the last move broke something, or led to the ask that a run was to stop at.
    fn calls_for_a_look(&self, run: &Run) -> bool {
        let Some(Shown { playback: Some(playback), stop: None, .. }) = &self.shown else {
            return true;
        };
        let seats = self.timeline.current().map_or(0, |it| it.start.seats);
        let is_wanted = |seat: Seat| {
            playback.game.ask(seat).is_some_and(|ask| ask.id == playback.game.seq())
                && playback.kind_asked_of(seat) == run.until
        };
        playback.broken_invariant().is_some() || Seats::all(seats).iter().any(is_wanted)
    }

    /// Pauses in the first of these moves that has cause to, and returns whether one had.
    fn stop_at_breakpoint(&mut self, first: usize, last: usize, breakpoints: &[Place]) -> bool {
        if self.is_stepping && self.pause_in(first, |trace| trace.first_of_its_own()) {
            self.is_stepping = false;
            return true;
        }
        let tracer = self.tracer().filter(|_| !breakpoints.is_empty());
        let found = tracer.and_then(|it| it.first_move_at(breakpoints, first..=last));
        found.is_some_and(|number| self.pause_in(number, |trace| trace.first_of(breakpoints)))
    }

    /// Only a single move forwards stops at breakpoints.
    fn go(&mut self, at: usize, breakpoints: &[Place]) {
        let length = self.timeline.current().map_or(0, |it| it.moves.len());
        let is_next = at <= length && self.live().is_ok_and(|it| it.at() + 1 == at);
        (self.set_dice, self.is_stepping) = (None, self.is_stepping && is_next);
        let next = self.timeline.current().filter(|_| is_next).map(|it| it.moves[at - 1].clone());
        let has_stepped = next.zip(self.live().ok()).is_some_and(|(next, playback)| {
            playback.note_state();
            playback.play(&next).is_ok()
        });
        match self.timeline.current_mut().zip(self.shown.as_mut()).filter(|_| has_stepped) {
            Some((branch, shown)) => (branch.at, shown.stop) = (at, None),
            None => self.replay_to(at),
        }
        if is_next {
            self.stop_at_breakpoint(at, at, breakpoints);
        }
    }

    fn hand(&mut self, seat: u8, bot: Option<String>) -> anyhow::Result<()> {
        let (seat, known) = (self.seat(seat)?, self.in_hand()?.1.plain.bot_names());
        if let Some(bot) = bot.as_ref().filter(|it| !known.contains(&it.as_str())) {
            bail!("the game has no bot {bot:?}; it has {}", known.join(", "));
        }
        self.timeline.current_mut().expect("it has a seat").bots[seat.index()] = bot;
        Ok(())
    }

    /// They are only tried here, and are set with the next move.
    fn set_dice(&mut self, results: Vec<u32>) -> anyhow::Result<()> {
        let game = &mut self.live()?.game;
        let ahead = game.dice_ahead();
        game.set_dice(&results).and_then(|()| game.set_dice(&ahead)).map_err(|refusal| {
            let cause = refusal.to_string().replace("practice dice: ", "");
            anyhow!("{cause}. A game with larger dice says so in `die_sides`.")
        })?;
        self.set_dice = (results != ahead).then_some(results);
        Ok(())
    }

    fn enter(&mut self, at: usize, place: Option<Place>) -> anyhow::Result<()> {
        let length = self.timeline.current().map_or(0, |it| it.moves.len());
        ensure!(at <= length, "the match has no move {at}");
        let has_paused = self.pause_in(at, |trace| match &place {
            Some(place) => trace.last_of(place),
            None => trace.first_of_its_own(),
        });
        ensure!(has_paused, "that move runs no line that could be stopped at");
        Ok(())
    }

    fn step(&mut self, stride: Stride, breakpoints: &[Place]) {
        self.is_stepping = false;
        let Some(pause) = self.shown.as_mut().and_then(|it| it.pause.take()) else { return };
        let (number, index) = (pause.shown.at, pause.shown.lines_run);
        let next = pause.trace.after(index, stride, breakpoints);
        match next.and_then(|index| self.tracer()?.pause_at(number, index)) {
            Some(pause) => self.shown.as_mut().expect("it was paused").pause = Some(pause),
            None => {
                self.replay_to(number);
                self.is_stepping = stride != Stride::Continue;
            }
        }
    }
}
