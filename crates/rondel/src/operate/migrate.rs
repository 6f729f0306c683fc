//! `rondel migrate-to`.

use rondel_store::transfer;

use super::Database;
use super::output::{progress_bar, say, table};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The postgres:// URL of an empty database; PGPASSWORD can give its password
    #[arg(value_name = "URL")]
    target: String,
    #[command(flatten)]
    database: Database,
}

pub(super) async fn run(Arguments { target, database }: Arguments) -> anyhow::Result<()> {
    let bar = progress_bar(0, "rows");
    let carried = transfer(&database.url, &target, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    let carried = carried.await;
    bar.finish_and_clear();
    let counts = carried?.into_iter().map(|(name, rows)| [name, rows.to_string()]);
    table(["TABLE", "ROWS"], counts);
    say(format!("Carried over. {} is unchanged; serve with the new --database.", database.url));
    Ok(())
}
