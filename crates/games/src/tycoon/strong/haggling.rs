//! How likely a rival is to say yes.
//!
//! It knows no rival's prices. It starts from a wide guess that rests on the printed ones, and
//! narrows that by what this rival has turned down and offered in the match.

use rondel_engine::Seat;

use crate::tycoon::state::Town;
use crate::tycoon::{Deal, Money};

/// The first guess at what a rival wants, in printed prices: for the deeds that it gives, and for
/// letting a colour be completed with or without getting one. Then what it allows for the deeds that
/// it gets, and for a colour of its own.
const FOR_DEEDS: f32 = 1.3;
const FOR_A_SWAPPED_COLOUR: f32 = 1.2;
const FOR_A_SOLD_COLOUR: f32 = 1.5;
const OFF_FOR_DEEDS: f32 = 1.0;
const OFF_FOR_A_COLOUR: f32 = 1.7;
/// How far out that may be: a part of the mean price of a deed, and a part of all that is at stake.
const LEAST_SPREAD: f32 = 0.15;
const SPREAD: f32 = 0.2;
/// How many spreads dearer it takes a rival to be for a refusal that it did not expect at all.
const LESSON: f32 = 1.1;
/// How much less likely a rival is to pay all of its cash than a little of it.
const THRIFT: f32 = 0.6;
/// A rival's own offer is taken to lie this many spreads on the safe side of its limit.
const BLUFF: f32 = 0.8;
/// In rounds, how long such an offer tells anything.
const OFFER_HOLDS: u16 = 4;

/// What a rival may want for one exchange of deeds.
pub(super) struct Guess {
    /// The payment at which a yes is as likely as a no.
    middle: f32,
    spread: f32,
    /// The most that it has turned down for these deeds.
    refused: Option<Money>,
    cash: f32,
}

impl Guess {
    pub(super) fn new(town: &Town, seat: Seat, deal: Deal) -> Self {
        let mut guess = Self::first(town, seat, deal);
        for earlier in town.proposals(seat, deal.partner).map(|it| it.deal) {
            let surprise = Self::first(town, seat, earlier).chance(earlier.paid);
            guess.middle += LESSON * surprise * guess.spread;
            if earlier.has_deeds_of(deal) {
                guess.refused = guess.refused.max(Some(earlier.paid));
            }
        }
        let theirs = town.proposals(deal.partner, seat);
        let recent = theirs.filter(|it| town.round - it.round < OFFER_HOLDS);
        let same =
            recent.map(|it| it.deal.reversed(deal.partner)).filter(|it| it.has_deeds_of(deal));
        if let Some(asked) = same.map(|it| it.paid).min() {
            guess.middle = guess.middle.min(asked as f32 - BLUFF * guess.spread);
        }
        guess
    }

    fn first(town: &Town, seat: Seat, deal: Deal) -> Self {
        let colours = |seat, deal| town.price_of(town.colours_won_and_lost(seat, deal).0) as f32;
        let (won, ceded) = (colours(seat, deal), colours(deal.partner, deal.reversed(seat)));
        let (got, given) = (town.face_value(deal.got) as f32, town.face_value(deal.given) as f32);
        let for_colour = if ceded > 0.0 { FOR_A_SWAPPED_COLOUR } else { FOR_A_SOLD_COLOUR };
        Self {
            middle: FOR_DEEDS * got + for_colour * won
                - OFF_FOR_DEEDS * given
                - OFF_FOR_A_COLOUR * ceded,
            spread: LEAST_SPREAD * town.usual_price()
                + SPREAD * (won + ceded + got.abs() + given.abs()),
            refused: None,
            cash: town.cash(deal.partner).max(1) as f32,
        }
    }

    pub(super) fn price(&self, spreads: f32) -> f32 {
        self.middle + spreads * self.spread
    }

    /// The chance of a yes for a payment of `paid`.
    pub(super) fn chance(&self, paid: Money) -> f32 {
        let unaided = |paid: Money| {
            let drained = (-paid as f32 / self.cash).clamp(0.0, 1.0);
            let thrift = 1.0 - THRIFT * drained * drained;
            thrift / (1.0 + ((self.middle - paid as f32) / self.spread).exp())
        };
        let ruled_out = self.refused.map_or(0.0, unaided).min(0.99);
        (unaided(paid) - ruled_out).max(0.0) / (1.0 - ruled_out)
    }
}
