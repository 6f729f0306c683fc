//! Traffic between nodes, all of which passes through the store. A lone node uses the same events to
//! reach its own matches and sockets.

mod arrivals;
mod bots;
mod event;
mod peers;
mod relay;

use std::sync::Arc;

use parking_lot::Mutex;
use rondel_protocol::{self as wire, ToClient};
use rondel_store::{Millis, Player};
use tokio::sync::Notify;
use uuid::Uuid;

use super::actor::Inboxes;
use super::uptime::Uptime;
use super::viewers::{Outbox, Sockets};
use crate::context::Context;
use crate::errors::Result;
use crate::steady_time;
use arrivals::{Arrival, Arrivals};
use bots::BotDirectory;
pub(crate) use bots::check_games;
pub(crate) use event::{ClusterEvent, bulletin};
use peers::Peers;

pub(crate) struct Cluster {
    context: Arc<Context>,
    uptime: Arc<Uptime>,
    inboxes: Arc<Inboxes>,
    sockets: Arc<Sockets>,
    peers: Peers,
    bots: BotDirectory,
    arrivals: Arrivals,
    /// Events that wait for the next bulletin.
    unsent: Mutex<Vec<ClusterEvent>>,
    to_post: Notify,
}

impl Cluster {
    /// It must return before any socket opens, so that none misses an event.
    pub(super) async fn start(
        context: &Arc<Context>,
        uptime: Arc<Uptime>,
        inboxes: Arc<Inboxes>,
        sockets: Arc<Sockets>,
    ) -> Arc<Self> {
        let (peers, bots, arrivals, unsent, to_post) = Default::default();
        let context = context.clone();
        let cluster = Arc::new(Self {
            context,
            uptime,
            inboxes,
            sockets,
            peers,
            bots,
            arrivals,
            unsent,
            to_post,
        });
        let bulletins = cluster.context.store.bulletins().await.ok();
        cluster.context.tasks.spawn(relay::run(cluster.clone(), bulletins));
        cluster
    }

    /// The bulletin to store with the write that causes these events, if another node could read it.
    /// Once that is stored, they must also be [delivered](Self::deliver) here.
    pub(crate) fn bulletin(&self, events: &[ClusterEvent]) -> Option<String> {
        (self.context.store.is_shared() && !events.is_empty()).then(|| bulletin(events))
    }

    /// Acts on this node's own events.
    pub(crate) fn deliver(&self, events: impl IntoIterator<Item = ClusterEvent>) {
        events.into_iter().for_each(|event| self.receive(self.context.store.node(), event));
    }

    /// Acts on events that go with no write: here at once, and on the other nodes soon.
    pub(crate) fn broadcast(&self, events: impl IntoIterator<Item = ClusterEvent>) {
        self.deliver(events.into_iter().inspect(|event| self.tell_others(event.clone())));
    }

    /// The event is posted again until the store takes it, so it can arrive twice.
    pub(super) fn tell_others(&self, event: ClusterEvent) {
        if self.context.store.is_shared() {
            self.unsent.lock().push(event);
            self.post_soon();
        }
    }

    /// Posts a bulletin without waiting for the next heartbeat.
    pub(super) fn post_soon(&self) {
        self.to_post.notify_one();
    }

    pub(super) fn has_peers(&self) -> bool {
        self.context.store.is_shared() && self.peers.any_alive()
    }

    pub(super) fn is_alive(&self, node: i64) -> bool {
        self.peers.is_alive(node)
    }

    /// Holds the match's clocks on the other nodes, for as long as the result is kept.
    pub(super) fn note_arrival(&self, id: Uuid) -> Option<Arrival> {
        self.context.store.is_shared().then(|| self.arrivals.add(id, steady_time::now()))
    }

    /// Whether another node has yet to handle a command for the match that arrived by that time.
    pub(super) fn has_arrival_elsewhere(&self, id: Uuid, by: Millis) -> bool {
        self.arrivals.is_any_elsewhere(id, by)
    }

    /// Lists a bot for invitations to these games, until its socket closes.
    pub(crate) fn put_on_call(&self, bot: &Player, games: Vec<String>, outbox: &Arc<Outbox>) {
        self.tell_others(self.bots.add_own(bot.clone(), games, outbox.clone()));
    }

    pub(crate) fn take_off_call(&self, outbox: &Arc<Outbox>) {
        self.bots.remove_own(outbox).into_iter().for_each(|event| self.tell_others(event));
    }

    /// Those that have been connected longest come first.
    pub(crate) fn bots_on_call(&self, game: &str) -> Vec<wire::Player> {
        self.bots.list(game, &self.peers)
    }

    /// The bot, and the socket that an invitation must name.
    pub(super) fn find_on_call(&self, bot: Uuid, game: &str) -> Result<(Player, Uuid)> {
        self.bots.find(bot, game, &self.peers)
    }

    fn receive(&self, from: i64, event: ClusterEvent) {
        let Self { inboxes, sockets, bots, .. } = self;
        match event {
            ClusterEvent::Seated { player, seat } => sockets.tell(player, &ToClient::Seated(seat)),
            ClusterEvent::Unseated { player, seat } => {
                sockets.tell(player, &ToClient::Unseated(seat))
            }
            ClusterEvent::Changed { id } => inboxes.notify(id, |updates| updates.reread = true),
            ClusterEvent::Said { id } => inboxes.notify(id, |updates| updates.viewers.said = true),
            ClusterEvent::Unsaid { id } => {
                inboxes.notify(id, |updates| updates.viewers.unsaid = true)
            }
            ClusterEvent::ChatErased => {
                inboxes.notify_attended(|updates| updates.viewers.unsaid = true)
            }
            ClusterEvent::Here { id, presence, asks } => {
                inboxes.notify(id, |updates| updates.viewers.note_presence(from, presence, asks));
            }
            ClusterEvent::Looking { player, id, look, gaze } => {
                self.context.attention.note_look((player, id), look, gaze, steady_time::now());
            }
            ClusterEvent::CutOff { player } => sockets.close(player),
            ClusterEvent::OnCall { socket, bot, games } => {
                bots.add_remote(from, socket, bot, games)
            }
            ClusterEvent::OffCall { socket } => bots.remove(socket),
            ClusterEvent::Invited { socket, invitation } => bots.pass_on(socket, invitation),
            ClusterEvent::Time { now, outage } => {
                steady_time::not_before(now);
                self.uptime.add_from_peer(outage);
            }
            ClusterEvent::Unanswered { matches } => self.arrivals.note_report(from, matches),
            ClusterEvent::Gone => self.lose_peer(from),
            ClusterEvent::Alive { .. } | ClusterEvent::Unknown => {}
        }
    }

    fn lose_peer(&self, node: i64) {
        self.peers.mark_gone(node);
        tracing::info!(node, "another node has gone");
        self.inboxes.notify_attended(|_| {});
    }

    /// Tells the other nodes all that they may have missed.
    fn announce_all(&self) {
        self.post_soon();
        self.bots.own().into_iter().for_each(|event| self.tell_others(event));
        self.inboxes.notify_attended(|updates| updates.viewers.announce = true);
    }
}
