//! Orders that change the match at once. One that is aimed at a seat which is out does nothing.

use rondel_engine::Seat;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Checked;
use super::arguments::{Arguments, MOST_MONEY, shown};
use crate::isle::figures::{FIGURES, TOP_LEVEL};
use crate::isle::rules::{cards, land, money};
use crate::isle::scripted::flow::{self, tell_table};
use crate::isle::scripted::objects::Host;
use crate::isle::scripted::shown::Deed;
use crate::isle::scripted::thread::{Doing, listed_number};
use crate::isle::scripted::words::SENTENCE_CHARS;
use crate::isle::{Event, Money, Reason, Square, Table, Tool};

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "say", "notice", "dice", "pay", "charge", "give_points", "give_card", "give_tool", "carry",
    "halt", "build", "topple", "place", "walk", "start", "cancel",
];

const MOST_VALUES: usize = 64;
const VALUE_BYTES: usize = 1024;
const MOST_SIDES: i64 = 1_000_000;
const LONGEST_WALK: i64 = 12;

pub(super) fn act(
    table: &mut Table,
    object: u8,
    name: &str,
    mut given: Arguments,
) -> Checked<Value> {
    match name {
        "say" => tell_table(table, object, Deed::Said { words: given.words(SENTENCE_CHARS)? }),
        "notice" => {
            let words = given.optional(|it| it.words(SENTENCE_CHARS))?;
            table.shown_mut().notices[usize::from(object)] = words;
        }
        "dice" => {
            let sides = given.optional(|it| it.whole(1..=MOST_SIDES))?.unwrap_or(6) as u32;
            let result = 1 + table.dice().below(sides);
            tell_table(table, object, Deed::Threw { sides, result });
            return Ok(json!(result));
        }
        "pay" => return Ok(json!(pay(table, object, None, Some(given.seat()?), given.money()?))),
        "charge" => {
            let (from, amount) = (given.seat()?, given.money()?);
            let to = given.optional(Arguments::seat)?;
            return Ok(json!(pay(table, object, Some(from), to, amount)));
        }
        "build" => land::raise(table, given.plot()?),
        "topple" => {
            let square = given.plot()?;
            let levels = given.optional(|it| it.whole(1..=TOP_LEVEL.into()))?;
            land::topple(table, square, levels.unwrap_or(1) as u8);
        }
        "place" => go(table, object, Vec::from_iter(given.optional(Arguments::square)?))?,
        "walk" => {
            let (goal, steps) = (given.square()?, given.whole(1..=LONGEST_WALK)?);
            return walk(table, object, goal, steps as usize).map(Value::from);
        }
        "start" => {
            let (called, function) = given.function()?;
            if !table.is_off(called) {
                let id = table.running_mut().start(called, function, given.rest().to_vec());
                return Ok(json!(listed_number(id)));
            }
        }
        "cancel" => {
            let number = given.whole(0..=u32::MAX.into())? as u32;
            let mut threads = table.running().threads.keys().copied();
            let found = threads.find(|id| listed_number(*id) == number);
            found.into_iter().for_each(|id| flow::end(table, id));
        }
        _ => return act_on(table, object, name, given.seat()?, given),
    }
    Ok(Value::Null)
}

fn act_on(
    table: &mut Table,
    object: u8,
    name: &str,
    seat: Seat,
    mut given: Arguments,
) -> Checked<Value> {
    let is_in = !table.players[seat].out;
    match name {
        "give_points" => {
            let points = given.whole(0..=FIGURES.most_points.into())? as u16;
            money::gain_points(table, seat, if is_in { points } else { 0 });
        }
        "give_card" if is_in => cards::open_chest(table, seat),
        "give_tool" => {
            let value = given.any();
            let tool = Tool::deserialize(value).map_err(|_| {
                let tools = Vec::from_iter(Tool::ALL.iter().map(Tool::to_string));
                format!("there is no tool {}; try {}", shown(value), tools.join(", "))
            })?;
            if is_in {
                give_tool(table, object, seat, tool);
            }
        }
        "carry" => {
            let (to, may_go) = (given.square()?, is_in && table.players[seat].hospital == 0);
            if may_go {
                table.players[seat].square = to;
                tell_table(table, object, Deed::Carried { seat, to });
                flow::announce_at(table, seat, to, Doing::Passes);
            }
            return Ok(may_go.into());
        }
        "halt" if table.turn == seat => table.steps = 0,
        _ => {}
    }
    Ok(Value::Null)
}

/// Returns what was paid: no more than the payer's cash, and nothing that would take the payee's
/// money past the most that sums can safely hold.
fn pay(table: &mut Table, object: u8, from: Option<Seat>, to: Option<Seat>, asked: Money) -> Money {
    let has = from.map_or(asked, |seat| table.players[seat].cash);
    let room = |seat| if table.players[seat].out { 0 } else { MOST_MONEY - table.liquid(seat) };
    let amount = asked.min(has).min(to.map_or(asked, room)).max(0);
    if amount > 0 {
        money::move_cash(table, from, to, amount);
        let (reason, object) = (Reason::Script, Some(object));
        table.emit(Event::Paid { from, to, amount, reason, owed: None, object });
    }
    amount
}

fn give_tool(table: &mut Table, object: u8, seat: Seat, tool: Tool) {
    if table.has_room_for_tool(seat) {
        table.players[seat].tools.push(tool);
        tell_table(table, object, Deed::GaveTool { seat, tool });
    } else {
        money::gain_points(table, seat, FIGURES.consolation_points);
    }
}

/// With no path, the character leaves the map.
fn go(table: &mut Table, object: u8, path: Vec<Square>) -> Checked<()> {
    let square = whereabouts(table, object)?;
    if std::mem::replace(square, path.last().copied()) != path.last().copied() {
        tell_table(table, object, Deed::Moved { path });
    }
    Ok(())
}

/// By the shortest way, against the roads if need be. Returns whether the character has arrived.
fn walk(table: &mut Table, object: u8, goal: Square, steps: usize) -> Checked<bool> {
    let from = whereabouts(table, object)?.ok_or("the character is not on the map")?;
    let way = std::iter::successors(Some(from), |here| table.map.toward(*here, goal));
    let path = Vec::from_iter(way.skip(1).take(steps));
    let Some(&reached) = path.last() else { return Ok(true) };
    go(table, object, path).map(|()| reached == goal)
}

fn whereabouts(table: &mut Table, object: u8) -> Checked<&mut Option<Square>> {
    match table.map.object(object).host {
        Host::Character => Ok(&mut table.shown_mut().squares[usize::from(object)]),
        Host::Square | Host::Street => Err("only a character can move".into()),
    }
}

pub(super) fn remember(table: &mut Table, object: u8, mut given: Arguments) -> Checked<()> {
    let (key, value) = (given.key()?, given.any());
    let values = &mut table.running_mut().values[usize::from(object)];
    if value.is_null() {
        values.remove(&key);
    } else if value.to_string().len() > VALUE_BYTES {
        return Err(format!("a value has at most {VALUE_BYTES} bytes, as JSON"));
    } else if values.len() == MOST_VALUES && !values.contains_key(&key) {
        return Err(format!("an object keeps at most {MOST_VALUES} values"));
    } else {
        values.insert(key, value.clone());
    }
    Ok(())
}
