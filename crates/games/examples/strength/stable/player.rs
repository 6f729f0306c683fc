//! The facts that any player can read off the table. No judgement is made here.

use rondel_engine::Seat;
use rondel_games::tycoon::{Command, Deal, Money, Square, Squares, View};

#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub view: &'a View,
    pub seat: Seat,
}

impl<'a> Player<'a> {
    pub(super) fn cash(self) -> Money {
        self.view.cash(self.seat)
    }

    pub(super) fn deeds(self) -> Squares {
        self.view.owned_by(self.seat)
    }

    pub(super) fn other(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    pub(super) fn rivals(self) -> impl Iterator<Item = Self> {
        self.view.in_play().without(self.seat).iter().map(move |seat| self.other(seat))
    }

    /// The partner in `deal`, and the deal from its side.
    pub(super) fn across(self, deal: Deal) -> (Self, Deal) {
        (self.other(deal.partner), deal.reversed(self.seat))
    }

    pub(super) fn colours_in(self, deeds: Squares) -> impl Iterator<Item = Squares> + 'a {
        self.view.colours().iter().copied().filter(move |it| it.without(deeds).is_empty())
    }

    /// The streets among `deeds` whose whole colour is among them.
    pub(super) fn whole(self, deeds: Squares) -> Squares {
        self.colours_in(deeds).fold(Squares::default(), Squares::with)
    }

    pub(super) fn after(self, deal: Deal) -> Squares {
        self.deeds().without(deal.given).with(deal.got)
    }

    /// The streets of the colours that `deal` completes for it.
    pub(super) fn won(self, deal: Deal) -> Squares {
        self.whole(self.after(deal)).without(self.whole(self.deeds()))
    }

    /// The streets of the whole colours that `deal` costs it.
    pub(super) fn lost(self, deal: Deal) -> Squares {
        self.whole(self.deeds()).without(self.whole(self.after(deal)))
    }

    /// How many of the group of `square` it has.
    pub(super) fn share(self, square: Square) -> usize {
        self.view.group(square).among(self.deeds()).len()
    }

    pub(super) fn lacks_only(self, square: Square) -> bool {
        self.view.is_street(square) && self.share(square) + 1 == self.view.group(square).len()
    }

    /// The printed prices, less what it costs to lift the mortgages.
    pub(super) fn printed(self, deeds: Squares) -> Money {
        sum(deeds, |it| self.view.price(it))
            - sum(deeds.among(self.view.mortgaged()), |it| self.view.lift_cost(it))
    }

    pub(super) fn rents(self, streets: Squares, level: u8) -> Money {
        sum(streets, |it| self.view.street_rent(it, level))
    }

    /// What one more level would add to a street's rent.
    pub(super) fn rise(self, square: Square) -> Money {
        let level = self.view.level(square);
        self.view.street_rent(square, level + 1) - self.view.street_rent(square, level)
    }

    /// The cost of one level on each of `streets`.
    pub(super) fn level_cost(self, streets: Squares) -> Money {
        sum(streets, |it| self.view.house_cost(it)).max(1)
    }

    pub(super) fn highest_rent(self) -> Money {
        let deeds = self.rivals().flat_map(|rival| rival.deeds().iter());
        deeds.map(|it| self.view.rent(it)).max().unwrap_or(0)
    }

    fn free_strays(self) -> Squares {
        self.deeds().without(self.whole(self.deeds())).without(self.view.mortgaged())
    }

    /// Its cash, and what it can borrow on the deeds outside its whole colours.
    pub(super) fn means(self) -> Money {
        self.cash() + sum(self.free_strays(), |it| self.view.mortgage(it))
    }

    /// `command` if it has `cost` in cash, or else a mortgage towards that.
    pub(super) fn pay(self, cost: Money, command: Command) -> Option<Command> {
        if self.cash() >= cost {
            return Some(command);
        }
        let square = self.free_strays().iter().min_by_key(|it| self.view.rent(*it))?;
        (self.means() >= cost).then_some(Command::Mortgage { square })
    }

    /// It hurries out while rents are low.
    pub(super) fn way_out_of_jail(self) -> Option<Command> {
        let leaves = self.view.is_jailed(self.seat) && self.highest_rent() < 200;
        let has_card = self.view.has_release_card(self.seat);
        leaves.then_some(if has_card { Command::UseRelease } else { Command::PayFine })
    }

    /// Whether it has made no offer yet in a turn that comes once in `rounds`.
    pub(super) fn is_due(self, rounds: u16) -> bool {
        self.is_round(rounds) && self.offers_made() == 0
    }

    pub(super) fn is_round(self, rounds: u16) -> bool {
        (self.view.round() + u16::from(self.seat.number())).is_multiple_of(rounds)
    }

    pub(super) fn offers_made(self) -> Money {
        self.view.offers_this_turn(self.seat).into()
    }

    /// For each colour that the two hold between them, the part that `rival` has.
    fn needs_from(self, rival: Self) -> impl Iterator<Item = Squares> + 'a {
        let shared = self.colours_in(self.deeds().with(rival.deeds()));
        let begun = shared.filter(move |it| !it.among(self.deeds()).is_empty());
        begun.map(move |it| it.among(rival.deeds())).filter(|it| !it.is_empty())
    }

    /// The purchases that would complete a colour, with no price yet.
    pub(super) fn purchases(self) -> Vec<Deal> {
        let from = |rival: Self| {
            let (partner, given) = (rival.seat, Squares::default());
            self.needs_from(rival).map(move |got| Deal { partner, given, got, paid: 0 })
        };
        self.rivals().flat_map(from).collect()
    }

    /// The swaps that would complete a colour for each side, with no cash yet.
    pub(super) fn swaps(self) -> Vec<Deal> {
        let paid_for = |deal: Deal| {
            let returns = self.other(deal.partner).needs_from(self);
            returns.map(move |given| Deal { given, ..deal })
        };
        let deals = self.purchases().into_iter().flat_map(paid_for);
        deals.filter(|deal| !self.won(*deal).is_empty()).collect()
    }

    /// The most cash that it could add to `deal` and still find it `good`. Less than 0 is cash that it asks.
    pub(super) fn most_for(self, deal: Deal, good: impl Fn(Deal) -> bool) -> Option<Money> {
        let (mut low, mut high) = (-self.other(deal.partner).cash(), self.cash() + 1);
        good(Deal { paid: low, ..deal }).then_some(())?;
        while high - low > 10 {
            let paid = (low + high) / 2;
            if good(Deal { paid, ..deal }) { low = paid } else { high = paid }
        }
        Some(low)
    }
}

pub(super) fn sum(squares: Squares, figure: impl Fn(Square) -> Money) -> Money {
    squares.iter().map(figure).sum()
}
