//! Answering offers, and finding the best one to make.

use rondel_engine::Seat;

use super::Planner;
use super::haggling::Guess;
use crate::tycoon::scrutiny::{Demands, Scrutiny, objection, reply, surcharge};
use crate::tycoon::square::Squares;
use crate::tycoon::steady::Perspective;
use crate::tycoon::{Command, Deal, Money};

/// What it asks of another's offer, and of its own. The least gain leaves room for the appraisal's
/// errors, which a search among many trades would otherwise find.
const TO_ACCEPT: Demands = Demands { least_gain: 0.12, share: 0.5 };
const TO_OFFER: Demands = Demands { share: 0.3, ..TO_ACCEPT };
/// It troubles nobody with an offer unless its gain, times the chance of a yes, comes to this.
const WORTH_ASKING: f32 = 0.03;
/// It offers to one seat at most once in this many rounds, and waits as long again for each run of refusals.
const ROUNDS_BETWEEN_OFFERS: u16 = 4;
const REFUSALS_A_WAIT: usize = 3;
/// How many exchanges, of those that look best at one price, it tries at every price.
const FINALISTS: usize = 4;
/// The prices that it tries, in spreads from where it guesses that a yes is as likely as a no.
const PRICES: [f32; 9] = [-3.0, -2.0, -1.3, -0.6, 0.0, 0.6, 1.3, 2.0, 3.0];

