//! PgBouncer in session mode, with nothing else set, in front of a test's PostgreSQL.

use std::fs;
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::Postgres;
use crate::postgres::{free_port, unprivileged};

pub struct PgBouncer {
    child: Child,
    port: u16,
}

impl PgBouncer {
    /// Returns once it takes connections.
    pub fn before(server: &Postgres) -> Self {
        let (port, behind) = (free_port(), server.port());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={behind} user=postgres\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = session\n"
        );
        let file = server.folder().join("pgbouncer.ini");
        fs::write(&file, settings).unwrap();
        server.hand_over(&file);
        // Debian keeps it off an ordinary user's path.
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
        let mut command = Command::new("pgbouncer");
        command.env("PATH", path).arg(file).stderr(Stdio::null());
        let child = unprivileged(&mut command).spawn();
        let mut bouncer =
            Self { child: child.expect("install PgBouncer, as scripts/test does"), port };
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert_eq!(bouncer.child.try_wait().unwrap(), None, "PgBouncer did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        bouncer
    }

    pub fn port(&self) -> u16 {
        self.port
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
