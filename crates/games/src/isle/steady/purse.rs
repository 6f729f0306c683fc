//! Land, the bank, shares and the lottery.

use rondel_engine::Dice;

use super::{Perspective, best};
use crate::isle::figures::FIGURES;
use crate::isle::pieces::Outlook;
use crate::isle::{Card, Command, Money, Square};

/// At an index of 100: what it keeps within reach for tolls, and the cash that it keeps for land.
const RESERVE: Money = 150;
const POCKET: Money = 600;

impl Perspective<'_> {
    /// Savings and shares count, since a debt draws on them at no loss.
    fn can_spare(self, cost: Money) -> bool {
        cost <= self.player().cash
            && self.state.liquid(self.seat) - cost >= self.state.indexed(RESERVE)
    }

    /// Land counts for less than it costs once prices have risen, and tolls need time to repay it.
    fn has_time(self) -> bool {
        self.state.index == 100 || self.state.max_rounds - self.state.round >= 3
    }

    pub(super) fn would_buy(self, square: Square) -> bool {
        self.can_spare(self.state.price(square)) && self.has_time()
    }

    pub(super) fn would_improve(self, square: Square) -> bool {
        self.state.can_rise(square)
            && self.can_spare(self.state.building_cost(square))
            && self.has_time()
    }

    /// Each of its other plots on the street adds to it, since their tolls are summed.
    pub(super) fn plot_worth(self, square: Square) -> Money {
        let state = self.state;
        let street = state.map.street_of(square).into_iter().flat_map(|it| &it.plots);
        let beside =
            street.filter(|it| **it != square && state.plot(**it).owner == Some(self.seat));
        state.price(square) * 3 / 2 + beside.map(|it| state.price(*it)).sum::<Money>()
    }

    pub(super) fn buy(self) -> Option<Command> {
        self.would_buy(self.player().square).then_some(Command::Buy)
    }

    pub(super) fn improve(self) -> Option<Command> {
        self.would_improve(self.player().square).then_some(Command::Improve)
    }

    /// The plot that loses the least toll for each coin that it raises towards the debt.
    pub(super) fn sell_plot(self) -> Option<Command> {
        let state = self.state;
        let short = state.debt?.amount - self.player().cash;
        let loss = |it| 100 * self.plot_worth(it) / state.sale_price(it).min(short).max(1);
        state.plots_of(self.seat).min_by_key(|it| loss(*it)).map(|square| Command::Sell { square })
    }

    /// Savings earn interest and are safe from levies and the thief, but buy no land.
    pub(super) fn bank(self) -> Option<Command> {
        let spare = self.player().cash - 2 * self.state.indexed(POCKET);
        let amount = spare.max(-self.player().savings);
        match amount {
            1.. => Some(Command::Deposit { amount }),
            0 => None,
            _ => Some(Command::Withdraw { amount: -amount }),
        }
    }

    /// Sells what is falling, or what it needs for land. Buys what is rising, or what it can boom.
    pub(super) fn trade(self) -> Option<Command> {
        let (state, cash) = (self.state, self.player().cash);
        let pocket = state.indexed(POCKET);
        let held = || state.stocks.iter().filter(|it| state.shares(self.seat, it.company) > 0);
        if let Some(stock) = held().max_by_key(|it| it.outlook == Outlook::Falling) {
            let all = state.shares(self.seat, stock.company);
            let needed = if cash < pocket / 2 { (pocket - cash) / stock.price } else { 0 };
            let count = match stock.outlook {
                Outlook::Falling => all,
                _ => needed.min(all.into()) as u8,
            };
            if count > 0 {
                return Some(Command::SellShares { company: stock.company, count });
            }
        }
        let least = if self.holds(Card::Boom) { Outlook::Steady } else { Outlook::Rising };
        let buys = state.stocks.iter().filter(|it| it.outlook >= least).map(|it| {
            let room = state.room_for_shares(self.seat, it.company);
            let count = ((cash - pocket) / it.price).clamp(0, room.into());
            let worth = count * it.price * i64::from(it.outlook);
            (Command::BuyShares { company: it.company, count: count as u8 }, worth)
        });
        best(buys, 0)
    }

    /// A ticket is bought when its share of the pot, with everybody's stakes, covers its price.
    pub(super) fn ticket(self, dice: &mut Dice) -> Option<Command> {
        let price = self.state.indexed(FIGURES.ticket);
        let pot = self.state.pot + price * (1 + self.rivals().count() as Money);
        let pays = pot >= price * Money::from(FIGURES.lottery_numbers) && self.can_spare(price);
        pays.then(|| Command::Ticket {
            number: 1 + dice.below(FIGURES.lottery_numbers.into()) as u8,
        })
    }
}
