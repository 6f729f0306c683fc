//! What one socket's messages mean.

use std::sync::Arc;

use rondel_protocol::{Code, Error, FromClient, ToClient, VERSION};
use rondel_referee::Command;
use rondel_store::Player;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::App;
use super::extract::parse;
use crate::alerts::Gaze;
use crate::boards::{Job, Order};
use crate::errors::{Result, no_token};
use crate::host::cluster::{ClusterEvent, check_games};
use crate::host::{Outbox, Reply, Socket, ViewRequest, Watch};
use crate::limits::{Activity, Address, REQUEST_ID_BYTES, SOCKET_IN_FLIGHT, SocketSlot, Who};

pub(super) struct Session {
    app: App,
    pub outbox: Arc<Outbox>,
    greeted: bool,
    player: Option<Arc<Player>>,
    in_flight: Arc<Semaphore>,
    address: Address,
    /// Its place among its player's sockets.
    slot: Option<SocketSlot>,
    /// The board that it last asked for.
    job: Option<Job>,
    /// The match that its player is looking at, and an id for that look.
    look: Option<(Uuid, Uuid)>,
}

/// Nearly every message is a [`FromClient::Act`], which this reads with no tree built on the way.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Act<'a> {
    r#type: &'a str,
    id: Option<Value>,
    r#match: Uuid,
    seat: u8,
    ask: u32,
    command: Box<RawValue>,
}

/// What an error repeats of the message that it answers.
#[derive(Clone, Default)]
struct Echo {
    id: Option<Value>,
    match_id: Option<Uuid>,
    seat: Option<u8>,
}

/// Replies repeat an id, and wait in a queue that does not count its bytes.
fn is_short(id: &Value) -> bool {
    id.is_number() || id.to_string().len() <= REQUEST_ID_BYTES
}

fn check_id(message: FromClient) -> Result<FromClient> {
    use FromClient::{Act, Generate, Orders, Resign, Return};
    match &message {
        Act { id, .. }
        | Resign { id, .. }
        | Return { id, .. }
        | Orders { id, .. }
        | Generate { id, .. }
            if !id.as_ref().is_none_or(is_short) =>
        {
            Err(Code::BadRequest
                .because(format!("an id is at most {REQUEST_ID_BYTES} bytes of JSON")))
        }
        _ => Ok(message),
    }
}

impl Echo {
    /// As much as can be read from a message that does not parse as a whole.
    fn salvage(text: &[u8]) -> Self {
        let message: Value = serde_json::from_slice(text).unwrap_or_default();
        Self {
            id: message.get("id").filter(|id| is_short(id)).cloned(),
            match_id: message["match"].as_str().and_then(|id| id.parse().ok()),
            seat: message["seat"].as_u64().and_then(|seat| seat.try_into().ok()),
        }
    }

    fn error(self, error: Error) -> ToClient {
        ToClient::Error { id: self.id, match_id: self.match_id, seat: self.seat, error }
    }
}

impl Session {
    pub(super) fn new(app: App, address: Address) -> Self {
        let in_flight = Arc::new(Semaphore::new(SOCKET_IN_FLIGHT as usize));
        Self {
            app,
            outbox: Arc::default(),
            greeted: false,
            player: None,
            in_flight,
            address,
            slot: None,
            job: None,
            look: None,
        }
    }

    pub(super) fn is_greeted(&self) -> bool {
        self.greeted
    }

    /// Waits for room in the address's rate of messages. A refusal would cost as much as most.
    pub(super) async fn pace(&self) {
        self.app.context.limiter.pace(Activity::Message, Who::Address(self.address)).await;
    }

