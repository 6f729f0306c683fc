//! The checks that `steady` and `strong` both put an offer through.
//!
//! None uses the dice, so asking again finds no luck. The least that a bot takes still leaves it
//! better off, and each offer that it has lately turned down raises that.

use rondel_engine::Seat;

use super::appraisal::{Appraisal, Standings};
use super::state::{Offer, Town};
use super::{Command, Deal, Money, Objection};

/// An offer counts as haggling for this many rounds.
const ROUNDS_REMEMBERED: u16 = 4;
/// What each such offer adds to the price, in deeds of the board's mean price.
const SURCHARGE: f32 = 0.15;
/// However it judges the position, it pays no more than this many times a colour's price to complete it.
const MOST_FOR_A_COLOUR: Money = 6;
/// An offer stays open until it would cost its maker this much, so that it is not withdrawn for a trifle.
const TOLERATED_LOSS: f32 = 0.05;

/// What a bot asks of a trade, in the logarithm of its odds of winning.
#[derive(Clone, Copy)]
pub(super) struct Demands {
    pub least_gain: f32,
    /// It wants this share of its partner's gain on top.
    pub share: f32,
}

/// A seat that weighs trades.
pub(super) struct Scrutiny<'a> {
    town: &'a Town,
    seat: Seat,
    demands: Demands,
    now: Standings,
}

/// An exchange of deeds under scrutiny, at any price.
pub(super) struct Exchange<'a> {
    by: &'a Scrutiny<'a>,
    partner: Seat,
    after: Appraisal<'a>,
    /// The interest that the seat and its partner would owe.
    interest: (Money, Money),
    most_paid: Money,
}

impl<'a> Scrutiny<'a> {
    pub(super) fn new(town: &'a Town, seat: Seat, demands: Demands) -> Self {
        Self { town, seat, demands, now: Appraisal::now(town).standings(&[]) }
    }

    /// The deeds of `deal`, whatever its cash.
    pub(super) fn exchange(&self, deal: Deal) -> Exchange<'_> {
        let Self { town, seat, .. } = *self;
        let (won, lost) = town.colours_won_and_lost(seat, deal);
        let (ceded, _) = town.colours_won_and_lost(deal.partner, deal.reversed(seat));
        let most_paid = town.face_value(deal.got) * if deal.given.is_empty() { 2 } else { 1 }
            + MOST_FOR_A_COLOUR * town.price_of(won)
            - town.face_value(deal.given)
            - town.price_of(ceded.with(lost));
        Exchange {
            by: self,
            partner: deal.partner,
            after: Appraisal::after(town, seat, deal),
            interest: (town.interest(deal.got), town.interest(deal.given)),
            most_paid,
        }
    }
}

impl Exchange<'_> {
    /// What the seat gains by paying `paid`, if that meets its demands.
    pub(super) fn gain_at(&self, paid: Money) -> Option<f32> {
        let Scrutiny { seat, demands, ref now, .. } = *self.by;
        (paid <= self.most_paid).then_some(())?;
        let payments = [(seat, paid + self.interest.0), (self.partner, self.interest.1 - paid)];
        let after = self.after.standings(&payments);
        let gain = |seat| after.of(seat) - now.of(seat);
        let demanded = demands.least_gain + demands.share * gain(self.partner).max(0.0);
        Some(gain(seat)).filter(|own| *own > demanded)
    }
}

/// Why `seat` turns `offer` down, if it does. `likes` is its own opinion of a deal.
pub(super) fn objection(
    town: &Town,
    seat: Seat,
    offer: &Offer,
    likes: impl Fn(Deal) -> bool,
) -> Option<Objection> {
    if town.check_accept(seat, offer.id).is_err() {
        return Some(Objection::Impossible);
    }
    let deal = town.deal_in(offer);
    let is_gift = deal.given.is_empty() && deal.paid + town.interest(deal.got) <= 0;
    if is_gift
        || town.is_ruined(seat)
        || likes(deal.at(deal.paid + surcharge(town, deal.partner, seat)))
    {
        return None;
    }
    let (won, lost) = town.colours_won_and_lost(seat, deal);
    let (ceded, _) = town.colours_won_and_lost(deal.partner, deal.reversed(seat));
    Some(if likes(deal) {
        Objection::Haggling
    } else if !lost.is_empty() {
        Objection::BreaksColour
    } else if ceded.is_empty() && 2 * deal.paid > town.cash(seat) {
        Objection::NeedsCash
    } else if ceded.is_empty() {
        Objection::TooLittle
    } else if won.is_empty() {
        Objection::CompletesColour
    } else {
        Objection::UnevenSwap
    })
}

/// Withdraws an offer of `seat`'s that play has since made a bad one, lest its receiver wait for that.
pub(super) fn withdrawal(town: &Town, seat: Seat) -> Option<Command> {
    let offer = town.offers.iter().find(|offer| offer.from == seat)?;
    let deal = town.deal_in(offer).reversed(offer.to);
    let scrutiny = Scrutiny::new(town, seat, Demands { least_gain: -TOLERATED_LOSS, share: 0.0 });
    let is_bad = scrutiny.exchange(deal).gain_at(deal.paid).is_none();
    is_bad.then_some(Command::Reject { offer: offer.id, why: None })
}

/// What `to` adds to its price for the offers that `from` has made before the one in hand.
pub(super) fn surcharge(town: &Town, from: Seat, to: Seat) -> Money {
    let recent = town.proposals(from, to).filter(|it| town.round - it.round < ROUNDS_REMEMBERED);
    (recent.count().saturating_sub(1) as f32 * SURCHARGE * town.usual_price()) as Money
}

pub(super) fn reply(offer: &Offer, why: Option<Objection>) -> Command {
    let offer = offer.id;
    if why.is_some() { Command::Reject { offer, why } } else { Command::Accept { offer } }
}
