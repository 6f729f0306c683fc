//! The commands that look after an installation. They work on its database, not through a server.

mod admin;
mod backup;
mod migrate;
mod output;
mod verify;

use anyhow::anyhow;
use rondel_engine::Library;

use crate::serve::shutdown_signal;
use crate::terminal::printable;
pub(crate) use output::progress_bar;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Look after matches, players and chat, even while they are being served
    Admin(admin::Arguments),
    /// Copy a SQLite database to a new file, even while it is being served
    Backup(backup::Arguments),
    /// Replay every stored match with this build, and change nothing; do it before an upgrade
    Verify(verify::Arguments),
    /// Carry a SQLite installation over to an empty PostgreSQL database
    MigrateTo(migrate::Arguments),
}

#[derive(clap::Args)]
struct Database {
    /// The SQLite file's path, or a postgres:// URL
    #[arg(long = "database", env = "RONDEL_DATABASE", value_name = "URL")]
    #[arg(id = "database", default_value = "rondel.db", hide_env_values = true, global = true)]
    url: String,
}

pub(crate) fn run(command: Command, games: &Library) -> anyhow::Result<()> {
    let work = async {
        match command {
            Command::Admin(arguments) => admin::run(arguments, games).await,
            Command::Backup(arguments) => backup::run(arguments).await,
            Command::Verify(arguments) => verify::run(arguments, games).await,
            Command::MigrateTo(arguments) => migrate::run(arguments).await,
        }
    };
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(async {
        survive_file_size_limit()?;
        let interrupted = shutdown_signal()?;
        // Dropping the work rolls back its transaction, and removes a backup that is half made.
        tokio::select! {
            done = work => done,
            () = interrupted => Err(anyhow!("interrupted")),
        }
    });
    // Rules that never return must not keep the process from ending.
    runtime.shutdown_background();
    done.map_err(|error| anyhow!(printable(&format!("{error:#}"))))
}

/// A write past the limit on a file's size then fails as on a full disk, and kills nothing.
pub(crate) fn survive_file_size_limit() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        // The handler outlives the listener.
        drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    }
    Ok(())
}
