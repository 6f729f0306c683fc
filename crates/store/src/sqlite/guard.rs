//! Noticing that a served file has been deleted, moved or replaced.
//!
//! SQLite goes on writing to the files that it has open, whatever has become of their names. Such
//! writes would be confirmed and then lost, or would damage the file that has taken the name.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::lock::{Lock, private_file};

pub(crate) struct Guard {
    /// Keeps the log's files in place, and outlives all other connections.
    connection: Mutex<Option<Connection>>,
    /// The database, its log and the log's index.
    files: [(PathBuf, Identity); 3],
    /// Closing it would drop this process's locks on the database, so it stays open.
    database: Mutex<File>,
    lock: Mutex<Lock>,
    loss: OnceLock<(Loss, String)>,
    /// What was done about the loss.
    rescue: OnceLock<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Loss {
    /// The database no longer has its name.
    Database,
    /// Another database was copied over its bytes.
    Overwritten,
    /// The database is whole once the log has been written into it.
    Other,
}

type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace an open file.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| (0, 0))
}

/// The file that SQLite keeps beside `database`, such as its `-wal`.
pub(super) fn beside(database: &Path, ending: &str) -> io::Result<PathBuf> {
    let mut path = database.canonicalize()?.into_os_string();
    path.push(ending);
    Ok(path.into())
}

/// Whether the file's header says that it has a log. That of a backup does not.
pub(super) fn has_log(file: &mut File) -> io::Result<bool> {
    let mut header = Vec::with_capacity(20);
    file.rewind()?;
    file.take(20).read_to_end(&mut header)?;
    Ok(header.get(18..) == Some(&[2, 2]))
}

impl Guard {
    /// `connection` has read from the database, so the log's files exist.
    pub(super) fn new(path: &Path, connection: Connection, lock: Lock) -> io::Result<Self> {
        let known = |path: PathBuf| identity(&path).map(|identity| (path, identity));
        let (log, index) = (beside(path, "-wal")?, beside(path, "-shm")?);
        Ok(Self {
            connection: Mutex::new(Some(connection)),
            files: [known(std::path::absolute(path)?)?, known(log)?, known(index)?],
            database: Mutex::new(File::open(path)?),
            lock: Mutex::new(lock),
            loss: OnceLock::new(),
            rescue: OnceLock::new(),
        })
    }

    /// What an earlier look has found, with what was done about it.
    pub(crate) fn loss(&self) -> Option<String> {
        let (_, cause) = self.loss.get()?;
        Some(self.rescue.get().map_or_else(|| cause.clone(), |done| format!("{cause}; {done}")))
    }

    /// Looks at the files. A loss is for good.
    pub(crate) fn look(&self) -> Option<String> {
        let is_lost = |(path, known): &(PathBuf, Identity)| match identity(path) {
            Ok(found) => found != *known,
            Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
        };
        if let Some(place) = self.files.iter().position(is_lost) {
            let loss = if place == 0 { Loss::Database } else { Loss::Other };
            self.note(loss, place, "was deleted, moved or replaced");
        } else if has_log(&mut self.database.lock()).is_ok_and(|has_log| !has_log) {
            self.note(Loss::Overwritten, 0, "was overwritten");
        }
        self.loss()
    }

    /// Looks at the files, and puts the lock back if it has been deleted.
    pub(crate) fn patrol(&self) -> Option<String> {
        if self.look().is_none() && !self.lock.lock().renew() {
            self.note(Loss::Other, 0, "was taken by another process");
        }
        self.loss()
    }

    fn note(&self, loss: Loss, file: usize, what: &str) {
        let file = self.files[file].0.display();
        let _ = self.loss.set((loss, format!("{file} {what} while it was being served")));
    }

    /// Saves what can be saved after a loss, and lets go of the database. It may take a while.
    pub(crate) fn close(&self) {
        let Some(connection) = self.connection.lock().take() else { return };
        self.look();
        if let Some((loss, _)) = self.loss.get() {
            let saved = self.save(&connection, *loss);
            let _ = self.rescue.set(saved.unwrap_or_else(|it| format!("it cannot be saved: {it}")));
        }
        drop(connection);
        self.lock.lock().release();
    }

    fn save(&self, connection: &Connection, loss: Loss) -> io::Result<String> {
        let [(database, _), (log, _), _] = &self.files;
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let mut name = database.file_name().unwrap_or_default().to_owned();
        name.push(format!("-rescued-{seconds}"));
        let folder = database.parent().filter(|folder| folder.is_dir());
        let copy = folder.map_or_else(std::env::temp_dir, Path::to_owned).join(name);
        if loss == Loss::Overwritten {
            let keep_out = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
            connection.set_db_config(keep_out, true).map_err(io::Error::other)?;
            fs::rename(log, &copy)?;
            return Ok(format!("its log does not fit the new file, and is now {}", copy.display()));
        }
        // An empty log does no harm to a file that has taken the database's name.
        let emptied = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        if loss == Loss::Other {
            return emptied.map(|()| "no move is lost".to_owned()).map_err(io::Error::other);
        }
        let file = private_file().create_new(true).open(&copy)?;
        connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()]).map_err(io::Error::other)?;
        file.sync_all()?;
        Ok(format!("every confirmed move is in the copy {}", copy.display()))
    }
}
