//! A PostgreSQL server of a test's own, on loopback.

use std::net::TcpListener;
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
        let folder = tempfile::Builder::new().prefix("rondel-postgres-").tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let server = Self { folder, port };
        server.hand_over(server.folder());
        let flags = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
        server.run("initdb", &flags).unwrap();
        server.start();
        server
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
        if is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = command.output().map_err(|error| {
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

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// Debian keeps them off the path. Elsewhere this is empty, and the path is searched.
pub(crate) fn programs() -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders = versions.map(|version| version.path().join("bin"));
    folders.filter(|folder| folder.join("initdb").exists()).max().unwrap_or_default()
}
