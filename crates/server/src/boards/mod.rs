//! The boards that new matches choose from, and what a match is told of its own.

mod generating;
mod options;

use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::{AnyGame, NamedBoard};
use rondel_protocol::{BoardInfo, BoardList, BoardOrigin, Code, OptionLimits};
use rondel_referee::roster::board_of;
use rondel_store::{Digest, StoredMatch};
use serde::Deserialize;

use crate::context::Context;
use crate::errors::{Result, check_range, store_failed};
use crate::host::journals;
use crate::limits::Who;
use crate::pool::Payer;
use crate::secrets::sha256;
pub(crate) use generating::{Job, Order};

/// Begins the id of a board that is known by its text alone. No file's id has a colon.
const BY_HASH: &str = "sha256:";

pub(crate) struct Boards<'a>(pub &'a Context);

impl Boards<'_> {
    pub(crate) fn list(&self, game: &str) -> Result<BoardList> {
        self.0.offered(game)?;
        Ok(BoardList { boards: self.0.library.boards(game).iter().map(info).collect() })
    }

    /// The game on that board, or on its default one.
    pub(crate) async fn rules_on(
        &self,
        game: &str,
        id: Option<&str>,
        asker: Who,
    ) -> Result<Arc<dyn AnyGame>> {
        let default = self.0.offered(game)?;
        let Some(id) = id else { return Ok(default) };
        let boards = self.0.library.boards(game);
        if let Some(board) = boards.iter().find(|board| board.id == id) {
            return Ok(board.rules.clone());
        }
        // The source of a game without boards is its code, which no client may choose.
        if let Some(hash) = hash_in(id).filter(|_| !boards.is_empty())
            && let Some(text) = self.0.store.find_source(&hash).await.map_err(store_failed)?
            && let Some(rules) = self.parse(default, Some(text), asker).await?
        {
            return Ok(rules);
        }
        let ids: Vec<_> = boards.iter().map(|board| board.id.as_str()).collect();
        let cause = match ids.is_empty() {
            true => format!("{game} has no choice of boards"),
            false => format!("{game} has no board {id:?}; try {}", ids.join(", ")),
        };
        Err(Code::BadRequest.because(cause).keyed("no_such_board"))
    }

    /// How far the game's options go with so many seats.
    pub(crate) async fn option_limits(
        &self,
        rules: Arc<dyn AnyGame>,
        seats: u8,
        asker: Who,
    ) -> Result<OptionLimits> {
        check_range("seats", seats, rules.about().seats.clone())?;
        let work = move || OptionLimits { maximum: options::lowered_maximums(&rules, seats) };
        self.0.pools.rules.run(Payer::Visitor(asker), work).await
    }

    /// Today's rules on the last match's own copy of its board. A rated match has to follow its
    /// shipped board from release to release instead. A game whose file this node lacks is played
    /// from the last match's copy, but not for ratings.
    pub(crate) async fn rules_for_rematch(
        &self,
        last: &StoredMatch,
        asker: Who,
    ) -> Result<Arc<dyn AnyGame>> {
        let (header, board) = (&last.header, board_of(&last.header));
        let pinned = || journals::rules_of(self.0, Payer::Visitor(asker), last.clone());
        if header.source.is_some() && !header.rated && self.0.offered(&header.game).is_err() {
            return pinned().await;
        }
        if board.is_none() || header.rated {
            return self
                .rules_on(&header.game, board.as_ref().map(|it| it.id.as_str()), asker)
                .await;
        }
        let (today, text) =
            (self.0.offered(&header.game)?, journals::source_of(self.0, header).await?);
        match self.parse(today, text, asker).await? {
            Some(rules) => Ok(rules),
            None => pinned().await,
        }
    }

    /// The same version of the game on the board with this text, if it takes that.
    async fn parse(
        &self,
        game: Arc<dyn AnyGame>,
        text: Option<String>,
        asker: Who,
    ) -> Result<Option<Arc<dyn AnyGame>>> {
        let library = self.0.library.clone();
        let work = move || library.pinned(&game.about().id, game.about().version, text.as_deref());
        self.0.pools.rules.run(Payer::Visitor(asker), work).await
    }
}

/// `None` for a game that has no choice of boards.
pub(crate) fn describe(library: &Library, rules: &Arc<dyn AnyGame>) -> Option<BoardInfo> {
    let boards = library.boards(&rules.about().id);
    if let Some(listed) = boards.iter().find(|board| Arc::ptr_eq(&board.rules, rules)) {
        return Some(info(listed));
    }
    let text = rules.source().filter(|_| !boards.is_empty())?;
    let id = format!("{BY_HASH}{}", hex::encode(sha256(text)));
    let board = NamedBoard { id, shipped: false, rules: rules.clone() };
    Some(BoardInfo { origin: origin(text), ..info(&board) })
}

/// A board from a seed begins with the command that makes it, as a comment.
fn origin(text: &str) -> Option<BoardOrigin> {
    let command = text.lines().next()?.strip_prefix("# rondel board generate ")?;
    let [_game, "--seed", seed, "--size", size] = Vec::from_iter(command.split(' '))[..] else {
        return None;
    };
    Some(BoardOrigin { seed: seed.parse().ok()?, size: serde_json::from_value(size.into()).ok()? })
}

fn hash_in(id: &str) -> Option<Digest> {
    hex::decode(id.strip_prefix(BY_HASH)?).ok()?.try_into().ok()
}

fn info(NamedBoard { id, shipped, rules }: &NamedBoard) -> BoardInfo {
    let board = rules.board();
    BoardInfo {
        id: id.clone(),
        name: board["name"].as_str().unwrap_or(id).to_owned(),
        translations: Deserialize::deserialize(&board["translations"]).unwrap_or_default(),
        shipped: *shipped,
        origin: None,
    }
}
