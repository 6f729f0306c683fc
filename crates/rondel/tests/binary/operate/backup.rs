use std::fs;

use rondel_testbed::Database;
use tempfile::TempDir;

use super::{Process, fails, on, rondel, succeeds};

#[tokio::test]
async fn a_backup_of_a_busy_server_is_restored_and_played_on() {
    let (database, restored) = (Database::sqlite(), Database::sqlite());
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let path = api.four(3).await;
    api.keep_busy().await;
    succeeds(on(&database).args(["backup", restored.url()]));
    api.play(&path, 3..5).await;

    let copy = fs::read(restored.url()).unwrap();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(restored.url()).unwrap().permissions().mode() & 0o777, 0o600);
    }
    fails(on(&database).args(["backup", restored.url()]), "never overwrites");
    assert!(succeeds(on(&restored).arg("verify")).contains("Verified 2 matches"));
    assert!(fs::read(restored.url()).unwrap() == copy);
    let folder = std::path::Path::new(restored.url()).parent().unwrap();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);

    drop(server);
    let server = Process::start(&mut on(&restored));
    let api = api.at(&server);
    assert_eq!(api.get(&path).await.unwrap()["seq"], 3);
    api.play(&path, 3..7).await;
    assert_eq!(api.status(&path).await, "finished");
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let backup = |database: &str, file: &str, cause: &str| {
        fails(rondel(folder.path()).args(["backup", file, "--database", database]), cause)
    };
    backup("absent.db", "copy.db", "absent.db: there is no such file");
    assert!(!backup("postgres://u:hush@127.0.0.1:1/d", "copy.db", "pg_dump").contains("hush"));
    fs::write(folder.path().join("old.db-wal"), "Notes. ".repeat(100)).unwrap();
    backup("old.db-wal", "copy.db", "not a database");

    let database = Database::sqlite();
    drop(Process::start(&mut on(&database)));
    backup(database.url(), "old.db", "old.db-wal already exists");
    backup(database.url(), "nowhere/copy.db", "cannot back up to nowhere/copy.db");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn the_compose_backup_is_private_and_is_whole_or_absent() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let (docker, dump) = (folder.path().join("docker"), folder.path().join("rondel.dump"));
    let backup = |docker_does: &str| {
        fs::write(&docker, format!("#!/bin/sh\n{docker_does}\n")).unwrap();
        fs::set_permissions(&docker, fs::Permissions::from_mode(0o755)).unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../deploy/backup");
        let mut command = std::process::Command::new(script);
        command.arg(&dump).env("PATH", format!("{}:/usr/bin:/bin", folder.path().display()));
        command
    };
    fails(&mut backup("echo half; echo 'no database' >&2; exit 1"), "no database");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    succeeds(&mut backup("echo \"$@\""));
    assert!(fs::read_to_string(&dump).unwrap().contains("pg_dump"));
    assert_eq!(fs::metadata(&dump).unwrap().permissions().mode() & 0o777, 0o600);
    fails(&mut backup("true"), "never overwrites");
}
