//! Plots: their prices, tolls and buildings.

use rondel_engine::Seat;

use super::money::pay;
use crate::isle::event::Waiver;
use crate::isle::figures::{FIGURES, TOP_LEVEL};
use crate::isle::pieces::{Charm, Spell};
use crate::isle::scripted::Adjusted;
use crate::isle::scripted::flow::{Happening, tell};
use crate::isle::state::Plot;
use crate::isle::{Event, Money, Reason, Spirit, Square, State, Table, Weather};

impl State {
    pub(crate) fn plot(&self, square: Square) -> Plot {
        self.plots[square.index()]
    }

    pub(crate) fn plots_of(&self, seat: Seat) -> impl Iterator<Item = Square> {
        self.map.all().filter(move |square| self.plot(*square).owner == Some(seat))
    }

    /// With its building, at an index of 100. It is 0 for a square that is no plot.
    pub(crate) fn value(&self, square: Square) -> Money {
        let percent = 100 + i64::from(self.plot(square).level) * FIGURES.building_percent;
        self.bare_price(square) * percent / 100
    }

    pub(crate) fn price(&self, square: Square) -> Money {
        if self.map.space(square).street.is_none() {
            return 0;
        }
        let usual = self.indexed(self.value(square));
        if self.scripted.is_none() {
            return usual;
        }
        self.by_square(Adjusted::Price, square, self.by_street(Adjusted::Price, square, usual))
    }

    pub(crate) fn building_cost(&self, square: Square) -> Money {
        let usual = self.indexed(self.bare_price(square) * FIGURES.building_percent / 100);
        self.by_street(Adjusted::Building, square, usual)
    }

    pub(crate) fn sale_price(&self, square: Square) -> Money {
        self.value(square) * FIGURES.sale_percent / 100
    }

    /// The sum over its owner's plots on that street, with the index, a festival and the weather.
    pub(crate) fn toll(&self, square: Square) -> Money {
        let (Some(street), Some(owner)) = (self.map.street_of(square), self.plot(square).owner)
        else {
            return 0;
        };
        let plots = street.plots.iter().map(|it| self.plot(*it));
        let owned = plots.filter(|plot| plot.owner == Some(owner));
        let percent: Money = owned.map(|plot| FIGURES.toll_percent[usize::from(plot.level)]).sum();
        self.by_square(Adjusted::Toll, square, self.toll_at(square, percent))
    }

    /// That percentage of the plot's bare price, as a toll on its street today.
    pub(crate) fn toll_at(&self, square: Square, percent: Money) -> Money {
        let festive = if self.spell_on(square) == Some(Spell::Festival) { 2 } else { 1 };
        let foggy = if self.weather == Weather::Fog { 2 } else { 1 };
        let usual = self.indexed(self.bare_price(square) * percent / 100) * festive / foggy;
        self.by_street(Adjusted::Toll, square, usual)
    }

    /// Why nobody pays there now.
    pub(crate) fn owner_waives(&self, square: Square) -> Option<Waiver> {
        if self.spell_on(square) == Some(Spell::Closure) {
            return Some(Waiver::Closure);
        }
        (self.players[self.plot(square).owner?].hospital > 0).then_some(Waiver::Hospital)
    }

    pub(crate) fn toll_for(&self, seat: Seat, square: Square) -> Result<Money, Waiver> {
        self.toll_with(seat, self.spirit_of(seat), square)
    }

    /// What the seat would pay there as the host of `spirit`.
    pub(crate) fn toll_with(
        &self,
        seat: Seat,
        spirit: Option<Spirit>,
        square: Square,
    ) -> Result<Money, Waiver> {
        match (self.owner_waives(square), spirit) {
            (Some(waiver), _) => Err(waiver),
            (_, Some(Spirit::Plenty)) => Err(Waiver::Plenty),
            _ if self.has_charm(seat, Charm::Passport) => Err(Waiver::Passport),
            (_, Some(Spirit::Want)) => Ok(self.toll(square) * FIGURES.want_toll_percent / 100),
            _ => Ok(self.toll(square)),
        }
    }

    pub(crate) fn can_rise(&self, square: Square) -> bool {
        self.plot(square).level < TOP_LEVEL
    }

    fn bare_price(&self, square: Square) -> Money {
        self.map.street_of(square).map_or(0, |street| street.price)
    }

    fn spell_on(&self, square: Square) -> Option<Spell> {
        Some(self.spells[usize::from(self.map.space(square).street?)]?.kind)
    }
}

/// From the island, or by force from its owner.
pub(crate) fn buy(table: &mut Table, seat: Seat, square: Square) {
    let (from, price) = (table.plots[square.index()].owner.replace(seat), table.price(square));
    table.emit(Event::Bought { seat, square, from });
    pay(table, seat, from, price, Reason::Land);
    tell(table, Happening::Bought(seat, square));
}

pub(crate) fn sell(table: &mut Table, seat: Seat, square: Square) {
    table.plots[square.index()].owner = None;
    table.emit(Event::Sold { seat, square });
    pay(table, None, seat, table.sale_price(square), Reason::Sale);
}

pub(crate) fn raise(table: &mut Table, square: Square) {
    if table.can_rise(square) {
        let level = table.plot(square).level + 1;
        table.plots[square.index()].level = level;
        table.emit(Event::Raised { square, owner: table.plot(square).owner, level });
        tell(table, Happening::Built(square));
    }
}

pub(crate) fn topple(table: &mut Table, square: Square, levels: u8) {
    if table.plot(square).level > 0 {
        let level = table.plot(square).level.saturating_sub(levels);
        table.plots[square.index()].level = level;
        table.emit(Event::Toppled { square, owner: table.plot(square).owner, level });
    }
}
