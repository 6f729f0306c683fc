//! A branch being played: the live match, and what each move has shown.

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, AnyMatch, contain};
use rondel_engine::{Fault, Rejected, Seat, Seats};
use rondel_lua::debugger::{Depth, Inspection, Print, Seen, Watch, watch};
use rondel_protocol::Json;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::map_scripts;
use crate::studio::rules::{Mistake, Rules};
use crate::studio::timeline::{Action, Move, Start};

pub(super) struct Playback {
    pub game: Box<dyn AnyMatch>,
    seats: u8,
    /// The opening's, and then each move's.
    pub steps: Vec<Step>,
    /// The [state](Self::state) before the last move, if that was noted.
    pub before: Option<Value>,
}

/// What the opening or a move has shown.
#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Step {
    /// The kind of the ask that the move answered.
    pub kind: Option<String>,
    /// Each seat's events, and last a spectator's.
    pub events: Vec<Vec<Json>>,
    pub prints: Vec<Print>,
    #[serde(skip)]
    pub fingerprint: u64,
}

/// Why a branch is not played any further.
#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Stop {
    /// The number of the move that cannot be played; 0 is the opening.
    pub at: usize,
    /// The rules broke. Otherwise they are sound, and the move does not fit them.
    pub is_error: bool,
    pub mistake: Mistake,
    /// What it printed on the way.
    pub prints: Vec<Print>,
}

/// Each seat, and then the spectator.
pub(super) fn viewers(seats: u8) -> impl Iterator<Item = Option<Seat>> {
    Seats::all(seats).iter().map(Some).chain([None])
}

pub(super) fn prints_of(seen: Seen) -> Vec<Print> {
    let Seen { mut prints, prints_left_out: more, .. } = seen;
    prints.extend((more > 0).then(|| Print { text: format!("… and {more} more"), place: None }));
    prints
}

impl Stop {
    pub(super) fn new(at: usize, rejected: &Rejected, rules: &Rules, seen: Seen) -> Self {
        let (is_error, mistake) = match rejected {
            Rejected::Failed(fault) => (true, rules.mistake(&fault.cause)),
            Rejected::Over => (false, Mistake::new("the match is over by then")),
            Rejected::NotAsked => (false, Mistake::new("the match is not waiting for that")),
            refusal => (false, Mistake::new(refusal.to_string())),
        };
        Self { at, is_error, mistake, prints: prints_of(seen) }
    }
}

impl Playback {
    pub(super) fn open(rules: Arc<dyn AnyGame>, start: &Start) -> Result<Self, Rejected> {
        let game = rules.start(start.terms())?;
        let mut opened = Self { game, seats: start.seats, steps: Vec::new(), before: None };
        opened.note_step(None)?;
        Ok(opened)
    }

    /// Plays as many of the moves as fit. There is no playback if the match does not even open.
    pub(super) fn replay(
        rules: &Rules,
        (start, moves): (&Start, &[Move]),
        depth: Depth,
    ) -> (Option<Self>, Option<Stop>) {
        let opened = rules.debugged(start.position.as_deref(), depth).map_err(|mistake| Stop {
            at: 0,
            is_error: false,
            mistake,
            prints: Vec::new(),
        });
        let opened =
            opened.and_then(|game| match watch(Watch::default(), || Self::open(game, start)) {
                (Ok(opened), seen) => Ok((opened, seen)),
                (Err(rejected), seen) => Err(Stop::new(0, &rejected, rules, seen)),
            });
        let (mut playback, seen) = match opened {
            Ok(opened) => opened,
            Err(stop) => return (None, Some(stop)),
        };
        playback.steps[0].prints = prints_of(seen);
        for (number, next) in (1..).zip(moves) {
            if number == moves.len() {
                playback.note_state();
            }
            if let Err((rejected, seen)) = playback.play(next) {
                // A match that has broken has no state left to show.
                let (shorter, earlier) = Self::replay(rules, (start, &moves[..number - 1]), depth);
                return (shorter, earlier.or(Some(Stop::new(number, &rejected, rules, *seen))));
            }
        }
        (Some(playback), None)
    }

    /// How many moves have been played.
    pub(super) fn at(&self) -> usize {
        self.steps.len() - 1
    }

