//! What a game author implements.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::encoding::Encoding;
use crate::scripts::ScriptInfo;
use crate::{Ask, Bot, Dice, Fingerprint, MAX_SEATS, Outcome, Refusal, Seat, Setup, Table, Texts};

/// The rules of a game.
///
/// Every method must be deterministic: no floats, hash-map order, clock, I/O or luck other than the
/// table's [`Dice`]. A panic in any of them fails that match alone.
///
/// A game with a secret, which the view hides and a fork guesses anew:
///
/// ```
/// # use std::sync::Arc;
/// # use rondel_engine::*;
/// /// Seat 0 hides a coin, and seat 1 calls it.
/// struct Coin;
///
/// impl Game for Coin {
///     type State = bool;
///     type Command = bool;
///     type Event = ();
///     type View = Option<bool>;
///     type Options = NoOptions;
///
///     fn about(&self) -> About {
///         About::new("coin", "Coin", 2..=2)
///     }
///
///     fn set_up(&self, setup: &mut Setup<Self>) -> Result<bool, Refusal> {
///         Ok(setup.dice().below(2) == 0)
///     }
///
///     async fn play(&self, table: &mut Table<Self>) -> Outcome {
///         let call = table.ask(Seat::new(1), Call).await;
///         table.won_by(Seat::new((call == Ok(**table)).into()))
///     }
///
///     fn view(&self, heads: &bool, viewer: Option<Seat>) -> Option<bool> {
///         (viewer == Some(Seat::new(0))).then_some(*heads)
///     }
///
///     fn secrets(&self) -> Secrets {
///         Secrets::Redrawn
///     }
///
///     fn redraw(&self, heads: &mut bool, seat: Seat, dice: &mut Dice) {
///         if seat != Seat::new(0) {
///             *heads = dice.below(2) == 0;
///         }
///     }
///
///     fn fingerprint(&self, heads: &bool, print: &mut Fingerprint) {
///         print.add(*heads);
///     }
/// }
/// # struct Call;
/// # impl Question<Coin> for Call {
/// #     type Answer = bool;
/// #     fn kind(&self) -> &str { "call" }
/// #     fn choices(&self, _: &bool, _: Seat) -> Vec<bool> { vec![true, false] }
/// #     fn parse(&self, _: &bool, _: Seat, call: &bool) -> Result<bool, Refusal> { Ok(*call) }
/// # }
///
/// let game = Match::start(Arc::new(Coin), Terms::new(2, Seed::from_number(1))).unwrap();
/// assert!(game.view(Some(Seat::new(0))).is_some());
/// assert!(game.view(Some(Seat::new(1))).is_none());
/// ```
pub trait Game: Sized + Send + Sync + 'static {
    /// Everything on the table, secrets included. It is never stored or sent. Where the match
    /// stands in its turn is not state: that lives in the locals of [`Game::play`].
    type State: Send + 'static;
    /// What a seat can send. Journals keep its JSON, so old forms must go on parsing.
    type Command: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + 'static;
    /// Something that happened, for logs and animation.
    type Event: Clone + Serialize + JsonSchema + Send + 'static;
    /// All that one viewer may know about the state.
    type View: Serialize + JsonSchema;
    /// What the creator of a match may choose; [`NoOptions`] if nothing.
    type Options: Default + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static;

    /// The game's names, seats and rules version.
    fn about(&self) -> About;

    /// Lays out the opening position, or refuses the options or the practice position.
    fn set_up(&self, setup: &mut Setup<'_, Self>) -> Result<Self::State, Refusal>;

    /// Plays a whole match. Write it as an `async fn` that awaits nothing but the table.
    ///
    /// Keep secrets in the state: no local or question may hold one across an `await`, since a
    /// fork could not redraw it. Who is asked is public, so it must not depend on one either.
    fn play(&self, table: &mut Table<Self>) -> impl Future<Output = Outcome> + Send;

    /// What `viewer` sees; a spectator is `None`.
    fn view(&self, state: &Self::State, viewer: Option<Seat>) -> Self::View;

    /// Adds every integer of the state that the rules depend on, always in the same order.
    fn fingerprint(&self, state: &Self::State, print: &mut Fingerprint);

    /// Clears up after `seat` resigns, which it may do at any `await`. It is already
    /// [eliminated](Table::eliminate).
    ///
    /// An outcome ends the match. Otherwise the wait in [`Game::play`] returns
    /// [`Left`](crate::Left). By default the match ends when one seat remains.
    fn leave(&self, table: &mut Table<Self>, seat: Seat) -> Option<Outcome> {
        let _ = seat;
        table.last_one_standing()
    }

    /// Whether the state holds anything that a seat may not see. Bots look ahead in forks of the
    /// match, so this decides whether they may.
    fn secrets(&self) -> Secrets;

    /// Replaces all that `seat` cannot see with a fresh guess, for a bot's fork. The result must
    /// not depend on the secrets that it replaces. It is called only for [`Secrets::Redrawn`].
    ///
    /// # Panics
    /// By default, so that a game which forgets it gives no fork at all.
    fn redraw(&self, state: &mut Self::State, seat: Seat, dice: &mut Dice) {
        let _ = (state, seat, dice);
        panic!("the game says `Secrets::Redrawn`, but has no `redraw`");
    }

    /// A number that changes when one player's turn ends and another's begins. Running out of time
    /// at several asks of one turn then counts as one absence. With `None`, a seat's turn lasts
    /// until another seat has been waited for and has answered.
    fn turn(&self, state: &Self::State) -> Option<u32> {
        let _ = state;
        None
    }

    /// Returning an event, for any seat, allows takebacks. The event tells everyone that `seat` has
    /// had its last answer undone, with all that followed it.
    ///
    /// The engine refuses one that would cross a use of the dice, an event that not everyone was
    /// told, the opening of sealed answers, a seat going out, or a call of [`Table::reveal`].
    fn taken_back(&self, seat: Seat) -> Option<Self::Event> {
        let _ = seat;
        None
    }

    /// Checks the standing orders that `seat` has left, and returns those that still hold, or null
    /// for none. A server calls it when they are given, and again after every entry.
    ///
    /// Orders are JSON in the game's own shape. They are no part of the state or of the journal, so
    /// changing what they do needs no new rules version. By default a game takes none.
    fn keep_orders(
        &self,
        orders: &serde_json::Value,
        view: &Self::View,
        seat: Seat,
    ) -> Result<serde_json::Value, Refusal> {
        let _ = (orders, view, seat);
        Err(Refusal::new("no_orders", "this game has no standing orders"))
    }

    /// How the orders that [`Game::keep_orders`] kept answer an ask that the match waits for.
    /// `None` leaves it to the player.
    fn follow_orders(
        &self,
        orders: &serde_json::Value,
        view: &Self::View,
        seat: Seat,
        ask: &Ask<'_, Self>,
    ) -> Option<Self::Command> {
        let _ = (orders, view, seat, ask);
        None
    }

    /// Whether one input or one view can take more than a millisecond or so. A server runs such
    /// rules off its I/O threads, in turns with other slow work.
    fn is_slow(&self) -> bool {
        false
    }

    /// This game's own bots. The first stands in for absent players. Every game also gets `random`,
    /// and one whose [secrets](Game::secrets) allow forks gets `search`.
    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        Vec::new()
    }

    /// How well each seat stands, in seat order, where more is better. With it, `search` judges a
    /// playout after a few moves and need not play it to its end. It never affects a match.
    fn evaluate(&self, state: &Self::State) -> Option<Vec<f64>> {
        let _ = state;
        None
    }

    /// Whether [`Game::evaluate`] says all that is worth knowing here, as it may between two deals.
    /// `search` ends a playout there, so that the luck of the next deal does not blur this one.
    fn is_settled(&self, state: &Self::State) -> bool {
        let _ = state;
        false
    }

    /// How likely the seats other than `seat` were to play as they have, if the secrets are those
    /// of `state`. It is any number from 0 up, of which only the ratio to another guess's counts.
    ///
    /// `search` plays each guess of [`Game::redraw`] out in proportion to it. It is only ever given
    /// such a guess, so it can leak nothing, and it never affects a match.
    fn plausibility(&self, state: &Self::State, seat: Seat) -> Option<f64> {
        let _ = (state, seat);
        None
    }

    /// The [list](crate::scripts::Scripts::list) of the match's scripts, if the game has any, for
    /// the studio and `rondel replay --scripts`. No viewer is shown it.
    fn scripts(&self, state: &Self::State) -> Vec<ScriptInfo> {
        let _ = state;
        Vec::new()
    }

    /// The text that this value was built from, such as a board file. A match pins it, and
    /// [`Library::add_loader`](crate::Library::add_loader) builds the game from it again.
    fn source(&self) -> Option<&str> {
        None
    }

    /// What is public and never changes in a match, so that views need not repeat it.
    fn board(&self) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// The rules in words, and translations, for the page.
    fn texts(&self) -> Texts {
        Texts::default()
    }

    /// The number by which the game's author knows the first seat, for messages to them.
    #[doc(hidden)]
    const FIRST_SEAT: u8 = 0;

    /// Whether its board carries scripts. A server takes such a board from its host alone.
    #[doc(hidden)]
    fn runs_scripts(&self) -> bool {
        false
    }

    /// The bot that stands in for absent players, if it is not the first.
    #[doc(hidden)]
    fn stand_in(&self) -> Option<&str> {
        None
    }

    /// The whole state, secrets included. The studio shows it as a tree, and the test kit says with
    /// it where two states differ. No viewer is shown it.
    fn inspect(&self, state: &Self::State) -> Option<serde_json::Value> {
        let _ = state;
        None
    }

    /// Its numbered actions and its observations, for programs that learn.
    #[doc(hidden)]
    fn encoding(&self) -> Option<&dyn Encoding<Self>> {
        None
    }

    /// The JSON Schema of the options, for a game that knows them only at run time.
    #[doc(hidden)]
    fn options_schema(&self) -> serde_json::Value {
        schemars::schema_for!(Self::Options).into()
    }

    /// Checks such options, and writes their defaults out.
    #[doc(hidden)]
    fn full_options(&self, options: Self::Options) -> Result<Self::Options, Refusal> {
        Ok(options)
    }
}

