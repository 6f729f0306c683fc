//! What lies ahead: which road to take, how many dice to throw, and where others will come.

use super::{Perspective, best};
use crate::isle::figures::FIGURES;
use crate::isle::map::Kind;
use crate::isle::pieces::Charm;
use crate::isle::{Command, Money, Spirit, Square, Target, Tool, Wanderer, Weather};

/// Chances are out of this, which is the number of throws of three dice times a power of two.
pub(super) const SURE: Money = 216 * 64;
/// How many throws past the present one decide a fork.
const FORESIGHT: usize = 2;

/// A number for each square.
type BySquare = Vec<Money>;

/// By square, how likely a player is to get there.
pub(super) struct Odds {
    pub stops: BySquare,
    /// Whether to stop or to pass.
    pub reaches: BySquare,
}

/// By square, what it is worth to a walker.
struct Road<'a> {
    me: Perspective<'a>,
    stopping: BySquare,
    reaching: BySquare,
    /// For its quests, once it can see no further ahead.
    standing: BySquare,
    blocked: Vec<bool>,
}

impl<'a> Road<'a> {
    fn of(me: Perspective<'a>) -> Self {
        let all = || me.state.map.all();
        let mut road = Self {
            me,
            stopping: all().map(|it| me.stopping_on(it)).collect(),
            reaching: all().map(|it| me.reaching(it)).collect(),
            standing: vec![0; me.state.map.squares.len()],
            blocked: all().map(|it| me.state.hazard_on(it) == Some(Tool::Roadblock)).collect(),
        };
        if me.state.scripted.is_some() {
            me.add_quests(&mut road.reaching, &mut road.standing);
        }
        road
    }

    /// By steps left and then by square: the worth of stepping onto it, and going on by the best
    /// way. `after` is the worth of starting the next turn on each square.
    fn arrivals(&self, most_left: u8, after: &[Money]) -> Vec<BySquare> {
        let ends = (0..after.len()).map(|it| self.reaching[it] + self.stopping[it] + after[it]);
        let mut rows = vec![ends.collect::<BySquare>()];
        for left in 0..usize::from(most_left) {
            let mut row = rows[0].clone();
            for square in self.me.state.map.all().filter(|it| !self.blocked[it.index()]) {
                row[square.index()] =
                    self.reaching[square.index()] + self.leaving(square, &rows[left]);
            }
            rows.push(row);
        }
        rows
    }

    fn leaving(&self, square: Square, arrivals: &[Money]) -> Money {
        let roads = self.me.state.map.space(square).to.iter();
        roads.map(|to| arrivals[to.index()]).max().expect("every square has a road")
    }

    /// The worth of starting a turn on each square, over some throws of one die. Each counts for
    /// less than the one before, since the island will have changed.
    fn prospects(&mut self, throws: usize) -> BySquare {
        (0..throws).fold(std::mem::take(&mut self.standing), |after, _| {
            let rows = self.arrivals(5, &after);
            let sum = |from| rows.iter().map(|row| self.leaving(from, row)).sum::<Money>();
            self.me.state.map.all().map(|from| sum(from) / 7).collect()
        })
    }
}

