//! The tasks that concern the boards that players have saved.

use rondel_server::admin::Admin;
use rondel_server::saved_board_id;
use rondel_store::BoardFilter;
use uuid::Uuid;

use super::words::ago;
use super::{Limit, Result};
use crate::operate::output::{counted, say, table};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct Removal {
    /// The board's id, as `rondel admin boards` prints it, or its link
    #[arg(value_parser = key_in)]
    board: Option<Uuid>,
    /// All of this player's: an id, or an account's name
    #[arg(long)]
    player: Option<String>,
}

fn key_in(given: &str) -> std::result::Result<Uuid, &'static str> {
    let given = given.to_lowercase().replace("%3a", ":");
    let mut runs = given.rsplit(|c: char| !c.is_ascii_hexdigit());
    runs.find_map(|run| run.parse().ok()).ok_or("it is neither a saved board's id nor its link")
}

async fn owner(admin: &Admin, player: Option<String>) -> Result<Option<Uuid>> {
    let Some(player) = player else { return Ok(None) };
    Ok(Some(admin.player(&player).await?.player.id))
}

pub(super) async fn list(admin: &Admin, player: Option<String>, limit: Limit) -> Result {
    let filter = BoardFilter { id: None, owner: owner(admin, player).await? };
    let found = limit.apply(admin.store.saved_boards(filter, limit.to_fetch()).await?);
    let rows = found.into_iter().map(|it| {
        [saved_board_id(it.id), it.game, it.owner.to_string(), ago(it.saved_at), it.name]
    });
    table(["BOARD", "GAME", "OWNER", "SAVED", "NAME"], rows);
    Ok(())
}

pub(super) async fn remove(admin: &Admin, Removal { board, player }: Removal) -> Result {
    let filter = BoardFilter { id: board, owner: owner(admin, player).await? };
    let removed = admin.store.delete_boards(filter).await?;
    if board.is_some() && removed == 0 {
        return Err("there is no such saved board, or it has been removed already".into());
    }
    say(format!("Removed {}. Matches keep their own copies.", counted(removed, "board", "boards")));
    Ok(())
}
