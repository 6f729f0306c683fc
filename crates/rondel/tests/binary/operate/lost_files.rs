//! A SQLite file that is deleted, moved or replaced while it is served.

use std::fs;
use std::path::{Path, PathBuf};

use rondel_testbed::Database;
use tempfile::NamedTempFile;

use super::{Api, Process, drop_after, eventually, fails, on, succeeds};

/// A server with a match of three entries, of which its backup has one.
struct Served {
    server: Process,
    database: Database,
    backup: Database,
    log: NamedTempFile,
    api: Api,
    path: String,
}

impl Served {
    async fn new() -> Self {
        let (database, backup) = (Database::sqlite(), Database::sqlite());
        let log = NamedTempFile::new().unwrap();
        let server = Process::start(on(&database).stderr(log.reopen().unwrap()));
        let api = server.guest().await;
        let path = api.four(1).await;
        succeeds(on(&database).args(["backup", backup.url()]));
        api.play(&path, 1..3).await;
        Self { server, database, backup, log, api, path }
    }

    fn file(&self, ending: &str) -> PathBuf {
        format!("{}{ending}", self.database.url()).into()
    }

    /// Checks that it confirms no more and ends with a failure. Returns its last words.
    async fn stops(&mut self) -> String {
        let request = self.api.http.post(format!("{}api/{}/commands", self.api.url, self.path));
        let reply = request.bearer_auth(&self.api.token).json(&drop_after(3)).send().await;
        assert!(!reply.is_ok_and(|reply| reply.status().is_success()));
        eventually("it ends", async || self.server.child.try_wait().unwrap().is_some()).await;
        assert_eq!(self.server.child.wait().unwrap().code(), Some(1));
        fs::read_to_string(&self.log).unwrap().lines().last().unwrap().to_owned()
    }

    async fn entries_in(&self, file: &Path) -> u64 {
        let server = Process::start(on(&self.database).env("RONDEL_DATABASE", file));
        let frame = self.api.at(&server).get(&format!("{}/frame", self.path)).await.unwrap();
        frame["seq"].as_u64().unwrap()
    }
}

fn last_word(line: &str) -> &Path {
    Path::new(line.rsplit(' ').next().unwrap())
}

#[tokio::test]
async fn a_deleted_database_confirms_nothing_more_and_is_rescued() {
    for endings in [&[""][..], &["", "-wal", "-shm", "-lock"]] {
        let mut served = Served::new().await;
        endings.iter().for_each(|it| fs::remove_file(served.file(it)).unwrap());
        let said = served.stops().await;
        assert!(said.contains("rondel.db was deleted, moved or replaced"), "{said}");
        assert!(served.entries_in(last_word(&said)).await >= 3);
    }
}

#[tokio::test]
async fn a_backup_that_is_moved_over_the_database_stays_whole() {
    let mut served = Served::new().await;
    fs::rename(served.backup.url(), served.file("")).unwrap();
    let said = served.stops().await;
    assert!(served.entries_in(last_word(&said)).await >= 3);
    assert_eq!(served.entries_in(&served.file("")).await, 1);
    succeeds(on(&served.database).arg("verify"));
}

#[tokio::test]
async fn a_backup_that_is_copied_over_the_database_stays_whole() {
    let mut served = Served::new().await;
    fs::copy(served.backup.url(), served.file("")).unwrap();
    assert!(served.stops().await.contains("rondel.db was overwritten"));
    assert_eq!(served.entries_in(&served.file("")).await, 1);
    succeeds(on(&served.database).arg("verify"));
}

#[tokio::test]
async fn a_deleted_log_or_a_moved_database_loses_no_move() {
    for ending in ["-wal", "-shm"] {
        let mut served = Served::new().await;
        fs::remove_file(served.file(ending)).unwrap();
        assert!(served.stops().await.contains("no move is lost"));
        assert!(served.entries_in(&served.file("")).await >= 3);
    }
    let mut served = Served::new().await;
    fs::rename(served.file(""), served.file(".old")).unwrap();
    served.stops().await;
    assert!(served.entries_in(&served.file(".old")).await >= 3);
}

#[tokio::test]
async fn a_deleted_lock_lets_no_second_server_in() {
    let served = Served::new().await;
    fs::remove_file(served.file("-lock")).unwrap();
    fails(&mut on(&served.database), "in use by another Rondel");
    eventually("the lock is back", async || served.file("-lock").exists()).await;
    fails(&mut on(&served.database), "in use by another Rondel");
    served.api.play(&served.path, 3..7).await;
}

#[tokio::test]
async fn a_crashed_servers_log_is_not_written_into_a_restored_backup() {
    let mut served = Served::new().await;
    served.server.child.kill().and_then(|()| served.server.child.wait()).unwrap();
    fs::copy(served.backup.url(), served.file("")).unwrap();
    fails(&mut on(&served.database), "rondel.db-wal is another database's log; move it aside");
    fs::remove_file(served.file("-wal")).unwrap();
    assert_eq!(served.entries_in(&served.file("")).await, 1);
}
