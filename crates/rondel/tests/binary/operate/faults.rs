//! A limit on the size of files stands in for a full disk: the system refuses the writes.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rondel_testbed::{Database, Postgres};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use super::{Api, Process, drop_after, eventually, fails, on, succeeds};

fn limit_files(server: &Process, bytes: Option<u64>) {
    let maximum = getrlimit(Resource::Fsize).maximum;
    let limit = Rlimit { current: bytes.or(maximum), maximum };
    prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, limit).unwrap();
}

fn with_small_files(database: &Database, blocks: u32) -> Command {
    let (rondel, mut shell) = (on(database), Command::new("/bin/sh"));
    shell.env_clear().envs(rondel.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell
        .args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" \"$@\"")])
        .arg(rondel.get_program());
    shell
}

/// The log's lines, without those that only inform.
fn complaints(log: &Path) -> Vec<String> {
    let log = fs::read_to_string(log).unwrap();
    log.lines().filter(|line| !line.contains("INFO")).map(str::to_owned).collect()
}

/// Tries the 4th entry, and a crowd of other writes.
async fn is_refused(api: &Api, path: &str) {
    let answer = (format!("{path}/commands"), drop_after(3));
    let guests = vec![("players".to_owned(), json!({"name": "Bo"})); 30];
    let attempts = guests.iter().chain([&answer]).map(|(path, it)| api.attempt(path, it.clone()));
    for reply in futures_util::future::join_all(attempts).await {
        assert_eq!(reply["error"]["code"], "unavailable", "{reply}");
    }
}

async fn plays_on(api: &Api, path: &str) {
    let commands = format!("{path}/commands");
    let is_taken = async || api.attempt(&commands, drop_after(3)).await["seq"] == 4;
    eventually("the command is taken", is_taken).await;
    api.play(path, 4..7).await;
}

#[tokio::test]
async fn a_full_disk_is_logged_once_loses_nothing_and_needs_no_restart() {
    let (database, log) = (Database::sqlite(), NamedTempFile::new().unwrap());
    let server = Process::start(on(&database).stderr(log.reopen().unwrap()));
    let api = server.guest().await;
    let (path, other) = (api.four(3).await, api.four(7).await);
    limit_files(&server, Some(fs::metadata(format!("{}-wal", database.url())).unwrap().len()));
    is_refused(&api, &path).await;
    assert_eq!(api.get(&path).await.unwrap()["seq"], 3);
    api.get(&format!("{other}/record")).await.unwrap();

    limit_files(&server, None);
    plays_on(&api, &path).await;
    eventually("the log says that it is over", async || {
        server.guest().await;
        fs::read_to_string(&log).unwrap().contains("the database is working again")
    })
    .await;
    let complaints = complaints(log.path());
    assert!(matches!(&complaints[..], [line] if line.contains("may be full")), "{complaints:#?}");
    assert!(succeeds(on(&database).arg("verify")).contains("2 matches, with 14 entries"));
}

#[tokio::test]
async fn a_log_that_cannot_be_written_either_stops_nothing() {
    let (database, full) = (Database::sqlite(), File::options().write(true).open("/dev/full"));
    let server = Process::start(on(&database).stderr(full.unwrap()));
    let api = server.guest().await;
    let path = api.four(3).await;
    limit_files(&server, Some(0));
    is_refused(&api, &path).await;
    limit_files(&server, None);
    plays_on(&api, &path).await;
}

#[tokio::test]
async fn a_full_disk_stops_a_start_or_a_backup_cleanly() {
    let (database, folder) = (Database::sqlite(), TempDir::new().unwrap());
    for blocks in [0, 80] {
        fails(&mut with_small_files(&database, blocks), "may be full");
    }
    let server = Process::start(&mut on(&database));
    server.guest().await.four(3).await;
    let copy = folder.path().join("copy.db");
    fails(with_small_files(&database, 16).arg("backup").arg(&copy), "may be full");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[tokio::test]
async fn a_database_that_is_down_is_named_and_waited_for() {
    let (postgres, log) = (Arc::new(Postgres::launch()), NamedTempFile::new().unwrap());
    let database = Database::on(postgres.clone()).await;
    let server = Process::start(on(&database).stderr(log.reopen().unwrap()));
    let api = server.guest().await;
    let path = api.four(3).await;
    postgres.crash();
    for command in ["serve", "verify"] {
        let text = fails(on(&database).arg(command), "is PostgreSQL running?");
        assert!(text.contains(&database.url().replace("postgres@", "")), "{text}");
    }
    is_refused(&api, &path).await;

    postgres.start();
    plays_on(&api, &path).await;
    let complaints = complaints(log.path());
    assert!(complaints.iter().any(|line| line.contains("the database is down")), "{complaints:#?}");
    assert!(complaints.len() <= 8, "{complaints:#?}");
    assert!(succeeds(on(&database).arg("verify")).contains("1 match, with 7 entries"));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_left_alone() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let path = api.four(2).await;
    // What the first upgraded node does, beside those that still run.
    database
        .sql(
            "ALTER TABLE matches ADD COLUMN novelty TEXT;
             INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             SELECT 9999, 'later', TRUE, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
        )
        .await;
    api.play(&path, 2..3).await;
    drop(server);
    for command in ["serve", "verify"] {
        fails(on(&database).arg(command), "was last used by a newer Rondel; upgrade this one");
    }
    database.sql("DELETE FROM _sqlx_migrations WHERE version = 9999").await;
    let server = Process::start(&mut on(&database));
    plays_on(&api.at(&server), &path).await;
}
