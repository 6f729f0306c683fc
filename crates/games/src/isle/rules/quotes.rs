//! What a walk would come to, worked out before it is taken. It reads no secret and draws nothing.
//!
//! It must agree with `walk` in `flow/mod.rs` and `stop` in `flow/squares.rs`. The tests in
//! `tests/isle/quotes.rs` compare each quote with what then happens.

use rondel_engine::{Seat, Seats};
use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;

use crate::isle::event::{Shortfall, Waiver};
use crate::isle::figures::FIGURES;
use crate::isle::map::Kind;
use crate::isle::{Command, Money, Reason, Spirit, Square, State, Target, Tool};

/// How many ways onto one square at one step are followed, if they differ in what befell the bombs.
/// On a map that is all forks and bombs there are thousands, and a view would take seconds.
const WAYS: usize = 4;

/// A road at a fork, or a number on a chosen die.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Route {
    /// The answer that takes it.
    pub command: Command,
    /// More than one if the mover will have a further fork to choose at.
    pub landings: Vec<Landing>,
}

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Landing {
    pub square: Square,
    /// What the mover pays there.
    pub toll: Money,
    /// Why a rival's plot charges the mover nothing.
    pub waived: Option<Waiver>,
    /// The spirit that the mover meets there, and keeps.
    pub spirit: Option<Spirit>,
    /// A roadblock or a mine that is there, or the mover's bomb if it goes off.
    pub hazard: Option<Tool>,
    /// Whether the mover picks up a bomb on the way.
    pub takes_bomb: bool,
}

/// The mover part of the way along a route, with the changes that it has made to the bombs.
#[derive(Clone, PartialEq)]
struct Walker {
    square: Square,
    fuse: Option<u8>,
    lifted_from: Vec<Square>,
    handed_to: Seats,
}

impl State {
    /// Each road if the mover is at a fork with steps to take, or else each number of a chosen die
    /// that it holds.
    pub(crate) fn routes(&self) -> Vec<Route> {
        let mover = &self.players[self.turn];
        let roads = &self.map.space(mover.square).to;
        if self.steps > 0 && roads.len() > 1 {
            let route = |&to| Route {
                command: Command::Go { to },
                landings: self.landings(&[to], self.steps),
            };
            roads.iter().map(route).collect()
        } else if self.steps == 0 && mover.tools.contains(&Tool::Die) {
            let route = |on| {
                let Some(Target::Steps(steps)) = on else { return None };
                let command = Command::Use { tool: Tool::Die, on };
                Some(Route { command, landings: self.landings(roads, steps) })
            };
            self.tool_targets(self.turn, Tool::Die).into_iter().filter_map(route).collect()
        } else {
            Vec::new()
        }
    }

    /// What the seat would pay to stop there, after meeting any spirit that is on the square.
    pub(crate) fn toll_on_arrival(&self, seat: Seat, square: Square) -> Result<Money, Waiver> {
        if self.plot(square).owner.is_none_or(|owner| owner == seat) {
            return Ok(0);
        }
        let spirit = self.spirits_on(square).last().or_else(|| self.spirit_of(seat));
        self.toll_with(seat, spirit, square)
    }

    /// What the plot that the seat has just stopped on will ask, if that is more than its cash.
    pub(crate) fn shortfall(&self, seat: Seat, square: Square) -> Option<Shortfall> {
        if self.map.space(square).kind != Kind::Plot || self.hazard_on(square) == Some(Tool::Mine) {
            return None;
        }
        let (reason, cost) = match self.plot(square).owner {
            None => (Reason::Land, self.price(square)),
            Some(owner) if owner != seat => {
                (Reason::Toll, self.toll_on_arrival(seat, square).ok()?)
            }
            Some(_) if self.can_rise(square) => (Reason::Building, self.building_cost(square)),
            Some(_) => return None,
        };
        let meets_plenty = self.spirits_on(square).any(|it| it == Spirit::Plenty);
        let gift = if meets_plenty { self.indexed(FIGURES.plenty_gift) } else { 0 };
        let cash = self.players[seat].cash + gift;
        (cost > cash).then_some(Shortfall { reason, cost, cash })
    }

    /// In the order in which they take whoever stops there, each driving out the one before.
    fn spirits_on(&self, square: Square) -> impl Iterator<Item = Spirit> {
        self.spirits.iter().filter(move |it| it.square == Some(square)).map(|it| it.spirit)
    }

    /// Every way that a walk of `steps` can end, if its first step is onto one of `first`.
    fn landings(&self, first: &[Square], steps: u8) -> Vec<Landing> {
        let fuse = self.players[self.turn].bomb;
        let start =
            |&square| Walker { square, fuse, lifted_from: Vec::new(), handed_to: Seats::default() };
        let mut walkers: Vec<_> = first.iter().map(start).collect();
        let mut landings = Vec::new();
        // By square, the places in `walkers` of those that are on it.
        let mut on_square = vec![SmallVec::<[u16; WAYS]>::new(); self.map.squares.len()];
        for left in (0..steps).rev() {
            walkers.iter().for_each(|walker| on_square[walker.square.index()].clear());
            for mut walker in std::mem::take(&mut walkers) {
                if let Some(landing) = self.arrive(&mut walker, left) {
                    add_once(&mut landings, landing);
                    continue;
                }
                // Ways that meet again are followed as one, or each fork would double the work.
                for &square in &self.map.space(walker.square).to {
                    let there = &mut on_square[square.index()];
                    walker.square = square;
                    if there.len() < WAYS
                        && there.iter().all(|it| walkers[usize::from(*it)] != walker)
                    {
                        there.push(walkers.len() as u16);
                        walkers.push(walker.clone());
                    }
                }
            }
        }
        landings
    }

    /// The walker has stepped onto its square. Returns the walk's end, if this is it.
    fn arrive(&self, walker: &mut Walker, steps_left: u8) -> Option<Landing> {
        let (seat, square) = (self.turn, walker.square);
        let lying = self.hazard_on(square);
        let mut explodes = false;
        match walker.fuse {
            None if lying == Some(Tool::Bomb) && !walker.lifted_from.contains(&square) => {
                walker.lifted_from.push(square);
                walker.fuse = Some(FIGURES.fuse);
            }
            None => {}
            Some(1) => explodes = true,
            Some(fuse) => {
                let taker =
                    self.bomb_takers(seat, square).find(|it| !walker.handed_to.contains(*it));
                walker.handed_to = walker.handed_to.with(taker);
                walker.fuse = taker.is_none().then_some(fuse - 1);
            }
        }
        let hazard = if explodes { Some(Tool::Bomb) } else { lying.filter(|it| *it != Tool::Bomb) };
        if steps_left > 0 && matches!(hazard, None | Some(Tool::Mine)) {
            return None;
        }
        let is_hurt = matches!(hazard, Some(Tool::Mine | Tool::Bomb));
        let toll = if is_hurt { Ok(0) } else { self.toll_on_arrival(seat, square) };
        Some(Landing {
            square,
            toll: toll.unwrap_or(0),
            waived: toll.err(),
            spirit: self.spirits_on(square).last().filter(|_| !is_hurt),
            hazard,
            takes_bomb: !walker.lifted_from.is_empty(),
        })
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
