//! The start of a test's match, put together a fact at a time.

use std::sync::Arc;

use serde_json::{Value, json};

use super::TestMatch;
use super::steps::{Notation, plain_notation};
use crate::{Game, Match, Practice, Rejected, Seed, Terms, setup};

/// How many seeds [`Scene::try_seeds`] tries.
const SEEDS_TRIED: u64 = 200;

/// Where a test of the rules starts: the seats, options, position, first dice and seed of a match.
/// [`Scene::play`] starts that match, as a [`TestMatch`] to play on and to check.
///
/// ```
#[doc = include_str!("../doctest_game.txt")]
/// use rondel_engine::testkit::Scene;
///
/// /// Each seat in turn picks a number, which is multiplied by a die and added to the total.
/// async fn play(table: &mut Table<Numbers>) -> Outcome {
///     for seat in table.standing() {
///         if let Ok(number) = table.ask_until_answered(seat, UpTo(3)).await {
///             **table += number * table.dice().roll(6);
///         }
///     }
///     table.drawn()
/// }
///
/// let scene = Scene::new(Arc::new(Numbers), 3).dice(&[5, 2]);
/// let test = scene.play("0 3").shows("", 15).asks("- number -");
/// let test = test.refuses("1 4", "out_of_range").refuses("2 1", "not_asked");
/// test.play("1 resign; 2 1").shows("", 17).ranks(&[1, 3, 1]);
/// ```
#[must_use]
pub struct Scene<G: Game> {
    game: Arc<G>,
    seats: u8,
    options: Value,
    /// Null if there is none.
    position: Value,
    dice: Vec<u32>,
    seed: u64,
    notation: Notation,
    invariants: Vec<Invariant<G>>,
}

pub(super) type Invariant<G> = fn(&Match<G>, &Match<G>);

impl<G: Game> Clone for Scene<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            options: self.options.clone(),
            position: self.position.clone(),
            dice: self.dice.clone(),
            invariants: self.invariants.clone(),
            ..*self
        }
    }
}

impl<G: Game> Scene<G> {
    /// The game's usual opening, with the default options and seed 0.
    pub fn new(game: Arc<G>, seats: u8) -> Self {
        Self {
            game,
            seats,
            options: json!(G::Options::default()),
            position: Value::Null,
            dice: Vec::new(),
            seed: 0,
            notation: plain_notation,
            invariants: Vec::new(),
        }
    }

    /// Sets one option, by its name in JSON.
    pub fn option(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.options[name] = value.into();
        self
    }

    /// Sets the whole position, in the shape that the game reads with
    /// [`Setup::position`](crate::Setup::position).
    pub fn position(self, position: Value) -> Self {
        Self { position, ..self }
    }

    /// Sets the part of the position at a path such as `players/0/cash`. Objects on the way are
    /// made if they are missing.
    ///
    /// # Panics
    /// If the path leads past the end of a list, or into a number or a string.
    #[track_caller]
    pub fn set(mut self, path: &str, value: impl Into<Value>) -> Self {
        *self.part(path) = value.into();
        self
    }

    /// Adds items to the list at a path of the position, and makes that list if it is missing.
    ///
    /// # Panics
    /// As [`Scene::set`] does, or if something other than a list is there.
    #[track_caller]
    pub fn append(mut self, path: &str, items: impl IntoIterator<Item = Value>) -> Self {
        match self.part(path) {
            Value::Array(list) => list.extend(items),
            missing @ Value::Null => *missing = items.into_iter().collect(),
            other => panic!("`{path}` is {other}, and not a list"),
        }
        self
    }

    /// Sets what the first dice show.
    pub fn dice(self, dice: &[u32]) -> Self {
        Self { dice: dice.to_vec(), ..self }
    }

    /// Sets the seed of all other luck.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Reads commands in a shorthand of the game's own. `notation` gets the words of a
    /// [step](TestMatch::play) after its seat, and returns the command as JSON.
    pub fn notation(self, notation: fn(&[&str]) -> Value) -> Self {
        Self { notation, ..self }
    }

    /// Adds a check that gets the match before and after each input, and panics if something is
    /// wrong. The same function suits [`Kit::invariant`](super::Kit::invariant).
    pub fn invariant(mut self, check: fn(&Match<G>, &Match<G>)) -> Self {
        self.invariants.push(check);
        self
    }

    /// The position and the dice, as [`Kit::practice`](super::Kit::practice) takes them.
    pub fn practice(&self) -> Practice {
        Practice::new(Some(self.position.clone()).filter(|it| !it.is_null()), self.dice.clone())
    }

    /// Starts a plain match, or says why the game refuses the scene.
    pub fn start(&self) -> Result<Match<G>, Rejected> {
        let options = setup::read("options", &self.options)?;
        let terms = Terms::<()>::new(self.seats, Seed::from_number(self.seed)).options(options);
        Match::start(self.game.clone(), terms.practice(self.practice()))
    }

    /// Starts the match and [plays](TestMatch::play) some steps, or none.
    ///
    /// # Panics
    /// If the scene or a step is refused.
    #[track_caller]
    pub fn play(&self, steps: &str) -> TestMatch<G> {
        match self.start() {
            Ok(game) => TestMatch::new(game, self.notation, self.invariants.clone()).play(steps),
            Err(rejected) => panic!("the scene is rejected: {rejected}"),
        }
    }

    /// Gives `trial` this scene with one seed after another, and returns its first `Some`. It is
    /// for luck that [`Scene::dice`] cannot set, such as a shuffle.
    ///
    /// # Panics
    /// If none of 200 seeds suits.
    #[track_caller]
    pub fn try_seeds<T>(&self, mut trial: impl FnMut(Self) -> Option<T>) -> T {
        (0..SEEDS_TRIED).find_map(|seed| trial(self.clone().seed(seed))).expect("no seed suits")
    }

    #[track_caller]
    fn part(&mut self, path: &str) -> &mut Value {
        let mut part = &mut self.position;
        for key in path.split('/').filter(|key| !key.is_empty()) {
            let inner = match part {
                Value::Array(list) => key.parse().ok().and_then(|index: usize| list.get_mut(index)),
                object @ (Value::Object(_) | Value::Null) => Some(&mut object[key]),
                _ => None,
            };
            let Some(inner) = inner else { panic!("the position has no place for `{path}`") };
            part = inner;
        }
        part
    }
}
