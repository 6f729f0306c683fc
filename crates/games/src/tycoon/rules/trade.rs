//! Offers, and the trades that come of them.

use rondel_engine::{Form, Seat};

use super::{cash, property};
use crate::tycoon::illegal::require;
use crate::tycoon::square::Squares;
use crate::tycoon::state::{Bill, Offer, Town};
use crate::tycoon::{Bundle, Command, Event, Illegal, Money, Objection, Reason, Square, Table};

const OFFERS_A_TURN: u8 = 5;

impl Town {
    /// The offer that `from` would make with these terms.
    pub(crate) fn draft(&self, from: Seat, to: Seat, give: Bundle, take: Bundle) -> Offer {
        Offer { id: self.offers_ever + 1, from, to, give, take, expiring: false }
    }

    pub(crate) fn check_offer(&self, offer: &Offer, replaces: Option<u32>) -> Result<(), Illegal> {
        let Offer { from, to, .. } = *offer;
        self.check_offers_left(from)?;
        require(self.in_play().without(from).contains(to), Illegal::NoSuchPartner { seat: to })?;
        if let Some(id) = replaces {
            self.check_party(from, id)?;
            self.check_party(to, id)?;
        }
        self.check_terms(offer)
    }

    pub(crate) fn check_accept(&self, seat: Seat, id: u32) -> Result<(), Illegal> {
        let offer = self.offers.iter().find(|offer| offer.id == id && offer.to == seat);
        self.check_terms(offer.ok_or(Illegal::NoSuchOffer { offer: id })?)
    }

    pub(crate) fn check_party(&self, seat: Seat, id: u32) -> Result<(), Illegal> {
        let is_party = |offer: &Offer| offer.id == id && [offer.from, offer.to].contains(&seat);
        require(self.offers.iter().any(is_party), Illegal::NoSuchOffer { offer: id })
    }

