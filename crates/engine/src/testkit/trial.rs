//! One random match, with every check at every suspension. A check fails by panicking.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

use super::frames::{assert_same, frame_without_events, frames, json, quote, who};
use super::input_log::InputLog;
use super::{Failure, Kit, twins};
use crate::bot::{Stop, play_until_stopped};
use crate::erased::erase_shared;
use crate::{
    Bot, Decision, Dice, Fault, Game, Input, Match, RandomBot, Record, Rejected, Seat, Seats, Seed,
    Terms,
};

/// How many commands from other moments are kept, to try where they do not belong.
const STRAYS_KEPT: usize = 64;

/// The entries that may go on playing resignations to their end: at the start of a match, and more
/// at each suspension. That covers all of them in a short game, and a sample in a long one.
const OPENING_BUDGET: i64 = 2_000;
const BUDGET_PER_ENTRY: i64 = 10;

const RESTART_DIFFERS: &str = "a restart differs: the rules are not deterministic";
const CHECKPOINT_DIFFERS: &str = "a restart differs: `play` cannot start at the checkpoint, since it \
    depends on something that is not in the state, such as a loop's counter or a variable; or else \
    the rules are not deterministic";

/// In a sparse kit, how many entries a copy replays for each entry of the match, on average.
const REPLAYED_PER_ENTRY: u32 = 16;
/// Copies that replay more than this get rarer still.
const LONG_REPLAY: u32 = 64;

pub(super) fn run<G: Game>(kit: &Kit<G>, number: u64) -> Result<Record, Failure> {
    let (mut input_log, mut chosen) = (InputLog::new(), None);
    let play = || Trial::new(kit, number, chosen.insert(terms(kit, number)), &mut input_log).play();
    Fault::contain(0, play).map_err(|fault| {
        let cause = fault.cause.trim_start_matches("the rules panicked: ");
        let message = format!("seed {number}, after entry {}: {cause}", input_log.real().len());
        let record =
            chosen.and_then(|terms| Fault::contain(0, || input_log.record(kit, &terms)).ok());
        Failure { message, record: record.map(Box::new) }
    })
}

fn terms<G: Game>(kit: &Kit<G>, number: u64) -> Terms<Value> {
    let counts: Vec<u8> = kit.game.about().seats.collect();
    let seats = counts[(number % counts.len() as u64) as usize];
    let (seats, practice) = kit.practice.clone().map_or((seats, None), |(n, it)| (n, Some(it)));
    let options = erase_shared(kit.game.clone()).full_options(&kit.options);
    let options = options.unwrap_or_else(|refusal| panic!("the options are refused: {refusal}"));
    Terms::<()>::new(seats, Seed::from_number(number)).options(options).practice(practice)
}

struct Trial<'a, G: Game> {
    kit: &'a Kit<G>,
    number: u64,
    terms: &'a Terms<Value>,
    game: Match<G>,
    bots: Vec<Box<dyn Bot<G>>>,
    dice: Dice,
    input_log: &'a mut InputLog<G::Command>,
    strays: Vec<G::Command>,
    budget: i64,
    /// A hash of the frames that each input answered.
    shown: Vec<u64>,
}

impl<'a, G: Game> Trial<'a, G> {
    fn new(
        kit: &'a Kit<G>,
        number: u64,
        terms: &'a Terms<Value>,
        input_log: &'a mut InputLog<G::Command>,
    ) -> Self {
        Self {
            kit,
            number,
            terms,
            game: start(kit, terms),
            bots: (kit.bots)(&kit.game),
            dice: Dice::new(terms.seed.derive("test kit", 0)),
            input_log,
            strays: Vec::new(),
            budget: OPENING_BUDGET,
            shown: Vec::new(),
        }
    }

    fn play(mut self) -> Record {
        let problem = self.check_ending();
        while self.check_and_advance() {}
        let record = self.check_replay();
        if self.kit.game.secrets().allow_forks() {
            twins::check(self.kit, self.terms, self.input_log.real(), &mut self.dice);
        }
        if let Some((rejected, input_log)) = problem {
            *self.input_log = input_log;
            panic!("in a match of random moves: {rejected}");
        }
        record
    }

