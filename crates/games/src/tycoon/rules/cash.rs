//! Money: what things are worth, and the one place where cash changes hands.

use rondel_engine::{BySeat, Seat};

use crate::tycoon::board::Kind;
use crate::tycoon::illegal::require;
use crate::tycoon::state::{Bill, Debt, Town};
use crate::tycoon::{Event, Illegal, Money, Reason, Square, Table};

impl Bill {
    /// A sum due to the bank.
    pub(crate) fn new(amount: Money, reason: Reason) -> Self {
        Self { amount, to: None, reason, square: None }
    }

    pub(crate) fn to(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { to: seat.into(), ..self }
    }

    pub(crate) fn on(self, square: Square) -> Self {
        Self { square: Some(square), ..self }
    }
}

impl Town {
    pub(crate) fn check_cash(&self, seat: Seat, cost: Money) -> Result<(), Illegal> {
        let cash = self.cash(seat);
        require(cash >= cost, Illegal::ShortOfCash { cost, cash })
    }

    /// What a visitor who arrived by a throw of `pips` owes on a deed.
    pub(crate) fn rent(&self, square: Square, pips: Money) -> Money {
        let deed = self.deed(square);
        let Some(owner) = deed.owner else { return 0 };
        if deed.mortgaged || self.options.no_rent_in_jail && self.players[owner].jailed {
            return 0;
        }
        let rules = &self.board.rules;
        let tier = || self.board.title(square).group.among(self.owned_by(owner)).len() - 1;
        match self.board.kind(square) {
            Kind::Street { .. } if deed.level == 0 && self.owns_group(owner, square) => {
                self.board.title(square).group_rent
            }
            Kind::Street { rent, .. } => rent[usize::from(deed.level)],
            Kind::Railway { .. } => rules.railway_rent[tier()],
            _ => rules.utility_multiplier[tier()] * pips,
        }
    }

    /// The seat's cash after selling and mortgaging everything.
    pub(crate) fn raisable(&self, seat: Seat) -> Money {
        self.cash(seat) + self.owned_by(seat).iter().map(|it| self.fetches(it)).sum::<Money>()
    }

    /// What can still be raised on a deed.
    pub(crate) fn fetches(&self, square: Square) -> Money {
        let (deed, title) = (self.deed(square), self.board.title(square));
        Money::from(deed.level) * title.house_sale + if deed.mortgaged { 0 } else { title.mortgage }
    }

    /// Cash, deeds at their price less any mortgage, and buildings at cost.
    pub(crate) fn net_worth(&self, seat: Seat) -> Money {
        let worth = |square| {
            let (deed, title) = (self.deed(square), self.board.title(square));
            let loan = if deed.mortgaged { title.mortgage } else { 0 };
            title.price - loan + Money::from(deed.level) * title.house_cost
        };
        self.cash(seat) + self.owned_by(seat).iter().map(worth).sum::<Money>()
    }

    pub(crate) fn net_worths(&self) -> BySeat<Money> {
        self.players.map(|seat, _| self.net_worth(seat))
    }

    /// The sum of the seat's open debts.
    pub(crate) fn owed_by(&self, seat: Seat) -> Money {
        self.debts.iter().filter(|debt| debt.seat == seat).map(|debt| debt.bill.amount).sum()
    }

    /// The seat's latest open debt.
    pub(crate) fn debt_of(&self, seat: Seat) -> Option<Debt> {
        self.debts.iter().rfind(|debt| debt.seat == seat).copied()
    }
}

/// `from`, which is the bank if `None`, must have the cash.
pub(crate) fn pay(table: &mut Table, from: impl Into<Option<Seat>>, bill: Bill) {
    let (from, Bill { amount, to, reason, square }) = (from.into(), bill);
    if amount == 0 {
        return;
    }
    if let Some(payer) = from {
        table.players[payer].cash -= amount;
        assert!(table.cash(payer) >= 0, "a payment is covered before it is made");
    }
    let feeds_jackpot = matches!(reason, Reason::Tax | Reason::Fine | Reason::Card);
    match to {
        Some(payee) => table.players[payee].cash += amount,
        None if feeds_jackpot && table.options.jackpot => table.jackpot += amount,
        None => {}
    }
    table.emit(Event::Paid { from, to, amount, reason, square });
}

/// The bank pays `seat`.
pub(crate) fn collect(table: &mut Table, seat: Seat, bill: Bill) {
    pay(table, None, bill.to(seat));
}

/// Pays the bill if cash covers it. Otherwise opens a debt, and returns its id.
pub(crate) fn pay_or_owe(table: &mut Table, seat: Seat, bill: Bill) -> Option<u32> {
    if table.cash(seat) >= bill.amount {
        pay(table, seat, bill);
        pay_covered_debts(table);
        return None;
    }
    table.debts_ever += 1;
    let id = table.debts_ever;
    table.debts.push(Debt { id, seat, bill });
    table.emit(Event::Owed { seat, to: bill.to, amount: bill.amount, reason: bill.reason });
    Some(id)
}

/// Debts are paid the moment that cash covers them.
pub(crate) fn pay_covered_debts(table: &mut Table) {
    while let Some(place) = table.debts.iter().position(|it| table.cash(it.seat) >= it.bill.amount)
    {
        let debt = table.debts.remove(place);
        pay(table, debt.seat, debt.bill);
    }
}

pub(crate) fn win_jackpot(table: &mut Table, seat: Seat) {
    let amount = std::mem::take(&mut table.jackpot);
    collect(table, seat, Bill::new(amount, Reason::Jackpot));
}
