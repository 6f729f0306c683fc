//! Leaving the match. What the deeds then need, an auction or an heir's choice, is left to the flow.

use rondel_engine::Seat;

use super::{cards, cash, property, trade};
use crate::tycoon::deeds::Deed;
use crate::tycoon::illegal::require;
use crate::tycoon::state::{Bill, Player, Town};
use crate::tycoon::{Command, Event, Illegal, Reason, Table};

impl Town {
    pub(crate) fn check_bankrupt(&self, seat: Seat) -> Result<(), Illegal> {
        let amount = self.debt_of(seat).map_or(0, |debt| debt.bill.amount);
        let raisable = self.raisable(seat);
        require(raisable < amount, Illegal::Solvent { raisable, amount })
    }

    /// The least harmful way to raise cash: mortgage a stray deed, then a bare group, and only then
    /// sell the building that earns least for what it fetches.
    pub(crate) fn way_to_raise(&self, seat: Seat) -> Option<Command> {
        let owned = self.owned_by(seat).iter();
        let pledge = owned.clone().filter(|square| self.check_mortgage(seat, *square).is_ok());
        let pledge = pledge.min_by_key(|square| {
            let rent_lost = self.rent(*square, 7) * 1000 / self.fetches(*square).max(1);
            (self.owns_group(seat, *square), rent_lost)
        });
        let sale = || {
            let built = owned.filter(|square| self.check_sell(seat, *square).is_ok());
            built
                .min_by_key(|it| self.rent(*it, 7) * 1000 / self.board.title(*it).house_sale.max(1))
        };
        let pledge = pledge.map(|square| Command::Mortgage { square });
        pledge.or_else(|| sale().map(|square| Command::Sell { square }))
    }
}

pub(crate) fn go_bankrupt(table: &mut Table, seat: Seat) {
    leave(table, seat, false);
}

pub(crate) fn resign(table: &mut Table, seat: Seat) {
    leave(table, seat, true);
}

fn leave(table: &mut Table, seat: Seat, resigned: bool) {
    let creditor = table.debt_of(seat).and_then(|debt| debt.bill.to);
    let squares = table.owned_by(seat);
    table.emit(Event::Bankrupt { seat, to: creditor, squares: squares.iter().collect(), resigned });

    table.debts.retain(|debt| debt.seat != seat && debt.bill.to != Some(seat));
    trade::lapse(table, |offer| offer.from == seat || offer.to == seat);
    if let Some(auction) = &mut table.auction {
        auction.bidders = auction.bidders.without(seat);
        if auction.leader == Some(seat) {
            (auction.leader, auction.high) = (None, 0);
        }
    }

    let held = std::mem::take(&mut table.players[seat].release_cards);
    if let Some(creditor) = creditor {
        for square in squares.iter() {
            if let levels @ 1.. = table.deed(square).level {
                property::sell_levels(table, seat, square, levels);
            }
            property::hand_over(table, square, creditor);
        }
        table.players[creditor].release_cards.extend(held);
    } else {
        for square in squares.iter() {
            table.deeds.change(square, |deed| *deed = Deed::default());
            table.inherited.remove(square);
            if table.options.auctions {
                table.forfeited.insert(square);
            }
        }
        held.iter().for_each(|card| cards::put_under(table, card));
    }
    cash::pay(table, seat, Bill::new(table.cash(seat), Reason::Bankruptcy).to(creditor));
    table.players[seat] = Player { at: table.players[seat].at, out: true, ..Player::default() };
    table.eliminate(seat);
    cash::pay_covered_debts(table);
    if table.is_decided() {
        table.auction = None;
        table.debts.clear();
    }
}
