//! The tasks that concern chat.

use rondel_server::admin::Admin;
use rondel_store::{FoundChatLine, Lines};
use uuid::Uuid;

use super::words::ago;
use super::{Limit, Result};
use crate::operate::output::{counted, say, table};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct ChatFilter {
    /// This match's
    #[arg(long = "match", value_name = "MATCH")]
    id: Option<Uuid>,
    /// This player's, in every match: an id, or an account's name
    #[arg(long)]
    player: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct Removal {
    #[command(flatten)]
    whose: ChatFilter,
    /// The line's number in that match, as `rondel admin chat` prints it
    #[arg(long, required_unless_present = "player", conflicts_with = "player")]
    line: Option<u32>,
}

async fn choose(admin: &Admin, whose: ChatFilter, line: Option<u32>) -> Result<Lines> {
    let Some(id) = whose.id else {
        return Ok(Lines::ByPlayer(
            admin.player(&whose.player.unwrap_or_default()).await?.player.id,
        ));
    };
    let number = admin.find(id).await?.number;
    Ok(line.map_or(Lines::InMatch(number), |line| Lines::One(number, line)))
}

pub(super) async fn list(admin: &Admin, whose: ChatFilter, limit: Limit) -> Result {
    let lines = choose(admin, whose, None).await?;
    let by_player = matches!(lines, Lines::ByPlayer(_));
    let found = limit.apply(admin.store.find_chat(lines, limit.to_fetch()).await?);
    let rows = found.into_iter().rev().map(|FoundChatLine { match_id, id, line }| {
        let other = if by_player { match_id } else { line.player };
        [other.to_string(), id.to_string(), ago(line.at), line.name, line.text]
    });
    table([if by_player { "MATCH" } else { "PLAYER" }, "LINE", "SAID", "NAME", "TEXT"], rows);
    Ok(())
}

pub(super) async fn remove(admin: &Admin, Removal { whose, line }: Removal) -> Result {
    let removed = admin.remove_chat(choose(admin, whose, line).await?).await?;
    if let Some(line) = line.filter(|_| removed == 0) {
        return Err(format!("that match has no line {line}, or it has been removed already").into());
    }
    say(format!("Removed {}.", counted(removed, "line", "lines")));
    Ok(())
}
