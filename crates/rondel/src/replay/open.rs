//! `rondel replay --open`.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use rondel_engine::{Library, Record};

use crate::scratch;

/// Serves a verified record until Ctrl-C.
pub(super) fn show(record: &Record, games: &Library) -> anyhow::Result<()> {
    let shown = scratch::serve(games, async |server, url| {
        let id = server.import(record).await.context("cannot load the record")?;
        let address = format!("{url}/m/{id}?at=0");
        // Nobody may be reading, and that is no reason to stop.
        let _ = writeln!(std::io::stdout(), "Press Ctrl-C to stop showing it at {address}");
        // A browser that was not yet running may not return until its window closes.
        std::thread::spawn(move || {
            if let Err(error) = open_browser(&address) {
                eprintln!("rondel: open the address yourself: {error:#}");
            }
        });
        std::future::pending::<anyhow::Result<()>>().await
    });
    shown.map(drop)
}

fn open_browser(address: &str) -> anyhow::Result<()> {
    let words = match std::env::var("BROWSER") {
        Ok(text) if text.is_empty() || text == "none" => return Ok(()),
        Ok(text) => shlex::split(&text).context("$BROWSER has an unclosed quote")?,
        Err(_) if cfg!(windows) => vec!["rundll32".into(), "url.dll,FileProtocolHandler".into()],
        Err(_) if cfg!(target_os = "macos") => vec!["open".into()],
        Err(_) => vec!["xdg-open".into()],
    };
    let (program, arguments) = words.split_first().context("$BROWSER names no program")?;
    let mut command = Command::new(program);
    command.args(arguments).arg(address).stdin(Stdio::null()).stdout(Stdio::null());
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} ended with {status}");
    Ok(())
}