    /// Hands a message on without waiting for its answer, so that many matches work at once.
    pub(super) async fn receive(&mut self, text: &str) {
        let handed_on = match serde_json::from_str(text) {
            Ok(Act { r#type: "act", id, r#match, seat, ask, command })
                if self.greeted && text.starts_with('{') && id.as_ref().is_none_or(is_short) =>
            {
                let command = Command::Answer { seat, ask, command: command.into() };
                self.command(id, r#match, seat, command).await
            }
            _ => Box::pin(self.dispatch(text.as_bytes())).await,
        };
        if let Err(error) = handed_on {
            self.outbox.push(Echo::salvage(text.as_bytes()).error(error));
        }
    }

    pub(super) fn refuse(&self, error: Error) {
        self.outbox.push(Echo::default().error(error));
    }

    /// Returns when every message that was handed on has been answered.
    pub(super) async fn await_replies(&self) {
        let _ = self.in_flight.acquire_many(SOCKET_IN_FLIGHT).await;
    }

    async fn dispatch(&mut self, text: &[u8]) -> Result<()> {
        let outbox = self.outbox.clone();
        match check_id(parse(text)?)? {
            FromClient::Ping => outbox.push(ToClient::Pong),
            FromClient::Hello { token, games } => self.greet(token.as_deref(), games).await?,
            _ if !self.greeted => return Err(Code::BadRequest.because("say hello first")),
            FromClient::Watch { match_id, seat, since } => {
                if since.is_some_and(|since| since < -1) {
                    return Err(Code::BadRequest.because("since is a seq, or -1"));
                }
                self.count(Activity::Replay)?;
                let watch = Watch { socket: self.socket(), seat, since, from: self.address };
                let reply = self.reply(None, match_id, seat, |_, ()| None).await;
                self.app.host.matches.wake(match_id).send_view(ViewRequest::Watch(watch, reply));
            }
            FromClient::Unwatch { match_id, seat } => {
                // A match that is asleep has no watchers, and nobody in its room.
                let Some(inbox) = self.app.host.matches.awake(match_id) else { return Ok(()) };
                let reply = self.reply(None, match_id, seat, |_, ()| None).await;
                inbox.send_view(ViewRequest::Unwatch(self.socket().id(), seat, reply));
            }
            FromClient::Enter { match_id } => {
                self.count(Activity::Replay)?;
                let reply = self.reply(None, match_id, None, |_, ()| None).await;
                self.app
                    .host
                    .matches
                    .wake(match_id)
                    .send_view(ViewRequest::Enter(self.socket(), reply));
            }
            FromClient::Exit { match_id } => {
                let Some(inbox) = self.app.host.matches.awake(match_id) else { return Ok(()) };
                let reply = self.reply(None, match_id, None, |_, ()| None).await;
                inbox.send_view(ViewRequest::Exit(self.socket().id(), reply));
            }
            FromClient::Act { id, match_id, seat, ask, command } => {
                self.command(id, match_id, seat, Command::Answer { seat, ask, command }).await?;
            }
            FromClient::Resign { id, match_id, seat } => {
                self.command(id, match_id, seat, Command::Resign { seat }).await?;
            }
            FromClient::Return { id, match_id, seat } => {
                self.command(id, match_id, seat, Command::Return { seat }).await?;
            }
            FromClient::Orders { id, match_id, seat, orders } => {
                self.command(id, match_id, seat, Command::Orders { seat, orders }).await?;
            }
            FromClient::Generate { id, game, seed, size } => {
                let order = Order::new(&self.app.context, id, game, seed, size)?;
                self.count(Activity::Generate)?;
                self.stop_generating().await;
                self.job = Some(order.start(&self.app.context, self.address, outbox)?);
            }
            FromClient::Looking { match_id } => {
                if match_id.is_some() {
                    self.count(Activity::Replay)?;
                }
                self.look_at(match_id);
            }
            FromClient::StopGenerating => self.stop_generating().await,
            _ => return Err(Code::BadRequest.because("this server does not take that message")),
        }
        Ok(())
    }

    fn look_at(&mut self, id: Option<Uuid>) {
        if self.look.map(|(at, _)| at) != id {
            self.tell_gaze(Gaze::Off);
            self.look = id.map(|id| (id, Uuid::new_v4()));
        }
        self.tell_gaze(Gaze::On);
    }

    fn tell_gaze(&self, gaze: Gaze) {
        let player = self.player_id().filter(|_| self.app.context.attention.is_on());
        let event = |(player, (id, look))| ClusterEvent::Looking { player, id, look, gaze };
        self.app.host.cluster.broadcast(player.zip(self.look).map(event));
    }

    async fn stop_generating(&mut self) {
        if let Some(job) = self.job.take() {
            job.cancel().await;
        }
    }

    fn count(&self, activity: Activity) -> Result<()> {
        let mut payers =
            [Who::Address(self.address)].into_iter().chain(self.player_id().map(Who::Player));
        payers.try_for_each(|who| self.app.context.limiter.count(activity, who))
    }

    fn socket(&self) -> Socket {
        Socket { player: self.player_id(), outbox: self.outbox.clone() }
    }

    fn player_id(&self) -> Option<Uuid> {
        self.player.as_ref().map(|player| player.id)
    }

    async fn greet(&mut self, token: Option<&str>, games: Vec<String>) -> Result<()> {
        if self.greeted {
            return Err(Code::BadRequest.because("this socket has already said hello"));
        }
        let (mut seats, cut_offs) = (Vec::new(), self.app.host.sockets.cut_offs());
        let player = match token {
            Some(token) => Some(self.app.accounts.identify(token).await?),
            None => None,
        };
        check_games(player.as_ref(), &games)?;
        if let Some(player) = player {
            let slot = self.app.context.limiter.greet_socket(player.id)?;
            // Listening first means that no seat falls between the list and the notices.
            self.app.host.sockets.add(player.id, &self.outbox);
            let listed = async {
                // If the token was ended a moment ago, this socket was not yet there to be closed.
                if let Some(token) = token.filter(|_| self.app.host.sockets.cut_offs() != cut_offs)
                {
                    self.app.accounts.identify(token).await?;
                }
                self.app.accounts.unfinished_seats(player.id).await
            };
            seats = listed
                .await
                .inspect_err(|_| self.app.host.sockets.remove(player.id, &self.outbox))?;
            (self.player, self.slot) = (Some(player.into()), Some(slot));
        }
        self.greeted = true;
        let early = self.outbox.take().unwrap_or_default();
        let (notices, answers): (Vec<_>, Vec<_>) = early.into_iter().partition(|it| {
            matches!(it.message(), Some(ToClient::Seated(_) | ToClient::Unseated(_)))
        });
        let welcome = ToClient::Welcome { protocol: VERSION, player: self.player_id(), seats };
        let in_order = answers.into_iter().chain([welcome.into()]).chain(notices);
        in_order.for_each(|message| self.outbox.push(message));
        if let Some(bot) = self.player.as_ref().filter(|_| !games.is_empty()) {
            self.app.host.cluster.put_on_call(bot, games, &self.outbox);
        }
        Ok(())
    }

    async fn command(
        &self,
        id: Option<Value>,
        match_id: Uuid,
        seat: u8,
        command: Command,
    ) -> Result<()> {
        let player = self.player.clone().ok_or_else(no_token)?;
        self.count(Activity::Command)?;
        let inbox = self.app.host.matches.wake_for(match_id, [Who::Player(player.id)])?;
        let ack = |id: Option<Value>, seq| id.map(|id| ToClient::Ack { id, seq });
        let reply = self.reply(id, match_id, Some(seat), ack).await;
        self.app.host.matches.send((match_id, &inbox), player, command, reply);
        Ok(())
    }

    async fn reply<T: 'static>(
        &self,
        id: Option<Value>,
        match_id: Uuid,
        seat: Option<u8>,
        confirm: fn(Option<Value>, T) -> Option<ToClient>,
    ) -> Reply<T> {
        let permit = self.in_flight.clone().acquire_owned().await;
        let (outbox, echo) = (self.outbox.clone(), Echo { id, match_id: Some(match_id), seat });
        Reply::new(move |result| {
            let message = match result {
                Ok(done) => confirm(echo.id, done),
                Err(error) => Some(echo.error(error)),
            };
            message.into_iter().for_each(|message| outbox.push(message));
            drop(permit);
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.app.host.matches.forget_socket(&self.socket());
        self.tell_gaze(Gaze::Lost);
        if self.player.as_ref().is_some_and(|player| player.bot) {
            self.app.host.cluster.take_off_call(&self.outbox);
        }
        if let Some(player) = self.player_id() {
            self.app.host.sockets.remove(player, &self.outbox);
        }
    }
}
