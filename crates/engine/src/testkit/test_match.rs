//! A match that a test plays and checks, through the JSON that a client would see.

use serde_json::{Value, json};

use super::frames::{assert_same, frames, json};
use super::scene::Invariant;
use super::steps::{Notation, parse_step};
use crate::{Game, Input, Match, Rejected, Seat, Seats};

/// How many inputs [`TestMatch::play_defaults_until`] plays before it gives up.
const MAX_DEFAULTS: u32 = 100_000;

/// A match that a [`Scene`](super::Scene) has started, which has an example.
///
/// Each check panics if it does not hold, and otherwise returns the match, so that checks chain.
/// Add a game's own in an extension trait.
pub struct TestMatch<G: Game> {
    /// The match itself. Inputs that are applied to it directly skip the scene's invariants.
    pub game: Match<G>,
    /// What a spectator was told during the last call that played.
    events: Vec<Value>,
    notation: Notation,
    invariants: Vec<Invariant<G>>,
}

/// Playing.
impl<G: Game> TestMatch<G> {
    pub(super) fn new(game: Match<G>, notation: Notation, invariants: Vec<Invariant<G>>) -> Self {
        Self { game, events: Vec::new(), notation, invariants }
    }

    /// Plays steps that are separated by `;`, and panics if one is rejected.
    ///
    /// | Step | Input |
    /// |---|---|
    /// | `0 roll` | Seat 0 sends `{"type": "roll"}` |
    /// | `1 bid amount=10 for=tea` | Seat 1 sends `{"type": "bid", "amount": 10, "for": "tea"}` |
    /// | `1 [2, 3]` | Seat 1 sends that JSON |
    /// | `2 resign`, `2 takeback` | Seat 2 resigns, or takes its last answer back |
    /// | `timer` | The timer runs out |
    /// | `dice 6 1` | None, but the next throws will show these |
    ///
    /// [`Scene::notation`](super::Scene::notation) replaces the first three.
    #[track_caller]
    pub fn play(mut self, steps: &str) -> Self {
        self.events.clear();
        for step in steps.split(';').map(str::trim).filter(|step| !step.is_empty()) {
            match step.strip_prefix("dice ") {
                Some(results) => self.set_dice(results),
                None => self.apply(parse_step(step, self.notation), step),
            }
        }
        self
    }

    /// Plays the first waiting seat's default, or else the timer, until `is_done`. Panics if the
    /// match ends first, or after 100,000 inputs.
    #[track_caller]
    pub fn play_defaults_until(mut self, mut is_done: impl FnMut(&Self) -> bool) -> Self {
        self.events.clear();
        for _ in 0..MAX_DEFAULTS {
            if is_done(&self) {
                return self;
            }
            assert!(self.game.outcome().is_none(), "the match ended first");
            let seat = self.game.waiting().iter().next();
            match seat.and_then(|seat| Some((seat, self.game.ask(seat)?.default()?))) {
                Some((seat, command)) => {
                    let step = format!("{seat} {}", json(&command));
                    self.apply(Input::Answer(seat, command), &step);
                }
                None => self.apply(Input::Timer, "timer"),
            }
        }
        panic!("{MAX_DEFAULTS} defaults were not enough");
    }

    #[track_caller]
    fn set_dice(&mut self, words: &str) {
        let results: Result<Vec<u32>, _> = words.split_whitespace().map(str::parse).collect();
        let Ok(results) = results else { panic!("`dice {words}` takes whole numbers") };
        if let Err(refusal) = self.game.set_dice(&results) {
            panic!("`dice {words}` is rejected: {refusal}");
        }
    }

    #[track_caller]
    fn apply(&mut self, input: Input<G::Command>, step: &str) {
        let before = (!self.invariants.is_empty()).then(|| self.game.duplicate());
        if let Err(rejected) = self.game.apply(input) {
            panic!("`{step}` is rejected: {rejected}");
        }
        if let Some(before) = before {
            let before = before.expect("deterministic rules can be replayed");
            self.invariants.iter().for_each(|check| check(&before, &self.game));
        }
        self.events.extend(self.game.events(None).map(|event| json!(event)));
    }
}

