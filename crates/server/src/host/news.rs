//! What a node tells the others, apart from the journal. It acts on its own news in the same way.
//!
//! A bulletin is a JSON list of news. Nodes of two releases run together during an upgrade, so
//! kinds may be added but never changed.

use std::ops::Range;

use rondel_protocol::{HeldSeat, Invitation, ToClient};
use rondel_store::{Millis, Player};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Host;
use super::presence::Presence;
use crate::steady_time;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum News {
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
    /// Who is at the match on the sender. With `asks`, the others are to say the same.
    Here {
        id: Uuid,
        presence: Presence,
        asks: bool,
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

pub(crate) fn bulletin(news: &[News]) -> String {
    serde_json::to_string(news).expect("all news is JSON")
}

impl Host {
    /// The bulletin to store with the write that causes this news, if anyone else could read it.
    pub(super) fn bulletin(&self, news: &[News]) -> Option<String> {
        (self.store.is_shared() && !news.is_empty()).then(|| bulletin(news))
    }

    /// Acts on news here at once, and on the other nodes soon.
    pub(super) fn spread(&self, news: News) {
        self.tell_others(news.clone());
        self.hear_own([news]);
    }

    pub(super) fn hear_own(&self, news: impl IntoIterator<Item = News>) {
        news.into_iter().for_each(|news| self.hear(self.store.node(), news));
    }

    pub(super) fn hear(&self, from: i64, news: News) {
        match news {
            News::Seated { player, seat } => self.tell_player(player, &ToClient::Seated(seat)),
            News::Unseated { player, seat } => self.tell_player(player, &ToClient::Unseated(seat)),
            News::Changed { id } => self.ring(id, |tidings| tidings.reread = true),
            News::Said { id } => self.ring(id, |tidings| tidings.said = true),
            News::Unsaid { id } => self.ring(id, |tidings| tidings.unsaid = true),
            News::Here { id, presence, asks } => self.ring(id, |tidings| {
                tidings.presence.retain(|(node, _)| *node != from);
                tidings.presence.push((from, presence));
                tidings.announce |= asks;
            }),
            News::CutOff { player } => self.close_sockets(player),
            News::OnCall { socket, bot, games } => self.list_bot(from, socket, bot, games),
            News::OffCall { socket } => self.unlist_bot(socket),
            News::Invited { socket, invitation } => self.pass_invitation(socket, invitation),
            News::Time { now, outage } => {
                steady_time::not_before(now);
                self.uptime.add_from_peer(outage);
            }
            News::Gone => self.lose_peer(from),
            News::Alive { .. } | News::Unknown => {}
        }
    }
}