    /// A form for each seat that `seat` could make an offer to.
    pub(crate) fn offer_forms(&self, seat: Seat) -> Vec<Form<Command>> {
        let add_side = |form: Form<Command>,
                        [cash, deeds, cards]: [&'static str; 3],
                        giver: Seat| {
            let squares = self.owned_by(giver).iter().filter(|it| self.check_tradable(*it).is_ok());
            form.integer(cash, 0..=self.cash(giver))
                .numbers(deeds, squares)
                .names(cards, &self.players[giver].release_cards)
        };
        let form = |to| {
            let (give, take) = Default::default();
            let blank = Form::new(Command::Offer { to, give, take, replaces: None });
            let giving = add_side(blank, ["give.cash", "give.squares", "give.release_cards"], seat);
            add_side(giving, ["take.cash", "take.squares", "take.release_cards"], to)
        };
        let partners = self.in_play().without(seat).iter();
        partners.filter(|_| self.check_offers_left(seat).is_ok()).map(form).collect()
    }

    pub(crate) fn check_tradable(&self, square: Square) -> Result<(), Illegal> {
        require(!self.inherited.contains(square), Illegal::Undecided { square })?;
        self.check_unbuilt(square)
    }

    /// What the receiver of `bundle` must pay at once to keep its mortgages.
    pub(crate) fn interest_on(&self, bundle: &Bundle) -> Money {
        let mortgaged = bundle.squares.iter().filter(|square| self.deed(**square).mortgaged);
        mortgaged.map(|square| self.board.title(*square).interest).sum()
    }

    fn check_offers_left(&self, seat: Seat) -> Result<(), Illegal> {
        let made = self.players[seat].offers_this_turn;
        require(made < OFFERS_A_TURN, Illegal::TooManyOffers { limit: OFFERS_A_TURN })
    }

    fn check_terms(&self, offer: &Offer) -> Result<(), Illegal> {
        let Offer { from, to, ref give, ref take, .. } = *offer;
        let only_cash = |side: &Bundle| side.squares.is_empty() && side.release_cards.is_empty();
        require(!(only_cash(give) && only_cash(take)), Illegal::Loan)?;
        self.check_holds(from, give)?;
        self.check_holds(to, take)?;
        self.check_left_with_enough(from, give, take)?;
        self.check_left_with_enough(to, take, give)
    }

    fn check_holds(&self, seat: Seat, bundle: &Bundle) -> Result<(), Illegal> {
        require(bundle.cash >= 0, Illegal::NegativeCash)?;
        require(
            bundle.cash <= self.cash(seat),
            Illegal::CannotCover { seat, amount: bundle.cash },
        )?;
        for (place, square) in bundle.squares.iter().enumerate() {
            self.check_owner(seat, *square)?;
            self.check_tradable(*square)?;
            require(!bundle.squares[..place].contains(square), Illegal::ListedTwice)?;
        }
        for (place, card) in bundle.release_cards.iter().enumerate() {
            if !self.players[seat].release_cards.contains(card) {
                return Err(Illegal::NotHolder { seat, card: card.clone() });
            }
            require(!bundle.release_cards[..place].contains(card), Illegal::ListedTwice)?;
        }
        Ok(())
    }

    fn check_left_with_enough(
        &self,
        seat: Seat,
        gives: &Bundle,
        gets: &Bundle,
    ) -> Result<(), Illegal> {
        let interest = self.interest_on(gets);
        let cash = self.cash(seat) - gives.cash + gets.cash;
        require(cash >= interest, Illegal::CannotPayInterest { seat, interest })?;

        let fetches =
            |it: &Bundle| it.cash + it.squares.iter().map(|it| self.fetches(*it)).sum::<Money>();
        let raisable = self.raisable(seat) - fetches(gives) + fetches(gets) - interest;
        require(raisable >= self.owed_by(seat), Illegal::CannotPayDebt { seat })
    }
}

pub(crate) fn make_offer(table: &mut Table, offer: Box<Offer>, replaces: Option<u32>) {
    table.offers.retain(|old| Some(old.id) != replaces);
    table.offers_ever = offer.id;
    table.players[offer.from].offers_this_turn += 1;
    table.offers.push((*offer).clone());
    table.note_offer(&offer);
    table.emit(Event::Offered { offer, replaces });
}

/// Returns the deeds that changed hands.
pub(crate) fn accept(table: &mut Table, id: u32) -> Squares {
    let offer = take_offer(table, id);
    table.note_trade(&offer);
    table.emit(Event::Traded { offer: offer.clone() });
    let Offer { from, to, give, take, .. } = *offer;
    for (giver, taker, bundle) in [(from, to, &give), (to, from, &take)] {
        cash::pay(table, giver, Bill::new(bundle.cash, Reason::Trade).to(taker));
        bundle.squares.iter().for_each(|square| property::hand_over(table, *square, taker));
        table.players[giver].release_cards.retain(|card| !bundle.release_cards.contains(card));
        table.players[taker].release_cards.extend_from_slice(&bundle.release_cards);
        bundle.release_cards.iter().for_each(|card| lapse_with_card(table, card));
    }
    give.squares.into_iter().chain(take.squares).collect()
}

pub(crate) fn reject(table: &mut Table, by: Seat, id: u32, why: Option<Objection>) {
    let offer = take_offer(table, id);
    table.emit(Event::Rejected { offer, by, why });
}

pub(crate) fn lapse(table: &mut Table, lapses: impl Fn(&Offer) -> bool) {
    while let Some(id) = table.offers.iter().find(|offer| lapses(offer)).map(|offer| offer.id) {
        let offer = take_offer(table, id);
        table.emit(Event::Lapsed { offer });
    }
}

/// A deed has changed, so the offers that name it no longer mean what their makers meant.
pub(crate) fn lapse_with_deed(table: &mut Table, square: Square) {
    lapse_naming(table, |side| side.squares.contains(&square));
}

/// A release card has left its holder.
pub(crate) fn lapse_with_card(table: &mut Table, card: &String) {
    lapse_naming(table, |side| side.release_cards.contains(card));
}

fn lapse_naming(table: &mut Table, names_it: impl Fn(&Bundle) -> bool) {
    if table.offers_lapse_on_change {
        lapse(table, |offer| names_it(&offer.give) || names_it(&offer.take));
    }
}

fn take_offer(table: &mut Table, id: u32) -> Box<Offer> {
    let place = table.offers.iter().position(|offer| offer.id == id);
    Box::new(table.offers.remove(place.expect("an offer is checked before it is answered")))
}
