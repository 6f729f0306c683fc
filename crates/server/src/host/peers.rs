//! The other nodes, as far as their bulletins show. Only presence and the list of bots depend on
//! this: no match waits for a node, dead or alive.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Host;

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
}

impl Host {
    /// A node that is new, or is back, is told all that it may have missed.
    pub(super) fn greet_peer(&self, node: i64) {
        let peer = Peer { heard_at: Instant::now(), alive: true };
        let before = self.peers.0.lock().insert(node, peer);
        if !before.is_some_and(|peer| peer.alive) {
            tracing::info!(node, "another node is serving");
            self.announce_all();
        }
    }

    pub(super) fn lose_peer(&self, node: i64) {
        if let Some(peer) = self.peers.0.lock().get_mut(&node) {
            peer.alive = false;
        }
        tracing::info!(node, "another node has gone");
        self.ring_attended(|_| {});
    }

    /// To be called when all bulletins have been read, so that a silence is not this node's own.
    pub(super) fn count_peers(&self) {
        let mut peers = self.peers.0.lock();
        let silent = peers.iter().filter(|(_, it)| it.alive && it.heard_at.elapsed() > SILENCE);
        let silent: Vec<_> = silent.map(|(node, _)| *node).collect();
        let forgotten = peers.extract_if(|_, peer| peer.heard_at.elapsed() > FORGOTTEN);
        let forgotten: Vec<_> = forgotten.map(|(node, _)| node).collect();
        drop(peers);
        silent.into_iter().for_each(|node| self.lose_peer(node));
        forgotten.into_iter().for_each(|node| self.unlist_bots_of(node));
    }

    pub(super) fn announce_all(&self) {
        self.relay.hurry();
        self.announce_bots();
        self.ring_attended(|tidings| tidings.announce = true);
    }
}
