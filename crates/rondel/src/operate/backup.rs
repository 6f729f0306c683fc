//! `rondel backup`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use indicatif::HumanBytes;
use rondel_store::{Inspection, is_postgres};

use super::Database;
use super::output::say;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub(super) async fn run(Arguments { file, database }: Arguments) -> anyhow::Result<()> {
    if is_postgres(&database.url) {
        bail!(
            "this copies only SQLite files; for PostgreSQL use `pg_dump --format=custom --file=FILE \
             URL`, which is also safe while servers run"
        );
    }
    // SQLite would take a log that another database left under this name for the copy's own.
    for ending in ["", "-wal", "-journal"] {
        let mut taken = file.clone().into_os_string();
        taken.push(ending);
        if Path::new(&taken).symlink_metadata().is_ok() {
            bail!("{} already exists, and a backup never overwrites", taken.display());
        }
    }
    let source = Inspection::open(&database.url).await?;
    let written = write(&source, &file).await;
    source.close().await;
    let size = written.with_context(|| format!("cannot back up to {}", file.display()))?;
    say(format!("Copied {} to {} ({}).", database.url, file.display(), HumanBytes(size)));
    Ok(())
}

/// The file has its name only once it is whole and on the disk. Returns its size.
async fn write(source: &Inspection, file: &Path) -> anyhow::Result<u64> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("it is not a file's path")?;
    let workshop = tempfile::Builder::new().prefix(".rondel-backup-").tempdir_in(folder)?;
    // Only its owner can read a temporary file, and the database holds the seeds of live matches.
    let copy = tempfile::NamedTempFile::new_in(&workshop)?;
    source.copy_into(copy.path()).await?;
    copy.as_file().sync_all()?;
    let size = copy.persist_noclobber(&file).map_err(|refusal| refusal.error)?.metadata()?.len();
    #[cfg(unix)]
    std::fs::File::open(folder)?.sync_all()?;
    Ok(size)
}
