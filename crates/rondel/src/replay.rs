//! `rondel replay`.

mod open;
mod telling;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::Context;
use rondel_engine::{Library, Practice, Record};

use crate::frames;
use crate::terminal::printable;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record, as downloaded from a match that is over
    file: PathBuf,
    /// Print only the result and the verdict
    #[arg(long, short)]
    quiet: bool,
    /// Show it in the browser, from a server that only this computer can reach
    #[arg(long)]
    open: bool,
    /// List the game's scripts after this entry, with what each waits for; 0 is the opening
    #[arg(long, value_name = "ENTRY", conflicts_with = "open")]
    scripts: Option<u32>,
}

pub(crate) fn run(arguments: &Arguments, games: &Library) -> anyhow::Result<()> {
    let path = arguments.file.display();
    let bytes = std::fs::read(&arguments.file).with_context(|| format!("cannot read {path}"))?;
    let record = Record::parse(&decode(&bytes)).with_context(|| path.to_string())?;
    let rules = record.rules(games).with_context(|| path.to_string())?;
    if let Some(entry) = arguments.scripts.filter(|entry| *entry as usize > record.entries.len()) {
        anyhow::bail!("{path} has no entry {entry}: its last is {}", record.entries.len());
    }

    let kind = match record.practice.as_ref().map(Practice::played_on_from) {
        Some(Some(entry)) => format!(", played on from entry {entry} of another match"),
        Some(None) => ", a practice match".to_owned(),
        None => String::new(),
    };
    let title = printable(&rules.about().name);
    let mut lines = vec![format!("{title} (rules version {}){kind}", record.version)];
    let verdict = record.replay(rules, |game| {
        if arguments.scripts == Some(game.seq()) {
            let scripts = game.scripts()?;
            lines.push(format!("Scripts after entry {}: {}", game.seq(), scripts.len()));
            lines.extend(scripts.iter().map(|script| printable(&format!("  {script}"))));
        }
        if !arguments.quiet && !arguments.open && arguments.scripts.is_none() {
            let entry = game.seq().checked_sub(1).map(|index| &record.entries[index as usize]);
            let what =
                entry.map_or("the opening".to_owned(), |entry| telling::entry(&record, entry));
            lines.push(format!("{:>5}  {what}", game.seq()));
            for event in game.events(None)? {
                let event = serde_json::from_str(event.get()).unwrap_or_default();
                lines.push(format!("         {}", telling::event(&record, &event)));
            }
        }
        // The record of a failed check may end where a view or an ask breaks.
        if game.seq() as usize == record.entries.len() {
            frames::of(game, &record)?;
        }
        Ok(())
    });
    if verdict.is_ok() {
        lines.extend(telling::standings(&record));
        let (count, promise) = (record.entries.len(), &record.seed_sha256);
        lines.push(format!(
            "Verified: all {count} entries replay, and the seed's SHA-256 is {promise}."
        ));
    }
    match writeln!(std::io::stdout(), "{}", lines.join("\n")) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
        _ => verdict.with_context(|| path.to_string())?,
    }
    if arguments.open { open::show(&record, games) } else { Ok(()) }
}

/// Windows PowerShell saves what is redirected to a file as UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}
