//! Reading an order's arguments. Scripts count seats from 1, and name a square by its place: `"3,4"`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rondel_engine::Seat;
use serde_json::Value;

use super::Checked;
use crate::isle::scripted::objects::Host;
use crate::isle::scripted::shown::Goal;
use crate::isle::scripted::words::Words;
use crate::isle::{Map, Money, Square, State};

/// The largest sum in an order.
pub(in crate::isle::scripted) const MOST_MONEY: Money = 10_000_000_000;
const SHOWN_CHARS: usize = 60;
const KEY_BYTES: usize = 40;

pub(in crate::isle::scripted) fn seat_number(seat: Seat) -> Value {
    (seat.number() + 1).into()
}

/// A value, for an error.
pub(in crate::isle::scripted) fn shown(value: &Value) -> String {
    match value {
        Value::Null => "nil".into(),
        Value::Array(_) | Value::Object(_) => "a table".into(),
        plain => plain.to_string().chars().take(SHOWN_CHARS).collect(),
    }
}

fn expected(what: &str, value: &Value) -> String {
    format!("expected {what}, not {}", shown(value))
}

/// What the names of seats and squares stand for in one match.
#[derive(Clone, Copy)]
pub(in crate::isle::scripted) struct Names<'a> {
    map: &'a Map,
    seats: u8,
}

impl Names<'_> {
    pub(in crate::isle::scripted) fn seat(self, value: &Value) -> Checked<Seat> {
        let number = value.as_i64().filter(|it| (1..=self.seats.into()).contains(it));
        let seat = number.map(|it| Seat::new(it as u8 - 1));
        seat.ok_or_else(|| expected(&format!("a seat from 1 to {}", self.seats), value))
    }

    pub(in crate::isle::scripted) fn square(self, value: &Value) -> Checked<Square> {
        let name = value.as_str().map(|it| it.strip_prefix("square/").unwrap_or(it));
        let square = name.and_then(|name| self.map.square_named(name));
        square.ok_or_else(|| expected("a square of this map, as \"column,row\"", value))
    }
}

pub(super) struct Arguments<'a> {
    map: Arc<Map>,
    seats: u8,
    left: &'a [Value],
}

impl<'a> Arguments<'a> {
    pub(super) fn new(state: &State, given: &'a [Value]) -> Self {
        Self { map: state.map.clone(), seats: state.players.values().len() as u8, left: given }
    }

    fn names(&self) -> Names<'_> {
        Names { map: &self.map, seats: self.seats }
    }

    pub(super) fn any(&mut self) -> &'a Value {
        self.left.split_off_first().unwrap_or(&Value::Null)
    }

    pub(super) fn rest(&self) -> &'a [Value] {
        self.left
    }

    pub(super) fn optional<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Checked<T>,
    ) -> Checked<Option<T>> {
        if self.left.first().is_none_or(Value::is_null) {
            self.any();
            return Ok(None);
        }
        read(self).map(Some)
    }

    pub(super) fn seat(&mut self) -> Checked<Seat> {
        let value = self.any();
        self.names().seat(value)
    }

    pub(super) fn square(&mut self) -> Checked<Square> {
        let value = self.any();
        self.names().square(value)
    }

    pub(super) fn plot(&mut self) -> Checked<Square> {
        let square = self.square()?;
        let no_plot = || format!("the square {} is no plot", self.map.name_of(square));
        self.map.street_of(square).map(|_| square).ok_or_else(no_plot)
    }

    pub(super) fn street(&mut self) -> Checked<u8> {
        let value = self.any();
        let id = value.as_str().map(|it| it.strip_prefix("street/").unwrap_or(it));
        let street = id.and_then(|id| self.map.street_named(id));
        street.ok_or_else(|| expected("the id of one of this map's streets", value))
    }

    pub(super) fn object(&mut self) -> Checked<u8> {
        let value = self.any();
        let object = value.as_str().and_then(|id| self.map.object_named(id));
        let what = "an object that has a script, as \"character/ID\"";
        object.ok_or_else(|| self.expected_name(what, value))
    }

    /// An object, and the name of one of its functions.
    pub(super) fn function(&mut self) -> Checked<(u8, &'a str)> {
        let (number, value) = (self.object()?, self.any());
        let object = self.map.object(number);
        let name = value.as_str().filter(|name| object.functions.contains_key(*name));
        Ok((number, name.ok_or_else(|| format!("{} has no function {}", object.id, shown(value)))?))
    }

    /// A square, a street or a character. Only the last need have a script.
    pub(super) fn goal(&mut self) -> Checked<Goal> {
        match self.left.first().and_then(Value::as_str).and_then(Host::of) {
            Some(Host::Character) => self.object().map(Goal::Object),
            Some(Host::Street) => self.street().map(Goal::Street),
            Some(Host::Square) => self.square().map(Goal::Square),
            None => {
                let value = self.any();
                let what =
                    "a square of this map, as \"column,row\", or \"street/ID\" or \"character/ID\"";
                let square = self.names().square(value);
                square.map(Goal::Square).map_err(|_| self.expected_name(what, value))
            }
        }
    }

    /// With a hint, if the value is only the id of a character or a street.
    fn expected_name(&self, what: &str, value: &Value) -> String {
        let id = value.as_str().unwrap_or_default().to_lowercase();
        let objects = self.map.objects.iter().map(|it| it.id.clone());
        let mut names = objects.chain(self.map.street_ids.iter().map(|it| format!("street/{it}")));
        let meant = names.find(|it| it.split_once('/').is_some_and(|it| it.1.to_lowercase() == id));
        let hint = meant.map(|name| format!("; did you mean \"{name}\"?"));
        expected(what, value) + &hint.unwrap_or_default()
    }

    pub(super) fn whole(&mut self, range: RangeInclusive<i64>) -> Checked<i64> {
        let value = self.any();
        value.as_i64().filter(|it| range.contains(it)).ok_or_else(|| {
            expected(&format!("a whole number from {} to {}", range.start(), range.end()), value)
        })
    }

    pub(super) fn money(&mut self) -> Checked<Money> {
        self.whole(0..=MOST_MONEY)
    }

    pub(super) fn words(&mut self, most_chars: usize) -> Checked<Words> {
        let value = self.any();
        Words::read(value, most_chars, Some(self.names()))
    }

    /// What a value is remembered under. A number and its digits are the same key.
    pub(super) fn key(&mut self) -> Checked<String> {
        match self.any() {
            Value::String(key) if key.len() <= KEY_BYTES => Ok(key.clone()),
            Value::Number(number) => Ok(number.to_string()),
            other => {
                Err(expected(&format!("a number, or a key of up to {KEY_BYTES} bytes"), other))
            }
        }
    }
}
