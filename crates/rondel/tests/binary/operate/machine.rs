//! A system clock that is set back, and connections that come faster than they are taken.

use std::fs;
use std::net::{SocketAddr, TcpStream};
use std::process::Command;
use std::time::Duration;

use rondel_testbed::Database;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::NamedTempFile;

use super::{Api, Process, eventually, on, succeeds};

/// A server whose system clock is off by what `offset` holds.
fn with_offset(database: &Database, offset: &NamedTempFile, log: &NamedTempFile) -> Process {
    let library =
        succeeds(Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]));
    let mut command = on(database);
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME_TIMESTAMP_FILE", offset.path());
    command.env("FAKETIME_NO_CACHE", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    Process::start(command.stderr(log.reopen().unwrap()))
}

async fn goes_on(api: &Api, path: &str) {
    let seq = async || api.get(path).await.unwrap()["seq"].as_u64().unwrap();
    let before = seq().await;
    eventually("the match goes on", async || seq().await >= before + 2).await;
}

#[tokio::test]
async fn bots_and_clocks_run_on_when_the_system_clock_is_set_back_and_after_a_restart() {
    let (database, offset) = (Database::chosen().await, NamedTempFile::new().unwrap());
    let log = NamedTempFile::new().unwrap();
    fs::write(&offset, "+0").unwrap();
    let mut server = with_offset(&database, &offset, &log);
    let api = server.guest().await;
    let bots = json!({"game": "tycoon", "seats": ["bot:random", "bot:random"], "bot_pace_ms": 300});
    let timed = json!({"game": "isle", "seats": vec!["me"; 4], "clock": {"ask_seconds": 1}});
    let paths = [api.create(bots).await.unwrap(), api.create(timed).await.unwrap()];

    fs::write(&offset, "-1h").unwrap();
    for _ in 0..2 {
        for path in &paths {
            goes_on(&api.at(&server), path).await;
        }
        let is_logged = async || fs::read_to_string(&log).unwrap().contains("clock is behind");
        eventually("the log says why", is_logged).await;
        drop(server);
        fs::write(&log, "").unwrap();
        server = with_offset(&database, &offset, &log);
    }
}

#[tokio::test]
async fn a_burst_of_connections_waits_its_turn() {
    let database = Database::sqlite();
    let server = Process::start(&mut on(&database));
    let address: SocketAddr = server.url["http://".len()..].trim_end_matches('/').parse().unwrap();
    server.guest().await;
    kill_process(Pid::from_child(&server.child), Signal::STOP).unwrap();
    let connect = |_| TcpStream::connect_timeout(&address, Duration::from_secs(5));
    let waiting: Vec<_> = (0..500).map(connect).map_while(Result::ok).collect();
    assert_eq!(waiting.len(), 500);
}
