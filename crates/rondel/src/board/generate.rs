//! `rondel board generate`. Nothing is written until the board is whole, so Ctrl-C needs no handler.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use rondel_engine::Library;
use rondel_engine::generator::{Generation, Size, advance};
use tempfile::NamedTempFile;
use uuid::Uuid;

use crate::operate::progress_bar;

/// A seed that is picked for the user is short enough to pass on.
const PICKED_SEEDS: u32 = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game's id, such as isle
    game: String,
    /// 0 to 4294967295. The same seed and size give the same board [default: any]
    #[arg(long)]
    seed: Option<u32>,
    /// small, medium or large
    #[arg(long, default_value = "medium")]
    size: Size,
    /// A file that does not exist yet [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments, games: &Library) -> anyhow::Result<()> {
    let Arguments { game, seed, size, out } = arguments;
    super::choose(games, &game, None)?;
    let generator =
        games.generator(&game).with_context(|| format!("{game} has no boards from a seed"))?;
    let seed = seed.unwrap_or_else(|| Uuid::new_v4().as_fields().0 % PICKED_SEEDS);
    let Some(path) = out else {
        return Ok(std::io::stdout().write_all(make(generator(seed, size))?.as_bytes())?);
    };
    let cannot = || format!("cannot write {}", path.display());
    // Whatever would stop the writing is told before the wait.
    ensure!(path.symlink_metadata().is_err(), "{} exists, and is left as it is", path.display());
    drop(draft_beside(&path).with_context(cannot)?);

    let text = make(generator(seed, size))?;
    write_new(&path, &text).with_context(cannot)?;
    eprintln!("Wrote {}, from the seed {seed}.", path.display());
    Ok(())
}

fn make(mut generation: Box<dyn Generation>) -> anyhow::Result<String> {
    let bar = progress_bar(generation.steps().into(), "trials");
    loop {
        let made = advance(&mut *generation);
        if let Some(rules) =
            made.map_err(|fault| anyhow!("the generator broke: {}", fault.cause))?
        {
            bar.finish_and_clear();
            return Ok(rules.source().context("the generator made no board file")?.to_owned());
        }
        bar.inc(1);
    }
}

/// A server that watches the folder never sees half a file.
fn write_new(path: &Path, text: &str) -> std::io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.write_all(text.as_bytes())?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

/// It has the permissions of any new file, and not a temporary one's.
fn draft_beside(path: &Path) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))
}
