//! The stock market.

use std::ops::RangeInclusive;

use rondel_engine::Seat;

use super::money::pay;
use crate::isle::figures::FIGURES;
use crate::isle::pieces::Outlook;
use crate::isle::{Company, Event, Money, Reason, State, Table};

const PRICES: RangeInclusive<Money> = 20..=200;
/// A day's move is up to this many percent either way, on top of the outlook's.
const NOISE_PERCENT: u32 = 6;
const OUTLOOK_PERCENT: Money = 3;

impl State {
    pub(crate) fn share_price(&self, company: Company) -> Money {
        self.stocks[company as usize].price
    }

    pub(crate) fn shares(&self, seat: Seat, company: Company) -> u8 {
        self.players[seat].shares[company as usize]
    }

    pub(crate) fn room_for_shares(&self, seat: Seat, company: Company) -> u8 {
        FIGURES.most_shares - self.shares(seat, company)
    }

    pub(crate) fn affordable_shares(&self, seat: Seat, company: Company) -> u8 {
        let count = self.players[seat].cash / self.share_price(company);
        count.min(self.room_for_shares(seat, company).into()) as u8
    }
}

/// A negative count is a sale.
pub(crate) fn trade(table: &mut Table, seat: Seat, company: Company, count: i16) {
    let price = table.share_price(company);
    hand_over(table, seat, company, count, price);
}

/// The market's gift, of a company that the seat has room for.
pub(crate) fn give_one(table: &mut Table, seat: Seat) {
    let companies = Company::ALL.iter().copied();
    let open: Vec<_> = companies.filter(|it| table.room_for_shares(seat, *it) > 0).collect();
    if let Some(&company) = table.dice().pick(&open) {
        hand_over(table, seat, company, 1, 0);
    }
}

fn hand_over(table: &mut Table, seat: Seat, company: Company, count: i16, price: Money) {
    if count != 0 {
        let held = &mut table.players[seat].shares[company as usize];
        *held = (i16::from(*held) + count) as u8;
        table.emit(Event::SharesTraded { seat, company, count, price });
        pay(table, seat, None, price * i64::from(count), Reason::Shares);
        pay(table, None, seat, price * -i64::from(count), Reason::Shares);
    }
}

pub(crate) fn drift(table: &mut Table, company: Company) {
    let noise = i64::from(table.dice().below(2 * NOISE_PERCENT + 1)) - i64::from(NOISE_PERCENT);
    let trend = i64::from(table.stocks[company as usize].outlook) - i64::from(Outlook::Steady);
    swing(table, company, noise + trend * OUTLOOK_PERCENT);
}

pub(crate) fn swing(table: &mut Table, company: Company, percent: Money) {
    let stock = &mut table.stocks[company as usize];
    let price = ((stock.price * (100 + percent) + 50) / 100).clamp(*PRICES.start(), *PRICES.end());
    let change = price - stock.price;
    (stock.price, stock.change) = (price, change);
    table.emit(Event::SharesMoved { company, price, change });
}

pub(crate) fn pay_dividends(table: &mut Table, seat: Seat) {
    let holding = |it: &Company| table.share_price(*it) * i64::from(table.shares(seat, *it));
    let held: Money = Company::ALL.iter().map(holding).sum();
    pay(table, None, seat, held * FIGURES.dividend_percent / 100, Reason::Dividend);
}