/// What a game hides from its seats; see [`Game::secrets`].
///
/// Dice that are yet to be thrown and sealed answers are the engine's to hide, and do not count.
/// The order of a deck that has been shuffled does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Every seat may see the whole state.
    None,
    /// There are secrets, and [`Game::redraw`] replaces them with a guess.
    Redrawn,
    /// There are secrets, and no `redraw`. A match cannot be forked, so the game gets no `search`
    /// bot, and the test kit cannot look for leaks.
    Kept,
}

impl Secrets {
    /// Whether a fork is a fair guess, which shows a seat nothing that it may not know.
    pub fn allow_forks(self) -> bool {
        self != Self::Kept
    }
}

/// A game's names, seats and rules version.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct About {
    /// The name in requests and records.
    pub id: String,
    /// The name for people.
    pub name: String,
    /// How many may play.
    pub seats: RangeInclusive<u8>,
    /// The version of the rules, which each match pins.
    pub version: u32,
    /// The highest result that a practice match may set for a die.
    pub die_sides: u32,
}

impl About {
    /// Version 1 of a game whose dice, if any, have six sides.
    ///
    /// # Panics
    /// If `seats` is empty or not within 1 to [`MAX_SEATS`].
    pub fn new(id: impl Into<String>, name: impl Into<String>, seats: RangeInclusive<u8>) -> Self {
        let is_possible = !seats.is_empty() && *seats.start() >= 1 && *seats.end() <= MAX_SEATS;
        assert!(is_possible, "a game has 1 to {MAX_SEATS} seats, not {seats:?}");
        Self { id: id.into(), name: name.into(), seats, version: 1, die_sides: 6 }
    }

    /// Sets the rules version. Raise it whenever an old journal would play differently, and keep a
    /// value with the old behaviour in the [`Library`](crate::Library).
    #[must_use]
    pub fn version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// Sets the number of sides on the game's largest die.
    #[must_use]
    pub fn die_sides(self, die_sides: u32) -> Self {
        Self { die_sides, ..self }
    }
}

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}
