//! Deeds from the bank: at the printed price, and at auction.

use super::Planner;
use super::forecast::Forecast;
use crate::tycoon::square::Squares;
use crate::tycoon::{Command, Money, Square};

const LEAST_RAISE: Money = 10;
/// What it will give up of its lead to own one more deed, for the trades that it cannot foresee.
const EAGERNESS: f64 = 100.0;

impl Planner<'_> {
    /// Declines a deed that no rival has the cash for, to get it for less at auction.
    pub(super) fn buy(&self) -> Option<Command> {
        let square = self.town.players[self.seat].at;
        let price = self.town.board.title(square).price;
        let is_cheaper_later = self.town.options.auctions
            && self.rivals().all(|rival| self.town.cash(rival) + LEAST_RAISE < price);
        if is_cheaper_later || !self.is_worth(square, price) {
            return None;
        }
        self.pay_for(Command::Buy, price, self.town.board.title(square).group)
    }

    /// Raises by a tenth for as long as the deed is worth it.
    pub(super) fn bid(&self) -> Option<Command> {
        let lot = self.town.auction?;
        let title = self.town.board.title(lot.square);
        let rivals = lot.bidders.without(self.seat).iter();
        let unbeatable = rivals.map(|rival| self.town.cash(rival)).max().unwrap_or(0);
        let jump = (lot.high + (lot.high / 10).max(LEAST_RAISE)).max(title.mortgage);
        let amount = jump.min(unbeatable).max(lot.high + 1);
        let bid = || self.pay_for(Command::Bid { amount }, amount, title.group);
        self.is_worth(lot.square, amount).then(bid).flatten()
    }

    /// Whether it would rather pay `price` than see the deed go elsewhere.
    fn is_worth(&self, square: Square, price: Money) -> bool {
        let (now, deed) = (Forecast::new(self.town), Squares::from_iter([square]));
        let sold_to = |buyer| now.clone().with(buyer, Squares::default(), deed, -price);
        let is_contested = self.town.options.auctions;
        let buyers = self.rivals().filter(|rival| is_contested && self.town.cash(*rival) >= price);
        let leader = self.town.auction.and_then(|lot| lot.leader);
        let leads: Vec<f64> = match leader {
            Some(leader) => vec![sold_to(leader).lead(self.seat)],
            None => buyers.map(|rival| sold_to(rival).lead(self.seat)).collect(),
        };
        let otherwise = leads.into_iter().reduce(f64::min).unwrap_or_else(|| now.lead(self.seat));
        sold_to(self.seat).lead(self.seat) + EAGERNESS > otherwise
    }
}
