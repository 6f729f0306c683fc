//! The outside bots that are connected to any node, and can be invited to a seat.

use std::sync::Arc;

use parking_lot::Mutex;
use rondel_protocol::{self as wire, Code, Invitation, ToClient};
use rondel_referee::errors::bot_away;
use rondel_store::Player;
use uuid::Uuid;

use super::{ClusterEvent, Peers};
use crate::accounts::public;
use crate::errors::{Result, check_range};
use crate::host::Outbox;
use crate::limits;

/// In the order in which they connected.
#[derive(Default)]
pub(super) struct BotDirectory(Mutex<Vec<OnCall>>);

/// A socket on which a bot waits for invitations to these games.
struct OnCall {
    socket: Uuid,
    location: Location,
    bot: Player,
    games: Vec<String>,
}

enum Location {
    Here(Arc<Outbox>),
    Node(i64),
}

impl OnCall {
    fn plays(&self, game: &str, peers: &Peers) -> bool {
        let is_alive = match self.location {
            Location::Here(_) => true,
            Location::Node(node) => peers.is_alive(node),
        };
        is_alive && self.games.iter().any(|each| each == game)
    }

    fn outbox(&self) -> Option<&Arc<Outbox>> {
        if let Location::Here(outbox) = &self.location { Some(outbox) } else { None }
    }

    fn event(&self) -> ClusterEvent {
        ClusterEvent::OnCall {
            socket: self.socket,
            bot: self.bot.clone(),
            games: self.games.clone(),
        }
    }
}

pub(crate) fn check_games(player: Option<&Player>, games: &[String]) -> Result<()> {
    if !games.is_empty() && !player.is_some_and(|player| player.bot) {
        return Err(Code::BadRequest.because("only a player registered as a bot may list games"));
    }
    check_range("the number of games", games.len(), limits::BOT_GAMES)
}

impl BotDirectory {
    /// This and the next two return what the other nodes must be told.
    pub(super) fn add_own(
        &self,
        bot: Player,
        games: Vec<String>,
        outbox: Arc<Outbox>,
    ) -> ClusterEvent {
        let on_call =
            OnCall { socket: Uuid::new_v4(), location: Location::Here(outbox), bot, games };
        let event = on_call.event();
        self.0.lock().push(on_call);
        event
    }

    pub(super) fn remove_own(&self, outbox: &Arc<Outbox>) -> Vec<ClusterEvent> {
        let is_it = |each: &mut OnCall| each.outbox().is_some_and(|it| Arc::ptr_eq(it, outbox));
        let off_call = |OnCall { socket, .. }| ClusterEvent::OffCall { socket };
        self.0.lock().extract_if(.., is_it).map(off_call).collect()
    }

    pub(super) fn own(&self) -> Vec<ClusterEvent> {
        self.0.lock().iter().filter(|each| each.outbox().is_some()).map(OnCall::event).collect()
    }

    pub(super) fn add_remote(&self, node: i64, socket: Uuid, bot: Player, games: Vec<String>) {
        let mut all = self.0.lock();
        if all.iter().all(|each| each.socket != socket) {
            all.push(OnCall { socket, location: Location::Node(node), bot, games });
        }
    }

    pub(super) fn remove(&self, socket: Uuid) {
        self.0.lock().retain(|each| each.socket != socket);
    }

    pub(super) fn remove_node(&self, node: i64) {
        self.0.lock().retain(|each| !matches!(each.location, Location::Node(it) if it == node));
    }

    /// Sends the invitation, if that socket is on this node.
    pub(super) fn pass_on(&self, socket: Uuid, invitation: Invitation) {
        let all = self.0.lock();
        if let Some(outbox) = all.iter().find(|each| each.socket == socket).and_then(OnCall::outbox)
        {
            outbox.push(ToClient::Invited(invitation));
        }
    }

    pub(super) fn list(&self, game: &str, peers: &Peers) -> Vec<wire::Player> {
        let mut bots: Vec<wire::Player> = Vec::new();
        for OnCall { bot, .. } in self.0.lock().iter().filter(|each| each.plays(game, peers)) {
            if bots.len() < limits::BOTS_LISTED && bots.iter().all(|listed| listed.id != bot.id) {
                bots.push(public(bot.clone()));
            }
        }
        bots
    }

    /// The bot's latest socket, since an earlier one may be dead without our knowing yet.
    pub(super) fn find(&self, bot: Uuid, game: &str, peers: &Peers) -> Result<(Player, Uuid)> {
        let all = self.0.lock();
        let found = all.iter().rfind(|each| each.bot.id == bot && each.plays(game, peers));
        found.map(|it| (it.bot.clone(), it.socket)).ok_or_else(bot_away)
    }
}
