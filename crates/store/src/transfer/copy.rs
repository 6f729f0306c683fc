//! One table's rows, from SQLite into PostgreSQL's binary `COPY`.

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, PgConnection, Result, Row, SqliteConnection, query, query_scalar};
use uuid::Uuid;

use super::catalogue::{Column, whole};

/// The format's signature, no flags, and no extension.
const HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
const CHUNK: usize = 256 << 10;

pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// It is one statement, so a row may refer to a later row of the same table.
pub(super) async fn rows(
    from: &mut SqliteConnection,
    to: &mut PgConnection,
    table: &str,
    columns: &[Column],
    mut copied: impl FnMut(u64),
) -> Result<()> {
    let names = columns.iter().map(|it| quoted(&it.name)).collect::<Vec<_>>().join(", ");
    let (source, table) = (quoted(whole(table)), quoted(table));
    let mut sink = to.copy_in_raw(&format!("COPY {table} ({names}) FROM STDIN BINARY")).await?;
    let mut rows = query(AssertSqlSafe(format!("SELECT {names} FROM {source}"))).fetch(from);
    let (mut chunk, mut count) = (HEADER.to_vec(), 0);
    while let Some(row) = rows.try_next().await? {
        chunk.extend((columns.len() as i16).to_be_bytes());
        for (place, column) in columns.iter().enumerate() {
            let cell = cell(&row, place, &column.kind)?;
            chunk.extend(cell.as_ref().map_or(-1, |bytes| bytes.len() as i32).to_be_bytes());
            chunk.extend(cell.unwrap_or_default());
        }
        count += 1;
        if chunk.len() >= CHUNK {
            sink.send(std::mem::take(&mut chunk)).await?;
            copied(std::mem::take(&mut count));
        }
    }
    chunk.extend((-1i16).to_be_bytes());
    sink.send(chunk).await?;
    copied(count);
    sink.finish().await.map(drop)
}

fn cell(row: &SqliteRow, place: usize, kind: &str) -> Result<Option<Vec<u8>>> {
    Ok(match kind {
        "bigint" => row.try_get::<Option<i64>, _>(place)?.map(|it| it.to_be_bytes().into()),
        "double precision" => {
            row.try_get::<Option<f64>, _>(place)?.map(|it| it.to_be_bytes().into())
        }
        "boolean" => row.try_get::<Option<bool>, _>(place)?.map(|it| vec![it.into()]),
        "text" => row.try_get::<Option<String>, _>(place)?.map(String::into_bytes),
        "uuid" => row.try_get::<Option<Uuid>, _>(place)?.map(|it| it.into_bytes().into()),
        "bytea" => row.try_get(place)?,
        _ => {
            let cause = format!("a column of type {kind} cannot be carried over");
            return Err(sqlx::Error::Decode(cause.into()));
        }
    })
}

/// Has the table's sequences go on from where SQLite's would, which is beyond any deleted row.
pub(super) async fn sequences(
    from: &mut SqliteConnection,
    to: &mut PgConnection,
    table: &str,
    columns: &[Column],
) -> Result<()> {
    for Column { name, sequence, .. } in columns.iter().filter(|it| it.sequence.is_some()) {
        let given_out = query_scalar::<_, i64>("SELECT seq FROM sqlite_sequence WHERE name = $1");
        let given_out = given_out.bind(table).fetch_optional(&mut *from).await?;
        let (name, table) = (quoted(name), quoted(table));
        let set = format!(
            "SELECT setval($1::regclass, greatest(max({name}), $2, 0) + 1, false) FROM {table}"
        );
        query(AssertSqlSafe(set)).bind(sequence).bind(given_out).execute(&mut *to).await?;
    }
    Ok(())
}
