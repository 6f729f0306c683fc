//! A practice position on the tests' own map, put together a fact at a time.

use std::sync::{Arc, LazyLock};

use rondel_engine::{Game, Match, Practice, Rejected, Seed, Terms};
use rondel_games::isle::Isle;
use serde_json::{Value, json};

use crate::table::Table;

pub(crate) const MAP: &str = include_str!("proving-ground.toml");
static ISLE: LazyLock<Arc<Isle>> = LazyLock::new(|| Arc::new(Isle::on_map(MAP).unwrap()));
static BOARD: LazyLock<Value> = LazyLock::new(|| ISLE.board());

/// The price of plots 1, 2 and 3, on street 0, and of plots 5 and 6, on street 1.
pub(crate) const LOW: i64 = 100;
pub(crate) const HIGH: i64 = 200;
pub(crate) const WELL: u8 = 4;
pub(crate) const CHEST: u8 = 7;
pub(crate) const FORK: u8 = 8;
pub(crate) const BANK: u8 = 10;
pub(crate) const SHOP: u8 = 12;
pub(crate) const HOSPITAL: u8 = 14;
/// With square 17, a ring of parks that nobody leaves by default.
pub(crate) const RING: u8 = 16;
pub(crate) const MARKET: u8 = 18;
pub(crate) const CAVE: u8 = 19;
pub(crate) const LAST: u8 = 26;
pub(crate) const CASH: i64 = 1000;

/// One of the board's `figures`, such as `salary` or `toll_percent/2`.
pub(crate) fn figure(name: &str) -> i64 {
    let found = BOARD["figures"].pointer(&format!("/{name}")).and_then(Value::as_i64);
    found.unwrap_or_else(|| panic!("there is no figure {name}"))
}

pub(crate) fn percent(name: &str, of: i64) -> i64 {
    of * figure(name) / 100
}

/// What plots at these levels, on a street of this price, charge together.
pub(crate) fn toll(price: i64, levels: &[u8]) -> i64 {
    price * levels.iter().map(|it| figure(&format!("toll_percent/{it}"))).sum::<i64>() / 100
}

pub(crate) fn tool_points(tool: &str) -> i64 {
    let tools = BOARD["tools"].as_array().unwrap();
    tools.iter().find(|it| it[0] == tool).unwrap()[1].as_i64().unwrap()
}

#[derive(Clone)]
pub(crate) struct Scene {
    position: Value,
    options: Value,
    dice: Vec<u32>,
    seed: u64,
}

/// Everybody is on the ring with [`CASH`] and nothing else, and seat 0 is to move. The spirits are
/// just past the ring, walking away, and the index has far more wealth to wait for.
pub(crate) fn seats(count: usize) -> Scene {
    let player = json!({"square": RING, "cash": CASH, "points": 0, "cards": []});
    let spirits =
        ["plenty", "want", "mason", "gale"].map(|it| json!({"spirit": it, "square": CAVE}));
    let position =
        json!({"players": vec![player; count], "plots": [], "hazards": [], "spirits": spirits});
    Scene { position, options: json!({"start_cash": 1_000_000}), dice: Vec::new(), seed: 0 }
}

impl Scene {
    pub(crate) fn player(mut self, seat: usize, field: &str, value: impl Into<Value>) -> Self {
        self.position["players"][seat][field] = value.into();
        self
    }

    pub(crate) fn cash(self, seat: usize, cash: i64) -> Self {
        self.player(seat, "cash", cash)
    }

    pub(crate) fn at(self, seat: usize, square: u8) -> Self {
        self.player(seat, "square", square)
    }

    /// Seat 0 stands on `from`, and its die will show `steps`.
    pub(crate) fn walks(self, from: u8, steps: u32) -> Self {
        self.at(0, from).dice(&[steps])
    }

    pub(crate) fn holds(self, seat: usize, cards: &str) -> Self {
        self.player(seat, "cards", cards.split_whitespace().collect::<Value>())
    }

    pub(crate) fn carries(self, seat: usize, tools: &str) -> Self {
        self.player(seat, "tools", tools.split_whitespace().collect::<Value>())
    }

    pub(crate) fn owns(self, owner: u8, squares: &[u8]) -> Self {
        self.built(owner, squares, 0)
    }

    pub(crate) fn built(mut self, owner: impl Into<Option<u8>>, squares: &[u8], level: u8) -> Self {
        let owner = owner.into();
        let plot = |it| json!({"square": it, "owner": owner, "level": level});
        self.position["plots"].as_array_mut().unwrap().extend(squares.iter().map(plot));
        self
    }

    pub(crate) fn hazard(mut self, tool: &str, square: u8) -> Self {
        let hazard = json!({"tool": tool, "square": square});
        self.position["hazards"].as_array_mut().unwrap().push(hazard);
        self
    }

    /// `place` is `square` or `host`.
    pub(crate) fn spirit(mut self, spirit: &str, place: &str, value: u8) -> Self {
        let mut spirits = self.position["spirits"].as_array_mut().unwrap().iter_mut();
        *spirits.find(|it| it["spirit"] == spirit).unwrap() =
            json!({"spirit": spirit, place: value});
        self
    }

    pub(crate) fn set(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.position[field] = value.into();
        self
    }

    pub(crate) fn option(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.options[name] = value.into();
        self
    }

    pub(crate) fn dice(self, dice: &[u32]) -> Self {
        Self { dice: dice.to_vec(), ..self }
    }

    pub(crate) fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn practice(&self) -> Practice {
        Practice::new(self.position.clone(), self.dice.clone())
    }

    pub(crate) fn start(&self) -> Result<Match<Isle>, Rejected> {
        let seats = self.position["players"].as_array().unwrap().len() as u8;
        let options = serde_json::from_value(self.options.clone()).unwrap();
        let terms = Terms::<()>::new(seats, Seed::from_number(self.seed)).options(options);
        Match::start(ISLE.clone(), terms.practice(self.practice()))
    }

    /// Starts the match and plays some steps; see [`Table::play`].
    #[track_caller]
    pub(crate) fn play(&self, steps: &str) -> Table {
        Table::new(self.start().unwrap()).play(steps)
    }

    /// What `trial` gives for the first seed that suits it.
    #[track_caller]
    pub(crate) fn with_luck<T>(&self, trial: impl Fn(Self) -> Option<T>) -> T {
        (0..200).find_map(|seed| trial(self.clone().seed(seed))).expect("no seed suits")
    }
}
