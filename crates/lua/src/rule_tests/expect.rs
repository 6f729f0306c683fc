//! What a rule test expects of a match. All of it counts seats from 1.

use std::collections::BTreeSet;

use rondel_engine::{Game, Match, Seat};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::from_1;
use crate::LuaGame;
use crate::host::number;

/// How much of a value a message quotes.
const QUOTED_CHARS: usize = 300;

#[derive(Deserialize)]
#[serde(try_from = "serde_json::Map<String, Json>")]
pub(super) struct Expectation(serde_json::Map<String, Json>);

const FIELDS: [&str; 6] = ["state", "waiting", "kind", "choices", "events", "ranks"];

impl TryFrom<serde_json::Map<String, Json>> for Expectation {
    type Error = String;

    fn try_from(fields: serde_json::Map<String, Json>) -> Result<Self, String> {
        match fields.keys().find(|name| !FIELDS.contains(&name.as_str())) {
            Some(name) => Err(format!("it has no field `{name}`; it has {}", FIELDS.join(", "))),
            None => Ok(Self(fields)),
        }
    }
}

pub(super) fn waiting(live: &Match<LuaGame>) -> Json {
    live.waiting().iter().map(number).collect()
}

impl Expectation {
    pub(super) fn check(&self, live: &Match<LuaGame>, events: Vec<Json>) -> Result<(), String> {
        let seats = live.waiting().iter().chain((0..live.seat_count()).map(Seat::new));
        let ask = seats.filter_map(|seat| live.ask(seat)).next();
        let words = live.rules().loaded.words();
        if let Some(name) = self.0.get("state").and_then(|it| unknown_absence(it, &words)) {
            return Err(format!("the game has no field `{name}`, so it could never be there"));
        }
        for (name, expected) in FIELDS.iter().filter_map(|name| Some((*name, self.0.get(*name)?))) {
            let found = match name {
                "state" => json!(live.rules().inspect(live.state())),
                "waiting" => waiting(live),
                "kind" => json!(ask.as_ref().map(|ask| ask.kind())),
                "choices" => json!(ask.as_ref().map(|ask| ask.choices())),
                "ranks" => json!(live.outcome().map(|outcome| outcome.ranks())),
                _ => {
                    expect_events(expected, &from_1(events.clone().into()))?;
                    continue;
                }
            };
            if let Some((path, expected, found)) = misfit(expected, &from_1(found)) {
                return Err(format!("{name}{path} is {}, not {}", quote(found), quote(expected)));
            }
        }
        Ok(())
    }
}

/// A field that is expected to be absent, and that the game never mentions.
pub(super) fn unknown_absence<'a>(expected: &'a Json, words: &BTreeSet<&str>) -> Option<&'a str> {
    expected.as_object()?.iter().find_map(|(name, field)| {
        let is_unknown =
            *field == false && name.parse::<i64>().is_err() && !words.contains(&**name);
        if is_unknown { Some(&**name) } else { unknown_absence(field, words) }
    })
}

/// Each must fit one of the events, in order. A string stands for an event with that text.
fn expect_events(expected: &Json, events: &Json) -> Result<(), String> {
    let expected = expected.as_array().ok_or("`events` is a list")?;
    if expected.is_empty() && *events != json!([]) {
        return Err(format!("there should be no events, but there are {}", quote(events)));
    }
    let mut rest = events.as_array().into_iter().flatten();
    for wanted in expected {
        let fields = if wanted.is_string() { json!({"text": wanted}) } else { wanted.clone() };
        if !rest.any(|event| misfit(&fields, event).is_none()) {
            return Err(format!(
                "no event fits {}, in order, among {}",
                quote(wanted),
                quote(events)
            ));
        }
    }
    Ok(())
}

/// The first place where `found` is not as expected. Fields that are not named may be anything, a
/// list must be the same in full, and false stands for nil too.
fn misfit<'a>(expected: &'a Json, found: &'a Json) -> Option<(String, &'a Json, &'a Json)> {
    let under = |step: String, (path, expected, found)| (format!("{step}{path}"), expected, found);
    match (expected, found) {
        (Json::Object(fields), Json::Object(_) | Json::Array(_)) => {
            fields.iter().find_map(|(key, expected)| {
                let place =
                    key.parse::<usize>().ok().and_then(|place| found.get(place.checked_sub(1)?));
                Some(under(format!(".{key}"), misfit(expected, place.unwrap_or(&found[key]))?))
            })
        }
        // Lua can skip a place, as in `{ [3] = 7 }`, and that place may then be anything.
        (Json::Array(items), Json::Array(all))
            if items.len() == all.len() || items.contains(&Json::Null) =>
        {
            let mut named = items.iter().enumerate().filter(|(_, item)| !item.is_null());
            named.find_map(|(at, item)| {
                Some(under(format!("[{}]", at + 1), misfit(item, &found[at])?))
            })
        }
        (Json::Bool(false), Json::Null) => None,
        _ => (expected != found).then_some((String::new(), expected, found)),
    }
}

fn quote(json: &Json) -> String {
    let text = if json.is_null() { "nil".to_owned() } else { json.to_string() };
    text.chars().take(QUOTED_CHARS).collect()
}
