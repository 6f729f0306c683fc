//! The numbers that a game shows for each seat at its end.

use rondel_engine::watcher::Position;
use serde_json::Value;

use super::distribution::{Distribution, Mean};
use super::labels::{clip, words};

pub(super) const MAX_COUNTERS: usize = 24;

/// What a counter is known by from game to game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    /// Of the parts with its title, how many come before it.
    pub repeat: usize,
    pub title: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// The part that the standings show.
    Score,
    /// The game has no part with numbers, and this is its `evaluate`.
    Evaluation,
    Other,
}

/// One counter in one game: a number for each seat that has one.
pub(super) type Reading = (Name, Vec<Option<f64>>);

pub(super) fn read(position: &dyn Position) -> Vec<Reading> {
    let view = position.public_view();
    let parts = view["parts"].as_array().into_iter().flatten();
    let parts = parts.filter(|it| it["part"] == "counters" || it["part"] == "scores");
    let parts = Vec::from_iter(parts.filter(|it| numbers(it).any(|number| number.is_some())));
    if parts.is_empty() {
        let name = Name { repeat: 0, title: "evaluate".to_owned(), role: Role::Evaluation };
        let values = position.evaluation().map(|all| all.into_iter().map(Some).collect());
        return Vec::from_iter(values.map(|values| (name, values)));
    }
    let places = |kind| Vec::from_iter((0..parts.len()).filter(|it| parts[*it]["part"] == kind));
    let score = match places("scores")[..] {
        [only] => Some(only),
        _ => places("counters").first().copied(),
    };
    let mut readings = Vec::<Reading>::new();
    // One more than are kept, so that the tally knows of the loss.
    for (place, part) in parts.iter().enumerate().take(MAX_COUNTERS + 1) {
        let title = title(part);
        let repeat = readings.iter().filter(|(name, _)| name.title == title).count();
        let role = if score == Some(place) { Role::Score } else { Role::Other };
        readings.push((Name { repeat, title, role }, numbers(part).collect()));
    }
    readings
}

fn numbers(part: &Value) -> impl Iterator<Item = Option<f64>> {
    part["values"].as_array().into_iter().flatten().map(Value::as_f64)
}

fn title(part: &Value) -> String {
    let icon = &part["icon"];
    let names =
        [&part["title"], &icon["label"], &icon["title"], icon, &icon["kind"], &part["part"]];
    clip(names.into_iter().find_map(words).unwrap_or_default())
}

/// One counter over all games.
#[derive(Default)]
pub(super) struct Counter {
    /// The latest place that it has had among a view's counters.
    pub place: usize,
    pub all: Distribution,
    pub by_seat: Vec<Mean>,
    /// The seats in first place, in games that were not drawn.
    pub winners: Mean,
    pub losers: Mean,
}

impl Counter {
    pub(super) fn add(&mut self, place: usize, values: &[Option<f64>], ranks: &[u8]) {
        self.place = self.place.max(place);
        self.by_seat.resize(ranks.len(), Mean::default());
        let is_drawn = ranks.iter().all(|rank| *rank == 1);
        for ((value, rank), seat) in values.iter().zip(ranks).zip(&mut self.by_seat) {
            let Some(value) = value.filter(|it| it.is_finite()) else { continue };
            self.all.add(value);
            seat.add(value);
            if !is_drawn {
                if *rank == 1 { &mut self.winners } else { &mut self.losers }.add(value);
            }
        }
    }
}