impl Perspective<'_> {
    pub(super) fn choose_road(self) -> Option<Command> {
        let mut road = Road::of(self);
        let after = road.prospects(FORESIGHT);
        let rows = road.arrivals(self.state.steps.saturating_sub(1), &after);
        let worth = rows.last()?;
        let roads = self.state.map.space(self.player().square).to.iter();
        best(roads.map(|&to| (Command::Go { to }, worth[to.index()])), Money::MIN)
    }

    /// The best throw, or a chosen die where that is much better.
    pub(super) fn set_out(self) -> Option<Command> {
        let most = self.state.most_dice(self.seat);
        let has_die = self.player().tools.contains(&Tool::Die);
        if most == 1 && !has_die {
            return None;
        }
        let road = Road::of(self);
        let rows = road.arrivals(6 * most + 1, &road.standing);
        let walk = |steps: u8| {
            let row = &rows[usize::from(steps) - 1];
            road.leaving(self.player().square, row) + self.pace(steps)
        };
        let throw = |dice| self.throws(dice).map(|(steps, odds)| walk(steps) * odds).sum::<Money>();
        let rolls = (1..=most).map(|dice| (Command::Roll { dice }, throw(dice) / SURE));
        let faces = self.state.tool_targets(self.seat, Tool::Die).into_iter().filter(|_| has_die);
        let chosen = faces.filter_map(|on| {
            let Some(Target::Steps(steps)) = on else { return None };
            Some((Command::Use { tool: Tool::Die, on }, walk(steps) - self.turns(2)))
        });
        best(rolls.chain(chosen), Money::MIN)
    }

    /// Steps bring the next salary nearer, and burn a fuse.
    fn pace(self, steps: u8) -> Money {
        let blast = self.player().bomb.filter(|fuse| *fuse <= steps);
        self.turns(steps) / 10 - blast.map_or(0, |_| self.turns(FIGURES.bomb_turns))
    }

    /// Each number of steps that a throw can give today, with its chance.
    fn throws(self, dice: u8) -> impl Iterator<Item = (u8, Money)> {
        let mut sums = [0; 19];
        sums[0] = SURE;
        for _ in 0..dice {
            sums =
                std::array::from_fn(|it| sums[it.saturating_sub(6)..it].iter().sum::<Money>() / 6);
        }
        let is_snail = self.state.has_charm(self.seat, Charm::Snail);
        let steps = move |sum: u8| match self.state.weather {
            _ if is_snail => 1,
            Weather::Rain => (sum - 1).max(1),
            Weather::Wind => sum + 2,
            _ => sum,
        };
        (0..).zip(sums).filter(|it| it.1 > 0).map(move |(sum, odds)| (steps(sum), odds))
    }

    /// Where the next throw takes this player, with all their dice and by chance at a fork.
    pub(super) fn odds(self) -> Odds {
        let map = &self.state.map;
        let none = || vec![0; map.squares.len()];
        let mut odds = Odds { stops: none(), reaches: none() };
        let mut lengths = [0; 21];
        for (steps, chance) in self.throws(self.state.most_dice(self.seat)) {
            lengths[usize::from(steps)] += chance;
        }
        let (mut front, mut walking) = (vec![(self.player().square, SURE)], SURE);
        for ending in &lengths[1..] {
            let mut next: Vec<(Square, Money)> = Vec::new();
            for (from, share) in front {
                let roads = &map.space(from).to;
                for &to in roads {
                    let share = share / roads.len() as Money;
                    let is_blocked = self.state.hazard_on(to) == Some(Tool::Roadblock);
                    odds.reaches[to.index()] += share * walking / SURE;
                    odds.stops[to.index()] +=
                        share * if is_blocked { walking } else { *ending } / SURE;
                    match next.iter_mut().find(|it| it.0 == to) {
                        _ if is_blocked => {}
                        Some(joined) => joined.1 += share,
                        None => next.push((to, share)),
                    }
                }
            }
            (front, walking) = (next, walking - ending);
            if walking == 0 {
                break;
            }
        }
        odds
    }

    /// What this player would pay to stop there.
    pub(super) fn toll_on(self, square: Square) -> Money {
        match self.state.plot(square).owner {
            Some(owner) if owner != self.seat => {
                self.state.toll_for(self.seat, square).unwrap_or(0)
            }
            _ => 0,
        }
    }

    pub(super) fn spirit_worth(self, spirit: Spirit) -> Money {
        let turns = FIGURES.spirit_turns;
        match spirit {
            Spirit::Plenty => self.state.indexed(FIGURES.plenty_gift) + self.turns(turns),
            Spirit::Mason if self.state.plots_of(self.seat).next().is_none() => 0,
            Spirit::Mason => self.turns(turns) * 3 / 2,
            Spirit::Gale => 0,
            Spirit::Want => -self.player().cash * FIGURES.want_percent * Money::from(turns) / 100,
        }
    }

    fn reaching(self, square: Square) -> Money {
        let is_bomb = self.state.hazard_on(square) == Some(Tool::Bomb);
        let place = match self.state.map.space(square).kind {
            Kind::Harbour => self.state.salary() / 4,
            Kind::Shop => self.points(self.player().points.min(150)) / 3,
            _ => 0,
        };
        place - if is_bomb { self.turns(FIGURES.bomb_turns) } else { 0 }
    }

    pub(super) fn stopping_on(self, square: Square) -> Money {
        let state = self.state;
        if state.hazard_on(square) == Some(Tool::Mine) {
            return -self.turns(FIGURES.mine_turns + 1);
        }
        let place = match state.map.space(square).kind {
            Kind::Plot => match state.plot(square).owner {
                None if self.would_buy(square) => self.plot_worth(square) - state.price(square),
                Some(owner) if owner == self.seat && self.would_improve(square) => {
                    state.building_cost(square) * 3 / 2
                }
                _ => -self.toll_on(square),
            },
            Kind::Well => self.points(FIGURES.well_points),
            Kind::Chest => self.points(FIGURES.card_points),
            Kind::Market => FIGURES.share_price,
            Kind::Cave => state.hoard,
            _ => 0,
        };
        let spirits = state.spirits.iter().filter(|it| it.square == Some(square));
        let mut met = state.wanderers.iter().filter(|it| it.square == Some(square));
        let gift = if met.any(|it| it.wanderer == Wanderer::Pedlar) { self.turns(1) } else { 0 };
        place + gift + spirits.map(|it| self.spirit_worth(it.spirit)).sum::<Money>()
    }
}
