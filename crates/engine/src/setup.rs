//! What a match starts from.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::dice::Nudge;
use crate::prologue::Prologue;
use crate::world::{Common, World};
use crate::{Audience, Dice, Game, Refusal, Seat, Seed};

/// The most die results that a practice match may set.
pub const MAX_PRACTICE_DICE: usize = 10_000;

/// With the game and the inputs, all that decides a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms<Options> {
    /// How many play.
    pub seats: u8,
    /// The source of all luck.
    pub seed: Seed,
    /// The game's options.
    pub options: Options,
    /// A set position and set dice.
    pub practice: Option<Practice>,
    pub(crate) nudge: Option<Nudge>,
}

impl<Options: Default> Terms<Options> {
    /// An ordinary match with the default options.
    pub fn new(seats: u8, seed: Seed) -> Self {
        Self { seats, seed, options: Options::default(), practice: None, nudge: None }
    }
}

impl<Options> Terms<Options> {
    /// The same terms with other options.
    #[must_use]
    pub fn options<Other>(self, options: Other) -> Terms<Other> {
        let Self { seats, seed, practice, nudge, .. } = self;
        Terms { seats, seed, options, practice, nudge }
    }

    /// The same terms as a practice match.
    #[must_use]
    pub fn practice(self, practice: impl Into<Option<Practice>>) -> Self {
        Self { practice: practice.into(), ..self }
    }
}

/// A position to start from, and what the first dice show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Practice {
    // It is written first, so that a server finds its entry without reading the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) prologue: Option<Prologue>,
    position: Option<Value>,
    pub(crate) dice: Vec<u32>,
}

impl Practice {
    /// `position` is in the shape that the game reads with [`Setup::position`].
    pub fn new(position: impl Into<Option<Value>>, dice: impl Into<Vec<u32>>) -> Self {
        Self { prologue: None, position: position.into(), dice: dice.into() }
    }
}

/// The table before there is a state on it, as [`Game::set_up`] gets it.
pub struct Setup<'a, G: Game> {
    terms: &'a Terms<G::Options>,
    common: Common<G>,
    position_read: bool,
}

impl<'a, G: Game> Setup<'a, G> {
    /// How many play.
    pub fn seat_count(&self) -> u8 {
        self.terms.seats
    }

    /// The options that the match was created with.
    pub fn options(&self) -> &'a G::Options {
        &self.terms.options
    }

    /// The practice position, if one is set. A game that never calls this refuses positions.
    pub fn position<Position: DeserializeOwned>(&mut self) -> Result<Option<Position>, Refusal> {
        self.position_read = true;
        self.position_json().map(|json| read("position", json)).transpose()
    }

    /// The match's dice.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.common.dice
    }

    /// Tells everyone of something that happened in the set-up.
    pub fn emit(&mut self, event: G::Event) {
        self.emit_to(Audience::Everyone, event);
    }

    /// Tells only `audience` of something that happened in the set-up.
    pub fn emit_to(&mut self, audience: impl Into<Audience>, event: G::Event) {
        self.common.events.push((audience.into(), event));
    }

    /// Marks a seat that is out from the start, as in a practice position.
    pub fn eliminate(&mut self, seat: Seat) {
        self.common.eliminate(seat);
    }

    fn position_json(&self) -> Option<&'a Value> {
        self.terms.practice.as_ref()?.position.as_ref()
    }
}

/// Checks the terms and has the game lay out its opening position.
pub(crate) fn open<G: Game>(game: &G, terms: &Terms<G::Options>) -> Result<World<G>, Refusal> {
    let about = game.about();
    if !about.seats.contains(&terms.seats) {
        let (min, max) = about.seats.into_inner();
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let message = format!("{} takes {range} seats, not {}", about.id, terms.seats);
        return Err(Refusal::new("seat_count", message).with("min", min).with("max", max));
    }
    let set_dice = terms.practice.as_ref().map_or(&[][..], |practice| &practice.dice);
    let parts = terms.practice.as_ref().map_or(&[][..], Practice::parts);
    check_dice(set_dice, about.die_sides)?;
    parts.iter().try_for_each(|part| check_dice(&part.dice, about.die_sides))?;
    let dice = match parts.first() {
        Some(first) => Dice::loaded(first.seed()?, &first.dice),
        None => Dice::loaded(terms.seed, set_dice),
    };

    let common = Common::new(terms.seats, dice.nudged(terms.nudge));
    let mut setup = Setup { terms, common, position_read: false };
    let state = game.set_up(&mut setup)?;
    let says_nothing = |position: &Value| position.as_object().is_some_and(|it| it.is_empty());
    if !setup.position_read && !setup.position_json().is_none_or(says_nothing) {
        return Err(Refusal::new(
            "no_positions",
            format!("{} has no practice positions", about.id),
        ));
    }
    Ok(World { state, common: setup.common })
}

pub(crate) fn check_dice(results: &[u32], sides: u32) -> Result<(), Refusal> {
    let message = if results.len() > MAX_PRACTICE_DICE {
        format!("practice dice: at most {MAX_PRACTICE_DICE} results, not {}", results.len())
    } else if let Some(result) = results.iter().find(|result| !(1..=sides).contains(result)) {
        format!("practice dice: a die shows 1 to {sides}, not {result}")
    } else {
        return Ok(());
    };
    Err(Refusal::new("bad_dice", message))
}

/// Reads JSON that a user wrote, naming the field at fault.
pub(crate) fn read<T: DeserializeOwned>(what: &str, json: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = crate::in_plain_words(&error.to_string());
        Refusal::new(format!("bad_{what}"), format!("{what}: {cause}"))
    })
}
