//! One random match, with every check at every suspension. A check fails by panicking.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

use super::frames::{assert_same, frames, json, sight};
use super::{Failure, Kit, twins};
use crate::erased::erase_shared;
use crate::form::Field;
use crate::{
    Bot, Decision, Dice, Fault, Form, Game, Input, Match, RandomBot, Record, Rejected, Seat, Seats,
    Seed, Terms, play_out,
};

/// How many commands from other moments are kept, to try where they do not belong.
const STRAYS_KEPT: usize = 64;

/// The entries that may go on playing resignations to their end: at the start of a match, and more
/// at each suspension. That covers all of them in a short game, and a sample in a long one.
const OPENING_BUDGET: i64 = 2_000;
const BUDGET_PER_ENTRY: i64 = 10;

const RESTART_DIFFERS: &str =
    "a restart differs: the rules are not deterministic, or `play` cannot start at the checkpoint";

pub(super) fn run<G: Game>(kit: &Kit<G>, number: u64) -> Result<Record, Failure> {
    let mut record = None;
    let played = Fault::contain(0, || Trial::new(kit, number, &mut record).play());
    match (played, record) {
        (Ok(()), Some(record)) => Ok(record),
        (played, record) => {
            let entry = record.as_ref().map_or(0, |record| record.entries.len());
            let cause = played.err().map(|fault| fault.cause).unwrap_or_default();
            let cause = cause.trim_start_matches("the rules panicked: ");
            let message = format!("seed {number}, after entry {entry}: {cause}");
            Err(Failure { message, record: record.map(Box::new) })
        }
    }
}

struct Trial<'a, G: Game> {
    kit: &'a Kit<G>,
    number: u64,
    terms: Terms<Value>,
    game: Match<G>,
    bots: Vec<Box<dyn Bot<G>>>,
    dice: Dice,
    record: &'a mut Record,
    strays: Vec<G::Command>,
    budget: i64,
    /// Each input, and a hash of the frames that it answered.
    history: Vec<(u64, Input<G::Command>)>,
}

impl<'a, G: Game> Trial<'a, G> {
    fn new(kit: &'a Kit<G>, number: u64, record: &'a mut Option<Record>) -> Self {
        let about = kit.game.about();
        let counts: Vec<u8> = about.seats.clone().collect();
        let seats = counts[(number % counts.len() as u64) as usize];
        let (seats, practice) = kit.practice.clone().map_or((seats, None), |(n, it)| (n, Some(it)));
        let options = erase_shared(kit.game.clone()).full_options(&kit.options);
        let options = options.expect("options parse from their own JSON");
        let seed = Seed::from_number(number);
        let terms = Terms::<()>::new(seats, seed).options(options).practice(practice);

        let game = start(kit, &terms);
        let names = (0..seats).map(|seat| format!("seat {seat}")).collect();
        let rules = (about.id.as_str(), about.version, kit.game.source());
        let record = record.insert(Record::new(rules, terms.clone(), names, game.fingerprint()));
        let (bots, dice) = (kit.game.bots(), Dice::new(seed.derive("test kit", 0)));
        let (strays, history) = (Vec::new(), Vec::new());
        Self {
            kit,
            number,
            terms,
            game,
            bots,
            dice,
            record,
            strays,
            budget: OPENING_BUDGET,
            history,
        }
    }

