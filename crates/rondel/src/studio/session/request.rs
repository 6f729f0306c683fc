//! What the page asks of a session.

use rondel_lua::debugger::Place;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stepping::Stride;

#[derive(Deserialize, JsonSchema)]
pub(in crate::studio) struct MatchRequest {
    pub order: Order,
    #[serde(default)]
    pub breakpoints: Vec<Place>,
    #[serde(default)]
    pub known: Known,
}

/// What the page has from earlier replies, and need not be sent again.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(in crate::studio) struct Known {
    /// The key of the rules.
    pub rules: String,
    /// While it stays the same, moves and steps are only ever added.
    pub epoch: u32,
    pub moves: usize,
    pub steps: usize,
}

/// Seats count from 0.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::studio) enum Order {
    /// Only catch up with the files.
    Look,
    Start(NewMatch),
    /// Make a move at the position after `at` moves, which must be the one in hand.
    Play {
        at: usize,
        action: Played,
    },
    Run(Run),
    /// Go to the position after so many moves.
    Go {
        at: usize,
    },
    Choose {
        branch: u32,
    },
    /// Drop the branch in hand.
    Discard,
    /// Give a seat to a bot, or take it back.
    Hand {
        seat: u8,
        bot: Option<String>,
    },
    SetDice {
        results: Vec<u32>,
    },
    /// Stop inside a move: at its first line, or the last time that it runs `place`.
    Enter {
        at: usize,
        place: Option<Place>,
    },
    Step {
        stride: Stride,
    },
}

#[derive(Deserialize, JsonSchema)]
pub(in crate::studio) struct NewMatch {
    pub seats: u8,
    pub options: Value,
    /// A new one is drawn if it is null.
    pub seed: Option<u64>,
    pub dice: Vec<u32>,
    /// In Lua for a game in Lua, and else in JSON.
    pub position: Option<String>,
    pub board: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::studio) enum Played {
    Answer { seat: u8, command: Value },
    Resign { seat: u8 },
    Timer,
}

/// Has bots move for a moment. The reply says whether there is more for them to do.
#[derive(Deserialize, JsonSchema)]
pub(in crate::studio) struct Run {
    /// The most moves to make.
    pub moves: u32,
    /// The game's first bot plays the seats that no bot was handed.
    pub everyone: bool,
    /// It stops after a move that leads to a new ask of this kind.
    pub until: Option<String>,
}
