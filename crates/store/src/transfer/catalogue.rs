//! What tables each database has, by its own account.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{PgConnection, Result, SqliteConnection, query_as};

/// The tables that are not carried over: each database's own history of migrations, the news for
/// its running servers, and SQLite's newest entries, which go with the others.
const LEFT_BEHIND: [&str; 3] = ["_sqlx_migrations", "bulletins", "new_entries"];

/// Where SQLite has all of a table's rows.
pub(super) fn whole(table: &str) -> &str {
    if table == "entries" { "journal" } else { table }
}

pub(super) struct Column {
    pub name: String,
    /// PostgreSQL's name for its type.
    pub kind: String,
    /// The sequence that numbers it.
    pub sequence: Option<String>,
}

/// Each table's columns.
pub(super) async fn of_sqlite(
    link: &mut SqliteConnection,
) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let query = query_as::<_, (String, String)>(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'",
    );
    Ok(by_table(query.fetch_all(link).await?))
}

pub(super) async fn of_postgres(link: &mut PgConnection) -> Result<BTreeMap<String, Vec<Column>>> {
    let query = query_as::<_, (String, String, String, Option<String>)>(
        "SELECT relname::text, attname::text, atttypid::regtype::text,
             pg_get_serial_sequence(t.oid::regclass::text, attname)
         FROM pg_class t JOIN pg_attribute ON attrelid = t.oid
             JOIN pg_namespace n ON n.oid = relnamespace
         WHERE nspname = current_schema() AND relkind = 'r' AND attnum > 0 AND NOT attisdropped",
    );
    let columns = query.fetch_all(link).await?.into_iter();
    Ok(by_table(
        columns.map(|(table, name, kind, sequence)| (table, Column { name, kind, sequence })),
    ))
}

/// For each table that refers to others, those others.
pub(super) async fn references(link: &mut PgConnection) -> Result<BTreeMap<String, Vec<String>>> {
    let query = query_as::<_, (String, String)>(
        "SELECT child.relname::text, parent.relname::text FROM pg_constraint
             JOIN pg_class child ON child.oid = conrelid
             JOIN pg_class parent ON parent.oid = confrelid
             JOIN pg_namespace n ON n.oid = connamespace
         WHERE contype = 'f' AND conrelid != confrelid AND nspname = current_schema()",
    );
    Ok(by_table(query.fetch_all(link).await?))
}

fn by_table<T, Group: Default + Extend<T>>(
    rows: impl IntoIterator<Item = (String, T)>,
) -> BTreeMap<String, Group> {
    let mut tables = BTreeMap::<_, Group>::new();
    for (table, it) in rows.into_iter().filter(|(table, _)| !LEFT_BEHIND.contains(&&**table)) {
        tables.entry(table).or_default().extend([it]);
    }
    tables
}
