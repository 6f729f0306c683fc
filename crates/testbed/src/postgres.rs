//! A PostgreSQL server of a test's own, on loopback.

use std::fs::Permissions;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: TempDir,
    port: u16,
}

impl Postgres {
    /// Makes a new cluster, and starts it.
    pub fn launch() -> Self {
        let server = Self::empty();
        let flags = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
        server.run("initdb", &flags).unwrap();
        server.start();
        server
    }

    fn empty() -> Self {
        let folder = tempfile::Builder::new().prefix("rondel-postgres-").tempdir().unwrap();
        let server = Self { folder, port: free_port() };
        server.hand_over(server.folder());
        server
    }

    /// Starts a copy that follows this server's log, and takes no writes.
    pub fn standby(&self) -> Self {
        let standby = Self::empty();
        std::fs::set_permissions(standby.folder(), Permissions::from_mode(0o700)).unwrap();
        let flags = ["-d", &self.url("postgres"), "-R", "--checkpoint=fast", "--no-sync"];
        standby.run("pg_basebackup", &flags).unwrap();
        standby.start();
        standby
    }

    /// Makes a standby a primary.
    pub fn promote(&self) {
        self.run("pg_ctl", &["-w", "promote"]).unwrap();
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The address of one of its databases. `postgres` is there from the start.
    pub fn url(&self, database: &str) -> String {
        format!("postgres://postgres@127.0.0.1:{}/{database}", self.port)
    }

    /// Its data directory.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Lets the server read a file that the test has made.
    pub fn hand_over(&self, file: &Path) {
        if is_root() {
            std::os::unix::fs::chown(file, Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }

    /// Returns once it takes connections.
    pub fn start(&self) {
        let settings = format!(
            "-p {} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=400",
            self.port
        );
        if let Err(said) = self.run("pg_ctl", &["-w", "-l", "log", "-o", &settings, "start"]) {
            let log = std::fs::read_to_string(self.folder().join("log")).unwrap_or_default();
            panic!("PostgreSQL did not start: {said}\n{log}");
        }
    }

    /// Stops it with no checkpoint and no farewell, so that it must recover from its log.
    pub fn crash(&self) {
        self.run("pg_ctl", &["-w", "-m", "immediate", "stop"]).unwrap();
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Result<(), String> {
        let mut command = Command::new(programs().join(program));
        command.arg("-D").arg(self.folder()).args(arguments).current_dir(self.folder());
        let output = unprivileged(&mut command).output().map_err(|error| {
            format!("{program} did not run ({error}); install PostgreSQL, as scripts/test does")
        })?;
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.success() { Ok(()) } else { Err(format!("{program}: {said}")) }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // It may have been crashed already.
        let _ = self.run("pg_ctl", &["-w", "-m", "immediate", "stop"]);
    }
}

pub(crate) fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub(crate) fn unprivileged(command: &mut Command) -> &mut Command {
    if is_root() { command.uid(NOBODY).gid(NOBODY) } else { command }
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// Debian keeps them off the path. Elsewhere this is empty, and the path is searched.
pub(crate) fn programs() -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders = versions.map(|version| version.path().join("bin"));
    folders.filter(|folder| folder.join("initdb").exists()).max().unwrap_or_default()
}
