//! `rondel admin mend`.

use std::path::PathBuf;

use rondel_server::admin::{Admin, Finding, Mended};
use rondel_store::{MatchFilter, Status, Statuses};
use uuid::Uuid;

use super::Result;
use crate::game::GAMES;
use crate::operate::output::{counted, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The mended .lua file or folder, whose name is the game's
    game: PathBuf,
    /// Only this match
    #[arg(long = "match", value_name = "MATCH")]
    id: Option<Uuid>,
    /// Only say what would move
    #[arg(long)]
    dry_run: bool,
}

pub(super) async fn run(admin: &Admin, Arguments { game, id, dry_run }: Arguments) -> Result {
    let rules = (GAMES.load)(&game, &admin.library)?.rules;
    let mut ids = Vec::from_iter(id);
    for status in [Status::Failed, Status::Playing] {
        let game = Some(rules.about().id.clone());
        let filter = MatchFilter { statuses: Statuses::Only(status), game, player: None };
        if id.is_none() {
            ids.extend(admin.store.search_matches(&filter, i32::MAX as u32).await?);
        }
    }
    let (mut moved, mut there, mut left) = (0, 0, 0);
    for id in ids {
        match admin.mend(id, &rules, dry_run).await? {
            Mended::Moved => moved += 1,
            Mended::AlreadyThere => there += 1,
            Mended::Unfit(Finding { entry, cause }) => {
                let place = entry.map(|entry| format!(", entry {entry}")).unwrap_or_default();
                say(format!("Match {id}{place}: {}", cause.lines().next().unwrap_or_default()));
                left += 1;
            }
        }
    }
    let matches = |count| counted(count, "match", "matches");
    let verb = if dry_run { "Would move" } else { "Moved" };
    say(format!("{verb} {} onto {}.", matches(moved), game.display()));
    if there > 0 {
        say(format!("It is no change for {}, and any that has failed stays so.", matches(there)));
    }
    if left > 0 {
        return Err(
            format!("{} cannot be moved, and nothing in them was changed", matches(left)).into()
        );
    }
    Ok(())
}
