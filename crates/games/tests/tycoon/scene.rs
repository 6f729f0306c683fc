//! A practice position, put together a fact at a time.

use std::sync::{Arc, LazyLock};

use rondel_engine::testkit;
use rondel_games::tycoon::Tycoon;
use serde_json::{Value, json};

use crate::ledger::audit;
pub(crate) use crate::table::TableExt;
use crate::table::{defaults_come_first, notation};

pub(crate) static CLASSIC: LazyLock<Arc<Tycoon>> = LazyLock::new(|| Arc::new(Tycoon::classic()));

pub(crate) type Scene = testkit::Scene<Tycoon>;

/// Everyone is on square 0 with 1500, and seat 0 is to move.
pub(crate) fn seats(count: usize) -> Scene {
    let position = json!({"players": vec![json!({}); count], "deeds": []});
    let scene = Scene::new(CLASSIC.clone(), count as u8).notation(notation).position(position);
    scene.invariant(audit).invariant(defaults_come_first)
}

/// A board's text with the first `old` in it replaced.
pub(crate) fn edited(board: &str, old: &str, new: &str) -> String {
    assert!(board.contains(old), "the board has no {old:?}");
    board.replacen(old, new, 1)
}

/// The facts of Tycoon's positions.
pub(crate) trait SceneExt: Into<Scene> {
    fn player(self, seat: usize, field: &str, value: impl Into<Value>) -> Scene {
        self.into().set(&format!("players/{seat}/{field}"), value)
    }

    fn cash(self, seat: usize, cash: i64) -> Scene {
        self.player(seat, "cash", cash)
    }

    fn at(self, seat: usize, square: u8) -> Scene {
        self.player(seat, "at", square)
    }

    fn jailed(self, seat: usize, misses: u8) -> Scene {
        self.player(seat, "jailed", true).player(seat, "jail_throws", misses)
    }

    fn holds(self, seat: usize, card: &str) -> Scene {
        self.player(seat, "release_cards", [card])
    }

    fn owns(self, seat: u8, squares: &[u8]) -> Scene {
        self.deeds(seat, squares, 0, false)
    }

    fn built(self, seat: u8, squares: &[u8], level: u8) -> Scene {
        self.deeds(seat, squares, level, false)
    }

    fn mortgaged(self, seat: u8, squares: &[u8]) -> Scene {
        self.deeds(seat, squares, 0, true)
    }

    fn deeds(self, owner: u8, squares: &[u8], level: u8, mortgaged: bool) -> Scene {
        let deed =
            |it| json!({"square": it, "owner": owner, "level": level, "mortgaged": mortgaged});
        self.into().append("deeds", squares.iter().map(deed))
    }

    /// Puts cards on top of the deck that their ids begin with.
    fn top(self, cards: &[&str]) -> Scene {
        self.into().set(&format!("decks/{}", &cards[0][..1]), cards)
    }
}

impl SceneExt for Scene {}
