//! Cash, savings, points, the price index, and leaving the island.

use rondel_engine::Seat;

use super::{haunting, land, shares};
use crate::isle::figures::{FIGURES, TOP_INDEX, TOP_SAVINGS};
use crate::isle::scripted::Adjusted;
use crate::isle::scripted::flow::{Happening, tell};
use crate::isle::scripts::Owner;
use crate::isle::{Event, Illegal, Money, Reason, State, Table};
use crate::refusals::require;

impl State {
    /// A sum at today's prices.
    pub(crate) fn indexed(&self, sum: Money) -> Money {
        sum * self.index / 100
    }

    /// What the harbour pays now.
    pub(crate) fn salary(&self) -> Money {
        let usual = self.indexed(FIGURES.salary);
        if self.scripted.is_some() { self.adjust(Adjusted::Salary, usual, |_| true) } else { usual }
    }

    /// Cash, savings and shares.
    pub(crate) fn liquid(&self, seat: Seat) -> Money {
        let player = &self.players[seat];
        let shares = self.stocks.iter().zip(player.shares);
        player.cash
            + player.savings
            + shares.map(|(it, count)| it.price * i64::from(count)).sum::<Money>()
    }

    /// Land counts at an index of 100, or the index would feed on itself.
    pub fn worth(&self, seat: Seat) -> Money {
        self.liquid(seat) + self.plots_of(seat).map(|square| self.value(square)).sum::<Money>()
    }

    pub(crate) fn share_of_cash(&self, seat: Seat, percent: Money) -> Money {
        self.players[seat].cash * percent / 100
    }

    /// The days until interest, dividends and the lottery, unless the match ends first.
    pub(crate) fn payday(&self) -> Option<u8> {
        let days = days_left_in_week(self.round);
        (self.round + u16::from(days) <= self.max_rounds).then_some(days)
    }

    pub(crate) fn afford(&self, seat: Seat, cost: Money) -> Result<(), Illegal> {
        let cash = self.players[seat].cash;
        require(cost <= cash, Illegal::ShortOfCash { cost, cash })
    }
}

/// Counting the day of `round` itself.
pub(crate) fn days_left_in_week(round: u16) -> u8 {
    FIGURES.week - ((round - 1) % u16::from(FIGURES.week)) as u8
}

/// `None` is the island, or whatever `reason` names.
pub(crate) fn pay(
    table: &mut Table,
    from: impl Into<Option<Seat>>,
    to: impl Into<Option<Seat>>,
    amount: Money,
    reason: Reason,
) {
    transfer(table, from.into(), to.into(), amount, reason, None);
}

fn transfer(
    table: &mut Table,
    from: Option<Seat>,
    to: Option<Seat>,
    amount: Money,
    reason: Reason,
    owed: Option<Money>,
) {
    if amount > 0 {
        move_cash(table, from, to, amount);
        table.emit(Event::Paid { from, to, amount, reason, owed, object: None });
    }
}

/// The only way that cash moves. Its caller must tell of it with a `paid` event.
pub(crate) fn move_cash(state: &mut State, from: Option<Seat>, to: Option<Seat>, amount: Money) {
    from.into_iter().for_each(|seat| state.players[seat].cash -= amount);
    to.into_iter().for_each(|seat| state.players[seat].cash += amount);
}

/// Takes a share of a seat's cash, and returns it.
pub(crate) fn skim(
    table: &mut Table,
    from: Seat,
    to: Option<Seat>,
    percent: Money,
    reason: Reason,
) -> Money {
    let amount = table.share_of_cash(from, percent);
    pay(table, from, to, amount, reason);
    amount
}

/// A negative amount is a withdrawal.
pub(crate) fn save(table: &mut Table, seat: Seat, amount: Money) {
    table.players[seat].savings += amount;
    pay(table, seat, None, amount, Reason::Savings);
    pay(table, None, seat, -amount, Reason::Savings);
}

/// Draws on savings, and then sells shares, until the seat has this much cash or none of those.
pub(crate) fn gather(table: &mut Table, seat: Seat, sum: Money) {
    let player = &table.players[seat];
    save(table, seat, -(sum - player.cash).clamp(0, player.savings));
    for stock in table.stocks.clone() {
        let player = &table.players[seat];
        let needed = ((sum - player.cash).max(0) + stock.price - 1) / stock.price;
        let count = needed.min(player.shares[stock.company as usize].into());
        shares::trade(table, seat, stock.company, -(count as i16));
    }
}

pub(crate) fn gain_points(table: &mut Table, seat: Seat, points: u16) {
    let points = points.min(FIGURES.most_points - table.players[seat].points);
    if points > 0 {
        table.players[seat].points += points;
        table.emit(Event::PointsGained { seat, points });
    }
}

pub(crate) fn pay_interest(table: &mut Table, seat: Seat) {
    let amount = table.players[seat].savings.min(TOP_SAVINGS) * FIGURES.interest_percent / 100;
    if amount > 0 {
        table.players[seat].savings += amount;
        table.emit(Event::InterestPaid { seat, amount });
    }
}

/// The index climbs towards the average net worth of those still playing, and never falls.
pub(crate) fn review_index(table: &mut Table) {
    let total: Money = table.standing().iter().map(|seat| table.worth(seat)).sum();
    let earned = total * 100 / (table.par * table.standing().len() as Money);
    let index = earned.min(table.index * (100 + FIGURES.index_rise_percent) / 100).min(TOP_INDEX);
    if index > table.index {
        table.index = index;
        table.emit(Event::IndexRose { index });
    }
}

/// The creditor gets all the cash of a seat that has sold everything, and the seat leaves.
pub(crate) fn go_bankrupt(table: &mut Table, seat: Seat, creditor: Seat, owed: Money) {
    let paid = table.players[seat].cash;
    transfer(table, Some(seat), Some(creditor), paid, Reason::Toll, Some(owed));
    table.emit(Event::Bankrupt { seat, creditor, owed, paid });
    retire(table, seat);
}

/// Resigning is no way out of a toll: a debtor's land covers it, or they would be bankrupt already.
pub(crate) fn resign(table: &mut Table, seat: Seat) {
    if let Some(debt) = table.debt.filter(|_| table.turn == seat) {
        let plots: Vec<_> = table.plots_of(seat).collect();
        plots.into_iter().for_each(|square| land::sell(table, seat, square));
        pay(table, seat, debt.creditor, debt.amount, Reason::Toll);
    }
    retire(table, seat);
}

/// Clears up after a bankrupt or somebody who resigns. Their land is for sale again, as it stands.
pub(crate) fn retire(table: &mut Table, seat: Seat) {
    table.eliminate(seat);
    skim(table, seat, None, 100, Reason::Forfeit);
    haunting::release(table, seat);
    table.scripts.cancel_all(&Owner::Seat(seat));
    tell(table, Happening::Left(seat));
    table.plots.iter_mut().filter(|it| it.owner == Some(seat)).for_each(|it| it.owner = None);
    table.hands[seat].clear();
    if table.turn == seat {
        table.offer.clear();
        (table.steps, table.debt) = (0, None);
    }
    // If this ends the match, the flow never wakes to clear these.
    table.attack.take_if(|it| it.from == seat || it.to == seat);
    table.debt.take_if(|it| it.creditor == seat);
    let player = &mut table.players[seat];
    (player.out, player.savings, player.points) = (true, 0, 0);
    (player.shares, player.vehicle, player.bomb) = Default::default();
    (player.tools, player.charms, player.hospital, player.asleep) = Default::default();
}
