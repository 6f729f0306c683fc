//! `steady`, a bot that plays by rules of thumb.

mod buying;
mod spending;
mod trading;
mod worth;

use rondel_engine::{Bot, Decision, Seat};

use super::questions::{Bid, Buy, EndTurn, Inherit, Roll};
use super::scrutiny::withdrawal;
use super::square::Squares;
use super::state::Town;
use super::{Command, Money, Tycoon, View};

/// The cash that it keeps in hand while no rent is worth fearing, and the most that it ever keeps.
const LEAST_RESERVE: Money = 50;
const MOST_RESERVE: Money = 300;
/// A rent from which a turn in jail is better than a turn on the road.
const FEARED_RENT: Money = 250;

/// Buys, builds and trades for whole groups, and keeps a reserve against the highest rent.
#[derive(Clone, Copy, Debug)]
pub struct Steady;

impl Bot<Tycoon> for Steady {
    fn name(&self) -> &str {
        "steady"
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        let (View(town), seat) = (decision.view(), decision.seat());
        if decision.ask().is_optional() && town.offers.is_empty() {
            return None;
        }
        // An absent person's offers are their own.
        let is_own_master = !decision.is_standing_in();
        let withdraw = || is_own_master.then(|| withdrawal(&town, seat)).flatten();
        let me = Perspective::new(&town, seat);
        match decision.ask().kind() {
            Bid::KIND => me.bid(),
            Inherit::KIND => me.inherit(decision.ask().choices()),
            kind => me.answer_offer().or_else(withdraw).or_else(|| match kind {
                Roll::KIND => me.spend().or_else(|| me.leave_jail()),
                Buy::KIND => me.buy(),
                EndTurn::KIND => me.spend().or_else(|| me.make_offer(decision.dice())),
                // A debt's default raises cash in the least harmful way for as long as that helps.
                _ => None,
            }),
        }
    }
}

/// The town from one seat. Its methods return `None` to leave an ask to its default.
#[derive(Clone, Copy)]
pub(super) struct Perspective<'a> {
    town: &'a Town,
    seat: Seat,
    cash: Money,
    deeds: Squares,
    /// In place of its own rule.
    set_reserve: Option<Money>,
}

impl<'a> Perspective<'a> {
    pub(super) fn new(town: &'a Town, seat: Seat) -> Self {
        Self { town, seat, cash: town.cash(seat), deeds: town.owned_by(seat), set_reserve: None }
    }

    /// The same player with another reserve.
    pub(super) fn keeping(self, reserve: Money) -> Self {
        Self { set_reserve: Some(reserve), ..self }
    }

    fn rivals(self) -> impl Iterator<Item = Perspective<'a>> {
        let seats = self.town.in_play().without(self.seat);
        seats.iter().map(move |seat| Self::new(self.town, seat))
    }

    /// The highest rent that it could owe, or `enough` if that is lower.
    fn highest_rent(self, enough: Money) -> Money {
        let earning = self.town.deeds.sold().without(self.town.deeds.mortgaged());
        let built = self.town.deeds.built();
        let others = earning.without(self.deeds);
        let mut highest = 0;
        for square in others.among(built).iter().chain(others.without(built).iter()) {
            highest = highest.max(self.town.rent(square, 7));
            if highest >= enough {
                return enough;
            }
        }
        highest
    }

    fn reserve(self) -> Money {
        let own = || (self.highest_rent(2 * MOST_RESERVE) / 2).max(LEAST_RESERVE);
        self.set_reserve.unwrap_or_else(own)
    }

    /// The order, if the rules allow it now.
    pub(super) fn order(self, command: Command) -> Option<Command> {
        self.town.check_order(self.seat, &command)?.is_ok().then_some(command)
    }

    /// Leaves at once while the road is safe, and otherwise sits the sentence out.
    pub(super) fn leave_jail(self) -> Option<Command> {
        let player = &self.town.players[self.seat];
        if !player.jailed {
            return None;
        }
        let is_safe = self.highest_rent(FEARED_RENT) < FEARED_RENT;
        if player.release_cards.is_empty() {
            let can_afford = self.cash >= self.town.jail_fine().amount + self.reserve();
            (is_safe && can_afford).then_some(Command::PayFine)
        } else {
            (is_safe || self.town.is_last_throw_in_jail(self.seat)).then_some(Command::UseRelease)
        }
    }
}
