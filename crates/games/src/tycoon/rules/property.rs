//! Buying, building and mortgaging.

use rondel_engine::Seat;

use super::cash::{collect, pay};
use super::trade::lapse_with_deed;
use crate::tycoon::board::HOTEL;
use crate::tycoon::deeds::{Buildings, Deed};
use crate::tycoon::illegal::require;
use crate::tycoon::state::{Bill, Town};
use crate::tycoon::{Event, Illegal, Money, Reason, Square, Table};

impl Town {
    /// What the bank has left, unless it never runs out.
    pub(crate) fn stock(&self) -> Option<Buildings> {
        let rules = &self.board.rules;
        let built = self.deeds.buildings_on(self.board.ownable);
        (!self.options.unlimited_buildings).then(|| Buildings {
            houses: i32::from(rules.houses) - built.houses,
            hotels: i32::from(rules.hotels) - built.hotels,
        })
    }

    /// The street of the group of `square` that must lose a level, while the bank lacks houses.
    fn next_forced_sale(&self, square: Square) -> Option<Square> {
        self.stock().filter(|stock| stock.houses < 0)?;
        self.board.title(square).group.iter().max_by_key(|each| (self.deed(*each).level, *each))
    }

    /// How many levels [`sell`] would take down for the hotel on `square`, and what they fetch.
    pub(crate) fn hotel_sale(&self, square: Square) -> (u32, Money) {
        let (mut town, mut next) = (self.clone(), Some(square));
        let (mut levels, mut amount) = (0, 0);
        while let Some(street) = next {
            town.deeds.change(street, |deed| deed.level -= 1);
            levels += 1;
            amount += town.board.title(street).house_sale;
            next = town.next_forced_sale(square);
        }
        (levels, amount)
    }

    pub(crate) fn owns_group(&self, seat: Seat, square: Square) -> bool {
        self.board.title(square).group.without(self.owned_by(seat)).is_empty()
    }

    /// `square` may be any number that a client sent.
    pub(crate) fn check_owner(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        require(self.deed(square).owner == Some(seat), Illegal::NotOwner { seat, square })
    }

    pub(crate) fn check_unbuilt(&self, square: Square) -> Result<(), Illegal> {
        let built = self.board.title(square).group.among(self.deeds.built());
        require(built.is_empty(), Illegal::GroupBuilt { square })
    }

    pub(crate) fn check_build(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        self.check_owner(seat, square)?;
        require(self.board.is_street(square), Illegal::NotAStreet { square })?;
        require(self.owns_group(seat, square), Illegal::GroupIncomplete { square })?;
        let mortgaged = self.board.title(square).group.among(self.deeds.mortgaged());
        require(mortgaged.is_empty(), Illegal::GroupMortgaged { square })?;
        let level = self.deed(square).level;
        require(level < HOTEL, Illegal::FullyBuilt { square })?;
        let is_lowest = self.group(square).all(|deed| deed.level >= level);
        require(is_lowest || self.options.uneven_building, Illegal::Uneven { square })?;
        match self.stock() {
            Some(stock) if level + 1 == HOTEL => require(stock.hotels > 0, Illegal::NoHotels)?,
            Some(stock) => require(stock.houses > 0, Illegal::NoHouses)?,
            None => {}
        }
        self.check_spending(seat, self.board.title(square).house_cost)
    }

    pub(crate) fn check_sell(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        self.check_owner(seat, square)?;
        let level = self.deed(square).level;
        require(level > 0, Illegal::NothingBuilt { square })?;
        let is_highest = self.group(square).all(|deed| deed.level <= level);
        require(is_highest || self.options.uneven_building, Illegal::Uneven { square })
    }

    pub(crate) fn check_mortgage(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        self.check_owner(seat, square)?;
        require(!self.deed(square).mortgaged, Illegal::Mortgaged { square })?;
        self.check_unbuilt(square)
    }

    pub(crate) fn check_unmortgage(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        self.check_owner(seat, square)?;
        require(self.deed(square).mortgaged, Illegal::NotMortgaged { square })?;
        self.check_spending(seat, self.board.title(square).lift_cost)
    }

    fn check_spending(&self, seat: Seat, cost: Money) -> Result<(), Illegal> {
        require(self.debt_of(seat).is_none(), Illegal::InDebt)?;
        self.check_cash(seat, cost)
    }
}

pub(crate) fn buy(table: &mut Table, seat: Seat, square: Square, winning_bid: Option<Money>) {
    let price = winning_bid.unwrap_or(table.board.title(square).price);
    table.deeds.change(square, |deed| deed.owner = Some(seat));
    table.forfeited.remove(square);
    table.emit(Event::Bought { seat, square, price, at_auction: winning_bid.is_some() });
    pay(table, seat, Bill::new(price, Reason::Purchase).on(square));
}

pub(crate) fn build(table: &mut Table, seat: Seat, square: Square) {
    let level = table.deed(square).level + 1;
    table.emit(Event::Built { seat, square, level });
    change_deed(table, square, |deed| deed.level = level);
    let cost = table.board.title(square).house_cost;
    pay(table, seat, Bill::new(cost, Reason::Building).on(square));
}

/// A hotel turns back into houses. If the bank lacks them, the group comes down until it has enough.
pub(crate) fn sell(table: &mut Table, seat: Seat, square: Square) {
    sell_levels(table, seat, square, 1);
    while let Some(highest) = table.next_forced_sale(square) {
        sell_levels(table, seat, highest, 1);
    }
}

pub(crate) fn sell_levels(table: &mut Table, seat: Seat, square: Square, levels: u8) {
    let level = table.deed(square).level - levels;
    table.emit(Event::Sold { seat, square, level });
    change_deed(table, square, |deed| deed.level = level);
    let amount = table.board.title(square).house_sale * Money::from(levels);
    collect(table, seat, Bill::new(amount, Reason::BuildingSale).on(square));
}

pub(crate) fn mortgage(table: &mut Table, seat: Seat, square: Square) {
    table.emit(Event::Mortgaged { seat, square });
    change_deed(table, square, |deed| deed.mortgaged = true);
    let amount = table.board.title(square).mortgage;
    collect(table, seat, Bill::new(amount, Reason::Mortgage).on(square));
}

pub(crate) fn unmortgage(table: &mut Table, seat: Seat, square: Square) {
    table.emit(Event::Unmortgaged { seat, square });
    change_deed(table, square, |deed| deed.mortgaged = false);
    table.inherited.remove(square);
    let cost = table.board.title(square).lift_cost;
    pay(table, seat, Bill::new(cost, Reason::Unmortgage).on(square));
}

/// Returns the interest, which is due now.
pub(crate) fn keep_mortgage(table: &mut Table, seat: Seat, square: Square) -> Bill {
    table.inherited.remove(square);
    table.emit(Event::MortgageKept { seat, square });
    Bill::new(table.board.title(square).interest, Reason::Interest).on(square)
}

/// Gives a deed to another seat, who must then decide on its mortgage, if it has one.
pub(crate) fn hand_over(table: &mut Table, square: Square, to: Seat) {
    change_deed(table, square, |deed| deed.owner = Some(to));
    if table.deed(square).mortgaged {
        table.inherited.insert(square);
    }
}

/// Every change to a deed that an offer could name comes through here.
fn change_deed(table: &mut Table, square: Square, change: impl FnOnce(&mut Deed)) {
    table.deeds.change(square, change);
    lapse_with_deed(table, square);
}
