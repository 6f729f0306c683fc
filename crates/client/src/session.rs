//! One run of a bot: the seats that it holds, and who gets each message.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;

use rondel_protocol::{FromClient, HeldSeat, Invitation, Status, ToClient};
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet, spawn_blocking};
use uuid::Uuid;

use crate::api::Api;
use crate::bot::Settings;
use crate::link::link;
use crate::seat::{News, Seat, Shared};
use crate::{Ending, Error};

type Key = (Uuid, u8);

enum Done {
    Seat(Key, Option<Ending>),
    Invitation,
}

struct Session {
    shared: Shared,
    seats: HashMap<Key, (mpsc::UnboundedSender<News>, AbortHandle)>,
    tasks: JoinSet<Result<Done, Error>>,
}

/// `taken` are watched even if `welcome` omits them, as their matches may be over.
pub(crate) async fn run(
    api: Arc<Api>,
    settings: Settings,
    taken: Vec<HeldSeat>,
    forever: bool,
) -> Result<Vec<Ending>, Error> {
    let (link, line, mut inbox) = link(api.clone(), settings.games.clone());
    let shared = Shared { api, link, settings: Arc::new(settings) };
    let mut session = Session { shared, seats: HashMap::new(), tasks: JoinSet::new() };
    taken.into_iter().for_each(|held| session.sit(held));
    let (mut line, mut endings) = (pin!(line.run()), Vec::new());
    loop {
        // Reading first means that a seat has every frame that came before its reply.
        tokio::select! {
            biased;
            Some(message) = inbox.recv() => match message {
                ToClient::Pong if session.seats.is_empty() => return Ok(endings),
                message => session.receive(message),
            },
            Some(done) = session.tasks.join_next() => match done {
                Ok(done) => {
                    if let Done::Seat(key, ending) = done? {
                        session.rise(key);
                        endings.extend(ending.filter(|_| !forever));
                    }
                }
                Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
                Err(_) => {}
            },
            error = &mut line => return Err(error),
        }
        if !forever && session.seats.is_empty() {
            // A renumbered seat is `unseated` and then `seated`. The `pong` comes after both.
            session.shared.link.send(FromClient::Ping);
        }
    }
}

impl Session {
    fn receive(&mut self, message: ToClient) {
        match message {
            ToClient::Welcome { seats, .. } => {
                seats.into_iter().for_each(|held| self.sit(held));
                self.seats.keys().for_each(|key| self.tell(*key, News::Connected));
            }
            ToClient::Seated(held) if !self.seats.contains_key(&(held.match_id, held.seat)) => {
                self.sit(held);
                self.tell((held.match_id, held.seat), News::Connected);
            }
            ToClient::Unseated(held) => self.rise((held.match_id, held.seat)),
            ToClient::Frame(frame) => {
                if let Some(seat) = frame.seat {
                    self.tell((frame.match_id, seat), News::Frame(frame));
                }
            }
            ToClient::Invited(invitation) => {
                let considered = consider(self.shared.clone(), invitation);
                self.tasks.spawn(async { considered.await.map(|()| Done::Invitation) });
            }
            ToClient::Error { match_id: Some(id), seat: Some(seat), error, .. } => {
                self.tell((id, seat), News::WatchRefused(error));
            }
            ToClient::Error { error, .. } => {
                (self.shared.api.warn)(&format!("the server says: {error}"));
            }
            _ => {}
        }
    }

    fn tell(&self, key: Key, news: News) {
        if let Some((seat, _)) = self.seats.get(&key) {
            let _ = seat.send(news);
        }
    }

    fn sit(&mut self, held: HeldSeat) {
        let key = (held.match_id, held.seat);
        self.seats.entry(key).or_insert_with(|| {
            let (sender, news) = mpsc::unbounded_channel();
            let played = play(held, self.shared.clone(), news);
            (sender, self.tasks.spawn(async move { Ok(Done::Seat(key, played.await?)) }))
        });
    }

    fn rise(&mut self, key: Key) {
        if let Some((_, task)) = self.seats.remove(&key) {
            task.abort();
        }
    }
}

/// `None` if the seat turns out not to be the bot's.
async fn play(
    held: HeldSeat,
    shared: Shared,
    news: mpsc::UnboundedReceiver<News>,
) -> Result<Option<Ending>, Error> {
    let (HeldSeat { match_id, seat }, warn) = (held, shared.api.warn.clone());
    let ending = match Seat::new(held, shared.clone(), news).play().await {
        Err(Error::Refused(refusal)) => {
            warn(&format!("match {match_id}, seat {seat} is lost: {refusal}"));
            return Ok(None);
        }
        other => other?,
    };
    if ending.status == Status::Failed {
        // Only this end leaves the watch open.
        shared.link.send(FromClient::Unwatch { match_id, seat: Some(seat) });
    }
    if let Err(panic) = spawn_blocking(move || (shared.settings.on_end)(ending)).await {
        warn(&format!("match {match_id}: on_end failed: {panic}"));
    }
    Ok(Some(ending))
}

async fn consider(shared: Shared, invitation: Invitation) -> Result<(), Error> {
    let (Shared { api, settings, .. }, id) = (shared, invitation.match_id);
    let accepted = spawn_blocking(move || (settings.accept)(&invitation)).await;
    let accepted = accepted.unwrap_or_else(|panic| {
        (api.warn)(&format!("match {id}: accept failed: {panic}; declining"));
        false
    });
    let reply = if accepted { "join" } else { "decline" };
    match api.post::<IgnoredAny>(&format!("matches/{id}/{reply}"), json!({})).await {
        Err(Error::Refused(refusal)) => {
            (api.warn)(&format!("cannot {reply} match {id}: {refusal}"))
        }
        Err(error) => return Err(error),
        Ok(_) => {}
    }
    Ok(())
}
