//! The fingerprint of the state. Journals store it, so any change here is a new rules version.

use rondel_engine::{Fingerprint, Fingerprintable, fingerprint_fields, impl_fingerprint};

use super::deeds::Deed;
use super::square::Squares;
use super::state::{Auction, Bill, Debt, Offer, Pile, Player, Town};
use super::{Bundle, Square, State};

impl_fingerprint!(Square(number));
impl_fingerprint!(Auction { square, high, leader, bidders });
impl_fingerprint!(Debt { seat, bill, id: _ });
impl_fingerprint!(Bill { amount, to, reason: _, square: _ });
impl_fingerprint!(Pile { cards, unseen: _ });

impl Fingerprintable for State {
    fn add_to(&self, print: &mut Fingerprint) {
        let Self { town, piles } = self;
        print.add_value(town).add_each(piles.iter());
    }
}

impl Fingerprintable for Town {
    fn add_to(&self, print: &mut Fingerprint) {
        fingerprint_fields!(print, self, Town {
            round, starter, turn, yet_to_move, jackpot, offers_ever, debts_ever, forfeited, inherited,
            players => players.values().for_each(|player| self.add_player(player, print)),
            deeds => print.add_all(board.ownable.iter().map(|square| packed(deeds.get(square)))),
            offers => offers.iter().for_each(|offer| self.add_offer(offer, print)),
            auction => print.add_each(auction),
            debts => print.add_each(debts),
            board: _, options: _, offers_lapse_on_change: _, last_throw: _, deciding_on: _,
            proposals: _,
        });
    }
}

impl Fingerprintable for Squares {
    fn add_to(&self, print: &mut Fingerprint) {
        print.add_all(self.iter());
    }
}

fn packed(Deed { owner, level, mortgaged }: Deed) -> i64 {
    owner.map_or(-1, i64::from) << 8 | i64::from(level) << 1 | i64::from(mortgaged)
}

/// These need the board, since a card is added as its place in the board's decks.
impl Town {
    fn add_player(&self, player: &Player, print: &mut Fingerprint) {
        fingerprint_fields!(print, player, Player {
            cash, at, jailed, jail_throws, offers_this_turn, orders_this_turn, out,
            release_cards => self.add_cards(release_cards, print),
        });
    }

    fn add_offer(&self, offer: &Offer, print: &mut Fingerprint) {
        let Offer { id, from, to, expiring, give, take } = offer;
        print.add_value(&(id, from, to, expiring));
        for Bundle { cash, squares, release_cards } in [give, take] {
            self.add_cards(release_cards, print.add_value(&(cash, squares)));
        }
    }

    fn add_cards(&self, ids: &[String], print: &mut Fingerprint) {
        let places = ids.iter().filter_map(|id| self.board.find_card(id));
        print.add_all(places.map(|(deck, place)| (deck as i64) << 8 | i64::from(place)));
    }
}
