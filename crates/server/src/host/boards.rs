//! The boards that new matches choose from, and what a match is told of its own.

use std::sync::Arc;

use rondel_engine::erased::{AnyGame, NamedBoard};
use rondel_protocol::{BoardInfo, BoardList, BoardOrigin, Code};
use rondel_store::{Digest, Header, StoredMatch};
use serde::Deserialize;

use super::Host;
use crate::errors::{Result, store_failed};
use crate::secrets::sha256;

/// Begins the id of a board that is known by its text alone. No file's id has a colon.
const BY_HASH: &str = "sha256:";

impl Host {
    pub(crate) fn boards(&self, game: &str) -> Result<BoardList> {
        self.offered(game)?;
        Ok(BoardList { boards: self.library.boards(game).iter().map(info).collect() })
    }

    /// The game on that board, or on its default one.
    pub(crate) async fn on_board(&self, game: &str, id: Option<&str>) -> Result<Arc<dyn AnyGame>> {
        let default = self.offered(game)?;
        let Some(id) = id else { return Ok(default) };
        let boards = self.library.boards(game);
        if let Some(board) = boards.iter().find(|board| board.id == id) {
            return Ok(board.rules.clone());
        }
        // The source of a game without boards is its code, which no client may choose.
        if let Some(hash) = hash_in(id).filter(|_| !boards.is_empty())
            && let Some(text) = self.store.find_source(&hash).await.map_err(store_failed)?
            && let Some(rules) = self.read_board(default, text).await?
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

    /// Anybody can name a hash, so its text is parsed away from the I/O threads.
    async fn read_board(
        &self,
        game: Arc<dyn AnyGame>,
        text: String,
    ) -> Result<Option<Arc<dyn AnyGame>>> {
        let library = self.library.clone();
        self.offload(move || library.pinned(&game.about().id, game.about().version, Some(&text)))
            .await
    }

    /// Today's rules on the last match's own copy of its board. A rated match has to follow its
    /// shipped board from release to release instead. A game whose file this node lacks is played
    /// from the last match's copy, but not for ratings.
    pub(super) async fn on_same_board(&self, last: &StoredMatch) -> Result<Arc<dyn AnyGame>> {
        let game = &last.header.game;
        let board = board_of(&last.header);
        if last.header.source.is_some() && !last.header.rated && self.offered(game).is_err() {
            return self.rules_of(last).await;
        }
        if board.is_none() || last.header.rated {
            return self.on_board(game, board.as_ref().map(|it| it.id.as_str())).await;
        }
        let (version, text) = (self.offered(game)?.about().version, self.source_of(last).await?);
        match self.library.pinned(game, version, text.as_deref()) {
            Some(rules) => Ok(rules),
            None => self.rules_of(last).await,
        }
    }

    /// `None` for a game that has no choice of boards.
    pub(super) fn describe_board(&self, rules: &Arc<dyn AnyGame>) -> Option<BoardInfo> {
        let boards = self.library.boards(&rules.about().id);
        if let Some(listed) = boards.iter().find(|board| Arc::ptr_eq(&board.rules, rules)) {
            return Some(info(listed));
        }
        let text = rules.source().filter(|_| !boards.is_empty())?;
        let id = format!("{BY_HASH}{}", hex::encode(sha256(text)));
        let board = NamedBoard { id, shipped: false, rules: rules.clone() };
        Some(BoardInfo { origin: origin(text), ..info(&board) })
    }
}

pub(super) fn board_of(header: &Header) -> Option<BoardInfo> {
    serde_json::from_str(header.board.as_ref()?).ok()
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
