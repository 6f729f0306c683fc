//! The boards that players have saved.

use rondel_protocol::{BoardInfo, Code, Error, NewBoard, SavedBoard, SavedBoards};
use rondel_store::{BoardFilter, BoardSaved, Digest, Player, Saving};
use uuid::Uuid;

use super::{Boards, describe_as, digest_in};
use crate::context::Context;
use crate::errors::{Result, no_token, store_failed};
use crate::limits::{OWN_BOARDS_LISTED, Who, over_quota};
use crate::secrets::sha256;
use crate::steady_time::now;

/// Begins the id of a saved board. No file's id has a colon.
const SAVED: &str = "saved:";

/// The id by which clients know the saved board with this key.
pub fn saved_board_id(key: Uuid) -> String {
    format!("{SAVED}{}", key.simple())
}

/// The key in such an id.
fn saved_board_key(id: &str) -> Option<Uuid> {
    id.strip_prefix(SAVED)?.parse().ok()
}

pub(crate) struct Saved<'a>(pub &'a Context);

impl Saved<'_> {
    pub(crate) async fn save(
        &self,
        owner: &Player,
        game: String,
        new: NewBoard,
    ) -> Result<SavedBoard> {
        let (most_of_owner, most_of_all) = self
            .0
            .limiter
            .allowances()
            .map_or((u32::MAX, u32::MAX), |it| (it.player_boards, it.server_boards));
        let of = new.replaces_sha256.as_deref().map(read_hash).transpose()?;
        let (id, how) = match &new.replaces {
            Some(id) => (saved_board_key(id).ok_or_else(not_yours)?, Saving::Replacement { of }),
            None if of.is_some() => {
                return Err(Code::BadRequest.because("replaces_sha256 needs replaces"));
            }
            None => (Uuid::new_v4(), Saving::New { most_of_owner, most_of_all }),
        };
        let judgement = Boards(self.0).judge(&game, new.source, Who::Player(owner.id)).await?;
        let rules = judgement.into_rules()?;
        let text = rules.source().expect("a board's reader keeps its text");
        let BoardInfo { name, translations, .. } = describe_as(saved_board_id(id), &rules);
        let board = rondel_store::SavedBoard {
            id,
            owner: owner.id,
            game,
            source: sha256(text),
            name,
            translations: serde_json::json!(translations).to_string(),
            saved_at: now(),
        };
        match self.0.store.save_board(&board, text, how).await.map_err(store_failed)? {
            BoardSaved::As(id) => Ok(for_wire(rondel_store::SavedBoard { id, ..board })),
            BoardSaved::OwnerHasTooMany => {
                Err(over_quota("player_boards", "saved boards of one player", most_of_owner))
            }
            BoardSaved::AllHaveTooMany => {
                Err(over_quota("server_boards", "saved boards on this server", most_of_all))
            }
            BoardSaved::NothingToReplace => Err(not_yours()),
            BoardSaved::Changed { source, saved_at } => Err(Code::BoardChanged
                .because("the board has been saved with another text since this edit began")
                .with("source_sha256", hex::encode(source))
                .with("saved_at", saved_at)),
            BoardSaved::NoOwner => Err(no_token()),
        }
    }

    pub(crate) async fn list(&self, owner: &Player) -> Result<SavedBoards> {
        let filter = BoardFilter { id: None, owner: Some(owner.id) };
        let boards = self.0.store.saved_boards(filter, OWN_BOARDS_LISTED).await;
        Ok(SavedBoards {
            boards: boards.map_err(store_failed)?.into_iter().map(for_wire).collect(),
        })
    }

    pub(crate) async fn delete(&self, owner: &Player, game: &str, id: &str) -> Result<()> {
        let board = self.find(game, id).await?.ok_or_else(not_yours)?;
        let filter = BoardFilter { id: Some(board.id), owner: Some(owner.id) };
        let deleted = self.0.store.delete_boards(filter).await.map_err(store_failed)?;
        (deleted > 0).then_some(()).ok_or_else(not_yours)
    }

    pub(super) async fn find(
        &self,
        game: &str,
        id: &str,
    ) -> Result<Option<rondel_store::SavedBoard>> {
        let Some(key) = saved_board_key(id) else { return Ok(None) };
        let found = self.0.store.saved_boards(BoardFilter { id: Some(key), owner: None }, 1).await;
        Ok(found.map_err(store_failed)?.pop().filter(|board| board.game == game))
    }
}

fn read_hash(hex: &str) -> Result<Digest> {
    digest_in(hex).ok_or_else(|| Code::BadRequest.because("replaces_sha256 is 64 hex digits"))
}

fn not_yours() -> Error {
    Code::NotFound.because("you have no saved board with that id").keyed("no_such_board")
}

fn for_wire(board: rondel_store::SavedBoard) -> SavedBoard {
    let rondel_store::SavedBoard { id, game, source, name, translations, saved_at, .. } = board;
    let translations = serde_json::from_str(&translations).unwrap_or_default();
    let board =
        BoardInfo { id: saved_board_id(id), name, translations, shipped: false, origin: None };
    SavedBoard { board, game, saved_at, source_sha256: hex::encode(source) }
}