/// Looking.
impl<G: Game> TestMatch<G> {
    /// The view that `viewer` is sent. A spectator is `None`.
    pub fn view(&self, viewer: Option<Seat>) -> Value {
        serde_json::from_str(&self.game.view_text(viewer)).expect("a view is JSON")
    }

    /// The part of a spectator's view at a JSON pointer, such as `/players/0/cash`. Panics if there
    /// is none.
    #[track_caller]
    pub fn get(&self, pointer: &str) -> Value {
        let part = self.view(None).pointer_mut(pointer).map(Value::take);
        let Some(part) = part else { panic!("the view has no `{pointer}`") };
        part
    }

    /// The events with this `type` that a spectator was told during the last call that played.
    pub fn events(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["type"] == kind).collect()
    }

    /// The seat and the command of a step, which is not played. Panics if it has no command.
    #[track_caller]
    pub fn answer(&self, step: &str) -> (Seat, G::Command) {
        let Input::Answer(seat, command) = parse_step(step, self.notation) else {
            panic!("`{step}` is no answer")
        };
        (seat, command)
    }
}

/// Checking.
impl<G: Game> TestMatch<G> {
    /// A spectator's view has `expected` at this JSON pointer.
    #[track_caller]
    pub fn shows(self, pointer: &str, expected: impl Into<Value>) -> Self {
        assert_eq!(self.get(pointer), expected.into(), "{pointer}");
        self
    }

    /// `expected` lists one field of each of the [events](TestMatch::events) with this `type`.
    #[track_caller]
    pub fn told(self, kind: &str, field: &str, expected: Value) -> Self {
        let found: Value = self.events(kind).iter().map(|event| event[field].clone()).collect();
        assert_eq!(found, expected, "{kind}.{field}");
        self
    }

    /// `expected` is the kind of each seat's ask, with `-` for none, as in `bid - bid`.
    #[track_caller]
    pub fn asks(self, expected: &str) -> Self {
        let kind = |seat| self.game.ask(seat).map_or("-", |ask| ask.kind());
        let kinds: Vec<_> = Seats::all(self.game.seat_count()).iter().map(kind).collect();
        assert_eq!(kinds.join(" "), expected);
        self
    }

    /// The step is what its seat plays when its clock runs out.
    #[track_caller]
    pub fn defaults_to(self, step: &str) -> Self {
        let (seat, command) = self.answer(step);
        let default = self.game.ask(seat).and_then(|ask| ask.default());
        assert_eq!(json(&default), json(&command), "the default of seat {seat}");
        self
    }

    /// The step is refused with this key, and changes nothing. The key is `not_asked` if the match
    /// is not waiting for it, and `over` if the match has ended.
    #[track_caller]
    pub fn refuses(mut self, step: &str, key: &str) -> Self {
        let before = frames(&self.game);
        let result = self.game.apply(parse_step(step, self.notation));
        let found = match &result {
            Err(Rejected::Refused(refusal)) => refusal.key(),
            Err(Rejected::NotAsked) => "not_asked",
            Err(Rejected::Over) => "over",
            Err(Rejected::Failed(fault)) => panic!("`{step}` breaks the rules: {fault}"),
            Ok(_) => panic!("`{step}` is accepted"),
        };
        assert_eq!(found, key, "`{step}`");
        assert_same::<G>("a refusal changed the match", &before, &frames(&self.game));
        self
    }

    /// The match is over, with these ranks by seat.
    #[track_caller]
    pub fn ranks(self, expected: &[u8]) -> Self {
        assert_eq!(self.game.outcome().map(|outcome| outcome.ranks()), Some(expected));
        self
    }
}
