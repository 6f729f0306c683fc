//! The boards that new matches choose from, and what a match is told of its own.

mod generating;
mod judge;
mod options;
mod saved;
mod trial;

use std::sync::Arc;

use rondel_engine::Library;
use rondel_engine::erased::{AnyGame, NamedBoard};
use rondel_protocol::{
    BoardInfo, BoardList, BoardOrigin, BoardSource, BoardTrial, Code, OptionLimits, TrialReport,
};
use rondel_referee::roster::board_of;
use rondel_store::{Digest, StoredMatch};
use serde::Deserialize;

use crate::context::Context;
use crate::errors::{Result, check_range, store_failed};
use crate::host::journals;
use crate::limits::{Address, Who};
use crate::pool::Payer;
use crate::secrets::sha256;
pub(crate) use generating::{Job, Order};
pub use judge::{Judgement, Scripts, judge_board};
pub(crate) use saved::Saved;
pub use saved::saved_board_id;
pub use trial::try_board;

/// Begins the id of a board that is known by its text alone. No file's id has a colon.
const BY_HASH: &str = "sha256:";
const GENERATE: &str = "rondel board generate ";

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
        if !boards.is_empty()
            && let Some(rules) = self.stored(default, id, asker).await?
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

    /// The game on a saved board, or on one that is known by its hash. Neither may carry scripts,
    /// unless the host's folder has that very text now.
    async fn stored(
        &self,
        game: Arc<dyn AnyGame>,
        id: &str,
        asker: Who,
    ) -> Result<Option<Arc<dyn AnyGame>>> {
        let saved = Saved(self.0).find(&game.about().id, id).await?;
        let Some(hash) = saved.map(|board| board.source).or(hash_in(id)) else { return Ok(None) };
        let Some(text) = self.0.store.find_source(&hash).await.map_err(store_failed)? else {
            return Ok(None);
        };
        let library = self.0.library.clone();
        let work = move || {
            let about = game.about();
            let is_listed =
                library.boards(&about.id).iter().any(|it| it.rules.source_sha256() == Some(hash));
            if !is_listed && judge::carries_scripts(&library, &about.id, &text) {
                return None;
            }
            library
                .pinned(&about.id, about.version, Some(&text))
                .filter(|it| is_listed || !it.runs_scripts())
        };
        self.0.pools.rules.run(Payer::Visitor(asker), work).await
    }

    pub(crate) async fn source(&self, game: &str, id: &str, asker: Who) -> Result<BoardSource> {
        let rules = self.rules_on(game, Some(id), asker).await?;
        let listed = describe(&self.0.library, &rules).filter(|board| board.id == id);
        let board = listed.unwrap_or_else(|| describe_as(id.to_owned(), &rules));
        let source = rules.source().unwrap_or_default().to_owned();
        Ok(BoardSource { board, source_sha256: hex::encode(sha256(&source)), source })
    }

    /// Judges a text from a client.
    pub(crate) async fn judge(&self, game: &str, source: String, asker: Who) -> Result<Judgement> {
        self.0.offered(game).map_err(|error| Code::NotFound.because(error.message))?;
        let (library, game) = (self.0.library.clone(), game.to_owned());
        let work = move || {
            let source = without_origin(&judge::plain_text(&source));
            judge_board(&library, &game, &source, Scripts::Refused)
        };
        self.0.pools.rules.run(Payer::Visitor(asker), work).await?
    }

    /// Dropping the future stops the games.
    pub(crate) async fn try_out(
        &self,
        game: &str,
        trial: BoardTrial,
        from: Address,
    ) -> Result<TrialReport> {
        let (_slots, asker) = (self.0.limiter.begin_trial(from)?, Who::Address(from));
        let BoardTrial { source, seats, games } = trial;
        let rules = self.judge(game, source, asker).await?.into_rules()?;
        let time = self.0.settings.timing.trial;
        let work = move || trial::try_for(&*rules, seats, games, time);
        self.0.pools.thinking.run(Payer::Visitor(asker), work).await?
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
    Some(BoardInfo { origin: origin(text), ..describe_as(id, rules) })
}

/// A board that is not in its game's list.
fn describe_as(id: String, rules: &Arc<dyn AnyGame>) -> BoardInfo {
    info(&NamedBoard { id, shipped: false, rules: rules.clone() })
}

/// A board from a seed begins with the command that makes it, as a comment.
fn origin(text: &str) -> Option<BoardOrigin> {
    let command = text.lines().next()?.strip_prefix("# ")?.strip_prefix(GENERATE)?;
    let [_game, "--seed", seed, "--size", size] = Vec::from_iter(command.split(' '))[..] else {
        return None;
    };
    Some(BoardOrigin { seed: seed.parse().ok()?, size: serde_json::from_value(size.into()).ok()? })
}

/// A player's text may have been edited since it came from a seed, so it must not have an [`origin`].
/// It keeps its lines and its length.
fn without_origin(text: &str) -> String {
    text.replacen(&format!("# {GENERATE}"), &format!("##{GENERATE}"), origin(text).iter().len())
}

fn hash_in(id: &str) -> Option<Digest> {
    digest_in(id.strip_prefix(BY_HASH)?)
}

fn digest_in(digits: &str) -> Option<Digest> {
    hex::decode(digits).ok()?.try_into().ok()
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
