//! `rondel replay --open`.

use std::io::Write;

use anyhow::Context;
use rondel_engine::{Library, Record};

use crate::{browser, scratch};

/// Serves a verified record until Ctrl-C.
pub(super) fn show(record: &Record, games: &Library) -> anyhow::Result<()> {
    let shown = scratch::serve(games, async |server, url| {
        let id = server.import(record).await.context("cannot load the record")?;
        let address = format!("{url}/m/{id}?at=0");
        // Nobody may be reading, and that is no reason to stop.
        let _ = writeln!(std::io::stdout(), "Press Ctrl-C to stop showing it at {address}");
        browser::open(address);
        std::future::pending::<anyhow::Result<()>>().await
    });
    shown.map(drop)
}
