//! `rondel verify`.

use anyhow::bail;
use rondel_engine::Library;
use rondel_server::admin::{Finding, Verdict, verify, verify_boards};
use rondel_server::saved_board_id;
use rondel_store::Inspection;

use super::Database;
use super::output::{counted, progress_bar, say};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    database: Database,
}

pub(super) async fn run(arguments: Arguments, games: &Library) -> anyhow::Result<()> {
    // A panic in a game's rules comes back as a finding.
    std::panic::set_hook(Box::new(|_| {}));
    let database = Inspection::open(&arguments.database.url).await?;
    let (matches, boards) =
        (replay_all(&database, games).await, read_boards(&database, games).await);
    database.close().await;
    matches.and(boards)
}

async fn read_boards(database: &Inspection, games: &Library) -> anyhow::Result<()> {
    let (mut count, mut bad) = (0, 0);
    let report = |key, fault: Option<String>| {
        count += 1;
        if let Some(cause) = fault {
            say(format!("Board {}: {cause}", saved_board_id(key)));
            bad += 1;
        }
    };
    verify_boards(database, games, report).await?;
    let boards = counted(count, "saved board", "saved boards");
    if bad > 0 {
        bail!("{bad} of {boards} cannot be played by this build");
    }
    if count > 0 {
        say(format!("Verified {boards}."));
    }
    Ok(())
}

async fn replay_all(database: &Inspection, games: &Library) -> anyhow::Result<()> {
    let (count, last) = database.extent().await?;
    let bar = progress_bar(count as u64, "matches");
    let (mut entries, mut bad) = (0, 0);
    let done = verify(database, games, last, |Verdict { id, outcome }| {
        match outcome {
            Ok(replayed) => entries += u64::from(replayed),
            Err(Finding { entry, cause }) => {
                let place = entry.map(|entry| format!(", entry {entry}")).unwrap_or_default();
                bar.suspend(|| say(format!("Match {id}{place}: {cause}")));
                bad += 1;
            }
        }
        bar.inc(1);
    });
    let done = done.await;
    let matches = counted(bar.position(), "match", "matches");
    bar.finish_and_clear();
    done?;
    if bad > 0 {
        bail!("{bad} of {matches} cannot be replayed by this build");
    }
    say(format!("Verified {matches}, with {}.", counted(entries, "entry", "entries")));
    Ok(())
}
