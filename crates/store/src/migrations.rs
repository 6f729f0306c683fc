//! The schema's history. A released migration is never edited, since databases keep its checksum.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

macro_rules! migrations {
    ($($name:literal),+) => {
        &[$((
            $name,
            include_str!(concat!("../migrations/sqlite/", $name, ".sql")),
            include_str!(concat!("../migrations/postgres/", $name, ".sql")),
        )),+]
    };
}

/// In order, each with its text for SQLite and for PostgreSQL.
const MIGRATIONS: &[(&str, &str, &str)] = migrations!(
    "0001_matches",
    "0002_people",
    "0003_hosts_and_outages",
    "0004_banks_and_counts",
    "0005_saved_boards",
    "0006_tournaments_and_alerts"
);

/// The version of a database that has had them all.
pub(crate) const VERSION: i64 = MIGRATIONS.len() as i64;

/// Gives the version of a database that has the table of migrations, or nothing if that table is
/// another program's.
pub(crate) const OWN_VERSION: &str = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations
    HAVING count(*) FILTER (WHERE version = 1 AND description = '0001_matches') = 1 OR count(*) = 0";

pub(crate) fn for_sqlite() -> Migrator {
    migrator(MIGRATIONS.iter().map(|(name, text, _)| (*name, *text)))
}

/// It holds a lock in the database while it runs, so nodes that start together migrate once.
pub(crate) fn for_postgres() -> Migrator {
    migrator(MIGRATIONS.iter().map(|(name, _, text)| (*name, *text)))
}

fn migrator(texts: impl Iterator<Item = (&'static str, &'static str)>) -> Migrator {
    let migration = |(version, (name, text)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(texts).map(migration).collect())
}