    /// Checks one suspension, and plays an input unless the match is over.
    fn check_and_advance(&mut self) -> bool {
        let (shown, is_over) = (frames(&self.game), self.game.outcome().is_some());
        let replayed = self.game.replay_length();
        let stride = 1 + replayed / REPLAYED_PER_ENTRY + replayed.saturating_sub(LONG_REPLAY) / 2;
        let copies = !self.kit.is_sparse || is_over || self.game.seq().is_multiple_of(stride);
        let before = (copies || !self.kit.invariants.is_empty()).then(|| self.copy());
        self.check_position(&self.game);
        if let Some(restarted) = &before {
            let what =
                if self.game.has_checkpoint() { CHECKPOINT_DIFFERS } else { RESTART_DIFFERS };
            assert_same::<G>(what, &shown, &frames(restarted));
        }
        if is_over {
            return false;
        }
        let limit = self.kit.max_entries;
        assert!(self.game.seq() < limit, "the match does not end in {limit} entries");

        let mut legal = self.check_choices(copies);
        let advised = self.check_bots(copies);
        legal.extend(self.check_refusals());
        assert_same::<G>("a refusal changed the match", &shown, &frames(&self.game));
        self.budget += BUDGET_PER_ENTRY;
        if copies {
            self.check_resignations();
            if self.kit.game.secrets().allow_forks() {
                self.check_fork();
            }
        }

        let input = self.pick(&legal, &advised);
        self.input_log.push(input.clone());
        expect_accepted(&mut self.game, input);
        before.inspect(|before| self.check_invariants(before, &self.game));
        self.input_log.keep();
        self.shown.push(hash(&shown));
        true
    }

    /// A quick match with no other check. Without checkpoints each copy is a full replay, so the
    /// checked match would take hours to reach the limit. Any other problem is returned, since the
    /// checked match names it better if it meets it too.
    fn check_ending(&mut self) -> Option<(Rejected, InputLog<G::Command>)> {
        let (mut quick, limit) = (start(self.kit, self.terms), self.kit.max_entries);
        let rejected = self.play_on(&mut quick, limit).err();
        let endless = rejected.is_none() && quick.outcome().is_none();
        assert!(!endless, "the match does not end in {limit} entries");
        let input_log = std::mem::replace(self.input_log, InputLog::new());
        rejected.map(|rejected| (rejected, input_log))
    }

    /// Parses every choice and default, plays one on a copy, and returns them all.
    fn check_choices(&mut self, copies: bool) -> Vec<(Seat, G::Command)> {
        let mut legal = Vec::new();
        for (seat, ask) in self.seats().iter().filter_map(|it| Some((it, self.game.ask(it)?))) {
            let choices = ask.choices();
            assert!(ask.is_optional() || !choices.is_empty(), "{} has no choice", who::<G>(seat));
            let listed = choices.into_iter().map(|command| ("choice", command));
            for (role, command) in listed.chain(ask.default().map(|command| ("default", command))) {
                let text = json(&command);
                let sent: G::Command = serde_json::from_str(&text)
                    .unwrap_or_else(|error| panic!("{text} does not parse back: {error}"));
                assert_same::<G>("a command changes on a trip through JSON", &text, &json(&sent));
                self.input_log.push(Input::Answer(seat, sent.clone()));
                if let Err(refusal) = ask.check(&sent) {
                    let (seat, text) = (who::<G>(seat), quote::<G>(&sent));
                    panic!("{seat} has the {role} {text}, which is refused: {refusal}");
                }
                self.input_log.discard_detour();
                legal.push((seat, sent));
            }
        }
        if let Some((seat, command)) = self.dice.pick(&legal).cloned() {
            if copies {
                self.try_on_a_copy(Input::Answer(seat, command.clone()));
                self.input_log.discard_detour();
            }
            if self.strays.len() == STRAYS_KEPT {
                self.strays.swap_remove(self.dice.below(STRAYS_KEPT as u32) as usize);
            }
            self.strays.push(command);
        }
        legal
    }

