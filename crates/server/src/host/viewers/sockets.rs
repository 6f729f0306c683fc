//! This node's sockets, by player.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use parking_lot::Mutex;
use rondel_protocol::ToClient;
use uuid::Uuid;

use super::Outbox;

/// A socket that has said hello.
#[derive(Clone)]
pub(crate) struct Socket {
    pub player: Option<Uuid>,
    pub outbox: Arc<Outbox>,
}

/// In its order, each player's sockets lie together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SocketId {
    pub(super) player: Option<Uuid>,
    outbox: u64,
}

impl Socket {
    pub(crate) fn id(&self) -> SocketId {
        SocketId { player: self.player, outbox: self.outbox.id }
    }
}

impl SocketId {
    pub(super) fn all_of(player: Uuid) -> RangeInclusive<Self> {
        let [first, last] = [0, u64::MAX].map(|outbox| Self { player: Some(player), outbox });
        first..=last
    }
}

#[derive(Default)]
pub(crate) struct Sockets {
    by_player: Mutex<HashMap<Uuid, Vec<Arc<Outbox>>>>,
    cut_offs: AtomicU64,
}

impl Sockets {
    pub(crate) fn add(&self, player: Uuid, outbox: &Arc<Outbox>) {
        self.by_player.lock().entry(player).or_default().push(outbox.clone());
    }

    pub(crate) fn remove(&self, player: Uuid, outbox: &Arc<Outbox>) {
        let mut all = self.by_player.lock();
        let own = all.entry(player).or_default();
        own.retain(|each| !Arc::ptr_eq(each, outbox));
        if own.is_empty() {
            all.remove(&player);
        }
    }

    pub(crate) fn includes(&self, player: Uuid) -> bool {
        self.by_player.lock().contains_key(&player)
    }

    /// Rises whenever anybody's sockets are closed.
    pub(crate) fn cut_offs(&self) -> u64 {
        self.cut_offs.load(SeqCst)
    }

    pub(crate) fn close(&self, player: Uuid) {
        self.cut_offs.fetch_add(1, SeqCst);
        self.by_player.lock().get(&player).into_iter().flatten().for_each(|outbox| outbox.close());
    }

    pub(in crate::host) fn close_all(&self) {
        self.cut_offs.fetch_add(1, SeqCst);
        self.by_player.lock().values().flatten().for_each(|outbox| outbox.close());
    }

    pub(in crate::host) fn tell(&self, player: Uuid, message: &ToClient) {
        for outbox in self.by_player.lock().get(&player).into_iter().flatten() {
            outbox.push(message.clone());
        }
    }
}
