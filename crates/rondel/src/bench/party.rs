//! One socket for each seat and spectator, and the matches that they play together.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::pin::pin;

use anyhow::{Context, bail};
use futures_util::stream::{FuturesUnordered, SelectAll, SplitSink};
use futures_util::{SinkExt, Stream, StreamExt, stream};
use rondel_protocol::{Code, Error, Status};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Duration, Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{self, Message};
use uuid::Uuid;

use super::api::{Api, PATIENCE, Socket, refusal};
use super::measurements::Measurements;
use super::plan::Plan;
use super::schedule::{Beat, Window};
use super::stock::Stock;
use super::table::{Ask, Move, Table};

/// How long after the end the commands under way are waited for.
const GRACE: Duration = Duration::from_secs(2);

/// A viewer's number, and its next message, or nothing once its socket has closed.
type Incoming = (usize, Option<tungstenite::Result<Message>>);

pub(super) struct Party<'a> {
    api: &'a Api,
    plan: &'a Plan,
    measurements: &'a RefCell<Measurements>,
    tokens: Vec<String>,
    /// The seats' sockets in order, and then the spectators'.
    sockets: Vec<SplitSink<Socket, Message>>,
    incoming: SelectAll<Box<dyn Stream<Item = Incoming> + Unpin>>,
    tables: HashMap<Uuid, Table>,
    can_move: VecDeque<Uuid>,
    under_way: usize,
    window: Option<Window>,
}

/// The parts of any message that matter here.
#[derive(Deserialize)]
struct IncomingMessage<'a> {
    r#type: &'a str,
    /// A command's id is its match's.
    id: Option<Uuid>,
    r#match: Option<Uuid>,
    #[serde(default)]
    seq: u32,
    status: Option<Status>,
    #[serde(borrow)]
    ask: Option<Ask<'a>>,
}

impl<'a> Party<'a> {
    /// Connects, and opens `matches` one at a time, beginning with those in stock.
    pub(super) async fn gather(
        (api, plan, measurements): (&'a Api, &'a Plan, &'a RefCell<Measurements>),
        Stock { mut tokens, matches: mut stocked }: Stock,
        matches: u32,
        opened: impl Fn(),
    ) -> anyhow::Result<Self> {
        while tokens.len() < plan.players().max(1).into() {
            tokens.push(api.guest().await?);
        }
        let (mut sockets, mut incoming) = (Vec::new(), SelectAll::new());
        for viewer in 0..plan.viewers() {
            let (sink, messages) = api.connect(tokens.get(viewer)).await?.split();
            let messages = messages.map(Some).chain(stream::iter([None]));
            incoming.push(Box::new(messages.map(move |message| (viewer, message))) as Box<_>);
            sockets.push(sink);
        }
        let (tables, can_move) = Default::default();
        let mut party = Self {
            api,
            plan,
            measurements,
            tokens,
            sockets,
            incoming,
            tables,
            can_move,
            under_way: 0,
            window: None,
        };
        for _ in 0..matches {
            let id = match stocked.pop() {
                Some(id) => id,
                None => party.create().await?,
            };
            let began = Instant::now();
            party.watch(id).await?;
            while party.tables.get(&id).is_some_and(|table| !table.is_open()) {
                let next = timeout(PATIENCE, party.incoming.select_next_some()).await;
                party.hear(next.context("the server does not answer a watch")?)?;
            }
            measurements.borrow_mut().opening.add(began.elapsed());
            opened();
        }
        Ok(party)
    }

    /// Waits for the window, and then plays through it. With no `beat`, each match moves at once.
    pub(super) async fn play(
        &mut self,
        matches: u32,
        mut start: watch::Receiver<Option<Window>>,
        mut beat: Option<Beat>,
    ) -> anyhow::Result<()> {
        let (mut replacements, mut alarm) = (FuturesUnordered::new(), pin!(sleep_until(far())));
        let mut has_started = pin!(start.wait_for(Option::is_some));
        loop {
            tokio::select! {
                next = self.incoming.select_next_some() => self.hear(next)?,
                Some(id) = replacements.next() => self.watch(id?).await?,
                window = &mut has_started, if self.window.is_none() => self.window = *window?,
                () = &mut alarm => {}
            }
            let now = Instant::now();
            let is_on = self.window.is_none_or(|window| now < window.ends);
            while is_on && self.tables.len() + replacements.len() < matches as usize {
                replacements.push(self.create());
            }
            let Some(window) = self.window else { continue };
            while let Some(id) = self.can_move.front().copied() {
                let Some(table) = self.tables.get_mut(&id).filter(|table| table.can_move()) else {
                    self.leave_line();
                    continue;
                };
                let due = beat.as_mut().map_or(is_on.then_some(now), |it| it.take(&window, now));
                let Some(next) = due.and_then(|due| table.send(due)) else { break };
                self.leave_line();
                self.send(id, next).await?;
            }
            let next = beat.map(|beat| beat.due(&window)).filter(|due| *due < window.ends);
            if !is_on && (now >= window.ends + GRACE || (self.under_way == 0 && next.is_none())) {
                self.count_overdue(beat, &window);
                return Ok(());
            }
            let last = if is_on { window.ends } else { window.ends + GRACE };
            let wake_at = next.filter(|_| !self.can_move.is_empty()).unwrap_or(last);
            if alarm.deadline() != wake_at {
                alarm.as_mut().reset(wake_at);
            }
        }
    }

    /// Resigns what is unfinished, so that no clock or stand-in goes on with it.
    pub(super) async fn leave(mut self) {
        for id in self.tables.keys() {
            for (seat, socket) in (0..self.plan.players()).zip(&mut self.sockets) {
                let resign = json!({"type": "resign", "match": id, "seat": seat});
                let _ = socket.send(Message::text(resign.to_string())).await;
            }
        }
        while self.plan.has_players && !self.tables.is_empty() {
            match timeout(GRACE, self.incoming.next()).await {
                Ok(Some(next)) => _ = self.hear(next),
                _ => return,
            }
        }
    }

    fn create(&self) -> impl Future<Output = anyhow::Result<Uuid>> + use<'a> {
        let (api, request, tokens) = (self.api, self.plan.request(), self.tokens.clone());
        async move { api.open(&request, &tokens).await }
    }

