//! Who is looking at a match, and what they are sent: frames for its watchers, and chat and presence
//! for those in its room.

mod chat;
mod message;
mod outbox;
mod presence;
mod room;
mod sockets;
mod watchers;

use rondel_referee::roster::holder;
use rondel_referee::{Frames, Missed, Referee};
use rondel_store::{Millis, Store, StoredMatch};
use uuid::Uuid;

use super::cluster::Cluster;
use crate::errors::Result;
pub(crate) use chat::Chat;
pub(crate) use message::OutgoingMessage;
pub(crate) use outbox::{Outbox, OutgoingMessages};
use presence::Presence;
pub(crate) use presence::Present;
use room::Room;
pub(crate) use sockets::{Socket, SocketId, Sockets};
use watchers::Watchers;
pub(super) use watchers::{PendingBacklog, WatchId};

/// One match's viewers on this node.
pub(super) struct Viewers {
    match_id: Uuid,
    pub watchers: Watchers,
    /// Most matches of bots never need these two.
    room: Option<Box<Room>>,
    presence: Option<Box<Presence>>,
}

/// What has happened outside a match's task that its viewers must hear of.
#[derive(Default)]
pub(super) struct ViewerUpdates {
    pub said: bool,
    pub unsaid: bool,
    /// Another node wants to know who is here.
    pub announce: bool,
    pub closed: Vec<SocketId>,
    /// Who is on each of these other nodes.
    elsewhere: Vec<(i64, Present)>,
}

impl ViewerUpdates {
    pub(super) fn note_presence(&mut self, node: i64, present: Present, asks: bool) {
        self.elsewhere.retain(|(known, _)| *known != node);
        self.elsewhere.push((node, present));
        self.announce |= asks;
    }
}

impl Viewers {
    pub(super) fn new(match_id: Uuid) -> Self {
        Self { match_id, watchers: Watchers::new(match_id), room: None, presence: None }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.occupied_room().is_none()
    }

    /// Even an empty room does, for its copy of the chat.
    pub(super) fn need_updates(&self) -> bool {
        !self.watchers.is_empty() || self.room.is_some()
    }

    /// When [`Self::tell_who_is_here`] must next be called, even if nothing happens.
    pub(super) fn due_at(&self) -> Option<Millis> {
        self.occupied_room().and(self.presence.as_ref()?.due_at())
    }

    /// It sends nothing: see [`Self::deliver_chat`] and [`Self::tell_who_is_here`].
    pub(super) fn note(&mut self, updates: ViewerUpdates) {
        let ViewerUpdates { said, unsaid, announce, closed, elsewhere } = updates;
        closed.iter().for_each(|socket| self.watchers.remove_socket(*socket));
        if let Some(room) = &mut self.room {
            closed.into_iter().for_each(|socket| room.exit(socket));
            (room.is_behind, room.has_lost_lines) =
                (room.is_behind | said, room.has_lost_lines | unsaid);
        }
        if announce || !elsewhere.is_empty() {
            self.presence.get_or_insert_default().hear(elsewhere, announce);
        }
    }

    pub(super) fn tell(&mut self, referee: &Referee, frames: &Frames, missed: &Missed) {
        self.watchers.tell(referee, frames, missed);
        self.room.iter_mut().for_each(|room| room.open_spectators_chat(referee.stored()));
    }

    pub(super) async fn enter(
        &mut self,
        socket: Socket,
        stored: &StoredMatch,
        (store, cluster): (&Store, &Cluster),
    ) -> Result<()> {
        let room = self.room.get_or_insert_with(|| Room::new(self.match_id).into());
        room.read_chat(store, stored).await?;
        room.enter(&socket, stored)?;
        self.tell_presence(stored, cluster, Some(&socket.outbox));
        Ok(())
    }

    pub(super) fn exit(&mut self, socket: SocketId) {
        self.room.iter_mut().for_each(|room| room.exit(socket));
    }

    /// Passes on what has been said or removed. An empty room reads nothing until somebody enters.
    pub(super) async fn deliver_chat(&mut self, stored: &StoredMatch, store: &Store) -> Result<()> {
        match self.room.as_mut().filter(|room| !room.is_empty()) {
            Some(room) => room.read_chat(store, stored).await,
            None => Ok(()),
        }
    }

    /// Tells the room and the other nodes of any change.
    pub(super) fn tell_who_is_here(&mut self, stored: &StoredMatch, cluster: &Cluster) {
        self.tell_presence(stored, cluster, None);
    }

    fn tell_presence(
        &mut self,
        stored: &StoredMatch,
        cluster: &Cluster,
        newcomer: Option<&Outbox>,
    ) {
        let (room, has_peers) =
            (self.room.as_deref().filter(|room| !room.is_empty()), cluster.has_peers());
        if room.is_none() && !has_peers {
            return;
        }
        let is_here = |player: &Uuid| {
            room.is_some_and(|room| room.includes(*player)) || self.watchers.includes(*player)
        };
        let here = Present {
            players: stored.seats.iter().filter_map(holder).filter(is_here).collect(),
            spectators: room.map_or(0, |room| room.spectators(stored)),
        };
        let presence = self.presence.get_or_insert_default();
        if has_peers {
            presence.tell_other_nodes(cluster, self.match_id, &here, room.is_some());
        }
        if let Some(room) = room {
            presence.tell_room(room, presence.describe(cluster, stored, &here), newcomer);
        }
    }

    fn occupied_room(&self) -> Option<&Room> {
        self.room.as_deref().filter(|room| !room.is_empty())
    }
}