    /// Returns what the game's own bots would play.
    fn check_bots(&mut self, slow_ones_too: bool) -> Vec<(Seat, G::Command)> {
        let mut advised = Vec::new();
        for (bot, seat) in self
            .bots
            .iter()
            .filter(|bot| slow_ones_too || !bot.is_slow())
            .flat_map(|bot| self.game.standing().iter().map(move |seat| (bot, seat)))
        {
            let decision = Decision::new(&self.game, seat, &mut self.dice);
            let Some(command) = decision.and_then(|it| it.make(&**bot)) else { continue };
            if let Some(Err(refusal)) = self.game.ask(seat).map(|ask| ask.check(&command)) {
                let (name, command) = (bot.name(), quote::<G>(&command));
                panic!("bot {name} sends {command}, which is refused: {refusal}");
            }
            advised.push((seat, command));
        }
        advised
    }

    /// Sends filled forms and stray commands. Returns those that turn out to be legal, unplayed.
    fn check_refusals(&mut self) -> Vec<(Seat, G::Command)> {
        let mut legal = Vec::new();
        for seat in self.seats() {
            let forms = self.game.ask(seat).map(|ask| ask.forms()).unwrap_or_default();
            let filled = self.dice.pick(&forms).map(|form| {
                let filled = form.fill(&mut self.dice);
                filled.unwrap_or_else(|error| panic!("a form cannot be filled in: {error}"))
            });
            for command in filled.into_iter().chain(self.dice.pick(&self.strays).cloned()) {
                self.input_log.push(Input::Answer(seat, command.clone()));
                let verdict = self.game.ask(seat).map(|ask| ask.check(&command));
                self.input_log.discard_detour();
                let expected = match verdict {
                    Some(Ok(())) => {
                        legal.push((seat, command));
                        continue;
                    }
                    Some(Err(refusal)) => Rejected::Refused(refusal),
                    None => Rejected::NotAsked,
                };
                assert_eq!(self.game.apply(Input::Answer(seat, command)), Err(expected));
            }
        }
        legal
    }

    /// Each seat resigns in a copy, which plays on to its end, or a little if the budget is spent.
    fn check_resignations(&mut self) {
        for seat in self.game.standing().after(self.any_seat()) {
            let mut after = self.try_on_a_copy(Input::Leave(seat));
            let to_the_end = self.budget > 0;
            let entries = if to_the_end { self.kit.max_entries } else { 4 };
            if let Err(error) = self.play_on(&mut after, entries) {
                panic!("after {} resigns: {error}", who::<G>(seat));
            }
            if to_the_end {
                self.budget -= i64::from(after.seq() - self.game.seq());
            }
            let ended = after.outcome().is_some();
            assert!(
                ended || !to_the_end,
                "after {} resigns, the match does not end",
                who::<G>(seat)
            );
            self.input_log.discard_detour();
        }
    }

    fn check_fork(&mut self) {
        let seat = self.any_seat();
        let fork = |game: &Match<G>, purpose| {
            let seed = self.terms.seed.derive(purpose, game.seq().into());
            game.fork(seat, seed).unwrap_or_else(|fault| panic!("a fork fails: {fault}"))
        };
        let guess = fork(&self.game, "guess");
        let (real, forked) = (
            frame_without_events(&self.game, Some(seat)),
            frame_without_events(&guess, Some(seat)),
        );
        let complaint = "a fork looks different to its own seat (a view shows a secret, or \
                         `redraw` changes what the seat can see)";
        assert_same::<G>(complaint, &real, &forked);
        // The guess is a match that differs from the real one only in secrets.
        let [real, forked] = [&self.game, &guess].map(|game| frames(&fork(game, "fork")));
        assert_same::<G>("a fork depends on the secrets that `redraw` replaces", &real, &forked);
    }

