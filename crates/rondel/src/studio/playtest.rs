//! An ordinary server, on a listener of its own, that offers one game of the studio to other people.
//! It shares no route, no file of the page and no key with the studio.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use rondel_engine::Record;
use rondel_referee::roster;
use rondel_server::Settings;
use rondel_server::admin::Admin;
use rondel_store::{MatchFilter, Statuses, Store};
use schemars::JsonSchema;
use serde::Serialize;
use tokio::sync::{Mutex, oneshot};
use tokio::task::JoinHandle;
use uuid::Uuid;

use super::rules::Rules;
use super::{Studio, listen};
use crate::addresses::{local_url, own_url};
use crate::serve::plain_settings;

const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8071);
/// How many of the newest matches are listed, and moved onto new rules.
const MATCHES: u32 = 30;
const POLL: Duration = Duration::from_millis(400);

/// There is one playtest at a time.
pub(super) struct Playtests {
    address: Option<SocketAddr>,
    open: Mutex<Option<Playtest>>,
}

struct Playtest {
    /// That of the game or the board, in the studio.
    id: String,
    rules: Rules,
    bound: SocketAddr,
    admin: Admin,
    stop: oneshot::Sender<()>,
    server: JoinHandle<()>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct PlaytestStatus {
    game: String,
    /// For this computer.
    own_url: String,
    /// For other devices, if they can get in.
    network_url: Option<String>,
    /// The newest first.
    matches: Vec<PlaytestMatch>,
}

#[derive(Serialize, JsonSchema)]
struct PlaytestMatch {
    id: Uuid,
    status: String,
    moves: u32,
    names: Vec<Option<String>>,
    /// It plays the rules as they were last saved.
    is_current: bool,
}

impl Playtests {
    pub(super) fn new(address: Option<SocketAddr>) -> Self {
        Self { address, open: Mutex::default() }
    }

    pub(super) async fn stop(&self) {
        Self::close(&mut *self.open.lock().await).await;
    }

    async fn close(open: &mut Option<Playtest>) {
        if let Some(Playtest { admin, stop, server, .. }) = open.take() {
            admin.store.close().await;
            drop(stop);
            let _ = server.await;
        }
    }

    pub(super) async fn status(&self) -> anyhow::Result<Option<PlaytestStatus>> {
        let open = self.open.lock().await;
        let Some(playtest) = &*open else { return Ok(None) };
        let mut matches = Vec::new();
        for id in playtest.matches(Statuses::Any).await? {
            let stored = playtest.admin.find(id).await.map_err(|error| anyhow!(error))?;
            matches.push(PlaytestMatch {
                id,
                status: stored.progress.status.name().to_owned(),
                moves: stored.progress.seq,
                names: stored.seats.iter().map(roster::name).collect(),
                is_current: stored.header.source == playtest.rules.plain.source_sha256(),
            });
        }
        let (game, bound) = (playtest.id.clone(), playtest.bound);
        Ok(Some(PlaytestStatus {
            game,
            own_url: own_url(bound),
            network_url: local_url(bound),
            matches,
        }))
    }

    pub(super) async fn record(&self, id: Uuid) -> anyhow::Result<Record> {
        let open = self.open.lock().await;
        let playtest = open.as_ref().context("there is no playtest")?;
        playtest.admin.record(id).await.map_err(|error| anyhow!(error))
    }
}

impl Playtest {
    async fn matches(&self, statuses: Statuses) -> anyhow::Result<Vec<Uuid>> {
        let game = Some(self.rules.plain.about().id.clone());
        let filter = MatchFilter { statuses, game, player: None };
        Ok(self.admin.store.search_matches(&filter, MATCHES).await?)
    }

    /// New matches get the rules, and so does each one under way whose moves lead where they did.
    async fn offer(&self) {
        let (library, rules) = (&self.admin.library, &self.rules.plain);
        if self.rules.is_own_board() {
            library.offer_alone(self.id.trim_end_matches(".toml"), rules.clone());
        } else if self.rules.lua.is_some() {
            library.set_game_files([rules.clone()]);
        } else {
            return;
        }
        for id in self.matches(Statuses::NotOver).await.unwrap_or_default() {
            if let Err(error) = self.admin.mend(id, rules, false).await {
                tracing::warn!(%id, %error, "a playtest's match keeps its old rules");
            }
        }
    }
}

impl Studio {
    /// Offers each version that is saved and has no mistake, whether or not a page is open.
    pub(super) async fn keep_playtest_current(self: Arc<Self>) {
        loop {
            tokio::time::sleep(POLL).await;
            let open = self.playtests.open.lock().await;
            let Some((id, old)) = open.as_ref().map(|it| (it.id.clone(), it.rules.clone())) else {
                continue;
            };
            drop(open);
            let (studio, key) = (self.clone(), old.key());
            let read = move || {
                Some((
                    Rules::read(&studio, &studio.workspace.game(&id)?, None, Some(&old)).ok()?,
                    id,
                ))
            };
            let Ok(Some((new, id))) = tokio::task::spawn_blocking(read).await else { continue };
            let mut open = self.playtests.open.lock().await;
            if let Some(playtest) = open.as_mut().filter(|it| it.id == id && new.key() != key) {
                playtest.rules = new;
                playtest.offer().await;
            }
        }
    }

    /// Its matches are kept in the folder, so they are there again at the next playtest of that game.
    pub(super) async fn start_playtest(&self, id: String, rules: Rules) -> anyhow::Result<()> {
        let mut open = self.playtests.open.lock().await;
        Playtests::close(&mut open).await;
        let library = match rules.lua.is_some() || rules.is_own_board() {
            true => self.games.with_loaders_alone(),
            false => self.games.clone(),
        };
        let listener = listen(self.playtests.address, USUAL_ADDRESS, "--playtest-listen").await?;
        let name = format!("playtests/{}.db", super::timeline::file_name(&id));
        let (file, bound) = (self.workspace.prepare_own_path(&name)?, listener.local_addr()?);
        let file = file.to_str().context("the folder's path is not text")?;
        let store = Store::open(file).await?;
        let admin = Admin { store: Store::visit(file).await?, library: library.clone() };
        let settings =
            Settings { local_url: local_url(bound), rate_limits: true, ..plain_settings() };
        let (stop, stopped) = oneshot::channel();
        let until_stopped = async { _ = stopped.await };
        let server =
            tokio::spawn(rondel_server::serve(listener, store, library, settings, until_stopped));
        open.insert(Playtest { id, rules, bound, admin, stop, server }).offer().await;
        Ok(())
    }
}
