//! Games and matches without their types, with JSON at the edge. This is all that a server sees.
//!
//! Internal: it may change in any release. What never changes about a game is read once, by
//! [`erase`]. Every later call into its code is contained.

mod typed;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::bout::{Bout, Broken, Played, Umpire};
use crate::error::RulesFailure;
pub use crate::library::NamedBoard;
use crate::scripts::ScriptInfo;
use crate::testkit::Failure;
use crate::watcher::{Position, Watcher};
use crate::{
    About, Fault, Input, Outcome, Record, Refusal, Rejected, ReviewedOrders, Seat, Seats, Seed,
    Terms, Texts, Timer,
};
pub(crate) use typed::erase_shared;
pub use typed::{EncodedMatch, erase};

pub trait AnyGame: Send + Sync {
    fn about(&self) -> &About;
    fn source(&self) -> Option<&str>;
    /// The hash by which a match pins the source.
    fn source_sha256(&self) -> Option<[u8; 32]>;
    fn board(&self) -> Value;
    fn texts(&self) -> &Texts;
    /// Whether the game hides anything from a seat; see [`crate::Secrets`].
    fn has_secrets(&self) -> bool;
    /// See [`crate::Game::is_slow`].
    fn is_slow(&self) -> bool;
    /// See [`crate::Game::runs_scripts`].
    fn runs_scripts(&self) -> bool;
    /// The first stands in for absent players.
    fn bot_names(&self) -> Vec<&str>;
    /// See [`crate::Bot::is_slow`]. False if there is no such bot.
    fn bot_is_slow(&self, name: &str) -> bool;
    fn options_schema(&self) -> Value;
    fn schemas(&self) -> Result<Schemas, Fault>;
    /// The options with every default written out, so that a later default cannot change a match.
    fn full_options(&self, options: &Value) -> Result<Value, Refusal>;
    /// The command as the game itself would write it, which is what a journal keeps.
    fn canonical(&self, command: &str) -> Result<String, Refusal>;
    fn start(self: Arc<Self>, terms: Terms<Value>) -> Result<Box<dyn AnyMatch>, Rejected>;
    /// The same, to be played by numbered actions.
    fn start_encoded(
        self: Arc<Self>,
        terms: Terms<Value>,
        has_takebacks: bool,
    ) -> Result<Box<dyn EncodedMatch>, Rejected>;
    /// Whether its matches can be forked; see [`crate::Secrets`].
    fn allows_forks(&self) -> bool;
    /// Has the game's own bots play a whole match. An error names the entry and who is at fault.
    fn play_bout(&self, terms: Terms<Value>, bout: Bout<'_>) -> Result<Played, String> {
        self.watch_bout(terms, bout, None).map_err(|broken| broken.cause)
    }
    /// The same match, shown to `watcher` as it goes.
    fn watch_bout(
        &self,
        terms: Terms<Value>,
        bout: Bout<'_>,
        watcher: Option<&mut dyn Watcher>,
    ) -> Result<Played, Broken> {
        self.judge_bout(terms, bout, watcher, None)
    }
    /// The same, and with an umpire a bot that goes wrong loses in place of breaking the match.
    fn judge_bout(
        &self,
        terms: Terms<Value>,
        bout: Bout<'_>,
        watcher: Option<&mut dyn Watcher>,
        umpire: Option<Umpire>,
    ) -> Result<Played, Broken>;
    /// Plays one match of random moves under the test kit.
    fn check(&self, seed: u64, options: &Value, max_entries: u32) -> Result<Record, Failure>;
    /// The path of the game's type in Rust.
    fn type_name(&self) -> &'static str;
}

