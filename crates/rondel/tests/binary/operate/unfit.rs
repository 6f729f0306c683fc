//! Databases that cannot serve are refused at the start, and left as they were.

use std::fs;

use rondel_testbed::Database;
use tempfile::TempDir;

use super::{fails, on, rondel};

#[tokio::test]
async fn another_programs_database_gains_no_table() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres().await);
    fs::write(sqlite.url(), "").unwrap();
    for database in [&sqlite, &postgres] {
        database.sql("CREATE TABLE recipes (name TEXT); INSERT INTO recipes VALUES ('soup')").await;
        fails(on(database).arg("serve"), "has another program's tables");
        fails(on(database).arg("verify"), "is not Rondel's");
        assert_eq!(database.contents(&[]).await.rows().await.len(), 1);
    }
    let folder = std::path::Path::new(sqlite.url()).parent().unwrap();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert_eq!(sqlite.column::<String>("PRAGMA journal_mode").await, ["delete"]);
}

#[test]
fn what_names_no_file_is_not_taken_for_one() {
    let folder = TempDir::new().unwrap();
    for (database, cause) in [
        (":memory:", "matches are kept in a file"),
        ("file::memory:?cache=shared", "matches are kept in a file"),
        ("host=db user=u password=hush", "postgres://USER@HOST/DATABASE"),
    ] {
        let text = fails(rondel(folder.path()).args(["--database", database]), cause);
        assert!(!text.contains("hush"), "{text}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_setting_that_would_be_dropped_from_an_address_is_refused() {
    let database = Database::postgres().await;
    for (query, cause) in [
        ("ssl_mode=verify-full", "no parameter \"ssl_mode\""),
        ("SSLMODE=verify-full", "no parameter \"SSLMODE\""),
        ("passwrod=hush", "no parameter \"passwrod\""),
        ("sslmode=verify_full", "verify_full"),
        ("target_session_attrs=standby", "can only be read-write"),
    ] {
        let url = format!("{}?{query}", database.url());
        assert!(!fails(on(&database).env("RONDEL_DATABASE", url), cause).contains("hush"));
    }
    fails(on(&database).env("PGSSLMODE", "verify_full"), "PGSSLMODE");
    fails(on(&database).env("RONDEL_DATABASE", "postgres://127.0.0.1:1,127.0.0.1:2/d"), "several");
}

#[tokio::test]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    let database = Database::postgres().await;
    let name = format!("{}_latin", database.url().rsplit('/').next().unwrap());
    database.sql(&format!("CREATE DATABASE {name} ENCODING 'LATIN1' TEMPLATE template0")).await;
    let url = format!("{}_latin", database.url());
    fails(on(&database).env("RONDEL_DATABASE", url), "its encoding is LATIN1");
}
