//! `strong`, a bot that buys, bids and trades for the best chance of winning.

mod buying;
mod haggling;
mod trading;

use rondel_engine::{Bot, Decision, Seat};

use super::odds::landing_odds;
use super::questions::{Bid, Buy, EndTurn, Inherit, Roll};
use super::scrutiny::withdrawal;
use super::square::Squares;
use super::state::{Offer, Town};
use super::steady::Perspective;
use super::{Command, Money, Tycoon, View};

/// Its reserve is the least, plus the rent that it expects from this many throws, up to the most.
/// The least and the most are in deeds of the board's mean price.
const LEAST_RESERVE: f32 = 0.15;
const THROWS_IN_RESERVE: f32 = 3.0;
const MOST_RESERVE: f32 = 1.2;

/// Weighs each purchase, bid and trade by what it does to its chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Strong;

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
            kind => {
                planner.answer_offer().or_else(|| withdrawal(&town, seat)).or_else(|| match kind {
                    Roll::KIND => planner.spend().or_else(|| planner.steward().leave_jail()),
                    Buy::KIND => planner.buy(),
                    EndTurn::KIND => planner.make_offer().or_else(|| planner.build()),
                    _ => None,
                })
            }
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
        let (town, odds) = (self.town, landing_odds(&self.town.board));
        let others = town.deeds.sold().without(town.owned_by(self.seat));
        let usual: f64 = others.iter().map(|it| odds[it.index()] * town.rent(it, 7) as f64).sum();
        let (feared, price) = (THROWS_IN_RESERVE * usual as f32, town.usual_price());
        let reserve = (LEAST_RESERVE * price + feared).min(MOST_RESERVE * price);
        Perspective::new(town, self.seat).keeping(reserve as Money)
    }

    /// Spends nothing while it has promised cash in an offer.
    fn spend(&self) -> Option<Command> {
        let promised = |offer: &Offer| offer.from == self.seat && offer.give.cash > 0;
        if self.town.offers.iter().any(promised) { None } else { self.steward().spend() }
    }

    /// Spends on its whole colours alone, since an offer might bring any other mortgage back.
    fn build(&self) -> Option<Command> {
        let streets = self.town.whole_colours(self.town.owned_by(self.seat));
        (!streets.is_empty()).then_some(())?;
        self.spend().filter(|command| match command {
            Command::Unmortgage { square } => streets.contains(*square),
            _ => true,
        })
    }

    /// The command if it has `cost` in cash, and otherwise a mortgage towards that.
    fn pay_for(&self, command: Command, cost: Money, spared: Squares) -> Option<Command> {
        if self.town.cash(self.seat) >= cost {
            return Some(command);
        }
        Perspective::new(self.town, self.seat).raise_sparing(cost, spared)
    }

    /// The most that [`Planner::pay_for`] can pay.
    fn means(&self, spared: Squares) -> Money {
        let strays = Perspective::new(self.town, self.seat).free_strays(spared);
        self.town.cash(self.seat) + strays.iter().map(|it| self.town.fetches(it)).sum::<Money>()
    }
}
