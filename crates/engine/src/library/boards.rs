//! The boards that a game can be played on.

use std::sync::Arc;

use super::Library;
use crate::erased::{AnyGame, erase};
use crate::review::Reviewer;
use crate::{Fault, Game};

pub(super) type Reader = dyn Fn(&str) -> Result<Arc<dyn AnyGame>, BoardError> + Send + Sync;

/// Why a board's text cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BoardError {
    /// Lines count from 1.
    pub line: usize,
    /// In lower case, for the board's author.
    pub cause: String,
}

impl BoardError {
    /// A mistake on this line. One that belongs to no line is on line 1.
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

/// A game on one of its boards.
#[allow(missing_docs, reason = "it is internal")]
#[derive(Clone)]
pub struct NamedBoard {
    pub id: String,
    /// It is part of the program, and not somebody's file.
    pub shipped: bool,
    pub rules: Arc<dyn AnyGame>,
}

impl NamedBoard {
    fn is_for(&self, game: &str) -> bool {
        self.rules.about().id == game
    }
}

impl Library {
    /// Adds a game on one of its shipped boards, which new matches choose by `id`. A game's first
    /// board is its default, and needs no [`add`](Self::add).
    ///
    /// The board's text is the game's [source](Game::source). People see the `name` of its
    /// [`board`](Game::board), and its `translations` by language tag if it has them.
    pub fn add_board(&self, id: &str, game: impl Game) -> &Self {
        let board = NamedBoard { id: id.to_owned(), shipped: true, rules: erase(game) };
        let about = board.rules.about();
        let mut shelves = self.write();
        let mut own = shelves.shipped.iter_mut().filter(|it| it.is_for(&about.id)).enumerate();
        let is_default = match own.find(|(_, it)| it.id == id) {
            Some((_, newer)) if newer.rules.about().version > about.version => false,
            Some((place, older)) => {
                *older = board.clone();
                place == 0
            }
            None => {
                let is_first = !shelves.shipped.iter().any(|it| it.is_for(&about.id));
                shelves.shipped.push(board.clone());
                is_first
            }
        };
        if is_default {
            shelves.offer(&board.rules);
        }
        drop(shelves);
        self.keep(board.rules);
        self
    }

    /// Lets people make boards for the game with this id. `read` is given the text of each TOML
    /// file whose `game` is that id, and must return a game whose [source](Game::source) is that
    /// text. It also rebuilds the boards that matches pinned, as a [loader](Self::add_loader) does.
    pub fn add_board_reader<G: Game>(
        &self,
        game: &str,
        read: impl Fn(&str) -> Result<G, BoardError> + Send + Sync + 'static,
    ) -> &Self {
        let reader: Arc<Reader> = Arc::new(move |text| read(text).map(erase));
        let (own, mut shelves) = (game.to_owned(), self.write());
        shelves.readers.insert(own.clone(), reader.clone());
        shelves
            .loaders
            .push(Arc::new(move |id, _, text| (id == own).then(|| reader(text).ok())?));
        self
    }

    /// Lets an editor be told all about a board of the game with this id.
    #[doc(hidden)]
    pub fn add_board_reviewer(&self, game: &str, reviewer: Reviewer) -> &Self {
        self.write().reviewers.insert(game.to_owned(), reviewer);
        self
    }

    #[doc(hidden)]
    pub fn board_reviewer(&self, game: &str) -> Option<Reviewer> {
        self.read().reviewers.get(game).copied()
    }

    /// The default first, then the other shipped ones, and then those from files.
    #[doc(hidden)]
    pub fn boards(&self, game: &str) -> Vec<NamedBoard> {
        let shelves = self.read();
        shelves.shipped.iter().chain(&shelves.files).filter(|it| it.is_for(game)).cloned().collect()
    }

    /// The ids of the games that have a reader.
    #[doc(hidden)]
    pub fn games_with_board_files(&self) -> Vec<String> {
        self.read().readers.keys().cloned().collect()
    }

    /// `None` if the game has no reader.
    #[doc(hidden)]
    pub fn read_board(
        &self,
        game: &str,
        text: &str,
    ) -> Option<Result<Arc<dyn AnyGame>, BoardError>> {
        let reader = self.read().readers.get(game)?.clone();
        let read = Fault::contain(0, || reader(text));
        Some(match read {
            Ok(Ok(rules)) if rules.about().id != game || rules.source() != Some(text) => {
                Err(BoardError::new(1, format!("the reader of {game} changed its id or its text")))
            }
            Ok(read) => read,
            Err(fault) => Err(BoardError::new(1, format!("the reader of {game} broke: {fault}"))),
        })
    }

    /// Offers one board of one game, in place of all that were added.
    #[doc(hidden)]
    pub fn offer_alone(&self, id: &str, rules: Arc<dyn AnyGame>) {
        let mut shelves = self.write();
        shelves.offered = vec![rules.clone()];
        shelves.shipped = vec![NamedBoard { id: id.to_owned(), shipped: true, rules }];
    }

    /// Replaces all the boards from files, which are given with their ids.
    #[doc(hidden)]
    pub fn set_board_files(&self, boards: impl IntoIterator<Item = (String, Arc<dyn AnyGame>)>) {
        let boards = boards.into_iter().map(|(id, rules)| NamedBoard { id, shipped: false, rules });
        self.write().files = boards.collect();
    }
}
