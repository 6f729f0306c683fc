//! Looking on at a match in order to count what happens in it.
//!
//! Internal. A watcher is shown secrets, so it is for a game's author and never for a player.

use serde_json::{Value, json};

use crate::{Game, Input, Match, Seat, Seats};

/// Is shown every position of one match, in order.
pub trait Watcher {
    /// `input` led to the position. The opening has none.
    fn see(&mut self, input: Option<Input<Value>>, position: &dyn Position);
}

/// Looking never changes the match. It runs the game's code, whose failure the caller must
/// [contain](crate::erased::contain).
pub trait Position {
    /// Whether the match has ended.
    fn is_over(&self) -> bool;
    /// The open asks, optional ones included.
    fn asks(&self) -> Vec<OpenAsk>;
    /// The events of the last entry, whoever is told of them.
    fn events(&self) -> Vec<Value>;
    /// What a spectator sees.
    fn public_view(&self) -> Value;
    /// See [`Game::evaluate`].
    fn evaluation(&self) -> Option<Vec<f64>>;
}

/// An [`Ask`](crate::Ask), as JSON.
#[derive(Debug, PartialEq)]
pub struct OpenAsk {
    pub seat: Seat,
    pub id: u32,
    pub kind: String,
    pub choices: Vec<Value>,
    pub forms: Vec<Value>,
}

impl<G: Game> Position for Match<G> {
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn asks(&self) -> Vec<OpenAsk> {
        let asks = Seats::all(self.seat_count()).iter().filter_map(|seat| self.ask(seat));
        asks.map(|ask| OpenAsk {
            seat: ask.seat,
            id: ask.id(),
            kind: ask.kind().to_owned(),
            choices: ask.choices().iter().map(|choice| json!(choice)).collect(),
            forms: ask.forms().iter().map(|form| json!(form)).collect(),
        })
        .collect()
    }

    fn events(&self) -> Vec<Value> {
        self.all_events().map(|event| json!(event)).collect()
    }

    fn public_view(&self) -> Value {
        json!(self.view(None))
    }

    fn evaluation(&self) -> Option<Vec<f64>> {
        self.rules().evaluate(self.state())
    }
}
