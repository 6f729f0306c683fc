//! Who is at a match, on this node and on the others.

use rondel_protocol::{self as wire, ToClient};
use rondel_referee::roster::holder;
use rondel_store::{Millis, StoredMatch};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Outbox;
use super::message::to_text;
use super::room::Room;
use crate::host::cluster::{Cluster, ClusterEvent};
use crate::limits::{CROWDED_ROOM, CROWDED_ROOM_PACE};
use crate::steady_time::now;

/// Those on one node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Present {
    /// The seated players who have a socket on the match.
    pub(super) players: Vec<Uuid>,
    pub(super) spectators: u32,
}

#[derive(Default)]
pub(super) struct Presence {
    elsewhere: Vec<(i64, Present)>,
    /// What the other nodes last heard from this one.
    announced: Present,
    /// They have been asked who is there, and so will tell of every change.
    has_asked: bool,
    /// One of them has asked, or is new.
    is_asked: bool,
    /// What all the room's members last heard.
    told: Option<wire::Room>,
    /// A crowded room hears nothing more until then.
    quiet_until: Millis,
    /// Something has been kept back for that reason.
    is_pending: bool,
}

impl Presence {
    pub(super) fn hear(&mut self, heard: Vec<(i64, Present)>, is_asked: bool) {
        self.elsewhere.retain(|(node, _)| heard.iter().all(|(sender, _)| sender != node));
        self.elsewhere.extend(heard.into_iter().filter(|(_, it)| *it != Present::default()));
        self.is_asked |= is_asked;
    }

    /// When the room is to hear what has been kept back.
    pub(super) fn due_at(&self) -> Option<Millis> {
        self.is_pending.then_some(self.quiet_until)
    }

    pub(super) fn tell_other_nodes(
        &mut self,
        cluster: &Cluster,
        id: Uuid,
        here: &Present,
        has_room: bool,
    ) {
        let asks = has_room && !self.has_asked;
        let answers = std::mem::take(&mut self.is_asked) && *here != Present::default();
        if asks || answers || *here != self.announced {
            cluster.tell_others(ClusterEvent::Here { id, presence: here.clone(), asks });
            self.announced = here.clone();
            self.has_asked |= asks;
        }
    }

    pub(super) fn describe(
        &self,
        cluster: &Cluster,
        stored: &StoredMatch,
        here: &Present,
    ) -> wire::Room {
        let alive = self.elsewhere.iter().filter(|(node, _)| cluster.is_alive(*node));
        let everywhere: Vec<_> = alive.map(|(_, present)| present).chain([here]).collect();
        let is_anywhere = |player| everywhere.iter().any(|it| it.players.contains(&player));
        let seats = (0..).zip(&stored.seats);
        let connected = seats.filter(|(_, row)| holder(row).is_some_and(is_anywhere));
        wire::Room {
            match_id: stored.header.id,
            host: stored.host(),
            connected: connected.map(|(seat, _)| seat).collect(),
            spectators: everywhere.iter().map(|it| it.spectators).sum(),
            rematch: stored.rematch,
            removed: stored.progress.removed.clone(),
        }
    }

    /// Tells of any change. If each arrival were told to all, a crowd would cost its size squared.
    pub(super) fn tell_room(&mut self, room: &Room, state: wire::Room, newcomer: Option<&Outbox>) {
        let (has_changed, now) = (self.is_pending || self.told.as_ref() != Some(&state), now());
        self.is_pending = has_changed && room.len() > CROWDED_ROOM && now < self.quiet_until;
        if has_changed && !self.is_pending {
            room.tell_all(&to_text(&ToClient::Room(state.clone())));
            self.told = Some(state);
            self.quiet_until = now + CROWDED_ROOM_PACE.as_millis() as Millis;
        } else if let Some(outbox) = newcomer {
            outbox.push(ToClient::Room(state));
        }
    }
}
