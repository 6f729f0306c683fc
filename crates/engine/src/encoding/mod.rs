//! A game in numbers, for programs that learn: numbered actions, and observations as arrays.
//!
//! Internal. An *action* either sends a command or is a part of one. A trade, say, takes an action
//! for its partner, one for each thing in it, and one to send it. The actions that a seat has taken
//! towards its next command are *chosen*. The rules know nothing of them.

mod by_place;
mod features;

use std::ops::RangeInclusive;

pub(crate) use by_place::ByPlace;
pub use features::Features;

use crate::{Ask, Game, Match, Seat};

/// How a game numbers its actions and observes its positions. Trained programs depend on the
/// result, so a released one must not change.
pub trait Encoding<G: Game> {
    /// It may depend on the seats, the options and the board, and on nothing else.
    fn layout(&self, at: &Viewpoint<'_, G>) -> Layout;

    /// Adds the actions that can follow those that are chosen. Each must lead on to a command
    /// that is accepted.
    fn actions(
        &self,
        at: &Viewpoint<'_, G>,
        ask: &Ask<'_, G>,
        actions: &mut Vec<Action<G::Command>>,
    );

    /// Writes what the seat sees, always as the same count of numbers.
    fn observe(&self, at: &Viewpoint<'_, G>, out: &mut Features<'_>);
}

/// A number, and the command that it sends. With none, more actions follow.
pub type Action<Command> = (u32, Option<Command>);

/// The sizes of a match's actions and observations.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Every action's number is below this.
    pub action_count: u32,
    /// The dimensions of an observation, unless it is flat.
    pub shape: Option<Vec<usize>>,
    /// The action that lets an optional ask be. A game needs one only if it waits on a timer with
    /// no other asks.
    pub wait: Option<u32>,
}

impl Layout {
    /// So many actions, and flat observations.
    pub fn flat(action_count: u32) -> Self {
        Self { action_count, shape: None, wait: None }
    }
}

/// A match as one seat meets it.
pub struct Viewpoint<'a, G: Game> {
    /// Its state has the secrets too.
    pub game: &'a Match<G>,
    /// Who looks.
    pub seat: Seat,
    /// What it has chosen towards its next command. Each was offered after those before it.
    pub chosen: &'a [u32],
}

impl<G: Game> Viewpoint<'_, G> {
    /// What the seat sees.
    pub fn view(&self) -> G::View {
        self.game.view(Some(self.seat))
    }

    /// How many play.
    pub fn seat_count(&self) -> usize {
        self.game.seat_count().into()
    }

    /// Every seat in the order of play, its own first.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        let (own, count) = (self.seat.number(), self.game.seat_count());
        (0..count).map(move |place| Seat::new((own + place) % count))
    }

    /// Where `seat` comes among [those](Self::seats).
    pub fn place(&self, seat: Seat) -> usize {
        (seat.index() + self.seat_count() - self.seat.index()) % self.seat_count()
    }

    /// The place of the seat's ask among `kinds`, if it has one.
    pub fn ask_among(&self, kinds: &[&str]) -> Option<usize> {
        let ask = self.game.ask(self.seat)?;
        kinds.iter().position(|kind| *kind == ask.kind())
    }
}

/// An amount that is being typed with ten actions. It takes as many digits as the most that it can
/// be, so 40 of at most 1500 is 0, 0, 4, 0.
pub struct Amount {
    /// With 0 for each digit that is still to come.
    pub typed: i64,
    /// What the next digit counts for.
    pub unit: i64,
    range: RangeInclusive<i64>,
}

impl Amount {
    /// `digits` are actions, of which `zero` is the lowest. `range` has nothing negative.
    pub fn new(range: RangeInclusive<i64>, digits: &[u32], zero: u32) -> Self {
        let (mut typed, mut unit) = (0, 10_i64.pow(range.end().checked_ilog10().unwrap_or(0)));
        for digit in digits {
            (typed, unit) = (typed + unit * i64::from(digit - zero), unit / 10);
        }
        Self { typed, unit, range }
    }

    /// Each digit that can come next, with the amount if it is the last.
    pub fn next_digits(&self) -> impl Iterator<Item = (u32, Option<i64>)> {
        (0..10).filter_map(|digit| {
            let least = self.typed + self.unit * i64::from(digit);
            let fits = least <= *self.range.end() && least + self.unit > *self.range.start();
            (fits && !self.range.is_empty()).then_some((digit, (self.unit == 1).then_some(least)))
        })
    }
}

#[test]
fn the_digits_of_an_amount_reach_exactly_its_range() {
    fn reach(range: &RangeInclusive<i64>, digits: &[u32]) -> Vec<i64> {
        let amount = Amount::new(range.clone(), digits, 0);
        let further = |(digit, whole): (u32, Option<i64>)| {
            let all =
                whole.map_or_else(|| reach(range, &[digits, &[digit]].concat()), |it| vec![it]);
            assert!(!all.is_empty(), "{digit} after {digits:?} leads nowhere");
            all
        };
        amount.next_digits().flat_map(further).collect()
    }
    for (least, most) in [(0, 0), (1, 9), (1, 10), (99, 100), (41, 1500), (35, 34), (1, 0)] {
        assert_eq!(reach(&(least..=most), &[]), Vec::from_iter(least..=most));
    }
}
