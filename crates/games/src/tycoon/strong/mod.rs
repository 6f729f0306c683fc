//! `strong`, a bot that buys, bids and trades by a forecast of every seat's fortunes.

mod buying;
mod forecast;
mod odds;
mod trading;

use rondel_engine::{Bot, Decision, Dice, Seat};

use super::questions::{Bid, Buy, EndTurn, Inherit, Roll};
use super::square::Squares;
use super::state::{Offer, Town};
use super::steady::Perspective;
use super::{Command, Money, Tycoon, View};
pub(super) use odds::landing_odds;

/// Its reserve is the least, plus the rent that it expects from this many throws, up to the most.
const LEAST_RESERVE: f64 = 30.0;
const THROWS_IN_RESERVE: f64 = 3.0;
const MOST_RESERVE: f64 = 300.0;

/// Weighs each purchase, bid and trade by where it leaves every seat some rounds later.
#[derive(Clone, Copy, Debug)]
pub struct Strong {
    trades: bool,
}

impl Strong {
    /// The bot as the server has it.
    pub const TRADING: Self = Self { trades: true };
    /// The same, but it makes no offer and accepts none. This shows what its trades are worth.
    pub const NOT_TRADING: Self = Self { trades: false };
}

impl Bot<Tycoon> for Strong {
    fn name(&self) -> &str {
        "strong"
    }

    /// Most decisions take microseconds, but a look for an offer can take milliseconds.
    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        let (View(town), seat) = (decision.view(), decision.seat());
        let planner = Planner { town: &town, seat };
        match decision.ask().kind() {
            Bid::KIND => planner.bid(),
            Inherit::KIND => planner.steward().inherit(decision.ask().choices()),
            kind => planner.answer_offer(self.trades).or_else(|| match kind {
                Roll::KIND => planner.spend().or_else(|| planner.steward().leave_jail()),
                Buy::KIND => planner.buy(),
                EndTurn::KIND if self.trades && planner.may_offer() => {
                    planner.offer_or_build(decision.dice())
                }
                EndTurn::KIND => planner.spend(),
                _ => None,
            }),
        }
    }
}

/// The town from one seat. Its methods return `None` to leave an ask to its default.
struct Planner<'a> {
    town: &'a Town,
    seat: Seat,
}

impl<'a> Planner<'a> {
    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.town.in_play().without(self.seat).iter()
    }

    /// `steady`'s housekeeping, with a reserve that follows the odds of meeting each rent.
    fn steward(&self) -> Perspective<'a> {
        let (town, odds) = (self.town, odds::landing_odds(&self.town.board));
        let others = town.board.ownable.without(town.owned_by(self.seat));
        let a_throw: f64 = others.iter().map(|it| odds[it.index()] * town.rent(it, 7) as f64).sum();
        let reserve = (LEAST_RESERVE + THROWS_IN_RESERVE * a_throw).min(MOST_RESERVE);
        Perspective::new(town, self.seat).keeping(reserve as Money)
    }

    /// Spends nothing while it has promised cash in an offer.
    fn spend(&self) -> Option<Command> {
        let promised = |offer: &Offer| offer.from == self.seat && offer.give.cash > 0;
        if self.town.offers.iter().any(promised) { None } else { self.steward().spend() }
    }

    /// Lifts no mortgage, since the next look at an offer might bring it back.
    fn offer_or_build(&self, dice: &mut Dice) -> Option<Command> {
        let is_lift = |command: &Command| matches!(command, Command::Unmortgage { .. });
        self.make_offer(dice).or_else(|| self.spend().filter(|command| !is_lift(command)))
    }

    /// The command if it has `cost` in cash, and otherwise a mortgage towards that.
    fn pay_for(&self, command: Command, cost: Money, spared: Squares) -> Option<Command> {
        if self.town.cash(self.seat) >= cost { Some(command) } else { self.raise_to(cost, spared) }
    }

    fn raise_to(&self, needed: Money, spared: Squares) -> Option<Command> {
        Perspective::new(self.town, self.seat).raise_sparing(needed, spared)
    }

    /// What [`Planner::raise_to`] can add to its cash.
    fn loans(&self, spared: Squares) -> Money {
        let strays = Perspective::new(self.town, self.seat).free_strays(spared);
        strays.iter().map(|square| self.town.fetches(square)).sum()
    }
}
