//! Testing a game. A [`Scene`] tests one rule, from a set position. The [`Kit`] makes the checks that
//! every game should pass, over seeded random matches.
//!
//! ```no_run
//! # fn test<MyGame: rondel_engine::Game>(my_game: MyGame) {
//! use rondel_engine::testkit::Kit;
//!
//! let kit = Kit::new(my_game).matches(50);
//! kit.run().unwrap();
//! kit.frozen("tests/frozen/my_game").unwrap();
//! # }
//! ```
//!
//! At every suspension of every match, the kit checks that:
//! - every listed choice and default is accepted, and survives a trip through JSON;
//! - a refused command changes nothing;
//! - a restart from the last checkpoint gives every viewer the same frame;
//! - any standing seat can resign, and the match goes on without it;
//! - the game's own bots send nothing that is refused;
//! - a fork looks the same as the real match to the seat that it was made for, and does not
//!   depend on the secrets that it replaces.
//!
//! It also checks that each match ends, and that a replay of its record gives the same frames.
//!
//! Rules that loop without an `await` never return, so they hang the kit as well.
//!
//! # Secrets
//!
//! Each match is also played beside twins of itself, in which one die, one step of a shuffle or
//! one answer is different. For each seat, the frames and [`redraw`](Game::redraw) must agree on
//! whether that difference is a secret:
//! - If `redraw` erases it, the seat and spectators get identical frames in both matches. That
//!   catches a view, an event, a list of choices, a default, a form, a timer or a choice of who is
//!   asked that gives it away.
//! - If the seat has had identical frames from the start, it gets identical forks, which also play
//!   on alike. That catches a missing or partial `redraw`, and a secret in a local of `play`.
//!
//! A game whose secrets are [kept](crate::Secrets::Kept) is not checked so. Any other declares
//! nothing more, unless an event rightly tells what its state then forgets
//! while other secrets remain; see [`Kit::discloses`].
//!
//! The kit cannot know what the rules meant to hide. So it does not catch:
//! - a secret that is shown and that `redraw` also keeps, since that is how public facts look;
//! - a leak to a spectator of what every seat knows;
//! - a leak in the words of a refusal, in the entry that ends the match, or of practice dice;
//! - for certain, a leak in rare positions: it samples up to 16 twins of each match, follows each
//!   for 24 entries, compares forks at five of those for one seat each, and drops a twin when an
//!   answer of the real match is refused in it.

mod frames;
mod frozen;
mod input_log;
mod scene;
mod steps;
mod test_match;
mod trial;
mod twins;

use std::fmt;
use std::sync::Arc;

use crate::{Bot, Game, Match, Practice, Record};
pub use scene::Scene;
pub use test_match::TestMatch;

/// The checks, set up for one game.
pub struct Kit<G: Game> {
    game: Arc<G>,
    matches: u32,
    seed: u64,
    max_entries: u32,
    is_sparse: bool,
    options: serde_json::Value,
    practice: Option<(u8, Practice)>,
    invariants: Vec<Box<Invariant<G>>>,
    discloses: fn(&G::Event) -> bool,
    position_check: Option<PositionCheck<G>>,
    may_tell_open_choices: bool,
    bots: Bots<G>,
}

type Invariant<G> = dyn Fn(&Match<G>, &Match<G>);
type Bots<G> = fn(&G) -> Vec<Box<dyn Bot<G>>>;
type PositionCheck<G> = fn(&Match<G>) -> Result<(), String>;

impl<G: Game> Kit<G> {
    /// Twenty matches from seed 0, with the default options and each number of seats in turn.
    pub fn new(game: G) -> Self {
        Self::shared(Arc::new(game))
    }

    pub(crate) fn shared(game: Arc<G>) -> Self {
        Self {
            game,
            matches: 20,
            seed: 0,
            max_entries: 100_000,
            is_sparse: false,
            options: serde_json::Value::Null,
            practice: None,
            invariants: Vec::new(),
            discloses: |_| false,
            position_check: None,
            may_tell_open_choices: false,
            bots: G::bots,
        }
    }

