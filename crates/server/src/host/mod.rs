//! Drives matches. A `rondel_referee::Referee` decides what happens in one, and the host gives it
//! the time, the store and its viewers.
//!
//! Each part uses only those above it here:
//!
//! | Part | Job |
//! |---|---|
//! | `uptime`, `quotas`, `journals` | Outages, how many matches a player may have, and reading entries |
//! | `cluster` | Traffic between nodes. It delivers to the inboxes and sockets of the next two. |
//! | `viewers` | A match's watchers, chat and presence |
//! | `actor` | A match's task |
//! | `lobby`, `history` | Making and filling matches, and reading those of the past |

mod actor;
mod bookmarks;
pub(crate) mod cluster;
mod history;
pub(crate) mod journals;
mod lobby;
mod quotas;
pub(crate) mod uptime;
mod viewers;

use std::sync::Arc;

use crate::context::Context;
pub(crate) use actor::{Inbox, Matches, Reply, ViewRequest, Viewer, Watch};
use cluster::Cluster;
use history::History;
pub(crate) use lobby::{DEFAULT_BOT_PACE_MS, DEFAULT_CLOCK, List, Lobby, default_plan, new_row};
use quotas::Quotas;
use uptime::Uptime;
pub(crate) use viewers::{Chat, Outbox, OutgoingMessages, Socket, Sockets};

pub(crate) struct Host {
    pub matches: Arc<Matches>,
    pub lobby: Lobby,
    pub history: Arc<History>,
    pub chat: Chat,
    pub sockets: Arc<Sockets>,
    pub cluster: Arc<Cluster>,
}

impl Host {
    pub(crate) async fn start(context: &Arc<Context>) -> Self {
        let uptime = Arc::new(Uptime::start(&context.store).await);
        let quotas = Arc::new(Quotas::new(context.clone()));
        let (inboxes, sockets) = (Arc::<actor::Inboxes>::default(), Arc::<Sockets>::default());
        let cluster =
            Cluster::start(context, uptime.clone(), inboxes.clone(), sockets.clone()).await;
        let hurried = cluster.clone();
        context.tasks.spawn(uptime.clone().run(context.clone(), move || hurried.post_soon()));
        let matches = Matches::start(context, inboxes, cluster.clone(), uptime, quotas.clone());
        Self {
            lobby: Lobby::start(context, matches.clone(), cluster.clone(), quotas),
            history: History::start(context),
            chat: Chat::new(context.clone(), cluster.clone()),
            matches,
            sockets,
            cluster,
        }
    }
}
