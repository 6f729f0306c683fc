//! The list of games.

mod boards;
mod shelf;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::erased::{AnyGame, erase};
use crate::generator::{Generation, Generator, Size};
use crate::review::Reviewer;
use crate::{Fault, Game};
use boards::Reader;
pub use boards::{BoardError, NamedBoard};
use shelf::{Listed, Shelved};

/// How many rebuilt games are kept for the next match that pins them.
const REBUILT: usize = 32;

/// The games that a server offers, and the older rules that its stored matches still need.
///
/// Copies share one list, which may change while it is served.
///
/// ```
#[doc = include_str!("../doctest_game.txt")]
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
    /// The games that were added, less those that were replaced and can be had again.
    added: Vec<Arc<dyn AnyGame>>,
    /// What the loaders built, the most recently used first.
    rebuilt: VecDeque<Arc<dyn AnyGame>>,
    loaders: Vec<Arc<Loader>>,
    readers: BTreeMap<String, Arc<Reader>>,
    reviewers: BTreeMap<String, Reviewer>,
    generators: BTreeMap<String, Generator>,
    shipped: Vec<NamedBoard>,
    files: Vec<NamedBoard>,
    /// Whole games from files, which come and go.
    game_files: Vec<Arc<dyn AnyGame>>,
    shelf: Vec<Arc<Shelved>>,
    withheld: BTreeSet<String>,
}

impl Shelves {
    fn offer(&mut self, game: &Arc<dyn AnyGame>) {
        let about = game.about();
        match self.offered.iter_mut().find(|each| each.about().id == about.id) {
            Some(newer) if newer.about().version > about.version => {}
            Some(older) => *older = game.clone(),
            None => self.offered.push(game.clone()),
        }
    }

    fn on_offer(&self) -> impl Iterator<Item = &Arc<dyn AnyGame>> {
        let boards = self.shipped.iter().chain(&self.files);
        let shelved = self.shelf.iter().filter_map(|it| it.loaded.get());
        let games = self.offered.iter().chain(&self.game_files).chain(shelved);
        games.chain(boards.map(|board| &board.rules))
    }

    fn find(&mut self, is_wanted: impl Fn(&Arc<dyn AnyGame>) -> bool) -> Option<Arc<dyn AnyGame>> {
        if let Some(game) = self.on_offer().chain(&self.added).find(|it| is_wanted(it)) {
            return Some(game.clone());
        }
        let game = self.rebuilt.remove(self.rebuilt.iter().position(is_wanted)?)?;
        self.rebuilt.push_front(game.clone());
        Some(game)
    }
}

/// A game's id, version and source.
type Pin<'a> = (&'a str, u32, Option<&'a str>);

fn pin(game: &Arc<dyn AnyGame>) -> Pin<'_> {
    (&game.about().id, game.about().version, game.source())
}

type Loader = dyn Fn(&str, u32, &str) -> Option<Arc<dyn AnyGame>> + Send + Sync;

impl Library {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Another list, which offers nothing yet, but can rebuild all that this one can.
    #[doc(hidden)]
    pub fn with_loaders_alone(&self) -> Self {
        let loaders = self.read().loaders.clone();
        Self(Arc::new(RwLock::new(Shelves { loaders, ..Shelves::default() })))
    }

    /// Adds a game. New matches play the highest version of an id, and of equal versions the one
    /// added last. The others stay for the matches that pinned them, unless a loader can rebuild
    /// them.
    pub fn add(&self, game: impl Game) -> &Self {
        let game = erase(game);
        self.write().offer(&game);
        self.keep(game);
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

    /// Lets the game with this id make boards from a seed. It needs a board reader too.
    #[doc(hidden)]
    pub fn add_generator<G: Generation + 'static>(
        &self,
        game: &str,
        begin: impl Fn(u32, Size) -> G + Send + Sync + 'static,
    ) -> &Self {
        let generator: Generator = Arc::new(move |seed, size| Box::new(begin(seed, size)));
        self.write().generators.insert(game.to_owned(), generator);
        self
    }

    #[doc(hidden)]
    pub fn generator(&self, game: &str) -> Option<Generator> {
        self.read().generators.get(game).cloned()
    }

