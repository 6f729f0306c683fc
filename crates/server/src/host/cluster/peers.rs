//! The other nodes, as far as their bulletins show. Only presence and the list of bots depend on
//! this: no match waits for a node, dead or alive.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// The people of a node that has been silent for this long are no longer shown.
const SILENCE: Duration = Duration::from_secs(10);
/// By then its sockets have timed out, even if it comes back.
const FORGOTTEN: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub(super) struct Peers(Mutex<HashMap<i64, Peer>>);

struct Peer {
    heard_at: Instant,
    alive: bool,
}

impl Peers {
    pub(super) fn is_alive(&self, node: i64) -> bool {
        self.0.lock().get(&node).is_some_and(|peer| peer.alive)
    }

    pub(super) fn any_alive(&self) -> bool {
        self.0.lock().values().any(|peer| peer.alive)
    }

    /// Returns whether the node is new, or is back.
    pub(super) fn mark_heard(&self, node: i64) -> bool {
        let before = self.0.lock().insert(node, Peer { heard_at: Instant::now(), alive: true });
        !before.is_some_and(|peer| peer.alive)
    }

    pub(super) fn mark_gone(&self, node: i64) {
        self.0.lock().entry(node).and_modify(|peer| peer.alive = false);
    }

    /// Those that count as alive, but have been silent for too long.
    pub(super) fn silent(&self) -> Vec<i64> {
        let peers = self.0.lock();
        let silent = peers.iter().filter(|(_, it)| it.alive && it.heard_at.elapsed() > SILENCE);
        silent.map(|(node, _)| *node).collect()
    }

    /// Returns the nodes that it forgets.
    pub(super) fn forget_old(&self) -> Vec<i64> {
        let mut peers = self.0.lock();
        let forgotten = peers.extract_if(|_, peer| peer.heard_at.elapsed() > FORGOTTEN);
        forgotten.map(|(node, _)| node).collect()
    }
}
