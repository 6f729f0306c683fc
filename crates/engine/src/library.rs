//! The list of games.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::erased::{AnyGame, erase};
use crate::{Fault, Game};

/// The games that a server offers, and the older rules that its stored matches still need.
///
/// Copies share one list, which may change while it is served.
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// # async fn play(table: &mut Table<Numbers>) -> Outcome {
/// #     _ = table.ask(ANN, UpTo(3)).await;
/// #     table.drawn()
/// # }
/// # let record = testkit::Kit::new(Numbers).matches(1).run().unwrap().remove(0);
/// let library = Library::new();
/// assert!(matches!(record.verify(&library), Err(RecordError::Rules { .. })));
///
/// library.clone().add(Numbers);
/// assert!(record.verify(&library).is_ok());
/// ```
#[derive(Clone, Default)]
pub struct Library(Arc<RwLock<Shelves>>);

#[derive(Default)]
struct Shelves {
    /// One for each id: what new matches play.
    offered: Vec<Arc<dyn AnyGame>>,
    /// Every game that was ever added or loaded.
    known: Vec<Arc<dyn AnyGame>>,
    loaders: Vec<Arc<Loader>>,
}

type Loader = dyn Fn(&str, u32, &str) -> Option<Arc<dyn AnyGame>> + Send + Sync;

impl Library {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. New matches play the highest version of an id, and of equal versions the one
    /// added last. The others stay for the matches that pinned them.
    pub fn add(&self, game: impl Game) -> &Self {
        let game = erase(game);
        let about = game.about();
        let mut shelves = self.write();
        match shelves.offered.iter_mut().find(|each| each.about().id == about.id) {
            Some(newer) if newer.about().version > about.version => {}
            Some(older) => *older = game.clone(),
            None => shelves.offered.push(game.clone()),
        }
        shelves.known.push(game);
        self
    }

    /// Adds a way to rebuild a game from the id, version and [source](Game::source) that a match
    /// pinned. It returns `None` for what it does not know.
    pub fn add_loader<G: Game>(
        &self,
        load: impl Fn(&str, u32, &str) -> Option<G> + Send + Sync + 'static,
    ) -> &Self {
        let loader = move |id: &str, version, source: &str| load(id, version, source).map(erase);
        self.write().loaders.push(Arc::new(loader));
        self
    }

    #[doc(hidden)]
    pub fn offered(&self) -> Vec<Arc<dyn AnyGame>> {
        self.read().offered.clone()
    }

    /// Exactly the rules that a match pinned, if this library has them.
    #[doc(hidden)]
    pub fn pinned(&self, id: &str, version: u32, source: Option<&str>) -> Option<Arc<dyn AnyGame>> {
        let is_pinned = |game: &Arc<dyn AnyGame>| {
            game.about().id == id && game.about().version == version && game.source() == source
        };
        let loaders = {
            let shelves = self.read();
            if let Some(game) = shelves.known.iter().rfind(|game| is_pinned(game)) {
                return Some(game.clone());
            }
            shelves.loaders.clone()
        };
        let load =
            |loader: &Arc<Loader>| Fault::contain(0, || loader(id, version, source?)).ok()?;
        let game = loaders.iter().filter_map(load).find(is_pinned)?;
        self.write().known.push(game.clone());
        Some(game)
    }

    fn read(&self) -> RwLockReadGuard<'_, Shelves> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Shelves> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}
