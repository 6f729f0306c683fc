//! A trade as one of its two seats sees it, and the offers of the match that came to nothing.

use std::sync::Arc;

use rondel_engine::Seat;

use super::square::Squares;
use super::state::{Offer, Town};
use super::{Bundle, Command, Money};

/// How many of one seat's offers to another are remembered.
const PROPOSALS_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub partner: Seat,
    pub given: Squares,
    pub got: Squares,
    /// Below 0 if the seat receives cash.
    pub paid: Money,
}

impl Deal {
    /// The same trade from the partner's side, given whose side this is.
    pub fn reversed(self, seat: Seat) -> Self {
        Self { partner: seat, given: self.got, got: self.given, paid: -self.paid }
    }

    pub fn offer(self) -> Command {
        self.offer_in_place_of(None)
    }

    pub(crate) fn offer_in_place_of(self, replaces: Option<u32>) -> Command {
        let side = |deeds: Squares, cash: Money| {
            let squares = deeds.iter().collect();
            Box::new(Bundle { cash: cash.max(0), squares, ..Bundle::default() })
        };
        let (give, take) = (side(self.given, self.paid), side(self.got, -self.paid));
        Command::Offer { to: self.partner, give, take, replaces }
    }

    pub(crate) fn at(self, paid: Money) -> Self {
        Self { paid, ..self }
    }

    pub(crate) fn has_deeds_of(self, other: Self) -> bool {
        self.at(0) == other.at(0)
    }
}

/// An offer that was made, from its maker's side. Bots remember by these what every player has
/// read in the log. No rule depends on them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proposal {
    pub from: Seat,
    pub round: u16,
    pub deal: Deal,
}

impl Town {
    /// From its receiver's side. A release card counts as the fine to its giver, and half that to its taker.
    pub(crate) fn deal_in(&self, offer: &Offer) -> Deal {
        let cards = |side: &Bundle| side.release_cards.len() as Money * self.jail_fine().amount;
        let deeds = |side: &Bundle| side.squares.iter().copied().collect();
        let paid = offer.take.cash + cards(&offer.take) - offer.give.cash - cards(&offer.give) / 2;
        Deal { partner: offer.from, given: deeds(&offer.take), got: deeds(&offer.give), paid }
    }

    /// The oldest offer that `seat` has yet to answer.
    pub(crate) fn offer_to(&self, seat: Seat) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.to == seat)
    }

    pub(crate) fn has_open_offer(&self, seat: Seat) -> bool {
        self.offers.iter().any(|offer| offer.from == seat)
    }

    /// The latest offers from one seat to another since the two last traded, oldest first.
    pub(crate) fn proposals(&self, from: Seat, to: Seat) -> impl Iterator<Item = &Proposal> {
        self.proposals.iter().filter(move |it| it.from == from && it.deal.partner == to)
    }

    pub(crate) fn note_offer(&mut self, offer: &Offer) {
        let Offer { from, to, .. } = *offer;
        let proposal = Proposal { from, round: self.round, deal: self.deal_in(offer).reversed(to) };
        let is_full = self.proposals(from, to).count() >= PROPOSALS_KEPT;
        let all = Arc::make_mut(&mut self.proposals);
        let oldest = all.iter().position(|it| it.from == from && it.deal.partner == to);
        if let Some(place) = oldest.filter(|_| is_full) {
            all.remove(place);
        }
        all.push(proposal);
    }

    pub(crate) fn note_trade(&mut self, offer: &Offer) {
        let is_party = |seat| seat == offer.from || seat == offer.to;
        let is_settled = |it: &Proposal| is_party(it.from) && is_party(it.deal.partner);
        Arc::make_mut(&mut self.proposals).retain(|it| !is_settled(it));
    }

    /// The streets among `deeds` whose whole colour is among them.
    pub(crate) fn whole_colours(&self, deeds: Squares) -> Squares {
        let whole = self.board.colours.iter().filter(|colour| colour.without(deeds).is_empty());
        whole.fold(Squares::default(), |all, colour| all.with(*colour))
    }

    /// The streets of the colours that `deal` completes for `seat`, and of those that it costs it.
    pub(crate) fn colours_won_and_lost(&self, seat: Seat, deal: Deal) -> (Squares, Squares) {
        let deeds = self.owned_by(seat);
        let (before, after) = (
            self.whole_colours(deeds),
            self.whole_colours(deeds.without(deal.given).with(deal.got)),
        );
        (after.without(before), before.without(after))
    }

    pub(crate) fn price_of(&self, deeds: Squares) -> Money {
        deeds.iter().map(|square| self.board.title(square).price).sum()
    }

    /// The printed prices, less what it costs to lift the mortgages.
    pub(crate) fn face_value(&self, deeds: Squares) -> Money {
        let pledged = deeds.among(self.deeds.mortgaged()).iter();
        self.price_of(deeds) - pledged.map(|it| self.board.title(it).lift_cost).sum::<Money>()
    }

    /// What is due on taking over those of `deeds` that are mortgaged.
    pub(crate) fn interest(&self, deeds: Squares) -> Money {
        let pledged = deeds.among(self.deeds.mortgaged()).iter();
        pledged.map(|square| self.board.title(square).interest).sum()
    }

    /// The mean price of a deed, by which bots scale their sums to the board.
    pub(crate) fn usual_price(&self) -> f32 {
        let deeds = self.board.ownable;
        (self.price_of(deeds) as f32 / deeds.len().max(1) as f32).max(1.0)
    }

    /// Whether `seat` owes more than it can raise. The rules then let it trade only if that saves it.
    pub(crate) fn is_ruined(&self, seat: Seat) -> bool {
        self.debt_of(seat).is_some() && self.raisable(seat) < self.owed_by(seat)
    }
}
