//! Deeds from the bank: at the printed price, and at auction.

use super::Perspective;
use super::worth::synergy;
use crate::tycoon::square::Squares;
use crate::tycoon::{Command, Money, Square};

impl Perspective<'_> {
    /// Buys whatever leaves its reserve. For a key deed it spends that too, and mortgages.
    pub(super) fn buy(self) -> Option<Command> {
        let square = self.town.players[self.seat].at;
        let price = self.town.board.title(square).price;
        let is_key = self.premium(square) >= price / 4;
        if self.cash >= price + if is_key { 0 } else { self.reserve() } {
            return Some(Command::Buy);
        }
        is_key.then(|| self.raise_to(price, square)).flatten()
    }

    /// Opens at half the price and raises by a fifth, so that an auction takes few bids.
    pub(super) fn bid(self) -> Option<Command> {
        let lot = self.town.auction?;
        let (price, premium) = (self.town.board.title(lot.square).price, self.premium(lot.square));
        // Below its mortgage value, a deed can always pay for itself.
        let bargain = self.town.board.title(lot.square).mortgage.min(self.cash);
        let spare = if premium >= price / 4 { self.cash } else { self.cash - self.reserve() };
        let limit = (price + premium).min(spare).max(bargain);
        let is_unopposed = lot.bidders.without(self.seat).is_empty();
        let jump = (lot.high + (lot.high / 5).max(10)).max(price / 2) / 5 * 5;
        let amount = if is_unopposed { lot.high + 1 } else { jump }.min(limit);
        (amount > lot.high).then_some(Command::Bid { amount })
    }

    /// What a deed is worth over its price: for its own groups, or to keep it from a rival's.
    fn premium(self, square: Square) -> Money {
        let board = &self.town.board;
        let gain = |holder: Self| {
            let held = holder.deeds.among(board.title(square).group);
            synergy(board, held.with(Squares::from_iter([square]))) - synergy(board, held)
        };
        (gain(self) / 2).max(self.rivals().map(gain).max().unwrap_or(0) / 3)
    }
}
