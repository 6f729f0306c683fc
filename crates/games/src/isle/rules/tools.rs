//! Tools, throwing, and what a walker meets on the road.

use rondel_engine::{Seat, Seats};

use super::cards::take_one;
use super::land;
use super::money::gain_points;
use crate::isle::figures::FIGURES;
use crate::isle::map::Kind;
use crate::isle::pieces::Charm;
use crate::isle::state::Hazard;
use crate::isle::{Event, Square, State, Table, Target, Tool, Weather};

const SIDES: u8 = 6;

impl State {
    pub(crate) fn most_dice(&self, seat: Seat) -> u8 {
        let is_slowed = self.weather == Weather::Storm || self.has_charm(seat, Charm::Snail);
        self.players[seat].vehicle.and_then(Tool::dice).filter(|_| !is_slowed).unwrap_or(1)
    }

    pub(crate) fn has_room_for_tool(&self, seat: Seat) -> bool {
        self.players[seat].tools.len() < FIGURES.most_tools.into()
    }

    pub(crate) fn hazard_on(&self, square: Square) -> Option<Tool> {
        self.hazards.iter().find(|hazard| hazard.square == square).map(|hazard| hazard.tool)
    }

    /// The rivals on a square whom `carrier` could hand a bomb to, in the order that they are tried.
    pub(crate) fn bomb_takers(&self, carrier: Seat, square: Square) -> impl Iterator<Item = Seat> {
        let all = Seats::all(self.players.values().len() as u8);
        all.without(carrier).after(carrier).filter(move |rival| {
            let rival = &self.players[*rival];
            !rival.out && rival.square == square && rival.bomb.is_none() && rival.hospital == 0
        })
    }

    /// All that a seat could use the tool on, in its turn.
    pub(crate) fn tool_targets(&self, seat: Seat, tool: Tool) -> Vec<Option<Target>> {
        let player = &self.players[seat];
        match tool {
            Tool::Roadblock | Tool::Mine | Tool::Bomb => {
                let is_free = |square: &Square| {
                    self.map.apart(player.square, *square) <= FIGURES.reach
                        && self.hazard_on(*square).is_none()
                        && self.players.values().all(|it| it.out || it.square != *square)
                };
                self.map.all().filter(is_free).map(|it| Some(Target::Square(it))).collect()
            }
            Tool::Die if self.has_charm(seat, Charm::Snail) => Vec::new(),
            Tool::Die => (1..=SIDES).map(|steps| Some(Target::Steps(steps))).collect(),
            Tool::Bicycle | Tool::Car if player.vehicle == Some(tool) => Vec::new(),
            Tool::Bicycle | Tool::Car => vec![None],
        }
    }
}

pub(crate) fn gain(table: &mut Table, seat: Seat, tool: Tool, points: u16) {
    let player = &mut table.players[seat];
    player.points -= points;
    player.tools.push(tool);
    table.emit(Event::ToolGained { seat, tool, points });
}

pub(crate) fn give_any(table: &mut Table, seat: Seat) {
    match table.dice().pick(Tool::ALL) {
        Some(&tool) if table.has_room_for_tool(seat) => gain(table, seat, tool, 0),
        _ => gain_points(table, seat, FIGURES.consolation_points),
    }
}

/// On a target from [`State::tool_targets`]. Returns the steps to take, if it was a chosen die.
pub(crate) fn wield(table: &mut Table, seat: Seat, tool: Tool, on: Option<Target>) -> Option<u8> {
    take_one(&mut table.players[seat].tools, tool);
    table.emit(Event::ToolUsed { seat, tool, on });
    match on {
        Some(Target::Steps(steps)) => {
            table.emit(Event::Rolled { seat, dice: Vec::new(), steps });
            return Some(steps);
        }
        Some(Target::Square(square)) => table.hazards.push(Hazard { tool, square }),
        _ => table.players[seat].vehicle = Some(tool),
    }
    None
}

/// Returns the steps to take.
pub(crate) fn throw(table: &mut Table, seat: Seat, count: u8) -> u8 {
    let count = if table.has_charm(seat, Charm::Snail) { 0 } else { count };
    let dice: Vec<_> = (0..count).map(|_| table.dice().roll(SIDES.into()) as u8).collect();
    let steps = match (dice.iter().sum(), table.weather) {
        (0, _) | (1, Weather::Rain) => 1,
        (sum, Weather::Rain) => sum - 1,
        (sum, Weather::Wind) => sum + 2,
        (sum, _) => sum,
    };
    table.emit(Event::Rolled { seat, dice, steps });
    steps
}

/// If this tool lies where the seat stands, takes it off the map.
pub(crate) fn trigger(table: &mut Table, seat: Seat, tool: Tool) -> bool {
    let square = table.players[seat].square;
    let is_there = table.hazard_on(square) == Some(tool);
    if is_there {
        table.hazards.retain(|hazard| hazard.square != square);
        table.emit(Event::Triggered { seat, tool, square });
    }
    is_there
}

/// After each step a bomb is picked up, or burns down and is handed on or goes off. Returns whether
/// the seat has been blown up.
pub(crate) fn carry_bomb(table: &mut Table, seat: Seat) -> bool {
    let square = table.players[seat].square;
    match table.players[seat].bomb.take() {
        None if trigger(table, seat, Tool::Bomb) => table.players[seat].bomb = Some(FIGURES.fuse),
        None => {}
        Some(1) => {
            table.emit(Event::BombExploded { seat, square });
            land::topple(table, square, 1);
            hospitalise(table, seat, FIGURES.bomb_turns);
            return true;
        }
        Some(fuse) => {
            let met = table.bomb_takers(seat, square).next();
            table.players[met.unwrap_or(seat)].bomb = Some(fuse - 1);
            if met.is_some() {
                table.emit(Event::BombPassed { from: seat, to: met });
            }
        }
    }
    false
}

pub(crate) fn hospitalise(table: &mut Table, seat: Seat, turns: u8) {
    let square = table.map.the(Kind::Hospital);
    let player = &mut table.players[seat];
    (player.square, player.hospital, player.vehicle) = (square, turns, None);
    table.emit(Event::Hospitalised { seat, square, turns });
}
