//! A batch of writes on SQLite, made on one thread from its first statement to its sync.

use std::sync::Arc;

use futures_util::FutureExt;
use rusqlite::{Connection, params};

use super::{DIALECT, Lease};
use crate::link::Link;
use crate::matches::write::{MOVE_DUE, plain_move};
use crate::sql::sql;
use crate::writer::{Write, Written};
use crate::{Change, Entry, Result};

/// How many entries gather in `new_entries`. Every read of a journal goes through them all.
const GATHERED: i64 = 512;
/// How many matches' entries move on at a time. Each may cost the commit a page.
const MATCHES_A_STEP: i64 = 128;

const ADVANCE: &str = "UPDATE progress SET revision = $1, seq = $2, waiting = $3, node = $4
    WHERE match_number = $5 AND revision = $1 - 1 AND node = coalesce($6, node)";

pub(super) async fn write(lease: Lease, node: i64, writes: Arc<[Write]>) -> Result<Vec<Written>> {
    let transaction = async move |mut open: Lease| {
        open.begin().await?;
        let mut link = Link::SqliteTransaction { open, _turn: None };
        let mut written = Vec::with_capacity(writes.len());
        while let Some(write) = writes.get(written.len()) {
            if as_move(write).is_none() {
                written.push(write.make(&mut link, node).await?);
            } else if let Link::SqliteTransaction { open, .. } = &mut link {
                let (writes, done) = (writes.clone(), written.len());
                written.extend(open.call(move |it| write_moves(it, &writes[done..])).await?);
            }
        }
        settle(&mut link).await?;
        link.commit().await.map(|()| written)
    };
    lease
        .block(move |lease| transaction(lease).now_or_never().expect("it awaits only its lease"))
        .await
}

fn as_move(write: &Write) -> Option<(&Change, &Entry)> {
    write.change().and_then(|change| Some((change, plain_move(change)?)))
}

/// Makes the plain moves with which `writes` begin. Nearly all writes are such, so they share their
/// statements, and bind only the columns that change.
fn write_moves(connection: &Connection, writes: &[Write]) -> rusqlite::Result<Vec<Written>> {
    let mut advance = connection.prepare_cached(ADVANCE)?;
    let mut append = connection.prepare_cached(DIALECT.append_entry)?;
    let write = |(change, entry): (&Change, &Entry)| {
        let Change { number, progress: to, if_node, .. } = change;
        if advance.execute((to.revision, to.seq, to.waiting, to.node, number, if_node))? == 0 {
            return Ok(Written::Conflict);
        }
        if change.moves_due {
            connection.prepare_cached(MOVE_DUE)?.execute((to.due_at, number))?;
        }
        append.execute(params![
            number,
            entry.seq,
            entry.kind.name(),
            entry.seat,
            entry.ask,
            entry.command,
            entry.author.name(),
            entry.at,
            entry.clock_ms,
            entry.fingerprint as i64
        ])?;
        Ok(Written::Done)
    };
    writes.iter().map_while(as_move).map(write).collect()
}

/// Moves the oldest matches' new entries to their own pages, until [`GATHERED`] or fewer are left.
async fn settle(link: &mut Link) -> Result<()> {
    let count = || sql("SELECT count(*) AS n FROM new_entries");
    while count().row(link).await?.map_or(Ok(0), |row| row.get("n"))? > GATHERED {
        let last =
            sql("SELECT DISTINCT match_number FROM new_entries ORDER BY 1 LIMIT 1 OFFSET $1");
        let last = last.bind(MATCHES_A_STEP - 1).row(link).await?;
        let last = last.map_or(Ok(i64::MAX), |row| row.get("match_number"))?;
        // Only a damaged match could have a seq twice, and it must not stop all the others.
        let copy = "INSERT OR REPLACE INTO entries SELECT * FROM new_entries
                    WHERE match_number <= $1
                        AND EXISTS (SELECT 1 FROM matches WHERE number = match_number)
                    ORDER BY match_number, seq, rowid";
        sql(copy).bind(last).run(link).await?;
        sql("DELETE FROM new_entries WHERE match_number <= $1").bind(last).run(link).await?;
    }
    Ok(())
}