    /// What new matches can play. The first call loads the whole shelf.
    #[doc(hidden)]
    pub fn offered(&self) -> Vec<Arc<dyn AnyGame>> {
        let listed = self.read().listed();
        listed.into_iter().filter_map(Listed::game).collect()
    }

    /// One of those, or else a refusal that names the others.
    #[doc(hidden)]
    pub fn offered_as(&self, id: &str) -> Result<Arc<dyn AnyGame>, String> {
        let mut listed = self.read().listed();
        let found = listed.iter().position(|it| it.id() == id);
        found.and_then(|place| listed.remove(place).game()).ok_or_else(|| {
            let ids = Vec::from_iter(listed.iter().map(Listed::id));
            format!("there is no game {id:?}; try {}", ids.join(", "))
        })
    }

    /// Whether a game with this id is part of the program, and not of its shelf, so that no file may
    /// take it.
    #[doc(hidden)]
    pub fn ships(&self, id: &str) -> bool {
        self.read().offered.iter().any(|game| game.about().id == id)
    }

    /// The games that were [added](Self::add), without the shelf and without files.
    #[doc(hidden)]
    pub fn shipped(&self) -> Vec<Arc<dyn AnyGame>> {
        self.read().offered.clone()
    }

    /// Replaces all the games from files. Matches that pinned the old ones need a loader.
    #[doc(hidden)]
    pub fn set_game_files(&self, games: impl IntoIterator<Item = Arc<dyn AnyGame>>) {
        let games = games.into_iter().collect();
        self.write().game_files = games;
    }

    /// Exactly the rules that a match pinned, if this library has them.
    #[doc(hidden)]
    pub fn pinned(&self, id: &str, version: u32, source: Option<&str>) -> Option<Arc<dyn AnyGame>> {
        if let Some(game) = self.write().find(|it| pin(it) == (id, version, source)) {
            return Some(game);
        }
        let shelved = self.read().shelf.iter().find(|it| it.id == id).cloned();
        let shelved = shelved.and_then(|it| it.game());
        if let Some(game) = shelved.filter(|it| pin(it) == (id, version, source)) {
            return Some(game);
        }
        let game = self.rebuild((id, version, source))?;
        let rebuilt = &mut self.write().rebuilt;
        rebuilt.push_front(game.clone());
        rebuilt.truncate(REBUILT);
        Some(game)
    }

    /// The same by the source's hash, if they are in memory. It saves reading a large source.
    #[doc(hidden)]
    pub fn in_memory(
        &self,
        id: &str,
        version: u32,
        sha256: Option<[u8; 32]>,
    ) -> Option<Arc<dyn AnyGame>> {
        let wanted = (id, version, sha256);
        self.write().find(|it| (&*it.about().id, it.about().version, it.source_sha256()) == wanted)
    }

    /// A loader is the game's own code, so it runs outside the lock.
    fn rebuild(&self, wanted: Pin<'_>) -> Option<Arc<dyn AnyGame>> {
        let (id, version, source) = wanted;
        let loaders = self.read().loaders.clone();
        let load =
            |loader: &Arc<Loader>| Fault::contain(0, || loader(id, version, source?)).ok()?;
        loaders.iter().filter_map(load).find(|game| pin(game) == wanted)
    }

    /// Keeps a game that was just added, and lets go of those that it makes needless.
    fn keep(&self, game: Arc<dyn AnyGame>) {
        let mut replaced = {
            let mut shelves = self.write();
            shelves.added.retain(|it| pin(it) != pin(&game));
            shelves.added.push(game.clone());
            let is_replaced = |old: &&Arc<dyn AnyGame>| {
                old.about().id == game.about().id
                    && !shelves.on_offer().any(|it| Arc::ptr_eq(it, old))
            };
            Vec::from_iter(shelves.added.iter().filter(is_replaced).cloned())
        };
        replaced.retain(|old| self.rebuild(pin(old)).is_some());
        self.write().added.retain(|it| !replaced.iter().any(|old| Arc::ptr_eq(it, old)));
    }

    fn read(&self) -> RwLockReadGuard<'_, Shelves> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Shelves> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}