impl Planner<'_> {
    /// Accepts the oldest offer made to it, names its own price, or says why not.
    pub(super) fn answer_offer(&self) -> Option<Command> {
        let (town, offer) = (self.town, self.town.offer_to(self.seat)?);
        let scrutiny = Scrutiny::new(town, self.seat, TO_ACCEPT);
        let deal = town.deal_in(offer);
        let exchange = scrutiny.exchange(deal);
        let why = objection(town, self.seat, offer, |it| exchange.gain_at(it.paid).is_some());
        let has_spoken = town.proposals(self.seat, offer.from).any(|it| it.round == town.round);
        let is_plain = offer.give.release_cards.is_empty() && offer.take.release_cards.is_empty();
        let counter = || {
            let (_, counter) = self.best_price(&scrutiny, deal, town.cash(self.seat), &PRICES)?;
            // A counter must not undercut the price that haggling has raised.
            let limit = counter.paid + surcharge(town, offer.from, self.seat);
            (counter.paid < deal.paid && exchange.gain_at(limit).is_some()).then_some(())?;
            Perspective::new(town, self.seat).order(counter.offer_in_place_of(Some(offer.id)))
        };
        let may_counter = why.is_some() && is_plain && !has_spoken;
        may_counter.then(counter).flatten().or(Some(reply(offer, why)))
    }

    /// The offer that promises most, or a mortgage to pay for that.
    pub(super) fn make_offer(&self) -> Option<Command> {
        let town = self.town;
        if town.players[self.seat].offers_this_turn > 0 || town.has_open_offer(self.seat) {
            return None;
        }
        let partners = self.rivals().filter(|rival| self.may_ask(*rival));
        let deals: Vec<Deal> = partners.flat_map(|partner| self.exchanges_with(partner)).collect();
        (!deals.is_empty()).then_some(())?;
        let scrutiny = Scrutiny::new(town, self.seat, TO_OFFER);
        let spared = |deal: Deal| self.groups_of(deal.given.with(deal.got));
        // Interest is wasted on an offer to a seat that always says no.
        let means = |deal: Deal| match town.proposals(self.seat, deal.partner).count() {
            ..REFUSALS_A_WAIT => self.means(spared(deal)),
            _ => town.cash(self.seat),
        };
        let priced = |deal, prices| self.best_price(&scrutiny, deal, means(deal), prices);
        let mut heats: Vec<_> = deals.into_iter().filter_map(|it| priced(it, &[-1.0])).collect();
        heats.sort_by(|a, b| b.0.total_cmp(&a.0));
        let finals = heats.into_iter().take(FINALISTS).filter_map(|it| priced(it.1, &PRICES));
        let (_, deal) =
            finals.filter(|it| it.0 > WORTH_ASKING).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let command =
            self.pay_for(deal.offer(), deal.paid + town.interest(deal.got), spared(deal))?;
        Perspective::new(town, self.seat).order(command)
    }

    fn may_ask(&self, rival: Seat) -> bool {
        let refused = || self.town.proposals(self.seat, rival);
        let wait = ROUNDS_BETWEEN_OFFERS * (1 + refused().count() / REFUSALS_A_WAIT) as u16;
        refused().last().is_none_or(|last| self.town.round - last.round >= wait)
    }

    /// The deeds of `deal` at the best of `prices` that both seats can pay, with what it expects to gain.
    fn best_price(
        &self,
        scrutiny: &Scrutiny<'_>,
        deal: Deal,
        means: Money,
        prices: &[f32],
    ) -> Option<(f32, Deal)> {
        let town = self.town;
        let least = town.interest(deal.given) - town.cash(deal.partner);
        let most = means - town.interest(deal.got);
        let (guess, exchange) = (Guess::new(town, self.seat, deal), scrutiny.exchange(deal));
        let rated = prices.iter().filter_map(|spreads| {
            let paid = rounded(guess.price(*spreads), least, most, town.usual_price())?;
            let gain = exchange.gain_at(paid)?;
            Some((guess.chance(paid) * gain, deal.at(paid)))
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The exchanges in which it only adds to groups that it has begun, or sells. For a colour it
    /// gives up to two of its shares in other groups, and otherwise one.
    fn exchanges_with(&self, partner: Seat) -> Vec<Deal> {
        let (town, deeds) = (self.town, self.town.owned_by(self.seat));
        let own = self.shares(self.seat);
        let mut wanted = self.shares(partner);
        wanted.retain(|share| !self.groups_of(*share).among(deeds).is_empty());
        let completes = |share: &Squares, seat| {
            !town.whole_colours(town.owned_by(seat).with(*share)).among(*share).is_empty()
        };
        let (keys, others): (Vec<_>, Vec<_>) =
            wanted.iter().partition(|it| completes(it, self.seat));
        let (none, mut deals) = (Squares::default(), Vec::new());
        let mut add = |given: Squares, got: Squares| {
            if self.groups_of(given).among(got).is_empty() {
                deals.push(Deal { partner, given, got, paid: 0 });
            }
        };
        let lots = ones_and_twos(&own);
        for got in ones_and_twos(&keys) {
            lots.iter().chain([&none]).for_each(|given| add(*given, got));
        }
        let is_useful =
            |it: &&Squares| !self.groups_of(**it).among(town.owned_by(partner)).is_empty();
        for given in own.iter().filter(is_useful) {
            others.iter().chain([&none]).for_each(|got| add(*given, *got));
        }
        others.iter().for_each(|got| add(none, *got));
        deals
    }

    /// A seat's part of each group that it may trade and does not own whole.
    fn shares(&self, seat: Seat) -> Vec<Squares> {
        let (town, deeds) = (self.town, self.town.owned_by(seat));
        let share = |square| town.board.title(square).group.among(deeds);
        let strays = deeds.without(town.whole_colours(deeds));
        let firsts = strays.iter().filter(|square| share(*square).first() == Some(*square));
        let is_free = |share: &Squares| share.iter().all(|it| town.check_tradable(it).is_ok());
        firsts.map(share).filter(is_free).collect()
    }

    fn groups_of(&self, deeds: Squares) -> Squares {
        deeds.iter().fold(Squares::default(), |all, it| all.with(self.town.board.title(it).group))
    }
}

/// How many shares it makes pairs of, so that a board of many small groups does not slow it down.
const MOST_PAIRED: usize = 6;

fn ones_and_twos(shares: &[Squares]) -> Vec<Squares> {
    let mut lots = shares.to_vec();
    for (place, share) in shares.iter().enumerate().take(MOST_PAIRED) {
        lots.extend(shares[..place].iter().map(|earlier| earlier.with(*share)));
    }
    lots
}

/// The nearest sum from `least` to `most`, in tens where deeds cost enough for that.
fn rounded(price: f32, least: Money, most: Money, usual_price: f32) -> Option<Money> {
    let step: Money = if usual_price >= 100.0 { 10 } else { 1 };
    let (least, most) = (-(-least).div_euclid(step), most.div_euclid(step));
    (least <= most).then(|| ((price / step as f32).round() as Money).clamp(least, most) * step)
}
