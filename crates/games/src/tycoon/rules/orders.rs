//! What a seat may do on the side of an ask: raise cash, spend it, and trade.

use rondel_engine::Seat;

use super::{cash, property, trade};
use crate::tycoon::illegal::require;
use crate::tycoon::square::Squares;
use crate::tycoon::state::{Offer, Town};
use crate::tycoon::{Bundle, Command, Illegal, Objection, Square, Table};

const ORDERS_A_TURN: u8 = 100;

#[derive(Clone, Debug)]
pub(crate) enum Order {
    Sell(Square),
    Mortgage(Square),
    Build(Square),
    Unmortgage(Square),
    Offer(Box<Offer>, Option<u32>),
    Accept(u32),
    Reject(u32, Option<Objection>),
}

/// Which orders an ask allows. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum May {
    Raise,
    RaiseAndTrade,
    RaiseTradeAndSpend,
}

impl May {
    /// The least that an ask must allow for `command`, if that is an order.
    pub(crate) fn needed_for(command: &Command) -> Option<Self> {
        match command {
            Command::Sell { .. } | Command::Mortgage { .. } => Some(Self::Raise),
            Command::Offer { .. } | Command::Accept { .. } | Command::Reject { .. } => {
                Some(Self::RaiseAndTrade)
            }
            Command::Build { .. } | Command::Unmortgage { .. } => Some(Self::RaiseTradeAndSpend),
            _ => None,
        }
    }

    pub(crate) fn allows(self, command: &Command) -> bool {
        Self::needed_for(command).is_some_and(|needed| needed <= self)
    }
}

impl Town {
    /// The order in `command`, or `None` if it is not one.
    pub(crate) fn check_order(
        &self,
        seat: Seat,
        command: &Command,
    ) -> Option<Result<Order, Illegal>> {
        let counted =
            |check: Result<(), Illegal>| check.and_then(|()| self.check_orders_left(seat));
        let (check, order) = match *command {
            Command::Sell { square } => {
                (counted(self.check_sell(seat, square)), Order::Sell(square))
            }
            Command::Mortgage { square } => {
                (counted(self.check_mortgage(seat, square)), Order::Mortgage(square))
            }
            Command::Build { square } => {
                (counted(self.check_build(seat, square)), Order::Build(square))
            }
            Command::Unmortgage { square } => {
                (counted(self.check_unmortgage(seat, square)), Order::Unmortgage(square))
            }
            Command::Offer { to, ref give, ref take, replaces } => {
                let offer =
                    Box::new(self.draft(seat, to, Bundle::clone(give), Bundle::clone(take)));
                (self.check_offer(&offer, replaces), Order::Offer(offer, replaces))
            }
            Command::Accept { offer } => (self.check_accept(seat, offer), Order::Accept(offer)),
            Command::Reject { offer, why } => {
                (self.check_party(seat, offer), Order::Reject(offer, why))
            }
            _ => return None,
        };
        Some(check.map(|()| order))
    }

    /// Every legal order but offers, which are too many.
    pub(crate) fn orders(&self, seat: Seat, may: May) -> impl Iterator<Item = Command> {
        let on_deeds = self.owned_by(seat).iter().flat_map(|square| {
            use Command::{Build, Mortgage, Sell, Unmortgage};
            [Sell { square }, Mortgage { square }, Build { square }, Unmortgage { square }]
        });
        let ids = self.offers.iter().map(|offer| offer.id);
        let on_offers =
            ids.flat_map(|offer| [Command::Accept { offer }, Command::Reject { offer, why: None }]);
        let allowed = on_deeds.chain(on_offers).filter(move |command| may.allows(command));
        allowed.filter(move |command| matches!(self.check_order(seat, command), Some(Ok(_))))
    }

    /// A debtor cannot spend, so it can only raise so much, and needs no limit.
    fn check_orders_left(&self, seat: Seat) -> Result<(), Illegal> {
        let left = self.players[seat].orders_this_turn < ORDERS_A_TURN;
        let limit = Illegal::TooManyOrders { limit: ORDERS_A_TURN };
        require(left || self.debt_of(seat).is_some(), limit)
    }
}

/// Returns the deeds that changed hands.
pub(crate) fn carry_out(table: &mut Table, seat: Seat, order: Order) -> Squares {
    let mut traded = Squares::default();
    if !matches!(order, Order::Offer(..) | Order::Accept(_) | Order::Reject(..)) {
        let count = &mut table.players[seat].orders_this_turn;
        *count = count.saturating_add(1);
    }
    match order {
        Order::Sell(square) => property::sell(table, seat, square),
        Order::Mortgage(square) => property::mortgage(table, seat, square),
        Order::Build(square) => property::build(table, seat, square),
        Order::Unmortgage(square) => property::unmortgage(table, seat, square),
        Order::Offer(offer, replaces) => trade::make_offer(table, offer, replaces),
        Order::Accept(id) => traded = trade::accept(table, id),
        Order::Reject(id, why) => trade::reject(table, seat, id, why),
    }
    cash::pay_covered_debts(table);
    traded
}