    fn check_replay(&self) -> Record {
        let mut replayed = start(self.kit, self.terms);
        for (shown, input) in self.shown.iter().zip(self.input_log.real()) {
            let seq = replayed.seq();
            assert!(hash(&frames(&replayed)) == *shown, "a replay differs at entry {seq}");
            expect_accepted(&mut replayed, input.clone());
        }
        assert_same::<G>("a replay ends differently", &frames(&self.game), &frames(&replayed));
        let record = self.input_log.record(self.kit, self.terms);
        let stored = Record::parse(&json(&record)).expect("a record parses from its own JSON");
        if let Err(error) = stored.replay(erase_shared(self.kit.game.clone()), |_| Ok(())) {
            panic!("the match's record does not verify: {error}");
        }
        record
    }

    /// Every other match mostly follows the game's bots, which get deeper into a game than chance.
    fn pick(
        &mut self,
        legal: &[(Seat, G::Command)],
        advised: &[(Seat, G::Command)],
    ) -> Input<G::Command> {
        if self.dice.below(400) == 0 {
            let standing: Vec<Seat> = self.game.standing().iter().collect();
            if let Some(seat) = self.dice.pick(&standing) {
                return Input::Leave(*seat);
            }
        }
        if self.game.timer().is_some() && self.dice.below(2) == 0 {
            return Input::Timer;
        }
        let waiting = self.game.waiting();
        let awaited: Vec<_> = legal.iter().filter(|it| waiting.contains(it.0)).cloned().collect();
        let pool = match self.dice.below(8) {
            0 => legal,
            1.. if self.number % 2 == 1 && !advised.is_empty() => advised,
            _ => &awaited,
        };
        let picked = self.dice.pick(pool).cloned();
        picked.map_or(Input::Timer, |(seat, command)| Input::Answer(seat, command))
    }

    fn try_on_a_copy(&mut self, input: Input<G::Command>) -> Match<G> {
        let mut after = self.copy();
        self.input_log.push(input.clone());
        expect_accepted(&mut after, input);
        self.check_invariants(&self.game, &after);
        self.check_position(&after);
        after
    }

    fn play_on(&mut self, game: &mut Match<G>, entries: u32) -> Result<(), Rejected> {
        let bots = vec![&RandomBot as &dyn Bot<G>; self.seats().len()];
        let note = |_: &Match<G>, input: &Input<G::Command>| self.input_log.push(input.clone());
        play_until_stopped(game, &bots, &mut self.dice, entries, note).map_err(|stop| match stop {
            Stop::Panic(_, fault) => fault.into(),
            Stop::Input(input, rejected) => {
                self.input_log.push(input);
                rejected
            }
        })
    }

    fn any_seat(&mut self) -> Seat {
        Seat::new(self.dice.below(self.game.seat_count().into()) as u8)
    }

    fn check_invariants(&self, before: &Match<G>, after: &Match<G>) {
        self.kit.invariants.iter().for_each(|check| check(before, after));
    }

    fn check_position(&self, game: &Match<G>) {
        if let Some(Err(broken)) = self.kit.position_check.map(|check| check(game)) {
            panic!("{broken}");
        }
    }

    fn copy(&self) -> Match<G> {
        self.game.duplicate().unwrap_or_else(|fault| panic!("a restart fails: {fault}"))
    }

    fn seats(&self) -> Seats {
        Seats::all(self.game.seat_count())
    }
}

pub(super) fn start<G: Game>(kit: &Kit<G>, terms: &Terms<Value>) -> Match<G> {
    let options = serde_json::from_value(terms.options.clone()).expect("the options parsed before");
    Match::start(kit.game.clone(), terms.clone().options(options))
        .unwrap_or_else(|rejected| panic!("the match does not start: {rejected}"))
}

pub(super) fn expect_accepted<G: Game>(game: &mut Match<G>, input: Input<G::Command>) {
    if let Err(rejected) = game.apply(input.clone()) {
        match input {
            Input::Leave(seat) => panic!("after {} resigns: {rejected}", who::<G>(seat)),
            Input::Answer(seat, sent) => {
                panic!("{} sends {}: {rejected}", who::<G>(seat), quote::<G>(&sent))
            }
            _ => panic!("the timer runs out: {rejected}"),
        }
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
