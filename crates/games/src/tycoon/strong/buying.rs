//! Deeds from the bank: at the printed price, and at auction.

use rondel_engine::Seat;

use super::Planner;
use crate::tycoon::appraisal::Appraisal;
use crate::tycoon::square::Squares;
use crate::tycoon::{Command, Money, Square};

const LEAST_RAISE: Money = 10;
/// What it pays over a deed's appraised worth, as a share of the printed price. The appraisal
/// comes from matches of bots that make less of a deed in trades than it does.
const EAGERNESS_TO_BUY: f32 = 0.4;
const EAGERNESS_TO_BID: f32 = 0.15;
/// However it judges the position, it bids no more than this many times the printed price.
const MOST_PRICES: Money = 6;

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
        let (town, deed) = (self.town, Squares::from_iter([square]));
        let sold_to = |buyer, price| {
            let deeds_of = |seat| match town.owned_by(seat) {
                deeds if seat == buyer => deeds.with(deed),
                deeds => deeds,
            };
            Appraisal::with(town, deeds_of).standings(&[(buyer, price)]).of(self.seat)
        };
        let is_buyer = |rival: &Seat| match town.auction.and_then(|lot| lot.leader) {
            Some(leader) => *rival == leader,
            None => town.options.auctions && town.cash(*rival) >= price,
        };
        let lost = self.rivals().filter(is_buyer).map(|it| sold_to(it, price)).reduce(f32::min);
        let otherwise = lost.unwrap_or_else(|| Appraisal::now(town).standings(&[]).of(self.seat));
        let printed = town.board.title(square).price;
        let eagerness = if town.auction.is_some() { EAGERNESS_TO_BID } else { EAGERNESS_TO_BUY };
        price <= MOST_PRICES * printed
            && sold_to(self.seat, price - (eagerness * printed as f32) as Money) >= otherwise
    }
}
