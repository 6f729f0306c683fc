//! Orders that change nothing. They read only what every viewer is shown.

use serde_json::{Value, json};

use super::Checked;
use super::arguments::{Arguments, seat_number};
use crate::isle::map::Kind;
use crate::isle::{Square, State};

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "day", "weather", "indexed", "mover", "steps_left", "standing", "is_standing",
    "cash", "points", "worth", "square_of", "plots_of", "has_quest",
    "here", "kind", "roads", "distance", "plots_on", "owner", "level", "price", "toll",
    "recall", "call",
];

pub(super) fn read(state: &State, object: u8, name: &str, mut given: Arguments) -> Checked<Value> {
    let map = &state.map;
    let named = |square: Square| Value::from(map.name_of(square));
    Ok(match name {
        "day" => json!(state.round),
        "weather" => json!(state.weather),
        "indexed" => json!(state.indexed(given.whole(-1_000_000..=1_000_000)?)),
        "mover" => seat_number(state.turn),
        "steps_left" => json!(state.steps),
        "standing" => {
            state.players.iter().filter(|it| !it.1.out).map(|it| seat_number(it.0)).collect()
        }
        "is_standing" => json!(!state.players[given.seat()?].out),
        "cash" => json!(state.players[given.seat()?].cash),
        "points" => json!(state.players[given.seat()?].points),
        "worth" => json!(state.worth(given.seat()?)),
        "square_of" => named(state.players[given.seat()?].square),
        "plots_of" => state.plots_of(given.seat()?).map(named).collect(),
        "has_quest" => {
            let seat = given.seat()?;
            json!(state.shown().quests.iter().any(|it| it.seat == seat && it.object == object))
        }
        "here" => {
            let object = given.optional(Arguments::object)?.unwrap_or(object);
            state.shown().squares[usize::from(object)].map_or(Value::Null, named)
        }
        "kind" => json!(map.space(given.square()?).kind),
        "roads" => map.space(given.square()?).to.iter().copied().map(named).collect(),
        "distance" => json!(map.apart(given.square()?, given.square()?)),
        "plots_on" => {
            map.streets[usize::from(given.street()?)].plots.iter().copied().map(named).collect()
        }
        "owner" => state.plot(given.square()?).owner.map_or(Value::Null, seat_number),
        "level" => json!(state.plot(given.square()?).level),
        "price" => json!(state.price(given.square()?)),
        "toll" => match (given.square()?, given.optional(Arguments::seat)?) {
            (square, _) if map.space(square).kind != Kind::Plot => json!(0),
            (square, Some(seat)) => json!(state.toll_on_arrival(seat, square).unwrap_or(0)),
            (square, None) if state.owner_waives(square).is_some() => json!(0),
            (square, None) => json!(state.toll(square)),
        },
        "recall" => {
            let values = &state.running().values[usize::from(object)];
            values.get(&given.key()?).cloned().unwrap_or_default()
        }
        "call" => json!(Some(given.function()?.0).filter(|called| !state.is_off(*called))),
        _ => unreachable!("every name of a read is matched"),
    })
}
