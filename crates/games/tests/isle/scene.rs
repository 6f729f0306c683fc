//! A practice position on the tests' own map, put together a fact at a time.

use std::sync::{Arc, LazyLock};

use rondel_engine::{Game, testkit};
use rondel_games::isle::Isle;
use serde_json::{Value, json};

pub(crate) use crate::table::TableExt;
use crate::table::{audit, notation};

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
const SPIRITS: [&str; 4] = ["plenty", "want", "mason", "gale"];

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

pub(crate) type Scene = testkit::Scene<Isle>;

/// Everybody is on the ring with [`CASH`] and nothing else, and seat 0 is to move. The spirits are
/// just past the ring, walking away, and the index has far more wealth to wait for.
pub(crate) fn seats(count: usize) -> Scene {
    let player = json!({"square": RING, "cash": CASH, "points": 0, "cards": []});
    let spirits = SPIRITS.map(|it| json!({"spirit": it, "square": CAVE}));
    let position =
        json!({"players": vec![player; count], "plots": [], "hazards": [], "spirits": spirits});
    let scene = Scene::new(ISLE.clone(), count as u8).notation(notation).invariant(audit);
    scene.position(position).option("start_cash", 1_000_000)
}

/// The facts of Isle's positions.
pub(crate) trait SceneExt: Into<Scene> {
    fn player(self, seat: usize, field: &str, value: impl Into<Value>) -> Scene {
        self.into().set(&format!("players/{seat}/{field}"), value)
    }

    fn cash(self, seat: usize, cash: i64) -> Scene {
        self.player(seat, "cash", cash)
    }

    fn at(self, seat: usize, square: u8) -> Scene {
        self.player(seat, "square", square)
    }

    /// Seat 0 stands on `from`, and its die will show `steps`.
    fn walks(self, from: u8, steps: u32) -> Scene {
        self.at(0, from).dice(&[steps])
    }

    fn holds(self, seat: usize, cards: &str) -> Scene {
        self.player(seat, "cards", cards.split_whitespace().collect::<Value>())
    }

    fn carries(self, seat: usize, tools: &str) -> Scene {
        self.player(seat, "tools", tools.split_whitespace().collect::<Value>())
    }

    fn owns(self, owner: u8, squares: &[u8]) -> Scene {
        self.built(owner, squares, 0)
    }

    fn built(self, owner: impl Into<Option<u8>>, squares: &[u8], level: u8) -> Scene {
        let owner = owner.into();
        let plot = |it| json!({"square": it, "owner": owner, "level": level});
        self.into().append("plots", squares.iter().map(plot))
    }

    fn hazard(self, tool: &str, square: u8) -> Scene {
        self.into().append("hazards", [json!({"tool": tool, "square": square})])
    }

    /// `place` is `square` or `host`.
    fn spirit(self, spirit: &str, place: &str, value: u8) -> Scene {
        let index = SPIRITS.iter().position(|it| *it == spirit).unwrap();
        self.into().set(&format!("spirits/{index}"), json!({"spirit": spirit, place: value}))
    }
}

impl SceneExt for Scene {}
