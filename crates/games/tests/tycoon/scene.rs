//! A practice position, put together a fact at a time.

use std::sync::{Arc, LazyLock};

use rondel_engine::{Match, Practice, Rejected, Seed, Terms};
use rondel_games::tycoon::Tycoon;
use serde_json::{Value, json};

use crate::table::Table;

pub(crate) static CLASSIC: LazyLock<Arc<Tycoon>> = LazyLock::new(|| Arc::new(Tycoon::classic()));

#[derive(Clone)]
pub(crate) struct Scene {
    position: Value,
    options: Value,
    dice: Vec<u32>,
    seed: u64,
}

/// Everyone is on square 0 with 1500, and seat 0 is to move.
pub(crate) fn seats(count: usize) -> Scene {
    let position = json!({"players": vec![json!({}); count], "deeds": []});
    Scene { position, options: json!({}), dice: Vec::new(), seed: 0 }
}

/// A board's text with the first `old` in it replaced.
pub(crate) fn edited(board: &str, old: &str, new: &str) -> String {
    assert!(board.contains(old), "the board has no {old:?}");
    board.replacen(old, new, 1)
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
        self.player(seat, "at", square)
    }

    pub(crate) fn jailed(self, seat: usize, misses: u8) -> Self {
        self.player(seat, "jailed", true).player(seat, "jail_throws", misses)
    }

    pub(crate) fn holds(self, seat: usize, card: &str) -> Self {
        self.player(seat, "release_cards", [card])
    }

    pub(crate) fn owns(self, seat: u8, squares: &[u8]) -> Self {
        self.deeds(seat, squares, 0, false)
    }

    pub(crate) fn built(self, seat: u8, squares: &[u8], level: u8) -> Self {
        self.deeds(seat, squares, level, false)
    }

    pub(crate) fn mortgaged(self, seat: u8, squares: &[u8]) -> Self {
        self.deeds(seat, squares, 0, true)
    }

    fn deeds(mut self, owner: u8, squares: &[u8], level: u8, mortgaged: bool) -> Self {
        let deed =
            |it| json!({"square": it, "owner": owner, "level": level, "mortgaged": mortgaged});
        self.position["deeds"].as_array_mut().unwrap().extend(squares.iter().map(deed));
        self
    }

    /// Puts cards on top of the deck that their ids begin with.
    pub(crate) fn top(mut self, cards: &[&str]) -> Self {
        self.position["decks"][&cards[0][..1]] = json!(cards);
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

    pub(crate) fn start(&self) -> Result<Match<Tycoon>, Rejected> {
        let seats = self.position["players"].as_array().unwrap().len() as u8;
        let options = serde_json::from_value(self.options.clone()).unwrap();
        let terms = Terms::<()>::new(seats, Seed::from_number(self.seed)).options(options);
        Match::start(CLASSIC.clone(), terms.practice(self.practice()))
    }

    /// Starts the match and plays a script; see [`Table::play`].
    #[track_caller]
    pub(crate) fn play(&self, script: &str) -> Table {
        Table::new(self.start().unwrap()).play(script)
    }
}
