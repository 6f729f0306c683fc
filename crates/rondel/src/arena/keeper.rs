//! Keeps an outside bot running, and tells its games when it is not.

use std::cell::Cell;
use std::time::{Duration, Instant};

use rondel_server::Local;
use rondel_store::Player;
use tempfile::TempDir;
use tokio::sync::watch;

use super::process::Process;

/// How often a bot's process and socket are looked at.
const POLL: Duration = Duration::from_millis(20);
/// A bot that exits this many times, with no game finished in between, is not started again.
const EXITS_IN_A_ROW: u32 = 3;

enum State {
    Starting,
    Connected,
    /// For good, and why.
    Gone(String),
}

pub(super) struct Keeper<'a> {
    pub guest: Player,
    name: &'a str,
    words: &'a [String],
    token: String,
    /// Where the bot leaves the cause before it resigns over an error of its own.
    errors: TempDir,
    state: watch::Sender<State>,
    /// Is sent the cause each time that the process ends.
    exits: watch::Sender<String>,
    exits_in_a_row: Cell<u32>,
}

impl<'a> Keeper<'a> {
    pub(super) async fn new(
        server: &Local,
        name: &'a str,
        words: &'a [String],
    ) -> anyhow::Result<Self> {
        let (guest, token) = server.add_guest(name, true).await?;
        let (state, exits) = (watch::Sender::new(State::Starting), watch::Sender::default());
        let errors = TempDir::new()?;
        Ok(Self { guest, name, words, token, errors, state, exits, exits_in_a_row: Cell::new(0) })
    }

    /// Runs the bot until it is given up. Only a command that cannot be run is an error.
    pub(super) async fn run(&self, server: &Local, url: &str, patience: u32) -> anyhow::Result<()> {
        let cause = loop {
            let mut process =
                Process::start(self.name, self.words, url, &self.token, self.errors.path())?;
            if let Err(cause) = self.await_connection(server, &mut process, patience).await {
                break cause;
            }
            self.state.send_replace(State::Connected);
            let cause = loop {
                match self.exit_of(&mut process) {
                    Some(cause) => break cause,
                    None => tokio::time::sleep(POLL).await,
                }
            };
            self.state.send_replace(State::Starting);
            self.exits.send_replace(cause.clone());
            self.exits_in_a_row.update(|count| count + 1);
            if self.exits_in_a_row.get() == EXITS_IN_A_ROW {
                break format!("{cause}, {EXITS_IN_A_ROW} times without finishing one");
            }
            // The old socket must not be taken for the new process's.
            drop(process);
            let deadline = Instant::now() + Duration::from_secs(patience.into());
            while server.is_connected(&self.guest) && Instant::now() < deadline {
                tokio::time::sleep(POLL).await;
            }
        };
        self.state.send_replace(State::Gone(cause));
        Ok(())
    }

    async fn await_connection(
        &self,
        server: &Local,
        process: &mut Process,
        patience: u32,
    ) -> Result<(), String> {
        let deadline = Instant::now() + Duration::from_secs(patience.into());
        while !server.is_connected(&self.guest) {
            self.exit_of(process).map_or(Ok(()), Err)?;
            if Instant::now() >= deadline {
                return Err(format!(
                    "`{}` did not connect within {patience} s (--patience). It must open a \
                     WebSocket to $RONDEL_URL/api/ws, and say hello with $RONDEL_TOKEN",
                    self.name
                ));
            }
            tokio::time::sleep(POLL).await;
        }
        Ok(())
    }

    fn exit_of(&self, process: &mut Process) -> Option<String> {
        let status = process.status()?;
        Some(format!("`{}` ended before the games did, with {status}", self.name))
    }

    /// Waits until the bot is connected or gone. The receiver changes when that process ends.
    pub(super) async fn ready(&self) -> Result<watch::Receiver<String>, String> {
        let _ = self.state.subscribe().wait_for(|state| !matches!(state, State::Starting)).await;
        self.why_gone().map_or_else(|| Ok(self.exits.subscribe()), Err)
    }

    pub(super) fn why_gone(&self) -> Option<String> {
        match &*self.state.borrow() {
            State::Gone(cause) => Some(cause.clone()),
            State::Starting | State::Connected => None,
        }
    }

    /// The error over which the bot has resigned that seat, if it has told of one.
    pub(super) fn error_in(&self, match_id: &str, seat: usize) -> Option<String> {
        let cause = std::fs::read(self.errors.path().join(format!("{match_id}-{seat}"))).ok()?;
        Some(format!("`{}` in seat {seat}: {:.300}", self.name, String::from_utf8_lossy(&cause)))
    }

    pub(super) fn note_finished_game(&self) {
        self.exits_in_a_row.set(0);
    }
}
