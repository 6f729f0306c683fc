//! Vehicles, traps, and what to buy in a shop.

use super::road::{Odds, SURE};
use super::{Perspective, best};
use crate::isle::figures::FIGURES;
use crate::isle::{Card, Command, Money, Square, Target, Tool};

const TRAPS: [Tool; 3] = [Tool::Roadblock, Tool::Mine, Tool::Bomb];
/// The cards that it pays for, the best first.
const WANTED: [Card; 11] = {
    use Card::*;
    [Scaffold, Seize, Mirror, Levy, Summon, Wreck, Passport, Festival, Shield, Lullaby, Boom]
};

impl Perspective<'_> {
    fn carries(self, tool: Tool) -> bool {
        self.player().tools.contains(&tool)
    }

    fn is_faster(self, tool: Tool) -> bool {
        tool.dice() > self.player().vehicle.and_then(Tool::dice)
    }

    pub(super) fn use_tool(self) -> Option<Command> {
        let mut vehicles = [Tool::Car, Tool::Bicycle].into_iter();
        // A bomb would wreck it.
        let ride = vehicles
            .find(|it| self.carries(*it) && self.is_faster(*it) && self.player().bomb.is_none());
        ride.map(|tool| Command::Use { tool, on: None }).or_else(|| self.lay_trap())
    }

    fn lay_trap(self) -> Option<Command> {
        if !TRAPS.iter().any(|it| self.carries(*it)) {
            return None;
        }
        let moving = self.rivals().filter(|it| it.player().hospital + it.player().asleep == 0);
        let walkers: Vec<_> = moving.chain([self]).map(|it| (it, it.odds())).collect();
        let places = TRAPS.into_iter().filter(|it| self.carries(*it)).flat_map(|tool| {
            self.state.tool_targets(self.seat, tool).into_iter().map(move |on| (tool, on))
        });
        let priced = places.filter_map(|(tool, on)| {
            let Some(Target::Square(square)) = on else { return None };
            let gains = walkers.iter().map(|(it, odds)| self.gain_by_trap(tool, square, *it, odds));
            Some((Command::Use { tool, on }, gains.sum::<Money>() / SURE))
        });
        best(priced, self.turns(1) / 3)
    }

    /// What this walker's next throw may bring the trap's owner, times [`SURE`].
    fn gain_by_trap(self, tool: Tool, square: Square, walker: Perspective, odds: &Odds) -> Money {
        let (stops, reaches) = (odds.stops[square.index()], odds.reaches[square.index()]);
        if reaches == 0 {
            return 0;
        }
        let is_me = walker.seat == self.seat;
        let is_mine = self.state.plot(square).owner == Some(self.seat);
        let toll = if is_mine { walker.toll_on(square) } else { 0 };
        match tool {
            Tool::Roadblock if is_me => {
                (reaches - stops) * (self.stopping_on(square) - self.turns(2))
            }
            Tool::Roadblock => (reaches - stops) * toll,
            Tool::Mine if is_me => -stops * self.turns(2 * FIGURES.mine_turns),
            Tool::Mine => stops * (self.turns(FIGURES.mine_turns + 1) - toll),
            _ if is_me => -reaches * self.turns(2 * FIGURES.bomb_turns),
            _ => reaches * self.turns(FIGURES.bomb_turns) / 2,
        }
    }

    /// What it would buy, the best first. It takes no second of a thing.
    pub(super) fn wishes(self) -> impl Iterator<Item = Command> {
        let tool = move |tool: Tool| {
            let is_useful = match tool {
                Tool::Bicycle => self.is_faster(tool) && !self.carries(Tool::Car),
                Tool::Car => self.is_faster(tool),
                _ => true,
            };
            (is_useful && !self.carries(tool)).then_some(Command::BuyTool { tool })
        };
        let card = move |&card: &Card| {
            let is_offered = self.state.offer.contains(&card);
            (is_offered && !self.holds(card)).then_some(Command::BuyCard { card })
        };
        let (first, rest) = WANTED.split_at(4);
        // The trap goes by the day, so that all three get their turn.
        let trap = TRAPS[usize::from(self.state.round) % TRAPS.len()];
        (first.iter().filter_map(card))
            .chain([Tool::Car, Tool::Bicycle, Tool::Die].into_iter().filter_map(tool))
            .chain(rest.iter().filter_map(card))
            .chain([trap, Tool::Roadblock].into_iter().filter_map(tool))
    }
}
