//! The sockets that have entered a match's room, and the chat that each may read.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rondel_referee::roster::{holder, seat_of};
use rondel_store::{Store, StoredMatch};
use tungstenite::Bytes;
use uuid::Uuid;

use super::chat::{self, ChatLog};
use super::{Outbox, OutgoingMessage, Socket, SocketId};
use crate::errors::Result;

pub(super) struct Room {
    match_id: Uuid,
    members: BTreeMap<SocketId, Member>,
    log: ChatLog,
    /// The store may have lines that the log lacks.
    pub is_behind: bool,
    /// Lines may have been removed that the log still has.
    pub has_lost_lines: bool,
    /// Some spectators' lines have been kept from these members.
    to_make_up: BTreeSet<SocketId>,
}

struct Member(Arc<Outbox>);

impl Member {
    fn send(&self, text: &Bytes) {
        self.0.push(OutgoingMessage::Shared(text.clone()));
    }
}

/// Spectators could give a player's secrets away.
fn reads_spectators(stored: &StoredMatch, socket: SocketId) -> bool {
    let is_seated = socket.player.is_some_and(|player| seat_of(stored, player).is_some());
    stored.progress.status.has_ended() || !is_seated
}

impl Room {
    pub(super) fn new(match_id: Uuid) -> Self {
        let (members, to_make_up, log) = (BTreeMap::new(), BTreeSet::new(), ChatLog::new(match_id));
        Self { match_id, members, log, is_behind: true, has_lost_lines: true, to_make_up }
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn includes(&self, player: Uuid) -> bool {
        self.members.range(SocketId::all_of(player)).next().is_some()
    }

    pub(super) fn spectators(&self, stored: &StoredMatch) -> u32 {
        let players = BTreeSet::from_iter(stored.seats.iter().filter_map(holder));
        let seated = players.into_iter().flat_map(|it| self.members.range(SocketId::all_of(it)));
        (self.members.len() - seated.count()) as u32
    }

    pub(super) fn tell_all(&self, text: &Bytes) {
        self.members.values().for_each(|member| member.send(text));
    }

    /// Sends the chat as far as it has been read.
    pub(super) fn enter(&mut self, socket: &Socket, stored: &StoredMatch) -> Result<()> {
        let (id, member) = (socket.id(), Member(socket.outbox.clone()));
        self.exit(id);
        socket.outbox.hold(self.match_id)?;
        let reads_all = reads_spectators(stored, id);
        member.send(&self.log.whole(reads_all));
        if !reads_all && self.log.spectators_lines().next().is_some() {
            self.to_make_up.insert(id);
        }
        self.members.insert(id, member);
        Ok(())
    }

    pub(super) fn exit(&mut self, socket: SocketId) {
        self.to_make_up.remove(&socket);
        self.members.remove(&socket).into_iter().for_each(|member| member.0.let_go(self.match_id));
    }

    /// Reads what has changed in the chat, and passes it on.
    pub(super) async fn read_chat(&mut self, store: &Store, stored: &StoredMatch) -> Result<()> {
        if self.has_lost_lines {
            let removals = self.log.read_removed(store, stored.number).await?;
            self.has_lost_lines = false;
            removals.iter().for_each(|text| self.tell_all(text));
        }
        if !self.is_behind {
            return Ok(());
        }
        let new = self.log.read_new(store, stored.number).await?;
        self.is_behind = false;
        if new.is_empty() || self.members.is_empty() {
            return Ok(());
        }
        let open = Vec::from_iter(new.iter().filter(|line| !line.spectator));
        let for_all = chat::message(self.match_id, new, &[]);
        let for_players = chat::message(self.match_id, open.iter().copied(), &[]);
        for (id, member) in &self.members {
            if open.len() == new.len() || reads_spectators(stored, *id) {
                member.send(&for_all);
                continue;
            }
            self.to_make_up.insert(*id);
            if !open.is_empty() {
                member.send(&for_players);
            }
        }
        Ok(())
    }

    /// Once the match is over, sends players what was kept from them.
    pub(super) fn open_spectators_chat(&mut self, stored: &StoredMatch) {
        if stored.progress.status.has_ended() && !self.to_make_up.is_empty() {
            let text = chat::message(self.match_id, self.log.spectators_lines(), &[]);
            std::mem::take(&mut self.to_make_up).iter().for_each(|id| self.members[id].send(&text));
        }
    }
}

/// If the match's task dies, its sockets must not wait for it for ever.
impl Drop for Room {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.members.values().for_each(|member| member.0.close());
        }
    }
}