    fn play(mut self) {
        self.check_ending();
        loop {
            let shown = frames(&self.game);
            let restarted = self.copy();
            assert_same(RESTART_DIFFERS, &shown, &frames(&restarted));
            if self.game.outcome().is_some() {
                break;
            }
            let limit = self.kit.max_entries;
            assert!(self.game.seq() < limit, "the match does not end in {limit} entries");

            let mut legal = self.check_choices();
            let advised = self.check_bots();
            legal.extend(self.check_refusals());
            assert_same("a refusal changed the match", &shown, &frames(&self.game));
            self.check_resignations();
            if self.kit.game.has_fair_forks() {
                self.check_fork();
            }

            let input = self.pick(&legal, &advised);
            expect_accepted(&mut self.game, input.clone());
            self.check_invariants(&restarted, &self.game);
            self.record.push(as_json(&input), self.game.fingerprint());
            self.history.push((hash(&shown), input));
        }
        self.record.ranks = self.game.outcome().map(|outcome| outcome.ranks().to_vec());
        self.check_replay();
        let inputs: Vec<_> = self.history.into_iter().map(|(_, input)| input).collect();
        if self.kit.game.has_fair_forks() {
            twins::check(self.kit, &self.terms, &inputs, &mut self.dice);
        }
    }

    /// A quick match with no other check. Without checkpoints each copy is a full replay, so the
    /// checked match would take hours to reach the limit. Other faults are left to it to name.
    fn check_ending(&mut self) {
        let (mut quick, limit) = (start(self.kit, &self.terms), self.kit.max_entries);
        let endless = self.play_on(&mut quick, limit).is_ok() && quick.outcome().is_none();
        assert!(!endless, "the match does not end in {limit} entries");
    }

    /// Parses every choice and default, plays one on a copy, and returns them all.
    fn check_choices(&mut self) -> Vec<(Seat, G::Command)> {
        let mut legal = Vec::new();
        for (seat, ask) in self.seats().iter().filter_map(|it| Some((it, self.game.ask(it)?))) {
            let choices = ask.choices();
            assert!(ask.is_optional() || !choices.is_empty(), "seat {seat} has no choice");
            let listed = choices.into_iter().map(|command| ("choice", command));
            for (role, command) in listed.chain(ask.default().map(|command| ("default", command))) {
                let text = json(&command);
                let sent: G::Command = serde_json::from_str(&text)
                    .unwrap_or_else(|error| panic!("{text} does not parse back: {error}"));
                assert_same("a command changes on a trip through JSON", &text, &json(&sent));
                if let Err(refusal) = ask.check(&sent) {
                    panic!("seat {seat} has the {role} {text}, which is refused: {refusal}");
                }
                legal.push((seat, sent));
            }
        }
        if let Some((seat, command)) = self.dice.pick(&legal).cloned() {
            self.try_on_a_copy(Input::Answer(seat, command.clone()));
            if self.strays.len() == STRAYS_KEPT {
                self.strays.swap_remove(self.dice.below(STRAYS_KEPT as u32) as usize);
            }
            self.strays.push(command);
        }
        legal
    }

