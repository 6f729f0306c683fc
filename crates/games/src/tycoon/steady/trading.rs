//! Answering offers, and making them.

use std::cell::LazyCell;

use rondel_engine::Dice;

use super::Perspective;
use super::worth::synergy;
use crate::tycoon::scrutiny::{Demands, Scrutiny, objection, reply};
use crate::tycoon::square::Squares;
use crate::tycoon::{Command, Deal, Money};

/// It makes at most one offer in this many rounds.
const ROUNDS_BETWEEN_OFFERS: u16 = 4;
const DEMANDS: Demands = Demands { least_gain: 0.0, share: 0.35 };
/// What it tries adding to its first price, until both sides would agree.
const ADJUSTMENTS: [Money; 13] =
    [0, -100, 100, -200, 200, -300, 300, -400, 400, -550, 550, -750, 750];

impl<'a> Perspective<'a> {
    /// Accepts the oldest offer made to it, or says why not.
    pub(super) fn answer_offer(self) -> Option<Command> {
        let offer = self.town.offer_to(self.seat)?;
        Some(reply(offer, objection(self.town, self.seat, offer, |deal| self.likes(deal))))
    }

    /// Now and then, an offer for streets that it lacks, on terms that it would accept itself.
    /// The dice vary which and at what price, so that it seldom repeats itself.
    pub(super) fn make_offer(self, dice: &mut Dice) -> Option<Command> {
        let town = self.town;
        let is_time =
            (town.round + u16::from(self.seat.number())).is_multiple_of(ROUNDS_BETWEEN_OFFERS);
        let has_offered =
            town.players[self.seat].offers_this_turn > 0 || town.has_open_offer(self.seat);
        if !is_time || has_offered || dice.below(3) == 0 {
            return None;
        }
        let sweetener = Money::from(dice.below(5)) * 10;
        let (mut swaps, mut purchases) = (Vec::new(), Vec::new());
        for rival in self.rivals() {
            for got in self.wanted_from(rival) {
                let deal = Deal { partner: rival.seat, given: Squares::default(), got, paid: 0 };
                purchases.push(deal);
                swaps.extend(rival.wanted_from(self).map(|given| Deal { given, ..deal }));
            }
        }
        dice.shuffle(&mut swaps);
        dice.shuffle(&mut purchases);
        let swaps = swaps.into_iter().filter_map(|deal| self.swap(deal, sweetener));
        let purchases = purchases.into_iter().filter_map(|deal| self.purchase(deal, sweetener));
        swaps.chain(purchases).find_map(|deal| self.order(deal.offer()))
    }

    /// For each colour that it has a share of and the bank has none of, the rival's share.
    fn wanted_from(self, rival: Self) -> impl Iterator<Item = Squares> {
        let unsold = self.town.board.ownable.without(self.town.deeds.sold());
        let shared = self.town.board.colours.iter().filter(move |colour| {
            !colour.among(self.deeds).is_empty() && colour.among(unsold).is_empty()
        });
        shared.map(move |colour| colour.among(rival.deeds)).filter(|share| !share.is_empty())
    }

    /// Cash for streets, if enough is left to put two houses on each street of their colour.
    fn purchase(self, deal: Deal, sweetener: Money) -> Option<Deal> {
        // Cash is worth little to a seat that has nowhere to build.
        if self.town.deeds.buildings_on(self.deeds).houses > 0 {
            return None;
        }
        let (rival, theirs) = self.across(deal);
        let least = round_up(-rival.gain(theirs)) + sweetener;
        let title = self.town.board.title(deal.got.first()?);
        let houses = title.house_cost * 2 * title.group.len() as Money;
        let most = self.cash - houses - self.reserve();
        self.agreed(
            deal,
            ADJUSTMENTS.into_iter().map(|it| least + it).filter(|it| (least..=most).contains(it)),
        )
    }

    /// A swap that completes a group for each, with cash to share the gain about evenly.
    fn swap(self, deal: Deal, sweetener: Money) -> Option<Deal> {
        let (rival, theirs) = self.across(deal);
        if !self.gains_group(deal) || !rival.gains_group(theirs) {
            return None;
        }
        let even = round_up((self.gain(deal) - rival.gain(theirs)) / 2) + sweetener;
        let payable = -rival.cash * 3 / 4..=self.cash * 3 / 4;
        let even = even.clamp(*payable.start(), *payable.end()) / 10 * 10;
        self.agreed(
            deal,
            ADJUSTMENTS.into_iter().map(|it| even + it).filter(|it| payable.contains(it)),
        )
    }

    /// The deal at the first of `prices` that it would accept in either seat.
    fn agreed(self, deal: Deal, prices: impl Iterator<Item = Money>) -> Option<Deal> {
        let (rival, theirs) = self.across(deal);
        // The deeds are appraised once, for all prices.
        let scrutinies = LazyCell::new(|| (self.scrutiny(), rival.scrutiny()));
        let own = LazyCell::new(|| scrutinies.0.exchange(deal));
        let other = LazyCell::new(|| scrutinies.1.exchange(theirs));
        prices.map(|paid| deal.at(paid)).find(|it| {
            self.would_weigh(*it)
                && rival.would_weigh(it.reversed(self.seat))
                && own.gain_at(it.paid).is_some()
                && other.gain_at(-it.paid).is_some()
        })
    }

    /// The partner in `deal`, and the deal from its side.
    fn across(self, deal: Deal) -> (Self, Deal) {
        (Self::new(self.town, deal.partner), deal.reversed(self.seat))
    }

    /// Any trade has to improve its chances.
    fn likes(self, deal: Deal) -> bool {
        self.would_weigh(deal) && self.scrutiny().exchange(deal).gain_at(deal.paid).is_some()
    }

    /// A trade that brings it no colour has to pay by its rules of thumb too.
    fn would_weigh(self, deal: Deal) -> bool {
        self.gains_group(deal)
            || (deal.paid <= 0 || self.cash - deal.paid >= self.reserve()) && self.gain(deal) > 0
    }

    fn scrutiny(self) -> Scrutiny<'a> {
        Scrutiny::new(self.town, self.seat, DEMANDS)
    }

    /// What a trade is worth to it. Without a new group of its own, it wants half as much again for
    /// what it gives, and more than all that the rival's groups gain.
    fn gain(self, deal: Deal) -> Money {
        let (town, Deal { partner, given, got, paid }) = (self.town, deal);
        let change = |deeds: Squares, lost, won| {
            synergy(&town.board, deeds.without(lost).with(won)) - synergy(&town.board, deeds)
        };
        let own = change(self.deeds, given, got);
        let theirs = change(town.owned_by(partner), got, given).max(0);
        let cost = if self.gains_group(deal) {
            town.face_value(given) + theirs * 2 / 3
        } else {
            town.face_value(given) * 3 / 2 + theirs * 5 / 4
        };
        town.face_value(got) - town.interest(got) - paid + own - cost
    }

    fn gains_group(self, deal: Deal) -> bool {
        !self.town.colours_won_and_lost(self.seat, deal).0.is_empty()
    }
}

/// The next multiple of ten above `cash`.
fn round_up(cash: Money) -> Money {
    cash.div_euclid(10) * 10 + 10
}