    /// Sets how many matches are played.
    #[must_use]
    pub fn matches(self, matches: u32) -> Self {
        Self { matches, ..self }
    }

    /// Sets the first match's seed. The others count on from it.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how long a match may be before it counts as endless (100,000 entries by default).
    #[must_use]
    pub fn max_entries(self, max_entries: u32) -> Self {
        Self { max_entries, ..self }
    }

    /// Makes the checks that need a copy of the match less often as copies get dearer: at every
    /// entry up to the 16th since a checkpoint, at every other up to the 32nd, and more rarely
    /// after that. A game with no checkpoints is then checked in linear time.
    #[must_use]
    pub fn sparse(self) -> Self {
        Self { is_sparse: true, ..self }
    }

    /// Checks these bots in place of the game's own, such as the same with less time to think.
    #[must_use]
    pub fn bots(self, bots: fn(&G) -> Vec<Box<dyn Bot<G>>>) -> Self {
        Self { bots, ..self }
    }

    /// Plays with these options.
    #[must_use]
    pub fn options(self, options: G::Options) -> Self {
        Self { options: serde_json::to_value(options).expect("a game's options are JSON"), ..self }
    }

    /// Starts every match from a practice position for this many seats.
    #[must_use]
    pub fn practice(self, seats: u8, practice: Practice) -> Self {
        Self { practice: Some((seats, practice)), ..self }
    }

    /// Adds a check of the game's own, which gets the match before and after each input that the
    /// kit tries, and panics if something is wrong.
    #[must_use]
    pub fn invariant(mut self, check: impl Fn(&Match<G>, &Match<G>) + 'static) -> Self {
        self.invariants.push(Box::new(check));
        self
    }

    /// Names the events that are meant to tell of a secret which leaves no trace in the state, such
    /// as a card that is shown and shuffled back. Twins may differ in those.
    #[must_use]
    pub fn discloses(self, discloses: fn(&G::Event) -> bool) -> Self {
        Self { discloses, ..self }
    }

    /// Adds a check of every position, which unlike an invariant takes no copy of the match.
    #[doc(hidden)]
    #[must_use]
    pub fn position_check(self, check: PositionCheck<G>) -> Self {
        Self { position_check: Some(check), ..self }
    }

    /// For a game that cannot name [what it discloses](Self::discloses): an event may tell an answer
    /// whose choices were no secret, such as which good a seat takes, though `redraw` forgets it.
    /// So may any answer decide who is asked next.
    #[doc(hidden)]
    #[must_use]
    pub fn may_tell_open_choices(self) -> Self {
        Self { may_tell_open_choices: true, ..self }
    }

    /// One match, checked as suits a game of which the caller knows nothing.
    #[doc(hidden)]
    pub fn run_one(
        self,
        seed: u64,
        options: &serde_json::Value,
        max_entries: u32,
    ) -> Result<Record, Failure> {
        let kit = Self { options: options.clone(), max_entries, ..self };
        trial::run(&kit.sparse().may_tell_open_choices(), seed)
    }

    /// Plays and checks the matches, and returns their records.
    pub fn run(&self) -> Result<Vec<Record>, Failure> {
        (0..self.matches).map(|nth| trial::run(self, self.seed + u64::from(nth))).collect()
    }
}

/// A check that did not hold.
#[non_exhaustive]
pub struct Failure {
    /// Which match, which entry, and what was wrong.
    pub message: String,
    /// The match as far as it got, and then the inputs that the kit was trying on a copy. If one of
    /// them broke the rules it is the last, and a replay meets the same fault. A record cannot hold
    /// a fork or a twin, so for those it has the match that they came from.
    pub record: Option<Box<Record>>,
}

impl Failure {
    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), record: None }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Leaves the record out, so that `unwrap` prints something readable.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
