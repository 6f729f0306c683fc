//! Who is at a match, on this node and on the others.

use rondel_protocol::{self as wire, ToClient};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::actor::Actor;
use super::news::News;
use super::roster::holder;

/// Those on one node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Presence {
    /// The seated players who have a socket on the match.
    players: Vec<Uuid>,
    spectators: u32,
}

#[derive(Default)]
pub(super) struct Attendance {
    elsewhere: Vec<(i64, Presence)>,
    /// What the other nodes last heard from this one.
    announced: Presence,
    /// They have been asked who is there, and so will tell of every change.
    has_asked: bool,
    /// One of them has asked, or is new.
    is_asked: bool,
    /// What the room's members last heard.
    told: Option<Box<wire::Room>>,
}

impl Attendance {
    pub(super) fn hear(&mut self, heard: Vec<(i64, Presence)>, is_asked: bool) {
        self.elsewhere.retain(|(node, _)| heard.iter().all(|(sender, _)| sender != node));
        self.elsewhere.extend(heard.into_iter().filter(|(_, it)| *it != Presence::default()));
        self.is_asked |= is_asked;
    }

    pub(super) fn tell_again(&mut self) {
        self.told = None;
    }
}

impl Actor {
    /// Forgets closed sockets, and tells the room and the other nodes of any change.
    pub(super) fn tell_who_is_here(&mut self) {
        self.watchers.drop_closed();
        self.room.drop_closed(self.id);
        self.inbox.set_attended(self.is_attended());
        let has_peers = self.host.store.is_shared() && self.host.peers.any_alive();
        let Some(live) = self.live.as_ref().filter(|_| has_peers || !self.room.is_empty()) else {
            return;
        };
        let holders = live.stored.seats.iter().filter_map(holder);
        let is_here =
            |player: &Uuid| self.room.includes(*player) || self.watchers.includes(*player);
        let here = Presence {
            players: holders.filter(is_here).collect(),
            spectators: self.room.spectators(live),
        };

        let has_room = !self.room.is_empty();
        let attendance = &mut self.room.presence;
        if has_peers {
            let asks = has_room && !attendance.has_asked;
            let answers = std::mem::take(&mut attendance.is_asked) && here != Presence::default();
            if asks || answers || here != attendance.announced {
                self.host.tell_others(News::Here { id: self.id, presence: here.clone(), asks });
                attendance.announced = here.clone();
                attendance.has_asked |= asks;
            }
        }
        if !has_room {
            return;
        }

        let alive = attendance.elsewhere.iter().filter(|(node, _)| self.host.peers.is_alive(*node));
        let everywhere: Vec<_> = alive.map(|(_, presence)| presence).chain([&here]).collect();
        let is_anywhere = |player| everywhere.iter().any(|it| it.players.contains(&player));
        let seats = (0..).zip(&live.stored.seats);
        let connected = seats.filter(|(_, row)| holder(row).is_some_and(is_anywhere));
        let room = wire::Room {
            match_id: self.id,
            host: live.stored.host(),
            connected: connected.map(|(seat, _)| seat).collect(),
            spectators: everywhere.iter().map(|it| it.spectators).sum(),
            rematch: live.stored.rematch,
            removed: live.stored.progress.removed.clone(),
        };
        if attendance.told.as_deref() != Some(&room) {
            attendance.told = Some(Box::new(room.clone()));
            self.room.tell_all(&ToClient::Room(room));
        }
    }

    pub(super) fn is_attended(&self) -> bool {
        !self.watchers.is_empty() || !self.room.is_empty()
    }
}