    /// Returns what the game's own bots would play.
    fn check_bots(&mut self) -> Vec<(Seat, G::Command)> {
        let mut advised = Vec::new();
        for (bot, seat) in self
            .bots
            .iter()
            .flat_map(|bot| self.game.standing().iter().map(move |seat| (bot, seat)))
        {
            let decision = Decision::new(&self.game, seat, &mut self.dice);
            let Some(command) = decision.and_then(|it| it.make(&**bot)) else { continue };
            if let Some(Err(refusal)) = self.game.ask(seat).map(|ask| ask.check(&command)) {
                panic!("bot {} sends {command:?}, which is refused: {refusal}", bot.name());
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
            let filled = self.dice.pick(&forms).map(|form| fill(form, &mut self.dice));
            for command in filled.into_iter().chain(self.dice.pick(&self.strays).cloned()) {
                let expected = match self.game.ask(seat).map(|ask| ask.check(&command)) {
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
        self.budget += BUDGET_PER_ENTRY;
        for seat in self.game.standing().after(self.any_seat()) {
            let mut after = self.try_on_a_copy(Input::Leave(seat));
            let to_the_end = self.budget > 0;
            let entries = if to_the_end { self.kit.max_entries } else { 4 };
            if let Err(error) = self.play_on(&mut after, entries) {
                panic!("after seat {seat} resigns: {error}");
            }
            if to_the_end {
                self.budget -= i64::from(after.seq() - self.game.seq());
            }
            let ended = after.outcome().is_some();
            assert!(ended || !to_the_end, "after seat {seat} resigns, the match does not end");
        }
    }

    fn check_fork(&mut self) {
        let seat = self.any_seat();
        let fork = |game: &Match<G>, purpose| {
            let seed = self.terms.seed.derive(purpose, game.seq().into());
            game.fork(seat, seed).unwrap_or_else(|fault| panic!("a fork fails: {fault}"))
        };
        let guess = fork(&self.game, "guess");
        let (real, forked) = (sight(&self.game, Some(seat)), sight(&guess, Some(seat)));
        assert_same("a fork looks different to its own seat", &real, &forked);
        // The guess is a match that differs from the real one only in secrets.
        let [real, forked] = [&self.game, &guess].map(|game| frames(&fork(game, "fork")));
        assert_same("a fork depends on the secrets that `redraw` replaces", &real, &forked);
    }

    fn check_replay(&self) {
        let mut replayed = start(self.kit, &self.terms);
        for (shown, input) in &self.history {
            let seq = replayed.seq();
            assert!(hash(&frames(&replayed)) == *shown, "a replay differs at entry {seq}");
            expect_accepted(&mut replayed, input.clone());
        }
        assert_same("a replay ends differently", &frames(&self.game), &frames(&replayed));
        let stored = Record::parse(&json(&self.record)).expect("a record parses from its own JSON");
        if let Err(error) = stored.replay(erase_shared(self.kit.game.clone()), |_| Ok(())) {
            panic!("the match's record does not verify: {error}");
        }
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

    fn try_on_a_copy(&self, input: Input<G::Command>) -> Match<G> {
        let mut after = self.copy();
        expect_accepted(&mut after, input);
        self.check_invariants(&self.game, &after);
        after
    }

    fn play_on(&mut self, game: &mut Match<G>, entries: u32) -> Result<(), Rejected> {
        let bots = vec![&RandomBot as &dyn Bot<G>; self.seats().len()];
        play_out(game, &bots, &mut self.dice, entries, |_, _| {})
    }

    fn any_seat(&mut self) -> Seat {
        Seat::new(self.dice.below(self.game.seat_count().into()) as u8)
    }

    fn check_invariants(&self, before: &Match<G>, after: &Match<G>) {
        self.kit.invariants.iter().for_each(|check| check(before, after));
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
            Input::Leave(seat) => panic!("after seat {seat} resigns: {rejected}"),
            _ => panic!("{input:?} is not accepted: {rejected}"),
        }
    }
}

fn as_json<Command: serde::Serialize>(input: &Input<Command>) -> Input<Value> {
    match input {
        Input::Answer(seat, command) => Input::Answer(*seat, serde_json::json!(command)),
        Input::Timer => Input::Timer,
        Input::Leave(seat) => Input::Leave(*seat),
        Input::Takeback(seat) => Input::Takeback(*seat),
    }
}

/// Fills a form in as a client would, through its JSON.
fn fill<Command>(form: &Form<Command>, dice: &mut Dice) -> Command
where
    Command: serde::Serialize + serde::de::DeserializeOwned,
{
    let mut command = serde_json::json!(form.command);
    for field in &form.fields {
        let (path, value) = match field {
            Field::Integer { path, min, max } => {
                assert!(min <= max, "the form field {path} has an empty range");
                let span = u32::try_from(max.abs_diff(*min)).unwrap_or(u32::MAX).saturating_add(1);
                (path, Value::from(min + i64::from(dice.below(span))))
            }
            Field::Subset { path, of } => {
                let some = of.iter().filter(|_| dice.below(3) == 0);
                (path, some.map(|item| serde_json::json!(item)).collect())
            }
        };
        *path.split('.').fold(&mut command, |place, key| &mut place[key]) = value;
    }
    serde_json::from_value(command.clone())
        .unwrap_or_else(|error| panic!("a form gives {command}, which does not parse: {error}"))
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
