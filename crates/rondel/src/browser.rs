//! Opening an address in the user's browser, or in the program that `$BROWSER` names.

use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

/// Returns at once, since a browser that was not yet running may not until its window closes.
pub(crate) fn open(address: String) {
    std::thread::spawn(move || {
        if let Err(error) = launch(&address) {
            eprintln!("rondel: open the address yourself: {error:#}");
        }
    });
}

fn launch(address: &str) -> anyhow::Result<()> {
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