/// After any [`Fault`] but that of a view, the match must be dropped.
pub trait AnyMatch: Send {
    fn seq(&self) -> u32;
    fn standing(&self) -> Seats;
    fn waiting(&self) -> Seats;
    fn timer(&self) -> Option<Timer>;
    fn outcome(&self) -> Option<&Outcome>;
    fn ask(&self, seat: Seat) -> Option<AskHead>;
    fn prompt(&self, seat: Seat) -> Result<Option<Prompt>, Fault>;
    fn view(&self, viewer: Option<Seat>) -> Result<Box<RawValue>, Fault>;
    fn events(&self, viewer: Option<Seat>) -> Result<Vec<Box<RawValue>>, Fault>;
    /// The match as a [`Watcher`] is shown it.
    fn position(&self) -> &dyn Position;
    fn event_count(&self, viewer: Option<Seat>) -> u32;
    /// Appends JSON. That of an ask is null if the seat has none.
    fn write(&self, shown: Shown, out: &mut Vec<u8>) -> Result<(), Fault>;
    fn fingerprint(&self) -> Result<u64, Fault>;
    /// See [`crate::Game::turn`].
    fn turn(&self) -> Result<Option<u32>, Fault>;
    fn scripts(&self) -> Result<Vec<ScriptInfo>, Fault>;
    /// See [`crate::Game::inspect`].
    fn inspect(&self) -> Result<Option<Value>, Fault>;
    /// The game's own state, for a caller that knows its type. A match that has failed has none.
    fn state(&self) -> Option<&dyn Any>;
    /// See [`crate::Match::set_dice`].
    fn set_dice(&mut self, results: &[u32]) -> Result<(), Rejected>;
    /// The set results that have yet to be thrown.
    fn dice_ahead(&self) -> Vec<u32>;
    fn default_command(&self, seat: Seat) -> Result<Option<String>, Fault>;
    /// A legal command from the named bot, or nothing if it lets an optional ask be. An error is
    /// the bot's alone, and leaves the match sound.
    fn bot_command(&self, bot: &str, seat: Seat) -> Result<Option<String>, String>;
    /// The same from the stand-in, for an absent person.
    fn stand_in_command(&self, seat: Seat) -> Result<Option<String>, String>;
    /// A slow bot's decision, or with no name the stand-in's, to be made on any thread while the
    /// match goes on. Its command must still be [checked](Self::check). Only here does `search`
    /// keep its tree for the next decision.
    fn bot_job(&self, bot: Option<&str>, seat: Seat) -> BotJob;
    /// Whether the command would be accepted. An error is the sender's, and leaves the match sound.
    fn check(&self, seat: Seat, command: &str) -> Result<(), String>;
    /// See [`crate::Match::review_orders`]. An error leaves the match sound.
    fn review_orders(&self, seat: Seat, orders: &Value) -> Result<ReviewedOrders<String>, Refusal>;
    fn check_takeback(&self, seat: Seat) -> Result<(), Rejected>;
    fn can_take_back(&self, seat: Seat) -> bool;
    fn apply(&mut self, input: Input<&str>) -> Result<u32, Rejected>;
    /// Plays an answer, and returns its [canonical](AnyGame::canonical) text.
    fn answer(&mut self, seat: Seat, command: &str) -> Result<String, Rejected>;
    /// Makes the present the result of entry `seq`, a takeback by `seat`. It is for a replay that
    /// has left out the entries that were undone.
    fn mark_taken_back(&mut self, seat: Seat, seq: u32) -> Result<(), Fault>;
    /// Has takebacks replay from a checkpoint, and not from the start. A checkpoint in the wrong
    /// place then leads astray, so this is only for replays that are looked at.
    fn keep_checkpoints(&mut self);
    /// For [`Terms::play_on`]: a seat whose [redraw](crate::Game::redraw) from `seed` changes no
    /// view and no ask, and so only what is unknown to all, such as the order of a deck.
    fn unseen_redraw(self: Box<Self>, seed: Seed) -> Option<Seat>;

    /// Plays a journal's entry again, which must lead where it led before.
    fn replay(&mut self, input: Input<&str>, fingerprint: u64) -> Result<(), Fault> {
        let entry = self.seq() + 1;
        self.apply(input).map_err(|rejected| match rejected {
            Rejected::Failed(fault) => fault,
            refused => Fault::new(entry, format!("the rules refuse it: {refused}")),
        })?;
        self.expect_fingerprint(fingerprint)
    }

    fn expect_fingerprint(&self, expected: u64) -> Result<(), Fault> {
        let found = self.fingerprint()?;
        if found == expected {
            return Ok(());
        }
        let cause = format!("it leads to fingerprint {found:016x}, not {expected:016x}");
        Err(Fault::new(self.seq(), cause))
    }
}

/// Gives what [`AnyMatch::bot_command`] does.
pub type BotJob = Box<dyn FnOnce() -> Result<Option<String>, String> + Send>;

/// A part of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    View(Option<Seat>),
    Events(Option<Seat>),
    Kind(Seat),
    Choices(Seat),
    Default(Seat),
    Forms(Seat),
    Values(Seat),
}

/// JSON Schemas of what a game reads and writes.
#[derive(Debug)]
pub struct Schemas {
    pub command: Value,
    pub view: Value,
    pub event: Value,
}

/// What a clock needs to know of an ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskHead {
    pub id: u32,
    pub optional: bool,
    pub carried_clock: Option<Duration>,
}

/// What a seat needs to know of its ask.
#[derive(Debug)]
pub struct Prompt {
    pub head: AskHead,
    pub kind: String,
    pub choices: Box<RawValue>,
    pub default: Option<Box<RawValue>>,
    pub forms: Box<RawValue>,
    pub values: Option<Value>,
}

/// Starts a stored match again, which must open as it opened before.
pub fn reopen(
    game: Arc<dyn AnyGame>,
    terms: Terms<Value>,
    fingerprint: u64,
) -> Result<Box<dyn AnyMatch>, Fault> {
    let opened = game.start(terms).map_err(|rejected| match rejected {
        Rejected::Failed(fault) => fault,
        refused => Fault::new(0, format!("the rules refuse the set-up: {refused}")),
    })?;
    opened.expect_fingerprint(fingerprint)?;
    Ok(opened)
}

/// A fault in a journal that was found outside the engine.
pub fn fault(entry: u32, cause: impl Into<String>) -> Fault {
    Fault::new(entry, cause)
}

/// Runs code that looks at a typed match, and turns a failure of its rules into a fault.
pub fn contain<T>(look: impl FnOnce() -> T) -> Result<T, Fault> {
    Fault::contain(0, look)
}

/// Fails the match whose rules are running, as a panic does, but with no word of Rust in the log.
pub fn fail(cause: String) -> ! {
    std::panic::resume_unwind(Box::new(RulesFailure(cause)))
}
