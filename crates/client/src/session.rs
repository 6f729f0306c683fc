//! One run of a bot: the seats that it holds, and who gets each message.

use std::collections::{HashMap, VecDeque};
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
use crate::seat::{Seat, SeatEvent, Shared};
use crate::{Ending, Error, Quick, Standing, tournament};

type Key = (Uuid, u8);

/// A quick match can be announced on the socket, and be over, before its poll is answered.
const ENDED_REMEMBERED: usize = 1024;

enum Done {
    Matched(Quick, HeldSeat),
    Seat(Key, Option<Ending>),
    Invitation,
    Tournament(Standing),
}

struct Session {
    shared: Shared,
    seats: HashMap<Key, (mpsc::UnboundedSender<SeatEvent>, AbortHandle)>,
    tasks: JoinSet<Result<Done, Error>>,
    /// How many runs of quick matches are waiting for one.
    searching: usize,
    is_in_tournament: bool,
    /// The other runs, by the seat that each is playing.
    quick: HashMap<Key, Quick>,
    ended: VecDeque<Key>,
    welcomed: bool,
}

/// `taken` are watched even if `welcome` omits them, as their matches may be over.
pub(crate) async fn run(
    api: Arc<Api>,
    settings: Settings,
    taken: Vec<HeldSeat>,
    tournament: Option<Uuid>,
    forever: bool,
) -> Result<(Vec<Ending>, Option<Standing>), Error> {
    let (link, line, mut inbox) = link(api.clone(), settings.games.clone());
    let shared = Shared { api, link, settings: Arc::new(settings) };
    let mut session = Session {
        shared,
        seats: HashMap::new(),
        tasks: JoinSet::new(),
        searching: 0,
        is_in_tournament: tournament.is_some(),
        quick: HashMap::new(),
        ended: VecDeque::new(),
        welcomed: false,
    };
    session.shared.settings.quick.clone().into_iter().for_each(|quick| session.search(quick));
    taken.into_iter().for_each(|held| session.sit(held));
    if let Some(id) = tournament {
        let api = session.shared.api.clone();
        session
            .tasks
            .spawn(async move { tournament::follow(&api, id).await.map(Done::Tournament) });
    }
    let (mut line, mut endings, mut standing) = (pin!(line.run()), Vec::new(), None);
    loop {
        // Reading first means that a seat has every frame that came before its reply.
        tokio::select! {
            biased;
            Some(message) = inbox.recv() => match message {
                ToClient::Pong if session.is_idle() => return Ok((endings, standing)),
                message => session.receive(message),
            },
            Some(done) = session.tasks.join_next() => match done {
                Ok(done) => match done? {
                    Done::Seat(key, ending) => {
                        session.rise(key);
                        session.note_end(key, ending.is_some());
                        endings.extend(ending.filter(|_| !forever));
                    }
                    Done::Matched(quick, held) => session.take_up(quick, held),
                    Done::Invitation => {}
                    Done::Tournament(it) => (standing, session.is_in_tournament) = (Some(it), false),
                },
                Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
                Err(_) => {}
            },
            error = &mut line => return Err(error),
        }
        if !forever && session.is_idle() {
            // A renumbered seat is `unseated` and then `seated`. The `pong` comes after both.
            session.shared.link.send(FromClient::Ping);
        }
    }
}

impl Session {
    fn receive(&mut self, message: ToClient) {
        match message {
            ToClient::Welcome { seats, .. } => {
                self.welcomed = true;
                seats.into_iter().for_each(|held| self.sit(held));
                self.seats.keys().for_each(|key| self.tell(*key, SeatEvent::Connected));
            }
            ToClient::Seated(held) => self.sit_and_watch(held),
            ToClient::Unseated(held) => self.rise((held.match_id, held.seat)),
            ToClient::Frame(frame) => {
                if let Some(seat) = frame.seat {
                    self.tell((frame.match_id, seat), SeatEvent::Frame(frame));
                }
            }
            ToClient::Invited(invitation) => {
                let considered = consider(self.shared.clone(), invitation);
                self.tasks.spawn(async { considered.await.map(|()| Done::Invitation) });
            }
            ToClient::Error { match_id: Some(id), seat: Some(seat), error, .. } => {
                self.tell((id, seat), SeatEvent::WatchRefused(error));
            }
            ToClient::Error { error, .. } => {
                (self.shared.api.warn)(&format!("the server says: {error}"));
            }
            _ => {}
        }
    }

    fn is_idle(&self) -> bool {
        self.seats.is_empty() && self.searching == 0 && !self.is_in_tournament
    }

    fn search(&mut self, mut quick: Quick) {
        if quick.left != Some(0) {
            let api = self.shared.api.clone();
            self.searching += 1;
            self.tasks.spawn(async move {
                let held = quick.wait(&api).await?;
                Ok(Done::Matched(quick, held))
            });
        }
    }

    fn take_up(&mut self, quick: Quick, held: HeldSeat) {
        let key = (held.match_id, held.seat);
        self.searching -= 1;
        if self.ended.contains(&key) {
            return self.search(quick);
        }
        self.quick.insert(key, quick);
        self.sit_and_watch(held);
    }

    fn note_end(&mut self, key: Key, is_over: bool) {
        if is_over {
            self.ended.push_front(key);
        }
        self.ended.truncate(ENDED_REMEMBERED);
        self.quick.remove(&key).into_iter().for_each(|quick| self.search(quick));
    }

    /// Before the first `welcome`, that will start the watch.
    fn sit_and_watch(&mut self, held: HeldSeat) {
        let key = (held.match_id, held.seat);
        if !self.seats.contains_key(&key) && !self.ended.contains(&key) {
            self.sit(held);
            if self.welcomed {
                self.tell(key, SeatEvent::Connected);
            }
        }
    }

    fn tell(&self, key: Key, event: SeatEvent) {
        if let Some((seat, _)) = self.seats.get(&key) {
            let _ = seat.send(event);
        }
    }

    fn sit(&mut self, held: HeldSeat) {
        let key = (held.match_id, held.seat);
        self.seats.entry(key).or_insert_with(|| {
            let (sender, inbox) = mpsc::unbounded_channel();
            let played = play(held, self.shared.clone(), inbox);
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
    inbox: mpsc::UnboundedReceiver<SeatEvent>,
) -> Result<Option<Ending>, Error> {
    let (HeldSeat { match_id, seat }, warn) = (held, shared.api.warn.clone());
    let ending = match Seat::new(held, shared.clone(), inbox).play().await {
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
