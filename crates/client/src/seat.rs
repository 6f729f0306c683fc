//! Playing one seat: when to call the bot's function, and what to do when that goes wrong.

use std::path::Path;
use std::sync::Arc;

use rondel_protocol::{
    self as wire, Ack, Code, Consent, FromClient, HeldSeat, SeatInfo, Status, Summary,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;

use crate::api::Api;
use crate::backoff::Backoff;
use crate::bot::Settings;
use crate::link::Link;
use crate::tokens::variable;
use crate::{Ask, Ending, Error, Frame};

pub(crate) enum SeatEvent {
    Connected,
    Frame(Box<wire::Frame>),
    WatchRefused(wire::Error),
}

/// What the seats of one run share.
#[derive(Clone)]
pub(crate) struct Shared {
    pub api: Arc<Api>,
    pub link: Link,
    pub settings: Arc<Settings>,
}

pub(crate) struct Seat {
    held: HeldSeat,
    shared: Shared,
    inbox: mpsc::UnboundedReceiver<SeatEvent>,
    latest: Option<Box<wire::Frame>>,
    /// `latest` came after the seat last looked whether it is asked.
    changed: bool,
    events: Vec<Value>,
    new_seats: Option<Vec<SeatInfo>>,
    terms: Option<(Summary, Arc<Value>)>,
    answered_ask: Option<u32>,
    ignored_seq: Option<u32>,
    watch_backoff: Backoff,
}

impl Seat {
    pub(crate) fn new(
        held: HeldSeat,
        shared: Shared,
        inbox: mpsc::UnboundedReceiver<SeatEvent>,
    ) -> Self {
        Self {
            held,
            shared,
            inbox,
            latest: None,
            changed: false,
            events: Vec::new(),
            new_seats: None,
            terms: None,
            answered_ask: None,
            ignored_seq: None,
            watch_backoff: Backoff::new(None),
        }
    }

    /// Acts on the latest frame each time, so a slow function skips frames but no events.
    pub(crate) async fn play(mut self) -> Result<Ending, Error> {
        let HeldSeat { match_id, seat } = self.held;
        loop {
            if !self.changed {
                // The session aborts a seat before it lets go of the sender.
                let Some(event) = self.inbox.recv().await else { std::future::pending().await };
                self.take_in(event).await?;
            }
            self.catch_up().await?;
            self.changed = false;
            let Some(frame) = &self.latest else { continue };
            match frame.status {
                Status::Waiting => {}
                Status::Playing => self.take_turn().await?,
                status => {
                    let ranks = frame.result.as_ref().map(|result| &result.ranks);
                    let rank = ranks.and_then(|ranks| ranks.get(usize::from(seat)).copied());
                    return Ok(Ending { match_id, seat, status, rank });
                }
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), Error> {
        while let Ok(event) = self.inbox.try_recv() {
            self.take_in(event).await?;
        }
        Ok(())
    }

    async fn take_in(&mut self, event: SeatEvent) -> Result<(), Error> {
        match event {
            SeatEvent::Frame(mut frame) => {
                // Watching twice over, as can happen around a reconnection, repeats events.
                if i64::from(frame.seq) > self.since() {
                    self.events.extend(frame.events.iter().map(|event| json!(event)));
                }
                self.new_seats = frame.seats.take().or(self.new_seats.take());
                (self.latest, self.changed) = (Some(frame), true);
                self.watch_backoff = Backoff::new(None);
                return Ok(());
            }
            SeatEvent::WatchRefused(refusal) => {
                let is_lost = matches!(refusal.code, Code::NotYourSeat | Code::NotFound);
                let error =
                    if is_lost { refusal.into() } else { Error::Unreachable(refusal.message) };
                self.watch_backoff.after(error, &self.shared.api.warn).await?;
            }
            SeatEvent::Connected => {}
        }
        let (HeldSeat { match_id, seat }, since) = (self.held, Some(self.since()));
        self.shared.link.send(FromClient::Watch { match_id, seat: Some(seat), since });
        Ok(())
    }

    fn since(&self) -> i64 {
        let started = self.latest.as_ref().filter(|frame| frame.status != Status::Waiting);
        started.map_or(-1, |frame| frame.seq.into())
    }

    async fn take_turn(&mut self) -> Result<(), Error> {
        match self.mind_the_table().await {
            // The table has changed meanwhile, and a frame will say how.
            Ok(()) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
        if self.terms.is_none() {
            let (api, path) = (&self.shared.api, format!("matches/{}", self.held.match_id));
            let board = api.get(&format!("{path}/board")).await?;
            self.terms = Some((api.get(&path).await?, Arc::new(board)));
        }
        self.catch_up().await?;
        match self.take_frame() {
            Some(frame) => self.answer(frame).await,
            None => Ok(()),
        }
    }

    /// Takes the seat back from a stand-in, and answers wishes for a pause or a takeback.
    async fn mind_the_table(&mut self) -> Result<(), Error> {
        let (HeldSeat { match_id, seat }, seats) = (self.held, self.new_seats.take());
        let (Shared { api, link, settings }, seats) = (&self.shared, seats.unwrap_or_default());
        let Some(mine) = seats.get(usize::from(seat)).filter(|it| !it.out) else { return Ok(()) };
        if mine.stand_in {
            self.warn("taking the seat back from a stand-in");
            link.request(FromClient::Return { id: None, match_id, seat }).await?;
        }
        let paused = seats.iter().any(|it| it.wants_pause && it.player != mine.player);
        if paused != mine.wants_pause {
            api.post::<Ack>(&format!("matches/{match_id}/pause"), json!({"paused": paused}))
                .await?;
        }
        let asker = seats.iter().find(|it| it.takeback == Some(Consent::Asks));
        if let Some(asker) = asker.filter(|_| mine.takeback != Some(Consent::Agrees)) {
            // A yes that crosses a withdrawal becomes the bot's own wish, which it withdraws.
            let wanted = settings.takebacks && asker.player != mine.player;
            let consent = json!({"seat": seat, "seq": self.since(), "wanted": wanted});
            api.post::<Ack>(&format!("matches/{match_id}/takeback"), consent).await?;
        }
        Ok(())
    }

    fn open_ask(&self) -> Option<Ask> {
        serde_json::from_value(json!(self.latest.as_ref()?.ask.as_ref()?)).ok()
    }

    /// What to give the function, if the seat has an ask that it has not dealt with.
    fn take_frame(&mut self) -> Option<Frame> {
        let (latest, (summary, board)) = (self.latest.as_ref()?, self.terms.as_ref()?);
        let ask = self.open_ask().filter(|ask| Some(ask.id) != self.answered_ask)?;
        (!latest.paused && Some(latest.seq) != self.ignored_seq).then(|| Frame {
            match_id: self.held.match_id,
            game: summary.game.clone(),
            seat: self.held.seat,
            seq: latest.seq,
            ask,
            view: json!(latest.view),
            events: std::mem::take(&mut self.events),
            options: summary.options.clone(),
            board: board.clone(),
        })
    }

    async fn answer(&mut self, frame: Frame) -> Result<(), Error> {
        let (seq, ask, optional) = (frame.seq, frame.ask.id, frame.ask.optional);
        let decide = self.shared.settings.decide.clone();
        let cause = match spawn_blocking(move || decide(&frame)).await {
            Err(panic) => format!("the function failed: {panic}"),
            Ok(None) if optional => {
                self.ignored_seq = Some(seq);
                return Ok(());
            }
            Ok(None) => "the function returned None".to_owned(),
            Ok(Some(command)) => {
                let Some(refusal) = self.act(ask, &command).await? else { return Ok(()) };
                self.catch_up().await?;
                if self.since() > seq.into() {
                    // Another seat's move may be the cause, so the function goes again.
                    return Ok(());
                }
                format!("{:.200} was refused: {refusal}", command.to_string())
            }
        };
        if let Some(folder) = variable("RONDEL_ERRORS") {
            return self.forfeit(Path::new(&folder), &cause).await;
        }
        if optional {
            self.warn(&format!("{cause}; ignoring the optional ask"));
            self.ignored_seq = Some(seq);
            return Ok(());
        }
        self.warn(&format!("{cause}; playing the default"));
        self.catch_up().await?;
        if let Some(default) = self.open_ask().filter(|it| it.id == ask).and_then(|it| it.default)
            && let Some(refusal) = self.act(ask, &default).await?
        {
            self.warn(&format!("the default was refused: {refusal}"));
        }
        Ok(())
    }

    /// In the arena an error loses the game, and the arena is left the cause.
    async fn forfeit(&self, folder: &Path, cause: &str) -> Result<(), Error> {
        let HeldSeat { match_id, seat } = self.held;
        self.warn(&format!("{cause}; resigning"));
        if let Err(error) = std::fs::write(folder.join(format!("{match_id}-{seat}")), cause) {
            self.warn(&format!("cannot write in $RONDEL_ERRORS: {error}"));
        }
        match self.shared.link.request(FromClient::Resign { id: None, match_id, seat }).await {
            Ok(()) | Err(Error::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Returns the refusal if the command is at fault. After any other, a frame will follow.
    async fn act(&mut self, ask: u32, command: &Value) -> Result<Option<wire::Error>, Error> {
        let HeldSeat { match_id, seat } = self.held;
        let act = FromClient::Act { id: None, match_id, seat, ask, command: command.into() };
        match self.shared.link.request(act).await {
            Ok(()) => self.answered_ask = Some(ask),
            Err(Error::Refused(it)) if matches!(it.code, Code::StaleAsk | Code::MatchOver) => {}
            Err(Error::Refused(it)) if it.key.as_deref() == Some("paused") => {}
            Err(Error::Refused(refusal)) => return Ok(Some(refusal)),
            Err(error) => return Err(error),
        }
        Ok(None)
    }

    fn warn(&self, text: &str) {
        let HeldSeat { match_id, seat } = self.held;
        (self.shared.api.warn)(&format!("match {match_id}, seat {seat}: {text}"));
    }
}
