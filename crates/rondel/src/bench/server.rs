//! A server in a process of its own, so that its CPU time and memory can be told from the load's.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use url::Url;

pub(super) struct Server {
    process: Process,
    pub url: Url,
    /// From its start until it listened, with the database open.
    pub ready_in: Duration,
}

/// Killed when it is dropped, which costs a server nothing.
struct Process(Child);

impl Server {
    pub(super) fn start(database: &str, games: &Path) -> anyhow::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        // Whatever is set for the host's real server must not reach this one.
        let settings = std::env::vars_os().map(|(name, _)| name);
        for name in settings.filter(|name| name.as_encoded_bytes().starts_with(b"RONDEL_")) {
            command.env_remove(name);
        }
        command.args([
            "serve",
            "--listen=127.0.0.1:0",
            "--no-rate-limits",
            "--log=warn,sqlx=error",
        ]);
        command.arg(format!("--max-sockets={}", u32::MAX)).arg("--games").arg(games);
        command.env("RONDEL_DATABASE", database).stdin(Stdio::null()).stdout(Stdio::piped());
        let began = Instant::now();
        let mut process = Process(command.spawn().context("cannot start a server")?);
        let mut greeting = String::new();
        let output = process.0.stdout.take().expect("it is piped");
        BufReader::new(output).read_line(&mut greeting)?;
        let url = greeting.split_whitespace().find_map(|word| word.parse().ok());
        let url = url.context("the server did not start")?;
        Ok(Self { process, url, ready_in: began.elapsed() })
    }

    pub(super) fn id(&self) -> u32 {
        self.process.0.id()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// All that a process has used so far, in user and kernel mode. Only Linux says.
pub(super) fn cpu_time(process: u32) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

/// The most that it has had resident. Only Linux says.
pub(super) fn peak_kib(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
