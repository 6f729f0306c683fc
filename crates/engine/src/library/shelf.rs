//! Games that are built in, but give way to any other game of the same id.
//!
//! They are loaded when they are first wanted, so a program that plays none pays nothing for them.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::{Library, Shelves};
use crate::Game;
use crate::erased::{AnyGame, erase};

pub(super) struct Shelved {
    pub id: String,
    load: Box<dyn Fn() -> Option<Arc<dyn AnyGame>> + Send + Sync>,
    pub loaded: OnceLock<Arc<dyn AnyGame>>,
}

impl Shelved {
    /// No thread waits for another's load, since that one may be on a pool, and paused.
    pub(super) fn game(&self) -> Option<Arc<dyn AnyGame>> {
        if self.loaded.get().is_none() {
            _ = self.loaded.set((self.load)()?);
        }
        self.loaded.get().cloned()
    }
}

/// A game that new matches can play. Loading it must wait until the library is unlocked.
pub(super) enum Listed {
    Ready(Arc<dyn AnyGame>),
    Shelved(Arc<Shelved>),
}

impl Listed {
    pub(super) fn id(&self) -> &str {
        match self {
            Self::Ready(game) => &game.about().id,
            Self::Shelved(it) => &it.id,
        }
    }

    pub(super) fn game(self) -> Option<Arc<dyn AnyGame>> {
        match self {
            Self::Ready(game) => Some(game),
            Self::Shelved(it) => it.game(),
        }
    }
}

impl Shelves {
    /// One for each id: the program's own games, then the shelf, then those from files.
    pub(super) fn listed(&self) -> Vec<Listed> {
        let is_free = |id: &str| {
            !self.withheld.contains(id)
                && self.offered.iter().chain(&self.game_files).all(|it| it.about().id != id)
        };
        let shelved = self.shelf.iter().filter(|it| is_free(&it.id)).cloned().map(Listed::Shelved);
        let [own, files] =
            [&self.offered, &self.game_files].map(|all| all.iter().cloned().map(Listed::Ready));
        own.chain(shelved).chain(files).collect()
    }
}

impl Library {
    /// Adds a game that `load` makes, with this id. Matches that pinned another version of it need
    /// a [loader](Self::add_loader).
    #[doc(hidden)]
    pub fn add_to_shelf<G: Game>(
        &self,
        id: &str,
        load: impl Fn() -> Option<G> + Send + Sync + 'static,
    ) {
        let load = Box::new(move || load().map(erase));
        let game = Shelved { id: id.to_owned(), load, loaded: OnceLock::new() };
        self.write().shelf.push(Arc::new(game));
    }

    /// Replaces the ids that the shelf must not offer, since files that cannot be played have them.
    #[doc(hidden)]
    pub fn withhold(&self, ids: BTreeSet<String>) {
        self.write().withheld = ids;
    }

    /// Whether [`offered`](Self::offered) has nothing to load, and so returns at once.
    #[doc(hidden)]
    pub fn is_loaded(&self) -> bool {
        let is_waiting =
            |it: &Listed| matches!(it, Listed::Shelved(it) if it.loaded.get().is_none());
        !self.read().listed().iter().any(is_waiting)
    }
}
