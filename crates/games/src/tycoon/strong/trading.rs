//! Answering offers, and finding the best one to make.

use rondel_engine::{Dice, Seat};

use super::Planner;
use super::forecast::Forecast;
use crate::tycoon::square::Squares;
use crate::tycoon::steady::{Perspective, bundle, squares};
use crate::tycoon::{Bundle, Command, Money};

/// It makes at most one offer in this many rounds.
const ROUNDS_BETWEEN_OFFERS: u16 = 4;
/// What a trade must add to its lead for it to agree, and for it to trouble anyone with an offer.
const GAIN_TO_ACCEPT: f64 = 100.0;
const GAIN_TO_OFFER: f64 = 300.0;

/// Terms from its own side. `paid` is negative if it receives cash.
#[derive(Clone, Copy)]
struct Deal {
    partner: Seat,
    given: Squares,
    got: Squares,
    paid: Money,
}

impl Planner<'_> {
    /// Accepts or rejects the oldest offer made to it.
    pub(super) fn answer_offer(&self, may_accept: bool) -> Option<Command> {
        let town = self.town;
        let offer = town.offers.iter().find(|offer| offer.to == self.seat)?;
        let cards = |side: &Bundle| side.release_cards.len() as Money * town.jail_fine().amount;
        let paid = offer.take.cash + cards(&offer.take) - offer.give.cash - cards(&offer.give) / 2;
        let (given, got) = (squares(&offer.take), squares(&offer.give));
        let (deal, now) = (Deal { partner: offer.from, given, got, paid }, Forecast::new(town));
        // The rules let a debtor trade only if that saves it.
        let is_ruined = town.raisable(self.seat) < town.owed_by(self.seat);
        let accepts = may_accept
            && town.check_accept(self.seat, offer.id).is_ok()
            && (is_ruined || self.lead_after(&now, deal) > now.lead(self.seat) + GAIN_TO_ACCEPT);
        let offer = offer.id;
        Some(if accepts { Command::Accept { offer } } else { Command::Reject { offer } })
    }

    fn has_open_offer(&self) -> bool {
        self.town.offers.iter().any(|offer| offer.from == self.seat)
    }

    pub(super) fn may_offer(&self) -> bool {
        let turn = self.town.round + u16::from(self.seat.number());
        turn.is_multiple_of(ROUNDS_BETWEEN_OFFERS)
            && self.town.players[self.seat].offers_this_turn == 0
            && !self.has_open_offer()
    }

    /// The offer that gains it most, or a mortgage to pay for that. The dice vary the price a
    /// little, since it cannot recall what was turned down.
    pub(super) fn make_offer(&self, dice: &mut Dice) -> Option<Command> {
        let now = Forecast::new(self.town);
        let least = now.lead(self.seat) + GAIN_TO_OFFER;
        let deals = self.rivals().flat_map(|partner| self.deals_with(partner));
        let rated = deals.map(|deal| (self.lead_after(&now, deal), deal));
        let (_, deal) = rated.filter(|it| it.0 > least).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let cash = self.town.cash(self.seat);
        let needed = deal.paid + self.interest(deal.got);
        if cash < needed {
            return self.raise_to(needed, self.groups_of(deal.given.with(deal.got)));
        }
        let paid = deal.paid + (Money::from(dice.below(3)) * 10).min(cash - needed);
        let give = Bundle { cash: paid.max(0), ..bundle(deal.given) };
        let take = Bundle { cash: (-paid).max(0), ..bundle(deal.got) };
        let offer = Command::Offer {
            to: deal.partner,
            give: give.into(),
            take: take.into(),
            replaces: None,
        };
        Perspective::new(self.town, self.seat).order(offer)
    }

    /// Every exchange of up to two of its shares for up to two of the partner's, that it can pay for.
    fn deals_with(&self, partner: Seat) -> Vec<Deal> {
        let (own, theirs) = (self.lots(self.seat), self.lots(partner));
        let pairs = own.iter().flat_map(|given| theirs.iter().map(move |got| (*given, *got)));
        let price = |(given, got): (Squares, Squares)| {
            let (own_groups, their_groups) = (self.groups_of(given), self.groups_of(got));
            let joins = |groups: Squares, seat| self.town.owned_by(seat).among(groups);
            let has_point = own_groups.among(their_groups).is_empty()
                && self.groups_of(joins(their_groups, self.seat)) == their_groups
                && !given.with(got).is_empty();
            let paid = has_point.then(|| self.asking_price(partner, given, got))??;
            let budget = self.town.cash(self.seat) + self.loans(own_groups.with(their_groups));
            (paid + self.interest(got) <= budget).then_some(Deal { partner, given, got, paid })
        };
        pairs.filter_map(price).collect()
    }

    /// Nothing, each of a seat's shares in a group without buildings, and each two of those.
    fn lots(&self, seat: Seat) -> Vec<Squares> {
        let (town, deeds) = (self.town, self.town.owned_by(seat));
        let share = |square| town.board.title(square).group.among(deeds);
        let firsts = deeds.iter().filter(|square| share(*square).first() == Some(*square));
        let is_free = |share: &Squares| share.iter().all(|it| town.check_tradable(it).is_ok());
        let shares: Vec<Squares> = firsts.map(share).filter(is_free).collect();
        let mut lots = vec![Squares::default()];
        for (place, share) in shares.iter().enumerate() {
            lots.push(*share);
            lots.extend(shares[..place].iter().map(|earlier| earlier.with(*share)));
        }
        lots
    }

    /// The least, in tens, for which a careful player would agree: `steady` in the partner's seat.
    fn asking_price(&self, partner: Seat, given: Squares, got: Squares) -> Option<Money> {
        let (me, them) =
            (Perspective::new(self.town, self.seat), Perspective::new(self.town, partner));
        let (gives, gets) = (bundle(got), bundle(given));
        let even = 1 - them.gain(me, &gives, &gets);
        let spare = (self.town.cash(partner) - them.kept(&gives, &gets)).max(0);
        let payable = spare.min(self.town.cash(partner) - self.interest(given));
        Some((even.max(-payable) + 9).div_euclid(10) * 10)
    }

    fn lead_after(&self, now: &Forecast<'_>, deal: Deal) -> f64 {
        let Deal { partner, given, got, paid } = deal;
        let after = now.clone().with(self.seat, given, got, -paid).with(partner, got, given, paid);
        after.lead(self.seat)
    }

    /// What is due on taking over those of `deeds` that are mortgaged.
    fn interest(&self, deeds: Squares) -> Money {
        let pledged = deeds.iter().filter(|square| self.town.deed(*square).mortgaged);
        pledged.map(|square| self.town.board.title(square).interest).sum()
    }

    fn groups_of(&self, deeds: Squares) -> Squares {
        deeds.iter().fold(Squares::default(), |all, it| all.with(self.town.board.title(it).group))
    }
}