    /// After [`Rejected::Failed`] the playback must be dropped. Any other error leaves it as it was.
    pub(super) fn play(&mut self, next: &Move) -> Result<(), (Rejected, Box<Seen>)> {
        let asked = match next.action {
            Action::Answer(seat, _) => self.kind_asked_of(seat),
            _ => None,
        };
        let (played, seen) = watch(Watch::default(), || self.apply(next));
        match played.and_then(|()| Ok(self.note_step(asked)?)) {
            Ok(step) => {
                step.prints = prints_of(seen);
                Ok(())
            }
            Err(rejected) => Err((rejected, seen.into())),
        }
    }

    /// Plays the move and notes nothing.
    pub(super) fn apply(&mut self, next: &Move) -> Result<(), Rejected> {
        let (input, ahead) = (next.action.input().map(Value::to_string), self.game.dice_ahead());
        next.dice.iter().try_for_each(|dice| self.game.set_dice(dice))?;
        let applied = self.game.apply(input.map(String::as_str));
        if applied.is_err() && next.dice.is_some() {
            // It fails only in a match that has broken.
            let _ = self.game.set_dice(&ahead);
        }
        applied.map(drop)
    }

    /// A timer runs, and nobody is asked anything.
    pub(super) fn is_asleep(&self) -> bool {
        let is_asked = |seat| self.game.ask(seat).is_some();
        self.game.timer().is_some() && !Seats::all(self.seats).iter().any(is_asked)
    }

    pub(super) fn kind_asked_of(&self, seat: Seat) -> Option<String> {
        let mut json = Vec::new();
        self.game.write(rondel_engine::erased::Shown::Kind(seat), &mut json).ok()?;
        serde_json::from_slice(&json).ok()?
    }

    /// A server takes each position's fingerprint too, and fails a match whose state has none.
    fn note_step(&mut self, kind: Option<String>) -> Result<&mut Step, Fault> {
        let told = |viewer| Ok(self.game.events(viewer)?.into_iter().map(Json::from).collect());
        let events = viewers(self.seats).map(told).collect::<Result<_, Fault>>()?;
        let fingerprint = self.game.fingerprint()?;
        self.steps.push(Step { kind, events, prints: Vec::new(), fingerprint });
        Ok(self.steps.last_mut().expect("a step was just added"))
    }

    fn lua_state(&self) -> Option<&rondel_lua::State> {
        self.game.state()?.downcast_ref()
    }

    /// Where a game in Lua waits, or the scripts of a board.
    pub(super) fn inspection(&self) -> Option<Inspection> {
        let of_game = self.lua_state().and_then(rondel_lua::State::inspection);
        of_game.or_else(|| map_scripts::inspection(self.game.state()?))
    }

    /// The state as a tree. For a game in Rust that has no `inspect`, it is each viewer's view.
    pub(super) fn state(&self) -> Value {
        let view = |viewer: Option<Seat>| {
            let name = viewer.map_or("spectator's view".into(), |it| format!("seat {it}'s view"));
            let view = self.game.view(viewer).ok().and_then(|it| it.get().parse().ok());
            (name, view.unwrap_or(Value::Null))
        };
        let own = self.lua_state().map(rondel_lua::State::tree);
        let own = own.or_else(|| self.game.inspect().ok()?);
        own.unwrap_or_else(|| Value::Object(viewers(self.seats).map(view).collect()))
    }

    /// Call it before a move whose changes may be shown.
    pub(super) fn note_state(&mut self) {
        self.before = Some(self.state());
    }

    /// The first of a Lua game's invariants that does not hold, or the cause of its error.
    pub(super) fn broken_invariant(&self) -> Option<String> {
        let state = self.lua_state()?;
        contain(|| state.check_invariants()).unwrap_or_else(|fault| Err(fault.cause)).err()
    }

    /// Makes every view and every ask, as showing the position does. It ends at the first that fails,
    /// so that a trace ends at the error.
    pub(super) fn look_all_round(&self) {
        let _ = viewers(self.seats).try_for_each(|viewer| {
            self.game.view(viewer)?;
            viewer.map(|seat| self.game.prompt(seat)).transpose().map(drop)
        });
    }
}
