//! What a node tells the others, apart from the journal. It acts on its own events in the same way.
//!
//! A bulletin is a JSON list of events. Nodes of two releases run together during an upgrade, so
//! kinds may be added but never changed.

use std::ops::Range;

use rondel_protocol::{HeldSeat, Invitation};
use rondel_referee::Notice;
use rondel_store::{Millis, Player};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::arrivals::Report;
use crate::alerts::Gaze;
use crate::host::viewers::Present;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClusterEvent {
    Seated {
        player: Uuid,
        seat: HeldSeat,
    },
    Unseated {
        player: Uuid,
        seat: HeldSeat,
    },
    /// The match is to be read again, whatever its revision.
    Changed {
        id: Uuid,
    },
    /// The match has new chat.
    Said {
        id: Uuid,
    },
    /// Some of the match's chat has been removed.
    Unsaid {
        id: Uuid,
    },
    /// A player has been deleted, so any match's chat may have lost lines.
    ChatErased,
    /// Who is at the match on the sender. With `asks`, the others are to say the same.
    Here {
        id: Uuid,
        presence: Present,
        asks: bool,
    },
    /// Whether one of the player's pages has the match before their eyes.
    Looking {
        player: Uuid,
        id: Uuid,
        look: Uuid,
        gaze: Gaze,
    },
    /// The player's sockets are to close. Those whose tokens still hold come back.
    CutOff {
        player: Uuid,
    },
    OnCall {
        socket: Uuid,
        bot: Player,
        games: Vec<String>,
    },
    OffCall {
        socket: Uuid,
    },
    Invited {
        socket: Uuid,
        invitation: Invitation,
    },
    /// The commands that the sender is slow to handle. It replaces the sender's last such event.
    Unanswered {
        matches: Report,
    },
    /// The sender's time, and its latest outage.
    Time {
        now: Millis,
        outage: Range<Millis>,
    },
    /// The sender is running, and players have been able to reach it since then.
    Alive {
        since: Millis,
    },
    Gone,
    #[serde(other)]
    Unknown,
}

impl From<Notice> for ClusterEvent {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Seated { player, seat } => Self::Seated { player, seat },
            Notice::Unseated { player, seat } => Self::Unseated { player, seat },
            Notice::RematchChanged(id) => Self::Changed { id },
        }
    }
}

pub(crate) fn bulletin(events: &[ClusterEvent]) -> String {
    serde_json::to_string(events).expect("every event is JSON")
}