    async fn watch(&mut self, id: Uuid) -> anyhow::Result<()> {
        self.tables.insert(id, Table::new(self.sockets.len()));
        for (viewer, socket) in self.sockets.iter_mut().enumerate() {
            let seat = (viewer < self.plan.players().into()).then_some(viewer);
            let watch = json!({"type": "watch", "match": id, "seat": seat});
            socket.send(Message::text(watch.to_string())).await?;
        }
        Ok(())
    }

    async fn send(&mut self, id: Uuid, Move { seat, ask, command }: Move) -> anyhow::Result<()> {
        self.under_way += 1;
        let text = format!(
            r#"{{"type":"act","id":"{id}","match":"{id}","seat":{seat},"ask":{ask},"command":{command}}}"#
        );
        let sent = timeout(PATIENCE, self.sockets[seat].send(Message::text(text))).await;
        Ok(sent.context("the server has stopped reading")??)
    }

    fn leave_line(&mut self) {
        let table = self.can_move.pop_front().and_then(|id| self.tables.get_mut(&id));
        table.into_iter().for_each(|table| table.is_lined_up = false);
    }

    fn hear(&mut self, (viewer, message): Incoming) -> anyhow::Result<()> {
        let message = message.context("the server closed a socket")?;
        let Message::Text(text) = message.context("a socket broke")? else { return Ok(()) };
        let heard: IncomingMessage =
            serde_json::from_str(&text).context("a message does not parse")?;
        if heard.r#type == "error" {
            let error: Error = serde_json::from_str(&text)?;
            if ![Code::StaleAsk, Code::MatchOver].contains(&error.code) {
                return Err(refusal(&error));
            }
        }
        let Some(id) = heard.r#match.or(heard.id) else { return Ok(()) };
        let Some(table) = self.tables.get_mut(&id) else { return Ok(()) };
        let (now, mut measurements) = (Instant::now(), self.measurements.borrow_mut());
        let counts = |moment| u64::from(self.window.is_some_and(|it| it.includes(moment)));
        let own = if self.plan.has_players { counts(now) } else { 0 };
        match (heard.r#type, heard.status) {
            ("frame", Some(Status::Failed)) => bail!("the match {id} failed; see the server's log"),
            ("frame", status) => {
                let entries = table.see(viewer, heard.seq, heard.ask);
                table.is_over |= status != Some(Status::Playing);
                measurements.frames += own;
                measurements.bytes += own * text.len() as u64;
                measurements.bot_moves += (counts(now) - own) * u64::from(entries);
            }
            ("ack", _) => table.acknowledge(heard.seq),
            ("error", _) if table.give_up().is_some() => {
                self.under_way -= 1;
                measurements.stale += own;
            }
            _ => {}
        }
        if let Some(due) = table.settle() {
            self.under_way -= 1;
            measurements.commands += own;
            if counts(due) == 1 {
                measurements.latency.add(now - due);
            }
        }
        if table.is_over && table.is_calm() {
            self.tables.remove(&id);
            measurements.finished += own;
        } else if table.can_move() && !std::mem::replace(&mut table.is_lined_up, true) {
            self.can_move.push_back(id);
        }
        Ok(())
    }

    /// They count as having taken until now, so that the worst are not left out.
    fn count_overdue(&mut self, mut beat: Option<Beat>, window: &Window) {
        let (now, mut measurements) = (Instant::now(), self.measurements.borrow_mut());
        let unsent = std::iter::from_fn(|| beat.as_mut()?.take(window, now));
        let overdue = self.tables.values_mut().filter_map(Table::give_up).chain(unsent);
        for due in overdue.filter(|due| window.includes(*due)) {
            measurements.overdue += 1;
            measurements.latency.add(now - due);
        }
        self.window = None;
    }
}

fn far() -> Instant {
    Instant::now() + Duration::from_secs(365 * 24 * 60 * 60)
}
