//! Two `rondel serve` processes, and a PostgreSQL server of their own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use rondel_testbed::{Database, Postgres};
use rustix::process::{Pid, Signal, kill_process};
use tokio::task::block_in_place;

use crate::api::Api;

pub(crate) struct Cluster {
    nodes: [Option<Child>; 2],
    api: Api,
    pub postgres: Arc<Postgres>,
    pub database: Database,
    /// Holds the nodes' logs, and outlasts the test.
    pub folder: PathBuf,
}

impl Cluster {
    pub(crate) async fn start(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let postgres = Arc::new(Postgres::launch());
        let database = Database::on(postgres.clone()).await;
        let mut cluster = Self { nodes: [None, None], api: Api::new(), postgres, database, folder };
        (0..2).for_each(|node| cluster.launch(node));
        cluster
    }

    pub(crate) fn api(&self) -> Api {
        self.api.clone()
    }

    pub(crate) fn launch(&mut self, node: usize) {
        let log = File::options().create(true).append(true).open(self.log(node)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_rondel"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limits"]);
        command.env_clear().env("RONDEL_DATABASE", self.database.url());
        let child =
            self.nodes[node].insert(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let greeting =
            block_in_place(|| BufReader::new(child.stdout.take().unwrap()).lines().next());
        let greeting = greeting.expect("the node did not start; see its log").unwrap();
        let (_, address) = greeting.split_once("http://").unwrap();
        self.api.set_address(node, Some(address.trim_end_matches('/').parse().unwrap()));
    }

    pub(crate) fn kill(&mut self, node: usize) {
        // Its port may pass to another program.
        self.api.set_address(node, None);
        let mut child = self.nodes[node].take().unwrap();
        assert_eq!(child.try_wait().unwrap(), None, "node {node} had stopped by itself");
        child.kill().unwrap();
        child.wait().unwrap();
    }

    pub(crate) fn signal(&self, node: usize, signal: Signal) {
        kill_process(Pid::from_child(self.nodes[node].as_ref().unwrap()), signal).unwrap();
    }

    /// The nodes that have stopped by themselves, and the panics in their logs.
    pub(crate) fn complaints(&mut self) -> Vec<String> {
        let mut complaints = Vec::new();
        for node in 0..2 {
            let status = self.nodes[node].as_mut().and_then(|child| child.try_wait().unwrap());
            complaints.extend(status.map(|status| format!("node {node} stopped: {status}")));
            let log = fs::read_to_string(self.log(node)).unwrap();
            complaints.extend(log.lines().filter(|line| line.contains("panic")).map(String::from));
        }
        complaints
    }

    fn log(&self, node: usize) -> PathBuf {
        self.folder.join(format!("node{node}.log"))
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        for child in self.nodes.iter_mut().flatten() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
